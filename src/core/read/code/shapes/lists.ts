import type { Interpreter } from '../../../code/interpret/interpreter.js';
import {
  alternativesOf,
  stringIn,
  unknownFrom,
  writtenMember,
  type ArrayValue,
  type Value,
} from '../../../code/interpret/value.js';
import { labelOf, programOf } from '../../../code/syntax/query.js';
import type { Registration, Registrations, ToolGroup } from '../../../libraries/registrations.js';
import { groupBy } from '../../../model/collections.js';
import { includesDoubt } from '../../../model/route.js';

/** Assigns each tool to the longest list that contains it. A request's list takes precedence. */
export function groupByList(
  found: ReadonlyMap<Value, Registration>,
  { sentLists, arrays }: { sentLists: readonly ArrayValue[]; arrays: readonly ArrayValue[] },
  tools: Registrations,
  { conditions }: Interpreter,
): void {
  const left = new Map(found);
  const byLength = (lists: readonly ArrayValue[]): ArrayValue[] =>
    lists
      .map(withoutWrappers)
      .filter((list) => list.items.flatMap(alternativesOf).some((item) => left.has(item)))
      .sort((a, b) => b.items.length - a.items.length);
  const sent = byLength(sentLists);
  for (const list of [...sent, ...byLength(arrays).filter(isKept)]) {
    const isSent = sent.includes(list);
    const held = list.items.flatMap(alternativesOf).flatMap((item) => left.get(item) ?? []);
    // Outside a request, tools of different formats are examples or variants rather than a mistake.
    const kinds = groupBy(held, (tool) => (isSent && !includesDoubt(tool.doubt, 'dialect')) || tool.format);
    for (const own of kinds.values()) {
      const group: ToolGroup = tools.group({ node: list.node, isServer: false, mayMixFormats: isSent });
      const [{ format, doubt }] = own as [Registration];
      const add = (item: Value): void => {
        const tool = left.get(item);
        const branch = conditions.current;
        if (tool && own.includes(tool)) group.tools.push({ ...tool, branch });
        else if (tool ?? found.has(item)) return;
        else if (
          kinds.size === 1 &&
          (isBuiltIn(item) || (!includesDoubt(doubt, 'dialect') && lacksOnlySchema(item)))
        ) {
          const name = writtenMember(item, 'name');
          group.tools.push({
            library: undefined,
            node: item.node,
            name,
            format,
            entry: () => item,
            branch,
            callers: [],
            isOtherEntry: isBuiltIn(item),
          });
        } else group.rest ??= unknownFrom(item.node, item);
      };
      conditions.under(list.born, [], () => tools.forEachItem(list, group, add));
    }
    for (const item of list.items.flatMap(alternativesOf)) left.delete(item);
  }
}

/** Whether the code stores or passes a list as a whole, instead of only selecting items from it. */
function isKept({ node, isSelectedFrom }: ArrayValue): boolean {
  if (isSelectedFrom || ['each', 'member', 'spread'].includes(node.parent?.kind ?? '')) return false;
  // The function that selects from it may never have been run.
  const name = labelOf(node)?.replace(/\W/g, '.');
  return (
    name === undefined || !new RegExp(`\\b${name}(?:\\[\\w|\\.(?:find|filter)\\()`).test(programOf(node).text)
  );
}

/** Replaces each Gemini wrapper in an array with its declarations. */
function withoutWrappers(array: ArrayValue): ArrayValue {
  let { rest } = array;
  const items = array.items.flatMap((item) => {
    const held = writtenMember(item, 'functionDeclarations') ?? writtenMember(item, 'function_declarations');
    if (held?.kind !== 'array') return [item];
    rest ??= held.rest;
    return held.items;
  });
  return { ...array, items, rest };
}

/** `{ type: "web_search" }` or `{ googleSearch: {} }`. */
function isBuiltIn(item: Value): boolean {
  if (item.kind !== 'object' || item.class) return false;
  const type = stringIn(writtenMember(item, 'type'));
  const members = [...item.members];
  if (type !== undefined)
    return type !== 'function' && !members.some(([key]) => /schema|parameters|^function$/i.test(key));
  return (
    members.length === 1 &&
    members.every(([key, { value }]) => value.kind === 'object' && !/^(function|toolSpec)$/.test(key))
  );
}

/** Such an entry counts as a tool only because of the other entries, and inherits their format. */
function lacksOnlySchema(item: Value): boolean {
  if (item.kind !== 'object' || stringIn(writtenMember(item, 'name')) === undefined) return false;
  return [...item.members.keys()].every((key) => ['type', 'name', 'description', 'strict'].includes(key));
}
