import { memoise } from '../model/collections.js';
import { asNumber } from '../model/json/value.js';
import { requiredOf } from './query.js';
import { COMBINATORS, DEFINITION_KEYWORDS } from './keywords.js';
import { referencedNode, referencesOf } from './references.js';
import { isUnder, SchemaIndex, type SchemaNode } from './schema-index.js';

/** Whether a search goes on into a subschema. */
export type Follows = (child: SchemaNode) => boolean;

/**
 * The `$ref` nodes that close a loop. `follows` says whether a loop may run through a subschema.
 * The search keeps its own stack, because a chain of references can be longer than the call stack allows.
 */
export function loopingReferences(index: SchemaIndex, follows: Follows = () => true): SchemaNode[] {
  if (index.with('$ref').length === 0) return [];
  const looping = new Set<SchemaNode>();
  const state = new Map<SchemaNode, 'open' | 'done'>();
  const stack: { node: SchemaNode; pending: SchemaNode[] }[] = [];
  const enter = (node: SchemaNode): void => {
    state.set(node, 'open');
    stack.push({ node, pending: appliedBy(index, node, follows).reverse() });
  };

  for (const start of usedNodes(index)) {
    if (!state.has(start)) enter(start);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const next = top.pending.pop();
      if (!next) {
        state.set(top.node, 'done');
        stack.pop();
      } else if (!state.has(next)) enter(next);
      else if (state.get(next) === 'open') {
        looping.add((stack.findLast(({ node }) => node.schema.$ref !== undefined) ?? top).node);
      }
    }
  }
  return [...looping];
}

/** The nodes that the root reaches. A definition that nothing refers to is not among them. */
export function usedNodes(index: SchemaIndex, follows: Follows = () => true): Set<SchemaNode> {
  const used = new Set([index.root]);
  for (const node of used) for (const next of appliedBy(index, node, follows)) used.add(next);
  return used;
}

const usedIn = memoise<SchemaIndex, Set<SchemaNode<unknown>>>(usedNodes);

/** False inside a definition that nothing refers to. */
export function isUsed(node: SchemaNode<unknown>, index: SchemaIndex): boolean {
  if (!isUnder(node, DEFINITION_KEYWORDS)) return true;
  const used = usedIn(index);
  if (typeof node.schema !== 'boolean') return used.has(node);
  // A boolean has no identity to look up. A boolean definition counts as used if a reference resolves to the same
  // boolean.
  return DEFINITION_KEYWORDS.includes(node.keyword ?? '')
    ? referencesOf(index).some(
        ({ node: from, resolution }) =>
          used.has(from) && resolution.kind === 'local' && resolution.target === node.schema,
      )
    : node.parent !== undefined && used.has(node.parent);
}

function appliedBy(index: SchemaIndex, node: SchemaNode, follows: Follows): SchemaNode[] {
  const children = index
    .childrenOf(node)
    .filter((child) => !DEFINITION_KEYWORDS.includes(child.keyword ?? '') && follows(child));
  const target = referencedNode(index, node);
  return target ? [...children, target] : children;
}

/**
 * Tests whether every value of a node's parent contains a value of the node, so that a loop through it never ends. With
 * `unionsEnd`, a branch or a list of types can end the loop.
 */
export function unavoidableSteps(unionsEnd = false): Follows {
  const required = new Map<SchemaNode, Set<string>>();
  return ({ parent, keyword, key }) => {
    if (!parent) return true;
    if (unionsEnd && (Array.isArray(parent.schema.type) || COMBINATORS.some((each) => each === keyword)))
      return false;
    if (keyword === 'items' || keyword === 'prefixItems') return (asNumber(parent.schema.minItems) ?? 0) > 0;
    if (keyword !== 'properties') return COMBINATORS.some((combinator) => combinator === keyword);
    const names = required.get(parent) ?? new Set(requiredOf(parent.schema));
    required.set(parent, names);
    return names.has(String(key));
  };
}
