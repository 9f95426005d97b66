import { objectOf, scalar, unknown, type ObjectValue, type Value } from '../../code/interpret/value.js';
import { argument, namedArguments } from '../../code/languages/python/functions.js';
import { openaiChat } from '../../formats/openai-chat.js';
import { openaiResponses } from '../../formats/openai-responses.js';
import type { Format } from '../../model/format.js';
import {
  exportedFunction,
  libraryObject,
  type Library,
  type LibraryContext,
  type Method,
} from '../library.js';
import { routeToAddress } from '../models.js';
import { Client } from '../openai-routes.js';
import { clientMethod, defineOutput, nameFor, onlyWith, type DescribeOutput } from './agent-tools.js';
import { functionAttributeOf, withoutNone } from './function-tools.js';
import { schemaOfType } from './pydantic/json-schema.js';
import { toStrictSchema } from './schemas.js';
import { exportEach } from './standard-library.js';

const ID = 'openai';

/** The schema that OpenAI's helpers generate for a Pydantic model. */
export function strictSchemaOf(type: Value, context: LibraryContext): Value {
  return toStrictSchema(schemaOfType(type, type.node, context), false);
}

function request(format: Format, address: Value | undefined, context: LibraryContext): Method {
  const route = routeToAddress({ target: format.id }, address);
  const describe: DescribeOutput = (type) =>
    type.kind === 'object'
      ? undefined
      : { library: ID, schema: () => strictSchemaOf(type, context), strict: true, format, route };
  const option = format === openaiChat ? 'response_format' : 'text_format';
  const readTypes = (keywords: ObjectValue): void => defineOutput(keywords, option, describe, context);
  return clientMethod(route, readTypes, context);
}

const client = exportedFunction((args, context) => {
  const { node } = args;
  const isAzure = context.origin.names.at(-1)?.includes('Azure');
  const address = isAzure ? undefined : argument(namedArguments(args, ''), 'base_url');
  const api = (format: Format): Value => {
    const send = request(format, address, context);
    return libraryObject(node, format.id, { create: send, parse: send, stream: send });
  };
  const chat = libraryObject(node, 'chat', { completions: api(openaiChat) });
  const members = { chat, responses: api(openaiResponses), beta: libraryObject(node, 'beta', { chat }) };
  const made: Value = libraryObject(
    node,
    'OpenAI',
    { ...members, with_options: () => made },
    new Client(address),
  );
  return made;
});

const functionTool = exportedFunction((args, context) => {
  const { interpreter } = context;
  const { node } = args;
  const options = namedArguments(args, 'model');
  const type = argument(options, 'model');
  if (!type) return undefined;
  const entry = (name: Value): Value =>
    objectOf(node, {
      type: scalar(node, 'function'),
      function: withoutNone(node, {
        name,
        description: argument(options, 'description') ?? functionAttributeOf(type, '__doc__', interpreter),
        parameters: interpreter.conditions.fork(type, (one) => strictSchemaOf(one, context)),
        strict: scalar(node, true),
      }),
    });
  const value = libraryObject(node, 'a tool', {});
  const name = nameFor(type, argument(options, 'name'), interpreter);
  context.tools.define({ library: ID, node, name, format: openaiChat, entry, given: [type], value });
  return value;
});

export const openai: Library = {
  id: ID,
  modules: [ID],
  exports: {
    ...exportEach('OpenAI AsyncOpenAI AzureOpenAI AsyncAzureOpenAI', () => client),
    pydantic_function_tool: functionTool,
  },
  receiver: {
    methods: ['parse'],
    assume(context) {
      const parse: Method = (args) => {
        const format = args.keywords?.members.has('text_format') ? openaiResponses : openaiChat;
        return request(format, unknown(args.node), context)(args);
      };
      return libraryObject(context.node, ID, {
        parse: onlyWith(['response_format', 'text_format'], parse, context),
      });
    },
  },
  snippetNames: {
    openai: { module: ID, names: [] },
    pydantic_function_tool: { module: ID, names: ['pydantic_function_tool'] },
  },
};
