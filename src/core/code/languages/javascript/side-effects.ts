import { memoise } from '../../../model/collections.js';
import { words } from '../../../model/text.js';
import { writeMember } from '../../interpret/collections.js';
import { guessed } from '../../interpret/conditions.js';
import { invalidateContents } from '../../interpret/escape.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import {
  alternativesOf,
  addUnknownMembers,
  unknown,
  unknownFrom,
  writtenMember,
  type Arguments,
  type FunctionValue,
  type Settled,
  type Unknown,
  type Value,
} from '../../interpret/value.js';
import { methodOf } from './objects.js';
import { childrenOf, lastWordOf, literalText, sourceOf } from '../../syntax/query.js';
import type { FunctionNode, Name, Node } from '../../syntax/tree.js';

// The possible side effects of code that is not interpreted.

/** Functions of Lodash and similar packages that change their first argument. */
const CHANGES_ARGUMENT =
  /^(?:(?:merge|assign|extend|defaults|set|update)(?:In|Deep)?(?:With)?|unset|remove|pull\w*)$/;
const LOOPS = words('forEach map flatMap filter reduce some every each forIn forOwn mapValues times');
const ADDING_METHODS = words('push unshift add set');

export function calledUnknown(callee: Settled, args: Arguments, interpreter: Interpreter): void {
  const { node, values } = args;
  const [first] = values;
  const exported = callee.kind === 'unknown' ? callee.origin?.names.at(-1) : undefined;
  if (first && exported && CHANGES_ARGUMENT.test(exported))
    invalidateContents(first, unknown(node, `${exported}() may change it`), interpreter);

  for (const callback of values) {
    if (callback.kind !== 'function' || writesOf(callback.node).length === 0) continue;
    if (LOOPS.includes(lastWordOf(node) ?? '')) {
      const { conditions } = interpreter;
      conditions.under(conditions.current, guessed(node), () =>
        interpreter.call(callback, { node, values: [], rest: unknownFrom(node, callee) }),
      );
      // A function that is related to tools is called later, if nothing else has called it.
    } else if (!/tool/i.test(sourceOf(callback.node))) skipped(callback, { node, values: [] }, interpreter);
  }
}

/** Marks as unknown what a function's body changes outside itself: in `this`, its arguments and outer variables. */
export function skipped(
  callee: FunctionValue,
  { values, self }: Arguments,
  interpreter: Interpreter,
  depth = 0,
): void {
  const valueOf = (name: Name): Value | undefined => {
    if (name.name === 'this' && !callee.node.isArrow) return callee.self ?? self;
    if (name.binding?.scope !== callee.node) return interpreter.evaluate(name, callee.scope);
    return values[callee.node.parameters.findIndex(({ target }) => lastWordOf(target) === name.name)];
  };
  for (const { root, keys, change, node } of writesOf(callee.node)) {
    const owner = keys.reduce(writtenMember, valueOf(root));
    const by = unknown(node, 'this code may change it');
    for (const one of owner ? alternativesOf(owner) : []) {
      if (typeof change === 'string' || !('method' in change)) applyChange(one, change, by, interpreter);
      else if (one.kind === 'object' && depth === 0) {
        const method = methodOf(one, change.method, node, interpreter);
        if (method) skipped(method, { node, values: [], self: one }, interpreter, depth + 1);
      }
    }
  }
}

/** `add` puts items into a collection, and `replace` sets a variable. A key that is computed is `undefined`. */
type Change = 'add' | 'replace' | { key: string | undefined };

function applyChange(owner: Settled, change: Change, by: Unknown, interpreter: Interpreter): void {
  if (owner.kind === 'array' || (owner.kind === 'object' && owner.isMap)) owner.rest ??= by;
  else if (owner.kind !== 'object' || change === 'add') return;
  else if (change === 'replace' || change.key === undefined) addUnknownMembers(owner, by);
  // As with a variable, an existing object is at least one of the member's values.
  else if ((writtenMember(owner, change.key)?.kind ?? 'scalar') === 'scalar')
    writeMember(owner, change.key, { key: by.node, value: by }, interpreter);
}

/** A change to the value at `root.keys`. */
interface Write {
  node: Node;
  root: Name;
  keys: string[];
  change: Change | { method: string };
}

const writesOf = memoise((callee: FunctionNode): Write[] => {
  const writes: Write[] = [];
  const note = (node: Node, owner: Node, change: Write['change'], keys: string[] = []): void => {
    const key = owner.kind === 'member' ? literalText(owner.key) : undefined;
    if (owner.kind === 'member' && key !== undefined) note(node, owner.object, change, [key, ...keys]);
    if (owner.kind !== 'name') return;
    const scope = owner.binding?.scope;
    const isVisible = scope
      ? scope === callee || scope.start < callee.start || !scope.parent
      : owner.name === 'this';
    if (isVisible) writes.push({ node, root: owner, keys, change });
  };
  const visit = (node: Node): void => {
    const target =
      node.kind === 'assignment'
        ? node.target
        : node.kind === 'unary' && node.operator === 'delete' && node.operand;
    if (target && target.kind === 'member') note(node, target.object, { key: literalText(target.key) });
    if (target && target.kind === 'name' && target.binding?.scope !== callee) note(node, target, 'replace');
    if (node.kind === 'call' && node.callee.kind === 'member') {
      const [method = '', [first]] = [lastWordOf(node), node.args];
      if (ADDING_METHODS.includes(method)) note(node, node.callee.object, 'add');
      if (lastWordOf(node.callee.object) === 'this') note(node, node.callee.object, { method });
      if (method === 'assign' && first) note(node, first, { key: undefined });
    }
    // Other functions have their own `this`.
    if (node.kind !== 'class' && (node.kind !== 'function' || node.isArrow)) childrenOf(node).forEach(visit);
  };
  callee.body.forEach(visit);
  return writes;
});
