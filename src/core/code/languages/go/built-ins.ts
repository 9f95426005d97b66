import { own } from '../../../model/json/value.js';
import { invalidateItems, itemsOf, lengthOf, listEntries, writeEntry } from '../../interpret/collections.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import {
  absent,
  alternativesOf,
  isNothing,
  knownItems,
  nativeFunction,
  numberIn,
  addUnknownMembers,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  type Arguments,
  type Value,
} from '../../interpret/value.js';
import type { Node } from '../../syntax/tree.js';
import { isType, PREDECLARED, typeIn } from './types.js';
import { copyOf, newMap, newSlice, pointerTo, typeOf, typeValue, zeroOf } from './values.js';

/** A built-in or a standard library function. It returns undefined for an unknown result. */
export type GoFunction = (args: Arguments, interpreter: Interpreter) => Value | undefined;

const MAX_MAKE_LENGTH = 1000;

function extreme(pick: (...numbers: number[]) => number): GoFunction {
  return ({ values, rest }) => {
    const numbers = values.map((value) => numberIn(value) ?? NaN);
    return rest ? undefined : values[numbers.indexOf(pick(...numbers))];
  };
}

const FUNCTIONS: Record<string, GoFunction> = {
  append({ values: [base, ...items], rest, node }, interpreter) {
    if (!base) return undefined;
    const old = itemsOf(base, node, interpreter);
    const [first] = alternativesOf(base);
    const all = [...old.items, ...items].map((item) => copyOf(item, interpreter));
    return newSlice(first && typeOf(first), node, all, interpreter, old.rest ?? old.reorderedBy ?? rest);
  },
  len({ values: [value], node }, interpreter) {
    if (isNothing(value)) return scalar(node, 0);
    const text = stringIn(value);
    if (text !== undefined) return scalar(node, new TextEncoder().encode(text).length);
    const array = value?.kind === 'object' ? listEntries(value, 'keys', node, interpreter) : value;
    if (array?.kind !== 'array') return undefined;
    return lengthOf(
      newSlice(
        undefined,
        node,
        array.items.map((item) => interpreter.conditions.narrow(item)),
        interpreter,
        array.rest,
      ),
      node,
    );
  },
  make({ values: [given, size], node }, interpreter) {
    const type = typeIn(given ?? unknown(node));
    if (type.kind === 'map') return newMap(type, node, interpreter);
    const { element } = type;
    const length = numberIn(size);
    if (type.kind !== 'slice' || !element) return undefined;
    if (length === undefined || length > MAX_MAKE_LENGTH)
      return newSlice(type, node, [], interpreter, unknownFrom(node, size));
    return newSlice(
      type,
      node,
      Array.from({ length }, () => zeroOf(element(), node, interpreter)),
      interpreter,
    );
  },
  new: ({ values: [given], node }, interpreter) =>
    given &&
    pointerTo(
      isType(given) ? zeroOf(typeIn(given), node, interpreter) : copyOf(given, interpreter),
      interpreter,
    ),
  delete({ values: [map, key], node }, interpreter) {
    if (map?.kind === 'object' && key?.kind === 'unknown') addUnknownMembers(map, unknownFrom(node, key));
    else if (map?.kind === 'object' && key) writeEntry(map, key, absent(node), node, interpreter);
    return undefined;
  },
  clear({ values: [value], node }, interpreter) {
    if (value?.kind === 'array') invalidateItems(value, unknown(node), interpreter);
    if (value?.kind === 'object')
      for (const key of [...value.members.keys()])
        writeEntry(value, scalar(node, key), absent(node), node, interpreter);
    return undefined;
  },
  copy({ values: [target, source], node }, interpreter) {
    if (target?.kind !== 'array' || !source) return undefined;
    const items = itemsOf(source, node, interpreter);
    const copies = items.items.map((item) => copyOf(item, interpreter));
    // A slice that was created with the unknown length of its source receives all of its items.
    if (target.items.length === 0 && target.rest) Object.assign(target, { items: copies, rest: items.rest });
    else if (!knownItems(target) || !knownItems(items))
      invalidateItems(target, unknownFrom(node, source), interpreter);
    else
      target.items = target.items.map((old, i) =>
        interpreter.conditions.written(target.born, copies[i] ?? old, old),
      );
    return undefined;
  },
  min: extreme(Math.min),
  max: extreme(Math.max),
};

/** A name that Go predeclares. */
export function builtIn(name: string, node: Node, interpreter: Interpreter): Value | undefined {
  const type = own(PREDECLARED, name);
  if (type) return typeValue(type, node, interpreter);
  const call = own(FUNCTIONS, name);
  return (
    call && nativeFunction(node, name, (args) => call(args, interpreter), name === 'append' || name === 'new')
  );
}
