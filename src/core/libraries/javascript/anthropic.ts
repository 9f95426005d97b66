import {
  objectOf,
  scalar,
  stringIn,
  unknown,
  writtenMember,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import { anthropic as format } from '../../formats/anthropic.js';
import { words } from '../../model/text.js';
import { CLAUDE_STRING_FORMATS } from '../../targets/providers/anthropic.js';
import { requestMethod } from '../agents.js';
import { exportedFunction, libraryObject, type Library, type LibraryContext } from '../library.js';
import { routeToAddress } from '../models.js';
import { converted, flagIn, optionsOf } from '../options.js';
import { keepKeywords, renameKeyword, rewriteSchema, setKeyword, typesIn } from '../schema-values.js';
import { jsonSchemaOf, assumedZodMajorOf } from './agent-tools.js';
import { convertZod } from './zod/schemas.js';

const ID = '@anthropic-ai/sdk';

const client = exportedFunction(({ values: [options], node }, context) => {
  const address = writtenMember(optionsOf(options, ['baseURL'], context), 'baseURL');
  const send = requestMethod(routeToAddress({ target: format.id }, address), context);
  const messages = libraryObject(node, 'messages', {
    create: send,
    parse: send,
    stream: send,
    toolRunner: send,
  });
  return libraryObject(node, 'Anthropic', { messages, beta: libraryObject(node, 'beta', { messages }) });
});

function schemaOf(given: Value, context: LibraryContext): Value {
  const fromZod = (schema: Value): Value =>
    assumedZodMajorOf(schema) === 3
      ? unknown(schema.node, "Anthropic's helpers need Zod 4")
      : convertZod(schema, { zod4: { reused: 'ref' } }, context.interpreter);
  return jsonSchemaOf(given, fromZod, context);
}

const tool = exportedFunction(({ values: [given], node }, context) => {
  const options = optionsOf(given, ['name', 'description', 'inputSchema', 'strict'], context);
  const { description, inputSchema, strict } = Object.fromEntries(options.members);
  const entry = (name: Value): Value =>
    objectOf(node, {
      type: scalar(node, 'custom'),
      name,
      description,
      input_schema: converted(inputSchema, (schema) => schemaOf(schema, context)),
      strict,
    });
  const value = libraryObject(node, 'a tool', {});
  const name = writtenMember(options, 'name') ?? unknown(node);
  context.tools.define({ library: ID, node, name, format, entry, given: [given], value });
  return value;
});

const KEPT = words('$defs enum const type anyOf allOf description title properties required format items');

/** The helpers move the keywords that structured outputs do not accept into the description. */
function makeStrict(node: ObjectValue): void {
  if (node.members.has('$ref')) return keepKeywords(node, ['$ref', '$defs', 'description']);
  renameKeyword(node, 'oneOf', 'anyOf');
  keepKeywords(node, KEPT);
  if (['enum', 'const', 'anyOf', 'allOf'].some((keyword) => node.members.has(keyword)))
    node.members.delete('type');
  if (!CLAUDE_STRING_FORMATS.includes(stringIn(writtenMember(node, 'format')) ?? ''))
    node.members.delete('format');
  if (!typesIn(node).includes('object')) return;
  if (!node.members.has('properties')) setKeyword(node, 'properties', {});
  setKeyword(node, 'additionalProperties', false);
}

const outputFormat = exportedFunction(({ values: [given, options], node }, context) => {
  if (!given) return undefined;
  const value = libraryObject(node, 'a response format', {});
  const schema = (): Value =>
    flagIn(options, 'transform') === false
      ? given
      : rewriteSchema(schemaOf(given, context), makeStrict, context.interpreter);
  context.tools.defineResponseFormat({ library: ID, node, schema, strict: true, format, value });
  return value;
});

export const anthropic: Library = {
  id: ID,
  modules: [ID],
  exports: {
    default: client,
    Anthropic: client,
    betaTool: tool,
    betaZodTool: tool,
    zodOutputFormat: outputFormat,
    betaZodOutputFormat: outputFormat,
    jsonSchemaOutputFormat: outputFormat,
    betaJSONSchemaOutputFormat: outputFormat,
  },
  snippetNames: { betaZodTool: { module: ID, names: ['betaZodTool'] } },
};
