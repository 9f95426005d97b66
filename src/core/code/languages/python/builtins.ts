import { unique } from '../../../model/collections.js';
import { own } from '../../../model/json/value.js';
import { words } from '../../../model/text.js';
import {
  itemAt,
  itemsOf,
  lengthOf,
  mapItems,
  newArray,
  newObject,
  newSet,
  objectFromPairs,
  someItem,
} from '../../interpret/collections.js';
import { booleanOf, choice, either, not, type Truth } from '../../interpret/conditions.js';
import { isSubclass } from '../../interpret/definitions.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import { setMember } from '../../interpret/members.js';
import { testUnknown, truthOf, truthWhere } from '../../interpret/truth.js';
import {
  absent,
  arrayOf,
  isNothing,
  knownItems,
  nativeFunction,
  numberIn,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type Arguments,
  type FunctionValue,
  type Settled,
  type Unknown,
  type Value,
} from '../../interpret/value.js';
import type { Node } from '../../syntax/tree.js';
import { ancestryOf } from './classes.js';
import { compare, listFrom, sort, update } from './containers.js';
import { floatOf, isFloat, reprOf, textOf } from './strings.js';
import { formOf, typeValue, unionMembers } from './types.js';

type BuiltIn = (args: Arguments, interpreter: Interpreter) => Value | undefined;

const missingValues = new WeakSet<Value>();

/** A missing attribute or item. Python would throw an error, unless code that was not run sets it. */
export function missing(node: Node): Unknown {
  const value = unknown(node, 'no code that sets it was found');
  missingValues.add(value);
  return value;
}

export function tupleOf(node: Node, items: Value[]): Value {
  return { ...arrayOf(node, items), collection: 'tuple' };
}

const text = (node: Node, result: string | undefined): Value | undefined =>
  result === undefined ? undefined : scalar(node, result);

function numberFrom(value: Value | undefined): number | undefined {
  const written = stringIn(value);
  return written !== undefined && /^-?\d+(\.\d+)?$/.test(written) ? Number(written) : numberIn(value);
}

const set: BuiltIn = ({ values: [items], node }, interpreter) => newSet(items, node, interpreter);

const CONSTRUCTORS: Record<string, BuiltIn | undefined> = {
  str: ({ values: [value], node }) =>
    value && stringIn(value) !== undefined && textOf(value) !== undefined
      ? { ...value }
      : text(node, value ? textOf(value) : ''),
  int({ values, node }) {
    const number = values.length === 1 ? numberFrom(values[0]) : undefined;
    return number === undefined ? undefined : scalar(node, Math.trunc(number));
  },
  float({ values: [value], node }) {
    const number = numberFrom(value);
    return number === undefined ? undefined : floatOf(node, number);
  },
  bool: ({ values: [value], node }, interpreter) =>
    booleanOf(node, value ? truthOf(value, interpreter) : false),
  list: ({ values: [items], node }, interpreter) => listFrom(items, node, interpreter),
  tuple: ({ values: [items], node }, interpreter) =>
    Object.assign(listFrom(items, node, interpreter), { collection: 'tuple' as const }),
  set,
  frozenset: set,
  dict(args, interpreter) {
    const dict = newObject(args.node, interpreter);
    update(dict, args, interpreter);
    interpreter.environment.made(dict);
    return dict;
  },
  type: ({ values: [value, bases], node }) => (value && !bases ? classOf(value as Settled, node) : undefined),
  bytes: undefined,
  object: ({ node }) => ({ kind: 'native', node, name: 'object' }),
};

function builtInTypeOf(value: Settled): string | undefined {
  if (value.kind === 'array') return value.collection ?? 'list';
  if (value.kind === 'object') return value.class || value.type ? undefined : 'dict';
  if (value.kind !== 'scalar') return undefined;
  if (numberIn(value) !== undefined) return isFloat(value) ? 'float' : 'int';
  return { string: 'str', boolean: 'bool' }[typeof value.value as 'string'];
}

export function classOf(value: Settled, node: Node): Value | undefined {
  if (isNothing(value)) return typeValue(node, 'None');
  const name = builtInTypeOf(value);
  return name ? typeValue(node, name) : value.kind === 'object' ? value.class : undefined;
}

function isInstance(value: Settled, type: Value, node: Node): Truth | undefined {
  const name = formOf(type)?.name;
  if (value.kind === 'unknown') return testUnknown(value, `is a ${name ?? type.node.start}`, node);
  if (type.kind === 'native' && type.hasInstance) return type.hasInstance(value);
  const actual = builtInTypeOf(value);
  if (value.kind === 'object' && value.class && isSubclass(value.class, type)) return true;
  // A member of an enum is a scalar here.
  if (type.kind === 'class')
    return value.kind === 'scalar' && type.bases.length > 0 && !isNothing(value) ? undefined : false;
  if (name === 'type') return value.kind === 'native' ? undefined : value.kind === 'class';
  if (name === undefined || !(name in CONSTRUCTORS)) return isNothing(value) ? name === 'None' : undefined;
  return name === actual || name === 'object' || (name === 'int' && actual === 'bool');
}

/** A test that accepts one type or several. */
function typeTest(test: (value: Settled, type: Value, node: Node) => Truth | undefined): BuiltIn {
  return ({ values: [value, types], node }) => {
    if (!value || !types) return undefined;
    const answers = (knownItems(types) ?? unionMembers(types)).map((type) =>
      test(value as Settled, type, node),
    );
    if (answers.includes(true)) return scalar(node, true);
    return answers.includes(undefined)
      ? undefined
      : booleanOf(node, (answers as Truth[]).reduce(either, false));
  };
}

const getAttribute: BuiltIn = ({ values: [owner, key, fallback], node }, interpreter) => {
  const name = stringIn(key);
  if (!owner || name === undefined) return undefined;
  const value = isNothing(owner) ? missing(node) : interpreter.get(owner, name, node);
  return interpreter.conditions.fork(value, (one) => (fallback && missingValues.has(one) ? fallback : one));
};

/** The names in `dir(value)`, without Python's own. */
function attributeNames(value: Value): string[] | undefined {
  const type = value.kind === 'object' ? value.class : value;
  const contents = value.kind === 'native' ? value.contents?.() : undefined;
  if (contents?.kind === 'object') return [...contents.members.keys()];
  if (type?.kind !== 'class') return undefined;
  const holders = [
    ...(value.kind === 'object' ? [value] : []),
    ...ancestryOf(type).map(({ attributes }) => attributes),
  ];
  return unique(holders.flatMap(({ members }) => [...members.keys()])).sort();
}

export const directory: BuiltIn = ({ values: [value], node }, interpreter) => {
  const names = value && attributeNames(value);
  return (
    names &&
    newArray(
      node,
      names.map((name) => scalar(node, name)),
      interpreter,
    )
  );
};

/** `staticmethod`, `classmethod` and `property`. */
export const withRole =
  (role: FunctionValue['role']): BuiltIn =>
  ({ values: [callee] }) =>
    callee?.kind === 'function' ? { ...callee, original: callee.original ?? callee, role } : undefined;

const extreme =
  (sign: number): BuiltIn =>
  ({ values, keywords }) => {
    const [first, ...others] = (values.length === 1 ? knownItems(values[0]) : values) ?? [];
    if (!first || keywords || others.some((one) => compare(one, first) === undefined)) return undefined;
    return others.reduce((best, one) => (sign * (compare(one, best) as number) > 0 ? one : best), first);
  };

const FUNCTIONS: Record<string, BuiltIn> = {
  staticmethod: withRole('static'),
  classmethod: withRole('class'),
  property: withRole('getter'),
  print: ({ node }) => scalar(node, null),
  repr: ({ values: [value], node }) => value && text(node, reprOf(value)),
  len({ values: [value], node }, interpreter) {
    const written = stringIn(value);
    if (written !== undefined) return scalar(node, [...written].length);
    return value && lengthOf(itemsOf(value, node, interpreter), node);
  },
  range({ values, node }, interpreter) {
    const given = values.map(numberIn);
    const [start = 0, end = 0, step = 1] = given.length === 1 ? [0, ...given] : given;
    const length = Math.max(Math.ceil((end - start) / step), 0);
    if (given.includes(undefined) || !(length <= 2000)) return undefined;
    return newArray(
      node,
      Array.from({ length }, (_, i) => scalar(node, start + i * step)),
      interpreter,
    );
  },
  slice: ({ values, node }) => ({
    kind: 'native',
    node,
    name: 'slice',
    contents: () => arrayOf(node, values),
  }),
  enumerate({ values: [items, first], keywords, node }, interpreter) {
    const start = numberIn(first ?? writtenMember(keywords, 'start') ?? scalar(node, 0));
    return mapItems(listFrom(items, node, interpreter), node, interpreter, (item, position) => {
      const at = numberIn(position);
      return tupleOf(node, [
        at === undefined || start === undefined ? unknown(node) : scalar(node, start + at),
        item,
      ]);
    });
  },
  zip({ values, node }, interpreter) {
    const lists = values.map((value) => knownItems(listFrom(value, node, interpreter)));
    if (lists.length === 0 || !lists.every((list) => list !== undefined)) return undefined;
    const length = Math.min(...lists.map((list) => list.length));
    return newArray(
      node,
      Array.from({ length }, (_, i) =>
        tupleOf(
          node,
          lists.map((list) => list[i] as Value),
        ),
      ),
      interpreter,
    );
  },
  map({ values: [callee, items, more], node }, interpreter) {
    if (!callee || more) return undefined;
    return mapItems(listFrom(items, node, interpreter), node, interpreter, (item) =>
      interpreter.call(callee, { node, values: [item] }),
    );
  },
  filter: ({ values: [test, items], node }, interpreter) =>
    mapItems(listFrom(items, node, interpreter), node, interpreter, (item) => {
      const result = test && !isNothing(test) ? interpreter.call(test, { node, values: [item] }) : item;
      return choice(truthOf(result, interpreter), item, absent(node));
    }),
  sorted: (args, interpreter) => sort(listFrom(args.values[0], args.node, interpreter), args, interpreter),
  reversed({ values: [items], node }, interpreter) {
    const list = listFrom(items, node, interpreter);
    list.items.reverse();
    return list;
  },
  iter: ({ values: [items], node }, interpreter) => listFrom(items, node, interpreter),
  // An iterator that has a name may have been advanced.
  next: ({ values: [items, fallback], node }, interpreter) =>
    items?.kind !== 'array' || items.node.parent !== node
      ? undefined
      : knownItems(items)?.length === 0
        ? fallback
        : itemAt(items, scalar(node, 0), node, interpreter),
  any: ({ values: [items], node }, interpreter) =>
    items &&
    booleanOf(
      node,
      someItem(itemsOf(items, node, interpreter), node, interpreter, (item) => truthOf(item, interpreter)),
    ),
  all: ({ values: [items], node }, interpreter) =>
    items &&
    booleanOf(
      node,
      not(
        someItem(itemsOf(items, node, interpreter), node, interpreter, (item) =>
          not(truthOf(item, interpreter)),
        ),
      ),
    ),
  min: extreme(-1),
  max: extreme(1),
  isinstance: typeTest(isInstance),
  issubclass: typeTest((value, type) =>
    value.kind === 'class' && type.kind === 'class' ? isSubclass(value, type) : undefined,
  ),
  callable({ values: [value], node }) {
    if (!value || value.kind === 'unknown' || (value.kind === 'native' && !value.call)) return undefined;
    const type = value.kind === 'object' ? value.class : undefined;
    if (type)
      return scalar(
        node,
        ancestryOf(type).some(({ attributes }) => attributes.members.has('__call__')),
      );
    return scalar(node, ['function', 'class', 'native'].includes(value.kind));
  },
  getattr: getAttribute,
  hasattr(args, interpreter) {
    const {
      values: [owner, key],
      node,
    } = args;
    const value = getAttribute(args, interpreter);
    if (!value || owner?.kind === 'unknown')
      return owner?.kind === 'unknown' && value
        ? booleanOf(node, testUnknown(owner, `has ${stringIn(key)}`, node))
        : undefined;
    return booleanOf(
      node,
      truthWhere(
        value,
        (one) => !missingValues.has(one) && (one.kind !== 'unknown' || testUnknown(one, 'is set', node)),
      ),
    );
  },
  setattr({ values: [owner, key, value], node }, interpreter) {
    if (owner && key && value) setMember(owner, key, value, key.node, interpreter);
    return scalar(node, null);
  },
  dir: directory,
  vars({ values: [value], node }) {
    if (value?.kind === 'native') return value.contents?.();
    const holder = value?.kind === 'class' ? value.attributes : value;
    return holder?.kind === 'object'
      ? { kind: 'object', node, members: holder.members, rest: holder.rest, born: holder.born }
      : undefined;
  },
};

/** They change no argument, and their results are unknown. */
const OTHERS =
  words(`abs ascii bin bytearray chr complex divmod eval exec format hash hex id input locals oct open
  ord pow round sum exit Exception ValueError TypeError KeyError RuntimeError`);

const fromKeys: BuiltIn = ({ values: [keys, value], node }, interpreter) => {
  const pairOf = (key: Value): Value => tupleOf(node, [key, value ?? scalar(node, null)]);
  return objectFromPairs(
    mapItems(listFrom(keys, node, interpreter), node, interpreter, pairOf),
    node,
    interpreter,
    true,
  );
};

/** A built-in type, which `typing` has aliases of. */
export function builtInType(name: string, node: Node, interpreter: Interpreter): Value {
  const construct = own(CONSTRUCTORS, name);
  return typeValue(node, name, [], {
    call: (args) => (args.rest ? undefined : construct?.(args, interpreter)),
    get(key, place) {
      if (name === 'dict' && key === 'fromkeys')
        return nativeFunction(place, key, (args) => fromKeys(args, interpreter));
      return key === '__name__' ? scalar(place, name) : undefined;
    },
    isEmptyBase: name === 'object',
  });
}

export function builtIn(name: string, node: Node, interpreter: Interpreter): Value | undefined {
  if (Object.hasOwn(CONSTRUCTORS, name)) return builtInType(name, node, interpreter);
  if (name === 'Ellipsis') return typeValue(node, name);
  const call = own(FUNCTIONS, name);
  if (call)
    return nativeFunction(
      node,
      name,
      (args) => (args.rest ? unknownFrom(args.node, args.rest) : call(args, interpreter)),
      name === 'print',
    );
  return OTHERS.includes(name)
    ? {
        ...unknown(node, `tooldef does not support ${name}()`),
        origin: { module: 'builtins', names: [name] },
      }
    : undefined;
}
