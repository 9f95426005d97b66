import { itemAt, itemsOf, listEntries, readEntry } from '../../interpret/collections.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import {
  arrayOf,
  isNothing,
  knownItems,
  numberIn,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  type ArrayValue,
  type Settled,
  type Value,
} from '../../interpret/value.js';
import type { Node } from '../../syntax/tree.js';
import { instantiate } from './generics.js';
import { reflectedType } from './standard/reflect.js';
import { declaredAs, isTuple, newSlice, tuple, typeOf, zeroOf } from './values.js';

/** A loop over a larger number is assumed to be unrelated to tools. */
const MAX_RANGE_LENGTH = 1000;

/** After a conditional item, a loop's index is unknown, but can still be used to look up its item. */
const itemsByPosition = new WeakMap<Value, { array: ArrayValue; item: Value }>();

/** `owner[key]`. */
export function index(owner: Settled, key: Settled, node: Node, interpreter: Interpreter): Value {
  const element = typeOf(owner)?.element;
  const zero = (): Value => (element ? zeroOf(element(), node, interpreter) : unknown(node));
  if (isNothing(owner)) return zero();
  const current = itemsByPosition.get(key);
  if (current?.array === owner) return current.item;
  if (owner.kind === 'object' && isComparedByValue(key)) return unknown(node);
  const value =
    owner.kind === 'object'
      ? readEntry(owner, key, node, interpreter, zero)
      : owner.kind === 'array'
        ? itemAt(owner, key, node, interpreter)
        : (instantiate(owner, [key], node, interpreter) ?? unknownFrom(node, owner));
  return element ? declaredAs(value, element) : value;
}

/** The interpreter stores such a key by identity, and would not find an equal one. */
export function isComparedByValue(key: Settled): boolean {
  return key.kind === 'object' || key.kind === 'array' || reflectedType(key) !== undefined;
}

export function slice(whole: Settled, bounds: readonly Value[], node: Node, interpreter: Interpreter): Value {
  const [start, end] = bounds.map(numberIn);
  if (isNothing(whole) || (start === 0 && bounds.length === 1)) return whole;
  const isKnown = bounds.every((bound) => numberIn(bound) !== undefined);
  const items = end === 0 ? [] : knownItems(whole);
  if (isKnown && items) return newSlice(typeOf(whole), node, items.slice(start, end), interpreter);
  // Go counts bytes.
  const text = stringIn(whole);
  if (!isKnown || text === undefined || /[^\0-\x7f]/.test(text.slice(0, end ?? start)))
    return unknownFrom(node, whole, ...bounds);
  return scalar(node, text.slice(start, end));
}

/** The key-value pairs of a `range` loop. */
export function range(value: Value, node: Node, interpreter: Interpreter): Value {
  const { conditions } = interpreter;
  const pairsOf = (array: ArrayValue, isSequence = false): Value => {
    const isCounted = knownItems(array) !== undefined;
    const pair = (item: Value, i: number): Value => {
      if (isSequence) return isTuple(item) ? item : tuple(node, item);
      const position = isCounted ? scalar(node, i) : unknown(node);
      if (!isCounted) itemsByPosition.set(position, { array, item });
      return tuple(node, position, item);
    };
    return arrayOf(
      node,
      array.items.map((item, i) => conditions.forkPresent(item, (one) => pair(one, i))),
      array.rest,
    );
  };
  return conditions.fork(value, (one) => {
    if (one.kind === 'object') return listEntries(one, 'entries', node, interpreter);
    // An iterator has no positions.
    if (one.kind === 'native' && one.contents) return pairsOf(itemsOf(one, node, interpreter), true);
    const count = numberIn(one);
    if (count === undefined || count > MAX_RANGE_LENGTH) return pairsOf(itemsOf(one, node, interpreter));
    return arrayOf(
      node,
      Array.from({ length: count }, (_, i) => tuple(node, scalar(node, i))),
    );
  });
}
