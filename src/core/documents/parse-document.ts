import type { Diagnostic } from '../model/diagnostic.js';
import { emptyDocument, type Document } from '../model/document.js';
import { isObject, type JsonObject } from '../model/json/value.js';
import type { DecodedText } from './decode.js';
import { tooLarge, Unparseable } from './faults.js';
import { readJson } from './json/exact.js';
import { withRealCause } from './other-languages.js';
import type { ParseOptions, Parser, Syntax, TextDiagnostic } from './parser.js';

/** A document, and the problems of its text. */
export interface ParsedDocument {
  document: Document;
  diagnostics: Diagnostic[];
}

/** Makes a document of a text, with the parser for `syntaxOf` it. A text that does not parse gives no values. */
export function parseDocument(
  name: string,
  { text, diagnostic: undecodable, isTooLarge }: DecodedText,
  parser: Parser,
  options: ParseOptions = {},
): ParsedDocument {
  if (isTooLarge) return withDiagnostics(emptyDocument(name), [tooLarge().diagnostic]);
  try {
    refuseDamagedText(text);
    const { values, mostValues, diagnostics, locate, comments } = parser(name, text, options);
    const file = { name, text, comments };
    const document: Document = {
      name,
      values,
      mostValues,
      file,
      locate: (paths) => locate(paths).map((span) => ({ file, span })),
      isEditable: true,
      objectIn: exactObjectIn,
    };
    return withDiagnostics(document, undecodable ? [undecodable, ...diagnostics] : diagnostics);
  } catch (error) {
    if (!(error instanceof Unparseable)) throw error;
    // Bytes that could not be decoded are the likely cause of a syntax error.
    const cause = error.diagnostic.rule === 'file-encoding' ? undefined : undecodable;
    return withDiagnostics(emptyDocument(name, text), [cause ?? withRealCause(error.diagnostic, name, text)]);
  }
}

function withDiagnostics(document: Document, diagnostics: readonly TextDiagnostic[]): ParsedDocument {
  return { document, diagnostics: diagnostics.map((each) => ({ ...each, document })) };
}

export function isYamlName(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

export function syntaxOf(name: string, text: string): Syntax {
  if (isYamlName(name)) return 'yaml';
  return /\.json[cl]?$/i.test(name) || /^\s*[{[/]/.test(text) ? 'json' : 'yaml';
}

/** Reports the real cause where a parser would only report an unexpected first character. */
export function refuseDamagedText(text: string): void {
  if (!/\S/.test(text)) throw new Unparseable('syntax-error', 'The file is empty.');
  const nul = text.indexOf('\0');
  if (nul >= 0) {
    const message =
      'The text is not UTF-8: it contains NUL bytes, as binary files and UTF-16 without a byte-order mark do.';
    throw new Unparseable('file-encoding', { message, help: 'Save it as UTF-8.' }, nul);
  }
  const conflict = text.includes('<<<<<<<') ? /^<{7}(?: .*)?$/m.exec(text) : null;
  if (conflict) {
    const wording = { message: 'The file contains merge-conflict markers.', help: 'Resolve the conflict.' };
    throw new Unparseable('syntax-error', wording, conflict.index, conflict.index + conflict[0].length);
  }
}

/** Parses a string that contains a standard JSON object, and keeps its numbers and key order. */
function exactObjectIn(text: string): JsonObject | undefined {
  try {
    const { values, diagnostics } = readJson('text.json', text);
    const [value] = values;
    return values.length === 1 && diagnostics.length === 0 && isObject(value) ? value : undefined;
  } catch (error) {
    if (error instanceof Unparseable) return undefined;
    throw error;
  }
}
