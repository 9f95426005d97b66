import { isObject, sameJson, type Json, type JsonObject } from '../../../model/json/value.js';
import { listAt } from '../../../schema/query.js';
import { DEFINITION_KEYWORDS } from '../../../schema/keywords.js';
import { quote } from '../../../model/text.js';
import { loopingReferences } from '../../../schema/recursion.js';
import { referencesOf } from '../../../schema/references.js';
import { constraintsOf, isLoneAllOf } from '../algebra/constraints.js';
import type { SchemaEditor } from '../schema-editor.js';
import { intersect } from '../algebra/intersect.js';
import { drops, needsSelfContainedNodes, refuses } from '../capabilities.js';
import { nodeRewrite, NO_INVERSE, schemaRewrite } from '../rewrite.js';

/** Keywords that belong to a schema's location, and must not be copied. */
const LOCATION_KEYWORDS = [...DEFINITION_KEYWORDS, '$schema', '$id', '$anchor'];

/**
 * Merges `allOf`, and inlines a `$ref` that the target does not accept, or does not accept next to other constraints.
 */
export const mergeParts = nodeRewrite(NO_INVERSE, (node, editor) => {
  if (!needsSelfContainedNodes(editor.limits) || (node.allOf ?? node.$ref) === undefined) return node;
  // The OpenAPI dialect accepts `allOf`, but does not document it, and Vertex AI has no such field.
  if (isPlainAllOf(node) && !refuses(editor.limits, 'allOf') && !editor.limits.typeList) return node;
  const inlinesAll = refuses(editor.limits, '$ref');
  let merged = node.allOf === undefined ? node : mergeOrFail(node, editor, false);
  if (merged.$ref === undefined) return merged;
  if (!inlinesAll) merged = withoutRepeats(merged, editor);
  return inlinesAll || constraintsOf(merged).length > 1 ? mergeOrFail(merged, editor, true) : merged;
});

/** Like `flatten`, for a node that must be satisfiable, and with the change listed. */
export function mergeOrFail(node: JsonObject, editor: SchemaEditor, followsReferences: boolean): JsonObject {
  const merged = flatten(node, editor, followsReferences);
  const name = editor.describeNode(node);
  if (!merged) throw editor.cannotAdapt(node, `the parts of ${name} contradict each other`);
  if (node.allOf !== undefined)
    editor.note(node, ['allOf'], `Merged the "allOf" of ${name} into one schema.`);
  if (followsReferences && node.$ref !== undefined)
    editor.note(
      node,
      ['$ref'],
      `Replaced the reference to ${quote(node.$ref)} in ${name} with a copy of its target.`,
    );
  return merged;
}

/** A node merged with the members of its `allOf` and, if asked, with what it refers to. */
export function flatten(schema: Json, editor: SchemaEditor, followsReferences = true): JsonObject | false {
  if (!isObject(schema)) return schema !== false && {};
  // A set, so that a loop or a diamond of references adds each part once.
  const pending = new Set<Json>([schema]);
  const parts: Json[] = [];
  for (const part of pending) {
    if (!isObject(part)) {
      parts.push(part);
      continue;
    }
    for (const member of listAt(part, 'allOf')) pending.add(member);
    const spent = ['allOf', ...(part === schema ? [] : LOCATION_KEYWORDS)];
    if (followsReferences && part.$ref !== undefined) {
      pending.add(targetOf(part, editor));
      spent.push('$ref');
    }
    parts.push(spent.some((keyword) => keyword in part) ? editor.without(part, spent) : part);
  }
  // A bare reference is replaced by its target, so that findings point to where the keywords are written.
  return intersect(
    parts.filter((part) => !isObject(part) || Object.keys(part).length > 0),
    editor,
  );
}

function targetOf(node: JsonObject, editor: SchemaEditor): Json {
  const target = editor.resolve(node.$ref);
  if (!isObject(target) && typeof target !== 'boolean')
    throw editor.cannotAdapt(node, `${editor.describeNode(node)} refers to no schema`, undefined, ['$ref']);
  editor.spend(node, isObject(target) ? editor.without(target, LOCATION_KEYWORDS) : target);
  return target;
}

/** One member, or scalars of one type: closing objects cannot make these conflict. */
function isPlainAllOf(node: JsonObject): boolean {
  const members = listAt(node, 'allOf');
  if (!isLoneAllOf(node) || !members.every(isObject)) return false;
  const isScalar = (member: JsonObject): boolean =>
    member.type === members[0]?.type &&
    ['string', 'number', 'integer'].includes(member.type as string) &&
    ['$ref', 'allOf', 'anyOf', 'oneOf', 'enum', 'const'].every((keyword) => member[keyword] === undefined);
  return members.length === 1 || members.every(isScalar);
}

/** `{"$ref": …, "type": "object"}` often only repeats its target, and a recursive one could not be inlined. */
function withoutRepeats(node: JsonObject, editor: SchemaEditor): JsonObject {
  const target = editor.resolve(node.$ref);
  if (node.type === undefined || !isObject(target) || !sameJson(node.type, target.type)) return node;
  editor.note(
    node,
    ['type'],
    `Removed "type" from ${editor.describeNode(node)}, where it repeats the target of "$ref".`,
  );
  return editor.without(node, ['type']);
}

/**
 * For a target that drops these keywords and the structure that they describe. A recursive schema cannot be inlined, so
 * it is not changed.
 */
export const inlineDroppedParts = schemaRewrite(NO_INVERSE, (editor) => {
  const { index, limits } = editor;
  if (!drops(limits, '$ref') || index.with('$ref').length + index.with('allOf').length === 0) return;
  const isBroken = referencesOf(index).some(({ resolution }) => resolution.kind !== 'local');
  if (isBroken || loopingReferences(index).length > 0) return;
  editor.rewriteAll((node) => {
    const merged = (node.$ref ?? node.allOf) !== undefined && flatten(node, editor);
    // Parts that cannot be merged, such as two patterns, are already in their final form.
    return merged && !sameJson(merged, node) ? mergeOrFail(node, editor, true) : node;
  });
});
