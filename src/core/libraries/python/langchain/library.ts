import {
  knownItems,
  objectOf,
  scalar,
  stringIn,
  unknown,
  writtenMember,
  type Native,
  type ObjectValue,
  type Value,
} from '../../../code/interpret/value.js';
import { argument, namedArguments } from '../../../code/languages/python/functions.js';
import { unionMembers } from '../../../code/languages/python/types.js';
import type { Node } from '../../../code/syntax/tree.js';
import { openaiChat } from '../../../formats/openai-chat.js';
import { joinRoutes, type Provider, type Route } from '../../../model/route.js';
import { words } from '../../../model/text.js';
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
import { flagIn } from '../../options.js';
import { defineOutput, flagOf, isFunction, type DescribeOutput } from '../agent-tools.js';
import { strictSchemaOf } from '../openai.js';
import { schemaOfType } from '../pydantic/json-schema.js';
import { isPydanticModel } from '../pydantic/models.js';
import { exportEach } from '../standard-library.js';
import { ID, OPENAI_ADAPTER } from './effect.js';
import { INJECTED, schemaOfArguments, schemaOfClass } from './schemas.js';
import { frameworkOf, fromFunction, fromOther, tool, toolClass } from './tools.js';

type Export = Library['exports'][string];

function sendTools(
  list: Value | undefined,
  route: Route,
  node: Node,
  define: (item: Value) => Value | undefined,
  context: LibraryContext,
): void {
  agentTools(list, { node, isServer: false, route }, context, define);
  context.tools.send(list, { ...route, framework: frameworkOf(context) });
}

/** If `strict` is unknown, it is uncertain what the provider receives. */
function withStrict(route: Route, options: ObjectValue): Route {
  const strict = flagOf(options, 'strict', false);
  if (typeof strict !== 'boolean') return withProviders(route, { isGuess: true });
  return strict ? withProviders(route, { strict }) : route;
}

function model(node: Node, route: Route, context: LibraryContext): Native {
  const bind =
    (names: string): Method =>
    (args) => {
      const options = namedArguments(args, names);
      const bound = withStrict(route, options);
      sendTools(
        writtenMember(options, 'tools'),
        bound,
        args.node,
        (item) => fromOther(item, context),
        context,
      );
      return model(args.node, bound, context);
    };
  const same: Method = () => made;
  const made = modelObject(node, route, context, {
    bind_tools: bind('tools'),
    bind: bind(''),
    with_config: same,
    with_retry: same,
    with_structured_output(args) {
      defineStructuredOutput(namedArguments(args, 'schema'), 'schema', route, context);
      return unknown(args.node, 'it is a runnable');
    },
  });
  return made;
}

/** OpenAI gets a Pydantic model as a strict response format by default. Anything else is converted as a tool is. */
function defineStructuredOutput(
  options: ObjectValue,
  option: string,
  route: Route,
  context: LibraryContext,
): void {
  const given = argument(options, 'method');
  const method = stringIn(given);
  if (method === 'json_mode') return;
  const isDefault = versionOf('langchain-openai', context).isAtLeast('0.3.0');
  const sent = withStrict(
    given ? (method ? route : withProviders(route, { isGuess: true })) : route,
    options,
  );
  const isNative = ({ adapter, model: name = '' }: Provider): boolean =>
    adapter === OPENAI_ADAPTER &&
    (method ? method === 'json_schema' : isDefault !== false) &&
    !/^gpt-(3|4-|4$)/.test(name);
  const all = sent.providers ?? [];
  const nativeFor = (type: Value): Provider[] => (isPydanticModel(type) ? all.filter(isNative) : []);
  const asFormat: DescribeOutput = (type) => {
    const isGuess = (!method && isDefault === undefined) || undefined;
    const providers = nativeFor(type).map((one) => ({ target: one.target, isGuess: one.isGuess ?? isGuess }));
    if (providers.length === 0) return undefined;
    const hasUnknownProvider = providers.some((one) => one.isGuess);
    return {
      library: ID,
      schema: () => strictSchemaOf(type, context),
      strict: true,
      format: openaiChat,
      route: { providers, hasUnknownProvider },
    };
  };
  const asTool: DescribeOutput = (type) => {
    const providers = all.filter((one) => !nativeFor(type).includes(one));
    // A dict may also be a whole definition, which is found as a literal.
    const isSchema = type.kind !== 'object' || type.members.has('properties');
    if (!isSchema || (providers.length === 0 && all.length > 0)) return undefined;
    const schema = (): Value =>
      type.kind === 'object' ? schemaOfArguments(type, context) : schemaOfClass(type, context);
    return {
      library: ID,
      schema,
      strict: undefined,
      route: { ...sent, framework: frameworkOf(context), providers },
    };
  };
  for (const describe of [asFormat, asTool]) defineOutput(options, option, describe, context);
}

/** The route of a chat model that is created with these options. */
function routeWith(provider: Provider, options: ObjectValue, context: LibraryContext): Route {
  const isOpenAi = provider.target === 'openai-chat';
  const address = ['base_url', 'openai_api_base', 'anthropic_api_url']
    .map((key) => writtenMember(options, key))
    .find(Boolean);
  const usesResponses =
    isOpenAi && (flagIn(options, 'use_responses_api') ?? options.members.has('reasoning'));
  const details = {
    ...provider,
    framework: frameworkOf(context),
    adapter: isOpenAi ? OPENAI_ADAPTER : undefined,
    target: usesResponses ? 'openai-responses' : provider.target,
  };
  return routeToAddress(
    details,
    isOpenAi || provider.target === 'anthropic' ? (address ?? options.rest) : undefined,
  );
}

function chatModel(target: string): Export {
  return exportedFunction((args, context) => {
    const options = namedArguments(args, '');
    const name = stringIn(writtenMember(options, 'model') ?? writtenMember(options, 'model_name'));
    return model(args.node, routeWith({ target, model: name }, options, context), context);
  });
}

const PROVIDERS: readonly [RegExp, string][] = [
  [/^(?:azure_openai:|(?=gpt-|o[13]|chatgpt))/, 'openai:'],
  [/^(?=claude)/, 'anthropic:'],
  [/^(?:google_vertexai:|(?=gemini))/, 'google:'],
];

/** A model, or a name such as "openai:gpt-5" or "claude-opus-4-5". */
function routeOf(
  given: Value | undefined,
  options: ObjectValue,
  context: LibraryContext,
  prefix = '',
): Route {
  return routeOfModel(given, (name) => {
    const full = PROVIDERS.reduce((text, [start, provider]) => text.replace(start, provider), prefix + name);
    const named = /^\w+:/.test(full) ? routeOfName(full, {}, 'openai-chat') : undefined;
    return joinRoutes(named?.providers?.map((provider) => routeWith(provider, options, context)) ?? []);
  });
}

const initChatModel = exportedFunction((args, context) => {
  const options = namedArguments(args, 'model');
  const provider = argument(options, 'model_provider');
  const isKnown =
    !options.members.has('configurable_fields') && (!provider || stringIn(provider) !== undefined);
  const name = argument(options, 'model');
  // With the provider, the model's name need not be known.
  const given = provider && stringIn(name) === undefined ? scalar(args.node, '?') : name;
  const route = routeOf(given, options, context, provider ? `${stringIn(provider)}:` : '');
  return model(args.node, isKnown ? route : UNKNOWN_PROVIDER, context);
});

/** The contents of a `ToolStrategy` or a `ProviderStrategy`. */
class Strategy {
  constructor(
    readonly name: string,
    readonly options: ObjectValue,
  ) {}
}

/** `create_agent` sends Pydantic's schema unchanged. Unless it is sent as a tool, the other tools become strict. */
function withResponseFormat(options: ObjectValue, route: Route, context: LibraryContext): Route {
  const member = options.members.get('response_format');
  if (!member) return route;
  const { key, value } = member;
  const strategy = value.kind === 'native' && value.data instanceof Strategy ? value.data : undefined;
  // Without a strategy, the model's profile decides.
  const sent = withProviders(route, strategy?.name === 'ToolStrategy' ? {} : { isGuess: true });
  for (const type of unionMembers(strategy ? (writtenMember(strategy.options, 'schema') ?? value) : value)) {
    const schema = (): Value =>
      isPydanticModel(type) ? schemaOfClass(type, context) : schemaOfType(type, key, context);
    const definition = {
      library: ID,
      schema,
      strict: flagIn(strategy?.options, 'strict'),
      route: { ...sent, framework: frameworkOf(context) },
    };
    defineOutput(
      objectOf(key, { type: { key, value: type } }),
      'type',
      () => (type.kind === 'object' ? undefined : definition),
      context,
    );
  }
  return strategy?.name === 'ToolStrategy' ? route : withProviders(sent, { strict: true });
}

/** `names` are its positional parameters. */
function agent(names: string): Export {
  return exportedFunction((args, context) => {
    const { node } = args;
    const options = namedArguments(args, names);
    const isGraph = context.origin.module.startsWith('langgraph');
    let route = withStrict(
      routeOf(argument(options, 'model') ?? argument(options, 'llm'), objectOf(node), context),
      {
        ...options,
        rest: undefined,
      },
    );
    // Middleware may choose another model.
    if (options.members.has('middleware')) route = { ...route, hasUnknownProvider: true };
    if (isGraph) {
      const format = options.members.get('response_format');
      const type = format && { ...format, value: knownItems(format.value)?.[1] ?? format.value };
      defineStructuredOutput(objectOf(node, { type }), 'type', route, context);
    } else route = withResponseFormat(options, route, context);
    const given = argument(options, 'tools');
    const list = given?.kind === 'native' && given.data instanceof ToolNode ? given.data.tools : given;
    const define = (item: Value): Value | undefined =>
      isFunction(item) ? fromFunction(item, objectOf(item.node), item.node, context) : undefined;
    sendTools(list, route, node, define, context);
    return unknown(node, 'it is an agent');
  });
}

/** It runs the tools, and sends none. */
class ToolNode {
  constructor(readonly tools: Value | undefined) {}
}

const marker: Export = ({ node }) => {
  const made: Native = {
    kind: 'native',
    node,
    name: 'InjectedToolArg',
    data: INJECTED,
    call: () => made,
    index: () => made,
  };
  return made;
};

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
  id: ID,
  modules: [
    ...words('langchain langgraph langgraph_supervisor deepagents'),
    ...words(
      'core classic community openai anthropic google_genai google_vertexai aws deepseek groq ollama xai',
    ).map((name) => `langchain_${name}`),
  ],
  exports: {
    tool,
    ...exportEach('BaseTool StructuredTool Tool', toolClass),
    ...exportEach('InjectedToolArg InjectedToolCallId InjectedState InjectedStore ToolRuntime', () => marker),
    ...Object.fromEntries(Object.entries(MODELS).map(([name, target]) => [name, chatModel(target)])),
    init_chat_model: initChatModel,
    create_agent: agent('model tools'),
    // LangChain's own agent of this name writes its tools into the prompt.
    create_react_agent: (context) =>
      context.origin.module.startsWith('langgraph') ? agent('model tools')(context) : undefined,
    ...exportEach('create_deep_agent create_supervisor', () => agent('')),
    ...exportEach('create_tool_calling_agent create_openai_tools_agent create_openai_functions_agent', () =>
      agent('llm tools'),
    ),
    ...exportEach('ToolStrategy ProviderStrategy', (name) =>
      exportedFunction((args) =>
        libraryObject(args.node, name, {}, new Strategy(name, namedArguments(args, 'schema'))),
      ),
    ),
    ToolNode: exportedFunction((args) =>
      libraryObject(
        args.node,
        'ToolNode',
        {},
        new ToolNode(argument(namedArguments(args, 'tools'), 'tools')),
      ),
    ),
    ...exportEach('convert_to_openai_tool convert_to_openai_function', () =>
      exportedFunction(({ values: [given] }, context) =>
        given && context.tools.byValue.has(given) ? given : given && fromOther(given, context),
      ),
    ),
  },
  receiver: {
    methods: ['bind_tools', 'with_structured_output'],
    assume: (context) => model(context.node, UNKNOWN_PROVIDER, context),
  },
};
