import { memoise } from '../../model/collections.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import type { Keyword } from './clause.js';
import type { Clause } from './clause.js';
import { areExclusive } from './exclusive.js';
import { allOf, ANY, NEVER, not, schemaOf, withItem, withProperty } from './schemas.js';

/** For each limit: the type that it applies to, the opposite limit, and the offset between the two. */
const OPPOSITES: Partial<Record<Keyword, [string, Keyword, number]>> = {
  minimum: ['number', 'exclusiveMaximum', 0],
  maximum: ['number', 'exclusiveMinimum', 0],
  exclusiveMinimum: ['number', 'maximum', 0],
  exclusiveMaximum: ['number', 'minimum', 0],
  minLength: ['string', 'maxLength', -1],
  maxLength: ['string', 'minLength', 1],
  minItems: ['array', 'maxItems', -1],
  maxItems: ['array', 'minItems', 1],
  minProperties: ['object', 'maxProperties', -1],
  maxProperties: ['object', 'minProperties', 1],
};

/** The clauses that no keyword can negate, and the only type of value that can violate each. */
export const FAILED_BY: Partial<Record<Keyword, string>> = {
  multipleOf: 'number',
  pattern: 'string',
  format: 'string',
  items: 'array',
  uniqueItems: 'array',
  patternProperties: 'object',
  additionalProperties: 'object',
  propertyNames: 'object',
};

/** The ways in which a value can violate a clause. Undefined if the builder of the value handles it. */
export const waysToFail = memoise(
  ({ keyword, name = '', schema }: Clause): Iterable<NormalSchema> | undefined => {
    const opposite = OPPOSITES[keyword];
    if (opposite) {
      const [type, limit, offset] = opposite;
      return [schemaOf({ type: [type], [limit]: (schema[keyword] as number) + offset })];
    }
    const { contains, minContains = 1, maxContains = 0, oneOf = [] } = schema;
    switch (keyword) {
      case 'referenced':
      case 'allOf':
        return schema[keyword]?.map(not);
      case 'anyOf':
      case 'dependentRequired':
      case 'dependentSchemas':
        return [allOf(...(schema.anyOf ?? []).map(not))];
      case 'oneOf':
        return areExclusive(oneOf)
          ? [allOf(...oneOf.map(not))]
          : { [Symbol.iterator]: () => noneOrTwo(oneOf) };
      case 'not':
        return [schema.not ?? ANY];
      case 'if': {
        const { if: condition = ANY, then = ANY, else: otherwise = ANY } = schema;
        return [allOf(condition, not(then)), allOf(not(condition), not(otherwise))];
      }
      case 'required':
        return [schemaOf({ type: ['object'], properties: { [name]: NEVER } })];
      case 'properties':
        return [withProperty(name, not(schema.properties?.[name] ?? ANY))];
      case 'prefixItems':
        return [withItem(Number(name), not(schema.prefixItems?.at(-1) ?? ANY))];
      case 'contains':
        return [schemaOf({ type: ['array'], contains, minContains: 0, maxContains: minContains - 1 })];
      case 'maxContains':
        return [schemaOf({ type: ['array'], contains, minContains: maxContains + 1 })];
      default:
        return undefined;
    }
  },
);

function* noneOrTwo(branches: NormalSchema[]): Generator<NormalSchema> {
  yield allOf(...branches.map(not));
  for (const [i, first] of branches.entries())
    for (const second of branches.slice(i + 1)) yield allOf(first, second);
}
