import { own } from '../../../model/json/value.js';
import { invalidateItems, itemsOf, newObject, readMember, writeMember } from '../../interpret/collections.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import { derive } from '../../interpret/truth.js';
import {
  absent,
  alternativesOf,
  arrayOf,
  isAbsent,
  isNothing,
  nativeFunction,
  numberIn,
  addUnknownMembers,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  unreachable,
  type ArrayValue,
  type Branch,
  type FunctionValue,
  type Member,
  type Native,
  type ObjectValue,
  type Settled,
  type Unknown,
  type Value,
} from '../../interpret/value.js';
import type { Node } from '../../syntax/tree.js';
import { noteCopy, noteIfNamed } from './named-objects.js';
import {
  BOOL,
  denote,
  INTEGERS,
  isBytes,
  NUMBERS,
  once,
  pointerType,
  STRING,
  typeIn,
  withoutPointers,
  type GoType,
} from './types.js';

// A struct is an object with the fields that have been set, a map is an object with `isMap`, a slice is an array, nil
// is null, and multiple results are a tuple. A pointer is a native that refers to a place.

/** Where a value is stored: a variable, a field or an element. */
export interface Place {
  read(): Value;
  write(value: Value): void;
  /** The conditions under which it was created. */
  born: Branch | undefined;
}

const types = new WeakMap<Value, () => GoType>();
const targets = new WeakMap<Value, Place>();

export function typed<T extends Value>(value: T, type: GoType): T {
  types.set(value, () => type);
  return value;
}

/** An unknown value keeps its declared type, which provides its methods and their signatures. */
export function declaredAs(value: Value, type: () => GoType): Value {
  if (value.kind === 'unknown' && typeOf(value) === undefined) types.set(value, once(type));
  // A number that was written as a constant also gets the declared type.
  if (
    value.kind === 'scalar' &&
    numberIn(value) !== undefined &&
    !types.has(value) &&
    NUMBERS.includes(type().kind)
  )
    return typed({ ...value }, type());
  return value;
}

/** The type of a value at run time. Undefined where it is unknown, as for a number that is written as a constant. */
export function typeOf(value: Settled, interpreter?: Interpreter): GoType | undefined {
  const type = types.get(value)?.();
  if (type)
    return type.kind === 'interface' || (value.kind === 'unknown' && type.kind === 'unknown')
      ? undefined
      : type;
  if (value.kind === 'scalar')
    return typeof value.value === 'string' ? STRING : typeof value.value === 'boolean' ? BOOL : undefined;
  if (value.kind === 'function' && interpreter) return signatureOf(value, interpreter);
  const [first] = alternativesOf(targets.get(value)?.read() ?? absent(value.node));
  const element = first && typeOf(first, interpreter);
  return element && pointerType(element);
}

export function signatureOf({ node, scope }: FunctionValue, interpreter: Interpreter): GoType {
  const typesOf = (nodes: (Node | undefined)[]): GoType[] =>
    nodes.map((one) => typeIn(interpreter.evaluate(one as Node, scope)));
  return {
    kind: 'func',
    parameters: once(() => typesOf(node.parameters.map(({ annotation }) => annotation))),
    results: once(() => typesOf(node.returns?.kind === 'array' ? node.returns.items : [])),
  };
}

/** A type as a value. Calling it converts to the type. */
export function typeValue(type: GoType, node: Node, interpreter: Interpreter): Native {
  const call: Native['call'] = ({ values: [value], node: place }) =>
    value && convert(value, type, place, interpreter);
  return denote(nativeFunction(node, type.name ?? type.kind, call, true), type);
}

export function convert(given: Value, type: GoType, node: Node, interpreter: Interpreter): Value {
  if (type.kind === 'interface' || type.kind === 'func') return copyOf(given, interpreter);
  return interpreter.conditions.fork(given, (value) => {
    if (value.kind === 'unknown') return declaredAs(unknownFrom(value.node, value), () => type);
    if (value.kind === 'object') return value.isMap ? value : typed(copyOf(value, interpreter), type);
    if (value.kind === 'array')
      return type.kind === 'string' ? unknown(node) : type.name ? typed({ ...value }, type) : value;
    if (value.kind === 'native' && value.asData) return typed({ ...value }, type);
    if (value.kind !== 'scalar') return value;
    const number = numberIn(value);
    if (number !== undefined && !NUMBERS.includes(type.kind)) return unknown(node);
    if (number !== undefined && INTEGERS.includes(type.kind) && !Number.isInteger(number))
      return typed(scalar(node, Math.trunc(number)), type);
    // Bytes are stored as a string with a different type.
    if (stringIn(value) !== undefined && type.kind === 'slice' && !isBytes(type)) return unknown(node);
    return type.package === undefined && type.kind === 'string' && !types.has(value)
      ? value
      : typed({ ...value }, type);
  });
}

export const nil = (node: Node): Value => scalar(node, null);

export function tuple(node: Node, ...items: Value[]): ArrayValue {
  return { ...arrayOf(node, items), collection: 'tuple' };
}

export function newStruct(
  type: GoType,
  node: Node,
  interpreter: Interpreter,
  fields: Record<string, Value | Member | undefined> = {},
): ObjectValue {
  const struct = typed(newObject(node, interpreter), type);
  for (const [key, field] of Object.entries(fields))
    if (field) struct.members.set(key, 'kind' in field ? { key: field.node, value: field } : field);
  return struct;
}

export function newMap(
  type: GoType,
  node: Node,
  interpreter: Interpreter,
  entries?: Record<string, Value | Member | undefined>,
): ObjectValue {
  return Object.assign(newStruct(type, node, interpreter, entries), { isMap: true });
}

export function newSlice(
  type: GoType | undefined,
  node: Node,
  items: Value[],
  interpreter: Interpreter,
  rest?: Unknown,
): ArrayValue {
  interpreter.step(items.length);
  const slice = {
    ...arrayOf(
      node,
      items.filter((item) => !isAbsent(item)),
      rest,
    ),
    born: interpreter.conditions.current,
  };
  return type ? typed(slice, type) : slice;
}

export function zeroOf(type: GoType, node: Node, interpreter: Interpreter): Value {
  const { kind, cause } = type;
  if (kind === 'struct') return newStruct(type, node, interpreter);
  if (kind === 'unknown' || kind === 'array' || kind === 'parameter') return unknownFrom(node, cause);
  if (kind === 'interface') return nil(node);
  // Its methods may append to it, so it must be an array instead of null.
  if (kind === 'slice' && type.methodNamed && !isBytes(type)) return newSlice(type, node, [], interpreter);
  return typed(
    scalar(node, kind === 'string' ? '' : kind === 'bool' ? false : NUMBERS.includes(kind) ? 0 : null),
    type,
  );
}

export function isStruct(value: Value): value is ObjectValue {
  return value.kind === 'object' && !value.isMap;
}

/** Copies a value as an assignment does. A struct is copied, while maps and slices are shared. */
export function copyOf(value: Value, interpreter: Interpreter): Value {
  if (value.kind === 'choice')
    return alternativesOf(value).some((one) => isStruct(one) || isTuple(one))
      ? interpreter.conditions.fork(value, (one) => copyOf(one, interpreter))
      : value;
  if (isTuple(value)) return tuple(value.node, ...value.items.map((item) => copyOf(item, interpreter)));
  if (!isStruct(value)) return value;
  interpreter.step(value.members.size);
  const copy: ObjectValue = { ...value, members: new Map(), born: interpreter.conditions.current };
  for (const [key, member] of value.members) {
    const held = copyOf(member.value, interpreter);
    copy.members.set(key, held === member.value ? member : { ...member, value: held });
  }
  types.set(copy, types.get(value) as () => GoType);
  noteCopy(value, copy);
  return copy;
}

export function isTuple(value: Value): value is ArrayValue & { collection: 'tuple' } {
  return value.kind === 'array' && value.collection === 'tuple';
}

export function pointerToPlace(place: Place, node: Node): Native {
  const pointer: Native = { kind: 'native', node, name: 'a pointer' };
  targets.set(pointer, place);
  return pointer;
}

/** A pointer to a new variable. */
export function pointerTo(value: Value, interpreter: Interpreter, node = value.node): Native {
  const { conditions } = interpreter;
  const born = conditions.current;
  let held = value;
  const write = (next: Value): void => void (held = conditions.written(born, next, held));
  return pointerToPlace({ born, read: () => conditions.narrow(held), write }, node);
}

export function targetOf(pointer: Value): Place | undefined {
  return targets.get(pointer);
}

/** Applies a callback to each alternative of a value, or of what it points to. */
export function mapThroughPointer(
  value: Value,
  interpreter: Interpreter,
  apply: (target: Settled) => Value,
): Value {
  return interpreter.conditions.fork(value, (one) => {
    const place = targets.get(one);
    if (!place) return apply(one);
    interpreter.step();
    return mapThroughPointer(place.read(), interpreter, apply);
  });
}

/** A struct's own field, excluding promoted ones. */
export function fieldOf(struct: ObjectValue, name: string, node: Node, interpreter: Interpreter): Value {
  const type = typeOf(struct);
  const field = type?.fields?.find((each) => each.name === name);
  const value = readMember(struct, name, node, interpreter, () => {
    if (!field) return unknownFrom(node, type?.cause);
    const zero = zeroOf(field.type(), struct.node, interpreter);
    if (zero.kind !== 'object' && zero.kind !== 'array') return zero;
    // The caller may modify the result, so it must be stored.
    zero.born = struct.born;
    if (struct.members.has(name)) writeMember(struct, name, { key: struct.node, value: zero }, interpreter);
    else struct.members.set(name, { key: struct.node, value: zero });
    return zero;
  });
  return field ? declaredAs(value, field.type) : value;
}

export function fieldPlace(struct: ObjectValue, name: string, key: Node, interpreter: Interpreter): Place {
  return {
    born: struct.born,
    read: () => fieldOf(struct, name, key, interpreter),
    write(value) {
      writeMember(struct, name, { key, value }, interpreter);
      if (name === 'Name') noteIfNamed(struct, interpreter);
    },
  };
}

/** The embedded field through which a type has a field or a method. One of an unknown type may have any. */
export function embeddingOf(
  type: GoType | undefined,
  name: string,
  depth = 0,
): { field: string; isSure: boolean } | undefined {
  let guess: string | undefined;
  for (const field of depth < 6 ? (type?.fields ?? []) : []) {
    if (!field.isEmbedded) continue;
    const inner = withoutPointers(field.type());
    const deeper = embeddingOf(inner, name, depth + 1);
    if (hasOwn(inner, name) || inner.requiredMethods?.includes(name) || deeper?.isSure)
      return { field: field.name, isSure: true };
    const isOpen =
      deeper ?? (inner.kind === 'interface' || (inner.kind === 'unknown' && inner.package !== 'sync'));
    if (isOpen) guess ??= field.name;
  }
  return guess === undefined ? undefined : { field: guess, isSure: false };
}

export function hasOwn({ fields, methodNamed, behaviour }: GoType, name: string): boolean {
  return (
    fields?.some((field) => field.name === name) ||
    (methodNamed?.(name) ?? own(behaviour?.methods ?? {}, name)) !== undefined
  );
}

/** `owner.name`, for a field or a method. Undefined where the interpreter's own rules apply. */
export function select(
  owner: Settled,
  name: string,
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  const place = targets.get(owner);
  if (!place) return selectIn(owner, owner, name, node, interpreter);
  return interpreter.conditions.fork(
    place.read(),
    (target) => selectIn(target, owner, name, node, interpreter) ?? interpreter.get(target, name, node),
  );
}

function selectIn(
  value: Settled,
  self: Settled,
  name: string,
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  if (isStruct(value) && value.members.has(name)) return fieldOf(value, name, node, interpreter);
  const known = types.has(value) ? typeOf(value) : undefined;
  if (!known) return undefined;
  const type = withoutPointers(known);
  const field = type.fields?.find((each) => each.name === name);
  if (field && value.kind === 'unknown')
    return declaredAs(
      derive(value, name, () => unknownFrom(node, value)),
      field.type,
    );
  if (field) return isStruct(value) ? fieldOf(value, name, node, interpreter) : unreachable(node);
  const method = type.methodNamed?.(name);
  if (method?.kind === 'function') return { ...method, original: method, self };
  const builtIn = own(type.behaviour?.methods ?? {}, name);
  if (builtIn && value.kind === 'object')
    return nativeFunction(node, name, (args) => builtIn(value, args, interpreter), true);
  const embedding = embeddingOf(type, name);
  const inner = embedding && selectIn(value, self, embedding.field, node, interpreter);
  if (inner) return interpreter.get(inner, name, node);
  if (value.kind !== 'object') return undefined;
  // Any other method of a library's type may change the value.
  return type.behaviour && node.parent?.kind === 'call' && node.parent.callee === node
    ? nativeFunction(
        node,
        name,
        (args) => ((value.rest ??= unknown(args.node, `${name}() may change it`)), undefined),
        true,
      )
    : unknownFrom(node, type.cause, value);
}

/** The place of a struct or a slice whose variable is not available, as for a method with a pointer receiver. */
export function placeAround(value: ObjectValue | ArrayValue, interpreter: Interpreter): Place {
  const write = (next: Value): void => {
    const isSure = interpreter.conditions.since(value.born).length === 0;
    if (value.kind === 'array' && next.kind === 'array' && isSure)
      Object.assign(value, { items: next.items, rest: next.rest });
    else if (value.kind === 'array') invalidateItems(value, unknownFrom(next.node, next), interpreter);
    else if (next.kind !== 'object') addUnknownMembers(value, unknownFrom(next.node, next));
    else {
      for (const [name, { key }] of [...value.members, ...next.members])
        writeMember(value, name, next.members.get(name) ?? { key, value: absent(key) }, interpreter);
      value.rest ??= next.rest;
    }
  };
  return { born: value.born, read: () => value, write };
}

/**
 * `x = append(x, …)`. The place gets one slice whose new items depend on the current conditions. A choice between
 * the old and the new slice would double with each such statement.
 */
export function appendTo(
  place: Place,
  { items, rest }: Pick<ArrayValue, 'items' | 'rest'>,
  node: Node,
  interpreter: Interpreter,
): void {
  const { conditions } = interpreter;
  const added = items.map((item) =>
    conditions.written(place.born, copyOf(item, interpreter), absent(item.node)),
  );
  conditions.under(place.born, [], () => {
    const value = place.read();
    const old = itemsOf(value, node, interpreter);
    const [first] = alternativesOf(value);
    const at = first?.kind === 'array' && !isNothing(first) ? first.node : node;
    const slice = newSlice(
      first && typeOf(first),
      at,
      [...old.items, ...added],
      interpreter,
      old.rest ?? rest,
    );
    place.write(Object.assign(slice, { reorderedBy: old.reorderedBy }));
  });
}
