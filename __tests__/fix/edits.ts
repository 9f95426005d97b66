import { applyFixes } from '../../src/core/fix/apply-fixes.js';
import type { Edit } from '../../src/core/model/edit.js';
import type { Json } from '../../src/core/model/json/value.js';

/** "a.b" in the first document, or "1:a.b" in the second. */
function pathOf(dotted: string) {
  const [, document = '0', steps = ''] = /^(?:(\d+):)?(.*)$/.exec(dotted) ?? [];
  return [Number(document), ...steps.split('.').filter(Boolean)];
}

export const set = (at: string, value: Json): Edit => ({ op: 'set', path: pathOf(at), value });
export const remove = (at: string): Edit => ({ op: 'remove', path: pathOf(at) });
export const rename = (at: string, key: string): Edit => ({ op: 'rename', path: pathOf(at), key });
export const append = (at: string, value: Json): Edit => ({ op: 'append', path: pathOf(at), value });
export const move = (at: string, into: string): Edit => ({
  op: 'move',
  path: pathOf(at),
  into: pathOf(into),
});
export const wrap = (at: string, ...except: string[]): Edit => ({ op: 'wrap', path: pathOf(at), except });

/** The fix for `required: true` on a property of the schema at `base`. */
export const hoist = (name: string, base = '') => [
  remove(`${base}.properties.${name}.required`),
  append(`${base}.required`, name),
];

export async function fixText(name: string, text: string, fixes: Edit[][]) {
  const { bytes, ...outcome } = await applyFixes(name, Buffer.from(text), fixes);
  return { text: Buffer.from(bytes).toString(), ...outcome };
}
