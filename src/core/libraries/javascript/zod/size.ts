import type { Interpreter } from '../../../code/interpret/interpreter.js';
import { isRealSchema, shapeOf, type RealSchema } from './recipe.js';

/** The largest real tools have a few thousand. */
export const MOST_SCHEMAS = 50_000;
export const TOO_LARGE = 'it is too large';

const sizes = new WeakMap<RealSchema, number>();

/**
 * Whether Zod would take too long to go through a schema. A few lines that each use the one before twice make millions
 * of schemas. Any other size counts as steps, which bounds the work on many large schemas too.
 */
export function isTooLarge(real: RealSchema, interpreter: Interpreter): boolean {
  const size = sizeOf(real);
  if (size <= MOST_SCHEMAS) interpreter.step(size);
  return size > MOST_SCHEMAS;
}

/** How many schemas and enum members it has when written out. Where it contains itself, that counts as one. */
function sizeOf(real: RealSchema): number {
  const known = sizes.get(real);
  if (known) return known;
  sizes.set(real, 1);
  const { getter, entries, values } = real._def;
  const parts = [
    ...Object.values(real._def).flat(),
    ...Object.values(shapeOf(real) ?? {}),
    typeof getter === 'function' && (getter as () => unknown)(),
  ];
  const members = Object.keys(entries ?? values ?? {}).length;
  const size = parts.reduce<number>(
    (sum, part) => sum + (isRealSchema(part) ? sizeOf(part) : 0),
    1 + members,
  );
  sizes.set(real, size);
  return size;
}
