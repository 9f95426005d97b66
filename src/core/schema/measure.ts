import { memoise } from '../model/collections.js';
import { toJsonText } from '../model/json/text.js';
import { asNumber, isObject, objectFrom, type Json, type JsonObject } from '../model/json/value.js';
import { describesObject, listAt, requiredOf, strings, typesOf } from './query.js';
import { DEFINITION_KEYWORDS, IN_PLACE_KEYWORDS } from './keywords.js';
import { usedNodes } from './recursion.js';
import { SchemaIndex, type SchemaNode } from './schema-index.js';
import { mapSubschemas } from './walk.js';

/** The parameters, at any depth, that count towards one of Claude's strict budgets. */
export function budgetedParameters(
  index: SchemaIndex,
  measure: 'optional parameters' | 'union parameters',
): SchemaNode[] {
  const used = usedNodes(index);
  const objects = index.with('properties').filter((node) => used.has(node));
  return objects.flatMap((object) => {
    const required = new Set(requiredOf(object.schema));
    return index.childrenOf(object).filter(({ schema, keyword, key }) => {
      if (keyword !== 'properties') return false;
      if (measure === 'optional parameters') return !required.has(String(key));
      return schema.anyOf !== undefined || typesOf(schema).length > 1;
    });
  });
}

const LARGE_ENUM = 250;

/** The amounts that targets limit in one schema. */
export function sizeOf(index: SchemaIndex, measure: SizeMeasure): number {
  const namesIn = (keyword: string): string[] =>
    index
      .with(keyword)
      .flatMap(({ schema }) => (isObject(schema[keyword]) ? Object.keys(schema[keyword]) : []));
  const characters = (values: readonly Json[]): number =>
    strings(values).reduce((sum, text) => sum + [...text].length, 0);
  const enums = (): (readonly Json[])[] => index.with('enum').map(({ schema }) => listAt(schema, 'enum'));
  const longest = (keyword: string): number =>
    index.with(keyword).reduce((most, { schema }) => Math.max(most, listAt(schema, keyword).length), 0);
  switch (measure) {
    case 'bytes':
      return byteLengthOf(index.root.schema);
    case 'maxItems':
      return index.with('maxItems').reduce((sum, { schema }) => sum + (asNumber(schema.maxItems) ?? 0), 0);
    case 'values in one enum':
      return longest('enum');
    case 'branches in one anyOf':
      return longest('anyOf');
    case 'properties':
      return namesIn('properties').length;
    case 'enum values':
      return enums().flat().length;
    case 'characters in a large enum':
      return enums().reduce(
        (most, members) => Math.max(most, members.length > LARGE_ENUM ? characters(members) : 0),
        0,
      );
    case 'characters':
      return characters([
        ...['properties', ...DEFINITION_KEYWORDS].flatMap(namesIn),
        ...enums().flat(),
        ...index.with('const').map(({ schema }) => schema.const ?? null),
      ]);
  }
}

const NOT_ASCII = /[^ -~]/;
const encoder = new TextEncoder();

/** As compact JSON in UTF-8. */
const byteLengthOf = memoise((schema: JsonObject) => {
  const text = JSON.stringify(schema);
  return NOT_ASCII.test(text) ? encoder.encode(text).length : text.length;
});

/** The bytes of what a target keeps, if it knows only some keywords. */
export function bytesKept(schema: JsonObject, keywords: readonly string[]): number {
  const kept = (node: JsonObject): JsonObject =>
    mapSubschemas(
      objectFrom(Object.entries(node).filter(([key]) => keywords.includes(key))),
      'json-schema',
      (child) => (isObject(child) ? kept(child) : child),
    );
  return byteLengthOf(kept(schema));
}

/** The indexes of the values that equal an earlier one. */
export function repeatsIn(values: readonly Json[]): number[] {
  const seen = new Set<string>();
  return values.flatMap((value, i) => (seen.size === seen.add(toJsonText(value, '')).size ? i : []));
}

export type SizeMeasure =
  | 'bytes'
  | 'maxItems'
  | 'values in one enum'
  | 'branches in one anyOf'
  | 'properties'
  | 'characters'
  | 'enum values'
  | 'characters in a large enum';

/** The first object that is more than `levels` objects deep. The count restarts in each definition. */
export function firstObjectBelow(index: SchemaIndex, levels: number): SchemaNode | undefined {
  if (index.nodes.length <= levels) return undefined;
  const depths = new Map<SchemaNode | undefined, number>();
  return index.nodes.find((node) => {
    const { schema, parent, keyword = '' } = node;
    const outer = DEFINITION_KEYWORDS.includes(keyword) ? 0 : (depths.get(parent) ?? 0);
    // A branch of an object describes that same object.
    const isSameValue =
      parent !== undefined && IN_PLACE_KEYWORDS.has(keyword) && describesObject(parent.schema);
    const depth = outer + Number(describesObject(schema) && !isSameValue);
    depths.set(node, depth);
    return depth > levels;
  });
}

/** The first schema that is more than `levels` schemas deep, with the root as the first. */
export function firstSchemaBelow(index: SchemaIndex, levels: number): SchemaNode | undefined {
  if (index.nodes.length <= levels) return undefined;
  const depthOf = ({ parent }: SchemaNode): number => (parent ? depthOf(parent) + 1 : 1);
  return index.nodes.find((node) => depthOf(node) > levels);
}
