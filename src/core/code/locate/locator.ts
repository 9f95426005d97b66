import { memoise, unique } from '../../model/collections.js';
import type { Addition } from '../../model/document.js';
import type { Part } from '../../model/format.js';
import { startsWith, valueAt, type Path } from '../../model/json/path.js';
import type { SourceFile, SourceRange } from '../../model/source-file.js';
import { partPath, type Tool } from '../../model/tool.js';
import { additionAt } from './additions.js';
import { findByText, type TextMatch } from './by-text.js';
import { findMatches, type ToolInCode } from './match.js';
import { parametersAt, placeIn, schemaOf } from './parameter-path.js';

/** Files in which a program's tools may be written. */
export interface CodeGroup {
  files: SourceFile[];
  tools: ToolInCode[];
}

export interface SourceCode {
  /** The author's own files first. A later group is read only for a tool that is in no earlier one. */
  groups: readonly (() => CodeGroup)[];
  /** Whether the program imports a file, directly or not. */
  isImported(file: string): boolean;
}

/** Locates the parts of listed tools in the program's code. If uncertain, it returns the enclosing part. */
export class CodeLocator {
  private readonly matchFor = memoise((listed: Tool) => this.findMatch(listed));

  /** `files` has the file of each tool for which the runtime knows one. */
  constructor(
    private readonly code: SourceCode,
    private readonly files: ReadonlyMap<string | undefined, string> = new Map(),
  ) {}

  /** Undefined if the tool's code cannot be identified with certainty. */
  locate(listed: Tool, path: Path): SourceRange | undefined {
    const match = this.matchFor(listed);
    if (!match) return undefined;
    if ('origin' in match) return rangeInCode(listed, path, match);
    const { part, parameters = ['?'] } = placeIn(listed.origin, path) ?? { parameters: [] };
    const parameter =
      parameters[0] !== undefined && part === 'schema' ? match.parameter(parameters[0]) : undefined;
    return { ...(parameter ?? match.tool), isApproximate: parameters.length !== (parameter ? 1 : 0) };
  }

  additionAt(listed: Tool, path: Path): Addition | undefined {
    return additionAt(listed, path, () => this.locate(listed, path)?.notation);
  }

  private findMatch(listed: Tool): Tool | TextMatch | undefined {
    const { name } = listed;
    if (name === undefined) return undefined;
    for (const group of this.code.groups) {
      const { tools, files } = group();
      let matches = findMatches(listed, tools);
      const isOneFile = (): boolean => unique(matches.map(({ file }) => file)).length === 1;
      for (const isPreferred of [
        (file: string) => file === this.files.get(name),
        (file: string) => this.code.isImported(file),
      ])
        if (!isOneFile() && matches.some(({ file }) => isPreferred(file)))
          matches = matches.filter(({ file }) => isPreferred(file));
      const [first] = matches;
      if (first && !isOneFile()) return undefined;
      const found = first
        ? (first.tool ?? withoutParameters(first.place))
        : (findByText(files, name) ?? withoutParameters(findDescribedName(files, listed)));
      if (found) return found;
    }
    return undefined;
  }
}

function withoutParameters(tool: SourceRange | undefined): TextMatch | undefined {
  return tool && { tool, parameter: () => undefined };
}

/** The same place in the tool as it was read, or else the innermost parameter that both have. */
function rangeInCode(listed: Tool, path: Path, read: Tool): SourceRange {
  const { document, parts } = read.origin;
  const rangeAt = (at: Path): SourceRange => document.locate([at])[0] as SourceRange;
  const ofName = (): SourceRange => rangeAt(partPath(read, 'name'));
  const place = placeIn(listed.origin, path);
  if (!place) {
    const [part, start = []] =
      Object.entries(listed.origin.parts).find(([, at]) => startsWith(path, at)) ?? [];
    const own = parts[part as Part];
    return own ? rangeAt([...own, ...path.slice(start.length)]) : ofName();
  }

  const [root, start] = [schemaOf(read.origin, place.part), partPath(read, place.part)];
  const schemaPath =
    place.keyword === undefined ? place.path : place.path.slice(0, place.path.lastIndexOf(place.keyword));
  if (valueAt(root, schemaPath) !== undefined) {
    const range = rangeAt([...start, ...place.path]);
    return { ...range, notation: range.notation ?? 'json-schema' };
  }
  const left = [...(place.parameters ?? [])];
  let at: Path = [];
  for (let next; left[0] !== undefined && (next = parametersAt(root, at).get(left[0])); left.shift())
    at = next;
  const outer = at.length > 0 ? rangeAt([...start, ...at]) : ofName();
  if (left.length === 0) return { ...outer, isApproximate: !place.parameters };
  const within = root === undefined ? read.origin.path : [...start, ...at];
  const unknown = (document.unknownParts ?? []).filter((part) => startsWith(part.path, within));
  const [key] = unknown.flatMap((part) => findKey(part, left.at(-1) ?? '') ?? []);
  return key ?? { ...outer, isApproximate: true };
}

/** The only place where a name is a key in code that was not analyzed, such as a call to an unknown library. */
function findKey({ file, span }: SourceRange, name: string): SourceRange | undefined {
  const keys = [
    ...file.text.slice(span.start, span.end).matchAll(/(?<![\w$.-])([\w$-]+)["']?\s*[:=](?![=>])/g),
  ];
  const [only, another] = keys.filter(([, key]) => key === name);
  const start = span.start + (only?.index ?? 0);
  return only && !another ? { file, span: { start, end: start + name.length } } : undefined;
}

const GIVEN_NAME = /(?<=\b(?:[nN]ame["']?\s*[:=]|\w*[tT]ool\()\s*)(["'`])([\w.-]+)\1/g;
const NEARBY = 1000;

/** For a tool that the code reader missed: the only place that has its name near the start of its description. */
function findDescribedName(
  files: readonly SourceFile[],
  { name = '', description = '' }: Tool,
): SourceRange | undefined {
  const phrase = /[\p{L}\p{N}][\p{L}\p{N} ,.-]{11,35}/u.exec(description)?.[0];
  if (phrase === undefined) return undefined;
  const [only, another] = files
    .filter(({ text }) => text.includes(name) && text.includes(phrase))
    .flatMap((file) =>
      [...file.text.matchAll(GIVEN_NAME)]
        .filter(
          ({ 2: given, index }) =>
            given === name && file.text.slice(Math.max(index - NEARBY, 0), index + NEARBY).includes(phrase),
        )
        .map(({ 0: quoted, index }) => ({ file, span: { start: index, end: index + quoted.length } })),
    );
  return another ? undefined : only;
}
