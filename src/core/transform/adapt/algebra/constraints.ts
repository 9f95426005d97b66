import { byCodeUnit, unique } from '../../../model/collections.js';
import {
  asNumber,
  ExactNumber,
  isObject,
  jsonType,
  objectFrom,
  own,
  type Json,
  type JsonObject,
} from '../../../model/json/value.js';
import { listAt, propertiesOf, typesOf } from '../../../schema/query.js';
import { words } from '../../../model/text.js';

const about = (types: string, keywords: string): [string, string[]][] =>
  words(keywords).map((keyword) => [keyword, words(types)]);

/** The keywords that apply only to values of some types. The first type is the one that they imply. */
export const KEYWORD_TYPES: ReadonlyMap<string, readonly string[]> = new Map([
  ...about('string', 'minLength maxLength pattern'),
  ...about('string number integer', 'format'),
  ...about('number integer', 'minimum maximum exclusiveMinimum exclusiveMaximum multipleOf'),
  ...about('array', 'items prefixItems additionalItems unevaluatedItems minItems maxItems uniqueItems'),
  ...about('array', 'contains minContains maxContains'),
  ...about('object', 'properties patternProperties additionalProperties unevaluatedProperties propertyNames'),
  ...about('object', 'required minProperties maxProperties dependentRequired dependentSchemas dependencies'),
]);

const CONSTRAINTS: ReadonlySet<string> = new Set([
  ...KEYWORD_TYPES.keys(),
  ...words('type enum const $ref $dynamicRef $recursiveRef allOf anyOf oneOf not if then else'),
]);

/** Whether a keyword can make a value invalid. All others are annotations. */
export function isConstraint(keyword: string): boolean {
  return CONSTRAINTS.has(keyword);
}

export function constraintsOf(node: JsonObject): string[] {
  return Object.keys(node).filter(isConstraint);
}

export function allowsAnything(schema: Json | undefined): boolean {
  return schema === undefined || schema === true || (isObject(schema) && constraintsOf(schema).length === 0);
}

export function appliesTo(keyword: string, types: readonly string[]): boolean {
  return KEYWORD_TYPES.get(keyword)?.some((type) => types.includes(type)) ?? true;
}

/** The only values that a node allows, if it lists them. */
export function valuesOf(node: JsonObject): Json[] | undefined {
  if (node.const !== undefined) return [node.const];
  return Array.isArray(node.enum) ? node.enum : undefined;
}

/** A key that is the same for values that are equal in JSON Schema. */
export function valueKey(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(valueKey).join()}]`;
  if (value instanceof ExactNumber && /^-?\d{16,}$/.test(value.text)) return value.text;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, member]) => `${valueKey(key)}:${valueKey(member)}`);
  return `{${members.sort(byCodeUnit).join()}}`;
}

export function distinct<T extends Json>(values: readonly T[]): T[] {
  const seen = new Set<string>();
  return values.length < 2
    ? [...values]
    : values.filter((value) => seen.size < seen.add(valueKey(value)).size);
}

export function typesOfValues(values: readonly Json[]): string[] {
  const types = unique(
    values.map((value) => (Number.isInteger(asNumber(value)) ? 'integer' : jsonType(value))),
  );
  return types.includes('number') ? types.filter((type) => type !== 'integer') : types;
}

export function typeIsAmong(type: string, types: readonly string[]): boolean {
  return types.includes(type) || (type === 'integer' && types.includes('number'));
}

export function mayBe(node: JsonObject, type: string): boolean {
  return node.type === undefined || typeIsAmong(type, typesOf(node));
}

/** The value of `type` for some types. */
export function typeValue(types: readonly string[]): Json {
  return types.length === 1 ? (types[0] ?? null) : [...types];
}

/** Some keywords of a node, as a schema of their own. */
export function only(node: JsonObject, keywords: readonly string[]): JsonObject {
  return objectFrom(keywords.map((keyword) => [keyword, own(node, keyword)]));
}

export function declares(node: JsonObject, name: string): boolean {
  return own(propertiesOf(node), name) !== undefined;
}

/** Merging leaves an `allOf` only next to other keywords, so one without them was kept on purpose. */
export function isLoneAllOf(node: JsonObject): boolean {
  return listAt(node, 'allOf').length > 0 && constraintsOf(node).length === 1;
}
