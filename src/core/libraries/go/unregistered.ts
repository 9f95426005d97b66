import type { Interpreter } from '../../code/interpret/interpreter.js';
import {
  alternativesOf,
  isNothing,
  objectOf,
  scalar,
  stringIn,
  unknown,
  writtenMember,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import { historiesIn, type History } from '../../code/languages/go/named-objects.js';
import { marshal } from '../../code/languages/go/standard/json.js';
import { fieldPlace, typeOf } from '../../code/languages/go/values.js';
import { toolsDeclaredInGo } from '../../code/languages/go/sniff.js';
import { labelOf, programOf } from '../../code/syntax/query.js';
import type { Node } from '../../code/syntax/tree.js';
import type { EndedProgram } from '../library.js';
import { GO_SDK } from './go-sdk.js';
import { MCP_GO } from './mcp-go/types.js';
import { assumedServer, defineTool } from './servers.js';

// Finds the tools that are not known to reach a server, so that none is silently skipped.

/** Server code that has access to the tool list, and may change the schemas. */
const CHANGES_LIST = /\bWithToolFilter\(|\bAddAfterListTools\(|\(\*mcp\.ListToolsResult\)/;
const SETS_SCHEMA = /InputSchema(?:\.\w+|\[.*\])* = /;
const TOOL_TYPE = /^Tool(?:Param|Info|Spec\w*|Def\w*)?$|^Function(?:Definition|Declaration)/;
const SCHEMA_FIELD = /schema$|^parameters$/i;

export function findUnregistered(program: EndedProgram): void {
  const { interpreter, tools, files } = program;
  const texts = [...files].map((path) => interpreter.project.host.read(path) ?? '');
  if (texts.some((text) => CHANGES_LIST.test(text) && SETS_SCHEMA.test(text)))
    for (const tool of tools.all) tool.doubt = 'everything';

  const histories = historiesIn(interpreter).filter(
    ({ last }) => toolNameIn(last) !== undefined || !last.members.has('Name'),
  );
  const names = new Set(tools.all.flatMap(({ name }) => (name ? alternativesOf(name) : []).map(stringIn)));
  addSdkTools(histories.filter(isSdkTool), texts, program);
  for (const history of histories.filter(isSdkTool)) names.add(toolNameIn(history.last));
  // A wrapper is created after its contents.
  const seen = new Set<Value | undefined>();
  for (const { last } of histories.filter((one) => !isSdkTool(one)).reverse()) {
    if (names.has(toolNameIn(last) ?? '') || seen.has(nameValueOf(last))) continue;
    const shape = interpreter.conditions.under(last.born, [], () =>
      interpreter.limited('entry', () => toPlainObject(last, interpreter)),
    );
    if (!shape) continue;
    seen.add(nameValueOf(writtenMember(shape, 'function') ?? shape));
    interpreter.environment.made(shape);
  }
  addUnreached(names, program);
}

function nameValueOf(object: Value): Value | undefined {
  return writtenMember(object, 'Name') ?? writtenMember(object, 'name');
}

function toolNameIn(object: ObjectValue): string | undefined {
  return stringIn(nameValueOf(object)) || undefined;
}

function isSdkTool({ last }: History): boolean {
  const type = typeOf(last);
  return type?.name === 'Tool' && (type.package === MCP_GO || type.package === GO_SDK);
}

/** They probably reach a server through code that was not analyzed, which may change them. */
function addSdkTools(histories: readonly History[], texts: readonly string[], program: EndedProgram): void {
  const { interpreter, tools } = program;
  const servers = tools.groups.filter(({ isServer }) => isServer);
  const open = servers.filter(
    (group) => group.rest ?? group.tools.some(({ name }) => name?.kind === 'unknown'),
  );
  const isServing = tools.all.length > 0;
  const identityOf = ({ last }: History): string =>
    `${programOf(last.node).path} ${last.node.start} ${toolNameIn(last)}`;
  const identities = new Set(histories.filter(({ isRegistered }) => isRegistered).map(identityOf));
  const names = new Set(tools.all.map(({ name }) => name));
  for (const history of histories.toReversed()) {
    const { last: tool } = history;
    if (identities.has(identityOf(history)) || names.has(nameValueOf(tool))) continue;
    identities.add(identityOf(history));
    if (isServing && open.length === 0 && isUnused(history, texts)) continue;
    interpreter.conditions.under(tool.born, [], () => {
      if (typeOf(tool)?.package === GO_SDK && isNothing(writtenMember(tool, 'InputSchema'))) {
        const schema = unknown(tool.node, 'no call of AddTool with this tool was found');
        for (const field of ['InputSchema', 'OutputSchema'])
          fieldPlace(tool, field, tool.node, interpreter).write(schema);
      }
      const registration = defineTool(tool, open[0] ?? assumedServer({ tools, node: tool.node }), program);
      Object.assign(registration, {
        isUnordered: true,
        doubt: isServing || open.length > 0 ? 'everything' : undefined,
      });
    });
    for (const group of open) group.explainsRest = true;
  }
}

/** Whether no code refers to the variable or the function that creates a tool. */
function isUnused({ last, callers }: History, texts: readonly string[]): boolean {
  let node: Node = callers[0]?.node ?? last.node;
  while (node.parent?.parent) node = node.parent;
  const name =
    node.kind === 'other' && node.form === 'variable' && node.children[0]?.kind === 'name'
      ? node.children[0].name
      : node.kind === 'function'
        ? labelOf(node)
        : undefined;
  if (!name || ['main', 'init'].includes(name) || name.startsWith('_')) return false;
  const use = new RegExp(String.raw`^(?![ \t]*//).*\b${name}\b`, 'gm');
  return texts.flatMap((text) => (text.includes(name) && text.match(use)) || []).length < 2;
}

/** Converts a struct or a map to a plain object, which is classified by shape like any other literal. */
function toPlainObject(object: ObjectValue, interpreter: Interpreter): ObjectValue | undefined {
  const keys = [...object.members.keys()];
  const type = typeOf(object);
  const isToolType =
    type?.kind === 'unknown' && TOOL_TYPE.test(type.name ?? '') && toolNameIn(object) !== undefined;
  if (!isToolType && !keys.some((key) => SCHEMA_FIELD.test(key) || /^function$/i.test(key))) return undefined;
  const json =
    object.isMap || type?.fields?.every(({ tag }) => tag.includes('json:"'))
      ? marshal(object, interpreter)
      : undefined;
  if (json) return json.kind === 'object' ? json : undefined;
  if (type?.kind === 'unknown' && !isToolType) return undefined;

  const shape = { ...objectOf(object.node), born: object.born };
  for (const [field, member] of object.members) {
    const key =
      SCHEMA_FIELD.test(field) && !/^(output|parameters$)/i.test(field)
        ? 'inputSchema'
        : field.charAt(0).toLowerCase() + field.slice(1);
    shape.members.set(key, {
      ...member,
      value: member.value.kind === 'function' ? member.value : marshal(member.value, interpreter),
    });
  }
  // Other code turns this into a tool, like an object with a handler.
  shape.members.set('handler', { key: object.node, value: unknown(object.node) });
  const schema = writtenMember(shape, 'inputSchema') ?? writtenMember(shape, 'parameters');
  if (isToolType && schema?.kind !== 'object') {
    const missing = unknown(object.node, `tooldef does not support the package "${type.package}"`);
    shape.members.delete('parameters');
    for (const key of ['description', 'inputSchema'])
      if (key === 'inputSchema' || !shape.members.has(key))
        shape.members.set(key, { key: object.node, value: missing });
  }
  return shape;
}

/** Reports at least the name of a tool in code that the analysis did not reach. */
function addUnreached(
  known: ReadonlySet<string | undefined>,
  { interpreter, tools, files }: EndedProgram,
): void {
  const made = historiesIn(interpreter).map(({ first }) => first.node);
  for (const path of files) {
    const program = interpreter.load(path)?.program;
    const spans = made.filter((node) => node.program === program);
    for (const { name, start, end } of program ? toolsDeclaredInGo(program.text) : []) {
      if (!program || known.has(name) || spans.some((node) => node.start <= start && start < node.end))
        continue;
      const node: Node = { kind: 'literal', start, end, program, value: name };
      const entry = (): Value => unknown(node, 'the analysis did not reach the code that creates it');
      tools.define({ library: undefined, node, name: scalar(node, name), entry, value: scalar(node, name) });
    }
  }
}
