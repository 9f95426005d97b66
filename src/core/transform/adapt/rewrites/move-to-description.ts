import { toJsonText } from '../../../model/json/text.js';
import { isObject, type Json, type JsonObject } from '../../../model/json/value.js';
import { mapSubschemas } from '../../../schema/walk.js';
import { quote } from '../../../model/text.js';
import { constraintsOf, only } from '../algebra/constraints.js';
import type { SchemaEditor } from '../schema-editor.js';

/** Adds a remark to a node's description, where the model reads what the target cannot enforce. */
export function withRemark(node: JsonObject, remark: string, editor: SchemaEditor): JsonObject {
  const { description = '' } = node;
  const before = typeof description === 'string' ? description.trimEnd() : toJsonText(description, '');
  return editor.edit(node, { description: before === '' ? `(${remark})` : `${before} (${remark})` });
}

/** Keywords as a remark shows them: `minimum: 1, maximum: 10`. */
export function asRemark(keywords: JsonObject, editor: SchemaEditor): string {
  return Object.entries(withReferencesInlined(keywords, editor, []))
    .map(([keyword, value]) => `${keyword}: ${shown(keyword, value)}`)
    .join(', ');
}

/** As a JSON string, a pattern would reach the model with every backslash doubled. */
function shown(keyword: string, value: Json): string {
  return keyword === 'pattern' && typeof value === 'string' ? `/${value}/` : toJsonText(value, '');
}

const MAX_NESTED_REFERENCES = 2;

/** The referenced definition may not be in the output, so a remark shows its content instead. */
function withReferencesInlined(
  schema: JsonObject,
  editor: SchemaEditor,
  followed: readonly Json[],
): JsonObject {
  return mapSubschemas(schema, 'json-schema', (child) => {
    if (!isObject(child)) return child;
    const target = editor.resolve(child.$ref);
    const isWorthIt =
      followed.length < MAX_NESTED_REFERENCES && target !== editor.root && constraintsOf(child).length === 1;
    if (!isWorthIt || !isObject(target) || followed.includes(target))
      return withReferencesInlined(child, editor, followed);
    editor.spend(child, target);
    return withReferencesInlined(target, editor, [...followed, target]);
  });
}

/** Moves keywords into the description, and lists each as a loss. `what` is what the target does not accept. */
export function moveToDescription(
  node: JsonObject,
  keywords: readonly string[],
  editor: SchemaEditor,
  what = 'it',
): JsonObject {
  if (keywords.length === 0) return node;
  const moved = only(node, keywords);
  for (const [keyword, value] of Object.entries(moved)) {
    const change = `Moved ${quote(keyword)}: ${quote(value)} into the description of ${editor.describeNode(node)}`;
    editor.noteLoss(node, [keyword], `${change}, because ${editor.target} does not accept ${what}.`);
  }
  return withRemark(editor.without(node, keywords), asRemark(moved, editor), editor);
}
