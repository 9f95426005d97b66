import { toData } from '../../code/interpret/to-json.js';
import {
  nativeFunction,
  numberIn,
  objectOf,
  scalar,
  stringIn,
  unknown,
  writtenMember,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import { fieldOptionsOf } from '../../code/languages/python/classes.js';
import { argument, namedArguments, type SignatureParameter } from '../../code/languages/python/functions.js';
import type { Node } from '../../code/syntax/tree.js';
import { anthropic as format } from '../../formats/anthropic.js';
import { words } from '../../model/text.js';
import { CLAUDE_STRING_FORMATS } from '../../targets/providers/anthropic.js';
import {
  exportedFunction,
  libraryObject,
  type Library,
  type LibraryContext,
  type Method,
} from '../library.js';
import { routeToAddress } from '../models.js';
import {
  clientMethod,
  defineOutput,
  emptyText,
  fromParameters,
  nameFor,
  noteHandler,
  onlyWith,
  type DescribeOutput,
} from './agent-tools.js';
import { parseLikeDocstringParser } from './docstrings.js';
import { documentationOf, textOr, toolDecorator, withoutNone, type Documentation } from './function-tools.js';
import { schemaOfFields, schemaOfType } from './pydantic/json-schema.js';
import { modelWith } from './pydantic/models.js';
import { mapSubschemas, rejectedByLibrary, withMembers } from './schemas.js';
import { exportEach } from './standard-library.js';

const ID = 'anthropic';
const PASSED_ON = words(
  'strict defer_loading cache_control allowed_callers eager_input_streaming input_examples',
);

function parametersOf(callee: Value, docs: Documentation, node: Node, context: LibraryContext): Value {
  const convert = (parameters: SignatureParameter[]): Value => {
    const variadic = parameters.find(({ takes }) => takes === 'arguments' || takes === 'keywords');
    if (variadic) return unknown(variadic.key, 'the function accepts arbitrary arguments');
    // The SDK looks up a description by the name that is sent.
    const hasAlias = (one: SignatureParameter): boolean =>
      ['alias', 'validation_alias'].some((key) => fieldOptionsOf(one.default)?.members.has(key));
    const fields = parameters.map((one) => ({
      ...one,
      otherDescription: hasAlias(one) ? undefined : docs.of(one.name),
    }));
    return withMembers(schemaOfFields(modelWith('', node, fields), context), { additionalProperties: false });
  };
  return fromParameters(callee, convert, context.interpreter);
}

function fromFunction(callee: Value, options: ObjectValue, node: Node, context: LibraryContext): Value {
  const { interpreter, tools } = context;
  noteHandler(callee, context);
  const given = argument(options, 'input_schema');
  const entry = (name: Value): Value => {
    const docs = documentationOf(callee, parseLikeDocstringParser, interpreter);
    const written = (): Value => textOr(docs.text, emptyText(node), interpreter);
    return withoutNone(node, {
      name,
      description: textOr(argument(options, 'description'), written, interpreter),
      input_schema: given ? jsonSchemaOf(given, context) : parametersOf(callee, docs, node, context),
      ...Object.fromEntries(PASSED_ON.map((key) => [key, options.members.get(key)])),
    });
  };
  const name = nameFor(callee, argument(options, 'name'), interpreter);
  const value: Value = libraryObject(node, 'a tool', { name, to_dict: () => value });
  tools.define({ library: ID, node, name, format, entry, given: [callee, given], value });
  return value;
}

function jsonSchemaOf(given: Value, context: LibraryContext): Value {
  return context.interpreter.conditions.fork(given, (one) =>
    one.kind === 'object' || one.kind === 'unknown' ? one : schemaOfType(one, one.node, context),
  );
}

const KEPT = words('$defs type anyOf allOf enum description title properties required items');

/** `transform_schema` moves the keywords that structured outputs do not accept into the description. */
function transform(given: ObjectValue): Value {
  const { node, members, rest } = given;
  if (rest) return rest;
  const inner = mapSubschemas(given, transform, words('$defs properties items anyOf oneOf allOf'));
  const part = (key: string): Value | undefined => writtenMember(inner, key);
  if (members.has('$ref')) return objectOf(node, { $defs: part('$defs'), $ref: part('$ref') });
  const type = stringIn(part('type'));
  const isUnion = ['anyOf', 'oneOf', 'allOf'].some(part);
  if (!part('type') && !isUnion)
    return rejectedByLibrary(
      node,
      "Anthropic's SDK throws an error for a schema without a type, such as that of Any.",
      'Give it a type.',
    );
  const isKept = (key: string): boolean =>
    KEPT.includes(key) ||
    (key === 'format' && CLAUDE_STRING_FORMATS.includes(stringIn(part(key)) ?? '')) ||
    (key === 'minItems' && (numberIn(part(key)) ?? 2) < 2);
  const moved = [...members.keys()].filter((key) => !isKept(key));
  const isDescribed = moved.some((key) => key !== 'oneOf' && key !== 'additionalProperties');
  return withMembers(inner, {
    ...Object.fromEntries(moved.map((key) => [key, undefined])),
    anyOf: inner.members.get('anyOf') ?? inner.members.get('oneOf'),
    ...(isUnion && { type: undefined }),
    ...(isDescribed && { description: unknown(node, "Anthropic's SDK extends it") }),
    ...(type === 'object' && {
      properties: part('properties') ?? objectOf(node),
      additionalProperties: scalar(node, false),
    }),
  });
}

function transformed(given: Value, context: LibraryContext): Value {
  const schema = toData(jsonSchemaOf(given, context), context.interpreter);
  return schema.kind === 'object' ? transform(schema) : schema;
}

function request(address: Value | undefined, context: LibraryContext): Method {
  const route = routeToAddress({ target: format.id }, address);
  const describe: DescribeOutput = (type) =>
    type.kind === 'object'
      ? undefined
      : { library: ID, schema: () => transformed(type, context), strict: true, format, route };
  return clientMethod(
    route,
    (keywords) => defineOutput(keywords, 'output_format', describe, context),
    context,
  );
}

const client = exportedFunction((args, context) => {
  const { node } = args;
  const send = request(argument(namedArguments(args, ''), 'base_url'), context);
  const messages = libraryObject(node, 'messages', {
    create: send,
    parse: send,
    stream: send,
    tool_runner: send,
    count_tokens: send,
  });
  const beta = libraryObject(node, 'beta', { messages });
  const made: Value = libraryObject(node, 'Anthropic', { messages, beta, with_options: () => made });
  return made;
});

export const anthropic: Library = {
  id: ID,
  modules: [ID],
  exports: {
    ...exportEach('Anthropic AsyncAnthropic', () => client),
    ...exportEach(
      'beta_tool beta_async_tool',
      (name) => (context) =>
        nativeFunction(
          context.node,
          name,
          toolDecorator('', (callee, options, node) => fromFunction(callee, options, node, context)),
        ),
    ),
    transform_schema: exportedFunction(
      ({ values: [given] }, context) => given && transformed(given, context),
    ),
  },
  receiver: {
    methods: ['parse'],
    assume(context) {
      const parse: Method = (args) => request(unknown(args.node), context)(args);
      return libraryObject(context.node, ID, { parse: onlyWith(['output_format'], parse, context) });
    },
  },
  snippetNames: { beta_tool: { module: ID, names: ['beta_tool'] } },
};
