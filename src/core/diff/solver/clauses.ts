import { words } from '../../model/text.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import type { Clause, Keyword } from './clause.js';
import { areExclusive } from './exclusive.js';
import {
  alwaysApplied,
  ANY,
  anyItems,
  anyValues,
  everApplied,
  not,
  schemaOf,
  withoutProperty,
} from './schemas.js';

const SELF_CONTAINED = words(`type enum minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength
  maxLength pattern format minItems maxItems minProperties maxProperties propertyNames anyOf oneOf not
  unresolved`) as Keyword[];

const known = new WeakMap<NormalSchema, Clause[]>();

export function clausesOf(schema: NormalSchema): Clause[] {
  let clauses = known.get(schema);
  if (clauses) return clauses;
  known.set(schema, (clauses = [...split(schema), ...unevaluatedClauses(schema)]));
  for (const clause of clauses) known.set(clause.schema, [clause]);
  return clauses;
}

function* split(whole: NormalSchema): Generator<Clause> {
  const clause = (keyword: Keyword, keywords: Partial<NormalSchema>, name?: string): Clause => ({
    keyword,
    name,
    schema: schemaOf({ written: whole.written, path: whole.path, ...keywords }),
  });
  const { properties = {}, patternProperties = {}, additionalProperties, prefixItems = [], items } = whole;

  for (const keyword of SELF_CONTAINED)
    if (whole[keyword] !== undefined) yield clause(keyword, { [keyword]: whole[keyword] });
  for (const part of whole.referenced ?? []) yield clause('referenced', { referenced: [part] });
  for (const part of whole.allOf ?? []) yield clause('allOf', { allOf: [part] });
  if (whole.if) yield clause('if', { if: whole.if, then: whole.then, else: whole.else });

  for (const name of whole.required ?? []) yield clause('required', { required: [name] }, name);
  for (const [name, value] of Object.entries(properties))
    yield clause('properties', { properties: { [name]: value } }, name);
  for (const [pattern, value] of Object.entries(patternProperties))
    yield clause('patternProperties', { patternProperties: { [pattern]: value } }, pattern);
  if (additionalProperties) {
    yield clause('additionalProperties', {
      properties: anyValues(Object.keys(properties)),
      patternProperties: anyValues(Object.keys(patternProperties)),
      additionalProperties,
    });
  }
  const dependent = (name: string, needs: NormalSchema): Partial<NormalSchema> => ({
    anyOf: [withoutProperty(name), needs],
  });
  for (const [name, required] of Object.entries(whole.dependentRequired ?? {}))
    yield clause('dependentRequired', dependent(name, schemaOf({ required })), name);
  for (const [name, needs] of Object.entries(whole.dependentSchemas ?? {}))
    yield clause('dependentSchemas', dependent(name, needs), name);

  for (const [i, item] of prefixItems.entries())
    yield clause('prefixItems', { prefixItems: [...anyItems(i), item] }, String(i));
  if (items) yield clause('items', { prefixItems: anyItems(prefixItems.length), items });
  if (whole.uniqueItems) yield clause('uniqueItems', { uniqueItems: true });
  const { contains, minContains = 1, maxContains } = whole;
  if (contains && minContains > 0) yield clause('contains', { contains, minContains });
  if (contains && maxContains !== undefined)
    yield clause('maxContains', { contains, minContains: 0, maxContains });
}

/** The alternatives of a clause that can be satisfied in several ways. */
export function waysToSatisfy({ keyword, schema }: Clause): NormalSchema[] | undefined {
  if (keyword === 'if' && schema.if) {
    return [
      schemaOf({ allOf: [schema.if, schema.then ?? []].flat() }),
      schemaOf({ allOf: [not(schema.if), schema.else ?? []].flat() }),
    ];
  }
  if (keyword === 'oneOf' && schema.oneOf) {
    if (areExclusive(schema.oneOf)) return schema.oneOf;
    return schema.oneOf.map((branch, chosen, all) =>
      schemaOf({ allOf: [branch, ...all.filter((_, i) => i !== chosen).map(not)] }),
    );
  }
  return keyword.startsWith('unevaluated') ? undefined : schema.anyOf;
}

/**
 * `unevaluatedProperties` is `additionalProperties` over the names of every matching subschema, and likewise for items.
 * Which subschemas match may depend on the value, so it is bounded by "all of them" and "those that always apply".
 */
function unevaluatedClauses(schema: NormalSchema): Clause[] {
  const keywords = (['unevaluatedProperties', 'unevaluatedItems'] as const).filter((key) => schema[key]);
  return keywords.map((keyword) => {
    const restOf = keyword === 'unevaluatedItems' ? otherItems : otherProperties;
    const possible = everApplied([schema]);
    const containsEvaluates = keyword === 'unevaluatedItems' && possible.some(({ contains }) => contains);
    const weaker = containsEvaluates ? ANY : restOf(schema, possible);
    return {
      keyword,
      schema: { ...schema },
      between: { weaker, stronger: restOf(schema, alwaysApplied([schema])) },
    };
  });
}

function otherProperties(schema: NormalSchema, applied: NormalSchema[]): NormalSchema {
  if (applied.some((part) => part.additionalProperties ?? (part !== schema && part.unevaluatedProperties)))
    return ANY;
  return schemaOf({
    properties: anyValues(applied.flatMap(({ properties = {} }) => Object.keys(properties))),
    patternProperties: anyValues(
      applied.flatMap(({ patternProperties = {} }) => Object.keys(patternProperties)),
    ),
    additionalProperties: schema.unevaluatedProperties,
  });
}

function otherItems(schema: NormalSchema, applied: NormalSchema[]): NormalSchema {
  if (applied.some((part) => part.items ?? (part !== schema && part.unevaluatedItems))) return ANY;
  const length = Math.max(...applied.map(({ prefixItems = [] }) => prefixItems.length));
  return schemaOf({ prefixItems: anyItems(length), items: schema.unevaluatedItems });
}
