import type { Interpreter } from '../../code/interpret/interpreter.js';
import {
  isNothing,
  nativeFunction,
  objectOf,
  scalar,
  stringIn,
  unknownFrom,
  type Arguments,
  type Member,
  type Native,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import {
  namedArguments,
  ownAttribute,
  type SignatureParameter,
} from '../../code/languages/python/functions.js';
import { cleanDocstring } from '../../code/languages/python/strings.js';
import { extendsImported, splitAnnotated, unionMembers } from '../../code/languages/python/types.js';
import type { Node } from '../../code/syntax/tree.js';
import { exportedFunction, type Library, type LibraryContext, type Method } from '../library.js';
import type { Registration } from '../registrations.js';
import type { Docstring } from './docstrings.js';

// Shared by the libraries that turn a Python function into a tool.

/** Whether a call's result is itself called, as with a decorator. */
export function isDecoratorCall(node: Node): boolean {
  const { parent } = node;
  if (parent?.kind === 'function' || parent?.kind === 'class') return parent.decorators.includes(node);
  return parent?.kind === 'call' && parent.callee === node;
}

/**
 * A decorator that is used as `@tool`, `@tool(…)` or `tool(function, …)`. `names` are its positional options when it is
 * called without the function.
 */
export function toolDecorator(
  names: string,
  make: (callee: Value, options: ObjectValue, node: Node) => Value | undefined,
): Method {
  return (args) => {
    const {
      values: [first],
      node,
    } = args;
    const isFunction =
      first &&
      first.kind !== 'scalar' &&
      (first.kind !== 'unknown' || node.kind !== 'call' || !isDecoratorCall(node));
    if (isFunction) return make(first, namedArguments(args, ''), node);
    const options = namedArguments(args, names);
    return nativeFunction(
      node,
      'a decorator',
      ({ values: [callee] }) => callee && make(callee, options, node),
    );
  };
}

/** `given or otherwise()`, for strings. */
export function textOr(given: Value | undefined, otherwise: () => Value, { conditions }: Interpreter): Value {
  return given
    ? conditions.fork(given, (one) => (isNothing(one) || stringIn(one) === '' ? otherwise() : one))
    : otherwise();
}

export function functionAttributeOf(
  callee: Value,
  key: '__name__' | '__doc__',
  interpreter: Interpreter,
): Value {
  if (callee.kind !== 'unknown') return interpreter.get(callee, key, callee.node);
  // An imported function keeps its name.
  const name = key === '__name__' && !callee.isArgument ? callee.origin?.names.at(-1) : undefined;
  return name === undefined ? unknownFrom(callee.node, callee) : scalar(callee.node, name);
}

export function changeText(
  value: Value,
  change: (text: string) => string | undefined,
  { conditions }: Interpreter,
): Value {
  return conditions.fork(value, (one) => {
    const text = stringIn(one);
    return text === undefined ? one : scalar(one.node, change(text));
  });
}

/** A parsed docstring. If the docstring is unknown, all its parts are unknown. */
export interface Documentation {
  /** `None` without a docstring. */
  text: Value;
  of(parameter: string): Member | undefined;
}

export function documentationOf(
  callee: Value,
  parse: (docstring: string) => Docstring,
  interpreter: Interpreter,
): Documentation {
  const docstring = interpreter.conditions.narrow(functionAttributeOf(callee, '__doc__', interpreter));
  const { node } = docstring;
  const written = stringIn(docstring);
  if (written === undefined) {
    const text = isNothing(docstring) ? docstring : unknownFrom(node, docstring);
    return { text, of: () => (isNothing(text) ? undefined : { key: node, value: text }) };
  }
  interpreter.step(written.length >> 5);
  const { text, parameters } = parse(cleanDocstring(written));
  return {
    text: scalar(node, text ?? null),
    of: (name) =>
      parameters.has(name) ? { key: node, value: scalar(node, parameters.get(name)) } : undefined,
  };
}

/** Whether a parameter's type is one of a library's classes, perhaps as an optional or annotated one. */
export function hasImportedType({ type }: SignatureParameter, pattern: RegExp): boolean {
  return (
    type !== undefined &&
    unionMembers(splitAnnotated(type).type).some((one) => extendsImported(splitAnnotated(one).type, pattern))
  );
}

/** A tool that is built from a function, without the members that are `None`. */
export function functionTool(node: Node, members: Parameters<typeof withoutNone>[1]): ObjectValue {
  return { ...withoutNone(node, members), notation: 'signature' };
}

/** An object of these members, without those that are `None`. */
export function withoutNone(node: Node, members: Record<string, Value | Member | undefined>): ObjectValue {
  const object = objectOf(node, members);
  for (const [key, { value }] of object.members) if (isNothing(value)) object.members.delete(key);
  return object;
}

/** A library class that only stores its arguments. `keyOf` returns the name under which a keyword is sent. */
export function plainConstructor(
  library: string,
  keyOf: (keyword: string, context: LibraryContext) => string = (key) => key,
): (name: string) => Library['exports'][string] {
  return (name) => (context) => {
    const { interpreter } = context;
    const construct = ({ values: [source], ...args }: Arguments): Value | undefined => {
      const given = namedArguments(
        { ...args, values: [], keywords: source?.kind === 'object' ? source : args.keywords },
        '',
      );
      if (source && source.kind !== 'object') return undefined;
      const members = new Map([...given.members].map(([key, member]) => [keyOf(key, context), member]));
      const object: ObjectValue = {
        ...given,
        members,
        born: interpreter.conditions.current,
        type: { library, name },
      };
      interpreter.environment.made(object);
      return object;
    };
    const type = exportedFunction(construct)(context) as Native;
    return { ...type, get: (key) => (key === 'model_validate' ? type : undefined) };
  };
}

/** A function, and those that it wraps with `functools.wraps`. */
export function wrappedBy(callee: Value): Value[] {
  const all = [callee];
  for (const one of all) {
    const inner = one.kind === 'function' ? ownAttribute(one, '__wrapped__') : undefined;
    if (inner && !all.includes(inner)) all.push(inner);
  }
  return all;
}

/** Records that a function, and those that it wraps, only run on a client's request. */
export function markHandler(callee: Value, { tools }: LibraryContext): Value {
  for (const { node } of wrappedBy(callee)) tools.handlers.add(node);
  return callee;
}

/**
 * If two tools have the same name, a Python server lists one and logs a warning. No client rejects anything, so
 * findings on the second tool are at most warnings.
 */
export function doubtIfRepeated(tool: Registration, earlier: Map<string, Registration>): void {
  const name = stringIn(tool.name);
  if (name === undefined) return;
  const first = earlier.get(name);
  if (!first) earlier.set(name, tool);
  else if (first.branch === tool.branch || !first.branch || !tool.branch) tool.doubt = 'everything';
}

/** A tool's name. A computed name or a constant is located at the function, which is unique to the tool. */
export function toolNameOf(callee: Value, given: Value | undefined, interpreter: Interpreter): Value {
  const own = (): Value => functionAttributeOf(callee, '__name__', interpreter);
  const written = wrappedBy(callee).at(-1)?.node;
  const place = written?.kind === 'function' ? written.name : undefined;
  return interpreter.conditions.fork(textOr(given, own, interpreter), (name) =>
    place &&
    name.kind === 'scalar' &&
    (name.node.kind !== 'literal' || name.node.parent?.kind === 'assignment')
      ? scalar(place, name.value)
      : name,
  );
}
