import { groupBy, memoise } from '../model/collections.js';
import type { Path } from '../model/json/path.js';
import {
  NAMING_KEYWORDS,
  parseReference,
  Resolver,
  type NamingKeyword,
  type Resolution,
} from './resolver.js';
import { pathOf, type SchemaIndex, type SchemaNode } from './schema-index.js';

export interface Reference {
  node: SchemaNode;
  ref: string;
  resolution: Resolution;
}

/** Every `$ref` and where it leads within the schema. */
export function referencesOf(index: SchemaIndex): Reference[] {
  return index.with('$ref').length === 0 ? [] : [...referenceMap(index).values()];
}

/** The node that a node's `$ref` leads to, if it has one that does. */
export function referencedNode(index: SchemaIndex, node: SchemaNode): SchemaNode | undefined {
  const resolution = node.schema.$ref === undefined ? undefined : referenceMap(index).get(node)?.resolution;
  return resolution?.kind === 'local' ? index.nodeFor(resolution.target) : undefined;
}

const referenceMap = memoise((index: SchemaIndex) => {
  const references = new Map<SchemaNode, Reference>();
  for (const node of index.with('$ref')) {
    const ref = node.schema.$ref;
    if (typeof ref === 'string') references.set(node, { node, ref, resolution: resolveAt(index, node, ref) });
  }
  return references;
});

/** Follows any reference, `$dynamicRef` too, as it would be read at a node. */
export function resolveAt(index: SchemaIndex, node: SchemaNode, ref: string): Resolution {
  const resolver = resolverOf(index);
  const resolution = resolver.resolve(ref, enclosingResources(node));
  if (resolution.kind !== 'external') return resolution;
  // A relative address matches any id with the same ending.
  const { address } = parseReference(ref);
  const alike = resolver.names
    .filter((id) => id.endsWith(`/${address.replace(/^\.?\//, '')}`) || address.endsWith(`/${id}`))
    .map((id) => resolver.resolve(id + ref.slice(address.length)));
  return alike.find(({ kind }) => kind === 'local') ?? alike[0] ?? resolution;
}

const resolverOf = memoise((index: SchemaIndex) => {
  const resolver = new Resolver(index.root.schema);
  for (const keyword of Object.keys(NAMING_KEYWORDS) as NamingKeyword[])
    for (const node of index.with(keyword)) resolver.addName(keyword, node.schema[keyword], pathOf(node));
  return resolver;
});

/** A nested `$id` starts a new resource. Providers resolve from the root regardless, so both count. */
function enclosingResources(node: SchemaNode): Path[] {
  const { schema, parent } = node;
  if (!parent) return [[]];
  const startsResource = typeof schema.$id === 'string' && !schema.$id.startsWith('#');
  return [...(startsResource ? [pathOf(node)] : []), ...enclosingResources(parent)];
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

/** For each node that references point to, the nodes that contain those references. */
export function referrersIn(index: SchemaIndex): Map<SchemaNode | undefined, SchemaNode[]> {
  return groupBy(index.with('$ref'), (node) => referencedNode(index, node));
}
