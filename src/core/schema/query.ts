import { asNumber, isObject, jsonType, type Json, type JsonObject } from '../model/json/value.js';
import { COMBINATORS, SUBSCHEMA_KEYWORDS, TYPE_NAMES } from './keywords.js';

/** The declared types in lower case, so that Gemini's spelling compares equal. */
export function typesOf({ type }: JsonObject): string[] {
  if (typeof type === 'string') return [type.toLowerCase()];
  return Array.isArray(type) ? strings(type).map((name) => name.toLowerCase()) : [];
}

export function hasType(schema: JsonObject, name: string): boolean {
  const { type } = schema;
  if (typeof type !== 'string') return typesOf(schema).includes(name);
  return type === name || (type.length === name.length && type.toLowerCase() === name);
}

/** Declared as an object, or untyped with properties. */
export function describesObject(schema: JsonObject): boolean {
  return schema.type === undefined ? isObject(schema.properties) : hasType(schema, 'object');
}

export function propertiesOf({ properties }: JsonObject): JsonObject {
  return isObject(properties) ? properties : {};
}

export function requiredOf({ required }: JsonObject): string[] {
  return Array.isArray(required) ? strings(required) : [];
}

export function optionalOf(schema: JsonObject): string[] {
  const required = new Set(requiredOf(schema));
  return Object.keys(propertiesOf(schema)).filter((name) => !required.has(name));
}

/** The names in `required` that the same node's `properties` lacks, each with its place in the list. */
export function requiredButNotOwn(schema: JsonObject): [number, string][] {
  const properties = propertiesOf(schema);
  const missing: [number, string][] = [];
  listAt(schema, 'required').forEach((name, i) => {
    if (typeof name === 'string' && !Object.hasOwn(properties, name)) missing.push([i, name]);
  });
  return missing;
}

export function listAt(schema: JsonObject, keyword: string): Json[] {
  const value = schema[keyword];
  return Array.isArray(value) ? value : [];
}

export function strings(values: readonly Json[]): string[] {
  return values.filter((value) => typeof value === 'string');
}

/** Whether a value is of a declared type. True if the types are absent or unknown, which another rule reports. */
export function fitsType(value: Json, schema: JsonObject): boolean {
  const actual = jsonType(value);
  if (schema.type === actual) return true;
  const types = typesOf(schema);
  if (types.length === 0 || !types.every((type) => TYPE_NAMES.includes(type))) return true;
  if (value === null && schema.nullable === true) return true;
  return types.includes(actual) || (types.includes('integer') && Number.isInteger(asNumber(value)));
}

/**
 * Whether a value looks like a tool's schema. This distinguishes a tool from other things that have a name and
 * parameters.
 */
export function looksLikeObjectSchema(value: Json | undefined): boolean {
  if (!isObject(value)) return false;
  if (hasType(value, 'object') || value.type === 'dict') return true;
  // The arguments of a call may have "properties" too, but those contain values.
  const members = isObject(value.properties) ? Object.values(value.properties) : undefined;
  return members !== undefined && (members.length === 0 || members.some(isParameter));
}

function isParameter(value: Json | undefined): boolean {
  return (
    isObject(value) &&
    (['type', 'description', '$ref'].some((key) => typeof value[key] === 'string') ||
      ['type', 'enum', ...COMBINATORS].some((key) => Array.isArray(value[key])))
  );
}

/** Parameters written straight into the schema's place, with no `type` and `properties` around them. */
export function isBarePropertyMap(schema: JsonObject): boolean {
  if (typeof schema.type === 'string' || Array.isArray(schema.type)) return false;
  // "properties" may itself be a parameter's name, but then it contains keywords, not more parameters.
  if (isObject(schema.properties) && !isParameter(schema.properties)) return false;
  return (
    Object.entries(schema).some(
      ([name, value]) => !SUBSCHEMA_KEYWORDS['json-schema'].has(name) && isParameter(value),
    ) ||
    (Object.keys(schema).length === 1 && isParameter(schema.items))
  );
}

const OLDER_DRAFTS = /json-schema\.org\/(?:draft-0([3-7])|draft\/(2019)-09)\//;

/** The draft that `$schema` names, as 4, 6, 7 or 2019, when it is older than 2020-12. */
export function olderDraft({ $schema }: JsonObject): number | undefined {
  const match = typeof $schema === 'string' ? OLDER_DRAFTS.exec($schema) : null;
  return match ? Number(match[1] ?? match[2]) : undefined;
}
