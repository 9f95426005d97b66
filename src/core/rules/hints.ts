import { isUnknownAt } from '../model/document.js';
import { own, type JsonObject } from '../model/json/value.js';
import type { SourceFile } from '../model/source-file.js';
import { capitalise } from '../model/text.js';
import { partPath, type Tool } from '../model/tool.js';
import { seemsToRead, wordsOfName } from './verbs.js';

/** Whether a tool certainly does not set an annotation. False where it comes from code that could not be read. */
export function lacksAnnotation(tool: Tool, key: string): boolean {
  return (
    (own(tool.annotations ?? {}, key) ?? undefined) === undefined &&
    !isUnknownAt({ document: tool.origin.document, at: [...partPath(tool, 'annotations'), key] })
  );
}

/** Values for an example in a help text. They agree with the hints that are set, and are cautious when in doubt. */
export function exampleAnnotations(
  { name = '', title, annotations }: Tool,
  keys: readonly string[],
): JsonObject {
  const isReadOnly =
    annotations?.readOnlyHint ?? (seemsToRead(name) && annotations?.destructiveHint !== true);
  const values: JsonObject = {
    title: title ?? (capitalise(wordsOfName(name).join(' ')) || name),
    readOnlyHint: isReadOnly === true,
    destructiveHint: isReadOnly !== true,
    openWorldHint: true,
  };
  return Object.fromEntries(keys.map((key) => [key, values[key] ?? null]));
}

/** How annotations are written with one library, or with all the libraries of a language. */
interface Syntax {
  /** Matches the name of the file. */
  file: RegExp;
  /** Part of the library's name, where a language has several ways. */
  library?: string;
  member(key: string, value: string): string;
  around(members: string): string;
}

const SYNTAXES: readonly Syntax[] = [
  {
    file: /\.([cm]?[jt]sx?|ya?ml)$/,
    member: (key, value) => `${key}: ${value}`,
    around: (members) => `annotations: { ${members} }`,
  },
  {
    file: /\.py$/,
    member: (key, value) => `${key}=${capitalise(value)}`,
    around: (members) => `annotations=ToolAnnotations(${members})`,
  },
  {
    file: /\.go$/,
    library: 'mark3labs/mcp-go',
    member: (key, value) => `mcp.With${capitalise(key)}Annotation(${value})`,
    around: (members) => members,
  },
  {
    file: /\.go$/,
    library: 'modelcontextprotocol/go-sdk',
    // The hints that are true by default are pointers.
    member: (key, value) =>
      `${capitalise(key)}: ${/^(destructive|openWorld)/.test(key) ? `jsonschema.Ptr(${value})` : value}`,
    around: (members) =>
      `Annotations: &mcp.ToolAnnotations{${members}}${members.includes('ReadOnlyHint: false') ? ' (go-sdk sends a false ReadOnlyHint only from v1.7.0)' : ''}`,
  },
];

const JSON_SYNTAX: Omit<Syntax, 'file'> = {
  member: (key, value) => `"${key}": ${value}`,
  around: (members) => `"annotations": {${members}}`,
};

/** Annotations as the author of a file would write them. Where the library is not known, the file's imports name it. */
export function annotationsAsCode(annotations: JsonObject, file?: SourceFile, library?: string): string {
  const fits = (syntax: Syntax): boolean =>
    file !== undefined &&
    syntax.file.test(file.name) &&
    (library ?? file.text).includes(syntax.library ?? '');
  const { member, around } = SYNTAXES.find(fits) ?? JSON_SYNTAX;
  return around(
    Object.entries(annotations)
      .map(([key, value]) => member(key, JSON.stringify(value)))
      .join(', '),
  );
}
