import { byCodeUnit } from '../../../model/collections.js';
import { own } from '../../../model/json/value.js';
import {
  addItems,
  copyObject,
  invalidateItems,
  hasEntry,
  includes,
  itemsOf,
  listEntries,
  newArray,
  newSet,
  objectFromPairs,
  readEntry,
  removeItems,
  sortItems,
  spreadInto,
  writeEntry,
} from '../../interpret/collections.js';
import { not, undecided } from '../../interpret/conditions.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import { equalityOf, truthOf } from '../../interpret/truth.js';
import {
  absent,
  isNothing,
  knownItems,
  nativeFunction,
  numberIn,
  scalar,
  stringIn,
  unknown,
  writtenMember,
  type Arguments,
  type ArrayValue,
  type ObjectValue,
  type Settled,
  type Value,
} from '../../interpret/value.js';
import type { Node } from '../../syntax/tree.js';

type Method<T> = (self: T, args: Arguments, interpreter: Interpreter) => Value | undefined;

/** A method that only changes its object. */
const changing =
  <T>(change: (self: T, args: Arguments, interpreter: Interpreter) => unknown): Method<T> =>
  (self, args, interpreter) => {
    change(self, args, interpreter);
    return scalar(args.node, null);
  };

/** A new list or tuple with the items of an iterable. */
export function listFrom(value: Value | undefined, node: Node, interpreter: Interpreter): ArrayValue {
  if (!value) return newArray(node, [], interpreter);
  const { items, rest, reorderedBy, collection } = itemsOf(value, node, interpreter);
  const isUnordered = collection === 'set' && items.length > 1;
  return Object.assign(newArray(node, [...items], interpreter, rest), {
    reorderedBy: isUnordered ? unknown(node, 'a set has no fixed order') : reorderedBy,
  });
}

export function sort(array: ArrayValue, { keywords, node }: Arguments, interpreter: Interpreter): ArrayValue {
  const [key, reverse] = [writtenMember(keywords, 'key'), writtenMember(keywords, 'reverse')];
  const isReversed = reverse ? truthOf(reverse, interpreter) : false;
  const rank = (item: Value): Value | undefined => {
    const value = key && !isNothing(key) ? interpreter.call(key, { node, values: [item] }) : item;
    return knownItems(value)?.[0] ?? value;
  };
  return sortItems(array, node, interpreter, (a, b) =>
    typeof isReversed === 'boolean' ? compare(rank(isReversed ? b : a), rank(isReversed ? a : b)) : undefined,
  );
}

/** The order of two strings or two numbers. */
export function compare(a: Value | undefined, b: Value | undefined): number | undefined {
  const [left, right, x, y] = [stringIn(a), stringIn(b), numberIn(a), numberIn(b)];
  if (left !== undefined && right !== undefined) return byCodeUnit(left, right);
  return x !== undefined && y !== undefined ? x - y : undefined;
}

/** `a | b`, `a & b` or `a - b` of two sets. */
export function combineSets(
  operator: string,
  a: Value,
  b: Value,
  node: Node,
  interpreter: Interpreter,
): ArrayValue {
  const [set, other] = [newSet(a, node, interpreter), itemsOf(b, node, interpreter)];
  if (operator === '|') addItems(set, other, interpreter);
  else {
    const isShared = (item: Value): ReturnType<typeof includes> => includes(other, item, node, interpreter);
    removeItems(set, (item) => (operator === '-' ? isShared(item) : not(isShared(item))), interpreter);
  }
  return set;
}

/** Applies a change by position, or makes the list unknown if the positions are. */
function byPosition(
  change: (items: Value[], position: number | undefined, item: Value | undefined) => Value | undefined,
): Method<ArrayValue> {
  return (array, { values: [at, item], node }, interpreter) => {
    const isCertain =
      interpreter.conditions.since(array.born).length === 0 && (!at || numberIn(at) !== undefined);
    if (isCertain && knownItems(array)) return change(array.items, numberIn(at), item) ?? scalar(node, null);
    const by = unknown(node, 'this code changes the list');
    if (item) addItems(array, { items: [item] }, interpreter);
    else removeItems(array, () => undecided(node), interpreter);
    array.reorderedBy = by;
    return undefined;
  };
}

const add = changing<ArrayValue>((array, { values, rest }, interpreter) =>
  addItems(array, { items: values, rest }, interpreter),
);
const extend = changing<ArrayValue>((array, { values, node }, interpreter) => {
  for (const value of values) addItems(array, itemsOf(value, node, interpreter), interpreter);
});
const remove = changing<ArrayValue>((array, { values: [value], node }, interpreter) =>
  removeItems(array, (item) => equalityOf(item, value ?? item, node), interpreter),
);
const combine =
  (operator: string): Method<ArrayValue> =>
  (set, { values, node }, interpreter) =>
    values.reduce((done, other) => combineSets(operator, done, other, node, interpreter), set);

const LIST_METHODS: Record<string, Method<ArrayValue>> = {
  append: add,
  add,
  extend,
  update: extend,
  remove,
  discard: remove,
  clear: changing((array, _, interpreter) => removeItems(array, () => true, interpreter)),
  insert: byPosition((items, position = 0, item) => void (item && items.splice(position, 0, item))),
  pop: byPosition((items, position = -1) => items.splice(position, 1)[0]),
  reverse: changing((array, { node }, { conditions }) =>
    conditions.since(array.born).length === 0 ? array.items.reverse() : (array.reorderedBy = unknown(node)),
  ),
  sort: changing(sort),
  copy: (array, { node }, interpreter) =>
    (array.collection === 'set' ? newSet : listFrom)(array, node, interpreter),
  union: combine('|'),
  intersection: combine('&'),
  difference: combine('-'),
  difference_update: changing((set, { node }, interpreter) =>
    invalidateItems(set, unknown(node), interpreter),
  ),
  intersection_update: changing((set, { node }, interpreter) =>
    invalidateItems(set, unknown(node), interpreter),
  ),
};

/** `dict.update`, which takes a dict or pairs, and keywords. */
export function update(
  dict: ObjectValue,
  { values, keywords, node }: Arguments,
  interpreter: Interpreter,
): void {
  for (const value of [...values, keywords ?? []].flat())
    spreadInto(
      dict,
      value.kind === 'array' ? objectFromPairs(value, node, interpreter, true) : value,
      interpreter,
    );
}

const get: Method<ObjectValue> = (dict, { values: [key, fallback], node }, interpreter) =>
  key && readEntry(dict, key, node, interpreter, () => fallback ?? scalar(node, null));
const listing =
  (part: 'keys' | 'values' | 'entries'): Method<ObjectValue> =>
  (dict, { node }, interpreter) =>
    listEntries(dict, part, node, interpreter);

const DICT_METHODS: Record<string, Method<ObjectValue>> = {
  get,
  keys: listing('keys'),
  values: listing('values'),
  items: listing('entries'),
  update: changing(update),
  copy: (dict, { node }, interpreter) => copyObject(dict, node, interpreter),
  clear: changing((dict, { node }, interpreter) => {
    for (const [key, member] of [...dict.members])
      writeEntry(dict, scalar(node, key), absent(node), member.key, interpreter);
  }),
  pop(dict, args, interpreter) {
    const [[key], value] = [args.values, get(dict, args, interpreter)];
    if (key) writeEntry(dict, key, absent(args.node), key.node, interpreter);
    return value;
  },
  setdefault(dict, args, interpreter) {
    const {
      values: [key, fallback = scalar(args.node, null)],
      node,
    } = args;
    if (!key) return undefined;
    const set = (): Value => {
      writeEntry(dict, key, fallback, key.node, interpreter);
      return fallback;
    };
    return interpreter.conditions.branch(
      hasEntry(dict, key as Settled, node),
      () => get(dict, args, interpreter) as Value,
      set,
    );
  },
};

export function listMember(
  array: ArrayValue,
  key: string,
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  const method = own(LIST_METHODS, key);
  return method && nativeFunction(node, key, (args) => method(array, args, interpreter), method === add);
}

export function dictMember(
  dict: ObjectValue,
  key: string,
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  const method = own(DICT_METHODS, key);
  return method && nativeFunction(node, key, (args) => method(dict, args, interpreter));
}
