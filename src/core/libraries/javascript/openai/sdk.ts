import {
  objectOf,
  scalar,
  unknown,
  writtenMember,
  type Arguments,
  type Value,
} from '../../../code/interpret/value.js';
import { openaiChat } from '../../../formats/openai-chat.js';
import { openaiResponses } from '../../../formats/openai-responses.js';
import type { Format } from '../../../model/format.js';
import { requestMethod } from '../../agents.js';
import {
  exportedFunction,
  libraryObject,
  versionOf,
  type Library,
  type LibraryContext,
} from '../../library.js';
import { routeToAddress } from '../../models.js';
import { Client } from '../../openai-routes.js';
import { converted, optionsOf } from '../../options.js';
import { jsonSchemaOf, lostZod4 } from '../agent-tools.js';
import { helperSchema } from './strict-schema.js';

const client = exportedFunction(({ values: [options], node }, context) => {
  const address = writtenMember(optionsOf(options, ['baseURL'], context), 'baseURL');
  const api = ({ id }: Format): Value => {
    const send = requestMethod(routeToAddress({ target: id }, address), context);
    return libraryObject(node, id, { create: send, parse: send, stream: send, runTools: send });
  };
  const chat = libraryObject(node, 'chat', { completions: api(openaiChat) });
  const members = { chat, responses: api(openaiResponses), beta: libraryObject(node, 'beta', { chat }) };
  return libraryObject(node, 'OpenAI', members, new Client(address));
});

function schemaOf(schema: Value, context: LibraryContext): Value {
  const version = versionOf('openai', context);
  const fromZod = (one: Value): Value =>
    (version.isAtLeast('6.7.0') === false ? lostZod4(one, "OpenAI's SDK", '6.7') : undefined) ??
    helperSchema(one, version, context);
  return jsonSchemaOf(schema, fromZod, context);
}

function defineFunction(
  format: Format,
  { values: [given], node }: Arguments,
  context: LibraryContext,
): Value {
  const options = optionsOf(given, ['name', 'description', 'parameters'], context);
  const { description, parameters } = Object.fromEntries(options.members);
  const entry = (name: Value): Value => {
    const type = scalar(node, 'function');
    const fields = {
      name,
      description,
      parameters: converted(parameters, (one) => schemaOf(one, context)),
      strict: scalar(node, true),
    };
    return objectOf(
      node,
      format === openaiChat ? { type, function: objectOf(node, fields) } : { type, ...fields },
    );
  };
  const value = libraryObject(node, 'a tool', {});
  const name = writtenMember(options, 'name') ?? unknown(node);
  context.tools.define({ library: 'openai', node, name, format, entry, given: [given], value });
  return value;
}

function defineFormat(format: Format, { values: [schema], node }: Arguments, context: LibraryContext): Value {
  const value = libraryObject(node, 'a response format', {});
  if (schema)
    context.tools.defineResponseFormat({
      library: 'openai',
      node,
      schema: () => schemaOf(schema, context),
      strict: true,
      format,
      value,
    });
  return value;
}

export const openai: Library = {
  id: 'openai',
  modules: ['openai'],
  exports: {
    default: client,
    OpenAI: client,
    AzureOpenAI: client,
    zodFunction: exportedFunction((args, context) => defineFunction(openaiChat, args, context)),
    zodResponsesFunction: exportedFunction((args, context) => defineFunction(openaiResponses, args, context)),
    zodResponseFormat: exportedFunction((args, context) => defineFormat(openaiChat, args, context)),
    zodTextFormat: exportedFunction((args, context) => defineFormat(openaiResponses, args, context)),
  },
  snippetNames: Object.fromEntries(
    ['zodFunction', 'zodResponsesFunction', 'zodResponseFormat', 'zodTextFormat'].map((name) => [
      name,
      { module: 'openai', names: [name] },
    ]),
  ),
};
