import {
  stringIn,
  unknown,
  writtenMember,
  type ObjectValue,
  type Value,
} from '../../../code/interpret/value.js';
import { Version } from '../../../code/project/version.js';
import type { Node } from '../../../code/syntax/tree.js';
import type { Framework, Route } from '../../../model/route.js';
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
import { routeOfModel, UNKNOWN_PROVIDER, withProviders } from '../../models.js';
import { converted, flagIn, optionsOf } from '../../options.js';
import { byRelease, rewriteSchema, setKeyword } from '../../schema-values.js';
import {
  optionsThatAddKeywords,
  optionsThatInline,
  jsonSchemaOf,
  noParameters,
  toolEntry,
} from '../agent-tools.js';
import { defineAiSdkTool } from '../ai-sdk/library.js';
import { convertZod, isZodSchema } from '../zod/schemas.js';
import { mastraEffect } from './effect.js';

const ID = '@mastra/core';
const FIELDS = ['id', 'description', 'inputSchema', 'outputSchema', 'strict', 'mcp'];

function frameworkOf(context: LibraryContext): Framework {
  return mastraEffect((name) => versionOf(name, context));
}

/** The tools that an `MCPServer` has. */
const served = new WeakSet<Value>();

/** A date is sent as a string, and other non-JSON types as any value. */
function schemaOf(given: Value, context: LibraryContext, target = 'draft-7'): Value {
  const { interpreter } = context;
  const asText = { type: 'string', format: 'date-time', 'x-date': false };
  const dates = optionsThatAddKeywords(({ _def }) => (_def.type === 'date' ? asText : undefined));
  const conversion = {
    zod3: optionsThatInline(),
    zod4: { target, io: 'input', unrepresentable: 'any', ...dates },
  };
  const close = (node: ObjectValue): void => {
    if (node.members.has('properties') && !node.members.has('additionalProperties'))
      setKeyword(node, 'additionalProperties', false, 'Mastra');
    const extra = writtenMember(node, 'additionalProperties');
    if (extra?.kind === 'object' && extra.members.size === 0 && !extra.rest)
      setKeyword(node, 'additionalProperties', true);
  };
  return jsonSchemaOf(
    given,
    (schema) => rewriteSchema(convertZod(schema, conversion, interpreter), close, interpreter),
    context,
  );
}

/** Its MCP server has switched to the draft that the protocol specifies. */
function servedSchemaOf(given: Value, context: LibraryContext): Value {
  const version = versionOf('@mastra/mcp', context);
  const isNewer = version.isAtLeast('2.0.0') === false ? false : version.isAtLeast('2.11.0') || undefined;
  const make = (is2020: boolean): Value => schemaOf(given, context, is2020 ? 'draft-2020-12' : 'draft-7');
  return byRelease(isNewer, make, '@mastra/mcp', context.interpreter);
}

const createTool = exportedFunction(({ values: [given], node }, context) => {
  const options = optionsOf(given, FIELDS, context);
  const { id, inputSchema, outputSchema, mcp } = Object.fromEntries(options.members);
  const entry = (name: Value): Value =>
    toolEntry(
      node,
      name,
      options,
      converted(inputSchema, (schema) => (served.has(value) ? servedSchemaOf : schemaOf)(schema, context)) ??
        noParameters(node),
      {
        annotations: optionsOf(mcp?.value, ['annotations'], context).members.get('annotations'),
        // Only an MCP server sends it.
        outputSchema: converted(served.has(value) ? outputSchema : undefined, (schema) =>
          unknown(schema.node, 'Mastra converts it for an MCP server'),
        ),
      },
    );
  const value = libraryObject(
    node,
    'a tool',
    Object.fromEntries([...options.members].map(([key, member]) => [key, member.value])),
  );
  const route = { framework: frameworkOf(context) };
  const name = id?.value ?? unknown(node);
  context.tools.define({
    library: ID,
    node,
    name,
    entry,
    given: [given],
    value,
    route,
    strict: flagIn(options, 'strict'),
  });
  return value;
});

/** A setting may be a function of the request. */
function resolved(
  setting: Value | undefined,
  node: Node,
  { interpreter }: LibraryContext,
): Value | undefined {
  const rest = unknown(node, 'it depends on the request');
  return (
    setting &&
    interpreter.conditions.fork(setting, (one) =>
      one.kind === 'function' ? interpreter.call(one, { node, values: [], rest }) : one,
    )
  );
}

function addTools(options: ObjectValue, isServer: boolean, route: Route, context: LibraryContext): void {
  const { node } = options;
  const given = resolved(writtenMember(options, 'tools'), node, context);
  const group = agentTools(given, { node, isServer, route }, context, (item) =>
    defineAiSdkTool(item, item.node, context, new Version(undefined)),
  );
  if (isServer) for (const { value } of group?.tools ?? []) if (value) served.add(value);
}

const agent = exportedFunction(({ values: [given], node }, context) => {
  const options = optionsOf(given, ['model', 'tools'], context);
  const framework = frameworkOf(context);
  // For a model name, Mastra uses its own provider packages, whose versions are unknown.
  const named = routeOfModel(resolved(writtenMember(options, 'model'), node, context), (name) =>
    routeOfName(name, { isGuess: true }),
  );
  const route = withProviders(named, { framework });
  context.tools.providers.push(...(route.providers ?? []));
  addTools(options, false, route, context);
  return agentObject(node, { ...route, framework }, context);
});

function agentObject(node: Node, route: Route, context: LibraryContext): Value {
  const generate: Method = ({ values: [, settings], node: call }) => {
    const output = writtenMember(settings, 'structuredOutput');
    const schema = output?.kind === 'object' ? output.members.get('schema') : undefined;
    if (schema && isZodSchema(schema.value)) {
      const convert = (): Value => schemaOf(schema.value, context);
      context.tools.defineResponseFormat({
        library: ID,
        node: schema.key,
        schema: convert,
        strict: undefined,
        route,
      });
    }
    return unknown(call, 'it is the answer of a model');
  };
  return libraryObject(node, 'Agent', { generate, stream: generate });
}

/** Tools and workflows ask the `Mastra` instance for an agent. */
function instance(agents: Value | undefined, context: LibraryContext): Value {
  const getAgent: Method = ({ values: [key], node }) =>
    writtenMember(agents, stringIn(key) ?? '') ??
    agentObject(node, { ...UNKNOWN_PROVIDER, framework: frameworkOf(context) }, context);
  return libraryObject(context.node, 'Mastra', { getAgent, getAgentById: getAgent });
}

export const mastra: Library = {
  id: ID,
  modules: [ID, '@mastra/mcp'],
  exports: {
    createTool,
    Tool: createTool,
    Agent: agent,
    Mastra: exportedFunction(({ values: [given] }, context) =>
      instance(writtenMember(given, 'agents'), context),
    ),
    MCPServer: exportedFunction(({ values: [given], node }, context) => {
      addTools(optionsOf(given, ['tools'], context), true, { isServed: true }, context);
      return libraryObject(node, 'MCPServer', {});
    }),
  },
  receiver: { methods: ['getAgent', 'getAgentById'], assume: (context) => instance(undefined, context) },
  snippetNames: { createTool: { module: ID, names: ['createTool'] } },
};
