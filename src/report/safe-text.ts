import { withVisibleEscapes } from '../core/model/hidden-text.js';
import { unicodeEscape } from '../core/model/json/text.js';

// Control characters, line separators and the marks that reverse the direction of text.
const INVISIBLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/**
 * One line of output that a terminal or an Actions runner cannot interpret as a command. The runner obeys `::name::` at
 * the start of a line, after any white space, and `##[name]` anywhere.
 */
export function safeLine(text: string): string {
  return withVisibleEscapes(text)
    .replace(INVISIBLE, unicodeEscape)
    .replaceAll('##[', '##\\[')
    .replace(/^(\s*)::/, '$1:\\:');
}

/** The same for JSON text, using only escapes that leave the parsed value as it is. */
export function safeJson(json: string): string {
  return json
    .replace(INVISIBLE, (character) => (character === '\n' ? character : unicodeEscape(character)))
    .replaceAll('##[', '##\\u005b');
}
