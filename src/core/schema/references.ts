import { groupBy } from '../model/collections.js';
import { fromPointer, valueAt } from '../model/json/path.js';
import type { Json, JsonObject } from '../model/json/value.js';
import { SchemaIndex, type SchemaNode } from './schema-index.js';

export type Resolution = { kind: 'local'; target: Json } | { kind: 'dangling' } | { kind: 'external' };

export interface Reference {
  node: SchemaNode;
  ref: string;
  resolution: Resolution;
}

const resolved = new WeakMap<SchemaIndex, Map<SchemaNode, Reference>>();

/** Every `$ref` and where it leads within the schema. Nothing is ever fetched. */
export function referencesOf(index: SchemaIndex): Reference[] {
  return index.with('$ref').length === 0 ? [] : [...referenceMap(index).values()];
}

/** The node that a node's `$ref` leads to, if it has one that does. */
export function referencedNode(index: SchemaIndex, node: SchemaNode): SchemaNode | undefined {
  const resolution = node.schema.$ref === undefined ? undefined : referenceMap(index).get(node)?.resolution;
  return resolution?.kind === 'local' ? index.nodeFor(resolution.target) : undefined;
}

function referenceMap(index: SchemaIndex): Map<SchemaNode, Reference> {
  let references = resolved.get(index);
  if (references) return references;
  resolved.set(index, (references = new Map<SchemaNode, Reference>()));
  const named = namedSchemas(index);
  for (const node of index.with('$ref')) {
    const ref = node.schema.$ref;
    if (typeof ref === 'string') references.set(node, { node, ref, resolution: resolve(ref, node, named) });
  }
  return references;
}

/** Follows any reference, `$dynamicRef` too, as it would be read at a node. */
export function resolverFor(index: SchemaIndex): (ref: string, node: SchemaNode) => Resolution {
  const named = namedSchemas(index);
  return (ref, node) => resolve(ref, node, named);
}

/** Schemas by their `$id`, and by their anchor with a `#` in front. */
function namedSchemas(index: SchemaIndex): Map<string, JsonObject> {
  const named = new Map<string, JsonObject>();
  for (const [keyword, prefix] of [
    ['id', ''],
    ['$id', ''],
    ['$anchor', '#'],
    ['$dynamicAnchor', '#'],
  ] as const) {
    for (const { schema } of index.with(keyword)) {
      const name = schema[keyword];
      if (typeof name === 'string') named.set(prefix + name.replace(/#$/, ''), schema);
    }
  }
  return named;
}

function resolve(ref: string, node: SchemaNode, named: Map<string, JsonObject>): Resolution {
  const hash = ref.includes('#') ? ref.indexOf('#') : ref.length;
  const [address, fragment] = [ref.slice(0, hash), percentDecoded(ref.slice(hash + 1))];
  const bases = address === '' ? enclosingResources(node) : resourcesAt(address, named);
  if (bases.length === 0) return { kind: 'external' };
  const isPointer = fragment === '' || fragment.startsWith('/');
  const candidates = isPointer
    ? bases.map((base) => valueAt(base, fromPointer(fragment)))
    : [named.get(`#${fragment}`)];
  const target = candidates.find((candidate) => candidate !== undefined);
  return target === undefined ? { kind: 'dangling' } : { kind: 'local', target };
}

/** A nested `$id` starts a new resource. Providers resolve from the root regardless, so both count. */
function enclosingResources({ schema, parent }: SchemaNode): JsonObject[] {
  if (!parent) return [schema];
  const startsResource = typeof schema.$id === 'string' && !schema.$id.startsWith('#');
  return [...(startsResource ? [schema] : []), ...enclosingResources(parent)];
}

function resourcesAt(address: string, named: Map<string, JsonObject>): JsonObject[] {
  const exact = named.get(address);
  if (exact) return [exact];
  const endsAlike = (id: string): boolean =>
    id.endsWith(`/${address.replace(/^\.?\//, '')}`) || address.endsWith(`/${id}`);
  return [...named].filter(([id]) => endsAlike(id)).map(([, schema]) => schema);
}

export function percentDecoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    // A lone "%" is not an escape, and is then part of the name.
    return fragment;
  }
}

/** Whether a `$ref` is written as one to the root, or to a definition right under it. */
export function isTopLevelReference(ref: string): boolean {
  return /^#(\/(\$defs|definitions)\/[^/]+)?$/.test(ref);
}

export function hasEscapes(ref: string): boolean {
  return /%[\da-f]{2}|~[01]/i.test(ref);
}

export function isAbsoluteUri(text: string): boolean {
  return /^[a-z][a-z\d+.-]*:/i.test(text);
}

export function isUriReference(text: string): boolean {
  return /^[\w.~:/?#[\]@!$&'()*+,;=%-]*$/.test(text);
}

/** For each node that references lead to, the nodes that hold those references. */
export function referrersIn(index: SchemaIndex): Map<SchemaNode | undefined, SchemaNode[]> {
  return groupBy(index.with('$ref'), (node) => referencedNode(index, node));
}
