import { readMember, valueFromData } from '../../code/interpret/collections.js';
import {
  absent,
  alternativesOf,
  isNothing,
  objectOf,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type Arguments,
  type Member,
  type Native,
  type ObjectValue,
  type Settled,
  type Value,
} from '../../code/interpret/value.js';
import type { Node } from '../../code/syntax/tree.js';
import { exportedFunction, libraryObject, versionOf, type Library, type LibraryContext } from '../library.js';
import { addListedTools, optionsOf } from '../options.js';
import type { ToolGroup } from '../registrations.js';
import { convertZod, isZodObject, isZodSchema, isZodShape } from './zod/schemas.js';
import { zodOf } from './zod/zod.js';

const SDK_1 = '@modelcontextprotocol/sdk';
const SDK_2 = '@modelcontextprotocol/server';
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

interface Server {
  sdk: string;
  context: LibraryContext;
  group: ToolGroup;
}

/** The SDK's `McpServer`, which other libraries hand out too. */
export function mcpServer(sdk: string, group: ToolGroup, context: LibraryContext): Native {
  const server = { sdk, context, group };
  const registerTool = ({ values: [name, config], node }: Arguments): Value =>
    register(server, node, name, optionsOf(config, FIELDS, context), config);
  const registerOther = ({ values, node }: Arguments): Value => {
    for (const value of values) context.tools.excluded.add(value);
    return unknown(node);
  };
  const tasks = libraryObject(group.node, 'tasks', { registerToolTask: registerTool });
  return libraryObject(group.node, 'McpServer', {
    registerTool,
    registerPrompt: registerOther,
    prompt: registerOther,
    registerResource: registerOther,
    resource: registerOther,
    tool: (args) => registerByPosition(server, args),
    server: lowLevelServer(server),
    experimental: libraryObject(group.node, 'experimental', { tasks }),
  });
}

function lowLevelServer(server: Server): Native {
  const { context, group, sdk } = server;
  const { interpreter, tools } = context;
  return libraryObject(group.node, 'Server', {
    setRequestHandler({ values: [request, handler], node }) {
      const isList =
        stringIn(request) === 'tools/list' ||
        (request?.kind === 'unknown' && request.origin?.names.at(-1) === 'ListToolsRequestSchema');
      if (!isList || !handler) return scalar(node, undefined);
      tools.handlers.add(handler.node);
      tools.defer(() => {
        const result = interpreter.call(handler, {
          node,
          values: [],
          rest: unknown(node, 'it depends on the request'),
        });
        addListedTools(interpreter.get(result, 'tools', node), group, sdk, context);
      });
      return scalar(node, undefined);
    },
  });
}

/** `tool(name, description?, shape?, annotations?, handler)`. */
function registerByPosition(server: Server, { values: [name, ...others], node, rest }: Arguments): Value {
  const given = others.slice(0, -1) as Settled[];
  const [first, second] = given;
  const isText =
    stringIn(first) !== undefined ||
    (first?.kind === 'unknown' && (given.length > 2 || (second !== undefined && !isAnnotations(second))));
  const description = isText ? given.shift() : undefined;
  const inputSchema = given[0] && !isAnnotations(given[0]) ? given.shift() : undefined;
  // A lone unknown argument may be any of the three.
  const unsure = rest ?? (inputSchema?.kind === 'unknown' ? inputSchema : undefined);
  const config = objectOf(node, {
    description: description ?? unsure,
    inputSchema: inputSchema ?? rest,
    annotations: given[0] ?? unsure,
  });
  return register(server, node, name, config, undefined);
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
  node: Node,
  name: Value | undefined,
  config: ObjectValue,
  given: Value | undefined,
): Value {
  const { sdk, context, group } = server;
  const { interpreter, tools } = context;
  const entry = (known: Value): Value => {
    const field = (key: string): Value => readMember(config, key, node, interpreter, () => absent(node));
    const fields = Object.fromEntries(FIELDS.map((key) => [key, config.members.get(key)]));
    const converted = (key: 'inputSchema' | 'outputSchema'): Member => ({
      key: fields[key]?.key ?? node,
      value: interpreter.conditions.fork(field(key), (one) =>
        schemaOf(one, key === 'inputSchema' ? 'input' : 'output', server),
      ),
    });
    return objectOf(node, {
      name: known,
      ...fields,
      inputSchema: converted('inputSchema'),
      outputSchema: converted('outputSchema'),
      icons: sdk === SDK_2 ? fields.icons : undefined,
      execution: executionOf(fields.execution, node, server),
    });
  };
  tools.define({ library: sdk, node, name: name ?? unknown(node), entry, given: [given] }, group);

  const update = ({ values: [changes], node: call }: Arguments): Value => {
    for (const [key, member] of optionsOf(changes, [...FIELDS, 'paramsSchema'], context).members)
      config.members.set(key === 'paramsSchema' ? 'inputSchema' : key, {
        ...member,
        value: unknown(call, 'the tool is updated here'),
      });
    return scalar(call, undefined);
  };
  return libraryObject(node, 'RegisteredTool', { update });
}

function executionOf(
  given: Member | undefined,
  node: Node,
  { sdk, context }: Server,
): Member | Value | undefined {
  if (sdk === SDK_2 || given) return given;
  const hasTasks = versionOf(sdk, context).isAtLeast('1.24.0');
  if (hasTasks === false) return undefined;
  const value = hasTasks
    ? valueFromData({ taskSupport: 'forbidden' }, node)
    : unknown(node, `it depends on the version of ${sdk}`);
  return { key: node, value, addedBy: 'The MCP SDK' };
}

function schemaOf(given: Settled, io: 'input' | 'output', { sdk, context }: Omit<Server, 'group'>): Value {
  const { interpreter } = context;
  const empty = (): Value =>
    io === 'input' ? valueFromData({ type: 'object', properties: {} }, given.node) : absent(given.node);
  if (isNothing(given)) return empty();
  if (given.kind === 'native' && given.asData) return given.asData();
  if (
    given.kind === 'object' &&
    !isZodShape(given) &&
    [...given.members.values()].some(
      ({ value }) => !alternativesOf(value).some(({ kind }) => kind === 'unknown'),
    )
  )
    return {
      ...unknown(given.node, 'it is not a Zod schema'),
      error: {
        message: `${io}Schema must be a Zod schema or an object of Zod schemas.`,
        help: 'Write it in Zod.',
      },
    };

  if (sdk === SDK_2) {
    const schema = convertZod(
      given,
      { zod4: { io, target: 'draft-2020-12' } },
      interpreter,
      zodOf(context, 'zod/v4'),
    );
    return interpreter.conditions.fork(schema, (one) =>
      one.kind === 'object' && io === 'input' ? withObjectType(one) : one,
    );
  }
  const hasZod4 = versionOf(sdk, context).isAtLeast('1.23.0') !== false;
  if (isZodSchema(given)) {
    // The SDK lists any schema but an object as one without parameters.
    const isObject = hasZod4 ? isZodObject(given, interpreter) : undefined;
    if (!isObject) return isObject === false ? empty() : unknownFrom(given.node, given);
  }
  const conversion = {
    zod3: { strictUnions: true, pipeStrategy: hasZod4 ? io : 'all' },
    zod4: { io, target: 'draft-7' },
  };
  return convertZod(given, conversion, interpreter, zodOf(context, hasZod4 ? 'zod/v4' : 'zod/v3'));
}

function withObjectType(schema: ObjectValue): ObjectValue {
  const type = { key: schema.node, value: scalar(schema.node, 'object') };
  return { ...schema, members: new Map([['type', type], ...schema.members]) };
}

export function serverGroup({ node }: Arguments, { tools }: LibraryContext): ToolGroup {
  return tools.group({ node, isServer: true });
}

/** A wrapper for JSON Schema, which is sent as it is. */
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
        return schema && !writtenMember(options, 'target')
          ? schemaOf(schema as Settled, io, { sdk, context })
          : undefined;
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
          registerTool: inner(['registerTool']),
          tool: inner(['tool']),
          registerToolTask: inner(['registerTool']),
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
