import { LIMITS } from '../../model/input-limits.js';
import type { Json, JsonObject } from '../../model/json/value.js';
import type { ParsedText, ParseOptions } from '../parser.js';
import { readJson } from './exact.js';
import { locateInJson } from './locate.js';
import { refuseOversizedJson } from './measure.js';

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
