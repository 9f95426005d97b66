import {
  isNothing,
  nativeFunction,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type Arguments,
  type Member,
  type Native,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import { ancestryOf } from '../../code/languages/python/classes.js';
import {
  argument,
  namedArguments,
  signatureOf,
  type Signature,
  type SignatureParameter,
} from '../../code/languages/python/functions.js';
import {
  extendsImported,
  formOf,
  hasQuotedType,
  splitAnnotated,
  typeValue,
} from '../../code/languages/python/types.js';
import type { Node } from '../../code/syntax/tree.js';
import { words } from '../../model/text.js';
import { libraryObject, versionOf, type Library, type LibraryContext, type Method } from '../library.js';
import { addListedTools } from '../options.js';
import type { Registration, ToolDefinition, ToolGroup } from '../registrations.js';
import {
  functionAttributeOf,
  doubtIfRepeated,
  functionTool,
  hasImportedType,
  markHandler,
  isDecoratorCall,
  plainConstructor,
  textOr,
  toolDecorator,
  toolNameOf,
} from './function-tools.js';
import { markerValue } from './pydantic/constraints.js';
import { schemaOfFields, schemaOfType } from './pydantic/json-schema.js';
import { isPydanticModel, modelWith, type Field } from './pydantic/models.js';
import { byVersion, firstUnknown, schemaAt, withMembers, rejectedByLibrary } from './schemas.js';
import { exportEach } from './standard-library.js';

const ID = 'mcp';
const CONTEXT = /^mcp\.server\.(?:\w+\.)*Context$/;
const TOOL_OPTIONS = 'name title description annotations icons meta structured_output';
/** Before 1.10 there was no title. */
const OLD_TOOL_OPTIONS = 'name description annotations';

const optionNames = (context: LibraryContext): string =>
  versionOf(ID, context).isAtLeast('1.10.0') === false ? OLD_TOOL_OPTIONS : TOOL_OPTIONS;

/** The protocol's key for a keyword. Version 2 of the SDK spells the keys in snake case. */
export function protocolKey(keyword: string, context: LibraryContext): string {
  if (keyword === 'meta') return '_meta';
  const isRenamed =
    /^(?:(?:in|out)put_schema|\w+_hint|mime_type|task_support)$/.test(keyword) &&
    versionOf(ID, context).isAtLeast('2.0.0') !== false;
  return isRenamed ? keyword.replace(/_(\w)/g, (_, initial: string) => initial.toUpperCase()) : keyword;
}

/** Whether a server's class overrides how tools are listed or added. */
export function overridesListing(self: Value | undefined): boolean {
  const ancestry = self?.kind === 'object' && self.class ? ancestryOf(self.class) : [];
  return ancestry.some(({ attributes }) =>
    [...attributes.members.keys()].some((key) => /(?:list|get)_tools|^add_tool$/.test(key)),
  );
}

/** A class of a library that may be generic, and may be extended. */
export function serverClass(
  name: string,
  make: (args: Arguments, context: LibraryContext) => Value,
): Library['exports'][string] {
  return (context) => {
    const type: Native = {
      ...nativeFunction(context.node, name, (args) => make(args, context)),
      index: () => type,
    };
    return type;
  };
}

/** Decorators for things other than tools. They return the function, which only runs on a client's request. */
export function otherDecorators(names: string, context: LibraryContext): Record<string, Method> {
  const method = toolDecorator('', (callee) => markHandler(callee, context));
  return Object.fromEntries(words(names).map((name) => [name, method]));
}

function inputSchema(callee: Value, signature: Signature, context: LibraryContext): Value {
  const version = versionOf(ID, context);
  const refused = signature.parameters.find(({ name }) => name.startsWith('_'));
  if (refused)
    return rejectedByLibrary(
      refused.key,
      'The MCP SDK throws an error for a parameter whose name starts with "_".',
      `Rename ${refused.name}.`,
    );
  const hidden = signature.parameters.find((one) =>
    version.isAtLeast('1.14.0') === false
      ? one.type && !formOf(one.type) && extendsImported(one.type, CONTEXT)
      : hasImportedType(one, CONTEXT),
  );
  const isResolved = ({ type }: SignatureParameter): boolean =>
    type !== undefined &&
    splitAnnotated(type).metadata.some((one) => one.kind === 'native' && one.name === 'Resolve');
  const fields = signature.parameters
    .filter((one) => one !== hidden && !isResolved(one))
    .map((one): Field => {
      const { key, name } = one;
      const asText = markerValue(key, {
        kind: 'schema',
        schema: schemaAt(key, { title: name, type: 'string' }),
      });
      return { ...one, type: one.type ?? typeValue(key, 'Annotated', [typeValue(key, 'Any'), asText]) };
    });
  const name = functionAttributeOf(callee, '__name__', context.interpreter);
  const schema = schemaOfFields(modelWith(`${stringIn(name)}Arguments`, name.node, fields), context);
  return stringIn(name) === undefined ? withMembers(schema, { title: unknownFrom(name.node, name) }) : schema;
}

/**
 * The SDK wraps every result except a model or a `dict[str, …]` in an object. It omits a type that it cannot convert.
 */
function outputSchema(callee: Value, { returns }: Signature, context: LibraryContext): Value | undefined {
  if (!returns) return undefined;
  const { node } = returns;
  const name = stringIn(functionAttributeOf(callee, '__name__', context.interpreter));
  const { name: form = '', args = [] } = formOf(returns) ?? {};
  if (args.length === 0 && words('Any object list dict set tuple').includes(form)) return undefined;
  let schema: Value = unknown(node, 'tooldef does not know how the SDK converts this type');
  // Some versions cannot resolve a quoted name inside another type.
  if (hasQuotedType(node)) return schema;
  if (isPydanticModel(returns)) schema = schemaOfType(returns, node, context);
  else if (name !== undefined && form === 'dict' && formOf(args[0])?.name === 'str')
    schema = withMembers(schemaOfType(returns, node, context), { title: `${name}DictOutput` });
  else if (name !== undefined && (isNothing(returns) || (form !== '' && form !== 'Annotated')))
    schema = schemaOfFields(
      modelWith(`${name}Output`, node, [
        { name: 'result', key: node, place: node, type: returns, default: undefined },
      ]),
      context,
    );
  const doubt = firstUnknown(schema);
  return doubt ? unknownFrom(node, doubt) : schema;
}

function toolFromFunction(
  callee: Value,
  options: ObjectValue,
  node: Node,
  context: LibraryContext,
): ToolDefinition {
  const { interpreter } = context;
  markHandler(callee, context);
  const signature = signatureOf(callee, interpreter);
  const field = (key: string): Member | Value | undefined => options.members.get(key) ?? options.rest;
  const docstring = (): Value =>
    textOr(functionAttributeOf(callee, '__doc__', interpreter), () => scalar(node, ''), interpreter);
  const description = textOr(argument(options, 'description'), docstring, interpreter);
  const entry = (name: Value): Value => {
    const structured = argument(options, 'structured_output');
    const isOff = structured?.kind === 'scalar' && !structured.value;
    const output =
      signature.kind === 'unknown'
        ? signature
        : structured && structured.kind !== 'scalar'
          ? unknownFrom(node, structured)
          : outputSchema(callee, signature, context);
    return functionTool(node, {
      name,
      title: field('title'),
      description,
      inputSchema: signature.kind === 'unknown' ? signature : inputSchema(callee, signature, context),
      outputSchema: isOff ? undefined : byVersion(versionOf(ID, context).isAtLeast('1.10.0'), output, ID),
      icons: field('icons'),
      annotations: field('annotations'),
      _meta: field('meta'),
    });
  };
  const name = toolNameOf(callee, argument(options, 'name'), interpreter);
  return { library: ID, node, name, entry, given: [callee] };
}

function lowLevelServer(group: ToolGroup, context: LibraryContext, handler?: Value): Native {
  const { interpreter, tools } = context;
  const listWith = (callee: Value, node: Node): Value => {
    markHandler(callee, context);
    tools.defer(() => {
      const result = interpreter.call(callee, {
        node,
        values: [],
        rest: unknown(node, 'it depends on the request'),
      });
      addListedTools(
        interpreter.conditions.fork(result, (one) => writtenMember(one, 'tools') ?? one),
        group,
        ID,
        context,
      );
    });
    return callee;
  };
  if (handler) listWith(handler, group.node);
  return libraryObject(group.node, 'Server', {
    ...otherDecorators(
      'call_tool list_prompts get_prompt list_resources list_resource_templates read_resource',
      context,
    ),
    // A client has a method of the same name.
    list_tools: ({ node }) =>
      !group.isAssumed || isDecoratorCall(node)
        ? nativeFunction(node, 'list_tools', ({ values: [callee] }) => callee && listWith(callee, node))
        : undefined,
    add_request_handler({ values: [method, , callee], node }) {
      if (stringIn(method) === 'tools/list' && callee) listWith(callee, node);
      return scalar(node, null);
    },
  });
}

const madeTools = new WeakMap<Value, ToolDefinition>();

function highLevelServer(group: ToolGroup, context: LibraryContext, args?: Arguments): Native {
  const { interpreter, tools } = context;
  const doubt = overridesListing(args?.self) ? 'everything' : undefined;
  const byName = new Map<string, Registration>();
  const add = (callee: Value, options: ObjectValue, node: Node): Value | undefined => {
    // Another kind of object may have a method of this name.
    if (group.isAssumed && callee.kind !== 'function' && callee.kind !== 'unknown') return undefined;
    doubtIfRepeated(
      tools.define({ ...toolFromFunction(callee, options, node, context), doubt }, group),
      byName,
    );
    return callee;
  };
  tools.forEachItem(writtenMember(args?.keywords, 'tools'), group, (item) => {
    const tool = madeTools.get(item);
    if (tool) tools.define({ ...tool, doubt }, group);
    else group.rest ??= unknownFrom(item.node, item);
  });
  const addTool: Method = (call) =>
    (call.values[0] ?? writtenMember(call.keywords, 'fn'))
      ? add(
          call.values[0] ?? (writtenMember(call.keywords, 'fn') as Value),
          namedArguments(call, `fn ${optionNames(context)}`),
          call.node,
        )
      : undefined;
  const inner = lowLevelServer(group, context);
  return libraryObject(group.node, 'FastMCP', {
    ...otherDecorators('prompt resource custom_route completion', context),
    tool: toolDecorator(optionNames(context), add),
    add_tool: addTool,
    remove_tool({ values: [name], node }) {
      const { current } = interpreter.conditions;
      const removed = stringIn(name) ?? null;
      byName.delete(removed ?? '');
      group.tools = group.tools.filter((tool) => stringIn(tool.name) !== removed || tool.branch !== current);
      return scalar(node, null);
    },
    list_tools: group.isAssumed ? interpreter.get(inner, 'list_tools', group.node) : undefined,
    _mcp_server: inner,
    _lowlevel_server: inner,
    _tool_manager: libraryObject(group.node, 'ToolManager', { add_tool: addTool }),
  });
}

const serverGroup = (node: Node, { tools }: LibraryContext): ToolGroup =>
  tools.group({ node, isServer: true });

export const mcpServers: Library = {
  id: ID,
  modules: ['mcp.server'],
  exports: {
    ...exportEach('FastMCP MCPServer', (name) =>
      serverClass(name, (args, context) => highLevelServer(serverGroup(args.node, context), context, args)),
    ),
    Server: serverClass('Server', ({ node, keywords }, context) =>
      lowLevelServer(serverGroup(node, context), context, writtenMember(keywords, 'on_list_tools')),
    ),
    Resolve: ({ node }) =>
      nativeFunction(node, 'Resolve', (args) => ({ kind: 'native', node: args.node, name: 'Resolve' })),
    Tool: (context) =>
      libraryObject(context.node, 'Tool', {
        from_function(args) {
          const options = namedArguments(
            args,
            `fn ${optionNames(context).replace('annotations', 'context_kwarg annotations')}`,
          );
          const value = libraryObject(args.node, 'Tool', {});
          madeTools.set(
            value,
            toolFromFunction(argument(options, 'fn') ?? unknown(args.node), options, args.node, context),
          );
          return value;
        },
      }),
  },
  receiver: {
    methods: ['tool', 'add_tool', 'list_tools'],
    assume: (context) =>
      highLevelServer(context.tools.group({ node: context.node, isServer: true, isAssumed: true }), context),
  },
  snippetNames: {
    FastMCP: { module: 'mcp.server.fastmcp', names: ['FastMCP'] },
    Server: { module: 'mcp.server', names: ['Server'] },
    Context: { module: 'mcp.server.fastmcp', names: ['Context'] },
  },
};

export const mcpTypes: Library = {
  id: ID,
  modules: ['mcp', 'mcp_types'],
  exports: exportEach(
    'Tool ToolAnnotations ToolExecution Icon ListToolsResult',
    plainConstructor(ID, protocolKey),
  ),
};
