import { deepCopy, valueFromData } from '../../code/interpret/collections.js';
import { toData } from '../../code/interpret/to-json.js';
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
  type Native,
  type ObjectValue,
  type Unknown,
  type Value,
} from '../../code/interpret/value.js';
import { fieldValue, fieldOptionsOf } from '../../code/languages/python/classes.js';
import { argument, namedArguments, type SignatureParameter } from '../../code/languages/python/functions.js';
import { cleanDocstring } from '../../code/languages/python/strings.js';
import { formOf, importedName, splitAnnotated, typeValue } from '../../code/languages/python/types.js';
import type { Node } from '../../code/syntax/tree.js';
import { openaiResponses } from '../../formats/openai-responses.js';
import { memoise } from '../../model/collections.js';
import type { Route } from '../../model/route.js';
import { versionReason } from '../../model/unknown-part.js';
import { agentTools } from '../agents.js';
import {
  exportedFunction,
  libraryObject,
  versionOf,
  type Library,
  type LibraryContext,
  type Method,
} from '../library.js';
import { modelObject, routeOfModel, UNKNOWN_PROVIDER } from '../models.js';
import { changeDefault, defaultRouteOf, modelClass } from '../openai-routes.js';
import type { Registrations } from '../registrations.js';
import { byRelease } from '../schema-values.js';
import {
  defineOutput,
  docstringText,
  emptyText,
  flagOf,
  fromParameters,
  nameFor,
  noteHandler,
  onlyWith,
  schemaInObject,
  toolObject,
  type DescribeOutput,
} from './agent-tools.js';
import { detectStyle, parseDocstring, type Docstring, type DocstringStyle } from './docstrings.js';
import { changeText, documentationOf, textOr, toolDecorator, type Documentation } from './function-tools.js';
import { serverClass } from './mcp-sdk.js';
import { schemaOfFields, schemaOfType } from './pydantic/json-schema.js';
import { modelOf, modelWith, type Field } from './pydantic/models.js';
import { rejectedByLibrary, toStrictSchema, withMembers } from './schemas.js';
import { exportEach } from './standard-library.js';

const ID = 'openai-agents';
const BY_VERSION = versionReason(ID);
const CONTEXT = /^agents\.(?:\w+\.)*(?:RunContextWrapper|ToolContext)$/;

/** Whether the project has a change made between these two releases. Undefined if its release may be on either side. */
function hasChanged(lastWithout: string, firstWith: string, context: LibraryContext): boolean | undefined {
  const version = versionOf(ID, context);
  return version.isAtLeast(firstWith) === true || (version.allows(`>${lastWithout}`) && undefined);
}

/** The route of a tool that reaches no known agent. It is uncertain if the program also uses another provider. */
const fallbackRouteOf: (tools: Registrations) => Route = memoise(() => ({}));

function noteRoute(route: Route, { tools }: LibraryContext): Route {
  if (route.hasUnknownProvider ?? route.providers?.some(({ target }) => !target.startsWith('openai')))
    Object.assign(fallbackRouteOf(tools), UNKNOWN_PROVIDER);
  return route;
}

function useOtherDefault(args: Arguments, context: LibraryContext): Value {
  noteRoute(UNKNOWN_PROVIDER, context);
  return changeDefault(args, context);
}

interface Parts {
  name: Value;
  description: () => Value;
  schema: () => Value;
  strict: boolean | Unknown;
}

function define(
  { name, description, schema, strict }: Parts,
  node: Node,
  given: Value[],
  context: LibraryContext,
): Value {
  const { interpreter, tools } = context;
  const value = toolObject(
    node,
    {
      name: () => name,
      description,
      params_json_schema: () => deepCopy(schema(), interpreter),
      strict_json_schema: () => (typeof strict === 'boolean' ? scalar(node, strict) : strict),
    },
    context,
  );
  const now = (key: string): Value => interpreter.get(value, key, node);
  const entry = (known: Value): Value =>
    objectOf(node, {
      type: scalar(node, 'function'),
      name: known,
      description: now('description'),
      parameters: now('params_json_schema'),
      strict: now('strict_json_schema'),
    });
  const route = fallbackRouteOf(tools);
  tools.define({ library: ID, node, name, format: openaiResponses, entry, given, value, route });
  return value;
}

function inMode(schema: Value, strict: boolean | Unknown): Value {
  if (typeof strict !== 'boolean') return strict;
  return strict ? toStrictSchema(schema, true) : schema;
}

function isContext({ type }: SignatureParameter): boolean {
  const plain = type && splitAnnotated(type).type;
  const form = formOf(plain);
  return CONTEXT.test(importedName(form?.name === 'Generic' ? form.args[0] : plain) ?? '');
}

/** From `Annotated`, the SDK keeps the first string as the description, and the first `Field()`. */
function fieldOf(
  parameter: SignatureParameter,
  docs: Documentation | undefined,
  keepsFields: boolean,
  keepsTexts: boolean | undefined,
): Field {
  const { name, key, takes } = parameter;
  const { type, metadata } = splitAnnotated(parameter.type ?? typeValue(key, 'Any'));
  const text = metadata.find((one) => stringIn(one) !== undefined || one.node.kind === 'template');
  const description =
    docs?.of(name) ?? (text && { key: text.node, value: keepsTexts ? text : unknown(text.node, BY_VERSION) });
  if (takes === 'arguments' || takes === 'keywords') {
    const all =
      takes === 'arguments'
        ? typeValue(key, 'list', [type])
        : typeValue(key, 'dict', [typeValue(key, 'str'), type]);
    const isCollection = formOf(type)?.name.toLowerCase() === (takes === 'arguments' ? 'tuple' : 'dict');
    const optional = fieldValue(objectOf(key, { default_factory: all }));
    return { ...parameter, type: isCollection ? unknown(key) : all, default: optional, description };
  }
  const field = metadata.find(
    (one) => fieldOptionsOf(one) ?? (one.kind === 'unknown' && one.node.kind === 'call'),
  );
  const isReplaced = field && keepsFields && writtenMember(fieldOptionsOf(parameter.default), 'description');
  return {
    ...parameter,
    type: field && keepsFields ? typeValue(type.node, 'Annotated', [type, field]) : type,
    description: isReplaced ? undefined : description,
  };
}

function parametersOf(
  callee: Value,
  name: Value,
  docs: Documentation | undefined,
  context: LibraryContext,
): Value {
  const { interpreter } = context;
  const convert = (all: SignatureParameter[]): Value => {
    const misplaced = all.slice(1).find(isContext);
    if (misplaced)
      return rejectedByLibrary(
        misplaced.key,
        'OpenAI Agents throws an error for a context that is not the first parameter.',
        `Move ${misplaced.name} to the front.`,
      );
    const make = (keepsFields: boolean): Value => {
      const fields = all
        .filter((one) => !isContext(one))
        .map((one) => fieldOf(one, docs, keepsFields, versionOf(ID, context).isAtLeast('0.6.5')));
      const title = changeText(name, (text) => `${text}_args`, interpreter);
      return withMembers(schemaOfFields(modelWith('', name.node, fields), context), { title });
    };
    const isAnnotated = all.some(({ type }) => type && splitAnnotated(type).metadata.length > 0);
    return byRelease(!isAnnotated || hasChanged('0.6.5', '0.10.5', context), make, ID, interpreter);
  };
  return fromParameters(callee, convert, interpreter);
}

/** Griffe finds a section only after an empty line. Newer releases add that line. */
const CROWDED_SECTION = /(?<=\S[ \t]*\n)(?=(?:args|arguments|params|parameters):[ \t]*\n[ \t])/gi;

function fromFunction(callee: Value, options: ObjectValue, node: Node, context: LibraryContext): Value {
  const { interpreter } = context;
  noteHandler(callee, context);
  const name = nameFor(callee, argument(options, 'name_override'), interpreter);
  const strict = flagOf(options, 'strict_mode', true);
  const style = stringIn(argument(options, 'docstring_style')) as DocstringStyle | undefined;
  const withDocstring = (use: (docs: Documentation | undefined) => Value): Value => {
    const isUsed = flagOf(options, 'use_docstring_info', true);
    if (isUsed !== true) return isUsed === false ? use(undefined) : isUsed;
    const make = (addsLine: boolean): Value => {
      // Griffe removes the indentation a second time.
      const parse = (text: string): Docstring =>
        parseDocstring(
          cleanDocstring(addsLine ? text.replace(CROWDED_SECTION, '\n') : text),
          style ?? detectStyle(text),
        );
      return use(documentationOf(callee, parse, interpreter));
    };
    const isCrowded = docstringText(callee, interpreter)?.match(CROWDED_SECTION);
    return byRelease(isCrowded ? hasChanged('0.10.5', '0.22.0', context) : false, make, ID, interpreter);
  };
  const written = (): Value => withDocstring((docs) => textOr(docs?.text, emptyText(node), interpreter));
  const description = (): Value => textOr(argument(options, 'description_override'), written, interpreter);
  const schema = (): Value =>
    inMode(
      withDocstring((docs) => parametersOf(callee, name, docs, context)),
      strict,
    );
  return define({ name, description, schema, strict }, node, [callee], context);
}

function fromSchema(args: Arguments, context: LibraryContext): Value {
  const { node } = args;
  const options = namedArguments(
    args,
    'name description params_json_schema on_invoke_tool strict_json_schema',
  );
  const part = (key: string): Value => argument(options, key) ?? unknown(node);
  const strict = flagOf(options, 'strict_json_schema', true);
  const schema = (): Value => {
    const given = toData(part('params_json_schema'), context.interpreter, { distrustsEscaped: true });
    // The first releases sent the schema unchanged.
    if (versionOf(ID, context).isAtLeast('0.2.0') === false) return given;
    const isEmpty = strict === true && given.kind === 'object' && given.members.size === 0 && !given.rest;
    return inMode(isEmpty ? valueFromData({ type: 'object', properties: {} }, node) : given, strict);
  };
  const parts = { name: part('name'), description: () => part('description'), schema, strict };
  return define(parts, node, [part('params_json_schema')], context);
}

function agentAsTool(agentName: Value, args: Arguments, context: LibraryContext): Value {
  const { interpreter } = context;
  const { node } = args;
  const options = namedArguments(args, 'tool_name tool_description');
  const usualName = (): Value =>
    changeText(agentName, (text) => text.replace(/\W/gu, '_').toLowerCase(), interpreter);
  const schema = (): Value => {
    const type = argument(options, 'parameters');
    if (type) return inMode(schemaOfType(type, type.node, context), true);
    const input = inMode(schemaInObject(typeValue(node, 'str'), 'input', node, context), true);
    const make = (hasModel: boolean): Value =>
      hasModel
        ? withMembers(input, {
            title: 'AgentAsToolInput',
            description: 'Default input schema for agent-as-tool calls.',
          })
        : withMembers(input, { title: changeText(name, (text) => `${text}_args`, interpreter) });
    return byRelease(hasChanged('0.6.5', '0.10.5', context), make, ID, interpreter);
  };
  const name = textOr(argument(options, 'tool_name'), usualName, interpreter);
  const description = (): Value =>
    textOr(argument(options, 'tool_description'), emptyText(node), interpreter);
  return define({ name, description, schema, strict: true }, node, [], context);
}

/** The contents of an `AgentOutputSchema`. */
class Output {
  constructor(
    readonly type: Value,
    readonly strict: boolean | Unknown,
  ) {}
}

function defineOutputType(options: ObjectValue, route: Route, context: LibraryContext): void {
  const describe: DescribeOutput = (given, node) => {
    const { type, strict } =
      given.kind === 'native' && given.data instanceof Output ? given.data : new Output(given, true);
    if (type.kind === 'object' || type.kind === 'unknown' || formOf(type)?.name === 'str') return undefined;
    const schema = (): Value => {
      const kind = modelOf(type, context.interpreter)?.kind;
      const isObject =
        (kind !== undefined && kind !== 'dataclass') || (type.kind === 'native' && type.identity === 'dict');
      return inMode(
        isObject ? schemaOfType(type, node, context) : schemaInObject(type, 'response', node, context),
        strict,
      );
    };
    return { library: ID, schema, strict: strict === true, format: openaiResponses, route };
  };
  defineOutput(options, 'output_type', describe, context);
}

/** A name with a prefix other than "openai/" goes through LiteLLM or a similar adapter, which rewrites the request. */
function routeOf(model: Value | undefined, context: LibraryContext): Route {
  const usual = defaultRouteOf(context.tools);
  const byName = (name: string): Route | undefined => (/^(?!openai\/).*\//.test(name) ? undefined : usual);
  return model ? noteRoute(routeOfModel(model, byName), context) : usual;
}

function agent(options: ObjectValue, node: Node, context: LibraryContext): Native {
  // The Realtime API has no strict mode.
  const isRealtime = context.origin.names.at(-1) === 'RealtimeAgent';
  const route = isRealtime ? UNKNOWN_PROVIDER : routeOf(argument(options, 'model'), context);
  const group = agentTools(argument(options, 'tools'), { node, isServer: false, route }, context);
  for (const tool of group?.tools ?? []) tool.route = undefined;
  defineOutputType(options, route, context);
  const name = argument(options, 'name') ?? unknown(node);
  return libraryObject(node, 'Agent', {
    name,
    as_tool: (args) => agentAsTool(name, args, context),
    clone: (args) =>
      agent(withMembers(options, Object.fromEntries(namedArguments(args, '').members)), args.node, context),
  });
}

function modelWithClient(target: string): Library['exports'][string] {
  const make = modelClass(target, (args) =>
    argument(namedArguments(args, 'model openai_client'), 'openai_client'),
  );
  return exportedFunction((args, context) => {
    const model = context.interpreter.call(make(context) ?? unknown(args.node), args);
    noteRoute(routeOfModel(model), context);
    return model;
  });
}

/** It sets the model for every agent of a run. */
function runConfig(args: Arguments, context: LibraryContext): Value {
  const options = namedArguments(args, 'model model_provider');
  const { hasUnknownProvider, providers = [] } = routeOf(argument(options, 'model'), context);
  const isOpenAi = !hasUnknownProvider && providers.every(({ target }) => target.startsWith('openai'));
  return isOpenAi && isNothing(argument(options, 'model_provider'))
    ? unknown(args.node)
    : useOtherDefault(args, context);
}

const functionTool: Library['exports'][string] = (context) =>
  nativeFunction(
    context.node,
    'function_tool',
    toolDecorator('', (callee, options, node) => fromFunction(callee, options, node, context)),
  );

export const openaiAgents: Library = {
  id: ID,
  modules: ['agents'],
  exports: {
    function_tool: functionTool,
    // Elsewhere `tool` is a submodule.
    tool: (context) => (context.origin.module === 'agents.decorators' ? functionTool(context) : undefined),
    FunctionTool: exportedFunction(fromSchema),
    ...exportEach('Agent RealtimeAgent SandboxAgent', (name) =>
      serverClass(name, (args, context) => agent(namedArguments(args, 'name'), args.node, context)),
    ),
    AgentOutputSchema: exportedFunction((args) => {
      const options = namedArguments(args, 'output_type strict_json_schema');
      const type = argument(options, 'output_type') ?? unknownFrom(args.node);
      return libraryObject(
        args.node,
        'AgentOutputSchema',
        {},
        new Output(type, flagOf(options, 'strict_json_schema', true)),
      );
    }),
    OpenAIResponsesModel: modelWithClient('openai-responses'),
    OpenAIChatCompletionsModel: modelWithClient('openai-chat'),
    ...exportEach('LitellmModel AnyLLMModel', () =>
      exportedFunction(({ node }, context) =>
        modelObject(node, noteRoute(UNKNOWN_PROVIDER, context), context),
      ),
    ),
    set_default_openai_client: exportedFunction(useOtherDefault),
    set_default_openai_api: exportedFunction(useOtherDefault),
    RunConfig: exportedFunction(runConfig),
    // Built-in tools, which may accept a callback.
    ...exportEach(
      'HostedMCPTool ComputerTool LocalShellTool ShellTool ApplyPatchTool CustomTool codex_tool',
      (name) => exportedFunction(({ node }) => libraryObject(node, name, {})),
    ),
  },
  receiver: {
    methods: ['as_tool'],
    assume(context) {
      const asTool: Method = (args) => agentAsTool(unknown(args.node), args, context);
      return libraryObject(context.node, 'Agent', { as_tool: onlyWith(['tool_name'], asTool, context) });
    },
  },
  snippetNames: { function_tool: { module: 'agents', names: ['function_tool'] } },
};
