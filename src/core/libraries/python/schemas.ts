import {
  arrayOf,
  objectOf,
  scalar,
  stringIn,
  unknown,
  writtenMember,
  type Member,
  type ObjectValue,
  type Unknown,
  type Value,
} from '../../code/interpret/value.js';
import type { Node } from '../../code/syntax/tree.js';
import { byCodeUnit } from '../../model/collections.js';
import { words } from '../../model/text.js';
import { versionReason } from '../../model/unknown-part.js';

// JSON Schema transformations of Python's libraries. They preserve source locations and unknown parts.

type Members = Record<string, Value | Member | string | number | boolean | undefined>;

const SINGLE = words('items additionalProperties propertyNames not');
const LISTED = words('anyOf oneOf allOf prefixItems');
const NAMED = words('properties patternProperties $defs');

export function schemaAt(node: Node, members: Members = {}): ObjectValue {
  return withMembers({ ...objectOf(node), notation: 'pydantic' }, members);
}

/** A copy with these members set. One that is `undefined` is removed. */
export function withMembers<T extends Value>(schema: T, changes: Members): T {
  if (schema.kind !== 'object') return schema;
  const members = new Map(schema.members);
  for (const [key, given] of Object.entries(changes)) {
    const value = typeof given === 'object' ? given : scalar(schema.node, given);
    if (given === undefined) members.delete(key);
    else members.set(key, 'kind' in value ? { key: value.node, value } : value);
  }
  return { ...schema, members };
}

/** A copy in which `change` has been applied to each member's value. */
export function mapMembers(object: ObjectValue, change: (value: Value, key: string) => Value): ObjectValue {
  return {
    ...object,
    members: new Map(
      [...object.members].map(([key, member]) => [key, { ...member, value: change(member.value, key) }]),
    ),
  };
}

/** A copy in which `change` has been applied to the schemas directly inside, under these keywords or any. */
export function mapSubschemas(
  schema: ObjectValue,
  change: (inner: ObjectValue) => Value,
  keywords?: readonly string[],
): ObjectValue {
  const apply = (value: Value): Value => (value.kind === 'object' ? change(value) : value);
  return mapMembers(schema, (value, key) => {
    if (keywords && !keywords.includes(key)) return value;
    if (value.kind === 'array' && LISTED.includes(key)) return { ...value, items: value.items.map(apply) };
    if (value.kind === 'object' && NAMED.includes(key)) return mapMembers(value, apply);
    return SINGLE.includes(key) ? apply(value) : value;
  });
}

/** Applies `change` to every schema, the innermost first. */
export function rewriteSchemas(schema: Value, change: (one: ObjectValue) => Value): Value {
  return schema.kind === 'object'
    ? change(mapSubschemas(schema, (inner) => rewriteSchemas(inner, change)))
    : schema;
}

export function someValue(root: Value, test: (value: Value) => boolean): boolean {
  if (test(root)) return true;
  const parts =
    root.kind === 'array'
      ? root.items
      : root.kind === 'object'
        ? [...root.members.values()].map(({ value }) => value)
        : [];
  return parts.some((part) => someValue(part, test));
}

export function firstUnknown(root: Value): Unknown | undefined {
  let found: Unknown | undefined;
  someValue(
    root,
    (value) =>
      (found = value.kind === 'unknown' ? value : 'rest' in value ? value.rest : undefined) !== undefined,
  );
  return found;
}

/** Pydantic sorts all keys but those of `properties` and `default`. */
export function withSortedKeys(value: Value, parentKey?: string): Value {
  if (value.kind === 'array')
    return { ...value, items: value.items.map((item) => withSortedKeys(item, parentKey)) };
  if (value.kind !== 'object') return value;
  const object = mapMembers(value, withSortedKeys);
  if (parentKey !== 'properties' && parentKey !== 'default')
    object.members = new Map([...object.members].sort(([a], [b]) => byCodeUnit(a, b)));
  return object;
}

export function definitionName(schema: Value): string | undefined {
  return /^#\/\$defs\/(.*)/.exec(stringIn(writtenMember(schema, '$ref')) ?? '')?.[1];
}

/** Without a limit, models that each contain the next one twice would exhaust the memory. */
const MAX_COPIES = 2000;

/** Replaces references with their targets. `onCycle` handles a recursive reference. */
export function inlineReferences(root: Value, onCycle: (withoutReference: ObjectValue) => Value): Value {
  const definitions = writtenMember(root, '$defs');
  let copies = 0;
  const inline = (schema: ObjectValue, around: readonly string[]): Value => {
    const name = definitionName(schema);
    const target = name === undefined ? undefined : writtenMember(definitions, name);
    const own = mapSubschemas(target ? withMembers(schema, { $ref: undefined }) : schema, (inner) =>
      inline(inner, around),
    );
    if (name === undefined || !target) return own;
    if (around.includes(name)) return onCycle(own);
    if (++copies > MAX_COPIES) return unknown(schema.node, 'it is too large');
    const copy = target.kind === 'object' ? inline(target, [...around, name]) : target;
    return withMembers(copy, Object.fromEntries(own.members));
  };
  return root.kind === 'object' && definitions ? inline(withMembers(root, { $defs: undefined }), []) : root;
}

/**
 * OpenAI's `to_strict_json_schema`. The Agents SDK's version also rejects open objects, and turns `oneOf` into `anyOf`.
 */
export function toStrictSchema(root: Value, isAgentsSdk: boolean): Value {
  const definitions = writtenMember(root, '$defs');
  const visit = (given: ObjectValue, depth: number): Value => {
    const { node, members } = given;
    const keywords = ['$defs', 'properties', 'items', 'anyOf', 'allOf', ...(isAgentsSdk ? ['oneOf'] : [])];
    let schema = mapSubschemas(given, (inner) => visit(inner, depth), keywords);
    const others = writtenMember(schema, 'additionalProperties');
    if (stringIn(writtenMember(schema, 'type')) === 'object') {
      const isOpen = others?.kind === 'object' || (others?.kind === 'scalar' && others.value === true);
      if (isOpen && isAgentsSdk)
        return rejectedByLibrary(
          node,
          'OpenAI Agents throws an error for an object with arbitrary keys in a strict schema.',
          'Replace the dict with a model that lists its fields, or with a list of key and value models.',
        );
      if (!others) schema = withMembers(schema, { additionalProperties: false });
    }
    const properties = writtenMember(schema, 'properties');
    if (properties?.kind === 'object')
      schema = withMembers(schema, {
        required: arrayOf(
          node,
          [...properties.members].map(([name, { key }]) => scalar(key, name)),
          properties.rest,
        ),
      });
    if (isAgentsSdk && members.has('oneOf'))
      schema = withMembers(schema, { oneOf: undefined, anyOf: schema.members.get('oneOf') });
    const [all, fallback] = [writtenMember(schema, 'allOf'), writtenMember(schema, 'default')];
    if (all?.kind === 'array' && all.items.length === 1 && all.items[0]?.kind === 'object')
      schema = withMembers(schema, { ...Object.fromEntries(all.items[0].members), allOf: undefined });
    if (fallback?.kind === 'scalar' && fallback.value === null)
      schema = withMembers(schema, { default: undefined });
    const target =
      schema.members.size > 1 ? writtenMember(definitions, definitionName(schema) ?? '') : undefined;
    if (target?.kind !== 'object') return target ?? schema;
    if (depth > 6) return unknown(node, 'it contains itself');
    const missing = [...target.members].filter(([key]) => !schema.members.has(key));
    return visit(
      withMembers({ ...schema, node: target.node }, { ...Object.fromEntries(missing), $ref: undefined }),
      depth + 1,
    );
  };
  return root.kind === 'object' ? visit(root, 0) : root;
}

/** A part that only some versions of a library have. `isThere` is undefined if the project allows both kinds. */
export function byVersion(
  isThere: boolean | undefined,
  member: Value | Member | undefined,
  name: string,
): Value | Member | undefined {
  if (isThere !== undefined || !member) return isThere ? member : undefined;
  return unknown(
    'kind' in member ? member.node : member.key,
    `${versionReason(name)}, which is not in a lock file`,
  );
}

/** An unknown value for a tool that a library rejects with an error. */
export function rejectedByLibrary(node: Node, message: string, help: string): Unknown {
  return { ...unknown(node, 'the library throws an error for it'), error: { message, help } };
}
