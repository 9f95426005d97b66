import { isObject, objectFrom, type Json, type JsonObject } from '../../../model/json/value.js';
import { siblingLimit } from '../../../targets/matching.js';
import { listAt } from '../../../schema/query.js';
import { quoteAll, words } from '../../../model/text.js';
import { allowsAnything, constraintsOf, isConstraint, KEYWORD_TYPES, only } from '../algebra/constraints.js';
import type { SchemaEditor } from '../schema-editor.js';
import { intersect } from '../algebra/intersect.js';
import { flatten } from './merge-parts.js';
import { needsSelfContainedNodes, refuses } from '../capabilities.js';
import { nodeRewrite, NO_INVERSE, schemaRewrite } from '../rewrite.js';

const SHAPING = words('type enum const items prefixItems allOf if');

/** Zod 3 writes `undefined` as a branch `{"not": {}}`, which no value matches and no type can express. */
export const dropEmptyBranches = schemaRewrite(NO_INVERSE, (editor) => {
  if (needsSelfContainedNodes(editor.limits) && editor.index.with('not').length > 0)
    editor.rewriteAll(withoutEmptyBranches);
});

function withoutEmptyBranches(node: JsonObject, editor: SchemaEditor): JsonObject {
  const branches = listAt(node, 'anyOf');
  const kept = branches.filter(
    (branch) => !isObject(branch) || branch.not === undefined || !allowsAnything(branch.not),
  );
  const [first] = kept;
  if (first === undefined || kept.length === branches.length) return node;
  editor.note(
    node,
    ['anyOf'],
    `Removed the branches of ${editor.describeNode(node)} that no value can match.`,
  );
  const isWrapper = kept.length === 1 && constraintsOf(node).length === 1 && node.nullable === undefined;
  const unwrapped = isWrapper && intersect([editor.without(node, ['anyOf']), first], editor);
  return unwrapped ? withoutEmptyBranches(unwrapped, editor) : editor.edit(node, { anyOf: kept });
}

/** Copies the keywords next to an `anyOf` into each branch, so that every branch is self-contained. */
export const distributeOverAnyOf = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { limits } = editor;
  if (!Array.isArray(node.anyOf) || !(needsSelfContainedNodes(limits) || limits.anyOfSiblings)) return node;
  const siblings = Object.keys(node).filter((keyword) => keyword !== 'anyOf');
  const isRefusedHere = (keyword: string): boolean =>
    siblingLimit(limits, node, keyword) !== undefined && !refuses(limits, keyword);
  const mustMove = (keyword: string): boolean =>
    SHAPING.includes(keyword) || KEYWORD_TYPES.get(keyword)?.[0] === 'object' || isRefusedHere(keyword);
  if (!siblings.some(mustMove) && !node.anyOf.includes(false)) return node;

  const moved = siblings.filter((keyword) => isConstraint(keyword) || isRefusedHere(keyword));
  const shared = editor.derive(node, only(node, moved));
  const branches = node.anyOf.map((branch) => combined(branch, shared, editor)).filter(isObject);
  const name = editor.describeNode(node);
  if (branches.length === 0) throw editor.cannotAdapt(node, `no branch of ${name} allows any value`);
  if (moved.length > 0)
    editor.note(
      node,
      [],
      `Moved ${quoteAll(moved)} of ${name} into each branch of its "anyOf", so that a branch is self-contained.`,
    );
  if (branches.length < node.anyOf.length)
    editor.note(node, [], `Removed the branches of ${name} that no value can match.`);
  return editor.edit(editor.without(node, moved), { anyOf: branches });
});

/**
 * Breaking a loop can turn a `oneOf` into an `anyOf` after the other unions were distributed. The root keeps its type.
 */
export const distributeAgain = nodeRewrite(NO_INVERSE, (node, editor) =>
  editor.limits.endlessRecursion && !editor.isAtRoot ? distributeOverAnyOf.edit(node, editor) : node,
);

function combined(branch: Json, shared: JsonObject, editor: SchemaEditor): JsonObject | false {
  if (!isObject(branch)) return branch !== false && shared;
  editor.spend(shared, shared);
  const merged = intersect([shared, branch], editor);
  // Following references now finds the branches that the shared keywords exclude.
  if (!merged || ((merged.$ref ?? merged.allOf) !== undefined && !flatten(merged, editor))) return false;
  return editor.derive(branch, objectFrom(Object.entries(merged)));
}
