import type { Node } from '../syntax/tree.js';
import { both, either, not, type Truth } from './conditions.js';
import type { Interpreter } from './interpreter.js';
import { isAbsent, isNothing, unknownFrom, type Settled, type Unknown, type Value } from './value.js';

/** The conditions under which a predicate is true, over all alternatives of a value. */
export function truthWhere(value: Value, ask: (alternative: Settled) => Truth): Truth {
  if (value.kind !== 'choice') return ask(value);
  const [then, otherwise] = [truthWhere(value.then, ask), truthWhere(value.otherwise, ask)];
  if (then === otherwise) return then;
  if (then === true) return either(value.when, otherwise);
  if (otherwise === true) return either(not(value.when), then);
  return either(both(value.when, then), both(not(value.when), otherwise));
}

export function truthOf(value: Value, interpreter: Interpreter): Truth {
  return truthWhere(interpreter.conditions.narrow(value), (one) =>
    one.kind === 'unknown' ? truthOfUnknown(one) : interpreter.language.isTruthy(one, interpreter),
  );
}

export function nothingnessOf(value: Value): Truth {
  return truthWhere(value, (one) =>
    one.kind === 'unknown' ? testUnknown(one, 'is nothing', one.node) : isNothing(one),
  );
}

export function presenceOf(value: Value): Truth {
  return truthWhere(value, (one) => !isAbsent(one));
}

function truthOfUnknown(value: Unknown): Truth {
  return [{ test: value, isTrue: true, node: value.node }];
}

/** The same test on an unknown value always returns the same condition. */
export function testUnknown(value: Unknown, question: string, node: Node): Truth {
  return truthOfUnknown(derive(value, ` ${question}`, () => unknownFrom(node, value)) as Unknown);
}

export function derive(value: Unknown, key: string, make: () => Value): Value {
  let derived = value.derived?.get(key);
  if (!derived) (value.derived ??= new Map()).set(key, (derived = make()));
  return derived;
}

/** Whether two values are equal scalars or the identical object. */
export function equalityOf(a: Value, b: Value, node: Node): Truth {
  return truthWhere(a, (left) => truthWhere(b, (right) => isEqual(left, right, node)));
}

function isEqual(a: Settled, b: Settled, node: Node): Truth {
  if (a === b) return true;
  if (b.kind === 'unknown' && a.kind !== 'unknown') return isEqual(b, a, node);
  if (a.kind === 'unknown') {
    if (isNothing(b)) return testUnknown(a, 'is nothing', node);
    return b.kind === 'scalar'
      ? testUnknown(a, `is ${JSON.stringify(b.value)}`, node)
      : truthOfUnknown(unknownFrom(node, a));
  }
  if (a.kind === 'native' && b.kind === 'native')
    return a.identity !== undefined && a.identity === b.identity;
  if (a.kind !== 'scalar' || b.kind !== 'scalar') return false;
  const [left, right] = [a.value, b.value];
  if (left instanceof RegExp || right instanceof RegExp) return left === right;
  return (
    (typeof left === 'object' && left ? left.toJSON() : left) ===
    (typeof right === 'object' && right ? right.toJSON() : right)
  );
}
