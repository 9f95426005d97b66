import type { Path } from '../model/json/path.js';
import type { Json, JsonObject } from '../model/json/value.js';
import { words } from '../model/text.js';

/**
 * The constraints of a schema in JSON Schema 2020-12 terms, whichever draft it was written in. Annotations and
 * malformed keywords are omitted. References are resolved, so it may have cycles.
 */
export interface NormalSchema {
  /** The schema as it was written, and its path from the root. */
  written: JsonObject | boolean;
  path: Path;
  /** What its references point to. These apply next to the other keywords. */
  referenced?: NormalSchema[];
  /** A reference that cannot be resolved within the schema. */
  unresolved?: string;
  /** Empty for the schema `false`. */
  type?: string[];
  /** Contains a `const` too. */
  enum?: Json[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  format?: string;
  prefixItems?: NormalSchema[];
  items?: NormalSchema;
  unevaluatedItems?: NormalSchema;
  contains?: NormalSchema;
  minContains?: number;
  maxContains?: number;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  properties?: Record<string, NormalSchema>;
  patternProperties?: Record<string, NormalSchema>;
  additionalProperties?: NormalSchema;
  unevaluatedProperties?: NormalSchema;
  propertyNames?: NormalSchema;
  required?: string[];
  dependentRequired?: Record<string, string[]>;
  dependentSchemas?: Record<string, NormalSchema>;
  minProperties?: number;
  maxProperties?: number;
  allOf?: NormalSchema[];
  anyOf?: NormalSchema[];
  oneOf?: NormalSchema[];
  not?: NormalSchema;
  if?: NormalSchema;
  then?: NormalSchema;
  else?: NormalSchema;
}

/** The keywords of a `NormalSchema`, by what they contain. */
export const NORMAL_KEYWORDS = {
  value: words(`type enum minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength
    pattern format minContains maxContains minItems maxItems uniqueItems required dependentRequired
    minProperties maxProperties`),
  schema: words(`items unevaluatedItems contains additionalProperties unevaluatedProperties propertyNames
    not if then else`),
  list: words('prefixItems allOf anyOf oneOf referenced'),
  map: words('properties patternProperties dependentSchemas'),
};

/** A schema's keywords, with each subschema replaced by another type of value. */
export function keywordsOf(
  schema: NormalSchema,
  replace: (inner: NormalSchema) => unknown,
): Record<string, unknown> {
  const keywords: Record<string, unknown> = {};
  for (const [keyword, value] of Object.entries(schema) as [string, unknown][]) {
    if (value === undefined) continue;
    if (NORMAL_KEYWORDS.value.includes(keyword)) keywords[keyword] = value;
    else if (NORMAL_KEYWORDS.schema.includes(keyword)) keywords[keyword] = replace(value as NormalSchema);
    else if (NORMAL_KEYWORDS.list.includes(keyword))
      keywords[keyword] = (value as NormalSchema[]).map((inner) => replace(inner));
    else if (NORMAL_KEYWORDS.map.includes(keyword)) {
      const members = Object.entries(value as Record<string, NormalSchema>);
      keywords[keyword] = Object.fromEntries(members.map(([name, inner]) => [name, replace(inner)]));
    }
  }
  return keywords;
}
