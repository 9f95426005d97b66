import { startsWith } from '../../model/json/path.js';
import { isObject } from '../../model/json/value.js';
import type { ToolSet } from '../../model/tool-set.js';
import { NAMESPACE, type OtherEntry } from '../../model/tool.js';

/** Whether an output includes the tool that has this name in its source. */
export type Selector = (name: string) => boolean;

/** The entries of a document that an output selects. A namespace is included if any of its tools is. */
export function withSelected(toolSet: ToolSet, selects: Selector): ToolSet {
  const lists = toolSet.lists.map((list) => {
    const tools = list.tools.filter(({ name = '' }) => selects(name));
    const paths = tools.map(({ origin }) => origin.path);
    for (const other of list.others)
      if (other.kind !== NAMESPACE && selects(selectionNameOf(other))) paths.push(other.path);
    const others = list.others.filter((other) => paths.some((path) => startsWith(path, other.path)));
    const kept = new Set([...paths, ...others.map(({ path }) => path)]);
    const all = [...list.tools.map(({ origin }) => origin), ...list.others].map(({ path }) => path);
    return { ...list, tools, others, unselected: all.filter((path) => !kept.has(path)) };
  });
  return { ...toolSet, lists };
}

/** Every name by which an entry can be selected. */
export function selectableNames({ lists }: ToolSet): string[] {
  return lists.flatMap(({ tools, others }) => [
    ...tools.flatMap(({ name }) => name ?? []),
    ...others.filter(({ kind }) => kind !== NAMESPACE).map(selectionNameOf),
  ]);
}

/** A built-in tool without a name is identified by its type, or by its only key. */
function selectionNameOf({ name, value }: OtherEntry): string {
  if (name !== undefined || !isObject(value)) return name ?? '';
  return typeof value.type === 'string' ? value.type : (Object.keys(value)[0] ?? '');
}
