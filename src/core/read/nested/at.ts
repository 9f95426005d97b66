import { groupBy } from '../../model/collections.js';
import { fromPointer, toPointer, valueAt, type Path } from '../../model/json/path.js';
import { isObject, type Json } from '../../model/json/value.js';
import { entriesOf, keyedLists, unwrap, type CandidateList, type Entry } from '../containers.js';
import { markedFormat } from '../detect.js';
import { entriesOfMap, namesTools } from './keys.js';

const ANY = '*';

/** The lists at the places that JSON Pointers name. A place contains a list, a map of tools by name, or one tool. */
export function findAt(values: Json[], pointers: readonly string[]): CandidateList[] {
  const lists = pointers.flatMap((pointer) => listsAt(values, [ANY, ...fromPointer(pointer)]));
  // Two pointers may lead to one place.
  return [...new Map(lists.map((list) => [toPointer(list.entries[0]?.path ?? list.path), list])).values()];
}

function listsAt(values: Json[], steps: readonly string[]): CandidateList[] {
  const places = steps.reduce((found, step) => found.flatMap((place) => follow(place, step)), [
    { value: values, path: [] },
  ] as Entry[]);
  const list = (path: Path, entries: Entry[]): CandidateList => ({ container: 'nested', path, entries });
  const lists: CandidateList[] = [];
  const tools: Entry[] = [];
  for (const place of places) {
    const { value, path } = place;
    const keyed = keyedLists(value, path);
    if (keyed.length > 0) lists.push(...keyed.map((each) => list(each.path, each.entries)));
    else if (Array.isArray(value)) lists.push(list(path, entriesOf(value, path)));
    else if (isTool(place)) tools.push(place);
    else if (isObject(value)) lists.push(list(path, entriesOfMap(value, path)));
  }

  // "/tools/*/spec" picks the members of one list, where "/agents/*/tool" picks a tool of each agent.
  const wildcard = steps.lastIndexOf(ANY);
  const holderOf = ({ path }: Entry): Path =>
    wildcard === steps.length - 1 || namesTools(path[wildcard - 1])
      ? path.slice(0, Math.max(wildcard, 1))
      : path;
  for (const group of groupBy(tools, (tool) => toPointer(holderOf(tool))).values())
    lists.push(list(holderOf(group[0] as Entry), group.flatMap(entriesOfTool)));
  return lists;
}

function follow({ value, path }: Entry, step: string): Entry[] {
  const all = Array.isArray(value) ? [...value.keys()] : isObject(value) ? Object.keys(value) : [];
  return all
    .filter((key) => step === ANY || String(key) === step)
    .map((key) => ({ value: valueAt(value, [key]) ?? null, path: [...path, key] }));
}

function isTool(place: Entry): boolean {
  const hasText = (key: string): boolean => typeof valueAt(place.value, [key]) === 'string';
  return hasText('name') || hasText('description') || unwrap(place).some(markedFormat);
}

/** A tool under a key may be named by it. */
function entriesOfTool(tool: Entry): Entry[] {
  const key = tool.path.at(-1);
  return typeof key === 'string' ? entriesOfMap({ [key]: tool.value }, tool.path.slice(0, -1)) : unwrap(tool);
}
