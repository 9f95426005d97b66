import { valueFromData } from '../code/interpret/collections.js';
import type { Interpreter } from '../code/interpret/interpreter.js';
import { commonPartOf, toData } from '../code/interpret/to-json.js';
import {
  alternativesOf,
  arrayOf,
  objectOf,
  scalar,
  stringIn,
  unknown,
  writtenMember,
  type ObjectValue,
  type Value,
} from '../code/interpret/value.js';
import type { Version } from '../code/project/version.js';
import { versionReason } from '../model/unknown-part.js';
import { SUBSCHEMA_KEYWORDS } from '../schema/keywords.js';

// Changes that a library makes to a JSON Schema for any provider. Locations and unknown parts are preserved.

/**
 * Copies a schema and applies `rewrite` to each node, children first. `rewrite` may modify the copy that it receives.
 */
export function rewriteSchema(
  root: Value,
  rewrite: (node: ObjectValue) => Value | undefined | void,
  interpreter: Interpreter,
): Value {
  const around = new Set<Value>();
  const each = (value: Value, visit: (object: ObjectValue) => Value): Value =>
    interpreter.conditions.fork(value, (one) => {
      interpreter.step();
      if (one.kind === 'array') return { ...one, items: one.items.map((item) => each(item, visit)) };
      if (one.kind !== 'object' || around.has(one)) return one;
      around.add(one);
      const result = visit({ ...one, members: new Map(one.members) });
      around.delete(one);
      return result;
    });
  const inMap = (map: ObjectValue): Value => {
    for (const [key, member] of map.members)
      map.members.set(key, { ...member, value: each(member.value, inSchema) });
    return map;
  };
  const inSchema = (node: ObjectValue): Value => {
    for (const [keyword, member] of node.members) {
      const holds = SUBSCHEMA_KEYWORDS['json-schema'].get(keyword);
      if (holds)
        node.members.set(keyword, {
          ...member,
          value: each(member.value, holds === 'named' ? inMap : inSchema),
        });
    }
    return rewrite(node) ?? node;
  };
  return each(root, inSchema);
}

export function someNode(
  root: Value,
  test: (node: ObjectValue) => boolean,
  interpreter: Interpreter,
): boolean {
  let isFound = false;
  rewriteSchema(root, (node) => void (isFound ||= test(node)), interpreter);
  return isFound;
}

export function typesIn(node: Value): string[] {
  const type = writtenMember(node, 'type');
  return (type?.kind === 'array' ? type.items : [type]).flatMap((name) => stringIn(name) ?? []);
}

export function allowsNull(node: Value): boolean {
  const branches = writtenMember(node, 'anyOf');
  const isNullable = writtenMember(node, 'nullable') !== undefined || typesIn(node).includes('null');
  return isNullable || (branches?.kind === 'array' && branches.items.some(allowsNull));
}

/** Sets a keyword that a library adds, at the location of the schema. */
export function setKeyword(node: ObjectValue, keyword: string, data: unknown, addedBy?: string): void {
  node.members.set(keyword, { key: node.node, value: valueFromData(data, node.node), addedBy });
}

/** The schema with these definitions under a keyword such as `$defs`. */
export function withDefinitions(
  root: Value,
  keyword: string,
  definitions: Record<string, Value | undefined>,
): Value {
  const added = objectOf(root.node, definitions).members;
  if (root.kind !== 'object' || added.size === 0) return root;
  const earlier = writtenMember(root, keyword);
  const value = {
    ...objectOf(root.node),
    members: new Map([...(earlier?.kind === 'object' ? earlier.members : []), ...added]),
  };
  return { ...root, members: new Map([...root.members, [keyword, { key: root.node, value }]]) };
}

export function renameKeyword({ members }: ObjectValue, from: string, to: string): void {
  const member = members.get(from);
  if (member && !members.has(to) && members.delete(from)) members.set(to, member);
}

export function keepKeywords({ members }: ObjectValue, keywords: readonly string[]): void {
  for (const keyword of members.keys()) if (!keywords.includes(keyword)) members.delete(keyword);
}

/** The properties that are known to be optional. */
export function optionalProperties(node: ObjectValue): [string, Value][] {
  const [properties, required] = [writtenMember(node, 'properties'), writtenMember(node, 'required')];
  if (properties?.kind !== 'object' || (required && (required.kind !== 'array' || required.rest))) return [];
  const names = (required?.items ?? []).flatMap(alternativesOf).map(stringIn);
  return [...properties.members]
    .filter(([name]) => !names.includes(name))
    .map(([name, { value }]) => [name, value]);
}

/** Makes the optional properties that pass the test required. */
export function requireProperties(node: ObjectValue, isWanted: (property: Value) => boolean): void {
  const [properties, required] = [writtenMember(node, 'properties'), node.members.get('required')];
  const optional = optionalProperties(node);
  if (properties?.kind !== 'object') return;
  // An unknown property may be one of them, and an unknown list is also replaced.
  const doubt = optional
    .map(([, value]) => value)
    .find((value) => value.kind === 'unknown' && !isWanted(value));
  const left = optional.filter(([, value]) => !isWanted(value)).map(([name]) => name);
  if (!doubt && left.length === optional.length) return;
  const names = [...properties.members].filter(([name]) => !left.includes(name));
  const value = arrayOf(
    node.node,
    names.map(([name, { key }]) => scalar(key, name)),
    properties.rest,
  );
  node.members.set('required', { key: required?.key ?? node.node, value: doubt ?? value });
}

/** Makes every property required, and the optional ones nullable, as strict mode requires. */
export function requireAllWithNull(node: ObjectValue): void {
  const properties = writtenMember(node, 'properties');
  if (properties?.kind !== 'object') return;
  for (const [name, value] of optionalProperties(node)) {
    const member = properties.members.get(name);
    if (!member || value.kind !== 'object' || allowsNull(value)) continue;
    const description = value.members.get('description');
    const inner = { ...value, members: new Map([...value.members].filter(([key]) => key !== 'description')) };
    const anyOf = arrayOf(value.node, [inner, valueFromData({ type: 'null' }, value.node)]);
    properties.members.set(name, {
      ...member,
      value: { ...objectOf(value.node, { description, anyOf }), notation: value.notation },
    });
  }
  requireProperties(node, () => true);
  if (!node.members.has('required')) setKeyword(node, 'required', []);
}

/**
 * Selects a result by library version. If the project's version range spans both results, returns their common part.
 */
export function byRelease(
  isNewer: boolean | undefined,
  make: (isNewer: boolean) => Value,
  library: string,
  interpreter: Interpreter,
): Value {
  if (isNewer !== undefined) return make(isNewer);
  const [older, newer] = [toData(make(false), interpreter), toData(make(true), interpreter)];
  if (older.kind === 'unknown' && older.error !== undefined) return newer;
  return commonPartOf(newer, older, (place) => unknown(place, versionReason(library)));
}

/** Like `byRelease`, for several ranges. Each is listed under its first release, the newest first. */
export function byReleases(
  version: Version,
  makers: Record<string, () => Value>,
  library: string,
  interpreter: Interpreter,
): Value {
  const entries = Object.entries(makers);
  const from = (i: number): Value => {
    const [first, make] = entries[i] as [string, () => Value];
    const before = entries[i - 1]?.[0];
    if (i === entries.length - 1) return make();
    const isAllowed = version.allows(`>=${first} ${before ? `<${before}` : ''}`);
    const isNewer = isAllowed && version.isAtLeast(first);
    return byRelease(isNewer, (isThis) => (isThis ? make() : from(i + 1)), library, interpreter);
  };
  return from(0);
}
