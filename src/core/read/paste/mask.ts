/**
 * A comment, a string or a regular expression, in Python or JavaScript. An unclosed one ends at the end of its line or
 * of the text.
 */
const OPAQUE = new RegExp(
  [
    /(?:#|\/\/).*/,
    /\/\*[^]*?(?:\*\/|$)/,
    /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)/,
    /"[^"\\\n]*(?:\\\r?[^][^"\\\n]*)*"?/,
    /'[^'\\\n]*(?:\\\r?[^][^'\\\n]*)*'?/,
    /`[^`\\]*(?:\\[^][^`\\]*)*`?/,
    /\/(?<=[(,=:] ?\/)(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}\]|[^/\\[\n]){1,500}\//,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** Fills the inside of a string in a masked text. */
export const FILLER = '\u00b7';

/**
 * A text with its comments blanked and its strings filled in, so that a pattern matches only its syntax. Offsets stay
 * the same. A string keeps its quotes, and a comment its first character.
 */
export function maskText(text: string): string {
  return text.replace(OPAQUE, (token) => {
    const first = token.charAt(0);
    if (first === '#' || first === '/' || token.length < 2) return first.padEnd(token.length);
    return first + FILLER.repeat(token.length - 2) + first;
  });
}

/** What follows the first bracket of a masked text and the one that closes it. Undefined if it is not closed. */
export function afterFirstBrackets(masked: string): string | undefined {
  let depth = 0;
  for (const { index, 0: bracket } of masked.matchAll(/[[\]{}]/g)) {
    depth += '[{'.includes(bracket) ? 1 : -1;
    if (depth === 0) return masked.slice(index + 1);
  }
  return undefined;
}

/** Whether a masked text is several objects with commas between them, as when they are cut out of a list. */
export function isListWithoutBrackets(masked: string): boolean {
  return /^[\s#/]*\{/.test(masked) && /^\s*,[\s#/]*\{/.test(afterFirstBrackets(masked) ?? '');
}
