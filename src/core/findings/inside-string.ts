import type { Span } from '../model/source-file.js';

/** What may be between two words in the source but not in the value: indentation, quotes and "+". */
const MAX_GAP_LENGTH = 120;

/** How many characters one character can take as an escape, as in "\ud83d". */
const MAX_ESCAPE_LENGTH = 6;

const ESCAPE = /\\(?:u\{[\da-f]+\}|u[\da-f]{4}(?:\\ud[c-f][\da-f]{2})?|x[\da-f]{2}|[0-7]{1,3}|[abefv])/i;

/**
 * Where a part of a string is written, given the place of the string or of its key. It follows the words of the string
 * through the source, so it works for every language's quotes, escapes, line folding and concatenation. Undefined if
 * the string is not written there, as when it comes from a constant.
 */
export function spanInsideString(source: string, from: number, value: string, part: Span): Span | undefined {
  let [inSource, inValue] = [from, 0];
  const ahead = (next: number): string =>
    source.slice(inSource, inSource + MAX_GAP_LENGTH + (next - inValue) * MAX_ESCAPE_LENGTH);

  for (const { 0: word, index } of value.slice(0, part.start).matchAll(/\w+/g)) {
    const found = ahead(index + word.length).indexOf(word);
    if (found < 0) return undefined;
    [inSource, inValue] = [inSource + found + word.length, index + word.length];
  }
  const [wanted, rest] = [value.slice(part.start, part.end), ahead(part.end)];
  const literal = rest.indexOf(wanted);
  if (literal >= 0) return { start: inSource + literal, end: inSource + literal + wanted.length };
  const escape = /\w/.test(wanted) ? null : ESCAPE.exec(rest);
  return escape
    ? { start: inSource + escape.index, end: inSource + escape.index + escape[0].length }
    : undefined;
}
