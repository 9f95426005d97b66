import { deepCopy } from '../code/interpret/collections.js';
import { choice } from '../code/interpret/conditions.js';
import {
  absent,
  alternativesOf,
  arrayOf,
  isNothing,
  objectOf,
  unknown,
  unknownFrom,
  writtenMember,
  type Member,
  type ObjectValue,
  type Value,
} from '../code/interpret/value.js';
import type { Node } from '../code/syntax/tree.js';
import type { LibraryContext } from './library.js';
import type { ToolGroup } from './registrations.js';

/**
 * The current options in an object, an instance or a call's keywords. An option that is known to be unset is omitted.
 * Each of the result's `members` has a key and a value. `writtenMember` returns just the value.
 */
export function optionsOf(
  given: Value | undefined,
  keys: readonly string[],
  { interpreter, node }: LibraryContext,
): ObjectValue {
  const options = objectOf(given?.node ?? node);
  if (!given) return options;
  const read = (source: Value, key: string): Value => {
    if (source.kind !== 'object' || source.class) return interpreter.get(source, key, source.node);
    const member = source.members.get(key);
    const changedBy = source.escape?.to === 'function' ? source.escape.by : undefined;
    const doubt = member ? member.replacedBy : source.rest;
    if (doubt ?? changedBy)
      return key === 'name' && !doubt && member
        ? member.value
        : unknownFrom((doubt ?? changedBy ?? source).node, doubt, changedBy);
    return member?.value.kind === 'function' && member.value.role === 'getter'
      ? interpreter.get(source, key, member.key)
      : (member?.value ?? absent(source.node));
  };
  for (const key of keys) {
    const value = interpreter.conditions.fork(given, (one) =>
      isNothing(one) ? absent(one.node) : read(one, key),
    );
    const written = alternativesOf(given).find((one) => one.kind === 'object' && one.members.has(key));
    const place = written?.kind === 'object' ? written.members.get(key)?.key : undefined;
    if (!isNothing(value)) options.members.set(key, { key: place ?? value.node, value });
  }
  return options;
}

/** Undefined if the option is not set, or not known. */
export function flagIn(options: Value | undefined, key: string): boolean | undefined {
  const value = writtenMember(options, key);
  return value?.kind === 'scalar' && typeof value.value === 'boolean' ? value.value : undefined;
}

/** Copies a member that contains a schema, and converts that schema. */
export function converted(member: Member | undefined, convert: (schema: Value) => Value): Member | undefined {
  return member && { ...member, value: convert(member.value) };
}

/** The library's list of registered tools, for a handler that modifies it. */
export function listOfRegistered(group: ToolGroup, node: Node, { interpreter }: LibraryContext): Value {
  const { conditions } = interpreter;
  const items = group.tools.map(({ branch, name, entry }) =>
    conditions.under(branch, [], () => {
      const when = conditions.since(undefined);
      const item = conditions.fork(name ?? unknownFrom(node), (one) => deepCopy(entry(one), interpreter));
      return choice(when.length === 0 || when, item, absent(node));
    }),
  );
  return arrayOf(node, items, group.rest);
}

/** Adds the tools that a server's own handler lists. They replace any registered tools. */
export function addListedTools(
  list: Value,
  group: ToolGroup,
  library: string,
  { tools }: LibraryContext,
): void {
  const registered = group.tools.splice(0);
  tools.forEachItem(list, group, (item) => {
    const name = writtenMember(item, 'name') ?? unknownFrom(item.node, item);
    tools.define({ library, node: item.node, name, entry: () => item, given: [item] }, group);
  });
  // An empty list that is not an empty literal in the response is probably filled by code that was not analyzed.
  const isWrittenEmpty =
    list.node.kind === 'array' &&
    list.node.items.length === 0 &&
    ['property', 'jump'].includes(list.node.parent?.kind ?? '');
  if (group.tools.length === 0 && !isWrittenEmpty)
    group.rest ??= unknown(list.node, 'no code that fills this list was found');
  const names = new Set(group.tools.map(({ name }) => name));
  // A handler that was not analyzed probably lists the registered tools in some form.
  if (group.rest)
    for (const tool of registered)
      if (!names.has(tool.name)) group.tools.push(Object.assign(tool, { doubt: 'everything' as const }));
}
