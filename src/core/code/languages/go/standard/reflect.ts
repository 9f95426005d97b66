import { own } from '../../../../model/json/value.js';
import { words } from '../../../../model/text.js';
import type { Interpreter } from '../../../interpret/interpreter.js';
import {
  isNothing,
  nativeFunction,
  numberIn,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  type Arguments,
  type Native,
  type Settled,
  type Value,
} from '../../../interpret/value.js';
import type { Node } from '../../../syntax/tree.js';
import { generic } from '../generics.js';
import {
  isExported,
  NUMBERS,
  pointerType,
  tagValue,
  visibleFields,
  type Field,
  type GoType,
} from '../types.js';
import { newSlice, pointerTo, targetOf, tuple, typeOf, zeroOf } from '../values.js';

const KINDS = [
  ...NUMBERS,
  ...words('bool string struct map slice array ptr func interface chan complex64 complex128'),
];

const reflected = new WeakMap<Value, GoType>();

/** The type that a `reflect.Type` represents. */
export function reflectedType(value: Value | undefined): GoType | undefined {
  return value && reflected.get(value);
}

type Members = Record<string, Value | ((args: Arguments) => Value | undefined)>;

function objectWith(node: Node, name: string, members: () => Members): Native {
  const get = (key: string, place: Node): Value | undefined => {
    const member = own(members(), key);
    return typeof member === 'function' ? nativeFunction(place, key, member) : member;
  };
  return { kind: 'native', node, name, get };
}

/** A type as a `reflect.Type`. */
export function reflection(type: GoType, node: Node, interpreter: Interpreter): Native {
  const of = (part: GoType | undefined): Value | undefined => part && reflection(part, node, interpreter);
  const at = <T>(list: T[] | undefined, { values }: Arguments): T | undefined =>
    list?.[numberIn(values[0]) ?? -1];
  const known = (value: string | number | undefined): Value =>
    type.kind === 'unknown' || value === undefined ? unknownFrom(node, type.cause) : scalar(node, value);
  const value = objectWith(node, 'reflect.Type', () => ({
    Kind: () => known(type.kind),
    Name: () => (type.typeArguments ? undefined : type.name ? scalar(node, type.name) : known('')),
    Elem: () => of(type.element?.()),
    Key: () => of(type.key?.()),
    NumIn: () => known(type.parameters?.().length),
    NumOut: () => known(type.results?.().length),
    NumField: () => known(type.fields?.length),
    In: (args) => of(at(type.parameters?.(), args)),
    Out: (args) => of(at(type.results?.(), args)),
    Field(args) {
      const field = at(type.fields, args);
      return field && structField(field, node, interpreter);
    },
  }));
  reflected.set(value, type);
  return value;
}

function structField(
  { name, type, tag, isEmbedded = false, node: written, tagNode }: Field,
  at: Node,
  interpreter: Interpreter,
): Value {
  const node = written ?? at;
  const lookUp = ({ values: [key] }: Arguments): [Value, Value] | undefined => {
    const text = tagValue(tag, stringIn(key) ?? '');
    return stringIn(key) === undefined
      ? undefined
      : [scalar(tagNode ?? node, text ?? ''), scalar(node, text !== undefined)];
  };
  return objectWith(node, 'reflect.StructField', () => ({
    Name: scalar(node, name),
    Type: reflection(type(), node, interpreter),
    Anonymous: scalar(node, isEmbedded),
    PkgPath: scalar(node, isExported(name) ? '' : 'main'),
    IsExported: () => scalar(node, isExported(name)),
    Tag: objectWith(node, 'reflect.StructTag', () => ({
      Get: (args) => lookUp(args)?.[0],
      Lookup: (args) => lookUp(args) && tuple(node, ...(lookUp(args) ?? [])),
    })),
  }));
}

function reflectTypeOf(value: Settled, node: Node, interpreter: Interpreter): Value {
  const type = typeOf(value, interpreter);
  return type ? reflection(type, node, interpreter) : isNothing(value) ? value : unknownFrom(node, value);
}

function reflectValueOf(value: Value, node: Node, interpreter: Interpreter): Value {
  if (value.kind === 'choice') return unknownFrom(node, value);
  return objectWith(node, 'reflect.Value', () => ({
    Type: () => reflectTypeOf(value, node, interpreter),
    Kind: () =>
      interpreter.call(interpreter.get(reflectTypeOf(value, node, interpreter), 'Kind', node), {
        node,
        values: [],
      }),
    Elem: () => reflectValueOf(targetOf(value)?.read() ?? unknown(node), node, interpreter),
    Interface: () => value,
  }));
}

/** The exports of the package `reflect` that code needs to generate a schema from a type. */
export function reflectExport(name: string, node: Node, interpreter: Interpreter): Value | undefined {
  const kind = name === 'Pointer' ? 'ptr' : name.toLowerCase();
  if (KINDS.includes(kind)) return scalar(node, kind);
  if (name === 'TypeFor')
    return generic({ kind: 'native', node, name }, ([type]) =>
      nativeFunction(node, name, () => type && reflection(type, node, interpreter)),
    );
  const ofType =
    (make: (type: GoType) => Value | undefined) =>
    (value: Settled): Value | undefined => {
      const type = reflected.get(value);
      return type && make(type);
    };
  const functions: Record<string, (value: Settled) => Value | undefined> = {
    TypeOf: (value) => reflectTypeOf(value, node, interpreter),
    ValueOf: (value) => reflectValueOf(value, node, interpreter),
    New: ofType((type) =>
      reflectValueOf(pointerTo(zeroOf(type, node, interpreter), interpreter), node, interpreter),
    ),
    Zero: ofType((type) => reflectValueOf(zeroOf(type, node, interpreter), node, interpreter)),
    PointerTo: ofType((type) => reflection(pointerType(type), node, interpreter)),
    VisibleFields: ofType(
      (type) =>
        type.fields &&
        newSlice(
          undefined,
          node,
          visibleFields(type).map((field) => structField(field, node, interpreter)),
          interpreter,
        ),
    ),
  };
  const call = own(functions, name);
  return call && nativeFunction(node, name, ({ values: [value] }) => value && call(value as Settled));
}
