import { LIMITS } from '../../model/input-limits.js';
import { refuseTooManyTools } from '../count-tools.js';
import { tooDeep, tooMany } from '../faults.js';

/** Below this size, no text can exhaust the heap inside `JSON.parse`. */
const SAFE_SIZE = 2 ** 19;

/** A parsed value needs many times the memory of its text, so a large text is measured before it is parsed. */
export function refuseOversizedJson(text: string, toolMarker: RegExp | undefined): void {
  if (text.length < SAFE_SIZE) return;
  let depth = 0;
  let values = 0;
  let previous = '';
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character <= ' ') continue;
    if (character === '/') {
      at = endOfComment(text, at);
      continue;
    }
    const closes = character === '}' || character === ']';
    // A value starts each document and follows each comma and opening bracket; a member counts once, by its key.
    if (!closes && (depth === 0 || previous === ',' || previous === '{' || previous === '[')) values++;
    if (values > LIMITS.jsonValues) {
      // If that limit is exceeded too, its message is more useful.
      if (toolMarker) refuseTooManyTools(text, toolMarker);
      throw tooMany('values', LIMITS.jsonValues, 'JSON');
    }
    if (character === '"') at = endOfString(text, at);
    else if (closes) depth--;
    else if ((character === '{' || character === '[') && ++depth > LIMITS.nesting) throw tooDeep(at);
    previous = character;
  }
}

/** An unclosed string ends at the end of its line, so that the parser can report that error. */
function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"' && text[at] !== '\n') at += text[at] === '\\' ? 2 : 1;
  return at;
}

function endOfComment(text: string, start: number): number {
  const end = text[start + 1] === '*' ? /\*\//g : /[\r\n]/g;
  end.lastIndex = start + 2;
  return end.test(text) ? end.lastIndex - 1 : text.length;
}
