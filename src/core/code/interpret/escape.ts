import { isStatement, sourceOf } from '../syntax/query.js';
import { cut } from '../../model/text.js';
import { invalidateItems } from './collections.js';
import type { Interpreter } from './interpreter.js';
import {
  addUnknownMembers,
  alternativesOf,
  argumentValues,
  unknown,
  unknownFrom,
  type Arguments,
  type ArrayValue,
  type Escape,
  type ObjectValue,
  type Settled,
  type Unknown,
  type Value,
} from './value.js';

/**
 * Models a call to code that tooldef does not have. If the result of an imported function is unused, the function
 * probably changes its arguments, so they become unknown. Otherwise they keep their values, and are marked as escaped.
 */
export function callUnknown(callee: Settled, args: Arguments, interpreter: Interpreter): Unknown {
  const { node } = args;
  const given = argumentValues(args);
  const origin = callee.kind === 'unknown' ? callee.origin : undefined;
  const result = callee.kind === 'unknown' ? unknownFrom(node, callee) : unknown(node);
  interpreter.unknownCalls++;
  const isHarmless =
    callee.kind !== 'unknown' || (origin && interpreter.language.isStandardModule(origin.module));
  if (!isHarmless && given.some(({ kind }) => kind !== 'scalar' && kind !== 'unknown')) {
    const name = cut(sourceOf(node.kind === 'call' ? node.callee : node).replace(/\s+/g, ''), 40);
    const by = unknown(node, `${name}() may change it`);
    const isFunction = origin !== undefined && origin.names.length <= 1;
    for (const value of given) {
      // No other code can see an object literal in the call, and its contents are only forwarded.
      const isWrittenInCall = value.node.parent === node || value.node.parent?.parent === node;
      if (isFunction && !isWrittenInCall && isStatement(node)) invalidateContents(value, by, interpreter);
      else
        markEscaped(value, { to: isFunction && !isWrittenInCall ? 'function' : 'method', by }, interpreter);
    }
  }
  interpreter.language.calledUnknown?.(callee, args, interpreter);
  interpreter.environment.called(callee, args, result);
  return result;
}

function markEscaped(value: Value, escape: Escape, interpreter: Interpreter): void {
  visitData(value, interpreter, (container) => {
    if (container.escape && (container.escape.to === 'function' || escape.to === 'method')) return false;
    container.escape = escape;
    return true;
  });
}

/** Makes the contents of a value unknown, because code that was not analyzed may have changed them. */
export function invalidateContents(value: Value, by: Unknown, interpreter: Interpreter): void {
  visitData(value, interpreter, (container) => {
    if (container.rest === by) return false;
    if (container.kind === 'array') invalidateItems(container, by, interpreter);
    else addUnknownMembers(container, by);
    container.rest = by;
    return true;
  });
}

/** Visits the plain objects and arrays in a value, and descends into those for which `visit` returns true. */
function visitData(
  root: Value,
  interpreter: Interpreter,
  visit: (container: ObjectValue | ArrayValue) => boolean,
): void {
  const waiting = [root];
  for (let value; (value = waiting.pop());) {
    interpreter.step();
    for (const one of alternativesOf(value)) {
      if (one.kind === 'array' && visit(one)) for (const item of one.items) waiting.push(item);
      if (one.kind === 'object' && !one.class && visit(one))
        for (const member of one.members.values()) waiting.push(member.value);
    }
  }
}
