import type { Conversion } from '../transform/convert/convert-list.js';
import type { Fields, Format, Part } from '../model/format.js';
import { PathTree } from '../model/json/path-tree.js';
import { startsWith, valueAt, type Path } from '../model/json/path.js';
import { isObject, objectFrom, withKeys, type Json, type JsonObject } from '../model/json/value.js';
import type { Note } from '../model/note.js';
import { toolsOf, type Container, type ToolSet, type WrittenList } from '../model/tool-set.js';
import { entryIn, NAMESPACE, type Origin, type Tool } from '../model/tool.js';
import { listAt } from '../schema/query.js';
import { bundledDefinitionsOf, leftoversOf } from './leftovers.js';

/** The container of a document's tools. */
export interface Packaging {
  container?: Container | undefined;
  /** The output represents a set of files, so it is a list even if it has one tool. */
  merged?: boolean;
}

export interface WrittenDocument {
  value: Json;
  /** The content around the tools in the sources that is not in the document. */
  leftovers: Note[];
}

/** Puts the converted tools of some sources into a container. */
export function writeDocument(
  sources: readonly ToolSet[],
  conversion: Conversion,
  packaging: Packaging,
): WrittenDocument {
  const { format } = conversion.list;
  const lists = sources.flatMap((source) => source.lists);
  const [source] = sources;
  const [only] = lists;

  if (source && only && !packaging.container && !packaging.merged && staysInPlace(source, only, format)) {
    const whole = valueAt(withToolsReplaced(source, writeTools(conversion)), [0]) ?? null;
    const leftovers = bundledDefinitionsOf(source);
    const without = Object.fromEntries(leftovers.map(({ at }) => [String(at.at(-1)), undefined]));
    return { value: isObject(whole) ? withKeys(whole, without) : whole, leftovers };
  }

  const container =
    packaging.container ??
    (lists.length > 0 && lists.every((each) => each.container === 'tools') ? 'tools' : undefined);
  const items = writeList(sources, conversion);
  // The path of a tool in a wrapper is longer, so a wrapper counts as a list even while it contains one tool.
  const wasAlone = !packaging.merged && lists.length === 1 && only?.tools[0]?.origin.path.length === 1;
  const standsAlone = items.length === 1 && !container && (wasAlone || format.wrapper !== undefined);
  const bare = standsAlone ? (items[0] ?? null) : items;
  const value = container === 'tools' ? { tools: items } : bare;
  return { value, leftovers: sources.flatMap(leftoversOf) };
}

/** The converted tools of some sources, as the list that a request contains. */
function writeList(sources: readonly ToolSet[], conversion: Conversion): Json[] {
  const { format } = conversion.list;
  const written = writeTools(conversion);
  const entries = sources.flatMap((each) => writtenEntriesOf(each, format, written));
  return format.wrapper ? wrapped(entries, format.wrapper) : entries.map(({ value }) => value);
}

function writeTools({ list: { tools, format } }: Conversion): Map<Origin, JsonObject> {
  return new Map(tools.map((tool) => [tool.origin, writeTool(tool, format)]));
}

interface WrittenEntry {
  value: Json;
  isTool: boolean;
}

function wrapped(entries: readonly WrittenEntry[], wrapper: string): Json[] {
  const valuesOf = (isTool: boolean): Json[] =>
    entries.filter((entry) => entry.isTool === isTool).map(({ value }) => value);
  return [{ [wrapper]: valuesOf(true) }, ...valuesOf(false)];
}

/** A document that already has the format and the container that it would get is kept whole. */
function staysInPlace({ document, lists }: ToolSet, list: WrittenList, format: Format): boolean {
  const hasWrapper = ({ origin }: Tool): boolean => origin.path.includes(format.wrapper ?? '');
  return (
    lists.length === 1 &&
    document.values?.length === 1 &&
    list.format === format &&
    ['single', 'array', 'tools'].includes(list.container) &&
    (format.wrapper === undefined || list.tools.every(hasWrapper))
  );
}

/** In source order. Built-in tools and namespaces are kept only within their own format. */
function writtenEntriesOf(
  source: ToolSet,
  format: Format,
  written: ReadonlyMap<Origin, JsonObject>,
): WrittenEntry[] {
  let replaced: Json | undefined;
  return source.lists.flatMap(({ format: from, tools, others, unselected = [] }) => {
    const toolEntries = tools.map(({ origin }) => ({
      path: origin.path,
      value: written.get(origin) ?? null,
      isTool: true,
    }));
    if (from !== format || others.length === 0) return toolEntries;
    const documents = (replaced ??= withToolsReplaced(source, written));
    const otherEntries = others.map(({ path, kind, value }) => ({
      path,
      value: kind === NAMESPACE ? namespaceAt(documents, path, unselected) : value,
      isTool: false,
    }));
    const namespaces = others.filter(({ kind }) => kind === NAMESPACE);
    return [...toolEntries, ...otherEntries]
      .filter(
        ({ path }) =>
          !namespaces.some((outer) => path.length > outer.path.length && startsWith(path, outer.path)),
      )
      .sort((a, b) => compareItems(a.path, b.path));
  });
}

function namespaceAt(documents: Json, path: Path, unselected: readonly Path[]): Json {
  const namespace = valueAt(documents, path) ?? null;
  const leftOut = unselected.filter((each) => startsWith(each, path)).map((each) => each.at(-1));
  if (leftOut.length === 0 || !isObject(namespace)) return namespace;
  return withKeys(namespace, { tools: listAt(namespace, 'tools').filter((_, i) => !leftOut.includes(i)) });
}

function compareItems(a: Path, b: Path): number {
  const fork = a.findIndex((step, i) => step !== b[i]);
  return Number(a[fork]) - Number(b[fork]) || 0;
}

function withToolsReplaced(source: ToolSet, written: ReadonlyMap<Origin, JsonObject>): Json {
  const tree = new PathTree<Json>();
  for (const { origin } of toolsOf(source)) tree.at(origin.path).value = written.get(origin);
  function replace(value: Json, node: PathTree<Json> | undefined): Json {
    if (!node || node.value !== undefined) return node?.value ?? value;
    if (Array.isArray(value)) return value.map((item, i) => replace(item, node.child(i)));
    return isObject(value)
      ? objectFrom(Object.entries(value).map(([key, item]) => [key, replace(item, node.child(key))]))
      : value;
  }
  return replace(source.document.values ?? [], tree);
}

/** A converted tool as an entry of the format. One that stays in its format keeps its other fields and their order. */
export function writeTool(tool: Tool, format: Format): JsonObject {
  const { name = '', description, schema, strict, title, outputSchema, annotations } = tool;
  const isOmitted = strict !== undefined && format.omits?.('strict', strict) !== undefined;
  const written = format.write({
    name,
    description,
    schema: schema?.root,
    dialect: schema?.dialect ?? 'json-schema',
    strict: isOmitted ? undefined : strict,
    title,
    outputSchema: outputSchema?.root,
    annotations,
  });
  const entry = entryIn(format, tool);
  return entry ? overlay(entry, written, format.fields, tool) : written;
}

function overlay(entry: JsonObject, written: JsonObject, fields: Fields, tool: Tool): JsonObject {
  const changes: Record<string, Json | undefined> = {};
  for (const [key, { holds, fields: inner }] of Object.entries(fields)) {
    const [old, fresh] = [entry[key], written[key]];
    if (holds === 'envelope') {
      changes[key] = inner && isObject(old) && isObject(fresh) ? overlay(old, fresh, inner, tool) : fresh;
    } else if (holds) {
      const home = homeOf(holds, fields, tool);
      if (key === home) changes[key] = valueOf(holds, tool);
      else if (home === undefined && (fresh !== undefined || key === tool.origin.parts[holds]?.at(-1)))
        changes[key] = fresh;
    }
  }
  return withKeys(entry, changes);
}

/** The key that the source has for a part, unless the part has since changed dialect and must move. */
function homeOf(part: Part, fields: Fields, tool: Tool): string | undefined {
  const key = tool.origin.parts[part]?.at(-1);
  if (typeof key !== 'string' || !fields[key]) return undefined;
  const dialect = part === 'schema' || part === 'outputSchema' ? tool[part]?.dialect : undefined;
  return !dialect || dialect === (fields[key]?.dialect ?? 'json-schema') ? key : undefined;
}

function valueOf(part: Part, tool: Tool): Json | undefined {
  return part === 'schema' || part === 'outputSchema' ? tool[part]?.root : tool[part];
}
