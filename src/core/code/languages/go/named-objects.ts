import { memoise } from '../../../model/collections.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import type { Arguments, ObjectValue } from '../../interpret/value.js';

/** A struct or a map that may be a tool. Go copies a struct on every assignment, and the copies count as one. */
export interface History {
  first: ObjectValue;
  last: ObjectValue;
  /** The calls that led to the first, the outermost first. */
  callers: Arguments[];
  isRegistered?: boolean;
}

const histories = new WeakMap<ObjectValue, History>();

/** In order of creation. */
export const historiesIn = memoise<Interpreter, History[]>(() => []);

export function historyOf(object: ObjectValue): History | undefined {
  return histories.get(object);
}

export function noteIfNamed(object: ObjectValue, interpreter: Interpreter): ObjectValue {
  if (
    histories.has(object) ||
    !['Name', 'name', 'Function', 'function'].some((key) => object.members.has(key))
  )
    return object;
  const history = {
    first: object,
    last: object,
    callers: interpreter.frames.flatMap(({ call }) => call?.args ?? []),
  };
  histories.set(object, history);
  historiesIn(interpreter).push(history);
  return object;
}

export function noteCopy(original: ObjectValue, copy: ObjectValue): void {
  const history = histories.get(original);
  if (history) histories.set((history.last = copy), history);
}
