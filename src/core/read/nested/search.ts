import type { Path } from '../../model/json/path.js';
import { isObject, type Json, type JsonObject } from '../../model/json/value.js';
import { camelCase } from '../../schema/keywords.js';
import { entriesOf, unwrap, type CandidateList, type Entry } from '../containers.js';
import { ENVELOPE_KEYS, MARKER_KEYS, WEAK_MARKER_KEYS, WRAPPER_KEYS } from '../markers.js';
import { nameIn } from '../read-list.js';
import { MANIFEST_KEYS } from '../recognise.js';
import { entriesOfMap, namesTools } from './keys.js';
import { describesData, evidenceFor } from './evidence.js';

/** How far inside an item of a list of tools a program may keep the definition, next to its own settings. */
const WRAPPING_DEPTH = 2;

/** Keys of things that have a name, a description and an input schema without being tools. */
const NON_TOOL_KEYS = [...MANIFEST_KEYS, 'workflows', 'agents', 'prompts', 'resources', 'tasks'];

/** The lists of tools at any depth of a document, other than the `known` ones at its top. */
export function findNested(values: readonly Json[], known: readonly CandidateList[]): CandidateList[] {
  if (values.every((value, i) => isListOf(value, known[i]))) return [];
  // By identity, so that the YAML anchor of a known tool is skipped too.
  const seen = new Set<Json>(known.flatMap(({ entries }) => entries.map(({ value }) => value)));
  const marked = containersWithMarkers(values, seen);
  const lists: CandidateList[] = [];
  const singles: CandidateList[] = [];
  const isNew = ({ value }: Entry): boolean => !seen.has(value);

  function visit(value: Json, path: Path, holder?: Json): void {
    if (!marked.has(value) || (isObject(value) && describesData(value))) return;
    const key = path.findLast((step) => typeof step === 'string');
    const isTool = (entry: Entry): boolean => isNew(entry) && isToolUnder(key, entry);
    const list = (entries: Entry[]): CandidateList => ({ container: 'nested', path, entries });

    if (isObject(value)) {
      const alone = unwrap({ value, path });
      if (alone.some(isTool)) return void singles.push(list(alone));
    }
    const items = Array.isArray(value) ? entriesOf(value, path, holder) : [];
    const members = isObject(value) ? toolsByName(value, path) : [];
    if (items.some(isTool) || members.some(isNew)) return void lists.push(list([...items, ...members]));

    const children = childrenOf(value, path).filter((child) => marked.has(child.value));
    const wrapped = namesTools(path.at(-1)) ? children.flatMap((child) => definitionsIn(child, 1)) : [];
    if (wrapped.some(isNew)) {
      lists.push({ ...list(wrapped), isWrapped: true });
      const taken = new Set(wrapped.map((entry) => entry.path[path.length]));
      for (const child of children) if (!taken.has(child.path.at(-1))) visit(child.value, child.path, value);
    } else for (const child of children) visit(child.value, child.path, value);
  }

  values.forEach((value, index) => visit(value, [index]));
  for (const { entries } of lists) for (const { value } of entries) seen.add(value);
  return [...lists, ...singles.filter(({ entries }) => entries.some(isNew))];
}

/** Most files are one list of tools and nothing else, which leaves nothing to search. */
function isListOf(value: Json, list: CandidateList | undefined): boolean {
  return Array.isArray(value) && value.every((item, i) => item === list?.entries[i]?.value);
}

function isToolUnder(key: string | undefined, entry: Entry): boolean {
  const evidence = evidenceFor(entry);
  if (evidence === undefined || evidence === 'envelope' || namesTools(key)) return evidence !== undefined;
  return evidence === 'marker' && !NON_TOOL_KEYS.includes(key ?? '');
}

/** Unless its key says so, an object is a map of tools only if it has several members and all of them are tools. */
function toolsByName(map: JsonObject, path: Path): Entry[] {
  const key = path.at(-1);
  const members = Object.values(map);
  const isDeclared = namesTools(key);
  if (!isDeclared && (members.length < 2 || !members.every(isObject))) return [];
  const entries = entriesOfMap(map, path);
  // The members of `tools: {functionDeclarations: …}` and similar objects are separate lists.
  if (entries.some(({ wrappedAs }) => wrappedAs)) return [];
  if (isDeclared) return entries.some(evidenceFor) ? entries : [];
  const isTool = (entry: Entry): boolean =>
    (path.length === 1 ? evidenceFor(entry) !== undefined : isToolUnder(String(key), entry)) &&
    nameIn(entry.value) === entry.path.at(-1);
  return entries.every(isTool) ? entries : [];
}

/** The first tool that an item of a list of tools contains. */
function definitionsIn(item: Entry, depth: number): Entry[] {
  if (!isObject(item.value) || depth > WRAPPING_DEPTH || describesData(item.value)) return [];
  const children = childrenOf(item.value, item.path);
  const definition = children.find(evidenceFor);
  return definition ? [definition] : children.flatMap((child) => definitionsIn(child, depth + 1)).slice(0, 1);
}

function childrenOf(value: Json, path: Path): Entry[] {
  const members = Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  return members.flatMap(([step, child]) =>
    typeof child === 'object' && child !== null ? { value: child, path: [...path, step] } : [],
  );
}

const KEYS = new Set([...MARKER_KEYS, ...WEAK_MARKER_KEYS, ...ENVELOPE_KEYS, ...WRAPPER_KEYS].map(camelCase));

/**
 * The objects and lists that contain a tool's marker at any depth, except the `known` ones. A search can skip all
 * others.
 */
function containersWithMarkers(values: readonly Json[], known: ReadonlySet<Json>): Set<Json> {
  const holders = new Set<Json>();
  function visit(value: Json): boolean {
    if (typeof value !== 'object' || value === null || known.has(value)) return false;
    let holds = false;
    if (Array.isArray(value)) for (const item of value) holds = visit(item) || holds;
    else if (isObject(value))
      for (const key in value) holds = visit(value[key] ?? null) || holds || KEYS.has(camelCase(key));
    if (holds) holders.add(value);
    return holds;
  }
  values.forEach(visit);
  return holders;
}
