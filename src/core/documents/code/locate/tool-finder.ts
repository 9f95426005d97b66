import { unique } from '../../../model/collections.js';
import { textOf } from '../syntax/query.js';
import type { Node } from '../syntax/tree.js';
import { anchorAround, anchorsIn, type Anchor } from './anchors.js';
import type { CodeFile } from './codebase.js';
import { definitionAt } from './definition.js';
import { matchOf, type Match, type Wanted } from './match.js';
import { Mentions } from './mentions.js';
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

/** Finds the code that defines a listed tool. */
export class ToolFinder {
  private readonly anchors = new Map<string, Map<string, Anchor[]>>();
  private reached: Set<string> | undefined;

  constructor(
    private readonly resolver: Resolver,
    private readonly shapes: Shapes,
  ) {}

  /** Null where several places are as likely, so that no other files should be searched. */
  find(wanted: Wanted, paths: readonly string[], hint?: Hint): Match | null | undefined {
    const mentions = new Mentions(this.resolver.code, paths, wanted);
    const byName = (among: string[], name = wanted.name, follows = true): Match[] =>
      this.matches(
        this.files(among).flatMap((file) => this.anchorsIn(file, follows).get(name) ?? []),
        wanted,
        true,
      );
    const beyondDoubt = (follows: boolean): Match[] =>
      byName(mentions.byDescription(mentions.byName), wanted.name, follows).filter(
        ({ isDescribedAlike, definition }) => isDescribedAlike && definition.isMarked,
      );
    const byDescription = (): Match[] => {
      const nodes = this.files(mentions.byDescription()).flatMap(({ program }) => program.nodes);
      const texts = nodes.filter((node) => textOf(node)?.includes(mentions.phrase));
      return this.matches(
        texts.flatMap((text) => anchorAround(text) ?? []),
        wanted,
        false,
      );
    };

    // From the cheapest to the dearest.
    const searches = [
      () => beyondDoubt(false),
      () => beyondDoubt(true),
      () => byName(unique([...mentions.byDescription(), ...mentions.byName])),
      () => byName(mentions.byConstant()),
      () => (hint ? byName([hint.path], hint.name) : []),
      byDescription,
    ];
    return firstOf(searches, (search) => this.best(search(), hint));
  }

  private files(paths: readonly string[]): CodeFile[] {
    return paths.slice(0, MOST_FILES).flatMap((path) => this.resolver.code.fileAt(path) ?? []);
  }

  private anchorsIn(file: CodeFile, follows: boolean): Map<string, Anchor[]> {
    const key = `${follows} ${file.name}`;
    let anchors = this.anchors.get(key);
    if (!anchors) this.anchors.set(key, (anchors = anchorsIn(file, follows ? this.resolver : undefined)));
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
      if (!this.isOneTool(left) && left.some(isPreferred)) left = left.filter(isPreferred);
    }
    // A tool's own name is a better line than the variable or the key that holds the tool.
    const named = left.find(
      ({ definition }) => definition.name.kind === 'literal' && !isKey(definition.name),
    );
    return this.isOneTool(left) ? (named ?? left[0]) : null;
  }

  /** One tool can be named twice: by its variable or function, and by the text that it is given. */
  private isOneTool([first, ...others]: readonly Match[]): boolean {
    const partsOf = ({ definition: { owner, texts, inputs, functions } }: Match): Node[] =>
      [owner, ...texts, ...inputs, ...functions].map((part) => this.resolver.follow(part));
    const parts = first ? partsOf(first) : [];
    return others.every((other) => partsOf(other).some((part) => parts.includes(part)));
  }
}

const isKey = (node: Node): boolean => node.parent?.kind === 'property' && node.parent.key === node;
