import type { Diagnostic } from '../model/diagnostic.js';
import type { Path } from '../model/json/path.js';
import type { Json } from '../model/json/value.js';
import type { Span } from '../model/source-file.js';

export type Syntax = 'json' | 'yaml';

export interface ParseOptions {
  /** Keep the spelling of numbers and the order of keys such as "10". Needed to write, not to check. */
  exact?: boolean | undefined;
  /** Matches once in each tool, so that a YAML text with too many is refused before it is parsed. */
  toolMarker?: RegExp;
}

/** A problem of the text itself, found before there is a document for it to point into. */
export type TextDiagnostic = Omit<Diagnostic, 'document'>;

export interface ParsedText {
  values: Json[];
  /** As in `Document`. */
  mostValues?: number;
  diagnostics: TextDiagnostic[];
  /** Where each path is written. */
  locate: (paths: readonly Path[]) => Span[];
  comments?: () => Span[];
}

/** Reads one syntax, and throws `Unparseable` at a problem that leaves nothing to read. */
export type Parser = (name: string, text: string, options: ParseOptions) => ParsedText;
