import { append, unique } from '../../../model/collections.js';
import { asNumber, isObject, objectFrom, type Json, type JsonObject } from '../../../model/json/value.js';
import { fitsType, listAt, propertiesOf, requiredOf, strings, typesOf } from '../../../schema/query.js';
import { quoteAll } from '../../../model/text.js';
import {
  appliesTo,
  declares,
  distinct,
  isConstraint,
  only,
  typeIsAmong,
  typeValue,
  valueKey,
  valuesOf,
} from './constraints.js';
import type { SchemaEditor } from '../schema-editor.js';

/** Keywords that depend on each other, and so cannot be taken from different parts. */
const LINKED = [
  { when: 'if', keywords: ['if', 'then', 'else'] },
  { when: 'contains', keywords: ['contains', 'minContains', 'maxContains'] },
  { when: 'prefixItems', keywords: ['prefixItems', 'items'] },
];

/**
 * The intersection of the parts, or `false` if they contradict each other. What cannot be merged, such as two patterns,
 * stays in `allOf`. References are not followed.
 */
export function intersect(schemas: readonly Json[], editor: SchemaEditor): JsonObject | false {
  if (schemas.includes(false)) return false;
  const leftovers: Json[] = [];
  const parts = withoutConflicts(unique(schemas.filter(isObject)), leftovers, editor);
  const [first = {}] = parts;
  if (parts.length < 2) return first;

  const values = new Map<string, Json[]>();
  for (const part of parts)
    for (const [keyword, value] of Object.entries(part)) append(values, keyword, value);
  const merged = new Map<string, Json | undefined>();
  for (const [keyword, all] of values) {
    const [value, ...rivals] = combine(keyword, all, parts, editor);
    merged.set(keyword, value);
    leftovers.push(...rivals.map((rival) => objectFrom([[keyword, rival]])));
  }
  if (leftovers.length > 0)
    merged.set('allOf', [...parts.flatMap((part) => listAt(part, 'allOf')), ...leftovers]);
  noteWidening(first, parts, editor);
  return narrowed(editor.derive(first, objectFrom(merged)), parts, editor);
}

function withoutConflicts(parts: JsonObject[], leftovers: Json[], editor: SchemaEditor): JsonObject[] {
  return LINKED.reduce((current, { when, keywords }) => {
    const keeper = current.find((part) => part[when] !== undefined);
    return current.map((part) => {
      if (!keeper || part === keeper || keywords.every((keyword) => part[keyword] === undefined)) return part;
      leftovers.push(editor.derive(part, only(part, keywords)));
      return editor.without(part, keywords);
    });
  }, parts);
}

/** The merged value of a keyword, followed by the values that could not be merged into it. */
function combine(keyword: string, values: Json[], parts: JsonObject[], editor: SchemaEditor): Json[] {
  if (keyword === 'properties') return [mergeProperties(parts, editor)];
  // OpenAPI's flag adds to its own part's type, which the other parts may narrow again.
  if (keyword === 'nullable')
    return [parts.every((part) => part.nullable === true || part.type === undefined)];
  if (values.length === 1) return values;
  if (keyword === 'required') return [unique(parts.flatMap(requiredOf))];
  if (keyword === 'allOf') return [values.flat()];
  if (keyword === 'description') return [unique(strings(values)).join('\n\n')];
  if (keyword === 'uniqueItems') return [values.includes(true)];
  if (keyword === 'items' || keyword === 'additionalProperties')
    return [values.some(isObject) ? intersect(values, editor) : !values.includes(false)];
  // `narrowed` computes these three from the parts.
  if (!isConstraint(keyword) || ['type', 'enum', 'const'].includes(keyword)) return values.slice(0, 1);
  const bound = /^(?:exclusive)?(min|max)/i.exec(keyword)?.[1]?.toLowerCase();
  if (bound === undefined) return distinct(values);
  const ascending = values.toSorted((a, b) => (asNumber(a) ?? 0) - (asNumber(b) ?? 0));
  return bound === 'min' ? ascending.slice(-1) : ascending.slice(0, 1);
}

function mergeProperties(parts: JsonObject[], editor: SchemaEditor): JsonObject {
  const versions = new Map<string, Json[]>();
  for (const part of parts)
    for (const [name, schema] of Object.entries(propertiesOf(part))) append(versions, name, schema);
  const maps = parts.filter((part) => isObject(part.additionalProperties) && !part.patternProperties);
  return objectFrom(
    [...versions].map(([name, schemas]) => {
      const others = maps.filter((part) => !declares(part, name));
      const rest = others.map(({ additionalProperties = true }) => additionalProperties);
      others.forEach((part, i) => editor.spend(part, rest[i] ?? true));
      return [name, intersect([...schemas, ...rest], editor)];
    }),
  );
}

/**
 * Strictly, a closed part forbids the properties of the other parts. That is never intended, and no parameter may be
 * dropped.
 */
function noteWidening(node: JsonObject, parts: JsonObject[], editor: SchemaEditor): void {
  const names = unique(parts.flatMap((part) => Object.keys(propertiesOf(part))));
  const hasPatterns = parts.some((part) => part.patternProperties !== undefined);
  const keyword = (part: JsonObject, i: number): string | undefined => {
    if (i > 0 && part.unevaluatedItems !== undefined) return 'unevaluatedItems';
    if (i > 0 && part.unevaluatedProperties !== undefined) return 'unevaluatedProperties';
    if ((part.additionalProperties ?? true) === true) return undefined;
    const hidesNames =
      part.additionalProperties === false && Object.keys(propertiesOf(part)).length < names.length;
    return hasPatterns || hidesNames ? 'additionalProperties' : undefined;
  };
  const widened = unique(parts.flatMap((part, i) => keyword(part, i) ?? []));
  if (widened.length === 0) return;
  const message = `Applied ${quoteAll(widened)} of one part of ${editor.describeNode(node)} to the merged whole, so it no longer refuses what the other parts declare.`;
  editor.noteLoss(node, [], message);
}

/** Keeps the types and the listed values that every part allows, and the keywords that still apply. */
function narrowed(node: JsonObject, parts: JsonObject[], editor: SchemaEditor): JsonObject | false {
  const typed = parts.filter(({ type }) => type !== undefined).map(typesOf);
  let types = unique(typed.flat()).filter((type) => typed.every((own) => typeIsAmong(type, own)));
  if (types.includes('number')) types = types.filter((type) => type !== 'integer');
  if (typed.length > 0 && types.length === 0) return false;

  const lists = parts.flatMap((part) => [valuesOf(part), part.enum]).filter((list) => Array.isArray(list));
  const allowed = lists.map((list) => new Set(list.map(valueKey)));
  const values = lists[0]?.filter(
    (value) => fitsType(value, { type: types }) && allowed.every((keys) => keys.has(valueKey(value))),
  );
  if (values?.length === 0) return false;
  if (values && !values.includes(null)) types = types.filter((type) => type !== 'null');

  const isConst = node.const !== undefined;
  const inapplicable = Object.keys(node).filter((keyword) => typed.length > 0 && !appliesTo(keyword, types));
  return editor.edit(editor.without(node, inapplicable), {
    type: typed.length > 0 ? typeValue(types) : undefined,
    const: isConst ? values?.[0] : undefined,
    enum: isConst ? undefined : values,
  });
}
