import { literalText } from '../syntax/query.js';
import type { Binding, Name, Node, ObjectNode } from '../syntax/tree.js';
import { itemAt, itemsOf, keyOf, newArray, newObject, spreadInto } from './collections.js';
import type { Interpreter } from './interpreter.js';
import { getItem, setMember } from './members.js';
import { equalityOf } from './truth.js';
import {
  knownItems,
  addUnknownMembers,
  scalar,
  unknown,
  unknownFrom,
  type Scope,
  type Value,
} from './value.js';

export function newScope(node: Node, outer: Scope | undefined, { conditions }: Interpreter): Scope {
  return { node, outer, variables: new Map(), born: conditions.current };
}

function scopeOf(binding: Binding, from: Scope): Scope {
  let scope = from;
  while (scope.node !== binding.scope && scope.outer) scope = scope.outer;
  return scope;
}

/** Undefined if the variable has not been set. */
export function readVariable(
  binding: Binding,
  node: Node,
  from: Scope,
  interpreter: Interpreter,
): Value | undefined {
  const held = scopeOf(binding, from).variables.get(binding);
  const value = typeof held === 'function' ? held() : held;
  // An existing object is at least one of the variable's values. A flag or a string may have any other value.
  const writer = value?.kind === 'scalar' && binding.writers?.find((each) => !interpreter.entered.has(each));
  return writer
    ? unknown(node, `another function assigns ${binding.name}`)
    : value && interpreter.conditions.narrow(value);
}

/** Defines a variable whose value is evaluated when it is read. */
export function defineLazily(
  { binding }: Name,
  from: Scope,
  read: () => Value,
  interpreter: Interpreter,
): void {
  if (!binding) return;
  const { variables, born } = scopeOf(binding, from);
  const old = variables.get(binding);
  const { current } = interpreter.conditions;
  const { conditions } = interpreter;
  // For example, an import with a fallback, where either definition may be used.
  const merged = (): Value => {
    const [now, before] = [read(), typeof old === 'function' ? old() : (old as Value)];
    return conditions.under(current, [], () => conditions.written(born, now, before));
  };
  variables.set(binding, old && current !== born ? merged : read);
}

/** Sets a variable, a member or the parts of a pattern. */
export function assign(target: Node, value: Value, scope: Scope, interpreter: Interpreter): void {
  switch (target.kind) {
    case 'name':
      return setVariable(target, value, scope, interpreter);
    case 'member': {
      const owner = interpreter.evaluate(target.object, scope);
      return setMember(owner, interpreter.evaluate(target.key, scope), value, target.key, interpreter);
    }
    case 'parameter':
      return assign(
        target.target,
        withDefault(value, target.default, scope, interpreter),
        scope,
        interpreter,
      );
    case 'object':
      return destructure(target, value, scope, interpreter);
    case 'array':
      return target.items.forEach((item, i) => {
        const part = interpreter.conditions.fork(value, (one) => {
          const array = itemsOf(one, target, interpreter);
          if (item.kind !== 'spread') return itemAt(array, scalar(item, i), item, interpreter);
          const isLast = i === target.items.length - 1;
          return knownItems(array) && isLast
            ? newArray(item, array.items.slice(i), interpreter)
            : unknownFrom(item, array);
        });
        assign(item.kind === 'spread' ? item.value : item, part, scope, interpreter);
      });
  }
}

function setVariable({ binding }: Name, value: Value, from: Scope, interpreter: Interpreter): void {
  if (!binding) return;
  const { variables, born } = scopeOf(binding, from);
  const old = variables.get(binding);
  if (!old || born === interpreter.conditions.current) return void variables.set(binding, value);
  const before = typeof old === 'function' ? old() : old;
  variables.set(binding, interpreter.conditions.written(born, value, before));
}

/** A JavaScript default replaces `undefined`. Python has no such value. */
export function withDefault(
  value: Value,
  fallback: Node | undefined,
  scope: Scope,
  interpreter: Interpreter,
): Value {
  if (!fallback || interpreter.language.hasExplicitSelf) return value;
  const isMissing = equalityOf(value, scalar(fallback, undefined), fallback);
  return interpreter.conditions.branch(
    isMissing,
    () => interpreter.evaluate(fallback, scope),
    () => value,
  );
}

function destructure(pattern: ObjectNode, value: Value, scope: Scope, interpreter: Interpreter): void {
  const taken: Value[] = [];
  for (const member of pattern.members) {
    if (member.kind === 'property') {
      const key = interpreter.evaluate(member.key, scope);
      const name = literalText(member.key);
      taken.push(key);
      const part =
        name === undefined ? getItem(value, key, member, interpreter) : interpreter.get(value, name, member);
      assign(member.value, part, scope, interpreter);
      continue;
    }
    const others = newObject(member, interpreter);
    spreadInto(others, value, interpreter);
    for (const key of taken) {
      const name = keyOf(key);
      if (name === undefined) addUnknownMembers(others, unknownFrom(member, key));
      else others.members.delete(name);
    }
    assign(member.value, others, scope, interpreter);
  }
}
