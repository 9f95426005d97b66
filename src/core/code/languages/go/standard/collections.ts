import {
  copyObject,
  includes,
  itemsOf,
  listEntries,
  someItem,
  sortItems,
  spreadInto,
} from '../../../interpret/collections.js';
import { booleanOf, choice, not } from '../../../interpret/conditions.js';
import type { Interpreter } from '../../../interpret/interpreter.js';
import { truthOf } from '../../../interpret/truth.js';
import {
  absent,
  isNothing,
  knownItems,
  numberIn,
  scalar,
  stringIn,
  unknown,
  type ArrayValue,
  type Native,
  type Settled,
  type Value,
} from '../../../interpret/value.js';
import type { Node } from '../../../syntax/tree.js';
import type { GoFunction } from '../built-ins.js';
import { copyOf, newSlice, typed, typeOf } from '../values.js';

/** An iterator, as `maps.Keys` returns one. */
export function sequence(items: ArrayValue): Native {
  return { kind: 'native', node: items.node, name: 'an iterator', contents: () => items };
}

function copyOfItems(value: Value, node: Node, interpreter: Interpreter): ArrayValue {
  const { items, rest, reorderedBy } = itemsOf(value, node, interpreter);
  const type = value.kind === 'array' ? typeOf(value) : undefined;
  return Object.assign(
    newSlice(
      type,
      node,
      items.map((item) => copyOf(item, interpreter)),
      interpreter,
      rest,
    ),
    { reorderedBy },
  );
}

/** A function whose first argument is a slice, which may be nil. */
function ofSlice(
  run: (slice: ArrayValue, second: Value, node: Node, interpreter: Interpreter) => Value | undefined,
): GoFunction {
  return ({ values: [first, second], node }, interpreter) =>
    first && run(itemsOf(first, node, interpreter), second ?? unknown(node), node, interpreter);
}

function inOrder(a: Settled, b: Settled): number | undefined {
  const [left, right] = [a, b].map((one) => stringIn(one) ?? numberIn(one));
  return left === undefined || right === undefined ? undefined : Number(left > right) - Number(left < right);
}

const sort = ofSlice((slice, _, node, interpreter) => sortItems(slice, node, interpreter, inOrder));

const sortBy = ofSlice((slice, compare, node, interpreter) =>
  sortItems(slice, node, interpreter, (a, b) =>
    numberIn(interpreter.call(compare, { node, values: [a, b] })),
  ),
);

/** The function compares by position, so each item must have a known one. */
const sortByPosition = ofSlice((slice, isLess, node, interpreter) => {
  const positions = new Map(knownItems(slice)?.map((item, i) => [item, scalar(node, i)]));
  return sortItems(slice, node, interpreter, (a, b) => {
    const values = [a, b].flatMap((one) => positions.get(one) ?? []);
    const result = values.length === 2 ? interpreter.call(isLess, { node, values }) : undefined;
    return result?.kind === 'scalar' ? (result.value ? -1 : 1) : undefined;
  });
});

export const SORT: Record<string, GoFunction> = {
  Strings: sort,
  Ints: sort,
  Float64s: sort,
  Slice: sortByPosition,
  SliceStable: sortByPosition,
  Sort: sortBy,
  Stable: sortBy,
};

const clone: GoFunction = ({ values: [value], node }, interpreter) =>
  value && (isNothing(value) ? value : copyOfItems(value, node, interpreter));

export const SLICES: Record<string, GoFunction> = {
  Clone: clone,
  Clip: clone,
  Grow: clone,
  Collect: clone,
  Values: ofSlice(sequence),
  Concat({ values, node, rest }, interpreter) {
    const parts = values.map((value) => copyOfItems(value, node, interpreter));
    const open = parts.map((part) => part.rest ?? part.reorderedBy).find(Boolean);
    return newSlice(
      parts[0] && typeOf(parts[0]),
      node,
      parts.flatMap(({ items }) => items),
      interpreter,
      rest ?? open,
    );
  },
  Contains: ofSlice((slice, value, node, interpreter) =>
    booleanOf(node, includes(slice, value, node, interpreter)),
  ),
  ContainsFunc: ofSlice((slice, test, node, interpreter) =>
    booleanOf(
      node,
      someItem(slice, node, interpreter, (item) =>
        truthOf(interpreter.call(test, { node, values: [item] }), interpreter),
      ),
    ),
  ),
  DeleteFunc: ofSlice((slice, test, node, interpreter) => {
    const kept = slice.items.map((item) =>
      interpreter.conditions.forkPresent(item, (one) =>
        choice(not(truthOf(interpreter.call(test, { node, values: [one] }), interpreter)), one, absent(node)),
      ),
    );
    return newSlice(typeOf(slice), node, kept, interpreter, slice.rest);
  }),
  Sort: sort,
  SortFunc: sortBy,
  SortStableFunc: sortBy,
  Sorted: ofSlice((slice, _, node, interpreter) =>
    sortItems(copyOfItems(slice, node, interpreter), node, interpreter, inOrder),
  ),
  Reverse: ofSlice((slice, _, node, interpreter) =>
    interpreter.conditions.since(slice.born).length === 0
      ? void slice.items.reverse()
      : sortItems(slice, node, interpreter, () => undefined),
  ),
};

/** Go iterates over a map in random order. */
function entries(part: 'keys' | 'values' | 'entries'): GoFunction {
  return ({ values: [map], node }, interpreter) => {
    if (map?.kind !== 'object') return undefined;
    const items = listEntries(map, part, node, interpreter);
    return sequence(
      Object.assign(items, {
        reorderedBy: items.items.length > 1 ? unknown(node, 'a map has no order') : undefined,
      }),
    );
  };
}

export const MAPS: Record<string, GoFunction> = {
  Clone({ values: [map] }, interpreter) {
    const type = map?.kind === 'object' ? typeOf(map) : undefined;
    return type && map?.kind === 'object' ? typed(copyObject(map, map.node, interpreter), type) : map;
  },
  Copy({ values: [target, source] }, interpreter) {
    if (target?.kind === 'object' && source) spreadInto(target, source, interpreter);
    return undefined;
  },
  DeleteFunc({ values: [map], node }, interpreter) {
    if (map?.kind === 'object') spreadInto(map, unknown(node, 'entries are deleted here'), interpreter);
    return undefined;
  },
  Keys: entries('keys'),
  Values: entries('values'),
  All: entries('entries'),
};
