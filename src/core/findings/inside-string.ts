import type { Span } from '../model/source-file.js';

/** What may be between two words in the source but not in the value: indentation, quotes and "+". */
const MAX_GAP_LENGTH = 120;

/** How many characters one character can take as an escape, as in "\ud83d". */
const MAX_ESCAPE_LENGTH = 6;

/** How many characters next to a part identify it in a file. */
const CONTEXT = 4;

const ESCAPE = /\\(?:u\{[\da-f]+\}|u[\da-f]{4}(?:\\ud[c-f][\da-f]{2})?|x[\da-f]{2}|[0-7]{1,3}|[abefv])/i;

/**
 * Where a part of a string is written, given the place of the string or of its key. In a string that is built from
 * constants, it is looked for in the whole file. Undefined if it comes from another file.
 */
export function spanInsideString(source: string, from: number, value: string, part: Span): Span | undefined {
  return followWords(source, from, value, part) ?? searchFile(source, value, part);
}

/** Looks for the part with the text before it, or else after it. A match counts only if it is the only one. */
function searchFile(source: string, value: string, { start, end }: Span): Span | undefined {
  const onlyPlaceOf = (text: string): number => {
    const first = source.indexOf(text);
    return first === source.lastIndexOf(text) ? first : -1;
  };
  const before = Math.min(start, CONTEXT);
  const withLead = onlyPlaceOf(value.slice(start - before, end));
  const found = withLead >= 0 ? withLead + before : onlyPlaceOf(value.slice(start, end + CONTEXT));
  return found < 0 ? undefined : { start: found, end: found + end - start };
}

/** Following the string's words through the source works for every language's quotes, escapes and concatenation. */
function followWords(source: string, from: number, value: string, part: Span): Span | undefined {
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
