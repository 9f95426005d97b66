import { own } from '../../../model/json/value.js';
import { words } from '../../../model/text.js';
import { byCodeUnit } from '../../../model/collections.js';
import {
  addItems,
  invalidateItems,
  hasEntry,
  includes,
  itemAt,
  itemsOf,
  joinAsText,
  lengthOf,
  listEntries,
  mapItems,
  newArray,
  readEntry,
  removeItems,
  selectUnknown,
  someItem,
  sortItems,
  writeEntry,
} from '../../interpret/collections.js';
import { booleanOf, choice, not, undecided, type Truth } from '../../interpret/conditions.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import { equalityOf, truthOf } from '../../interpret/truth.js';
import {
  absent,
  arrayOf,
  isAbsent,
  knownItems,
  nativeFunction,
  numberIn,
  addUnknownMembers,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  type Arguments,
  type ArrayValue,
  type ObjectValue,
  type Value,
} from '../../interpret/value.js';
import { literalText } from '../../syntax/query.js';
import type { Node } from '../../syntax/tree.js';

type Method<T> = (self: T, args: Arguments, interpreter: Interpreter) => Value | undefined;

const copyOf = (array: ArrayValue, node: Node, interpreter: Interpreter): ArrayValue =>
  Object.assign(newArray(node, [...array.items], interpreter, array.rest), {
    reorderedBy: array.reorderedBy,
  });

/** The first argument as a function of an item and its position. */
function callback(array: ArrayValue, { values: [callee], node }: Arguments, interpreter: Interpreter) {
  return (item: Value, position: Value): Value =>
    interpreter.call(callee ?? unknown(node), { node, values: [item, position, array] });
}

function predicate(array: ArrayValue, args: Arguments, interpreter: Interpreter) {
  const call = callback(array, args, interpreter);
  const isCounted = knownItems(array) !== undefined;
  return (item: Value, position: number): Truth =>
    truthOf(call(item, isCounted ? scalar(args.node, position) : unknown(args.node)), interpreter);
}

function flatten(array: ArrayValue, node: Node, interpreter: Interpreter): ArrayValue {
  const flat = newArray(node, [], interpreter, array.rest);
  for (const item of array.items) {
    interpreter.conditions.forkPresent(item, (one) => {
      addItems(
        flat,
        one.kind === 'array' || one.kind === 'unknown' ? itemsOf(one, node, interpreter) : { items: [one] },
        interpreter,
      );
      return one;
    });
  }
  return flat;
}

/** The first item that meets a condition, or its position. */
function find(
  array: ArrayValue,
  node: Node,
  interpreter: Interpreter,
  test: (item: Value, i: number) => Truth,
  wantsIndex = false,
): Value {
  array.isSelectedFrom = true;
  const items = knownItems(array);
  for (const [i, item] of array.items.entries()) {
    const found = interpreter.conditions.decide(
      someItem(arrayOf(node, [item]), node, interpreter, (one) => test(one, i)),
    );
    if (found === true && (items || !wantsIndex)) return wantsIndex ? scalar(node, i) : item;
    if (found === false) continue;
    const which = unknown(node, 'it depends on a condition');
    return wantsIndex ? which : selectUnknown(array, which, node);
  }
  return array.rest ? unknownFrom(node, array) : scalar(node, wantsIndex ? -1 : undefined);
}

function sort(array: ArrayValue, { values: [compare], node }: Arguments, interpreter: Interpreter): Value {
  return sortItems(array, node, interpreter, (a, b) => {
    if (compare) return numberIn(interpreter.call(compare, { node, values: [a, b] }));
    const [left, right] = [a, b].map((item) => interpreter.language.toText(item, interpreter));
    return left === undefined || right === undefined ? undefined : byCodeUnit(left, right);
  });
}

/** Applies one of JavaScript's own methods, which accepts positions and then items, to a copy of the items. */
function byPosition(name: 'slice' | 'splice' | 'pop' | 'shift'): Method<ArrayValue> {
  return (array, { values, node }, interpreter) => {
    const positions = values.slice(0, 2).map(numberIn);
    const isCertain = name === 'slice' || interpreter.conditions.since(array.born).length === 0;
    const items = isCertain && !positions.includes(undefined) ? knownItems(array)?.slice() : undefined;
    if (name === 'slice' && values.length === 0) return copyOf(array, node, interpreter);
    if (!items) {
      const changed = name === 'slice' ? copyOf(array, node, interpreter) : array;
      removeItems(changed, () => undecided(node), interpreter);
      addItems(changed, { items: values.slice(2) }, interpreter);
      return name === 'slice' ? changed : undefined;
    }
    const result = (items[name] as (...args: unknown[]) => Value[] | Value | undefined)(
      ...positions,
      ...values.slice(2),
    );
    if (name !== 'slice') array.items = items;
    return Array.isArray(result) ? newArray(node, result, interpreter) : (result ?? scalar(node, undefined));
  };
}

const add =
  (atStart: boolean): Method<ArrayValue> =>
  (array, { values, rest, node }, interpreter) => {
    addItems(array, { items: values, rest }, interpreter, atStart);
    return array.collection === 'set' ? array : lengthOf(array, node);
  };

const has: Method<ArrayValue> = (array, { values: [value, start], node }, interpreter) =>
  value && !start ? booleanOf(node, includes(array, value, node, interpreter)) : undefined;

const ARRAY_METHODS: Record<string, Method<ArrayValue>> = {
  push: add(false),
  unshift: add(true),
  add: add(false),
  includes: has,
  has,
  delete(array, { values: [value], node }, interpreter) {
    removeItems(array, (item) => equalityOf(item, value ?? item, node), interpreter);
    return undefined;
  },
  clear(array, { node }, interpreter) {
    removeItems(array, () => true, interpreter);
    return scalar(node, undefined);
  },
  map: (array, args, interpreter) =>
    mapItems(array, args.node, interpreter, callback(array, args, interpreter)),
  forEach(array, args, interpreter) {
    mapItems(array, args.node, interpreter, callback(array, args, interpreter)).isSelectedFrom = true;
    return scalar(args.node, undefined);
  },
  flatMap: (array, args, interpreter) =>
    flatten(
      mapItems(array, args.node, interpreter, callback(array, args, interpreter)),
      args.node,
      interpreter,
    ),
  flat: (array, { values, node }, interpreter) =>
    values.length === 0 ? flatten(array, node, interpreter) : undefined,
  concat: (array, { values, node, rest }, interpreter) =>
    flatten(arrayOf(node, [array, ...values], rest), node, interpreter),
  filter(array, args, interpreter) {
    const test = callback(array, args, interpreter);
    array.isSelectedFrom = true;
    return mapItems(array, args.node, interpreter, (item, position) =>
      choice(
        interpreter.conditions.decide(truthOf(test(item, position), interpreter)),
        item,
        absent(args.node),
      ),
    );
  },
  some: (array, args, interpreter) =>
    booleanOf(args.node, someItem(array, args.node, interpreter, predicate(array, args, interpreter))),
  every(array, args, interpreter) {
    const test = predicate(array, args, interpreter);
    return booleanOf(
      args.node,
      not(someItem(array, args.node, interpreter, (item, i) => not(test(item, i)))),
    );
  },
  find: (array, args, interpreter) =>
    find(array, args.node, interpreter, predicate(array, args, interpreter)),
  findIndex: (array, args, interpreter) =>
    find(array, args.node, interpreter, predicate(array, args, interpreter), true),
  indexOf: (array, { values: [value, start], node }, interpreter) =>
    value && !start
      ? find(array, node, interpreter, (item) => equalityOf(item, value, node), true)
      : undefined,
  reduce(array, { values: [callee, initial], node }, interpreter) {
    const { conditions } = interpreter;
    const items = [
      ...array.items,
      ...(array.rest ? [choice(undecided(node), array.rest, absent(node))] : []),
    ];
    const first = initial ?? (knownItems(array) && items.shift());
    if (!callee || !first) return undefined;
    const next = (sum: Value, item: Value, i: number): Value =>
      conditions.fork(item, (one) =>
        isAbsent(one)
          ? sum
          : interpreter.call(callee, {
              node,
              values: [sum, one, knownItems(array) && initial ? scalar(node, i) : unknown(node)],
            }),
      );
    return items.reduce(next, first);
  },
  join(array, { values: [separator], node }, interpreter) {
    const [items, between] = [knownItems(array), separator ? stringIn(separator) : ','];
    const shown = items?.map((item) =>
      item.kind === 'scalar' && item.value == null ? scalar(node, '') : item,
    );
    return shown && between !== undefined
      ? joinAsText(node, shown, interpreter, between)
      : unknownFrom(node, array, separator, ...array.items);
  },
  at: (array, { values: [position], node }, interpreter) =>
    position && itemAt(array, position, node, interpreter),
  sort,
  toSorted: (array, args, interpreter) => sort(copyOf(array, args.node, interpreter), args, interpreter),
  reverse(array, { node }, { conditions }) {
    if (conditions.since(array.born).length > 0) array.reorderedBy = unknown(node, 'its order is unknown');
    return Object.assign(array, { items: array.items.toReversed() });
  },
  toReversed: (array, { node }, interpreter) =>
    newArray(node, array.items.toReversed(), interpreter, array.rest),
  values: (array, { node }, interpreter) => copyOf(array, node, interpreter),
  entries: (array, { node }, interpreter) =>
    mapItems(array, node, interpreter, (item, position) => arrayOf(node, [position, item])),
  slice: byPosition('slice'),
  splice: byPosition('splice'),
  pop: byPosition('pop'),
  shift: byPosition('shift'),
  fill(array, { node }, interpreter) {
    invalidateItems(array, unknown(node), interpreter);
    return array;
  },
};

/** Iterators, matches and the texts of a template are arrays here, but have further members. */
const ARRAY_LIKE_MEMBERS = words('next toArray groups index raw union intersection difference');

export function arrayMember(
  array: ArrayValue,
  key: string,
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  if (key === 'length' || key === 'size') return lengthOf(array, node);
  if (/^\d+$/.test(key)) return itemAt(array, scalar(node, Number(key)), node, interpreter);
  const { parent: tag } = array.node;
  const raw =
    key === 'raw' && tag?.kind === 'call' && tag.args[0] === array.node ? tag.keywords[0]?.value : undefined;
  if (raw?.kind === 'array')
    return arrayOf(
      raw,
      raw.items.map((text) => scalar(text, literalText(text))),
    );
  const method = own(ARRAY_METHODS, key);
  if (method)
    return nativeFunction(
      node,
      key,
      (args) => method(array, args, interpreter),
      ['push', 'unshift', 'add'].includes(key),
    );
  return key in Array.prototype || ARRAY_LIKE_MEMBERS.includes(key) ? unknown(node) : undefined;
}

const listing =
  (part: 'keys' | 'values' | 'entries'): Method<ObjectValue> =>
  (map, { node }, interpreter) =>
    listEntries(map, part, node, interpreter);

const MAP_METHODS: Record<string, Method<ObjectValue>> = {
  get: (map, { values: [key], node }, interpreter) =>
    key && readEntry(map, key, node, interpreter, () => scalar(node, undefined)),
  has: (map, { values: [key], node }, { conditions }) =>
    key && conditions.fork(key, (one) => booleanOf(node, hasEntry(map, one, node))),
  set(map, { values: [key, value] }, interpreter) {
    if (key && value) writeEntry(map, key, value, key.node, interpreter);
    return map;
  },
  delete(map, { values: [key], node }, interpreter) {
    if (key) writeEntry(map, key, absent(node), key.node, interpreter);
    return undefined;
  },
  clear(map, { node }, interpreter) {
    if (interpreter.conditions.since(map.born).length > 0) addUnknownMembers(map, unknown(node));
    else map.members.clear();
    return scalar(node, undefined);
  },
  keys: listing('keys'),
  values: listing('values'),
  entries: listing('entries'),
  forEach(map, { values: [callee], node }, interpreter) {
    mapItems(listEntries(map, 'entries', node, interpreter), node, interpreter, (pair) => {
      const [key = pair, value = pair] = knownItems(pair) ?? [];
      return interpreter.call(callee ?? unknown(node), { node, values: [value, key, map] });
    });
    return scalar(node, undefined);
  },
};

export function mapMember(
  map: ObjectValue,
  key: string,
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  if (key === 'size') return lengthOf(listEntries(map, 'keys', node, interpreter), node);
  const method = own(MAP_METHODS, key);
  return method && nativeFunction(node, key, (args) => method(map, args, interpreter), true);
}
