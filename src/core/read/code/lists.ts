import { chainOf, textOf } from '../../documents/code/syntax/query.js';
import type { Node } from '../../documents/code/syntax/tree.js';
import type { Evaluator } from '../../documents/code/values/evaluator.js';
import { memberIn, stringIn, type ArrayValue, type Value } from '../../documents/code/values/value.js';
import { geminiDeclarations } from '../../formats/gemini-declarations.js';
import { groupBy } from '../../model/collections.js';
import { camelCase } from '../../schema/keywords.js';
import { candidateFor, type Candidate } from './candidates.js';
import { inWrapper, type CodeEntry } from './entry.js';
import type { Usage } from './usage.js';

/** Tools that stand in one list, or a tool that stands in none. */
export interface CodeList {
  /** Missing for a tool that stands alone. */
  array?: ArrayValue;
  items: Value[];
  entries: CodeEntry[];
}

/** The arrays of a file. Unless all are wanted, those are left out that the file only picks from. */
export function arraysIn(evaluator: Evaluator, { exact }: { exact: boolean }): ArrayValue[] {
  return evaluator.program.nodes
    .flatMap((node) => (node.kind === 'array' || node.kind === 'binary' ? evaluator.valueOf(node) : []))
    .filter((value) => value.kind === 'array')
    .filter(({ node }) => exact || !isOnlyPickedFrom(node));
}

function isOnlyPickedFrom(array: Node): boolean {
  const { parent } = array;
  const variable = parent?.kind === 'assignment' && parent.target.kind === 'name' ? parent.target : undefined;
  const uses = variable?.binding?.reads ?? [array];
  return uses.length > 0 && uses.every((use) => picksFrom(use) || dropsRepeats(use));
}

/** As in `all.filter(…)`, `all.find(…)` and `all[i]`. A loop and a comprehension read items like the last. */
function picksFrom(list: Node): boolean {
  const { parent: access } = list;
  if (access?.kind !== 'member' || access.object !== list) return false;
  const method = textOf(access.key);
  return method === undefined || ['filter', 'find', 'findLast', 'at'].includes(method);
}

/** As in `new Set(all)` and `new Map(all.map(…))`. */
function dropsRepeats({ parent }: Node): boolean {
  const isMapped = parent?.kind === 'member' && textOf(parent.key) === 'map';
  const call = isMapped ? parent.parent?.parent : parent;
  return call?.kind === 'call' && /^(Set|Map|fromEntries|uniq\w*|keyBy)$/.test(chainOf(call).at(-1) ?? '');
}

/** Puts each tool into the longest list that holds it. `parts` are tools only where a list holds them. */
export function listsOf(
  entries: ReadonlyMap<Candidate, CodeEntry>,
  parts: ReadonlySet<Candidate>,
  candidates: ReadonlyMap<Node, Candidate>,
  usageOf: (candidate: Candidate) => Usage,
  arraysOfRequests: readonly ArrayValue[],
): CodeList[] {
  const arrays = arraysOfRequests
    .map((array) => flattened(array, candidates))
    .sort((a, b) => b.items.length - a.items.length);

  const left = new Map(entries);
  const lists: CodeList[] = [];
  for (const array of arrays) {
    const held = array.items.map((item) => candidateFor(item, candidates));
    const tools = held.map((candidate) => candidate && left.get(candidate));
    for (const candidate of held) if (candidate) left.delete(candidate);
    const isSent = held.some((candidate) => candidate && usageOf(candidate).isSent);
    // Outside a request, tools of different formats are examples or variants rather than a mistake.
    const groups = groupBy(
      tools.filter((tool) => tool !== undefined),
      (tool) => (isSent && !tool.isWrapped) || tool.format,
    );
    for (const group of groups.values()) lists.push(listFrom(array, tools, group, groups.size === 1));
  }
  for (const [candidate, entry] of left)
    if (!parts.has(candidate)) lists.push({ items: [entry.value], entries: [entry] });
  return lists.sort((a, b) => (a.items[0]?.node.start ?? 0) - (b.items[0]?.node.start ?? 0));
}

function listFrom(
  array: ArrayValue,
  tools: readonly (CodeEntry | undefined)[],
  entries: CodeEntry[],
  takesOthers: boolean,
): CodeList {
  const [{ format, isWrapped }] = entries as [CodeEntry];
  const own = new Set(entries);
  let { rest } = array;
  const items = array.items.flatMap((item, i): Value[] => {
    const tool = tools[i];
    if (tool) return own.has(tool) ? [tool.value] : [];
    if (takesOthers && isBuiltIn(item)) return [item];
    if (takesOthers && !isWrapped && item.kind === 'object' && lacksOnlySchema(item))
      return [inWrapper(format, item)];
    rest ??= item.node;
    return [];
  });
  return { array: { ...array, rest }, items, entries };
}

/** An array with the declarations of each Gemini wrapper in the wrapper's place. */
function flattened(array: ArrayValue, candidates: ReadonlyMap<Node, Candidate>): ArrayValue {
  let { rest } = array;
  const items = array.items.flatMap((item) => {
    const members = [...(candidateFor(item, candidates)?.fields.members ?? [])];
    const held = members.find(([key]) => camelCase(key) === geminiDeclarations.wrapper)?.[1].value;
    if (held?.kind !== 'array') return [item];
    rest ??= held.rest;
    return held.items;
  });
  return { ...array, items, rest };
}

/** `{ type: "web_search" }` or `{ googleSearch: {} }`. */
function isBuiltIn(item: Value): boolean {
  if (item.kind !== 'object') return false;
  const type = stringIn(memberIn(item, 'type'));
  const members = [...item.members];
  if (type !== undefined)
    return type !== 'function' && !members.some(([key]) => /schema|parameters|^function$/i.test(key));
  return (
    members.length === 1 &&
    members.every(([key, { value }]) => value.kind === 'object' && !/^(function|toolSpec)$/.test(key))
  );
}

/** Such an entry is a tool only by its neighbours, and takes their format. */
function lacksOnlySchema(item: Value): boolean {
  if (item.kind !== 'object' || stringIn(memberIn(item, 'name')) === undefined) return false;
  return [...item.members.keys()].every((key) => ['type', 'name', 'description', 'strict'].includes(key));
}
