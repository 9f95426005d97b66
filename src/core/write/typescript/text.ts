import { toJsonText, unicodeEscape } from '../../model/json/text.js';
import type { Json } from '../../model/json/value.js';

/** Line separators, and the marks that reverse the direction of text, which would hide code from a reviewer. */
const INVISIBLE = /[\u0085\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** JSON is TypeScript, both as a value and as the type of just that value. */
export function literal(value: Json, indent = ''): string {
  return toJsonText(value, indent).replace(INVISIBLE, unicodeEscape);
}

/** In an object literal, `"__proto__":` would set the prototype. Only a key can start a line with it. */
export function expression(value: Json): string {
  return literal(value, '  ').replace(/^( *)"__proto__":/gm, '$1["__proto__"]:');
}

export function propertyKey(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : literal(name);
}

/** A description as one line of comment, which it can neither close nor give a tag such as `@ts-ignore`. */
export function docComment(description: Json | undefined): string[] {
  const text = typeof description === 'string' ? description.replace(/[\s\p{Cc}]+/gu, ' ').trim() : '';
  const safe = text.replace(INVISIBLE, unicodeEscape).replaceAll('*/', '*\\/').replaceAll('@', '\\@');
  return safe === '' ? [] : [`/** ${safe} */`];
}

export function block(lines: readonly string[]): string {
  return lines.length === 0 ? '{}' : `{\n${lines.join('\n').replace(/^/gm, '  ')}\n}`;
}
