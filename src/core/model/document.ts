import type { Path } from './json/path.js';
import type { Json } from './json/value.js';

export type Syntax = 'json' | 'yaml';

/** Offsets into a file's text; `end` is one past the last character. */
export interface Span {
  start: number;
  end: number;
}

/** Where something is shown that is about the whole file, or whose place cannot be found. */
export const FILE_START: Readonly<Span> = { start: 0, end: 1 };

/** A fault of the text itself, found before any tool is read. */
export interface TextProblem {
  rule: 'syntax-error' | 'non-standard-json' | 'duplicate-key' | 'file-encoding' | 'limit-exceeded';
  message: string;
  span: Span;
  path?: Path;
}

export interface ParsedText {
  syntax: Syntax;
  text: string;
  /** One value for each YAML document or JSON line. Undefined when the text could not be parsed. */
  documents: Json[] | undefined;
  problems: TextProblem[];
  /** Where each path is written. This reads the text again, so ask once, and only when there are findings. */
  locate(paths: readonly Path[]): Promise<Span[]>;
  /** Where each YAML comment is written, from the `#` on. */
  comments(): Span[];
}
