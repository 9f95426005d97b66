import { memoise } from '../../model/collections.js';
import { isObject, type Json } from '../../model/json/value.js';
import type { NormalSchema } from '../../schema/normal-schema.js';

/** A schema that the comparison constructs. */
export function schemaOf(keywords: Partial<NormalSchema>): NormalSchema {
  return { written: true, path: [], ...keywords };
}

export const ANY = schemaOf({});
export const NEVER = schemaOf({ type: [] });

/** Returns the same object each time, so that a search can detect a repeated query. */
export const not = memoise((schema: NormalSchema) => schemaOf({ not: schema }));

export function allOf(...schemas: NormalSchema[]): NormalSchema {
  return schemas.length > 1 ? schemaOf({ allOf: schemas }) : (schemas[0] ?? ANY);
}

/** An object that has the property, with a value that fits. */
export function withProperty(name: string, value: NormalSchema): NormalSchema {
  return schemaOf({ type: ['object'], required: [name], properties: { [name]: value } });
}

export function withoutProperty(name: string): NormalSchema {
  return schemaOf({ properties: { [name]: NEVER } });
}

/** An array that has an item at the index, which fits. */
export function withItem(index: number, item: NormalSchema): NormalSchema {
  return schemaOf({ type: ['array'], minItems: index + 1, prefixItems: [...anyItems(index), item] });
}

export function anyItems(length: number): NormalSchema[] {
  return Array.from({ length }, () => ANY);
}

export function anyValues(names: string[]): Record<string, NormalSchema> {
  return Object.fromEntries(names.map((name) => [name, ANY]));
}

/** Matches exactly one value, with a constraint for each part, so that each part can be negated. */
export function exactly(value: Json): NormalSchema {
  if (Array.isArray(value)) {
    const { length } = value;
    return schemaOf({ type: ['array'], minItems: length, maxItems: length, prefixItems: value.map(exactly) });
  }
  if (!isObject(value)) return schemaOf({ enum: [value] });
  const required = Object.keys(value);
  const properties = Object.fromEntries(Object.entries(value).map(([name, item]) => [name, exactly(item)]));
  return schemaOf({ type: ['object'], required, properties, additionalProperties: NEVER });
}

/** The types, made disjoint: here "number" is a number that is not an integer. The simplest examples come first. */
export const KINDS = ['string', 'integer', 'number', 'boolean', 'object', 'array', 'null'] as const;

export type Kind = (typeof KINDS)[number];

export function kindsOfTypes(types: readonly string[]): Kind[] {
  return KINDS.filter((kind) => types.includes(kind) || (kind === 'integer' && types.includes('number')));
}

const OF_TYPE = new Map(KINDS.map((type) => [type, schemaOf({ type: [type] })]));
const FRACTION = schemaOf({ type: ['number'], not: OF_TYPE.get('integer') });

export function ofKind(kind: Kind): NormalSchema {
  return kind === 'number' ? FRACTION : (OF_TYPE.get(kind) ?? ANY);
}

/** These schemas, and all that always apply to the same value. */
export function alwaysApplied(schemas: NormalSchema[]): NormalSchema[] {
  return reachable(schemas, ({ referenced = [], allOf = [] }) => [...referenced, ...allOf]);
}

/** Like `alwaysApplied`, but includes schemas that apply only conditionally. */
export function everApplied(schemas: NormalSchema[]): NormalSchema[] {
  return reachable(schemas, (schema) => {
    const { referenced, allOf, anyOf, oneOf, dependentSchemas = {} } = schema;
    const parts = [referenced, allOf, anyOf, oneOf, schema.if, schema.then, schema.else];
    return [...parts.flatMap((part) => part ?? []), ...Object.values(dependentSchemas)];
  });
}

export function reachable(
  start: NormalSchema[],
  next: (schema: NormalSchema) => NormalSchema[],
): NormalSchema[] {
  const all = new Set(start);
  for (const schema of all) for (const inner of next(schema)) all.add(inner);
  return [...all];
}
