import type { Node } from '../syntax/tree.js';
import {
  invalidateItems,
  itemAt,
  keyOf,
  readEntry,
  readMember,
  selectUnknown,
  writeEntry,
  writeMember,
} from './collections.js';
import { guessed } from './conditions.js';
import type { Interpreter } from './interpreter.js';
import { derive } from './truth.js';
import {
  absent,
  alternativesOf,
  isAbsent,
  isNothing,
  knownItems,
  numberIn,
  objectOf,
  unknown,
  unknownFrom,
  unreachable,
  writtenMember,
  type ClassValue,
  type FunctionValue,
  type Native,
  type ObjectValue,
  type Settled,
  type Unknown,
  type Value,
} from './value.js';

export function getAttribute(owner: Value, key: string, node: Node, interpreter: Interpreter): Value {
  return interpreter.conditions.fork(
    owner,
    (one) =>
      interpreter.language.attribute?.(one, key, node, interpreter) ??
      attributeOf(one, key, node, interpreter),
  );
}

function attributeOf(owner: Settled, key: string, node: Node, interpreter: Interpreter): Value {
  const { language } = interpreter;
  const builtIn = (): Value | undefined => language.member(owner, key, node, interpreter);
  switch (owner.kind) {
    case 'unknown':
      return memberOfUnknown(owner, key, node, interpreter);
    case 'scalar':
      return isNothing(owner) ? unreachable(node) : (builtIn() ?? language.missing(node));
    case 'array':
      return builtIn() ?? language.missing(node);
    case 'object': {
      if (owner.isMap || (language.hasExplicitSelf && !owner.class && !owner.type))
        return builtIn() ?? unknown(node);
      const inherited = owner.members.has(key)
        ? undefined
        : fromClass(owner, owner.class, key, node, interpreter);
      if (inherited) return inherited;
      const value = readMember(owner, key, node, interpreter, () => builtIn() ?? language.missing(node));
      return value.kind === 'function' && value.role === 'getter'
        ? bind(value, owner, node, interpreter)
        : value;
    }
    case 'class': {
      // An external base class may have any member, except the class's own name.
      const found = fromClass(owner, owner, key, node, interpreter);
      return (
        (found?.kind === 'unknown' ? builtIn() : undefined) ?? found ?? builtIn() ?? language.missing(node)
      );
    }
    case 'function':
    case 'native': {
      const { attributes } = (owner.kind === 'function' && owner.original) || owner;
      const otherwise = (): Value =>
        (owner.kind === 'native' ? owner.get?.(key, node) : undefined) ??
        builtIn() ??
        notProvided(owner, key, node, interpreter);
      return attributes ? readMember(attributes, key, node, interpreter, otherwise) : otherwise();
    }
  }
}

function notProvided(
  owner: FunctionValue | Native,
  key: string,
  node: Node,
  { language }: Interpreter,
): Value {
  if (owner.kind === 'function') return language.missing(node);
  return unknown(node, `tooldef does not support ${owner.name}.${key}`);
}

function memberOfUnknown(owner: Unknown, key: string, node: Node, interpreter: Interpreter): Value {
  const { environment, language } = interpreter;
  if (owner.isUnreachable) return owner;
  const origin = owner.origin && { ...owner.origin, names: [...owner.origin.names, key] };
  const candidates =
    owner.candidates && ((): Value[] => candidatesOf(owner).flatMap((one) => writtenMember(one, key) ?? []));
  return (
    (origin && (language.submodule?.(origin, node, interpreter) ?? environment.external(origin, node))) ??
    environment.method(owner, key, node) ??
    derive(owner, key, () => ({ ...unknownFrom(node, owner), origin, candidates }))
  );
}

function candidatesOf({ candidates }: Unknown): Settled[] {
  return (
    candidates?.()
      .flatMap(alternativesOf)
      .filter(({ kind }) => kind !== 'unknown') ?? []
  );
}

/** Looks up a member in a class and its bases, and binds it to `self`. Undefined if it is certain to be missing. */
export function fromClass(
  self: Value,
  from: Settled | undefined,
  key: string,
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  if (from?.kind !== 'class') {
    const base = (self.kind === 'object' && self.base) || from;
    return from && base && interpreter.get(base, key, node);
  }
  const own = from.attributes.members.get(key);
  const isOutOfReach =
    self.kind === 'class' && own?.value.kind === 'function' && own.value.node.isInstanceMethod;
  if (own && !isOutOfReach)
    return interpreter.conditions.fork(own.replacedBy ?? own.value, (one) =>
      one.kind === 'function'
        ? bind(one, self, node, interpreter)
        : (self.kind === 'object' && one.kind === 'native' && one.initial?.()) || one,
    );
  // An external base class may have any member, so the project's own bases are searched first.
  const found = from.bases.map((base) => fromClass(self, base, key, node, interpreter));
  return found.find((value) => value && value.kind !== 'unknown') ?? found.find(Boolean);
}

function bind(method: FunctionValue, self: Value, node: Node, interpreter: Interpreter): Value {
  const { role } = method;
  if (role === 'static' || method.self) return method;
  if (self.kind === 'class' && role !== 'class' && interpreter.language.hasExplicitSelf) return method;
  const bound = {
    ...method,
    original: method.original ?? method,
    self: role === 'class' ? classOf(self) : self,
  };
  return role === 'getter' ? interpreter.call({ ...bound, role: undefined }, { node, values: [] }) : bound;
}

function classOf(self: Value): Value {
  return (self.kind === 'object' && self.class) || self;
}

/** `owner[key]`. */
export function getItem(owner: Value, key: Value, node: Node, interpreter: Interpreter): Value {
  const { conditions, language } = interpreter;
  return conditions.fork(owner, (container) =>
    conditions.fork(key, (one) => {
      const special = language.index?.(container, one, node, interpreter);
      if (special) return special;
      if (container.kind === 'native' && container.index) return container.index(one, node) ?? unknown(node);
      if (container.kind === 'array' && (numberIn(one) !== undefined || one.kind === 'unknown'))
        return itemAt(container, one, node, interpreter);
      const name = keyOf(one);
      if (container.kind === 'object' && (name === undefined || language.hasExplicitSelf))
        return container.class
          ? selectUnknown(container, one, node)
          : readEntry(container, one, node, interpreter, () => language.missing(node));
      if (name === undefined) return unknownFrom(node, container, one);
      if (!language.hasExplicitSelf) return attributeOf(container, name, node, interpreter);
      return container.kind === 'unknown'
        ? derive(container, `[${name}]`, () => unknownFrom(node, container))
        : unknown(node);
    }),
  );
}

/** Sets an attribute or an item. An absent value deletes it. */
export function setMember(
  owner: Value,
  key: Value,
  value: Value,
  place: Node,
  interpreter: Interpreter,
): void {
  const { conditions, language } = interpreter;
  conditions.fork(owner, (one) => {
    const name = keyOf(key);
    if (one.kind === 'unknown')
      for (const candidate of candidatesOf(one))
        conditions.under(conditions.current, guessed(place), () =>
          setMember(candidate, key, value, place, interpreter),
        );
    else if (one.kind === 'object') {
      const isSet = name !== undefined && language.callSetter?.(one, name, value, place, interpreter);
      if (!isSet) writeEntry(one, key, value, place, interpreter);
    } else if (one.kind === 'array') {
      const index = numberIn(key) ?? -1;
      const old = knownItems(one)?.[index];
      if (old && !isAbsent(value)) one.items[index] = interpreter.conditions.written(one.born, value, old);
      else if (knownItems(one)?.length === index)
        one.items.push(interpreter.conditions.written(one.born, value, absent(place)));
      else invalidateItems(one, unknown(place, 'this code changes the list'), interpreter);
    } else if (one.kind !== 'scalar' && name !== undefined)
      writeMember(attributesOf(one), name, { key: place, value }, interpreter);
    return one;
  });
}

export function attributesOf(owner: FunctionValue | ClassValue | Native): ObjectValue {
  const holder = (owner.kind === 'function' && owner.original) || owner;
  return (holder.attributes ??= objectOf(holder.node));
}
