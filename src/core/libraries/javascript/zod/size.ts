import type { Interpreter } from '../../../code/interpret/interpreter.js';
import { isRealSchema, shapeOf, type RealSchema } from './recipe.js';

/** The largest real tools have a few thousand. */
export const MAX_SCHEMAS = 50_000;
export const TOO_LARGE = 'it is too large';

/**
 * Whether a schema is too large for Zod to traverse. A few lines that each use the previous one twice create millions
 * of schemas. Smaller sizes count as steps, which also limits the work on many large schemas.
 */
export function isTooLarge(real: RealSchema, interpreter: Interpreter): boolean {
  const sizes = new Map<RealSchema, number>();
  const size = sizeOf(real, sizes);
  interpreter.step(size > MAX_SCHEMAS ? sizes.size : size);
  return size > MAX_SCHEMAS;
}

/** The number of schemas and enum members after inlining. A recursive reference counts as one. */
function sizeOf(real: RealSchema, sizes: Map<RealSchema, number>): number {
  const known = sizes.get(real);
  if (known) return known;
  sizes.set(real, 1);
  const members = Object.keys(real._def.entries ?? real._def.values ?? {}).length;
  const size = subschemasOf(real).reduce((sum, part) => sum + sizeOf(part, sizes), 1 + members);
  sizes.set(real, size);
  return size;
}

export function containsItself(real: RealSchema): boolean {
  const inside = new Set(subschemasOf(real));
  for (const part of inside) for (const inner of subschemasOf(part)) inside.add(inner);
  return inside.has(real);
}

function subschemasOf(real: RealSchema): RealSchema[] {
  const { getter } = real._def;
  if (typeof getter === 'function') return [(getter as () => unknown)()].filter(isRealSchema);
  const members = Object.values(shapeOf(real) ?? {});
  return (members as unknown[]).concat(...Object.values(real._def)).filter(isRealSchema);
}
