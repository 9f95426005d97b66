import { ExactNumber, type Json } from './value.js';

/** JSON text with every number spelled as it was read. An empty `indent` gives one line. */
export function toJsonText(value: Json, indent = '  ', margin = ''): string {
  if (value instanceof ExactNumber) return value.text;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = margin + indent;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const members = Array.isArray(value)
    ? value.map((item) => toJsonText(item, indent, inner))
    : Object.entries(value).map(
        ([key, item]) => `${JSON.stringify(key)}: ${toJsonText(item, indent, inner)}`,
      );
  if (members.length === 0 || indent === '') return `${open}${members.join(', ')}${close}`;
  return `${open}\n${inner}${members.join(`,\n${inner}`)}\n${margin}${close}`;
}

/** The escape that JSON and YAML share. */
export function unicodeEscape(character: string): string {
  return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
