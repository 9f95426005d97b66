import {
  chainOf,
  childrenOf,
  definitionOf,
  importOf,
  returnedBy,
} from '../../documents/code/syntax/query.js';
import type { Node } from '../../documents/code/syntax/tree.js';
import { isSelf } from '../../documents/code/values/origins.js';
import type { Value } from '../../documents/code/values/value.js';

const SCHEMA_LIBRARY = /zod|valibot|typebox|arktype/;
const SCHEMA_BUILDER = /^(z|zod|model_json_schema|zodToJsonSchema|toJSONSchema)$/;

/** Whether Zod, Pydantic or their like have a hand in an expression. */
export function isBuilt(node: Node | undefined, seen = new Set<Node>()): boolean {
  if (!node || seen.has(node) || node.kind === 'class') return false;
  seen.add(node);
  if (node.kind === 'function') return isBuilt(returnedBy(node), seen);
  if (node.kind === 'member' && SCHEMA_BUILDER.test(chainOf(node).at(-1) ?? '')) return true;
  if (node.kind !== 'name') return childrenOf(node).some((child) => isBuilt(child, seen));
  if (SCHEMA_BUILDER.test(node.name) || SCHEMA_LIBRARY.test(importOf(node)?.module ?? '')) return true;
  return isBuilt(definitionOf(node), seen);
}

/** Whether a value comes from a caller or a loop, as in code that adapts any tool. */
export function isPassedIn({ kind, node }: Value): boolean {
  return kind === 'unknown' && dependsOnCaller(node, new Set());
}

function dependsOnCaller(node: Node | undefined, seen: Set<Node>): boolean {
  if (!node || seen.has(node) || node.kind === 'function' || node.kind === 'class') return false;
  seen.add(node);
  if (node.kind === 'member') return node.key.kind !== 'literal' || dependsOnCaller(node.object, seen);
  if (node.kind !== 'name') return childrenOf(node).some((child) => dependsOnCaller(child, seen));
  if (isSelf(node)) return true;
  const [write, another] = node.binding?.writes ?? [];
  // A name that is destructured is a part of its value.
  const definition = write?.kind === 'assignment' && !another ? write.value : definitionOf(node);
  return definition ? dependsOnCaller(definition, seen) : node.binding !== undefined && !importOf(node);
}

/** Whether a name or a description is the author's own words, even if running would fill some of them in. */
export function isWrittenHere(value: Value | undefined): boolean {
  if (value?.kind === 'scalar') return typeof value.value === 'string' && value.value !== '';
  // A call may be no text at all, as in a model of tools: `name: z.string()`, `name = Field()`.
  return value?.kind === 'unknown' && value.node.kind !== 'call' && !isPassedIn(value);
}
