import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Wording } from '../../model/diagnostic.js';
import { LIMITS } from '../../model/input-limits.js';
import { numberFromText, objectFrom, type Json } from '../../model/json/value.js';
import { Lines } from '../../model/lines.js';
import type { Span } from '../../model/source-file.js';
import { quote } from '../../model/text.js';
import { codePointOf, duplicateKey, tooDeep, tooMany, Unparseable } from '../faults.js';
import type { TextDiagnostic } from '../parser.js';
import { documentSpans } from './json-lines.js';

type ErrorName = ReturnType<typeof printParseErrorCode>;

const EXPECTED: Partial<Record<ErrorName, string>> = {
  PropertyNameExpected: 'a key in double quotes',
  ValueExpected: 'a value',
  ColonExpected: 'a colon after the key',
  CommaExpected: 'a comma or a closing bracket',
  CloseBraceExpected: 'a closing "}"',
  CloseBracketExpected: 'a closing "]"',
  EndOfFileExpected: 'the end of the document',
};

const FAULTS: Partial<Record<ErrorName, Wording>> = {
  InvalidNumberFormat: { message: 'this number is malformed' },
  UnexpectedEndOfNumber: { message: 'this number is incomplete' },
  UnexpectedEndOfComment: { message: 'this comment is never closed' },
  UnexpectedEndOfString: {
    message: 'this string is not closed on its line',
    help: 'Write a line break as \\n.',
  },
  InvalidUnicode: { message: 'this string has a \\u escape without four hexadecimal digits' },
  InvalidEscapeCharacter: {
    message: 'this string has an unknown escape',
    help: 'Write a backslash as \\\\.',
  },
  InvalidCharacter: { message: 'this string contains a control character', help: 'Write a tab as \\t.' },
};

/** An array or object whose closing bracket has not been reached. */
type Open = { items: Json[] } | { members: Map<string, Json>; offsets: Map<string, number>; key: string };

/** Reads exact values, and explains syntax errors, duplicate keys, comments and trailing commas. */
export function readJson(name: string, text: string): { values: Json[]; diagnostics: TextDiagnostic[] } {
  const diagnostics: TextDiagnostic[] = [];
  let lines: Lines | undefined;
  // One warning for a file is enough, and a .jsonc file needs none.
  let warnsOfExtensions = /\.jsonl?$/i.test(name);

  function noteExtension(what: string, start: number, length: number): void {
    if (!warnsOfExtensions) return;
    warnsOfExtensions = false;
    const message = `JSON allows no ${what}, so JSON.parse and SDK loaders refuse this file.`;
    const help = 'Remove them, or rename the file to .jsonc.';
    diagnostics.push({
      rule: 'non-standard-json',
      at: [],
      message,
      help,
      span: { start, end: start + length },
    });
  }

  function readDocument({ start, end }: Span, index: number): Json {
    const root: Json[] = [];
    const stack: Open[] = [{ items: root }];
    let pendingComma: number | undefined;

    const add = (value: Json): void => {
      const parent = stack.at(-1);
      if (parent && 'items' in parent) parent.items.push(value);
      else parent?.members.set(parent.key, value);
      pendingComma = undefined;
    };
    const open = (container: Open, offset: number): void => {
      if (stack.push(container) > LIMITS.nesting + 1) throw tooDeep(start + offset);
      pendingComma = undefined;
    };
    const close = (): void => {
      if (pendingComma !== undefined) noteExtension('trailing commas', pendingComma, 1);
      const done = stack.pop();
      if (done) add('items' in done ? done.items : objectFrom(done.members));
    };

    visit(
      text.slice(start, end),
      {
        onObjectBegin: (offset) => open({ members: new Map(), offsets: new Map(), key: '' }, offset),
        onArrayBegin: (offset) => open({ items: [] }, offset),
        onObjectEnd: close,
        onArrayEnd: close,
        onObjectProperty(key, offset, length, _line, _column, pathOf) {
          const parent = stack.at(-1);
          if (!parent || 'items' in parent) return;
          const first = parent.offsets.get(key);
          parent.key = key;
          if (first === undefined) return void parent.offsets.set(key, start + offset);
          if (diagnostics.length >= LIMITS.findingsPerFile)
            throw tooMany('findings', LIMITS.findingsPerFile, 'JSON');
          diagnostics.push({
            rule: 'duplicate-key',
            ...duplicateKey(key, (lines ??= new Lines(text)).lineOf(first)),
            span: { start: start + offset, end: start + offset + length },
            at: [index, ...pathOf(), key],
          });
        },
        onLiteralValue(value: Json, offset, length) {
          add(typeof value === 'number' ? numberFromText(text.substr(start + offset, length)) : value);
        },
        onSeparator(separator, offset) {
          pendingComma = separator === ',' ? start + offset : undefined;
        },
        onComment: (offset, length) => noteExtension('comments', start + offset, length),
        onError(code, offset, length) {
          throw syntaxError(printParseErrorCode(code), text, start + offset, length);
        },
      },
      { allowTrailingComma: true },
    );
    return root[0] ?? null;
  }

  return { values: documentSpans(name, text).map(readDocument), diagnostics };
}

function syntaxError(name: ErrorName, text: string, offset: number, length: number): Unparseable {
  const token = text.slice(offset, offset + length);
  const found = token === '' ? 'the text ends' : `found ${token.startsWith('"') ? 'a string' : quote(token)}`;
  const expected = EXPECTED[name];
  const cause: Wording = expected
    ? { message: `expected ${expected}, but ${found}` }
    : (FAULTS[name] ?? notAValue(token));
  // An error at the very end is shown on the last thing written, not on an empty line.
  const start = token === '' ? Math.max(0, text.slice(0, offset).trimEnd().length - 1) : offset;
  const wording = { ...cause, message: `Invalid JSON: ${cause.message}.` };
  return new Unparseable('syntax-error', wording, start, start + Math.max(1, length));
}

function notAValue(token: string): Wording {
  // Text pasted from a web page is often indented with no-break spaces, which look like any other.
  const invisible = /^[\p{Z}\p{C}]/u.exec(token)?.[0];
  return invisible === undefined
    ? {
        message: `${quote(token)} is not a JSON value`,
        help: 'Keys and text need double quotes. The only unquoted words are true, false and null.',
      }
    : {
        message: `the invisible character ${codePointOf(invisible)} is not white space in JSON`,
        help: 'Remove it.',
      };
}
