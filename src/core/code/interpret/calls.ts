import { enclosing, namesIn } from '../syntax/query.js';
import type { FunctionNode, Node } from '../syntax/tree.js';
import { addItems, newArray, newObject, readMember, writeMember } from './collections.js';
import { choice } from './conditions.js';
import { callUnknown, invalidateContents } from './escape.js';
import type { Frame, Interpreter } from './interpreter.js';
import { fromClass } from './members.js';
import {
  isNothing,
  scalar,
  unknown,
  unknownFrom,
  unreachable,
  type Arguments,
  type ClassValue,
  type FunctionValue,
  type Native,
  type ObjectValue,
  type Scope,
  type Settled,
  type Value,
} from './value.js';
import { assign, newScope, withDefault } from './variables.js';

const MAX_CALL_DEPTH = 120;
const MAX_RECURSION = 30;
/** The maximum number of calls to a built-in or a library for the combinations of choices in its arguments. */
const MAX_COMBINATIONS = 8;

export function callValue(callee: Value, args: Arguments, interpreter: Interpreter): Value {
  return interpreter.conditions.fork(callee, (one) => {
    if (one.kind === 'function') return callFunction(one, args, interpreter);
    if (one.kind === 'class') return one.call?.(args) ?? construct(one, args, interpreter);
    if (one.kind === 'native' && one.call) return callNative(one, args, interpreter);
    const method =
      one.kind === 'object' ? fromClass(one, one.class, '__call__', args.node, interpreter) : undefined;
    if (method) return callValue(method, args, interpreter);
    if (isNothing(one) || (one.kind === 'unknown' && one.isUnreachable)) return unreachable(args.node);
    return callUnknown(one, args, interpreter);
  });
}

function callNative(native: Native, args: Arguments, { conditions }: Interpreter): Value {
  const withSettled = (values: Value[], combinations: number): Value => {
    const position = native.takesChoices ? -1 : values.findIndex(({ kind }) => kind === 'choice');
    const value = values[position];
    if (value?.kind !== 'choice')
      return native.call?.({ ...args, values }) ?? unknownFrom(args.node, ...values);
    const total = combinations * value.size;
    if (total > MAX_COMBINATIONS)
      return withSettled(values.with(position, unknownFrom(value.node, value)), combinations);
    return conditions.fork(value, (one) => withSettled(values.with(position, one), total));
  };
  return withSettled(args.values, 1);
}

/** Functions that returned an unknown result for unknown arguments, and would do so again. */
const opaque = new WeakSet<FunctionValue>();

/** Functions that mostly call unknown code, such as file access or logging. Interpreting them once is enough. */
const effectful = new WeakSet<FunctionNode>();
const MANY_UNKNOWN_CALLS = 20;

function mayBeToolData(value: Value): boolean {
  if (value.kind === 'object')
    return ['name', 'description', 'properties'].some((key) => value.members.has(key));
  return value.kind !== 'scalar' && value.kind !== 'unknown' && value.kind !== 'choice';
}

function callFunction(callee: FunctionValue, args: Arguments, interpreter: Interpreter): Value {
  const { frames, conditions } = interpreter;
  const self = callee.self ?? (interpreter.language.hasExplicitSelf ? undefined : args.self);
  const isAllUnknown = !args.keywords && args.values.every(({ kind }) => kind === 'unknown');
  const isRepeat = isAllUnknown && !self && args.values.length > 0;
  if ((isRepeat && opaque.has(callee)) || isEndless(callee, args, frames))
    return unknownFrom(args.node, ...args.values);

  const { isAsync } = callee.node;
  const isSkippable = isAsync || (effectful.has(callee.node) && !args.values.some(mayBeToolData));
  if (isSkippable && !interpreter.environment.mayConcernTools(callee.node, args)) {
    interpreter.unknownCalls++;
    interpreter.language.skipped?.(callee, args, interpreter);
    return unknown(
      args.node,
      `it is the result of ${isAsync ? 'an asynchronous function' : 'a function that makes many calls to unknown code'}`,
    );
  }

  const { unknownCalls } = interpreter;
  interpreter.entered.add(callee.node);
  const frame: Frame = { call: { callee, args }, entry: conditions.current, returns: [], loops: [] };
  const depth = frames.push(frame);
  const result = interpreter.limited('call', () => run(callee, self, args, frame, interpreter));
  frames.length = depth - 1;
  conditions.current = frame.entry;
  if (!result) {
    const by = unknown(args.node, 'this call is too complex to analyze');
    interpreter.environment.abandoned(callee.node);
    for (const value of args.values) invalidateContents(value, by, interpreter);
    return by;
  }
  if (interpreter.unknownCalls - unknownCalls > MANY_UNKNOWN_CALLS) effectful.add(callee.node);
  if (isRepeat && result.kind === 'unknown' && !result.isUnreachable) opaque.add(callee);
  return result;
}

/** Recursion over known data ends by itself. Over unknown data, it would run both branches of its test forever. */
function isEndless({ node, scope }: FunctionValue, args: Arguments, frames: readonly Frame[]): boolean {
  if (frames.length > MAX_CALL_DEPTH) return true;
  const running = frames.filter(({ call }) => call?.callee.node === node && call.callee.scope === scope);
  if (running.length === 0) return false;
  const [first] = args.values;
  if (first?.kind === 'unknown') return true;
  const before = running.at(-1)?.call?.args.values ?? [];
  // After the first argument, an object literal in the function itself counts as an option and not as data.
  const isData = (value: Value): boolean =>
    (value.kind === 'object' || value.kind === 'array') && enclosing(value.node, 'function') !== node;
  const isOverData = args.values.some((value, i) => value !== before[i] && (i === 0 || isData(value)));
  return running.length >= (isOverData ? MAX_RECURSION : 2);
}

function run(
  callee: FunctionValue,
  self: Value | undefined,
  args: Arguments,
  frame: Frame,
  interpreter: Interpreter,
): Value {
  const { node } = callee;
  const scope = newScope(node, callee.scope, interpreter);
  if (!node.isArrow) Object.assign(scope, { self: self ?? scalar(node, undefined), owner: callee.owner });
  const values = self && interpreter.language.hasExplicitSelf ? [self, ...args.values] : args.values;
  bindParameters(callee, { ...args, values }, scope, interpreter);
  if (node.isGenerator) frame.yields = newArray(node, [], interpreter);

  const flow = interpreter.execute(node.body, scope);
  if (frame.yields) return frame.yields;
  const nothing = interpreter.language.hasExplicitSelf ? null : undefined;
  const last = flow === 'next' ? scalar(node, nothing) : unreachable(node);
  return frame.returns.reduceRight<Value>(
    (later, { when, value }) => choice(when.length > 0 ? when : true, value, later),
    last,
  );
}

function bindParameters(
  { node: { parameters }, defaults }: FunctionValue,
  args: Arguments,
  scope: Scope,
  interpreter: Interpreter,
): void {
  const { values, keywords, rest, node } = args;
  const named = new Set<string>();
  parameters.forEach((parameter, i) => {
    const { target, takes } = parameter;
    const name = target.kind === 'name' ? target.name : '';
    const omitted = (): Value => {
      if (rest && takes !== 'keyword') return unknownFrom(parameter, rest);
      if (!parameter.default || !interpreter.language.hasExplicitSelf)
        return interpreter.language.missing(parameter);
      return defaults?.get(parameter) ?? interpreter.evaluate(parameter.default, scope);
    };
    let value = takes ? undefined : values[i];
    if (takes === 'arguments') value = newArray(parameter, values.slice(i), interpreter, rest);
    else if (takes === 'keywords') {
      const members = new Map([...(keywords?.members ?? [])].filter(([key]) => !named.has(key)));
      value = { ...newObject(node, interpreter), members, rest: keywords?.rest };
    }
    value ??= keywords ? readMember(keywords, name, parameter, interpreter, omitted) : omitted();
    named.add(name);
    value = withDefault(value, parameter.default, scope, interpreter);
    assign(target, value, scope, interpreter);
    if (parameter.isField && scope.self?.kind === 'object')
      for (const key of namesIn(target)) writeMember(scope.self, key.name, { key, value }, interpreter);
  });
}

function construct(type: ClassValue, args: Arguments, interpreter: Interpreter): Value {
  const instance: ObjectValue = { ...newObject(args.node, interpreter), class: type };
  runConstructor(type, instance, args, interpreter);
  interpreter.environment.made(instance);
  return instance;
}

/** Runs a class's own or inherited constructor on an instance. */
function runConstructor(
  type: Settled,
  instance: ObjectValue,
  args: Arguments,
  interpreter: Interpreter,
): void {
  if (type.kind !== 'class') {
    instance.base = callValue(type, { ...args, self: instance }, interpreter);
    return;
  }
  const { constructorName } = interpreter.language;
  const own = type.attributes.members.get(constructorName)?.value;
  if (!own && type.initialise) return type.initialise(instance, args);
  if (!own) initialiseBase(type, instance, args, interpreter);
  else {
    if (type.bases.length === 0) initialiseFields(type, instance, interpreter);
    callValue(own.kind === 'function' ? { ...own, self: instance } : own, args, interpreter);
  }
}

function initialiseBase(
  type: ClassValue,
  instance: ObjectValue,
  args: Arguments,
  interpreter: Interpreter,
): void {
  const { constructorName } = interpreter.language;
  const hasConstructor = (base: Settled): boolean =>
    base.kind !== 'class' ||
    !!base.initialise ||
    base.attributes.members.has(constructorName) ||
    base.bases.some(hasConstructor);
  const base = type.bases.find(hasConstructor) ?? type.bases[0];
  if (base) runConstructor(base, instance, args, interpreter);
  initialiseFields(type, instance, interpreter);
}

function initialiseFields(type: ClassValue, instance: ObjectValue, interpreter: Interpreter): void {
  const scope: Scope = { ...newScope(type.node, type.scope, interpreter), self: instance, owner: type };
  for (const field of type.node.body) {
    if (field.kind !== 'assignment' || !field.isInstanceField || field.target.kind !== 'name' || !field.value)
      continue;
    const value = interpreter.evaluate(field.value, scope);
    writeMember(instance, field.target.name, { key: field.target, value }, interpreter);
  }
}

/** `super` in a method. It has the members of the base classes, and calling it initialises the instance. */
export function superIn({ self, owner }: Scope, node: Node, interpreter: Interpreter): Value {
  if (!self || !owner) return unknown(node);
  const { hasExplicitSelf, constructorName } = interpreter.language;
  const initialiser: Native['call'] = (args) => {
    if (self.kind === 'object') initialiseBase(owner, self, args, interpreter);
    return scalar(args.node, undefined);
  };
  const bases: Native = {
    kind: 'native',
    node,
    name: 'super',
    takesChoices: true,
    call: hasExplicitSelf ? () => bases : initialiser,
    get(key, place) {
      if (key === constructorName) return { ...bases, call: initialiser };
      return fromClass(self, { ...owner, attributes: newObject(node, interpreter) }, key, place, interpreter);
    },
  };
  return bases;
}

/** Adds items to the result of the current generator or comprehension. */
export function addYielded(items: Pick<Arguments, 'values' | 'rest'>, interpreter: Interpreter): void {
  const yields = interpreter.frames.at(-1)?.yields;
  if (yields) addItems(yields, { items: items.values, rest: items.rest }, interpreter);
}
