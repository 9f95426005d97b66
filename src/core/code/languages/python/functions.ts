import { newObject, writeMember } from '../../interpret/collections.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import { attributesOf } from '../../interpret/members.js';
import {
  isNothing,
  nativeFunction,
  objectOf,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type Arguments,
  type ClassValue,
  type ObjectValue,
  type FunctionValue,
  type Unknown,
  type Value,
} from '../../interpret/value.js';
import { Version } from '../../project/version.js';
import { literalText, programOf, sourceOf } from '../../syntax/query.js';
import type { Node, Parameter } from '../../syntax/tree.js';
import { ancestryOf } from './classes.js';
import { unindent } from './strings.js';
import { evaluateAnnotation } from './types.js';

/** A parameter as `inspect.signature` returns it. */
export interface SignatureParameter {
  name: string;
  key: Node;
  takes: Parameter['takes'];
  type: Value | undefined;
  /** Where its type is written. */
  place: Node;
  default: Value | undefined;
}

export class Signature {
  readonly kind = 'signature';

  constructor(
    readonly parameters: SignatureParameter[],
    readonly returns: Value | undefined,
  ) {}
}

export const ownAttribute = (callee: FunctionValue, key: string): Value | undefined =>
  writtenMember((callee.original ?? callee).attributes, key);

/** The parameters that a caller sees, through `functools.wraps` and without those that a method is bound to. */
export function signatureOf(given: Value, interpreter: Interpreter, depth = 0): Signature | Unknown {
  const callee = interpreter.conditions.narrow(given);
  if (callee.kind === 'object' && callee.class && depth === 0)
    return signatureOf(interpreter.get(callee, '__call__', callee.node), interpreter, 1);
  if (callee.kind !== 'function' || depth > 20) return unknownFrom(callee.node, callee);
  if (callee.decoratedBy) return callee.decoratedBy;
  const [replaced, wrapped] = ['__signature__', '__wrapped__'].map((key) => {
    const value = ownAttribute(callee, key);
    return value && interpreter.conditions.narrow(value);
  });
  let whole: Signature | Unknown;
  if (replaced)
    whole =
      replaced.kind === 'native' && replaced.data instanceof Signature
        ? replaced.data
        : unknownFrom(replaced.node, replaced);
  else whole = wrapped ? signatureOf(wrapped, interpreter, depth + 1) : writtenSignature(callee, interpreter);
  if (whole.kind === 'unknown' || !callee.self || whole.parameters[0]?.takes) return whole;
  return new Signature(whole.parameters.slice(1), whole.returns);
}

function writtenSignature(callee: FunctionValue, interpreter: Interpreter): Signature | Unknown {
  const { node, scope, defaults } = callee;
  const changed = ownAttribute(callee, '__annotations__');
  if (changed && (changed.kind !== 'object' || changed.rest)) return unknownFrom(changed.node, changed);
  const typeOf = (name: string, annotation: Node | undefined): Value | undefined =>
    changed ? writtenMember(changed, name) : annotation && evaluateAnnotation(annotation, scope, interpreter);
  const parameters = node.parameters.map((parameter): SignatureParameter => {
    const { target: key, takes, annotation } = parameter;
    const name = key.kind === 'name' ? key.name : '';
    const fallback =
      parameter.default && (defaults?.get(parameter) ?? interpreter.evaluate(parameter.default, scope));
    return { name, key, takes, type: typeOf(name, annotation), place: annotation ?? key, default: fallback };
  });
  return new Signature(parameters, typeOf('return', node.returns));
}

/** `__doc__`, which is `None` without a docstring. */
export function docstringOf({ node }: FunctionValue | ClassValue, { project }: Interpreter): Value {
  const [first] = node.body;
  const text = literalText(first);
  if (first?.kind === 'other' && /^u?["']/i.test(sourceOf(first)))
    return unknown(first, 'it names a character with \\N{…}');
  if (!first || text === undefined) return scalar(node, null);
  const isUnindented = new Version(project.versionsOf('python', programOf(node).path)).isAtLeast('3.13.0');
  return scalar(first, isUnindented ? unindent(text) : text);
}

/** As `inspect.getdoc` finds it: a method without a docstring has that of the method which it overrides. */
export function withInheritedDocstring(callee: Value, interpreter: Interpreter): Value {
  const isDocumented = (one: Value | undefined): boolean =>
    one?.kind === 'function' && !isNothing(interpreter.get(one, '__doc__', one.node));
  if (callee.kind !== 'function' || !callee.owner || isDocumented(callee)) return callee;
  const methods = ancestryOf(callee.owner).map(({ attributes }) =>
    writtenMember(attributes, callee.node.name?.name ?? ''),
  );
  return methods.find(isDocumented) ?? callee;
}

/** The built-in attributes of a Python function. */
export function functionMember(
  callee: FunctionValue,
  key: string,
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  const { name } = callee.node;
  switch (key) {
    case '__name__':
      return scalar(name ?? callee.node, name?.name ?? '<lambda>');
    case '__doc__':
      return callee.decoratedBy ?? docstringOf(callee, interpreter);
    case '__func__':
      return { ...callee, original: callee.original ?? callee, self: undefined, role: undefined };
    case '__annotations__':
      return annotationsOf(callee, interpreter);
    case '__call__':
      return callee;
    case 'setter':
    case 'deleter':
      return nativeFunction(node, key, () => callee);
    default:
      return (
        callee.decoratedBy ??
        (/^__(qualname|module|code|dict|defaults|globals|self)__$/.test(key) ? unknown(node) : undefined)
      );
  }
}

/** The dict is cached, because code may change it. */
function annotationsOf(callee: FunctionValue, interpreter: Interpreter): Value {
  const signature = signatureOf({ ...callee, self: undefined }, interpreter);
  if (signature.kind === 'unknown') return signature;
  const { node } = callee;
  const types = Object.fromEntries(
    signature.parameters.map(({ name, key, type }) => [name, type && { key, value: type }]),
  );
  const value = {
    ...newObject(node, interpreter),
    members: objectOf(node, { ...types, return: signature.returns }).members,
  };
  attributesOf(callee).members.set('__annotations__', { key: node, value });
  return value;
}

/** `functools.update_wrapper`. */
export function updateWrapper(wrapper: Value, wrapped: Value, interpreter: Interpreter): Value {
  if (wrapper.kind !== 'function' && wrapper.kind !== 'native' && wrapper.kind !== 'object') return wrapper;
  const attributes = wrapper.kind === 'object' ? wrapper : attributesOf(wrapper);
  const { node } = wrapped;
  const copied = wrapped.kind === 'function' ? (wrapped.original ?? wrapped).attributes?.members : undefined;
  for (const [key, member] of copied ?? []) writeMember(attributes, key, member, interpreter);
  for (const key of ['__name__', '__doc__'])
    writeMember(attributes, key, { key: node, value: interpreter.get(wrapped, key, node) }, interpreter);
  writeMember(attributes, '__wrapped__', { key: node, value: wrapped }, interpreter);
  return wrapper;
}

/** A call's arguments by name. `names` are those that may be given by position. `None` counts as not given. */
export function namedArguments(
  { values, keywords, rest, node }: Arguments,
  names: string,
  keepsNone = false,
): ObjectValue {
  const options = { ...objectOf(node), rest: keywords?.rest ?? rest };
  names.split(' ').forEach((name, i) => {
    const value = values[i];
    if (value && name) options.members.set(name, { key: value.node, value });
  });
  // Python rejects a repeated keyword, so `**others` cannot replace one that is written in the call.
  for (const [name, member] of keywords?.members ?? []) {
    const value = member.key.parent?.parent === node ? member.value : (member.replacedBy ?? member.value);
    options.members.set(name, { key: member.key, value });
  }
  for (const [name, { value }] of options.members)
    if (!keepsNone && value.kind === 'scalar' && value.value == null) options.members.delete(name);
  return options;
}

/** One of the `namedArguments`. Undefined if it is known to be missing. */
export function argument(options: ObjectValue, name: string): Value | undefined {
  return writtenMember(options, name) ?? options.rest;
}

/** A function's or a class's name, where it is known. */
export function nameOf(value: Value, interpreter: Interpreter): string | undefined {
  return stringIn(interpreter.conditions.narrow(interpreter.get(value, '__name__', value.node)));
}
