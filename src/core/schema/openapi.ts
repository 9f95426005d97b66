import { toJsonText } from '../model/json/text.js';
import {
  asNumber,
  isObject,
  numberFromText,
  objectFrom,
  withKeys,
  type Json,
  type JsonObject,
} from '../model/json/value.js';
import type { TracedSchema } from '../model/traced-schema.js';
import { camelCase, TYPE_NAMES } from './keywords.js';
import { hasType, listAt, typesOf } from './query.js';
import { translateNodes } from './traced.js';

/** Gemini's types give these 64-bit limits as strings. */
const INT64_LIMITS = ['minItems', 'maxItems', 'minLength', 'maxLength', 'minProperties', 'maxProperties'];

const NUMERAL = /^-?(0|[1-9]\d*)(\.\d+)?$/;

const JSON_SCHEMA_SPELLING = new Map([
  ...[...INT64_LIMITS, 'anyOf', 'oneOf', 'allOf', 'additionalProperties', 'propertyOrdering'].map(
    (keyword) => [keyword, keyword] as const,
  ),
  ['ref', '$ref'],
  ['defs', '$defs'],
]);

/** Translates Gemini's OpenAPI dialect into the JSON Schema that means the same. */
export function fromOpenApi(schema: TracedSchema): TracedSchema {
  return translateNodes(schema, 'openapi', (node) => {
    const renamed = objectFrom(
      Object.entries(node).map(([keyword, value]) => {
        const spelling = JSON_SCHEMA_SPELLING.get(camelCase(keyword)) ?? keyword;
        return [spelling, valueFromOpenApi(spelling, value)];
      }),
    );
    return withNullFromFlag(withNumericEnum(renamed));
  });
}

function valueFromOpenApi(keyword: string, value: Json): Json | undefined {
  // The API reads null as "not set", and SDKs dump every unset field that way.
  if (value === null && keyword !== 'const') return undefined;
  if (keyword === 'type')
    return value === 'TYPE_UNSPECIFIED' ? undefined : recase(value, (name) => name.toLowerCase());
  if (typeof value !== 'string') return value;
  if (keyword === '$ref') return value.replace(/^#\/defs\//, '#/$defs/');
  // Proto JSON takes any number in quotes.
  const isNumeric = INT64_LIMITS.includes(keyword) || keyword === 'minimum' || keyword === 'maximum';
  return isNumeric && NUMERAL.test(value) ? numberFromText(value) : value;
}

/** The dialect has only string enums, so a numeric one is written as `["101", "201"]`. */
function withNumericEnum(node: JsonObject): JsonObject {
  const members = listAt(node, 'enum');
  const isNumeral = (member: Json): member is string => typeof member === 'string' && NUMERAL.test(member);
  if (
    (node.type !== 'integer' && node.type !== 'number') ||
    members.length === 0 ||
    !members.every(isNumeral)
  )
    return node;
  return withKeys(node, {
    enum: members.map(numberFromText),
    format: node.format === 'enum' ? undefined : node.format,
  });
}

function withNullFromFlag(node: JsonObject): JsonObject {
  if (typeof node.nullable !== 'boolean') return node;
  const changes: Record<string, Json | undefined> = { nullable: undefined };
  if (node.nullable) {
    if (typeof node.type === 'string' && node.type !== 'null') changes.type = [node.type, 'null'];
    if (Array.isArray(node.enum) && !node.enum.includes(null)) changes.enum = [...node.enum, null];
    const hasNullBranch = listAt(node, 'anyOf').some((branch) => isObject(branch) && hasType(branch, 'null'));
    if (Array.isArray(node.anyOf) && !hasNullBranch) changes.anyOf = [...node.anyOf, { type: 'null' }];
  }
  return withKeys(node, changes);
}

/** Translates a schema into the OpenAPI dialect. What the dialect cannot express is kept, for the rules to report. */
export function toOpenApi(schema: TracedSchema): TracedSchema {
  return translateNodes(schema, 'json-schema', (node) => {
    const changes: Record<string, Json | undefined> = {};
    const types = typesOf(node).filter((type) => type !== 'null');
    if (Array.isArray(node.type) && types.length === 1) {
      changes.type = types[0];
      if (hasType(node, 'null')) {
        changes.nullable = true;
        if (Array.isArray(node.enum)) changes.enum = node.enum.filter((member) => member !== null);
      }
    }
    const type = changes.type ?? node.type;
    if (type !== undefined) changes.type = recase(type, (name) => name.toUpperCase());
    for (const keyword of INT64_LIMITS) {
      const limit = node[keyword];
      if (limit !== undefined && asNumber(limit) !== undefined)
        changes[keyword] = toJsonText(limit).replace(/\.0+$/, '');
    }
    return withKeys(node, changes);
  });
}

/** Unknown names keep their spelling, so that a message can quote them. */
function recase(type: Json, change: (name: string) => string): Json {
  if (Array.isArray(type)) return type.map((name) => recase(name, change));
  return typeof type === 'string' && TYPE_NAMES.includes(type.toLowerCase()) ? change(type) : type;
}
