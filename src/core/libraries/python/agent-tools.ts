import type { Interpreter } from '../../code/interpret/interpreter.js';
import {
  isNothing,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type Arguments,
  type Native,
  type ObjectValue,
  type Unknown,
  type Value,
} from '../../code/interpret/value.js';
import { argument, signatureOf, type SignatureParameter } from '../../code/languages/python/functions.js';
import { cleanDocstring } from '../../code/languages/python/strings.js';
import { importedName } from '../../code/languages/python/types.js';
import { sourceOf } from '../../code/syntax/query.js';
import type { Node } from '../../code/syntax/tree.js';
import { own } from '../../model/json/value.js';
import type { Route } from '../../model/route.js';
import { requestMethod } from '../agents.js';
import type { LibraryContext, Method } from '../library.js';
import type { ResponseFormatDefinition } from '../registrations.js';
import { functionAttributeOf, textOr } from './function-tools.js';
import { schemaOfFields } from './pydantic/json-schema.js';
import { modelWith } from './pydantic/models.js';

// Shared by the modules for Python's agent frameworks and provider clients.

/** The object that represents a tool. An attribute is created when it is first read, and the program may change it. */
export function toolObject(
  node: Node,
  attributes: Record<string, () => Value>,
  { tools }: LibraryContext,
): Native {
  const made = new Map<string, Value | undefined>();
  const get = (key: string): Value | undefined =>
    made.get(key) ?? made.set(key, own(attributes, key)?.()).get(key);
  const value: Native = { kind: 'native', node, name: 'a tool', get };
  tools.defer(() => {
    const name = writtenMember(value.attributes, 'name');
    for (const tool of name ? [...tools.all, ...tools.groups.flatMap((group) => group.tools)] : [])
      if (tool.value === value) tool.name = name;
  });
  return value;
}

/** The frameworks' built-in tools, such as a web search, are not checked. */
const FRAMEWORK = /^(?:google\.|lang|deepagents|pydantic_ai)/;

/** Whether an item of a list of tools is a function, even one that cannot be read. */
export function isFunction(item: Value): boolean {
  const imported = importedName(item);
  if (imported !== undefined) return !FRAMEWORK.test(imported);
  return item.kind === 'function' || (item.kind === 'native' && item.name === 'partial');
}

/** A tool's function is only worth running if it may call a model itself. */
const ASKS_MODEL = /tools\b|structured_output|output_type|(?:response|text|output)_(?:format|schema)/;

export function noteHandler({ node }: Value, { tools }: LibraryContext): void {
  if (node.kind === 'function' && !node.body.some((statement) => ASKS_MODEL.test(sourceOf(statement))))
    tools.handlers.add(node);
}

/** The option, or else the name of the function or class. */
export function nameFor(callee: Value, given: Value | undefined, interpreter: Interpreter): Value {
  return textOr(given, () => functionAttributeOf(callee, '__name__', interpreter), interpreter);
}

/** A function's docstring without its indentation. Undefined if it has none, or that is not known. */
export function docstringText(callee: Value, interpreter: Interpreter): string | undefined {
  const text = stringIn(interpreter.conditions.narrow(functionAttributeOf(callee, '__doc__', interpreter)));
  return text && cleanDocstring(text);
}

/** The result of `make` for a function's parameters, if they are known. */
export function fromParameters(
  callee: Value,
  make: (parameters: SignatureParameter[]) => Value,
  interpreter: Interpreter,
): Value {
  const signature = signatureOf(callee, interpreter);
  return signature.kind === 'unknown' ? signature : make(signature.parameters);
}

/** A boolean option. It is unknown if the code does not determine it. */
export function flagOf(options: ObjectValue, name: string, otherwise: boolean): boolean | Unknown {
  const value = argument(options, name);
  if (!value) return otherwise;
  return value.kind === 'scalar' ? Boolean(value.value) : unknownFrom(value.node, value);
}

/** The schema of an object whose only property has this type. Frameworks wrap non-object outputs like this. */
export function schemaInObject(type: Value, name: string, key: Node, context: LibraryContext): Value {
  const field = { name, key, place: key, type, default: undefined };
  return schemaOfFields(modelWith('', key, [field]), context);
}

/** What a library sends for a type that is passed at `node`. Undefined if that is not a response format. */
export type DescribeOutput = (type: Value, node: Node) => Omit<ResponseFormatDefinition, 'node'> | undefined;

/** Defines a response format for each type that an option may have. A dict is found as a literal instead. */
export function defineOutput(
  options: ObjectValue,
  option: string,
  describe: DescribeOutput,
  { interpreter, tools }: LibraryContext,
): void {
  const member = options.members.get(option);
  if (!member) return;
  // A positional argument has no key to point to.
  const node = member.key === member.value.node ? options.node : member.key;
  interpreter.conditions.forkPresent(member.value, (type) => {
    const isType = !isNothing(type) && type.kind !== 'unknown';
    const definition = isType ? describe(type, node) : undefined;
    if (definition) tools.defineResponseFormat({ ...definition, node });
    return type;
  });
}

/** A method of a provider's client. `readTypes` handles the arguments that are Python types instead of JSON. */
export function clientMethod(
  route: Route,
  readTypes: (keywords: ObjectValue) => void,
  context: LibraryContext,
): Method {
  const send = requestMethod(route, context);
  return (args) => {
    if (!args.keywords) return undefined;
    // The search for literals inspects requests.
    context.interpreter.environment.made(args.keywords);
    readTypes(args.keywords);
    return send(args);
  };
}

/** A method with a common name on an unknown object. It counts as the library's only with one of these keywords. */
export function onlyWith(
  keywords: readonly string[],
  method: Method,
  { interpreter }: LibraryContext,
): Method {
  return (args: Arguments) =>
    keywords.some((key) => writtenMember(args.keywords, key))
      ? method(args)
      : interpreter.call(unknown(args.node), args);
}

export const emptyText = (node: Node) => (): Value => scalar(node, '');
