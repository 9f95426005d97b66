import { valueFromData } from '../../../code/interpret/collections.js';
import {
  isNothing,
  objectOf,
  scalar,
  stringIn,
  unknown,
  writtenMember,
  type Arguments,
  type Native,
  type ObjectValue,
  type Value,
} from '../../../code/interpret/value.js';
import { Version } from '../../../code/project/version.js';
import type { Node } from '../../../code/syntax/tree.js';
import type { Provider, Route } from '../../../model/route.js';
import { routeOfName } from '../../../targets/addresses.js';
import { agentTools } from '../../agents.js';
import {
  exportedFunction,
  libraryObject,
  versionOf,
  type Library,
  type LibraryContext,
  type Method,
} from '../../library.js';
import { modelObject, routeOfModel, routeToAddress, UNKNOWN_PROVIDER, withProviders } from '../../models.js';
import { converted, flagIn, optionsOf } from '../../options.js';
import {
  keepKeywords,
  requireProperties,
  rewriteSchema,
  setKeyword,
  typesIn,
  withDefinitions,
} from '../../schema-values.js';
import { optionsThatAddKeywords, jsonSchemaOf, assumedZodMajorOf, toolEntry } from '../agent-tools.js';
import { helperSchema } from '../openai/strict-schema.js';
import { convertZod, isZodSchema } from '../zod/schemas.js';
import { langchainEffect as framework } from './effect.js';

const FIELDS = ['name', 'description', 'schema'];

/** For Zod 4 it converts the output type, but without transforms and with every object closed. */
function schemaOf(given: Value, context: LibraryContext, zod4Options = {}): Value {
  const { interpreter } = context;
  const close = (node: ObjectValue): void => {
    requireProperties(node, (property) => writtenMember(property, 'default') !== undefined);
    if (node.members.has('properties')) setKeyword(node, 'additionalProperties', false, 'LangChain');
  };
  const fromZod = (schema: Value): Value => {
    const json = convertZod(schema, { zod4: { io: 'input', ...zod4Options } }, interpreter);
    return assumedZodMajorOf(schema) === 4 ? rewriteSchema(json, close, interpreter) : json;
  };
  return jsonSchemaOf(given, fromZod, context);
}

/** A tool that accepts a string receives it as the only parameter of an object. */
function parametersOf(given: Value | undefined, node: Node, context: LibraryContext): Value {
  const schema = given && schemaOf(given, context);
  if (schema && typesIn(schema).join() !== 'string') return schema;
  const input = { type: 'object', properties: { input: { type: 'string' } }, additionalProperties: false };
  return valueFromData({ ...input, $schema: 'http://json-schema.org/draft-07/schema#' }, node);
}

function define(
  options: ObjectValue,
  value: Value,
  node: Node,
  given: Value | undefined,
  context: LibraryContext,
): Value {
  const schema = options.members.get('schema');
  const entry = (name: Value): Value => {
    const inputSchema = converted(schema, (one) => parametersOf(one, node, context));
    const parameters = inputSchema?.value ?? parametersOf(undefined, node, context);
    const text = stringIn(name);
    const description =
      options.members.get('description') ??
      writtenMember(parameters, 'description') ??
      (text === undefined ? name : scalar(node, `${text} tool`));
    return toolEntry(node, name, objectOf(node, { description }), inputSchema ?? parameters);
  };
  const name = writtenMember(options, 'name') ?? unknown(node);
  context.tools.define({
    library: framework.id,
    node,
    name,
    entry,
    given: [given],
    value,
    route: { framework },
  });
  return value;
}

function toolFrom(given: Value | undefined, { node, self }: Arguments, context: LibraryContext): Value {
  const options = optionsOf(given, FIELDS, context);
  const fields = Object.fromEntries([...options.members].map(([key, { value }]) => [key, value]));
  const isBase = self?.kind === 'object' && self.class !== undefined;
  const value = libraryObject(node, 'a tool', fields);
  define(options, isBase ? self : value, node, given, context);
  return value;
}

/** A subclass sets its fields after this constructor, so it is read when it is used, or else at the end. */
function toolClass(hasSchema: boolean): Library['exports'][string] {
  return exportedFunction(({ self, node }, context) => {
    if (self?.kind === 'object') context.tools.defer(() => void defineObject(self, context));
    return libraryObject(
      node,
      'StructuredTool',
      { schema: hasSchema ? undefined : scalar(node, undefined) },
      TOOL_BASE,
    );
  });
}

const TOOL_BASE = Symbol('the base of a tool');

/** An instance of such a subclass, or a plain object with a name and a schema. */
function defineObject(object: ObjectValue, context: LibraryContext): Value | undefined {
  if (context.tools.byValue.has(object)) return object;
  const isTool = object.class
    ? object.base?.kind === 'native' && object.base.data === TOOL_BASE
    : object.members.has('schema');
  return isTool
    ? define(optionsOf(object, FIELDS, context), object, object.class?.node ?? object.node, object, context)
    : undefined;
}

function bindTools(list: Value | undefined, route: Route, node: Node, context: LibraryContext): void {
  agentTools(list, { node, isServer: false, route }, context, (object) =>
    object.kind === 'object' ? defineObject(object, context) : undefined,
  );
}

function methodsOf(route: Route, context: LibraryContext): Record<string, Method> {
  const bind = (list: Value | undefined, options: Value | undefined, node: Node): Value => {
    const strict = flagIn(options, 'strict');
    bindTools(list, strict === undefined ? route : withProviders(route, { strict }), node, context);
    return model(node, route, context);
  };
  const configure: Method = ({ values: [options], node }) =>
    bind(writtenMember(options, 'tools'), options, node);
  return {
    bindTools: ({ values: [list, options], node }) => bind(list, options, node),
    bind: configure,
    withConfig: configure,
    withStructuredOutput({ values: [schema, options], node }) {
      if (schema) defineOutput(schema, options, route, node.kind === 'call' ? node.callee : node, context);
      return unknown(node, 'it is a runnable');
    },
  };
}

function model(node: Node, route: Route, context: LibraryContext): Native {
  return modelObject(node, route, context, methodsOf(route, context));
}

/** For OpenAI, a repeated schema becomes a reference. So does the type of a default that is described later. */
function withReferences(given: Value, context: LibraryContext): Value {
  const mark = optionsThatAddKeywords(({ _def, _zod }) =>
    _def.type === 'default' && _zod?.parent ? { 'x-reference': true } : undefined,
  );
  const definitions: Record<string, Value> = {};
  const refer = (node: ObjectValue): void => {
    if (!node.members.delete('x-reference')) return;
    const name = `__schema${Object.keys(definitions).length}`;
    const inner = [...node.members].filter(([key]) => key !== 'default' && key !== 'description');
    definitions[name] = { ...node, members: new Map(inner) };
    keepKeywords(node, ['default', 'description']);
    setKeyword(node, '$ref', `#/$defs/${name}`);
  };
  const { interpreter } = context;
  return interpreter.conditions.fork(schemaOf(given, context, mark), (root) =>
    withDefinitions(rewriteSchema(root, refer, interpreter), '$defs', definitions),
  );
}

/** For OpenAI it is a strict response format by default. Otherwise it is sent as a tool, or as Gemini's schema. */
function defineOutput(
  given: Value,
  options: Value | undefined,
  route: Route,
  node: Node,
  context: LibraryContext,
): void {
  const method = stringIn(writtenMember(options, 'method'));
  // A whole function definition is also accepted, and JSON mode sends no schema.
  if (method === 'jsonMode' || writtenMember(given, 'parameters') || writtenMember(given, 'input_schema'))
    return;
  const isAtLeast = (release: string): boolean =>
    versionOf('@langchain/openai', context).isAtLeast(release) === true;
  const isNative = ({ target, model: name = '' }: Provider): boolean =>
    target.startsWith('openai') &&
    (method ? method === 'jsonSchema' : isAtLeast('0.4.0') && !/^gpt-(3|4-|4$)/.test(name));
  const isKnown =
    !options || (options.kind === 'object' && !options.rest && (method ?? !options.members.has('method')));
  const providers = route.providers?.map((provider) => ({
    ...provider,
    strict: (isNative(provider) && isZodSchema(given)) || flagIn(options, 'strict'),
    isGuess: provider.isGuess ?? !isKnown,
  }));
  const convert = (): Value => {
    if (!providers?.some(isNative)) return schemaOf(given, context);
    const isRecent = isAtLeast('1.8.5');
    if (assumedZodMajorOf(given) !== 3)
      return isRecent ? withReferences(given, context) : schemaOf(given, context);
    // The versions of OpenAI's SDK that it depends on.
    return helperSchema(
      given,
      new Version(isRecent ? '>=7.47.0' : isAtLeast('0.5.14') ? '>=5.0.0' : '4'),
      context,
    );
  };
  context.tools.defineResponseFormat({
    library: framework.id,
    node,
    schema: convert,
    strict: undefined,
    route: { ...route, framework, providers },
  });
}

function chatModel(target: string): Library['exports'][string] {
  return exportedFunction(({ values: [first, second], node }, context) => {
    const keys = [
      'model',
      'modelName',
      'configuration',
      'useResponsesApi',
      'anthropicApiUrl',
      'supportsStrictToolCalling',
    ];
    const options = optionsOf(stringIn(first) === undefined ? first : second, keys, context);
    const option = (key: string): Value | undefined => writtenMember(options, key);
    const isOpenAi = target === 'openai-chat';
    const provider: Provider = {
      target: isOpenAi && flagIn(options, 'useResponsesApi') ? 'openai-responses' : target,
      framework,
      adapter: context.origin.module,
      model: stringIn(first) ?? stringIn(option('model') ?? option('modelName')),
      strict: flagIn(options, 'supportsStrictToolCalling'),
    };
    const address = isOpenAi
      ? writtenMember(optionsOf(option('configuration'), ['baseURL'], context), 'baseURL')
      : target === 'anthropic'
        ? option('anthropicApiUrl')
        : undefined;
    return model(node, routeToAddress(provider, address), context);
  });
}

/** A string such as "openai:gpt-5" selects the provider's default chat model class. */
function routeOf(given: Value | undefined): Route {
  return routeOfModel(given, (name) => routeOfName(name, { framework }, 'openai-chat'));
}

const agent = exportedFunction(({ values: [given], node }, context) => {
  const options = optionsOf(given, ['model', 'llm', 'tools', 'responseFormat', 'middleware'], context);
  const named = routeOf(writtenMember(options, 'model') ?? writtenMember(options, 'llm'));
  // Middleware may choose another model.
  const route = options.members.has('middleware') ? { ...named, hasUnknownProvider: true } : named;
  bindTools(writtenMember(options, 'tools'), route, node, context);
  const format = options.members.get('responseFormat');
  // How it is sent depends on the model's profile.
  if (format && isZodSchema(format.value))
    defineOutput(
      format.value,
      objectOf(node, { method: scalar(node, 'functionCalling') }),
      withProviders(route, { isGuess: true }),
      format.key,
      context,
    );
  return unknown(node, 'it is an agent');
});

const AGENTS = [
  'createAgent',
  'createReactAgent',
  'createDeepAgent',
  'createToolCallingAgent',
  'createOpenAIToolsAgent',
];
const MODELS: Readonly<Record<string, string>> = {
  ChatOpenAI: 'openai-chat',
  AzureChatOpenAI: 'openai-chat',
  ChatAnthropic: 'anthropic',
  ChatGoogleGenerativeAI: 'gemini-declarations',
  ChatVertexAI: 'gemini-declarations',
  ChatBedrockConverse: 'bedrock',
  ChatDeepSeek: 'deepseek',
  ChatGroq: 'groq',
  ChatOllama: 'ollama',
  ChatXAI: 'xai',
};

export const langchain: Library = {
  id: framework.id,
  modules: ['langchain', '@langchain', 'deepagents'],
  exports: {
    ...Object.fromEntries(AGENTS.map((name) => [name, agent])),
    ...Object.fromEntries(Object.entries(MODELS).map(([name, target]) => [name, chatModel(target)])),
    tool: exportedFunction((args, context) => toolFrom(args.values[1], args, context)),
    DynamicStructuredTool: exportedFunction((args, context) => toolFrom(args.values[0], args, context)),
    DynamicTool: exportedFunction((args, context) => toolFrom(args.values[0], args, context)),
    toolStrategy: exportedFunction(({ values: [schema] }) => schema),
    providerStrategy: exportedFunction(({ values: [schema] }) => schema),
    StructuredTool: toolClass(true),
    Tool: toolClass(false),
    initChatModel: exportedFunction(({ values: [name, options], node }, context) => {
      const isPlain =
        isNothing(options) ||
        optionsOf(options, ['modelProvider', 'configuration'], context).members.size === 0;
      return model(node, isPlain ? routeOf(name) : UNKNOWN_PROVIDER, context);
    }),
  },
  receiver: {
    methods: ['bindTools', 'withStructuredOutput'],
    assume: (context) => model(context.node, UNKNOWN_PROVIDER, context),
  },
};
