import { valueFromData } from '../../../code/interpret/collections.js';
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
  type Unknown,
  type Value,
} from '../../../code/interpret/value.js';
import { ancestryOf, fieldOptionsOf } from '../../../code/languages/python/classes.js';
import {
  argument,
  namedArguments,
  type SignatureParameter,
} from '../../../code/languages/python/functions.js';
import { dedent } from '../../../code/languages/python/strings.js';
import { importedName } from '../../../code/languages/python/types.js';
import type { Node } from '../../../code/syntax/tree.js';
import type { Framework } from '../../../model/route.js';
import { libraryObject, versionOf, type Library, type LibraryContext } from '../../library.js';
import {
  docstringText,
  emptyText,
  flagOf,
  fromParameters,
  isFunction,
  nameFor,
  noteHandler,
  toolObject,
} from '../agent-tools.js';
import { parseLikeLangChain } from '../docstrings.js';
import {
  functionAttributeOf,
  changeText,
  documentationOf,
  textOr,
  toolDecorator,
} from '../function-tools.js';
import { modelOf } from '../pydantic/models.js';
import { modelBase } from '../pydantic/pydantic.js';
import { rejectedByLibrary, withMembers } from '../schemas.js';
import { ID, langchainEffect, mayBeNewer } from './effect.js';
import { modelOfParameters, schemaOfArguments, schemaOfClass, schemaOfCopy } from './schemas.js';

export function frameworkOf(context: LibraryContext): Framework {
  return langchainEffect((name) => versionOf(name, context));
}

interface Parts {
  name: Value;
  description: () => Value;
  schema: () => Value;
}

/** `value` is the instance, for a tool of one of the project's classes. */
function define(
  { name, description, schema }: Parts,
  node: Node,
  given: (Value | undefined)[],
  context: LibraryContext,
  instance?: ObjectValue,
): Value {
  const value = instance ?? toolObject(node, { name: () => name, description }, context);
  const changed = (key: string): Value | undefined =>
    value.kind === 'native' ? writtenMember(value.attributes, key) : undefined;
  const entry = (known: Value): Value => {
    const replaced = changed('args_schema');
    return objectOf(node, {
      name: known,
      description: changed('description') ?? description(),
      inputSchema: replaced ? schemaOfArguments(replaced, context) : schema(),
    });
  };
  context.tools.define({
    library: ID,
    node,
    name,
    entry,
    given,
    value,
    route: { framework: frameworkOf(context) },
  });
  return value;
}

/** A simple tool takes one string. */
const oneString = (node: Node) => (): Value =>
  valueFromData(
    { properties: { __arg1: { title: '__arg1', type: 'string' } }, required: ['__arg1'], type: 'object' },
    node,
  );

const isConfig = ({ type }: SignatureParameter): boolean =>
  /^lang\w+\.(?:\w+\.)*RunnableConfig$/.test(importedName(type) ?? '');

/** With `isExact`, a function with parameters must describe them. */
function docstringError(
  callee: Value,
  parameters: SignatureParameter[],
  isExact: boolean,
  context: LibraryContext,
): Unknown | undefined {
  const { interpreter } = context;
  const typed = parameters.filter(({ type }) => type).map(({ name }) => name);
  const { text } = documentationOf(callee, parseLikeLangChain, interpreter);
  if (text.kind === 'unknown') return undefined;
  const docstring = docstringText(callee, interpreter) ?? '';
  const extra = [...parseLikeLangChain(docstring, mayBeNewer(versionOf(ID, context))).parameters.keys()].find(
    (name) => name !== 'return' && !typed.includes(name),
  );
  if (extra !== undefined)
    return rejectedByLibrary(
      text.node,
      `LangChain throws an error for "${extra}" under "Args:", which is not a parameter with a type annotation.`,
      'Make the names match. In older versions, a line that continues a description must not contain a colon.',
    );
  const needsSection = typed.some((name) => !['run_manager', 'callbacks', 'runtime'].includes(name));
  return isExact && (isNothing(text) || (needsSection && !docstring.includes('\n\nArgs:')))
    ? rejectedByLibrary(
        text.node,
        'LangChain throws an error for parse_docstring=True without a docstring in Google style.',
        'Write a summary, an empty line and an "Args:" section.',
      )
    : undefined;
}

function schemaOfFunction(
  callee: Value,
  parses: boolean | Unknown,
  isExact: boolean,
  context: LibraryContext,
): Value {
  const { interpreter } = context;
  if (typeof parses !== 'boolean') return parses;
  const convert = (parameters: SignatureParameter[]): Value => {
    const docs = parses ? documentationOf(callee, parseLikeLangChain, interpreter) : undefined;
    const config = parameters.find(isConfig);
    const node = (callee.kind === 'function' && callee.node.name) || callee.node;
    const error = parses ? docstringError(callee, parameters, isExact, context) : undefined;
    return (
      error ??
      schemaOfCopy(
        modelOfParameters(
          parameters.filter((one) => one !== config),
          docs,
          node,
        ),
        context,
      )
    );
  };
  return callee.kind === 'class'
    ? schemaOfConstructor(callee, context)
    : fromParameters(callee, convert, interpreter);
}

/** `@tool` on a model reads its constructor, which hides any `Field()` that is used as a default. */
function schemaOfConstructor(type: ClassValue, context: LibraryContext): Value {
  const model = modelOf(type, context.interpreter);
  if (model?.kind !== 'model') return unknownFrom(type.node, model?.kind === 'unknown' ? model : undefined);
  const fields = model.fields.map((field) => {
    const options = fieldOptionsOf(field.default);
    if (!options) return field;
    const isPlain = [...options.members.keys()].every((key) => key === 'default' || key === 'description');
    return {
      ...field,
      default: writtenMember(options, 'default'),
      type: isPlain ? field.type : unknown(field.place),
    };
  });
  return schemaOfCopy({ ...model, fields }, context);
}

/** `@tool` and `StructuredTool.from_function`. Only the first validates docstrings by default. */
export function fromFunction(
  callee: Value,
  options: ObjectValue,
  node: Node,
  context: LibraryContext,
  isExactByDefault = true,
): Value {
  const { interpreter } = context;
  noteHandler(callee, context);
  const name = nameFor(
    callee,
    argument(options, 'name') ?? writtenMember(options, 'name_or_callable'),
    interpreter,
  );
  const [given, parses] = [argument(options, 'args_schema'), flagOf(options, 'parse_docstring', false)];
  if (!given && flagOf(options, 'infer_schema', true) === false) {
    const description = (): Value => changeText(name, (text) => `${text} tool`, interpreter);
    return define({ name, description, schema: oneString(node) }, node, [callee], context);
  }
  const written = (): Value => {
    if (typeof parses !== 'boolean') return parses;
    const ofSchema = (): Value => {
      if (given)
        return given.kind === 'object'
          ? (writtenMember(given, 'description') ?? scalar(node, null))
          : functionAttributeOf(given, '__doc__', interpreter);
      if (parses) return documentationOf(callee, parseLikeLangChain, interpreter).text;
      // `inspect.getdoc` also finds the docstring of a base class.
      const inherits = callee.kind === 'class' || (callee.kind === 'function' && callee.owner?.bases.length);
      return inherits ? unknown(node, 'it is the docstring of a base class') : scalar(node, null);
    };
    return changeText(
      textOr(parses ? undefined : functionAttributeOf(callee, '__doc__', interpreter), ofSchema, interpreter),
      dedent,
      interpreter,
    );
  };
  const description = (): Value =>
    changeText(argument(options, 'description') ?? written(), (text) => text.trim(), interpreter);
  const schema = (): Value => {
    const isExact = flagOf(options, 'error_on_invalid_docstring', isExactByDefault) === true;
    if (isNothing(description()))
      return rejectedByLibrary(
        name.node,
        'LangChain throws an error for a tool without a docstring or a description.',
        'Give the function a docstring.',
      );
    return given ? schemaOfArguments(given, context) : schemaOfFunction(callee, parses, isExact, context);
  };
  const known = (): Value => textOr(description(), () => unknown(node), interpreter);
  const place = callee.kind === 'class' ? callee.node : node;
  return define({ name, description: known, schema }, place, [callee, given], context);
}

/** How a chat model converts a function or a class in its list of tools. */
export function fromOther(given: Value, context: LibraryContext): Value | undefined {
  const { interpreter } = context;
  const kind = modelOf(given, interpreter)?.kind;
  if (!isFunction(given) && kind === undefined) return undefined;
  noteHandler(given, context);
  const schema = (): Value =>
    kind ? schemaOfClass(given, context) : schemaOfFunction(given, true, false, context);
  const description = (): Value => {
    const { text } = documentationOf(
      given,
      kind === 'model' ? (all) => ({ text: all, parameters: new Map() }) : parseLikeLangChain,
      interpreter,
    );
    const otherwise =
      kind === 'typed-dict'
        ? () => unknown(given.node, 'it is the docstring of dict')
        : emptyText(given.node);
    return textOr(text, otherwise, interpreter);
  };
  const model = modelOf(given, interpreter);
  const title = model?.kind === 'model' ? writtenMember(model.config, 'title') : undefined;
  return define(
    { name: nameFor(given, title, interpreter), description, schema },
    given.node,
    [given],
    context,
  );
}

/** A field of a project's tool class: the value that its constructor received or set, or else the default. */
function fieldOf(instance: ObjectValue & { class: ClassValue }, key: string): Value | undefined {
  const own = writtenMember(instance, key);
  const isSet = own !== undefined && !(own.kind === 'unknown' && own.isArgument);
  const value = isSet
    ? own
    : ancestryOf(instance.class)
        .map(({ attributes }) => writtenMember(attributes, key))
        .find(Boolean);
  const options = fieldOptionsOf(value);
  return options ? (writtenMember(options, 'default') ?? unknown(options.node)) : (value ?? own);
}

function fromInstance(instance: ObjectValue & { class: ClassValue }, context: LibraryContext): void {
  const { interpreter } = context;
  const { node } = instance.class;
  const name = fieldOf(instance, 'name');
  const schema = (): Value => {
    const given = fieldOf(instance, 'args_schema');
    if (given && !isNothing(given)) return schemaOfArguments(given, context);
    const overrides = ancestryOf(instance.class).some(({ attributes }) =>
      ['args', 'tool_call_schema', 'get_input_schema'].some((key) => attributes.members.has(key)),
    );
    return overrides
      ? unknown(node, 'the class changes its own schema')
      : schemaOfFunction(interpreter.get(instance, '_run', node), false, false, context);
  };
  const description = (): Value => fieldOf(instance, 'description') ?? unknown(node);
  if (name)
    define(
      { name, description, schema },
      node,
      [instance, fieldOf(instance, 'args_schema')],
      context,
      instance,
    );
}

function fromFields(options: ObjectValue, node: Node, context: LibraryContext): Value {
  const given = argument(options, 'args_schema');
  const name = argument(options, 'name') ?? unknown(node);
  const description = (): Value => argument(options, 'description') ?? scalar(node, '');
  const schema = given ? (): Value => schemaOfArguments(given, context) : oneString(node);
  return define({ name, description, schema }, node, [given], context);
}

/** One of the classes of tools, which the project may construct or extend. */
export function toolClass(name: string): Library['exports'][string] {
  return (context) => {
    const { interpreter, tools } = context;
    /** The classes that have an instance or a subclass. */
    const used = new Set<Value>();
    const base = modelBase(name, context, (instance) => {
      used.add(instance.class);
      fromInstance(instance, context);
    });
    // External code may instantiate it, such as a user's code or a registry.
    const subclass = (type: ClassValue): void => {
      const { node } = type;
      for (const each of type.bases) used.add(each);
      const rest = {
        ...unknown(node, 'no code that creates an instance of this class was found'),
        isArgument: true,
      };
      if (type.attributes.members.has('name'))
        tools.defer(() => used.has(type) || interpreter.call(type, { node, values: [], rest }));
    };
    const structured = (args: Arguments): Value => {
      const options = namedArguments(args, 'func coroutine name description return_direct args_schema');
      const callee = writtenMember(options, 'func') ?? argument(options, 'coroutine') ?? unknown(args.node);
      return fromFunction(callee, options, args.node, context, false);
    };
    const simple = (args: Arguments): Value =>
      fromFields(namedArguments(args, 'func name description return_direct args_schema'), args.node, context);
    return {
      ...libraryObject(context.node, name, { from_function: name === 'Tool' ? simple : structured }),
      subclass,
      call: (args) =>
        args.self?.kind === 'object' && args.self.class
          ? base.call?.(args)
          : fromFields(namedArguments(args, 'name func description'), args.node, context),
    };
  };
}

export const tool: Library['exports'][string] = (context) => {
  const decorate = toolDecorator('name runnable', (callee, options, node) =>
    fromFunction(callee, options, node, context),
  );
  return nativeFunction(context.node, 'tool', (args) => {
    const [name, callee] = args.values;
    const isNamed = callee && stringIn(name) !== undefined;
    return isNamed
      ? fromFunction(callee, withMembers(namedArguments(args, ''), { name }), args.node, context)
      : decorate(args);
  });
};
