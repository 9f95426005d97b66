import type { Dialect } from '../model/traced-schema.js';

/** `schemas` is one schema or a list of them; `named` is a map whose keys are names, never keywords. */
export type Holds = 'schemas' | 'named';

const holding = (holds: Holds, keywords: string): [string, Holds][] =>
  keywords.split(/\s+/).map((keyword) => [keyword, holds]);

const JSON_SCHEMA = new Map([
  ...holding('named', 'properties patternProperties dependentSchemas dependencies $defs definitions'),
  ...holding('schemas', 'allOf anyOf oneOf not if then else items prefixItems additionalItems contains'),
  ...holding(
    'schemas',
    'additionalProperties propertyNames unevaluatedItems unevaluatedProperties contentSchema',
  ),
]);

/** The keywords that contain schemas. Every other keyword contains data, which is never walked. */
export const SUBSCHEMA_KEYWORDS: Record<Dialect, ReadonlyMap<string, Holds>> = {
  'json-schema': JSON_SCHEMA,
  openapi: new Map([
    ...JSON_SCHEMA,
    ...holding('schemas', 'any_of one_of all_of'),
    ...holding('named', 'defs'),
  ]),
};

/** Keywords whose schemas apply to the same value as the schema that contains them. */
export const IN_PLACE_KEYWORDS: ReadonlySet<string> = new Set(
  'allOf anyOf oneOf not if then else dependentSchemas dependencies'.split(' '),
);

export const COMBINATORS = ['anyOf', 'oneOf', 'allOf'] as const;

export const DEFINITION_KEYWORDS: readonly string[] = ['$defs', 'definitions'];

export const TYPE_NAMES: readonly string[] = [
  'string',
  'number',
  'integer',
  'boolean',
  'array',
  'object',
  'null',
];

/** Gemini's API reads snake_case and camelCase alike. */
export function camelCase(keyword: string): string {
  return keyword.includes('_')
    ? keyword.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase())
    : keyword;
}

/** Each exclusive bound with its inclusive counterpart, and the direction of the allowed values. */
export const BOUNDS = [
  { exclusive: 'exclusiveMinimum', inclusive: 'minimum', inward: 1 },
  { exclusive: 'exclusiveMaximum', inclusive: 'maximum', inward: -1 },
] as const;
