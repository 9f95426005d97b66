import { startsWith } from '../model/json/path.js';
import { isObject } from '../model/json/value.js';
import type { ToolSet } from '../model/tool-set.js';
import { NAMESPACE, type OtherEntry } from '../model/tool.js';

/** Whether an output takes the tool that has this name in its source. */
export type Selector = (name: string) => boolean;

/** The entries of a document that an output asks for. A namespace goes along with any of its tools. */
export function withSelected(toolSet: ToolSet, selects: Selector): ToolSet {
  const lists = toolSet.lists.map((list) => {
    const tools = list.tools.filter(({ name = '' }) => selects(name));
    const paths = tools.map(({ origin }) => origin.path);
    for (const other of list.others)
      if (other.kind !== NAMESPACE && selects(nameOf(other))) paths.push(other.path);
    const others = list.others.filter((other) => paths.some((path) => startsWith(path, other.path)));
    const kept = new Set([...paths, ...others.map(({ path }) => path)]);
    const all = [...list.tools.map(({ origin }) => origin), ...list.others].map(({ path }) => path);
    return { ...list, tools, others, unselected: all.filter((path) => !kept.has(path)) };
  });
  return { ...toolSet, lists };
}

/** Every name by which an entry can be asked for. */
export function selectableNames({ lists }: ToolSet): string[] {
  return lists.flatMap(({ tools, others }) => [
    ...tools.flatMap(({ name }) => name ?? []),
    ...others.filter(({ kind }) => kind !== NAMESPACE).map(nameOf),
  ]);
}

/** A built-in tool without a name goes by its type, or by its one key. */
function nameOf({ name, value }: OtherEntry): string {
  if (name !== undefined || !isObject(value)) return name ?? '';
  return typeof value.type === 'string' ? value.type : (Object.keys(value)[0] ?? '');
}
