import { newObject, readMember, valueFromData, writeEntry } from '../../code/interpret/collections.js';
import { not } from '../../code/interpret/conditions.js';
import {
  absent,
  isNothing,
  nativeFunction,
  objectOf,
  scalar,
  stringIn,
  unknown,
  writtenMember,
  type Arguments,
  type Member,
  type Native,
  type ObjectValue,
  type Settled,
  type Value,
} from '../../code/interpret/value.js';
import type { Node } from '../../code/syntax/tree.js';
import { versionReason } from '../../model/unknown-part.js';
import { exportedFunction, libraryObject, versionOf, type Library, type LibraryContext } from '../library.js';
import { addListedTools, listOfRegistered, optionsOf } from '../options.js';
import type { Registration, ToolGroup } from '../registrations.js';
import { compatibleSchema, listedSchema, SDK_1, SDK_2 } from './mcp-sdk-schemas.js';
import { isZodObject, isZodShape } from './zod/schemas.js';

const FIELDS = [
  'title',
  'description',
  'inputSchema',
  'outputSchema',
  'annotations',
  'icons',
  'execution',
  '_meta',
];

/** The first release of SDK 1 that lists each field. Code that sets a field is assumed to use one that does. */
const SINCE: Record<string, string> = {
  annotations: '1.11.0',
  outputSchema: '1.11.4',
  title: '1.13.0',
  _meta: '1.18.0',
};

/** The method that registers a tool. */
type Method = 'tool' | 'registerTool' | 'registerToolTask';

interface Server {
  sdk: string;
  context: LibraryContext;
  group: ToolGroup;
  /** What each registration returned, by name. It is private, but programs use it to change their tools. */
  registered?: ObjectValue;
}

/** The SDK's `McpServer`, which other libraries also expose. */
export function mcpServer(sdk: string, group: ToolGroup, context: LibraryContext): Native {
  const server = { sdk, context, group, registered: newObject(group.node, context.interpreter) };
  const registerBy =
    (method: Method) =>
    ({ values: [name, config], node }: Arguments): Value =>
      register(server, method, node, name, optionsOf(config, FIELDS, context), config);
  const registerOther = ({ values, node }: Arguments): Value => {
    for (const value of values) context.tools.excluded.add(value);
    return unknown(node);
  };
  const tasks = libraryObject(group.node, 'tasks', { registerToolTask: registerBy('registerToolTask') });
  return libraryObject(
    group.node,
    'McpServer',
    {
      registerTool: registerBy('registerTool'),
      registerPrompt: registerOther,
      prompt: registerOther,
      registerResource: registerOther,
      resource: registerOther,
      tool: (args) => registerByPosition(server, args),
      server: lowLevelServer(server),
      experimental: libraryObject(group.node, 'experimental', { tasks }),
      _registeredTools: server.registered,
    },
    group,
  );
}

function lowLevelServer(server: Server): Native {
  const { context, group, sdk } = server;
  const { interpreter, tools } = context;
  // Each handler's list replaces the group's tools, and the next handler must start from the registered ones again.
  let registered: ToolGroup | undefined;
  let current: Value = nativeFunction(group.node, 'tools/list', ({ node }) => {
    registered ??= { ...group, tools: [...group.tools] };
    return objectOf(node, { tools: listOfRegistered(registered, node, context) });
  });
  const setRequestHandler = ({ values: [request, handler], node }: Arguments): Value => {
    if (!isListRequest(request) || !handler) return scalar(node, undefined);
    current = handler;
    tools.handlers.add(handler.node);
    tools.defer(() => {
      const rest = unknown(node, 'it depends on the request');
      const result = interpreter.call(handler, { node, values: [], rest });
      addListedTools(interpreter.get(result, 'tools', node), group, sdk, context);
    });
    return scalar(node, undefined);
  };
  // It is private, but it is the only way to change the list that the SDK generates.
  const _requestHandlers = libraryObject(group.node, 'handlers', {
    get: ({ values: [request] }) => (isListRequest(request) ? current : undefined),
    set: setRequestHandler,
  });
  return libraryObject(group.node, 'Server', { setRequestHandler, _requestHandlers }, group);
}

function isListRequest(request: Value | undefined): boolean {
  return (
    stringIn(request) === 'tools/list' ||
    (request?.kind === 'unknown' && request.origin?.names.includes('ListToolsRequestSchema') === true)
  );
}

/** `tool(name, description?, shape?, annotations?, handler)`. */
function registerByPosition(server: Server, { values: [name, ...others], node, rest }: Arguments): Value {
  const given = others.slice(0, -1) as Settled[];
  const [first, second] = given;
  const isText =
    stringIn(first) !== undefined ||
    first?.node.kind === 'template' ||
    (first?.kind === 'unknown' && (given.length > 2 || (second !== undefined && !isAnnotations(second))));
  const description = isText ? given.shift() : undefined;
  const inputSchema = given[0] && !isAnnotations(given[0]) ? given.shift() : undefined;
  // A single unknown argument may be any of the three.
  const unsure = rest ?? (inputSchema?.kind === 'unknown' ? inputSchema : undefined);
  const config = objectOf(node, {
    description: description ?? unsure,
    inputSchema: inputSchema ?? rest,
    annotations: given[0] ?? unsure,
  });
  return register(server, 'tool', node, name, config, undefined);
}

function isAnnotations(value: Settled): boolean {
  const members = value.kind === 'object' ? [...value.members] : [];
  return (
    members.length > 0 &&
    !isZodShape(value) &&
    members.every(([key, member]) => member.value.kind === 'scalar' || key.endsWith('Hint'))
  );
}

function register(
  server: Server,
  method: Method,
  node: Node,
  name: Value | undefined,
  config: ObjectValue,
  given: Value | undefined,
): Value {
  const { sdk, context, group } = server;
  const { interpreter, tools } = context;
  const assigned = newObject(node, interpreter);
  const entry = (known: Value): Value => {
    for (const [key, { key: place }] of assigned.members) forgetField(config, key, place);
    const field = (key: string): Value => readMember(config, key, node, interpreter, () => absent(node));
    const version = versionOf(sdk, context);
    const isListed = (key: string): boolean =>
      sdk === SDK_2 || !SINCE[key] || version.isAtLeast(SINCE[key]) !== false;
    const fields = Object.fromEntries(FIELDS.filter(isListed).map((key) => [key, config.members.get(key)]));
    const converted = (io: 'input' | 'output'): Member => ({
      key: fields[`${io}Schema`]?.key ?? node,
      value: interpreter.conditions.fork(field(`${io}Schema`), (one) =>
        listedSchema(
          one,
          { sdk, io, needsShape: method === 'tool', isAssumed: group.isAssumed === true },
          context,
        ),
      ),
    });
    return objectOf(node, {
      name: known,
      ...fields,
      inputSchema: converted('input'),
      outputSchema: fields.outputSchema && converted('output'),
      icons: sdk === SDK_2 ? fields.icons : undefined,
      execution: executionOf(node, server, method === 'registerToolTask' ? config : undefined),
    });
  };
  const tool = tools.define(
    { library: sdk, node, name: name ?? unknown(node), entry, given: [given] },
    group,
  );
  const handle = { ...registeredTool(tool, config, server), attributes: assigned };
  if (name && server.registered) writeEntry(server.registered, name, handle, node, interpreter);
  return handle;
}

/** The result of registering a tool. A disabled tool may be enabled at any time, so it still counts. */
function registeredTool(tool: Registration, config: ObjectValue, { context, group }: Server): Native {
  const { conditions } = context.interpreter;
  const remove = ({ node }: Arguments): Value => {
    const when = conditions.since(tool.branch);
    if (when.length === 0) group.tools = group.tools.filter((other) => other !== tool);
    else tool.branch = conditions.under(tool.branch, not(when), () => conditions.current);
    return scalar(node, undefined);
  };
  const update = (args: Arguments): Value => {
    const { members } = optionsOf(args.values[0], [...FIELDS, 'paramsSchema', 'name'], context);
    for (const [key, member] of members)
      forgetField(config, key === 'paramsSchema' ? 'inputSchema' : key, member.key);
    const name = members.get('name')?.value;
    if (name && tool.name) tool.name = conditions.written(tool.branch, name, tool.name);
    return scalar(args.node, undefined);
  };
  return libraryObject(tool.node, 'RegisteredTool', { update, remove });
}

function forgetField(config: ObjectValue, key: string, place: Node): void {
  config.members.set(key, { key: place, value: unknown(place, 'the tool is updated here') });
}

/** The task support that SDK 1 declares. SDK 2 declares none. */
function executionOf(
  node: Node,
  { sdk, context }: Server,
  ofTask: ObjectValue | undefined,
): Member | Value | undefined {
  if (sdk === SDK_2) return undefined;
  if (ofTask) {
    const given = optionsOf(ofTask.members.get('execution')?.value, ['taskSupport'], context);
    return objectOf(node, { taskSupport: given.members.get('taskSupport') ?? scalar(node, 'required') });
  }
  const hasTasks = versionOf(sdk, context).isAtLeast('1.24.0');
  if (hasTasks === false) return undefined;
  const value = hasTasks
    ? valueFromData({ taskSupport: 'forbidden' }, node)
    : unknown(node, versionReason(sdk));
  return { key: node, value, addedBy: 'The MCP SDK' };
}

export function serverGroup({ node }: Arguments, { tools }: LibraryContext): ToolGroup {
  return tools.group({ node, isServer: true });
}

/** A wrapper for JSON Schema, which is sent unchanged. */
export const plainSchema = exportedFunction(
  ({ values: [schema], node }) =>
    schema && { kind: 'native', node, name: 'a JSON Schema', asData: () => schema },
);

function library(sdk: string): Library {
  return {
    id: sdk,
    modules: [sdk],
    exports: {
      McpServer: exportedFunction((args, context) => mcpServer(sdk, serverGroup(args, context), context)),
      Server: exportedFunction((args, context) =>
        lowLevelServer({ sdk, context, group: serverGroup(args, context) }),
      ),
      fromJsonSchema: plainSchema,
      normalizeObjectSchema: exportedFunction(({ values: [schema], node }, { interpreter }) => {
        const isObject = isZodShape(schema) || (schema && isZodObject(schema, interpreter));
        return isObject
          ? schema
          : isNothing(schema) || isObject === false
            ? scalar(node, undefined)
            : undefined;
      }),
      toJsonSchemaCompat: exportedFunction(({ values: [schema, options] }, context) => {
        const io = stringIn(writtenMember(options, 'pipeStrategy')) === 'output' ? 'output' : 'input';
        const isUsual =
          isNothing(options) ||
          (options?.kind === 'object' && !options.rest && !options.members.has('target'));
        return schema && isUsual ? compatibleSchema(schema, io, context) : undefined;
      }),
    },
    receiver: {
      methods: ['registerTool', 'tool', 'registerToolTask', 'setRequestHandler'],
      assume(context) {
        const { interpreter, node, tools } = context;
        const server = mcpServer(sdk, tools.group({ node, isServer: true, isAssumed: true }), context);
        const inner = (path: string[]): Value =>
          path.reduce<Value>((owner, key) => interpreter.get(owner, key, node), server);
        return libraryObject(node, 'McpServer', {
          // Other libraries have a method with this name, which accepts the whole tool.
          registerTool: (args) =>
            args.values[0]?.kind === 'object' ? undefined : interpreter.call(inner(['registerTool']), args),
          tool: inner(['tool']),
          registerToolTask: inner(['experimental', 'tasks', 'registerToolTask']),
          setRequestHandler: inner(['server', 'setRequestHandler']),
        });
      },
    },
    snippetNames: {
      McpServer: { module: sdk, names: ['McpServer'] },
      ListToolsRequestSchema: { module: sdk, names: ['ListToolsRequestSchema'] },
    },
  };
}

export const mcpSdk1 = library(SDK_1);
export const mcpSdk2 = library(SDK_2);

/** Its helper registers a tool with both spellings of the key for its UI resource. */
export const mcpApps: Library = {
  id: '@modelcontextprotocol/ext-apps',
  modules: ['@modelcontextprotocol/ext-apps'],
  exports: {
    registerAppTool: exportedFunction(({ values: [server, name, config, ...others], node }, context) => {
      if (!server || !name) return undefined;
      const { interpreter, tools } = context;
      const completed = optionsOf(config, FIELDS, context);
      completed.members.set('_meta', { key: node, value: unknown(node, 'registerAppTool() extends it') });
      if (config) tools.excluded.add(config);
      const method = interpreter.get(server, 'registerTool', node);
      return interpreter.call(method, { node, values: [name, completed, ...others], self: server });
    }),
  },
};
