import { unique } from '../../../model/collections.js';
import { textOf } from '../syntax/query.js';
import { anchorAround, anchorsIn, type Anchor } from './anchors.js';
import { parsedLanguageOf, type CodeFile } from './codebase.js';
import { definitionAt } from './definition.js';
import { matchOf, type Match, type Wanted } from './match.js';
import { firstOf, type Resolver } from './resolver.js';
import type { Shapes } from './shapes.js';

/** Where the runtime says that a tool comes from. */
export interface Hint {
  path: string;
  /** The name under which that file exports or declares it. */
  name: string;
}

/** A word that more files have says too little to parse them all for it. */
const MOST_FILES = 40;

/** Finds the code that defines a listed tool. Plain text picks the files, so that only a few are parsed. */
export class ToolFinder {
  private readonly anchors = new Map<CodeFile, Map<string, Anchor[]>>();
  private reached: Set<string> | undefined;

  constructor(
    private readonly resolver: Resolver,
    private readonly shapes: Shapes,
  ) {}

  /** Null where several places are as likely, so that no other files should be searched. */
  find(wanted: Wanted, paths: readonly string[], hint?: Hint): Match | null | undefined {
    const { code } = this.resolver;
    const having = (test: (text: string) => boolean, among = paths): string[] =>
      among.filter((path) => parsedLanguageOf(path) && test(code.textAt(path) ?? ''));
    const files = (among: string[]): CodeFile[] =>
      among.slice(0, MOST_FILES).flatMap((path) => code.fileAt(path) ?? []);
    const byName = (among: string[], name = wanted.name): Match[] =>
      this.matches(
        files(among).flatMap((file) => this.anchorsIn(file).get(name) ?? []),
        wanted,
        true,
      );

    const word = wanted.name.replace(/[^\w]/g, '\\$&');
    const naming = new RegExp(`["'\`]${word}["'\`]|\\b${word}\\s*[:=]|(?:def|async) ${word}\\b`);
    const named = having((text) => text.includes(wanted.name) && naming.test(text));
    const phrase = phraseOf(wanted.description);
    const described = (among = paths): string[] =>
      phrase ? having((text) => text.includes(phrase), among) : [];
    // The files that use a constant which holds the name.
    const using = (): string[] => {
      const holder = new RegExp(
        `(\\w{3,})["']?\\]?(?:\\s*:\\s*\\w+| \\w+)?\\s*[:=]\\s*["'\`]${word}["'\`]`,
        'g',
      );
      const holders = named.flatMap((path) =>
        [...(code.textAt(path) ?? '').matchAll(holder)].map((each) => each[1] ?? ''),
      );
      const telling = unique(holders).filter((each) => each !== 'name');
      return having((text) => telling.some((each) => text.includes(each)));
    };
    const byDescription = (): Match[] => {
      const texts = files(described()).flatMap(({ program }) =>
        program.nodes.filter((node) => textOf(node)?.includes(phrase)),
      );
      return this.matches(
        texts.flatMap((text) => anchorAround(text) ?? []),
        wanted,
        false,
      );
    };

    const searches = [
      () => byName(described(named)).filter(({ isDescribedAlike }) => isDescribedAlike),
      () => byName(unique([...described(), ...named])),
      () => byName(using()),
      () => (hint ? byName([hint.path], hint.name) : []),
      byDescription,
    ];
    return firstOf(searches, (search) => this.best(search(), hint));
  }

  private anchorsIn(file: CodeFile): Map<string, Anchor[]> {
    let anchors = this.anchors.get(file);
    if (!anchors) this.anchors.set(file, (anchors = anchorsIn(file, this.resolver)));
    return anchors;
  }

  private matches(anchors: readonly Anchor[], wanted: Wanted, isNamed: boolean): Match[] {
    const { resolver, shapes } = this;
    return anchors.flatMap((anchor) => {
      const definition = definitionAt(anchor, resolver);
      return (definition && matchOf(definition, wanted, { resolver, shapes, isNamed })) ?? [];
    });
  }

  private best(matches: readonly Match[], hint: Hint | undefined): Match | null | undefined {
    if (matches.length === 0) return undefined;
    const pathOf = ({ definition }: Match): string => this.resolver.code.fileOf(definition.name).name;
    const highest = Math.max(...matches.map(({ score }) => score));
    let left = matches.filter(({ score }) => score === highest);
    const preferences: ((match: Match) => boolean)[] = [
      (match) => pathOf(match) === hint?.path,
      (match) => (this.reached ??= this.resolver.modules.reached()).has(pathOf(match)),
    ];
    for (const isPreferred of preferences) {
      if (!isOneTool(left) && left.some(isPreferred)) left = left.filter(isPreferred);
    }
    // A tool's own name is a better line than the variable or the key that holds the tool.
    const named = left.find(
      ({ definition }) => definition.name.kind === 'literal' && !isKey(definition.name),
    );
    return isOneTool(left) ? (named ?? left[0]) : null;
  }
}

const isKey = (node: Anchor['name']): boolean => node.parent?.kind === 'property' && node.parent.key === node;

/** One tool can be named twice: by its variable or function, and by the text that it is given. */
function isOneTool([first, ...others]: readonly Match[]): boolean {
  const partsOf = ({ definition: { owner, texts, inputs, functions } }: Match): unknown[] => [
    owner,
    ...texts,
    ...inputs,
    ...functions,
  ];
  const parts = first ? partsOf(first) : [];
  return others.every((other) => partsOf(other).some((part) => parts.includes(part)));
}

/** The first words of a description that no escape, quote or line break is likely to part in the code. */
function phraseOf(description: string): string {
  return (
    /[\p{L}\p{N}][\p{L}\p{N} ,.-]{11,35}/u.exec(description)?.[0].trim() ?? description.trim().slice(0, 12)
  );
}
