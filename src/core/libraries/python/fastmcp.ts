import { attributesOf } from '../../code/interpret/members.js';
import {
  arrayOf,
  isNothing,
  knownItems,
  nativeFunction,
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
  type Unknown,
  type Value,
} from '../../code/interpret/value.js';
import { fieldValue, ancestryOf } from '../../code/languages/python/classes.js';
import { listFrom, sort } from '../../code/languages/python/containers.js';
import {
  argument,
  namedArguments,
  Signature,
  signatureOf,
  withInheritedDocstring,
  type SignatureParameter,
} from '../../code/languages/python/functions.js';
import { cleanDocstring } from '../../code/languages/python/strings.js';
import {
  formOf,
  hasQuotedType,
  importedName,
  isPostponed,
  splitAnnotated,
} from '../../code/languages/python/types.js';
import type { Version } from '../../code/project/version.js';
import type { Node } from '../../code/syntax/tree.js';
import { words } from '../../model/text.js';
import {
  exportedFunction,
  libraryObject,
  versionOf,
  type Library,
  type LibraryContext,
  type Method,
} from '../library.js';
import type { Registration, ToolDefinition, ToolGroup } from '../registrations.js';
import { parseDocstring, type Docstring } from './docstrings.js';
import {
  functionAttributeOf,
  changeText,
  documentationOf,
  doubtIfRepeated,
  functionTool,
  hasImportedType,
  markHandler,
  textOr,
  toolDecorator,
  toolNameOf,
  wrappedBy,
  withoutNone,
  type Documentation,
} from './function-tools.js';
import { otherDecorators, overridesListing, protocolKey, serverClass } from './mcp-sdk.js';
import { isText } from './pydantic/constraints.js';
import { schemaOfFields, schemaOfType } from './pydantic/json-schema.js';
import { modelWith, type Field } from './pydantic/models.js';
import {
  byVersion,
  firstUnknown,
  inlineReferences,
  mapMembers,
  rewriteSchemas,
  someValue,
  withMembers,
  rejectedByLibrary,
} from './schemas.js';
import { exportEach } from './standard-library.js';

const ID = 'fastmcp';
const CONTEXT = /^fastmcp\.(?:\w+\.)*Context$/;
const DEPENDENCY = 'a dependency';
/** A schema without any of these keeps its title, unless it has nothing but metadata. */
const SCHEMA_KEYWORDS = words('type properties $ref items allOf oneOf anyOf required');
const METADATA = words('title description deprecated readOnly writeOnly');
/** Results that are sent as content, and have no schema. */
const CONTENT =
  /^(?:fastmcp|mcp)\.(?:\w+\.)*(?:ToolResult|Image|Audio|File|(?:Text|Image|Audio)Content|ResourceLink|EmbeddedResource)$/;

const since = (
  isThere: boolean | undefined,
  member: Member | Value | undefined,
): Member | Value | undefined => byVersion(isThere, member, ID);
const until = (isGone: boolean | undefined, member: Member | undefined): Member | Value | undefined =>
  since(isGone === undefined ? undefined : !isGone, member);

/** Removes the keywords that fastmcp considers unnecessary. */
function pruneSchema(schema: Value, version: Version): Value {
  const keepsClosedObjects = version.isAtLeast('3.0.0');
  return rewriteSchemas(schema, (one) => {
    const others = one.members.get('additionalProperties');
    const isClosed = others?.value.kind === 'scalar' && others.value.value === false;
    const keys = [...one.members.keys()];
    const dropsTitle = keys.some((key) => SCHEMA_KEYWORDS.includes(key))
      ? version.isAtLeast('2.12.4')
      : keys.every((key) => METADATA.includes(key)) && version.isAtLeast('3.2.4');
    return withMembers(one, {
      title: until(dropsTitle, one.members.get('title')),
      additionalProperties:
        isClosed && version.isAtLeast('2.3.4') !== false ? since(keepsClosedObjects, others) : others,
    });
  });
}

/** A recursive schema keeps its references. */
function inlined(schema: Value, version: Version): Value {
  let hasCycle = false;
  const result = inlineReferences(schema, (one) => ((hasCycle = true), one));
  if (hasCycle) return schema;
  return rewriteSchemas(result, (one) => {
    const tag = one.members.get('discriminator');
    if (!tag) return one;
    const name = writtenMember(tag.value, 'propertyName');
    const require = (member: Value): Value => {
      const required = knownItems(writtenMember(member, 'required')) ?? [];
      const isThere =
        !name ||
        required.some((each) => stringIn(each) === stringIn(name)) ||
        version.isAtLeast('3.4.3') === false;
      return isThere
        ? member
        : withMembers(member, {
            required: since(version.isAtLeast('3.4.3'), arrayOf(member.node, [...required, name])),
          });
    };
    const members = knownItems(writtenMember(one, 'oneOf'));
    return withMembers(one, {
      discriminator: until(version.isAtLeast('3.2.0'), tag),
      oneOf: members ? arrayOf(tag.key, members.map(require)) : one.members.get('oneOf'),
    });
  });
}

/** Parses a docstring in the first style that finds parameters. If none does, the docstring is kept whole. */
function parseAnyStyle(docstring: string): Docstring {
  const parsed = (['google', 'numpy', 'sphinx'] as const).map((style) => parseDocstring(docstring, style));
  return parsed.find(({ parameters }) => parameters.size > 0) ?? { text: docstring, parameters: new Map() };
}

function inputSchema(
  { parameters }: Signature,
  options: ObjectValue,
  node: Node,
  documentation: Documentation,
  context: LibraryContext,
): Value {
  const version = versionOf(ID, context);
  const variadic = parameters.find(({ takes }) => takes === 'arguments' || takes === 'keywords');
  if (variadic)
    return rejectedByLibrary(
      variadic.key,
      'FastMCP throws an error for a tool that takes *args or **kwargs.',
      `Replace ${variadic.name} with named parameters, or with one list or dict.`,
    );
  const excluded = knownItems(argument(options, 'exclude_args') ?? arrayOf(node, []))?.map(stringIn);
  if (!excluded || excluded.includes(undefined)) return unknownFrom(node, argument(options, 'exclude_args'));

  const sent = parameters.filter((one) => !isInjected(one) && !excluded.includes(one.name));
  const fields = sent.map((one): Field => {
    const [text, more] = one.type ? splitAnnotated(one.type).metadata : [];
    const written = !more && isText(text) ? since(version.isAtLeast('2.11.0'), text) : undefined;
    const description = written && 'kind' in written ? { key: written.node, value: written } : written;
    return { ...one, description };
  });
  // Before 2.2.8 it was a copy of the MCP SDK's server.
  if (version.isAtLeast('2.2.8') === false)
    return unknown(node, `tooldef does not support this version of ${ID}`);
  if (versionOf('pydantic', context).isAtLeast('2.10.0') === false)
    return unknown(node, 'tooldef does not know how this version of Pydantic converts a function');
  const model = { ...modelWith('', node, fields), config: objectOf(node, { extra: scalar(node, 'forbid') }) };
  const schema = pruneSchema(schemaOfFields(model, context), version);
  const properties = writtenMember(schema, 'properties');
  const described = (property: Value, name: string): Value =>
    writtenMember(property, 'description')
      ? property
      : withMembers(property, { description: since(version.isAtLeast('3.2.4'), documentation.of(name)) });
  return properties?.kind === 'object'
    ? withMembers(schema, { properties: mapMembers(properties, described) })
    : schema;
}

/** From 2.11 to 3.1, a function whose annotations had to be resolved lost its keyword-only defaults. */
function signatureSeen(callee: Value, context: LibraryContext): Signature | Unknown {
  const signature = signatureOf(callee, context.interpreter);
  if (signature.kind === 'unknown' || wrappedBy(callee).length > 1) return signature;
  const { parameters, returns } = signature;
  const version = versionOf(ID, context);
  const fixedIn = parameters.some(isInjected) ? '2.14.0' : '3.2.0';
  const hasText = (type: Value): boolean =>
    splitAnnotated(type).metadata.length === 1 && splitAnnotated(type).metadata.some(isText);
  const isResolved = ({ type, place }: SignatureParameter): boolean =>
    hasQuotedType(place) || (type !== undefined && hasText(type));
  const isCopied =
    isPostponed(callee.node) ||
    (returns !== undefined && (isNothing(returns) || hasText(returns) || hasQuotedType(returns.node))) ||
    parameters.some(isResolved);
  if (!isCopied || !version.allows(`>=2.11.0 <${fixedIn}`) || version.range === undefined) return signature;
  const isCertain = !version.allows(`<2.11.0 || >=${fixedIn}`);
  const lost = (one: SignatureParameter): SignatureParameter =>
    one.takes === 'keyword' && one.default && !isInjected(one)
      ? {
          ...one,
          default: isCertain
            ? undefined
            : fieldValue({ ...objectOf(one.key), rest: since(undefined, one.default) as Unknown }),
        }
      : one;
  return new Signature(parameters.map(lost), returns);
}

function isInjected(parameter: SignatureParameter): boolean {
  return (
    hasImportedType(parameter, CONTEXT) ||
    (parameter.default?.kind === 'native' && parameter.default.name === DEPENDENCY)
  );
}

function holdsContent(type: Value): boolean {
  return CONTENT.test(importedName(type) ?? '') || (formOf(type)?.args.some(holdsContent) ?? false);
}

function outputSchema({ returns }: Signature, context: LibraryContext): Value | undefined {
  if (!returns || formOf(returns)?.name === 'Any') return undefined;
  const { node } = returns;
  if (
    (isNothing(returns) && !isPostponed(node)) ||
    (holdsContent(returns) && formOf(returns)?.name !== 'Union')
  )
    return undefined;
  const version = versionOf(ID, context);
  let schema = schemaOfType(returns, node, context, { isOutput: true });
  if (writtenMember(schema, '$ref'))
    return unknown(node, `each version of ${ID} converts this return type differently`);
  if (stringIn(writtenMember(schema, 'type')) !== 'object') {
    const field = { name: 'result', key: node, place: node, type: returns, default: undefined };
    const docstring = until(version.isAtLeast('3.2.4'), {
      key: node,
      value: scalar(node, 'Generic wrapper for non-object return types.'),
    });
    schema = withMembers(
      schemaOfFields(modelWith('_WrappedResult', node, [field]), context, { isOutput: true }),
      {
        description: byVersion(versionOf('pydantic', context).isAtLeast('2.13.0'), docstring, 'pydantic'),
        'x-fastmcp-wrap-result': true,
      },
    );
  }
  const doubt =
    firstUnknown(schema) ??
    (someValue(schema, (one) => stringIn(one) === 'binary') ? unknown(node) : undefined);
  return doubt ? unknownFrom(node, doubt) : pruneSchema(schema, version);
}

function metaOf(options: ObjectValue, node: Node, context: LibraryContext): Member | Value | undefined {
  const { interpreter } = context;
  const version = versionOf(ID, context);
  const [own, isNew] = [argument(options, 'meta'), version.isAtLeast('3.0.0')];
  if (version.isAtLeast('2.11.0') === false) return undefined;
  if (isNew === undefined)
    return { key: node, value: since(undefined, scalar(node, null)) as Value, addedBy: 'FastMCP' };
  if (own && own.kind !== 'object') return unknownFrom(node, own);
  const tags = sort(
    listFrom(argument(options, 'tags'), node, interpreter),
    { node, values: [] },
    interpreter,
  );
  const added = {
    key: node,
    value: objectOf(node, { tags, version: isNew ? argument(options, 'version') : undefined }),
    addedBy: 'FastMCP',
  };
  const value = withMembers(own ?? objectOf(node), { [isNew ? 'fastmcp' : '_fastmcp']: added });
  return own ? value : { ...added, value };
}

function annotationsOf(options: ObjectValue, context: LibraryContext): Value | undefined {
  const given = argument(options, 'annotations');
  if (given?.kind !== 'object' || given.type) return given;
  // Before version 4 it depends on version 1 of the SDK, which accepts only the protocol's spelling.
  const isRenamed =
    versionOf(ID, context).isAtLeast('4.0.0') === true && versionOf(ID, context).range !== undefined;
  const members = [...given.members].filter(([, { value }]) => !isNothing(value));
  return {
    ...given,
    members: new Map(members.map(([key, member]) => [isRenamed ? protocolKey(key, context) : key, member])),
  };
}

/** A tool that has not been added to a server yet. `inlines` is that server's setting. */
type Tool = (inlines: boolean) => ToolDefinition & Pick<Registration, 'isUnordered'>;

function toolFromFunction(callee: Value, options: ObjectValue, node: Node, context: LibraryContext): Tool {
  const { interpreter } = context;
  const version = versionOf(ID, context);
  markHandler(callee, context);
  const signature = signatureSeen(callee, context);
  const name = toolNameOf(callee, argument(options, 'name'), interpreter);
  const documented = withInheritedDocstring(callee, interpreter);
  const docstring = functionAttributeOf(documented, '__doc__', interpreter);
  const documentation = documentationOf(documented, parseAnyStyle, interpreter);
  const described = (): Value => {
    const whole =
      version.isAtLeast('2.9.0') === false ? docstring : changeText(docstring, cleanDocstring, interpreter);
    const isParsed =
      stringIn(whole) !== stringIn(documentation.text) &&
      version.isAtLeast('2.9.0') !== false &&
      version.isAtLeast('3.2.4');
    return isParsed === false ? whole : (since(isParsed, documentation.text) as Value);
  };
  const description = textOr(argument(options, 'description'), described, interpreter);

  return (inlines) => {
    const finished = (schema: Value | undefined): Value | undefined =>
      schema && inlines ? inlined(schema, version) : schema;
    const entry = (known: Value): Value => {
      const annotations = annotationsOf(options, context);
      const output =
        options.members.has('output_schema') || options.rest
          ? argument(options, 'output_schema')
          : signature.kind === 'unknown'
            ? signature
            : outputSchema(signature, context);
      const task = argument(options, 'task');
      return functionTool(node, {
        name: known,
        title:
          options.members.get('title') ??
          options.rest ??
          since(
            version.isAtLeast('2.10.0'),
            annotations &&
              (annotations.kind === 'object'
                ? (annotations.members.get('title') ?? annotations.rest)
                : unknownFrom(node, annotations)),
          ),
        description,
        inputSchema:
          signature.kind === 'unknown'
            ? signature
            : finished(inputSchema(signature, options, name.node, documentation, context)),
        outputSchema: since(version.isAtLeast('2.10.0'), finished(output)),
        icons: argument(options, 'icons'),
        annotations: annotations && {
          key: options.members.get('annotations')?.key ?? node,
          value: annotations,
        },
        execution: task && unknown(task.node),
        _meta: metaOf(options, node, context),
      });
    };
    // Versions of a tool share its name, and a client gets one of them.
    return { library: ID, node, name, entry, given: [callee], isUnordered: options.members.has('version') };
  };
}

const madeTools = new WeakMap<Value, Tool>();
const standaloneOptions = new WeakMap<Value, { options: ObjectValue; isAdded: boolean }>();
const servers = new WeakMap<Value, Server>();

function toolValue(node: Node, tool: Tool, callee?: Value): Value {
  const value = libraryObject(node, 'Tool', { fn: callee });
  madeTools.set(value, tool);
  return value;
}

/** The options as passed. `output_schema=None` means that there is no output schema. */
function withOutputSchema(options: ObjectValue): ObjectValue {
  const { node } = options;
  const written =
    node.kind === 'call' &&
    node.keywords.find(
      (one) => one.kind === 'property' && one.key.kind === 'literal' && one.key.value === 'output_schema',
    );
  return written && !options.members.has('output_schema')
    ? withMembers(options, { output_schema: scalar(written, null) })
    : options;
}

class Server {
  private added: Registration[] = [];
  private readonly byName = new Map<string, Registration>();
  private readonly parents: { server: Server; rename: (name: Value) => Value }[] = [];
  private isRewritten = false;

  constructor(
    private readonly group: ToolGroup,
    private readonly context: LibraryContext,
    private readonly inlines: boolean,
  ) {}

  add(tool: Tool): void {
    this.serve(this.context.tools.define(tool(this.inlines)));
  }

  /** Makes its tools part of another server. */
  mountOn(server: Server, rename: (name: Value) => Value): void {
    this.parents.push({ server, rename });
    server.group.rest ??= this.group.rest;
    Object.assign(this.group, { tools: [], rest: undefined });
    for (const tool of this.added) server.serve({ ...tool, name: tool.name && rename(tool.name) });
  }

  /** Records that code that was not analyzed receives its tools when they are listed. */
  markRewritten(): void {
    this.isRewritten = true;
    for (const tool of this.added) tool.doubt = 'everything';
  }

  remove(name: Value | undefined): void {
    const { current } = this.context.interpreter.conditions;
    const isKept = (tool: Registration): boolean =>
      stringIn(tool.name) !== (stringIn(name) ?? null) || tool.branch !== current;
    [this.group.tools, this.added] = [this.group.tools.filter(isKept), this.added.filter(isKept)];
    this.byName.delete(stringIn(name) ?? '');
  }

  addUnknown(by: Value): void {
    this.group.rest ??= unknownFrom(by.node, by);
  }

  private serve(tool: Registration, depth = 0): void {
    if (this.isRewritten) tool.doubt = 'everything';
    if (!tool.isUnordered) doubtIfRepeated(tool, this.byName);
    this.added.push(tool);
    if (this.parents.length === 0) this.group.tools.push(tool);
    for (const { server, rename } of depth < 10 ? this.parents : [])
      server.serve({ ...tool, name: tool.name && rename(tool.name) }, depth + 1);
  }
}

function mount(parent: Server, args: Arguments, context: LibraryContext): Value {
  const { interpreter } = context;
  const { node } = args;
  // Until 2.9 the prefix came first.
  const options = namedArguments(
    args,
    stringIn(args.values[0]) === undefined ? 'server prefix' : 'prefix server',
  );
  const given = argument(options, 'server') ?? argument(options, 'app') ?? unknown(node);
  const child = servers.get((given.kind === 'object' && given.base) || given);
  const [prefix, names] = [
    writtenMember(options, 'namespace') ?? argument(options, 'prefix'),
    argument(options, 'tool_names'),
  ];
  const separator = stringIn(argument(options, 'tool_separator')) ?? '_';
  const isNew = versionOf(ID, context).isAtLeast('3.0.0') !== false;
  const rename = (name: Value): Value =>
    interpreter.conditions.fork(name, (one) => {
      const other = writtenMember(names, stringIn(one) ?? '');
      const [start, text] = [prefix ? stringIn(prefix) : '', stringIn(other ?? one)];
      if (start === undefined || text === undefined) return unknownFrom(one.node, other ?? one, prefix);
      return scalar(one.node, start === '' || (other && !isNew) ? text : start + separator + text);
    });
  if (child) child.mountOn(parent, rename);
  else parent.addUnknown(given);
  return scalar(node, null);
}

function rewritesTools(middleware: Value): boolean {
  const type = middleware.kind === 'object' ? middleware.class : undefined;
  return (
    type !== undefined && ancestryOf(type).some(({ attributes }) => attributes.members.has('on_list_tools'))
  );
}

function serverObject(
  group: ToolGroup,
  context: LibraryContext,
  { self, keywords }: Partial<Arguments> = {},
): Native {
  const { interpreter, tools } = context;
  const setting = writtenMember(keywords, 'dereference_schemas');
  // An inlined schema is equivalent, so it is also used for a version that may keep its references.
  const inlines =
    versionOf(ID, context).isAtLeast('2.14.6') !== false &&
    !(setting?.kind === 'scalar' && setting.value === false);
  const server = new Server(group, context, inlines);
  const middleware = knownItems(writtenMember(keywords, 'middleware')) ?? [];
  if (overridesListing(self) || middleware.some(rewritesTools) || writtenMember(keywords, 'transforms'))
    server.markRewritten();

  const addFunction = (callee: Value, options: ObjectValue, node: Node): Value | undefined => {
    if (group.isAssumed && callee.kind !== 'function' && callee.kind !== 'unknown') return undefined;
    server.add(toolFromFunction(callee, withOutputSchema(options), node, context));
    return callee;
  };
  const addTool = (given: Value, options: ObjectValue): Value | undefined => {
    const made = madeTools.get(given);
    const marked =
      given.kind === 'function'
        ? standaloneOptions.get(
            interpreter.conditions.narrow(interpreter.get(given, '__fastmcp__', given.node)),
          )
        : undefined;
    if (marked) marked.isAdded = true;
    if (made) server.add(made);
    else if (given.kind === 'function')
      return addFunction(given, marked?.options ?? options, (marked?.options ?? options).node);
    else if (!group.isAssumed) server.addUnknown(given);
    return made && given;
  };
  tools.forEachItem(writtenMember(keywords, 'tools'), group, (item) => addTool(item, objectOf(item.node)));
  const done =
    (change: (args: Arguments) => void): Method =>
    (args) => (change(args), scalar(args.node, null));
  const remove_tool = done(({ values: [name] }) => server.remove(name));
  const object = libraryObject(group.node, 'FastMCP', {
    ...otherDecorators('prompt resource custom_route', context),
    tool: toolDecorator('name', addFunction),
    add_tool(args) {
      const options = namedArguments(args, 'tool name description');
      return addTool(
        writtenMember(options, 'fn') ?? argument(options, 'tool') ?? unknown(args.node),
        options,
      );
    },
    remove_tool,
    local_provider: libraryObject(group.node, 'LocalProvider', { remove_tool }),
    mount: (args) => mount(server, args, context),
    import_server: (args) => mount(server, args, context),
    add_middleware: done(({ values }) => values.some(rewritesTools) && server.markRewritten()),
    add_transform: done(() => server.markRewritten()),
    add_tool_transformation: done(() => server.markRewritten()),
    add_provider: done(({ node }) =>
      server.addUnknown(unknown(node, 'a provider adds tools when the server runs')),
    ),
  });
  servers.set(object, server);
  return object;
}

const assumedServer = (context: LibraryContext): Native =>
  serverObject(context.tools.group({ node: context.node, isServer: true, isAssumed: true }), context);

/** `@tool` only marks a function. It counts as a tool even without a known server, because servers discover them. */
const standaloneTool: Library['exports'][string] = (context) => {
  const { interpreter, tools } = context;
  const mark = toolDecorator('name', (callee, options, node) => {
    if (callee.kind !== 'function') return undefined;
    const [value, marked] = [libraryObject(node, 'ToolMeta', {}), { options, isAdded: false }];
    standaloneOptions.set(value, marked);
    attributesOf(callee).members.set('__fastmcp__', { key: node, value });
    markHandler(callee, context);
    const owner = wrappedBy(callee).some((one) => one.node.parent?.kind === 'class');
    const bound =
      owner && callee.role !== 'static'
        ? { ...callee, original: callee.original ?? callee, self: unknown(node) }
        : callee;
    tools.defer(() => {
      if (!marked.isAdded)
        interpreter.call(interpreter.get(assumedServer(context), 'add_tool', node), {
          node,
          values: [bound],
        });
    });
    return callee;
  });
  return nativeFunction(context.node, 'tool', mark);
};

/** `Tool(name=…, parameters=…)` has a handwritten schema. */
function toolClass(context: LibraryContext): Native {
  const from_function: Method = (args) => {
    const options = namedArguments(args, 'fn name');
    const callee = argument(options, 'fn') ?? unknown(args.node);
    return toolValue(
      args.node,
      toolFromFunction(callee, withOutputSchema(options), args.node, context),
      callee,
    );
  };
  const call: Method = (args) => {
    const { node, keywords, self } = args;
    const options = namedArguments(args, '');
    if (!options.members.has('parameters') || self?.kind === 'object') return undefined;
    const entry = (name: Value): Value =>
      withoutNone(node, {
        name,
        title: argument(options, 'title'),
        description: argument(options, 'description'),
        inputSchema: options.members.get('parameters'),
        outputSchema: argument(options, 'output_schema'),
        annotations: annotationsOf(options, context),
        _meta: metaOf(options, node, context),
      });
    return toolValue(node, () => ({
      library: ID,
      node,
      name: argument(options, 'name'),
      entry,
      given: [keywords],
    }));
  };
  return { ...libraryObject(context.node, 'Tool', { from_function }), call };
}

export const fastmcp: Library = {
  id: ID,
  modules: ['fastmcp'],
  exports: {
    FastMCP(context) {
      const make = (args: Arguments): Native =>
        serverObject(context.tools.group({ node: args.node, isServer: true }), context, args);
      const generated: Method = ({ node }) => {
        const object = make({ node, values: [] });
        servers.get(object)?.addUnknown(unknown(node, 'the server gets its tools when it runs'));
        return object;
      };
      const { get } = libraryObject(context.node, 'FastMCP', {
        from_openapi: generated,
        from_fastapi: generated,
        as_proxy: generated,
      });
      return Object.assign(serverClass('FastMCP', make)(context) as Native, { get });
    },
    Tool: toolClass,
    FunctionTool: toolClass,
    tool: standaloneTool,
    ...exportEach(
      'Depends CurrentContext CurrentFastMCP CurrentRequest CurrentHeaders CurrentAccessToken CurrentDocket CurrentWorker Progress TokenClaim',
      () => exportedFunction(({ node }) => ({ kind: 'native', node, name: DEPENDENCY })),
    ),
  },
  receiver: { methods: ['tool', 'add_tool'], assume: assumedServer },
};
