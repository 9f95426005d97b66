import { LIMITS } from '../../model/input-limits.js';
import type { Json, JsonObject } from '../../model/json/value.js';
import { refuseTooManyTools } from '../count-tools.js';
import { tooDeep, tooMany } from '../faults.js';
import type { ParsedText, ParseOptions } from '../parser.js';
import { readJson } from './exact.js';
import { locateInJson } from './find-spans.js';

const BACKSLASH = 0x5c;
const NUMBER = /(?:^|[:,[])\s*(-?\d[\d.eE+-]*)/g;
const KEY_OF_DIGITS = /"\d+"\s*:|\\u003\d/;

/** Plain JSON uses the fast path, `JSON.parse`. Anything that needs a diagnostic goes to the slower reader. */
export function parseJson(name: string, text: string, { exact, toolMarker }: ParseOptions): ParsedText {
  refuseOversizedJson(text, toolMarker);
  const plain = exact && !survivesPlainParsing(text) ? undefined : parsePlain(text);
  const read = plain === undefined ? readJson(name, text) : { values: [plain], diagnostics: [] };
  return {
    mostValues: text.length,
    locate: (paths) => locateInJson(name, text, paths, plain !== undefined),
    ...read,
  };
}

/**
 * Whether `JSON.parse` keeps the spelling of every number and the order of keys. A false match in a string only costs
 * time.
 */
function survivesPlainParsing(text: string): boolean {
  for (const [, number] of text.matchAll(NUMBER)) if (String(Number(number)) !== number) return false;
  return !KEY_OF_DIGITS.test(text);
}

function parsePlain(text: string): Json | undefined {
  try {
    const value = JSON.parse(text) as Json;
    // JSON.parse silently drops a duplicate key, which is only visible in the count.
    return countKeys(value, 1) === countKeysWritten(text) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Counts the colons that follow a quote. A string that starts with a colon counts too, which only costs time. */
function countKeysWritten(text: string): number {
  let keys = 0;
  for (let colon = text.indexOf(':'); colon >= 0; colon = text.indexOf(':', colon + 1)) {
    let before = colon - 1;
    while (text.charCodeAt(before) <= 0x20) before--;
    if (text.charCodeAt(before) === 0x22 && !isEscaped(text, before)) keys++;
  }
  return keys;
}

/** NaN for a value that is nested too deeply. */
function countKeys(value: Json | undefined, depth: number): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (depth > LIMITS.nesting) return NaN;
  let keys = 0;
  if (Array.isArray(value)) for (let i = 0; i < value.length; i++) keys += countKeys(value[i], depth + 1);
  else for (const key in value) keys += 1 + countKeys((value as JsonObject)[key], depth + 1);
  return keys;
}

function isEscaped(text: string, at: number): boolean {
  let backslashes = 0;
  while (text.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++;
  return backslashes % 2 === 1;
}

/** Below this size, no text can exhaust the heap inside `JSON.parse`. */
const SAFE_SIZE = 2 ** 19;

/** A parsed value needs many times the memory of its text, so a large text is measured before it is parsed. */
function refuseOversizedJson(text: string, toolMarker: RegExp | undefined): void {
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
