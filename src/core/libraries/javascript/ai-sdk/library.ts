import { valueFromData } from '../../../code/interpret/collections.js';
import {
  alternativesOf,
  objectOf,
  stringIn,
  unknown,
  writtenMember,
  type Arguments,
  type Member,
  type ObjectValue,
  type Value,
} from '../../../code/interpret/value.js';
import type { Node } from '../../../code/syntax/tree.js';
import type { Route } from '../../../model/route.js';
import { agentTools } from '../../agents.js';
import {
  exportedFunction,
  libraryObject,
  versionOf,
  type Library,
  type LibraryContext,
} from '../../library.js';
import { withProviders } from '../../models.js';
import { converted, flagIn, optionsOf } from '../../options.js';
import { byRelease, rewriteSchema, setKeyword, typesIn } from '../../schema-values.js';
import {
  optionsThatInline,
  jsonSchemaOf,
  lostZod4,
  assumedZodMajorOf,
  noParameters,
  toolEntry,
  unconverted,
} from '../agent-tools.js';
import { plainSchema } from '../mcp-sdk.js';
import { convertZod } from '../zod/schemas.js';
import { aiSdkFramework, aiSdkRoute, MODEL_EXPORTS } from './models.js';

const FIELDS = ['description', 'inputSchema', 'parameters', 'strict'];

/**
 * Since 5.0.111 it converts the input type of a Zod 4 schema, and closes the objects. Before, it used the output type.
 */
function schemaOf(given: Value, context: LibraryContext): Value {
  const { interpreter } = context;
  const version = versionOf('ai', context);
  const keepsRecords = version.allows('>=5.0.246 <6.0.0 || >=6.0.265 <7.0.0 || >=7.0.77');
  const close = (node: ObjectValue): void => {
    const extra = writtenMember(node, 'additionalProperties');
    if (typesIn(node).includes('object') && !(keepsRecords && extra && extra.kind !== 'scalar'))
      setKeyword(node, 'additionalProperties', false, 'The AI SDK');
  };
  const fromZod = (schema: Value): Value => {
    if (version.isAtLeast('5.0.0') === false)
      return (
        lostZod4(schema, 'The AI SDK', '5') ??
        convertZod(schema, { zod3: optionsThatInline(), only: 3 }, interpreter)
      );
    return byRelease(
      version.isAtLeast('5.0.111'),
      (isInput) => {
        const zod4 = { target: 'draft-7', io: isInput ? 'input' : 'output', reused: 'inline' };
        const json = convertZod(schema, { zod3: optionsThatInline(), zod4 }, interpreter);
        return isInput && assumedZodMajorOf(schema) === 4 ? rewriteSchema(json, close, interpreter) : json;
      },
      'ai',
      interpreter,
    );
  };
  return jsonSchemaOf(given, fromZod, context);
}

/** The tools by their descriptions. A program may copy a tool's description and schema, to wrap its `execute`. */
const byDescription = new WeakMap<Value, { tool: Value; parts: unknown[] }>();

/** The SDK's `tool()` returns its argument, and any such object is a tool. Mastra accepts those of any version. */
export function defineAiSdkTool(
  given: Value,
  node: Node,
  context: LibraryContext,
  version = versionOf('ai', context),
): Value | undefined {
  if (given.kind !== 'object') return undefined;
  const options = optionsOf(given, FIELDS, context);
  const { description, inputSchema, parameters } = Object.fromEntries(options.members);
  const isNewer = version.range === undefined ? undefined : version.isAtLeast('5.0.0');
  const schema = isNewer === false ? (parameters ?? inputSchema) : (inputSchema ?? parameters);
  if (!schema && !description) return undefined;

  const strict = flagIn(options, 'strict');
  const texts = description ? alternativesOf(description.value) : [];
  const parts = [...texts, ...(schema ? alternativesOf(schema.value) : []), strict];
  const original = texts[0] && byDescription.get(texts[0]);
  if (schema && original?.parts.every((part, i) => part === parts[i])) {
    context.tools.excluded.add(given);
    return original.tool;
  }
  if (texts[0]) byDescription.set(texts[0], { tool: given, parts });

  const [read, ignored] = isNewer ? ['inputSchema', 'parameters'] : ['parameters', 'inputSchema'];
  const convert = (value: Value): Value =>
    schema && isNewer !== undefined && !options.members.has(read) && value.kind !== 'unknown'
      ? unconverted(
          schema.key,
          `This version of the AI SDK ignores "${ignored}", so the model gets no parameters.`,
          `Rename it to "${read}".`,
        )
      : schemaOf(value, context);
  context.tools.define({
    library: 'ai',
    node,
    name: undefined,
    entry: (name) => toolEntry(node, name, options, converted(schema, convert) ?? noParameters(node)),
    given: [given],
    value: given,
    route: { framework: aiSdkFramework(context) },
    strict,
  });
  return given;
}

const tool = exportedFunction(
  ({ values: [given], node }, context) => given && defineAiSdkTool(given, node, context),
);

function defineOutput(
  schema: Member,
  isArray: boolean,
  route: Route,
  context: LibraryContext,
  value?: Value,
): void {
  const node = schema.key;
  const convert = (): Value => schemaOf(schema.value, context);
  context.tools.defineResponseFormat({
    library: 'ai',
    node,
    schema: isArray ? () => context.interpreter.conditions.fork(convert(), asElements) : convert,
    strict: undefined,
    route: { ...route, framework: aiSdkFramework(context) },
    value,
  });
}

/** An array is requested as the only property of an object. */
function asElements(element: Value): Value {
  if (element.kind !== 'object') return element;
  const { node } = element;
  const [isOwn, all] = [
    (key: string): boolean => !['$schema', 'definitions'].includes(key),
    [...element.members],
  ];
  const items = { ...element, members: new Map(all.filter(([key]) => isOwn(key))) };
  const root = objectOf(node, {
    ...Object.fromEntries(all.filter(([key]) => !isOwn(key))),
    properties: objectOf(node, { elements: objectOf(node, { type: valueFromData('array', node), items }) }),
  });
  for (const [key, data] of Object.entries({
    type: 'object',
    required: ['elements'],
    additionalProperties: false,
  }))
    setKeyword(root, key, data);
  return root;
}

function output(context: LibraryContext): Value {
  const maker =
    (key: string) =>
    ({ values: [options], node }: Arguments): Value => {
      const value = libraryObject(node, 'Output', {});
      const schema = optionsOf(options, [key], context).members.get(key);
      if (schema) defineOutput(schema, key === 'element', {}, context, value);
      return value;
    };
  return libraryObject(context.node, 'Output', { object: maker('schema'), array: maker('element') });
}

const REQUEST_FIELDS = [
  'model',
  'tools',
  'output',
  'experimental_output',
  'schema',
  'providerOptions',
  'prepareStep',
  'prepareCall',
];

/** A call or an agent with a model, tools and an output. */
const request = exportedFunction(({ values: [given], node }, context) => {
  const options = optionsOf(given, REQUEST_FIELDS, context);
  const option = (key: string): Value | undefined => writtenMember(options, key);
  const named = aiSdkRoute(option('model'), context);
  // Either may choose another model.
  const route =
    (option('prepareStep') ?? option('prepareCall')) ? { ...named, hasUnknownProvider: true } : named;
  const strictRoute = withStrictOption(route, option('providerOptions'));
  const hasStrictOption = versionOf('ai', context).isAtLeast('6.0.0') === false;
  agentTools(
    option('tools'),
    { node, isServer: false, route: hasStrictOption ? strictRoute : route },
    context,
    (item) => defineAiSdkTool(item, item.node, context),
  );
  context.tools.send(option('output') ?? option('experimental_output'), strictRoute);
  const schema = options.members.get('schema');
  if (schema && given?.kind === 'object' && given.members.has('schema'))
    defineOutput(schema, stringIn(option('output')) === 'array', strictRoute, context);
  return unknown(node, 'it is the answer of a model');
});

/** OpenAI's strict mode is set in `providerOptions`, and Google's structured output is turned off there. */
function withStrictOption(route: Route, options: Value | undefined): Route {
  if (!options) return route;
  const openai = writtenMember(options, 'openai');
  const setting = writtenMember(openai, 'strictJsonSchema') ?? writtenMember(openai, 'strictSchemas');
  const isOpen = (value: Value | undefined): boolean =>
    value !== undefined &&
    alternativesOf(value).some(
      (one, i) => i > 0 || one.kind === 'unknown' || (one.kind === 'object' && one.rest),
    );
  const isOff = [openai, writtenMember(options, 'google')].some(
    (each) => flagIn(each, 'structuredOutputs') === false,
  );
  if (isOff || [options, openai, setting].some(isOpen)) return withProviders(route, { isGuess: true });
  const strict = flagIn(openai, 'strictJsonSchema') ?? flagIn(openai, 'strictSchemas');
  const providers = route.providers?.map((one) =>
    one.target.startsWith('openai') ? { ...one, strict: strict ?? one.strict } : one,
  );
  return { ...route, providers };
}

const REQUESTS = [
  'generateText',
  'streamText',
  'generateObject',
  'streamObject',
  'ToolLoopAgent',
  'Experimental_Agent',
];

export const aiSdk: Library = {
  id: 'ai',
  modules: ['ai', '@ai-sdk/provider-utils', '@ai-sdk/gateway'],
  exports: {
    ...MODEL_EXPORTS,
    ...Object.fromEntries(REQUESTS.map((name) => [name, request])),
    tool,
    dynamicTool: tool,
    Output: output,
    jsonSchema: plainSchema,
    zodSchema: exportedFunction(({ values: [schema, options], node }, context) => {
      const asData = (): Value => (schema && !options ? schemaOf(schema, context) : unknown(node));
      return { kind: 'native', node, name: 'a schema', asData };
    }),
  },
  snippetNames: Object.fromEntries(
    [...REQUESTS, 'dynamicTool', 'jsonSchema', 'zodSchema'].map((name) => [
      name,
      { module: 'ai', names: [name] },
    ]),
  ),
};
