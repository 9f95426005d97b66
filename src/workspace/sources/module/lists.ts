import { groupBy } from '../../../core/model/collections.js';
import { valueAt } from '../../../core/model/json/path.js';
import { toJsonText } from '../../../core/model/json/text.js';
import type { Json } from '../../../core/model/json/value.js';
import { markedFormat } from '../../../core/read/detect.js';
import type { FoundTool } from './answer.js';

interface List {
  format: string | undefined;
  names: Set<string | undefined>;
  definitions: Json[];
}

/**
 * A module's tools as one list, if possible. Collections in different formats, or with different tools of the same
 * name, are never sent together. Merging them would cause errors that no provider reports.
 */
export function toLists(tools: readonly FoundTool<Json>[]): Json[][] {
  const lists: List[] = [];
  const listed = new Set<string>();
  for (const group of groupBy(
    tools,
    ({ exported, collection, framework }) => `${exported} ${collection} ${framework}`,
  ).values()) {
    const all = group.map(({ definition }) => definition);
    const format = all.map((value) => markedFormat({ value, path: [] })?.id).find(Boolean);
    const fresh = all.filter((definition) => !listed.has(toJsonText(definition)));
    if (fresh.length === 0) continue;
    const names = fresh.map(definitionNameOf);
    let list = lists.find((each) => each.format === format && !names.some((name) => each.names.has(name)));
    if (!list) lists.push((list = { format, names: new Set(), definitions: [] }));
    for (const definition of fresh) {
      list.definitions.push(definition);
      list.names.add(definitionNameOf(definition));
      listed.add(toJsonText(definition));
    }
  }
  return lists.map(({ definitions }) => definitions);
}

export function definitionNameOf(definition: Json): string | undefined {
  return [['name'], ['function', 'name'], ['toolSpec', 'name']]
    .map((path) => valueAt(definition, path))
    .find((name) => typeof name === 'string');
}
