import {
  isNothing,
  stringIn,
  unknownFrom,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import { historyOf } from '../../code/languages/go/named-objects.js';
import { marshal } from '../../code/languages/go/standard/json.js';
import { copyOf, fieldOf, mapThroughPointer, typeOf } from '../../code/languages/go/values.js';
import { enclosing } from '../../code/syntax/query.js';
import type { Node } from '../../code/syntax/tree.js';
import { memoise } from '../../model/collections.js';
import type { LibraryContext } from '../library.js';
import type { Registration, Registrations, ToolGroup } from '../registrations.js';

// Shared by both SDKs: a tool is a struct, and a server lists its encoding/json output.

/** Calls `add` with a copy of each tool that a value is or points to. Anything else makes the server incomplete. */
export function forEachTool(
  given: Value | undefined,
  group: ToolGroup,
  { interpreter }: LibraryContext,
  add: (tool: ObjectValue) => void,
): void {
  if (!given) return;
  mapThroughPointer(given, interpreter, (one) => {
    if (one.kind === 'object' && typeOf(one)?.behaviour) add(copyOf(one, interpreter) as ObjectValue);
    else if (!isNothing(one) && !(one.kind === 'unknown' && one.isUnreachable))
      group.rest ??= unknownFrom(one.node, one);
    return one;
  });
}

/** The location of a name. For a constant, `use` is more informative. */
export function placeOfName({ node }: Value, use: Node): Node {
  const isConstant = ['constant', 'variable'].includes(
    (node.parent && enclosing(node.parent, 'other')?.form) ?? '',
  );
  return node.kind === 'literal' &&
    !(isConstant && node.parent?.kind === 'other' && node.parent.form === 'store')
    ? node
    : use;
}

export function defineTool(
  tool: ObjectValue,
  group: ToolGroup,
  { interpreter, tools }: Pick<LibraryContext, 'interpreter' | 'tools'>,
): Registration {
  const name = fieldOf(tool, 'Name', tool.node, interpreter);
  const history = historyOf(tool);
  const registration: Registration = tools.define(
    {
      library: typeOf(tool)?.package,
      node: placeOfName(name, tool.members.get('Name')?.key ?? tool.node),
      name,
      entry(known) {
        const members = new Map(tool.members).set('Name', { key: known.node, value: known });
        const json = marshal(Object.assign(copyOf(tool, interpreter), { members }), interpreter);
        return json.kind === 'object' ? withSchemaAt(registration.node, json) : json;
      },
    },
    group,
  );
  registration.callers.unshift(...(history?.callers ?? []));
  if (history) history.isRegistered = true;
  // In both SDKs, a tool replaces an earlier one with the same name, which may be intended.
  const text = stringIn(name);
  if (text !== undefined && namesIn(group).has(text) && namesIn(group).get(text)?.node !== registration.node)
    registration.doubt = 'everything';
  if (text !== undefined) namesIn(group).set(text, registration);
  return registration;
}

/** A finding about one tool must not point to a shared wrapper in another file. */
function withSchemaAt(place: Node, tool: ObjectValue): ObjectValue {
  const member = tool.members.get('inputSchema');
  if (!member || member.key.program === place.program) return tool;
  const { value } = member;
  const isInWrapper = value.kind === 'object' && value.node.program === member.key.program;
  tool.members.set('inputSchema', { key: place, value: isInWrapper ? { ...value, node: place } : value });
  return tool;
}

const namesIn = memoise<ToolGroup, Map<string, Registration>>(() => new Map());

const assumedServers = new WeakMap<Registrations, ToolGroup>();

/** Represents any server that is passed to code whose caller is unknown. */
export function assumedServer({ tools, node }: Pick<LibraryContext, 'tools' | 'node'>): ToolGroup {
  const group = assumedServers.get(tools) ?? tools.group({ node, isServer: true, isAssumed: true });
  assumedServers.set(tools, group);
  return group;
}
