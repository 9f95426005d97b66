import { toJsonText } from '../../../model/json/text.js';
import { own } from '../../../model/json/value.js';
import { words } from '../../../model/text.js';
import {
  copyObject,
  deepCopy,
  hasEntry,
  itemsOf,
  joinAsText,
  listEntries,
  mapItems,
  newArray,
  newObject,
  newSet,
  newText,
  objectFromPairs,
  spreadInto,
  valueFromData,
} from '../../interpret/collections.js';
import { booleanOf } from '../../interpret/conditions.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import { attributesOf, getItem, setMember } from '../../interpret/members.js';
import { knownJson } from '../../interpret/to-json.js';
import { testUnknown, truthOf } from '../../interpret/truth.js';
import {
  absent,
  arrayOf,
  isNothing,
  nativeFunction,
  numberIn,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type Arguments,
  type Native,
  type Settled,
  type Value,
} from '../../interpret/value.js';
import type { Node } from '../../syntax/tree.js';
import { defineProperty, membersOf, proxyOf } from './objects.js';
import { templateParts } from './strings.js';

type BuiltIn = (first: Settled, args: Arguments, interpreter: Interpreter) => Value | undefined;

/** A global that may be called, and that may have functions and constants as its members. */
interface Global {
  call?: BuiltIn;
  members?: Record<string, BuiltIn | number>;
}

const identity: BuiltIn = (value) => value;

const listing =
  (part: 'keys' | 'values' | 'entries'): BuiltIn =>
  (value, { node }, interpreter) => {
    const source = value.kind === 'native' ? value.contents?.() : value;
    if (source?.kind === 'object') return listEntries(source, part, node, interpreter);
    if (source?.kind !== 'array' || source.collection === 'set') return undefined;
    return mapItems(source, node, interpreter, (item, position) => {
      const key = joinAsText(node, [position], interpreter);
      return part === 'entries' ? arrayOf(node, [key, item]) : part === 'keys' ? key : item;
    });
  };

const numeric =
  (compute: (...numbers: number[]) => number | boolean): BuiltIn =>
  (_, { values, rest, node }) => {
    const numbers = values.map(numberIn);
    return rest || numbers.includes(undefined) ? undefined : scalar(node, compute(...(numbers as number[])));
  };

const parsing =
  (convert: (text: string, radix?: number) => number): BuiltIn =>
  (value, { values, node }) =>
    (numberIn(value) ?? stringIn(value)) !== undefined ||
    (value.kind === 'scalar' && value.value === undefined)
      ? scalar(node, convert(String(numberIn(value) ?? stringIn(value)), numberIn(values[1])))
      : undefined;

const define: BuiltIn = (target, { values: [, key, descriptor] }, interpreter) => {
  if (key && descriptor) defineProperty(target, key, descriptor, interpreter);
  return target;
};

/** Without a value, it deletes the member. */
const set: BuiltIn = (target, { values: [, key, value], node }, interpreter) => {
  if (key) setMember(target, key, value ?? absent(node), key.node, interpreter);
  return scalar(node, true);
};

const newMap: BuiltIn = (pairs, { node }, interpreter) => objectFromPairs(pairs, node, interpreter, true);

/** A promise is represented by its resolved value. */
const PROMISE: Global = {
  call(executor, { node }, interpreter) {
    const settle = nativeFunction(node, 'resolve', () => scalar(node, undefined), true);
    interpreter.call(executor, { node, values: [settle, settle] });
    interpreter.unknownCalls++;
    return unknown(node, 'it is the result of a promise');
  },
  members: { resolve: identity, all: identity },
};

const GLOBALS: Record<string, Global> = {
  Object: {
    members: {
      keys: listing('keys'),
      values: listing('values'),
      entries: listing('entries'),
      getOwnPropertyNames: listing('keys'),
      freeze: identity,
      seal: identity,
      fromEntries: (pairs, { node }, interpreter) => objectFromPairs(pairs, node, interpreter),
      create(parent, { node }, interpreter) {
        if (parent.kind === 'native')
          return { ...parent, attributes: copyObject(attributesOf(parent), node, interpreter) };
        return isNothing(parent) ? newObject(node, interpreter) : undefined;
      },
      hasOwn: (object, { values: [, key], node }) =>
        object.kind === 'object' && key ? booleanOf(node, hasEntry(object, key as Settled, node)) : undefined,
      assign(target, { values: [, ...sources], rest }, interpreter) {
        const object = membersOf(target);
        if (!object) return target.kind === 'unknown' ? undefined : target;
        for (const source of rest ? [...sources, rest] : sources) spreadInto(object, source, interpreter);
        return target;
      },
      defineProperty: define,
      defineProperties(target, { values: [, all], node }, interpreter) {
        if (all?.kind !== 'object' || all.rest)
          defineProperty(target, unknown(node), unknown(node), interpreter);
        for (const [name, { key, value }] of all?.kind === 'object' ? all.members : [])
          defineProperty(target, scalar(key, name), value, interpreter);
        return target;
      },
    },
  },
  Array: {
    members: {
      isArray: (value, { node }) =>
        booleanOf(
          node,
          value.kind === 'unknown'
            ? testUnknown(value, 'is an array', node)
            : value.kind === 'array' && value.collection !== 'set',
        ),
      of: (_, { values, rest, node }, interpreter) => newArray(node, values, interpreter, rest),
      from(source, { values: [, change], node }, interpreter) {
        const length = numberIn(writtenMember(source, 'length'));
        if (length !== undefined) interpreter.step(length);
        const items =
          length === undefined
            ? itemsOf(source, node, interpreter)
            : arrayOf(
                node,
                Array.from({ length }, () => scalar(node, undefined)),
              );
        return mapItems(items, node, interpreter, (item, position) =>
          change ? interpreter.call(change, { node, values: [item, position] }) : item,
        );
      },
    },
  },
  Map: { call: newMap },
  WeakMap: { call: newMap },
  Set: { call: (items, { node }, interpreter) => newSet(items, node, interpreter) },
  WeakSet: { call: (items, { node }, interpreter) => newSet(items, node, interpreter) },
  Promise: PROMISE,
  Proxy: { call: (target, { values: [, handler] }, interpreter) => proxyOf(target, handler, interpreter) },
  Reflect: {
    members: {
      get: (target, { values: [, key], node }, interpreter) => key && getItem(target, key, node, interpreter),
      set,
      deleteProperty: set,
      defineProperty: define,
      apply(callee, { values: [, self, list], node }, interpreter) {
        const { items, rest } = itemsOf(list ?? unknown(node), node, interpreter);
        return interpreter.call(callee, { node, values: items, rest, self });
      },
    },
  },
  Symbol: {
    call: (_, { node }) => ({ kind: 'native', node, name: 'symbol' }),
    members: {
      for: (key, { node }) =>
        stringIn(key) === undefined
          ? undefined
          : { kind: 'native', node, name: 'symbol', identity: `symbol ${stringIn(key)}` },
    },
  },
  isNaN: { call: numeric(isNaN) },
  String: {
    call: (value, { node }, interpreter) =>
      stringIn(value) === undefined ? joinAsText(node, [value], interpreter) : value,
    members: {
      raw: (texts, args, interpreter) =>
        joinAsText(
          args.node,
          templateParts(args, interpreter, writtenMember(args.keywords ?? texts, 'raw')),
          interpreter,
        ),
    },
  },
  Boolean: { call: (value, { node }, interpreter) => booleanOf(node, truthOf(value, interpreter)) },
  Number: {
    call: parsing(Number),
    members: {
      MAX_SAFE_INTEGER: Number.MAX_SAFE_INTEGER,
      MIN_SAFE_INTEGER: Number.MIN_SAFE_INTEGER,
      MAX_VALUE: Number.MAX_VALUE,
      isInteger: numeric(Number.isInteger),
      isFinite: numeric(Number.isFinite),
      isNaN: numeric(Number.isNaN),
      parseInt: parsing(parseInt),
    },
  },
  parseInt: { call: parsing(parseInt) },
  parseFloat: { call: parsing(parseFloat) },
  Math: {
    members: {
      min: numeric(Math.min),
      max: numeric(Math.max),
      floor: numeric(Math.floor),
      ceil: numeric(Math.ceil),
      round: numeric(Math.round),
      abs: numeric(Math.abs),
      pow: numeric(Math.pow),
    },
  },
  RegExp: {
    call(pattern, { values: [, flags], node }, interpreter) {
      const source =
        pattern.kind === 'scalar' && pattern.value instanceof RegExp ? pattern.value : stringIn(pattern);
      if (source === undefined || (flags && stringIn(flags) === undefined)) return undefined;
      return orUnknown(() => scalar(node, new RegExp(source, stringIn(flags))), interpreter);
    },
  },
  structuredClone: { call: (value, _, interpreter) => deepCopy(value, interpreter) },
  JSON: {
    members: {
      stringify(value, { values: [, replacer, indent], node }, interpreter) {
        const json = isNothing(replacer) ? knownJson(value, interpreter) : undefined;
        const spaces = stringIn(indent) ?? ' '.repeat(Math.min(numberIn(indent) ?? 0, 10));
        const text =
          json === undefined
            ? unknownFrom(node, value)
            : newText(node, [toJsonText(json, spaces)], interpreter);
        if (isNothing(replacer)) originals.set(text, deepCopy(value, interpreter));
        return text;
      },
      parse(text, { values: [, reviver], node }, interpreter) {
        if (reviver) return undefined;
        const [original, json] = [originals.get(text), stringIn(text)];
        if (original) return deepCopy(original, interpreter);
        interpreter.step(json?.length);
        return json === undefined
          ? undefined
          : orUnknown(() => valueFromData(JSON.parse(json), node), interpreter);
      },
    },
  },
};

/** The input of each `JSON.stringify` result, so that a copy through JSON keeps its locations and unknown parts. */
const originals = new WeakMap<Value, Value>();

/** Globals that do not change their arguments, and whose results depend on the machine or the time. */
const HARMLESS = words(`console process Date Error TypeError RangeError URL URLSearchParams Buffer Intl
  crypto performance globalThis window document fetch setTimeout setInterval encodeURIComponent BigInt`);

function orUnknown(make: () => Value, interpreter: Interpreter): Value | undefined {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    interpreter.throws++;
    return undefined;
  }
}

export function globalValue(name: string, node: Node, interpreter: Interpreter): Value | undefined {
  if (name === 'Infinity' || name === 'NaN') return scalar(node, Number(name));
  if (HARMLESS.includes(name)) {
    return interpreter.import(`node:${name}`, '*', node);
  }
  const global = own(GLOBALS, name);
  if (!global) return undefined;
  const asNative = (label: string, builtIn: BuiltIn | undefined): Native =>
    nativeFunction(node, label, (args) =>
      builtIn?.((args.values[0] as Settled | undefined) ?? scalar(node, undefined), args, interpreter),
    );
  return {
    ...asNative(name, global.call),
    get(key, place) {
      const member = own(global.members ?? {}, key);
      if (name === 'Object' && key === 'prototype') return newObject(place, interpreter);
      return typeof member === 'number' ? scalar(place, member) : asNative(`${name}.${key}`, member);
    },
  };
}
