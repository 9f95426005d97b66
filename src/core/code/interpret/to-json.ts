import { LIMITS } from '../../model/input-limits.js';
import { objectFrom, type Json } from '../../model/json/value.js';
import type { Node } from '../syntax/tree.js';
import { enumerableMembers } from './collections.js';
import type { Interpreter } from './interpreter.js';
import {
  alternativesOf,
  isAbsent,
  mayBeAbsent,
  unknown,
  unknownFrom,
  type ArrayValue,
  type Member,
  type ObjectValue,
  type Scalar,
  type Unknown,
  type Value,
} from './value.js';

/** A value as it would be sent: a tree of objects, arrays and scalars. Any other part is unknown. */
export type Data = Scalar | DataObject | DataArray | Unknown;

export interface DataObject extends ObjectValue {
  members: Map<string, Member & { value: Data }>;
}

export interface DataArray extends ArrayValue {
  items: Data[];
}

interface Options {
  /** Whether `explore` splits a choice at these keys. Any other choice is unknown where its alternatives differ. */
  settles?: (keys: readonly string[], choice: Value) => boolean;
  /** Treats values that were passed to an imported function as unknown. */
  distrustsEscaped?: boolean;
}

/** Copies a value as `JSON.stringify` sees it now, so that later changes do not affect the copy. */
export function toData(
  root: Value,
  interpreter: Interpreter,
  { settles, distrustsEscaped }: Options = {},
): Data {
  const { conditions } = interpreter;
  const keys: string[] = [];
  const around = new Set<Value>();
  let count = 0;

  /** Undefined for values that JSON omits. */
  function copy(given: Value): Data | undefined {
    interpreter.step();
    let value = conditions.narrow(given);
    if (value.kind === 'choice' && settles?.(keys, value)) value = conditions.settle(value);
    if (value.kind === 'choice') {
      const sides = mayBeAbsent(value) ? [] : alternativesOf(value).map(copy);
      const [first, ...others] = sides.filter((side) => side !== undefined);
      const differs = unknownFrom(value.when[0]?.node ?? value.node, value);
      if (sides.length > 0 && !first) return undefined;
      return first && others.length + 1 === sides.length
        ? others.reduce((a, b) => commonPartOf(a, b, differs), first)
        : differs;
    }
    if (value.kind === 'unknown') return value;
    if (value.kind === 'scalar')
      return value.value === undefined ? undefined : isJsonScalar(value) ? value : unknown(value.node);
    if (value.kind === 'native')
      return value.asData ? copy(value.asData()) : value.call ? undefined : unknown(value.node);
    if (value.kind === 'function' || value.kind === 'class') return undefined;
    if (distrustsEscaped && value.escape?.to === 'function') return value.escape.by;
    if (around.has(value)) return unknown(value.node, 'it contains itself');
    if (around.size > LIMITS.nesting - 10 || ++count > LIMITS.valuesPerTool)
      return unknown(value.node, 'it is too large');
    around.add(value);
    const instead = interpreter.language.serialised?.(value, interpreter) ?? value;
    const data =
      instead !== value ? copy(instead) : value.kind === 'array' ? copyArray(value) : copyObject(value);
    around.delete(value);
    return data;
  }

  function copyArray(array: ArrayValue): Data {
    if (array.reorderedBy) return array.reorderedBy;
    const items = array.items
      .map((item) =>
        item.kind === 'choice' && settles?.(keys, item) ? conditions.settle(item) : conditions.narrow(item),
      )
      .filter((item) => !isAbsent(item))
      .map((item): Data => copy(item) ?? { kind: 'scalar', node: item.node, value: null });
    return { ...array, items };
  }

  function copyObject(object: ObjectValue): Data {
    if (object.isMap || object.base) return unknown(object.node);
    const members: DataObject['members'] = new Map();
    for (const [key, member] of enumerableMembers(object, interpreter)) {
      keys.push(key);
      const value = copy(member.value);
      keys.pop();
      if (value) members.set(key, { ...member, value });
    }
    return { ...object, members };
  }

  return copy(root) ?? unknown(root.node);
}

function isJsonScalar({ value }: Scalar): boolean {
  return !(value instanceof RegExp) && (typeof value !== 'number' || Number.isFinite(value));
}

/** The common part of two versions. Parts that differ are replaced with `otherwise`. */
export function commonPartOf(a: Data, b: Data, otherwise: Unknown | ((place: Node) => Unknown)): Data {
  const differs = (): Unknown => (typeof otherwise === 'function' ? otherwise(a.node) : otherwise);
  // An error is certain only if both versions have it.
  if (a.kind === 'unknown') return a.error && !(b.kind === 'unknown' && b.error) ? unknownFrom(a.node, a) : a;
  if (b.kind === 'unknown') return b.error ? unknownFrom(b.node, b) : b;
  if (a.kind === 'scalar' && b.kind === 'scalar')
    return JSON.stringify(a.value) === JSON.stringify(b.value) ? a : differs();
  if (a.kind === 'array' && b.kind === 'array' && a.items.length === b.items.length) {
    const items = a.items.map((item, i) => commonPartOf(item, b.items[i] as Data, otherwise));
    return { ...a, items, rest: a.rest ?? b.rest };
  }
  if (a.kind !== 'object' || b.kind !== 'object') return differs();
  const members: DataObject['members'] = new Map();
  for (const [key, member] of [...a.members, ...b.members]) {
    const [left, right] = [a.members.get(key), b.members.get(key)];
    if (members.has(key)) continue;
    const value = left && right ? commonPartOf(left.value, right.value, otherwise) : differs();
    members.set(key, { ...member, value, replacedBy: left?.replacedBy ?? right?.replacedBy });
  }
  return { ...a, members, rest: a.rest ?? b.rest };
}

/** A value as JSON, if all of it is known. */
export function knownJson(value: Value, interpreter: Interpreter): Json | undefined {
  let isKnown = true;
  const convert = (data: Data): Json => {
    if (data.kind === 'scalar') return data.value as Json;
    if (data.kind === 'unknown' || data.rest) return ((isKnown = false), null);
    return data.kind === 'array'
      ? data.items.map(convert)
      : objectFrom([...data.members].map(([key, member]) => [key, convert(member.value)]));
  };
  const json = convert(toData(value, interpreter));
  return isKnown ? json : undefined;
}
