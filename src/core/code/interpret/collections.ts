import { LIMITS } from '../../model/input-limits.js';
import type { Node } from '../syntax/tree.js';
import { both, choice, either, guessed, not, undecided, type Truth } from './conditions.js';
import type { Interpreter } from './interpreter.js';
import { testUnknown, equalityOf, presenceOf } from './truth.js';
import {
  absent,
  alternativesOf,
  arrayOf,
  isAbsent,
  isNothing,
  knownItems,
  numberIn,
  objectOf,
  addUnknownMembers,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  type ArrayValue,
  type Member,
  type ObjectValue,
  type Settled,
  type Unknown,
  type Value,
} from './value.js';

// Operations on objects and arrays that all languages share, with support for conditions and unknown values.

/** Without a limit, constants that repeatedly double a string could exhaust the memory. */
const MAX_TEXT_LENGTH = LIMITS.codeBytes;

export function newObject(node: Node, { conditions }: Interpreter): ObjectValue {
  return { kind: 'object', node, members: new Map(), born: conditions.current };
}

export function newArray(node: Node, items: Value[], interpreter: Interpreter, rest?: Unknown): ArrayValue {
  interpreter.step(items.length);
  const present = items.some(isAbsent) ? items.filter((item) => !isAbsent(item)) : items;
  const array: ArrayValue = {
    kind: 'array',
    node,
    items: present,
    rest,
    born: interpreter.conditions.current,
  };
  interpreter.environment.made(array);
  return array;
}

/** Creates a string that the code has computed. */
export function newText(
  node: Node,
  parts: readonly string[],
  interpreter: Interpreter,
  separator = '',
): Value {
  const length = parts.reduce((sum, part) => sum + part.length + separator.length, 0);
  if (length > MAX_TEXT_LENGTH) return unknown(node, 'the text is too long');
  interpreter.step(length >> 7);
  return scalar(node, parts.join(separator));
}

/** Values joined as text. */
export function joinAsText(
  node: Node,
  values: readonly Value[],
  interpreter: Interpreter,
  separator = '',
): Value {
  const parts: string[] = [];
  for (const value of values) {
    const one = interpreter.conditions.narrow(value);
    const text = one.kind === 'choice' ? undefined : interpreter.language.toText(one, interpreter);
    if (text === undefined) return unknownFrom(node, one);
    parts.push(text);
  }
  return newText(node, parts, interpreter, separator);
}

const identities = new WeakMap<object, string>();
let identityCount = 0;

/** The string under which a key is stored. Values other than strings and numbers are compared by identity. */
export function keyOf(key: Value): string | undefined {
  if (key.kind === 'unknown' || key.kind === 'choice') return undefined;
  if (key.kind === 'scalar') return stringIn(key) ?? JSON.stringify(key.value) ?? 'undefined';
  if (key.kind === 'native' && key.identity) return `\0${key.identity}`;
  if (!identities.has(key)) identities.set(key, `\0${identityCount++}`);
  return identities.get(key);
}

/** An object's own member, or `fallback` where it has none. */
export function readMember(
  object: ObjectValue,
  key: string,
  node: Node,
  interpreter: Interpreter,
  fallback: () => Value,
): Value {
  const member = object.members.get(key);
  const otherwise = (): Value => (object.rest ? unknownFrom(node, object.rest) : fallback());
  if (!member) return otherwise();
  if (member.replacedBy) return unknownFrom(node, member.replacedBy);
  return interpreter.conditions.fork(member.value, (one) => (isAbsent(one) ? otherwise() : one));
}

/** Like `readMember`, for a key that may be unknown. */
export function readEntry(
  object: ObjectValue,
  key: Value,
  node: Node,
  interpreter: Interpreter,
  fallback: () => Value,
): Value {
  return interpreter.conditions.fork(key, (one) => {
    const name = keyOf(one);
    return name === undefined
      ? selectUnknown(object, one, node)
      : readMember(object, name, node, interpreter, fallback);
  });
}

/** The result of a lookup with an unknown key. A write to the result may affect any item or member. */
export function selectUnknown(container: ObjectValue | ArrayValue, key: Value, node: Node): Unknown {
  if (container.kind === 'array') container.isSelectedFrom = true;
  const candidates = (): Value[] =>
    container.kind === 'array' ? container.items : [...container.members.values()].map(({ value }) => value);
  return { ...unknownFrom(node, key, container), candidates };
}

export function writeMember(
  object: ObjectValue,
  key: string,
  member: Member,
  { conditions }: Interpreter,
): void {
  const old = object.members.get(key);
  const before = old?.replacedBy ?? old?.value ?? object.rest ?? absent(member.key);
  const value = conditions.written(object.born, member.value, before);
  if (isAbsent(value) && !object.rest) object.members.delete(key);
  else object.members.set(key, { isHidden: old?.isHidden, ...member, value });
}

/** Writes a member whose key may be unknown. An absent value deletes the member. */
export function writeEntry(
  object: ObjectValue,
  key: Value,
  value: Value,
  place: Node,
  interpreter: Interpreter,
): void {
  interpreter.conditions.fork(key, (one) => {
    const name = keyOf(one);
    const keyValue = one.node === place && stringIn(one) !== undefined ? undefined : one;
    if (name !== undefined) writeMember(object, name, { key: place, value, keyValue }, interpreter);
    // The keys of a registry are rarely set twice, so the other entries of a map are kept.
    else if (object.isMap) object.rest ??= unknownFrom(place, one);
    else addUnknownMembers(object, unknownFrom(place, one));
    return one;
  });
}

export function hasEntry(object: ObjectValue, key: Settled, node: Node): Truth {
  const name = keyOf(key);
  if (name === undefined) return object.members.size === 0 && !object.rest ? false : undecided(node);
  const member = object.members.get(name);
  if (member)
    return member.replacedBy
      ? testUnknown(member.replacedBy, `keeps ${name}`, node)
      : presenceOf(member.value);
  return object.rest ? testUnknown(object.rest, `adds ${name}`, node) : false;
}

/** Copies the members of a value into an object, as a spread does. */
export function spreadInto(object: ObjectValue, value: Value, interpreter: Interpreter): void {
  interpreter.conditions.fork(value, (one) => {
    const source =
      one.kind === 'native' ? (one.contents?.() ?? one) : one.kind === 'class' ? one.attributes : one;
    if (source.kind === 'object') {
      if (source.rest) addUnknownMembers(object, source.rest);
      object.escape ??= source.escape;
      interpreter.step(source.members.size);
      for (const [key, member] of enumerableMembers(source, interpreter, true)) {
        interpreter.conditions.forkPresent(member.value, (held) => {
          writeMember(object, key, { ...member, value: held }, interpreter);
          return held;
        });
      }
    } else if (source.kind !== 'scalar' && !(source.kind === 'unknown' && source.isUnreachable))
      addUnknownMembers(object, unknownFrom(source.node, source));
    return one;
  });
}

export function enumerableMembers(
  object: ObjectValue,
  interpreter: Interpreter,
  withSymbols = false,
): [string, Member][] {
  return [...(interpreter.language.enumerable?.(object, interpreter, withSymbols) ?? object).members];
}

export function copyObject(object: ObjectValue, node: Node, interpreter: Interpreter): ObjectValue {
  interpreter.step(object.members.size);
  const copy = { ...object, node, members: new Map(object.members), born: interpreter.conditions.current };
  interpreter.environment.made(copy);
  return copy;
}

/** A deep copy, like `structuredClone`. Scalars are shared, so they keep their locations. */
export function deepCopy(value: Value, interpreter: Interpreter, copies = new Map<Value, Value>()): Value {
  const known = copies.get(value);
  if (known) return known;
  if (value.kind === 'choice')
    return interpreter.conditions.fork(value, (one) => deepCopy(one, interpreter, copies));
  if (value.kind === 'array') {
    const copy = { ...value, born: interpreter.conditions.current, escape: undefined };
    copies.set(value, copy);
    interpreter.step(value.items.length);
    copy.items = value.items.map((item) => deepCopy(item, interpreter, copies));
    return copy;
  }
  if (value.kind !== 'object') return value;
  const copy = copyObject(value, value.node, interpreter);
  copies.set(value, copy);
  for (const [key, member] of value.members)
    copy.members.set(key, { ...member, value: deepCopy(member.value, interpreter, copies) });
  return copy;
}

/** The keys, values or pairs of an object, as an array. */
export function listEntries(
  object: ObjectValue,
  part: 'keys' | 'values' | 'entries',
  node: Node,
  interpreter: Interpreter,
): ArrayValue {
  const items = enumerableMembers(object, interpreter).map(([name, member]) => {
    const key = member.keyValue ?? scalar(member.key, name);
    if (part === 'keys') return choice(presenceOf(member.value), key, absent(node));
    return interpreter.conditions.forkPresent(member.value, (held) => {
      // A scalar that may have been replaced is unknown. An object is kept, as the best approximation.
      const value = member.replacedBy && held.kind === 'scalar' ? member.replacedBy : held;
      return part === 'values' ? value : { ...arrayOf(member.key, [key, value]), collection: 'tuple' };
    });
  });
  return newArray(node, items, interpreter, object.rest);
}

/** Creates an object from key-value pairs. */
export function objectFromPairs(
  pairs: Value,
  node: Node,
  interpreter: Interpreter,
  isMap = false,
): ObjectValue {
  const object = { ...newObject(node, interpreter), isMap };
  const { items, rest } = itemsOf(pairs, node, interpreter);
  object.rest = rest;
  for (const item of items) {
    interpreter.conditions.forkPresent(item, (pair) => {
      const [key, value] = knownItems(pair) ?? [];
      if (key && value) writeEntry(object, key, value, key.node, interpreter);
      else object.rest ??= unknownFrom(node, pair);
      return pair;
    });
  }
  if (!isMap) interpreter.environment.made(object);
  return object;
}

/** The items of a value in a loop or a spread. The items of a choice become conditional. */
export function itemsOf(value: Value, node: Node, interpreter: Interpreter): ArrayValue {
  const one = interpreter.conditions.narrow(value);
  if (one.kind === 'array') return one;
  if (one.kind === 'choice') {
    const sides = [one.when, not(one.when)].map((when, i) => {
      const { current } = interpreter.conditions;
      const side = interpreter.conditions.under(current, when, () =>
        itemsOf(i === 0 ? one.then : one.otherwise, node, interpreter),
      );
      return { rest: side.rest, items: side.items.map((item) => choice(when, item, absent(node))) };
    });
    return arrayOf(
      node,
      sides.flatMap(({ items }) => items),
      sides[0]?.rest ?? sides[1]?.rest,
    );
  }
  if (isNothing(one) || (one.kind === 'unknown' && one.isUnreachable)) return arrayOf(node, []);
  const contents = one.kind === 'native' ? one.contents?.() : undefined;
  if (contents) return itemsOf(contents, node, interpreter);
  return interpreter.language.iterate(one, node, interpreter) ?? arrayOf(node, [], unknownFrom(node, one));
}

/** Adds items under the current conditions. A set ignores duplicates. */
export function addItems(
  array: ArrayValue,
  { items, rest }: Pick<ArrayValue, 'items' | 'rest'>,
  interpreter: Interpreter,
  atStart = false,
): void {
  interpreter.step(items.length);
  array.rest ??= rest;
  const { conditions } = interpreter;
  const front: Value[] = [];
  for (const item of [...items]) {
    const isHeld = (one: Settled): Truth =>
      includes({ ...array, rest: undefined }, one, one.node, interpreter);
    const added =
      array.collection === 'set'
        ? conditions.forkPresent(item, (one) => choice(not(isHeld(one)), one, absent(one.node)))
        : item;
    const value = conditions.written(array.born, added, absent(item.node));
    if (!isAbsent(value)) (atStart ? front : array.items).push(value);
  }
  if (atStart) array.items = [...front, ...array.items];
}

export function newSet(value: Value | undefined, node: Node, interpreter: Interpreter): ArrayValue {
  const set: ArrayValue = { ...arrayOf(node, []), collection: 'set', born: interpreter.conditions.current };
  if (value?.kind === 'array') value.isSelectedFrom = true;
  if (value) addItems(set, itemsOf(value, node, interpreter), interpreter);
  return set;
}

/** Removes each item for which `isRemoved` holds, under the current conditions. */
export function removeItems(
  array: ArrayValue,
  isRemoved: (item: Value, position: number) => Truth,
  interpreter: Interpreter,
): void {
  const when = interpreter.conditions.since(array.born);
  interpreter.step(array.items.length);
  array.items = array.items
    .map((item, i) =>
      choice(not(both(when.length > 0 ? when : true, isRemoved(item, i))), item, absent(item.node)),
    )
    .filter((item) => !isAbsent(item));
}

/** Marks an array as changed by unknown code: any item may have been removed, and others added. */
export function invalidateItems(array: ArrayValue, by: Unknown, interpreter: Interpreter): void {
  if (array.rest !== by) removeItems(array, () => guessed(by.node), interpreter);
  array.rest = by;
}

/** The item at a position, which counts from the end if it is negative. */
export function itemAt(array: ArrayValue, position: Value, node: Node, interpreter: Interpreter): Value {
  const index = numberIn(position);
  const items = knownItems({
    ...array,
    items: array.items.map((item) => interpreter.conditions.narrow(item)).filter((item) => !isAbsent(item)),
  });
  if (index === undefined || !items) return selectUnknown(array, position, node);
  return items.at(index) ?? interpreter.language.missing(node);
}

export function lengthOf(array: ArrayValue, node: Node): Value {
  return knownItems({ ...array, reorderedBy: undefined })
    ? scalar(node, array.items.length)
    : unknownFrom(node, array.rest, ...array.items.filter(({ kind }) => kind === 'choice'));
}

/** Whether any item meets a condition. */
export function someItem(
  array: ArrayValue,
  node: Node,
  interpreter: Interpreter,
  test: (item: Settled, position: number) => Truth,
): Truth {
  const { conditions } = interpreter;
  const found: Truth[] = array.rest ? [undecided(node)] : [];
  for (const [i, item] of [...array.items].entries()) {
    interpreter.step();
    const start = conditions.current;
    let truth: Truth = false;
    conditions.forkPresent(item, (one) => {
      const when = conditions.since(start);
      truth = either(truth, both(when.length > 0 ? when : true, test(one, i)));
      return one;
    });
    const decided = conditions.decide(truth);
    if (decided === true) return true;
    if (decided !== false) found.push(decided);
  }
  // A long chain of alternatives is expensive, and rarely decides anything.
  return found.length > 1 ? undecided(node) : (found[0] ?? false);
}

export function includes(array: ArrayValue, value: Value, node: Node, interpreter: Interpreter): Truth {
  if (value.kind === 'unknown' && array.items.length > 1)
    return array.items.includes(value) || undecided(node);
  // Most items clearly differ, so their conditions need not be checked.
  const mayBeEqual = (item: Value): boolean =>
    item.kind === 'choice'
      ? mayBeEqual(item.then) || mayBeEqual(item.otherwise)
      : !isAbsent(item) && equalityOf(item, value, node) !== false;
  interpreter.step(array.items.length >> 3);
  const candidates = arrayOf(node, array.items.filter(mayBeEqual), array.rest);
  return someItem(candidates, node, interpreter, (item) => equalityOf(item, value, node));
}

/** Maps the items of an array. `change` omits an item by returning an absent value. */
export function mapItems(
  array: ArrayValue,
  node: Node,
  interpreter: Interpreter,
  change: (item: Settled, position: Value) => Value,
): ArrayValue {
  const isCounted = knownItems(array) !== undefined;
  const items = [...array.items].map((item, i) =>
    interpreter.conditions.forkPresent(item, (one) =>
      change(one, isCounted ? scalar(node, i) : unknown(node)),
    ),
  );
  const { rest } = array;
  // The callback may have side effects, so it also runs for the unknown items.
  if (rest)
    interpreter.conditions.branch(
      guessed(node),
      () => change(unknownFrom(node, rest), rest),
      () => rest,
    );
  return Object.assign(newArray(node, items, interpreter, rest), { reorderedBy: array.reorderedBy });
}

/** Sorts in place. If `compare` has no known result, the items are kept and their order is unknown. */
export function sortItems(
  array: ArrayValue,
  node: Node,
  interpreter: Interpreter,
  compare: (a: Settled, b: Settled) => number | undefined,
): ArrayValue {
  let isKnown = interpreter.conditions.since(array.born).length === 0;
  const sorted = array.items.toSorted((a, b) => {
    interpreter.step();
    const [[left], [right]] = [alternativesOf(a), alternativesOf(b)];
    const order = isKnown && left && right ? compare(left, right) : undefined;
    if (order === undefined) isKnown = false;
    return order ?? 0;
  });
  return Object.assign(
    array,
    isKnown
      ? { items: sorted, reorderedBy: undefined }
      : { reorderedBy: unknown(node, 'its order is unknown') },
  );
}

/** Converts plain data to values that all have the same location. */
export function valueFromData(data: unknown, node: Node): Value {
  if (Array.isArray(data))
    return arrayOf(
      node,
      data.map((item) => valueFromData(item, node)),
    );
  if (typeof data !== 'object' || data === null)
    return scalar(node, data as string | number | boolean | null | undefined);
  const object = objectOf(node);
  for (const [key, held] of Object.entries(data))
    object.members.set(key, { key: node, value: valueFromData(held, node) });
  return object;
}
