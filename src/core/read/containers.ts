import { FORMATS } from '../formats/registry.js';
import type { Format } from '../model/format.js';
import { valueAt, type Path } from '../model/json/path.js';
import { isObject, type Json, type JsonObject } from '../model/json/value.js';
import type { WrittenList } from '../model/tool-set.js';
import { NAMESPACE } from '../model/tool.js';
import { camelCase } from '../schema/keywords.js';
import { BUILT_INS, LIST_PATHS } from './markers.js';
import { withSdkSpelling } from './sdk-spelling.js';

/** A value and its path in its file. */
export interface Entry {
  value: Json;
  path: Path;
  /** It was inside a wrapper that only this format has. */
  wrappedAs?: Format;
  namespace?: string;
  /** It has the keys that this format's SDK saves, not those that are sent. */
  savedBySdkOf?: Format;
}

/** Entries that may be the tools of one request. */
export interface CandidateList extends Pick<WrittenList, 'container' | 'path'> {
  entries: Entry[];
  /** A manifest lists tools by name and description alone. */
  namesOnly?: boolean;
  /** Each entry is inside an item of the list, next to the settings of the program that reads it. */
  isWrapped?: boolean;
}

const FORMAT_BY_WRAPPER = new Map(
  FORMATS.filter(({ wrapper }) => wrapper !== undefined).map((format) => [format.wrapper, format]),
);

/** Every top-level place in a file that may have a list of tools. */
export function findCandidateLists(documents: readonly Json[]): CandidateList[] {
  const lists: CandidateList[] = [];
  const unlisted: Entry[] = [];
  documents.forEach((document, index) => {
    const keyed = keyedLists(document, [index]);
    for (const list of keyed) lists.push(list);
    if (Array.isArray(document)) {
      if (keyed.length === 0)
        lists.push({ container: 'array', path: [index], entries: entriesOf(document, [index]) });
    } else if (
      isObject(document) &&
      !keyed.some(({ entries }) => entries.some(({ value }) => isObject(value)))
    ) {
      unlisted.push({ value: document, path: [index] });
    }
  });
  const [first] = unlisted;
  if (!first) return lists;
  const container = unlisted.length === 1 ? 'single' : 'documents';
  return [...lists, { container, path: first.path, entries: withSdkSpelling(unlisted.flatMap(unwrap)) }];
}

export function keyedLists(document: Json, path: Path): CandidateList[] {
  if (Array.isArray(document)) {
    // A JSON-RPC batch.
    if (!document.some(isJsonRpc)) return [];
    return document.flatMap((item, i) => (isJsonRpc(item) ? keyedLists(item, [...path, i]) : []));
  }
  if (!isObject(document)) return [];
  if (document.type === NAMESPACE && Array.isArray(document.tools))
    return [{ container: 'tools', path: [...path, 'tools'], entries: unwrap({ value: document, path }) }];
  const namesOnly = FORMATS.some((format) => format.isManifest?.(document));
  return LIST_PATHS.flatMap((keys): CandidateList[] => {
    const list = valueAt(document, keys);
    if (list === undefined || !(Array.isArray(list) || wrapperIn(list))) return [];
    const at = [...path, ...keys];
    const container = keys.length === 1 && keys[0] === 'tools' ? 'tools' : 'keyed';
    const entries = Array.isArray(list)
      ? entriesOf(list, at, valueAt(document, keys.slice(0, -1)))
      : unwrap({ value: list, path: at });
    return [{ container, path: at, entries, namesOnly }];
  });
}

function isJsonRpc(value: Json): boolean {
  return isObject(value) && Boolean(value.jsonrpc);
}

export function entriesOf(list: Json[], path: Path, holder?: Json): Entry[] {
  // A loop, because `flatMap` is several times slower and this runs for every tool.
  const entries: Entry[] = [];
  list.forEach((value, index) => {
    for (const entry of unwrap({ value, path: [...path, index] })) entries.push(entry);
  });
  return withSdkSpelling(entries, holder);
}

function wrapperIn(value: Json): { format: Format; key: string } | undefined {
  if (!isObject(value)) return undefined;
  for (const key in value) {
    const format = FORMAT_BY_WRAPPER.get(camelCase(key));
    if (format && (Array.isArray(value[key]) || typeof valueAt(value[key], ['name']) === 'string'))
      return { format, key };
  }
  return undefined;
}

/** Opens wrappers and namespaces, which contain tools and are not tools. */
export function unwrap(entry: Entry): Entry[] {
  const { value, path } = entry;
  if (!isObject(value)) return [entry];
  if (value.type === NAMESPACE && Array.isArray(value.tools)) {
    const namespace = typeof value.name === 'string' ? value.name : '';
    return [
      entry,
      ...value.tools.map((tool, i) => ({ value: tool, path: [...path, 'tools', i], namespace })),
    ];
  }
  const wrapper = wrapperIn(value);
  if (!wrapper) return [entry];
  const { format: wrappedAs, key } = wrapper;
  const held = value[key] ?? null;
  // Proto JSON accepts a single object instead of a list of one.
  const tools: Entry[] = Array.isArray(held)
    ? held.map((tool, i) => ({ value: tool, path: [...path, key, i], wrappedAs }))
    : [{ value: held, path: [...path, key], wrappedAs }];
  return [...tools, ...siblingBuiltIns(key, value, path)];
}

/** A wrapper may also contain built-in tools, as in `{"functionDeclarations": […], "googleSearch": {}}`. */
function siblingBuiltIns(wrapperKey: string, wrapper: JsonObject, path: Path): Entry[] {
  return Object.entries(wrapper).flatMap(([key, held]) => {
    const value = { [key]: held };
    const isBuiltIn =
      key !== wrapperKey &&
      key !== 'name' &&
      (isObject(held) || (Array.isArray(held) && BUILT_INS.includes(key))) &&
      !FORMATS.some((format) => format.detect(value));
    return isBuiltIn ? [{ value, path: [...path, key] }] : [];
  });
}
