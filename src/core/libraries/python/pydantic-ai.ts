import { toData } from '../../code/interpret/to-json.js';
import {
  knownItems,
  objectOf,
  scalar,
  stringIn,
  unknown,
  writtenMember,
  type Arguments,
  type Native,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import { fieldOptionsOf } from '../../code/languages/python/classes.js';
import { argument, namedArguments, type SignatureParameter } from '../../code/languages/python/functions.js';
import { formOf, unionMembers } from '../../code/languages/python/types.js';
import type { Node } from '../../code/syntax/tree.js';
import type { Framework, Route } from '../../model/route.js';
import { routeOfName } from '../../targets/addresses.js';
import { agentTools } from '../agents.js';
import { withNodes, omitKeywords } from '../effects.js';
import {
  exportedFunction,
  libraryObject,
  versionOf,
  type Library,
  type LibraryContext,
  type Method,
} from '../library.js';
import { modelObject, routeOfModel, UNKNOWN_PROVIDER } from '../models.js';
import type { ToolGroup } from '../registrations.js';
import {
  defineOutput,
  docstringText,
  fromParameters,
  isFunction,
  nameFor,
  noteHandler,
  schemaInObject,
  type DescribeOutput,
} from './agent-tools.js';
import { detectStyle, parseDocstring, type Docstring, type DocstringStyle } from './docstrings.js';
import {
  documentationOf,
  hasImportedType,
  textOr,
  toolDecorator,
  withoutNone,
  type Documentation,
} from './function-tools.js';
import { serverClass } from './mcp-sdk.js';
import { schemaOfFields, schemaOfType } from './pydantic/json-schema.js';
import { modelOf, modelWith } from './pydantic/models.js';
import { mapMembers, rejectedByLibrary, rewriteSchemas, withMembers } from './schemas.js';
import { exportEach } from './standard-library.js';

const CONTEXT = /^pydantic_ai\.(?:\w+\.)*RunContext$/;

/**
 * Pydantic AI uses strict mode only if the schema allows it, or rewrites the schema to fit. What it removes for Gemini
 * depends on the release.
 */
const framework: Framework = {
  id: 'pydantic-ai',
  send: (tool, { target }) => ({
    tool: withNodes({ ...tool, strict: target.startsWith('openai') ? false : undefined }, (node) =>
      omitKeywords(node, ['title', 'discriminator']),
    ),
    isGuess: tool.strict === true || !/^(?:openai|anthropic)/.test(target),
  }),
};

function withoutTitles(schema: Value): Value {
  return rewriteSchemas(schema, (one) =>
    mapMembers(one, (value, key) =>
      key === 'properties' && value.kind === 'object'
        ? mapMembers(value, (property) => withMembers(property, { title: undefined }))
        : value,
    ),
  );
}

/** If the only parameter is a model, its fields become the parameters. */
function parametersOf(
  all: SignatureParameter[],
  docs: Documentation,
  node: Node,
  context: LibraryContext,
): Value {
  const variadic = all.find(({ takes }) => takes === 'arguments' || takes === 'keywords');
  if (variadic) return unknown(variadic.key, 'the function accepts arbitrary arguments');
  const [only] = all.length === 1 ? all : [];
  if (only?.type && (only.type.kind === 'unknown' || modelOf(only.type, context.interpreter))) {
    const schema = schemaOfType(only.type, only.place, context);
    const isPlain = !only.default && !writtenMember(schema, '$ref');
    // A type such as a date is not a model.
    if (only.type.kind !== 'unknown' || schema.kind === 'unknown')
      return isPlain
        ? withMembers(withoutTitles(schema), stringIn(docs.text) ? {} : { description: undefined })
        : unknown(only.place);
  }
  const fields = all.map((one) => ({
    ...one,
    otherDescription: docs.of(one.name),
    isOptional: fieldOptionsOf(one.default) !== undefined,
  }));
  return withoutTitles(
    withMembers(schemaOfFields(modelWith('', node, fields), context), { additionalProperties: false }),
  );
}

/** The docstring's description of the result is appended as XML. Its form is known only for Google style. */
function descriptionOf(callee: Value, parse: (text: string) => Docstring, context: LibraryContext): Value {
  const isCurrent = versionOf(framework.id, context).isAtLeast('1.0.0');
  const written = docstringText(callee, context.interpreter) ?? '';
  const isKnown = parse(written).returns ? isCurrent : !/^(?:Returns\n---|:returns?:)/im.test(written);
  const withReturns = (docstring: string): Docstring => {
    const { text, returns, parameters } = parse(docstring);
    if (!returns) return { text, parameters };
    const [, type, description = ''] = /^(?:\(*([^:\n]*?)\)*:[ \t]*)?([^]*)/.exec(returns) ?? [];
    const lines = [
      text && `<summary>${text}</summary>`,
      '<returns>',
      type && `<type>${type}</type>`,
      `<description>${description}</description>`,
      '</returns>',
    ];
    return { text: lines.filter(Boolean).join('\n'), parameters };
  };
  const { text } = documentationOf(callee, withReturns, context.interpreter);
  return isKnown ? text : unknown(text.node, 'Pydantic AI adds a description of the return value');
}

function define(
  name: Value,
  parts: () => Record<string, Value>,
  options: ObjectValue,
  node: Node,
  context: LibraryContext,
): Value {
  const value = libraryObject(node, 'a tool', { name });
  // `prepare` may change the tool for each request.
  const doubt = argument(options, 'prepare') ? 'everything' : undefined;
  const strict = argument(options, 'strict') && true;
  const entry = (known: Value): Value => withoutNone(node, { name: known, ...parts() });
  const given = [writtenMember(options, 'json_schema')];
  context.tools.define({
    library: framework.id,
    node,
    name,
    entry,
    given,
    value,
    strict,
    doubt,
    route: { framework },
  });
  return value;
}

function fromFunction(
  callee: Value,
  options: ObjectValue,
  node: Node,
  context: LibraryContext,
  takesContext = false,
): Value {
  const { interpreter } = context;
  noteHandler(callee, context);
  const parts = (): Record<string, Value> => {
    const format = stringIn(argument(options, 'docstring_format'));
    const parse = (text: string): Docstring =>
      parseDocstring(text, format && format !== 'auto' ? (format as DocstringStyle) : detectStyle(text));
    const docs = documentationOf(callee, parse, interpreter);
    const written = (): Value => descriptionOf(callee, parse, context);
    const convert = (all: SignatureParameter[]): Value => {
      const [first] = all;
      if (takesContext && first?.type && formOf(first.type) && formOf(first.type)?.args.length === 0)
        return rejectedByLibrary(
          first.key,
          'Pydantic AI throws an error for this tool, because its first parameter is not a RunContext.',
          'Use @agent.tool_plain for a tool without a context.',
        );
      const hasContext = takesContext || (first !== undefined && hasImportedType(first, CONTEXT));
      return argument(options, 'schema_generator')
        ? unknown(node)
        : parametersOf(all.slice(Number(hasContext)), docs, node, context);
    };
    return {
      description: textOr(argument(options, 'description'), written, interpreter),
      inputSchema: fromParameters(callee, convert, interpreter),
    };
  };
  return define(nameFor(callee, argument(options, 'name'), interpreter), parts, options, node, context);
}

function fromSchema(args: Arguments, context: LibraryContext): Value {
  const options = namedArguments(args, 'function name description json_schema');
  const part = (key: string): Value => argument(options, key) ?? unknown(args.node);
  const parts = (): Record<string, Value> => ({
    description: part('description'),
    inputSchema: toData(part('json_schema'), context.interpreter),
  });
  return define(part('name'), parts, options, args.node, context);
}

/** An agent or a toolset, with the methods that add tools to it. */
function toolHolder(
  options: ObjectValue,
  details: Omit<ToolGroup, 'tools'>,
  context: LibraryContext,
): Native {
  const { node } = details;
  const ofFunction = (item: Value): Value | undefined =>
    isFunction(item) ? fromFunction(item, objectOf(item.node), item.node, context) : undefined;
  const group =
    agentTools(argument(options, 'tools'), details, context, ofFunction) ?? context.tools.group(details);
  const add = (takesContext: boolean): Method =>
    toolDecorator('', (callee, own, place) => {
      const all = withMembers(own, {
        prepare: argument(own, 'prepare') ?? writtenMember(options, 'prepare_tools'),
      });
      context.tools.addDefined(fromFunction(callee, all, place, context, takesContext), group);
      return callee;
    });
  const keep = toolDecorator('', (callee) => callee);
  const isAgent = details.route !== undefined;
  return libraryObject(node, 'Agent', {
    tool: add(isAgent),
    tool_plain: add(false),
    add_function: add(false),
    ...Object.fromEntries(
      ['system_prompt', 'instructions', 'output_validator', 'toolset'].map((name) => [name, keep]),
    ),
  });
}

function routeOf(model: Value | undefined): Route {
  const byName = (name: string): Route | undefined =>
    routeOfName(name.replace(/^(openai|google)-\w+:/, '$1:'), { framework }, 'openai-chat');
  return routeOfModel(model, byName);
}

function agent(args: Arguments, context: LibraryContext): Value {
  const options = namedArguments(args, 'model');
  const route = { ...routeOf(argument(options, 'model')), framework };
  context.tools.providers.push(...(route.providers ?? []));
  const member = options.members.get('output_type') ?? options.members.get('result_type');
  // Each member of a union or a list becomes a separate tool.
  for (const type of member ? (knownItems(member.value) ?? [member.value]).flatMap(unionMembers) : []) {
    const isType = type.kind === 'class' || (formOf(type) !== undefined && formOf(type)?.name !== 'str');
    const describe: DescribeOutput = (one, key) => {
      const schema = (): Value =>
        modelOf(one, context.interpreter)
          ? schemaOfType(one, key, context)
          : schemaInObject(one, 'response', key, context);
      return { library: framework.id, schema, strict: undefined, route };
    };
    if (member && isType)
      defineOutput(objectOf(member.key, { type: { ...member, value: type } }), 'type', describe, context);
  }
  return toolHolder(options, { node: args.node, isServer: false, route }, context);
}

const MODELS: Readonly<Record<string, string>> = {
  OpenAIModel: 'openai-chat',
  OpenAIChatModel: 'openai-chat',
  OpenAIResponsesModel: 'openai-responses',
  AnthropicModel: 'anthropic',
  GoogleModel: 'gemini-declarations',
};

/** A model with a custom provider may send its requests anywhere. */
const modelClass = (target: string): Library['exports'][string] =>
  exportedFunction((args, context) => {
    const options = namedArguments(args, 'model_name');
    const isGuess = ['provider', 'base_url', 'openai_client', 'profile'].some((key) =>
      argument(options, key),
    );
    const providers = [{ target, framework, isGuess }];
    return modelObject(args.node, isGuess ? { ...UNKNOWN_PROVIDER, providers } : { providers }, context);
  });

export const pydanticAi: Library = {
  id: framework.id,
  modules: ['pydantic_ai'],
  exports: {
    Agent: serverClass('Agent', agent),
    FunctionToolset: serverClass('FunctionToolset', (args, context) =>
      toolHolder(namedArguments(args, 'tools'), { node: args.node, isServer: false }, context),
    ),
    Tool(context) {
      const type = serverClass('Tool', (args) => {
        const options = namedArguments(args, 'function');
        const takesContext = writtenMember(options, 'takes_ctx') ?? scalar(args.node, false);
        const callee = argument(options, 'function') ?? unknown(args.node);
        return fromFunction(
          callee,
          options,
          args.node,
          context,
          takesContext.kind === 'scalar' && takesContext.value === true,
        );
      })(context);
      return {
        ...(type as Native),
        get: libraryObject(context.node, 'Tool', { from_schema: (args) => fromSchema(args, context) }).get,
      };
    },
    ...exportEach(Object.keys(MODELS).join(' '), (name) => modelClass(MODELS[name] ?? '')),
  },
};
