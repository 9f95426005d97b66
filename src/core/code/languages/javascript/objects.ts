import { readMember, writeMember } from '../../interpret/collections.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import { attributesOf, fromClass } from '../../interpret/members.js';
import { truthOf } from '../../interpret/truth.js';
import {
  absent,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type FunctionValue,
  type Member,
  type ObjectValue,
  type Settled,
  type Value,
} from '../../interpret/value.js';
import type { Node } from '../../syntax/tree.js';

/** A setter is stored next to its getter, under a private name that no code can write. */
export const setterName = (key: string): string => `#set ${key}`;

const isIndex = (key: string): boolean => key.charCodeAt(0) <= 57 && /^(0|[1-9]\d{0,8})$/.test(key);
export const isSymbol = (value: Value | undefined): boolean =>
  value?.kind === 'native' && value.name === 'symbol';
const isGetter = ({ value }: Member): boolean => value.kind === 'function' && value.role === 'getter';
/** A key that is a string and starts with `#` is not private. */
const isPrivate = (key: string, member: Member): boolean =>
  key.startsWith('#') &&
  (member.key.kind === 'name' ||
    member.key.program?.text[member.key.start] === '#' ||
    key.startsWith(setterName('')));

/** An object as a spread or `Object.entries` sees it: no hidden members, getters called, and indexes first. */
export function enumerable(object: ObjectValue, interpreter: Interpreter, withSymbols: boolean): ObjectValue {
  const isHidden = (key: string, member: Member): boolean =>
    member.isHidden === true || isPrivate(key, member) || (!withSymbols && isSymbol(member.keyValue));
  let isPlain = true;
  for (const [key, member] of object.members)
    if (isIndex(key) || isGetter(member) || isHidden(key, member)) isPlain = false;
  if (isPlain || object.isMap) return object;

  const rankOf = (key: string): number => (isIndex(key) ? Number(key) : Number.MAX_SAFE_INTEGER);
  const members = [...object.members]
    .filter(([key, member]) => !isHidden(key, member))
    .sort(([a], [b]) => rankOf(a) - rankOf(b))
    .map(([key, member]): [string, Member] => [
      key,
      {
        ...member,
        value: isGetter(member) ? interpreter.get(object, key, member.key) : member.value,
        keyValue: isIndex(key) ? undefined : member.keyValue,
      },
    ]);
  return { ...object, members: new Map(members) };
}

/** What `JSON.stringify` writes instead of a value. */
export function serialised(value: Settled, interpreter: Interpreter): Value {
  const { node } = value;
  if (value.kind === 'array' && value.collection === 'set') return unknown(node, 'JSON has no sets');
  const method = value.kind === 'object' ? methodOf(value, 'toJSON', node, interpreter) : undefined;
  return method ? interpreter.call(method, { node, values: [], self: value }) : value;
}

/** Calls the setter of a member. False if it has none. */
export function callSetter(
  owner: ObjectValue,
  key: string,
  value: Value,
  node: Node,
  interpreter: Interpreter,
): boolean {
  const setter = methodOf(owner, setterName(key), node, interpreter);
  if (setter) interpreter.call(setter, { node, values: [value], self: owner });
  return setter !== undefined;
}

export function methodOf(
  object: ObjectValue,
  key: string,
  node: Node,
  interpreter: Interpreter,
): FunctionValue | undefined {
  const method = writtenMember(object, key) ?? fromClass(object, object.class, key, node, interpreter);
  return method?.kind === 'function' ? method : undefined;
}

/** Where the members of a value are stored, if it can have any. */
export function membersOf(value: Settled): ObjectValue | undefined {
  if (value.kind === 'object') return value;
  return value.kind === 'function' || value.kind === 'class' || value.kind === 'native'
    ? attributesOf(value)
    : undefined;
}

/** A proxy of a library's object, as when a program wraps a method of its server. Any other is unknown. */
export function proxyOf(
  target: Settled,
  handler: Value | undefined,
  interpreter: Interpreter,
): Value | undefined {
  if (target.kind !== 'native' || handler?.kind !== 'object' || handler.rest || target.call) return undefined;
  const trap = methodOf(handler, 'get', handler.node, interpreter);
  if (!trap) return target;
  const get = (key: string, node: Node): Value =>
    interpreter.call(trap, { node, values: [target, scalar(node, key), target], self: handler });
  return { ...target, attributes: undefined, get };
}

export function defineProperty(
  target: Settled,
  key: Value,
  descriptor: Value,
  interpreter: Interpreter,
): void {
  const [object, name, { node }] = [membersOf(target), stringIn(key), key];
  if (!object) return;
  if (name === undefined) return void (object.rest ??= unknownFrom(node, key));
  const old = object.members.get(name);
  const option = (word: string, fallback: () => Value): Value =>
    descriptor.kind === 'object'
      ? readMember(descriptor, word, node, interpreter, fallback)
      : unknownFrom(node, descriptor);
  const getter = writtenMember(descriptor, 'get');
  const value =
    getter?.kind === 'function'
      ? { ...getter, role: 'getter' as const }
      : option('value', () => old?.value ?? absent(node));
  const isListed = option('enumerable', () => scalar(node, old !== undefined && !old.isHidden));
  writeMember(
    object,
    name,
    { key: node, value, isHidden: truthOf(isListed, interpreter) === false },
    interpreter,
  );
}
