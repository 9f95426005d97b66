import type { ChangeDetails, RelatedChangePlace } from '../../model/change.js';
import { isUnknownAt, type Location } from '../../model/document.js';
import { isObject, withKeys, type Json } from '../../model/json/value.js';
import type { Span } from '../../model/source-file.js';
import type { ToolSet, WrittenList } from '../../model/tool-set.js';
import { NAMESPACE, partPath, type OtherEntry, type Tool } from '../../model/tool.js';

export type Placed = Location & { span?: Span };

/** A change whose location has not been resolved to a line. */
export interface PlacedChange extends ChangeDetails {
  tool: string | null;
  place: Placed;
  inBase?: true;
  related?: RelatedLocation[];
}

export interface RelatedLocation extends Pick<RelatedChangePlace, 'kind' | 'tool'> {
  place: Placed;
}

/** Anything that a list offers the model. One that has neither `tool` nor `other` is built by a library. */
export interface Entry {
  /** With its namespace in front. */
  name: string | undefined;
  list: List;
  place: Placed;
  tool?: Tool;
  /** A built-in or other non-function tool, as it is written. */
  other?: Json;
}

export interface List {
  toolSet: ToolSet;
  place: Placed;
  entries: Entry[];
}

/** The lists of a document. Its unread tools form one more list. */
export function listsOf(toolSet: ToolSet): List[] {
  const { document, lists, unread = [] } = toolSet;
  const written = lists.map((list) => listOf(toolSet, list));
  const [first] = unread;
  if (!first) return written;
  const list: List = { toolSet, place: { document, at: [], span: first.span }, entries: [] };
  list.entries = unread.map(({ name, span }) => ({ name, list, place: { document, at: [], span } }));
  return [...written, list];
}

function listOf(toolSet: ToolSet, { path, tools, others }: WrittenList): List {
  const { document } = toolSet;
  const list: List = { toolSet, place: { document, at: path }, entries: [] };
  list.entries = [
    ...tools.map((tool) => ({
      name: qualifiedName(tool),
      list,
      place: { document: tool.origin.document, at: partPath(tool, 'name') },
      tool,
    })),
    ...others.filter(isOffered).map((other) => ({
      name: nameOfOther(other),
      list,
      place: { document, at: other.path },
      other: ownPart(other),
    })),
  ];
  return list;
}

function qualifiedName({ name, origin: { namespace } }: Tool): string | undefined {
  return namespace && name !== undefined ? `${namespace}.${name}` : name;
}

/** A stream of documents may contain records next to its tools. */
function isOffered({ kind, name, value }: OtherEntry): boolean {
  return name !== undefined || typeof value === 'string' || /^(built-in|reference)/.test(kind);
}

function nameOfOther({ name, value }: OtherEntry): string | undefined {
  const label = isObject(value) ? (value.type ?? value.$ref ?? Object.keys(value).join()) : value;
  return name ?? (typeof label === 'string' ? label : undefined);
}

/** The tools of a namespace are entries of their own. */
function ownPart({ kind, value }: OtherEntry): Json {
  return kind === NAMESPACE && isObject(value) ? withKeys(value, { tools: undefined }) : value;
}

/** A name that is only known at run time is shown as its code. That is useful for matching, but proves nothing. */
export function hasUnknownName({ name, tool, place }: Entry): boolean {
  return name === undefined || (tool !== undefined && isUnknownAt(place));
}

export function fileOf({ toolSet }: List): string {
  return toolSet.document.name;
}
