import { existingPart, startsWith, valueAt, type Path } from './json/path.js';
import type { Json, JsonObject } from './json/value.js';
import { FILE_START, type SourceFile, type SourceRange, type Span } from './source-file.js';
import type { UnknownPart } from './unknown-part.js';

/** Values that may contain tools, wherever they come from, and a way to find where each is written. */
export interface Document {
  /** The file's path as reports show it, or the name of what else it came from. */
  name: string;
  /** The name of the source that listed the values when it was run. */
  source?: string;
  /** One for each YAML document or JSON line. Undefined when the text could not be parsed. */
  values: Json[] | undefined;
  /** A bound on the values in it at any depth, where one is known without counting them. */
  mostValues?: number | undefined;
  /** The document's text, which spans point into and which may contain ignore comments. */
  file: SourceFile;
  /**
   * Where each path is written, which may be in any file. This may parse a text again, so pass all paths at once.
   * `asked` has the same paths, including any missing keys at their end.
   */
  locate(paths: readonly Path[], asked?: readonly Path[]): SourceRange[];
  /** Whether the value at a path was added by the framework of a source, and not by its author. */
  additionAt?(path: Path): Addition | undefined;
  /** The values are the file's own JSON or YAML, so that a fix can edit them in place. */
  isEditable?: boolean;
  /** Parses one of its strings as an object, and keeps numbers and key order. The default is `JSON.parse`. */
  objectIn?: (text: string) => JsonObject | undefined;
  /** What the values lack, or may lack, because they were read from code that was not run. */
  unknownParts?: readonly UnknownPart[];
  /** The files that its references point to, by name. A path into one starts with that name, and not with an index. */
  shared?: ReadonlyMap<string, Document>;
}

/** A keyword or field that a framework adds to every tool, or omits from all. */
export interface Addition {
  by: string;
  key: string;
  isAbsent?: boolean;
}

export interface Location {
  document: Document;
  /** Starts with the index of a value. It may end in a key that is missing, and then means the object that lacks it. */
  at: Path;
  /** If the value there is a string, the part of it that is meant. */
  inText?: Span | undefined;
}

/** Whether running the code could change the value at a location or anything in it, or add one where there is none. */
export function isUnknownAt({ document, at }: Location): boolean {
  return (document.unknownParts ?? []).some(({ kind, path }) => {
    if (startsWith(path, at)) return true;
    if (!startsWith(at, path)) return false;
    return kind === 'value' || valueAt(document.values, at.slice(0, path.length + 1)) === undefined;
  });
}

/** A document without values, for diagnostics about a whole file. */
export function emptyDocument(name: string, text = ''): Document {
  const file = { name, text };
  return { name, values: undefined, file, locate: (paths) => paths.map(() => ({ file, span: FILE_START })) };
}

/** The longest prefix of a location's path that leads to a value. */
export function writtenPath(location: Location): Path {
  const { document, at } = inOwnDocument(location);
  const written = document.values ? existingPart(document.values, at) : at;
  return document === location.document ? written : [document.name, ...written.slice(1)];
}

/** For a place in a shared file, the same place in that file's own document. Any other stays as it is. */
export function inOwnDocument(location: Location): Location {
  const [first] = location.at;
  const document = typeof first === 'string' ? location.document.shared?.get(first) : undefined;
  return document ? { document, at: [0, ...location.at.slice(1)] } : location;
}
