import type { Interpreter } from '../../interpret/interpreter.js';
import { setMember } from '../../interpret/members.js';
import {
  stringIn,
  unknown,
  unknownFrom,
  type Scope,
  type Settled,
  type Value,
} from '../../interpret/value.js';
import { assign } from '../../interpret/variables.js';
import type { Node } from '../../syntax/tree.js';
import { index } from './indexing.js';
import { Package, packageAround } from './packages.js';
import {
  embeddingOf,
  fieldPlace,
  hasOwn,
  isStruct,
  isTuple,
  targetOf,
  mapThroughPointer,
  tuple,
  typeOf,
  type Place,
} from './values.js';

export function resultAt(value: Value, position: number, node: Node, interpreter: Interpreter): Value {
  return interpreter.conditions.fork(
    value,
    (one) => (isTuple(one) && one.items[position]) || unknownFrom(node, one),
  );
}

export function store(target: Node, value: Value, scope: Scope, interpreter: Interpreter): void {
  if (target.kind === 'array') {
    const all = value.kind === 'array' && !value.rest ? tuple(value.node, ...value.items) : value;
    for (const [i, item] of target.items.entries())
      store(item, resultAt(all, i, item, interpreter), scope, interpreter);
  } else if (target.kind !== 'name' || target.name !== '_')
    atPlace(target, scope, interpreter, (place) => (place.write(value), value));
}

/** Applies a callback to the place that an expression refers to, or to each place if that depends on a condition. */
export function atPlace(
  target: Node,
  scope: Scope,
  interpreter: Interpreter,
  apply: (place: Place) => Value,
): Value {
  const valueOf = (child: Node): Value => interpreter.evaluate(child, scope);
  if (target.kind === 'name') {
    const { binding, name } = target;
    let home = scope;
    while (binding && home.node !== binding.scope && home.outer) home = home.outer;
    const place = binding
      ? {
          born: home.born,
          read: () => valueOf(target),
          write: (value: Value) => assign(target, value, scope, interpreter),
        }
      : packageAround(target, interpreter).placeOf(name, target);
    return place ? apply(place) : unknown(target);
  }
  if (target.kind === 'other' && target.form === 'dereference')
    return interpreter.conditions.fork(valueOf(target.children[0] as Node), (pointer) => {
      const place = targetOf(pointer);
      return place ? apply(place) : unknownFrom(target, pointer);
    });
  if (target.kind !== 'member') return unknown(target);

  const key = valueOf(target.key);
  const name = stringIn(key) ?? '';
  // A key that comes from a loop or a caller is located elsewhere.
  const keyPlace =
    target.key.kind === 'name' && target.key.binding && key.kind === 'scalar' ? key.node : target.key;
  const inOwner = (owner: Settled): Value => {
    if (owner.kind === 'native' && owner.data instanceof Package) {
      const place = owner.data.placeOf(name, target);
      return place ? apply(place) : unknown(target);
    }
    if (owner.kind !== 'object' && owner.kind !== 'array') return unknownFrom(target, owner);
    if (!isStruct(owner)) {
      const read = (): Value =>
        interpreter.conditions.fork(key, (one) => index(owner, one, target, interpreter));
      return apply({
        born: owner.born,
        read,
        write: (value) => setMember(owner, key, value, keyPlace, interpreter),
      });
    }
    const type = typeOf(owner);
    const embedding = type && !hasOwn(type, name) ? embeddingOf(type, name) : undefined;
    if (!embedding) return apply(fieldPlace(owner, name, target.key, interpreter));
    return mapThroughPointer(interpreter.get(owner, embedding.field, target), interpreter, inOwner);
  };
  return mapThroughPointer(valueOf(target.object), interpreter, inOwner);
}
