import { byCodeUnit, memoise } from '../../model/collections.js';
import { keywordsOf, type NormalSchema } from '../../schema/normal-schema.js';
import type { WorkLimit } from '../../schema/work-limit.js';
import { reachable } from './schemas.js';

let schemasSeen = 0;

export const idOf = memoise<NormalSchema, number>(() => schemasSeen++);

/** A schema's own keywords as text, and the schemas inside it in the order that the text has them. */
const shapeOf = memoise((schema: NormalSchema) => {
  const inner: NormalSchema[] = [];
  const sorted = Object.entries(schema).sort(([a], [b]) => byCodeUnit(a, b));
  const keywords = keywordsOf(Object.fromEntries(sorted) as NormalSchema, (part) => inner.push(part));
  return { text: JSON.stringify([keywords, schema.unresolved]), inner };
});

/** Roughly how many steps a validator needs for a schema, excluding references. */
export const weightOf = memoise((schema: NormalSchema): number => {
  const parts = shapeOf(schema).inner.filter((part) => !schema.referenced?.includes(part));
  return parts.reduce((sum, part) => sum + weightOf(part), 5 + (schema.enum?.length ?? 0) / 20);
});

export const hasReferences = memoise(
  (schema: NormalSchema): boolean =>
    (schema.referenced ?? schema.unresolved) !== undefined || shapeOf(schema).inner.some(hasReferences),
);

/** The schemas and all their subschemas, with references followed. */
export function everyPart(schemas: NormalSchema[]): NormalSchema[] {
  return reachable(schemas, (schema) => shapeOf(schema).inner);
}

const knownEqualPairs = memoise<NormalSchema, WeakMap<NormalSchema, boolean>>(() => new WeakMap());

/** Whether two schemas are the same except for annotations and the names of their definitions. */
export function same(first: NormalSchema, second: NormalSchema, work: WorkLimit): boolean {
  // A pair that is visited again is assumed to be equal: any difference is found elsewhere.
  const pairs = new Map([['', [first, second] as const]]);
  for (const [a, b] of pairs.values()) {
    work.spend(5);
    const known = a === b || knownEqualPairs(a).get(b);
    if (known) continue;
    if (known === false || shapeOf(a).text !== shapeOf(b).text) {
      knownEqualPairs(first).set(second, false);
      return false;
    }
    shapeOf(a).inner.forEach((part, i) => {
      const twin = shapeOf(b).inner[i] ?? part;
      pairs.set(`${idOf(part)} ${idOf(twin)}`, [part, twin]);
    });
  }
  for (const [a, b] of pairs.values()) knownEqualPairs(a).set(b, true);
  return true;
}
