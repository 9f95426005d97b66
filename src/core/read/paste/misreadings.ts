import type { LanguageId } from '../../code/syntax/tree.js';
import { duplicateKey } from '../../documents/faults.js';
import type { TextDiagnostic } from '../../documents/parser.js';
import type { Wording } from '../../model/diagnostic.js';
import { Lines } from '../../model/lines.js';
import type { Certainty } from './detect-language.js';
import { FILLER, maskText } from './mask.js';

const STRING = new RegExp(String.raw`(["'\x60])${FILLER}*\1`, 'g');
const KEY_OR_SIGN = new RegExp(String.raw`(["']${FILLER}*["']|\b[\w$]+)\s*:|[^\s#/]`, 'g');
const LEADING_ZERO = /(?<![\w$.]|\d[eE][+-])0\d*[1-9]\d*(?![\w.])/g;
/** Escapes that mean the same in Python and JavaScript. */
const COMMON_ESCAPE = /^(?:[\\'"bfnrtv\r\n]|0(?!\d)|x[\da-fA-F]{2}|u[\da-fA-F]{4})/;
const JAVASCRIPT_ESCAPE = /^(?:[`$/]|u\{)/;

/**
 * The places where a language would silently give a snippet another value than the one that is written: a lost comma,
 * a single backslash, a leading zero, a repeated key. Each is an error, or a warning where the language is certain.
 */
export function findMisreadings(text: string, language: LanguageId, certainty: Certainty): TextDiagnostic[] {
  const masked = maskText(text);
  const found: TextDiagnostic[] = [];
  const report = (start: number, length: number, wording: Wording, isValid = true): void => {
    const atMost = isValid && certainty === 'certain' ? 'warning' : undefined;
    found.push({ rule: 'syntax-error', ...wording, atMost, at: [], span: { start, end: start + length } });
  };

  for (const { index, 0: digits } of masked.matchAll(LEADING_ZERO)) {
    const message = `The number ${digits} starts with a zero, so it could be octal or decimal.`;
    report(index, digits.length, { message, help: 'Remove the zero, or put the value in quotes.' }, false);
  }
  for (const { index, 0: string } of masked.matchAll(STRING)) {
    if (/(?:\b[fF]?[rR][fF]?|\.raw)$/.test(masked.slice(Math.max(0, index - 4), index))) continue;
    const written = text.slice(index, index + string.length);
    for (const escape of written.matchAll(/\\[^]/g)) {
      const cause = escapeProblem(written.slice(escape.index + 1, escape.index + 6), language, certainty);
      if (!cause) continue;
      const help = `To keep the backslash, write \\${escape[0]}.`;
      report(index + escape.index, 2, { message: `${escape[0]} ${cause}.`, help });
      break;
    }
  }
  let lines: Lines | undefined;
  for (const { key, first, start } of repeatedKeys(masked, text))
    report(start, key.length, duplicateKey(key, (lines ??= new Lines(text)).lineOf(first)));
  if (language === 'javascript' && certainty !== 'certain') {
    const message = 'There is no value before this comma, so JavaScript leaves a hole in the list.';
    for (const { index, 0: commas } of masked.matchAll(/[,[][\s/]*,/g))
      report(index + commas.length - 1, 1, { message, help: 'Remove the comma.' });
  }
  if (language === 'python') {
    const message = 'There is no comma before this string, so Python joins it to the previous one.';
    const help = 'Add the comma. To join the strings, put them in parentheses.';
    for (const start of joinedListItems(masked)) report(start, 1, { message, help });
  }
  return found;
}

/** `after` is the text that follows the backslash. */
function escapeProblem(after: string, language: LanguageId, certainty: Certainty): string | undefined {
  if (COMMON_ESCAPE.test(after)) return undefined;
  if (/^[0-7]/.test(after)) return 'is read as the octal code of a character';
  if (language === 'javascript')
    return JAVASCRIPT_ESCAPE.test(after)
      ? undefined
      : 'is not a JavaScript escape, so the backslash is dropped';
  if (after.startsWith('N{')) return 'gives a character by its name, which tooldef cannot look up';
  return certainty === 'unknown'
    ? 'has different values in Python and JavaScript, and this text could be either'
    : undefined;
}

/** Each key that its object already has. Both languages keep only the last value. */
function* repeatedKeys(
  masked: string,
  text: string,
): Generator<{ key: string; first: number; start: number }> {
  const open: (Map<string, number> | undefined)[] = [];
  let isKeyNext = false;
  for (const { index, 0: token, 1: word } of masked.matchAll(KEY_OR_SIGN)) {
    const keys = open.at(-1);
    if (word !== undefined && isKeyNext && keys) {
      const key = text.slice(index, index + word.length).replace(/^["']|["']$/g, '');
      const first = keys.get(key);
      if (first === undefined) keys.set(key, index);
      else yield { key, first, start: index };
    } else if ('[({'.includes(token)) open.push(token === '{' ? new Map() : undefined);
    else if (')]}'.includes(token)) open.pop();
    isKeyNext = token === '{' || token === ',';
  }
}

/** The offset of each string that directly follows another in a list. */
function joinedListItems(masked: string): number[] {
  const offsets: number[] = [];
  const open: string[] = [];
  for (const { index, 0: token } of masked.matchAll(/[[\](){}]|["'][\s#]*(?=[rf]?["'])/g)) {
    if ('[({'.includes(token)) open.push(token);
    else if (')]}'.includes(token)) open.pop();
    else if (open.at(-1) === '[' && (token.length > 1 || masked[index - 1] === FILLER))
      offsets.push(index + token.length);
  }
  return offsets;
}
