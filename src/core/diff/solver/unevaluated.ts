import type { NormalSchema } from '../../schema/normal-schema.js';
import type { Clause } from './clause.js';
import { alwaysApplied, ANY, anyItems, anyValues, everApplied, schemaOf } from './schemas.js';

/**
 * `unevaluatedProperties` is `additionalProperties` over the names of every matching subschema, and likewise for items.
 * Which subschemas match may depend on the value, so it is bounded by "all of them" and "those that always apply".
 */
export function unevaluatedClauses(schema: NormalSchema): Clause[] {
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
