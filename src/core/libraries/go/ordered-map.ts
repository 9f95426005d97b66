import { hasEntry, lengthOf, listEntries, readEntry, writeEntry } from '../../code/interpret/collections.js';
import { booleanOf } from '../../code/interpret/conditions.js';
import type { Interpreter } from '../../code/interpret/interpreter.js';
import { truthWhere } from '../../code/interpret/truth.js';
import {
  absent,
  knownItems,
  unknown,
  unknownFrom,
  type Arguments,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import { sequence } from '../../code/languages/go/standard/collections.js';
import { marshal, unmarshal } from '../../code/languages/go/standard/json.js';
import { ANY, mapType, type GoType } from '../../code/languages/go/types.js';
import { fieldOf, newMap, newStruct, nil, pointerTo, tuple } from '../../code/languages/go/values.js';
import type { Node } from '../../code/syntax/tree.js';
import { libraryObject, type Library } from '../library.js';
import { goFunction, libraryStruct } from './declare.js';

const PATH = 'github.com/wk8/go-ordered-map';

type Method = (entries: ObjectValue, args: Arguments, interpreter: Interpreter) => Value | undefined;

const read: Method = (entries, { values: [key], node }, interpreter) =>
  key && readEntry(entries, key, node, interpreter, () => nil(node));

const METHODS: Record<string, Method> = {
  Value: read,
  Get(entries, args, interpreter) {
    const {
      node,
      values: [key = unknown(node)],
    } = args;
    const isThere = truthWhere(key, (one) => hasEntry(entries, one, node));
    return tuple(node, read(entries, args, interpreter) ?? unknown(node), booleanOf(node, isThere));
  },
  Set: (entries, { values: [key, value] }, interpreter) =>
    void (key && value && writeEntry(entries, key, value, key.node, interpreter)),
  Delete: (entries, { values: [key], node }, interpreter) =>
    void (key && writeEntry(entries, key, absent(node), node, interpreter)),
  Len: (entries, { node }, interpreter) => lengthOf(listEntries(entries, 'keys', node, interpreter), node),
  FromOldest: (entries, { node }, interpreter) =>
    sequence(listEntries(entries, 'entries', node, interpreter)),
  Oldest(entries, { node }, interpreter) {
    const { items, rest } = listEntries(entries, 'entries', node, interpreter);
    const pairAt = (i: number): Value => {
      const [Key, Value] = knownItems(items[i]) ?? [];
      if (!Key) return items[i] || rest ? unknownFrom(node, items[i], rest) : nil(node);
      return libraryObject(node, 'Pair', { Key, Value, Next: () => pairAt(i + 1) });
    };
    return pairAt(0);
  },
};

/** An ordered map whose values have this type. */
export function orderedMapType(element: () => GoType): GoType {
  const entriesOf = (self: ObjectValue, interpreter: Interpreter): Value =>
    fieldOf(self, 'entries', self.node, interpreter);
  const methods = Object.entries(METHODS).map(([name, method]) => {
    const call: Method = (self, args, interpreter) => {
      const entries = entriesOf(self, interpreter);
      return entries.kind === 'object' ? method(entries, args, interpreter) : undefined;
    };
    return [name, call] as const;
  });
  const type: GoType = libraryStruct(
    PATH,
    'OrderedMap',
    { entries: [mapType(ANY)] },
    {
      methods: Object.fromEntries(methods),
      marshal: (_, self, interpreter) => self.rest ?? marshal(entriesOf(self, interpreter), interpreter),
      unmarshal: (json, interpreter) =>
        newStruct(type, json.node, interpreter, {
          entries: unmarshal(json, mapType(element()), interpreter),
        }),
    },
  );
  return type;
}

const ORDERED_MAP = orderedMapType(() => ANY);

export function newOrderedMap(
  node: Node,
  interpreter: Interpreter,
  entries = newMap(mapType(ANY), node, interpreter),
): Value {
  return pointerTo(newStruct(ORDERED_MAP, node, interpreter, { entries }), interpreter);
}

/** The map in which invopop's schemas keep their properties. */
export const orderedMap: Library = {
  id: PATH,
  modules: [PATH, 'github.com/pb33f/ordered-map'],
  exports: {
    New: goFunction(({ values, node }, { interpreter }) =>
      values.every(({ kind }) => kind === 'scalar') ? newOrderedMap(node, interpreter) : undefined,
    ),
  },
};
