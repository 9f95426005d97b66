import { own, sameJson, type Json, type JsonObject } from '../../../model/json/value.js';
import { DEFINITION_KEYWORDS } from '../../../schema/keywords.js';
import { isAbsoluteUri, isUriReference } from '../../../schema/references.js';
import { quote, words } from '../../../model/text.js';
import { allowsAnything, isLoneAllOf } from '../algebra/constraints.js';
import { moveToDescription } from './move-to-description.js';
import type { SchemaEditor } from '../schema-editor.js';
import { closesObjects, needsSelfContainedNodes, refuses } from '../capabilities.js';
import { nodeRewrite, NO_INVERSE } from '../rewrite.js';

/** These are for validators and maintainers, and do not describe the value. */
const BOOKKEEPING = words('$schema $id id $anchor $dynamicAnchor $recursiveAnchor $vocabulary $comment');

const NO_EFFECT: Record<string, Json> = {
  uniqueItems: false,
  minProperties: 0,
  propertyNames: { type: 'string' },
  deprecated: false,
  readOnly: false,
  writeOnly: false,
  nullable: false,
};

/** Removes every keyword that the target refuses and that no earlier rewrite replaced. */
export const removeRefusedKeywords = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { limits } = editor;
  if (!limits.keywords) return node;
  // These contain partial schemas, which cannot be typed or closed without changing their meaning.
  const holdsPart = (keyword: string): boolean =>
    needsSelfContainedNodes(limits) && (keyword === 'not' || (keyword === 'allOf' && !isLoneAllOf(node)));
  const refused = Object.keys(node).filter((keyword) => refuses(limits, keyword) || holdsPart(keyword));
  if (refused.length === 0) return node;

  const isSilent = (keyword: string): boolean =>
    keyword.startsWith('x-') || hasNoEffect(keyword, node, editor);
  const dropped = refused.filter(isSilent);
  for (const keyword of dropped) {
    const change = `Removed ${quote(keyword)} from ${editor.describeNode(node)}, because ${editor.target} does not accept it`;
    if (keyword.startsWith('x-')) editor.noteLoss(node, [keyword], `${change}.`);
    else editor.note(node, [keyword], `${change}; the same values are valid.`);
  }
  const told = refused.filter((keyword) => !isSilent(keyword));
  return moveToDescription(editor.without(node, dropped), told, editor);
});

function hasNoEffect(keyword: string, node: JsonObject, { limits }: SchemaEditor): boolean {
  const value = own(node, keyword);
  // Definitions are only refused together with references, which are being inlined.
  if (BOOKKEEPING.includes(keyword) || DEFINITION_KEYWORDS.includes(keyword)) return true;
  if (keyword === 'additionalItems') return !Array.isArray(node.items);
  if (keyword === 'unevaluatedProperties' && value === false) return closesObjects(limits);
  if (/^(additional|unevaluated)/.test(keyword)) return allowsAnything(value);
  return sameJson(value, own(NO_EFFECT, keyword));
}

/** `$id` must be a URI reference, and some generators put a title there. */
export const removeRefusedId = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { invalidId, nestedId } = editor.limits;
  const { $id } = node;
  if (typeof $id !== 'string') return node;
  // 2020-12 also forbids a fragment.
  const isInvalid = invalidId && (!isUriReference($id) || /#./.test($id));
  if (!isInvalid && !(nestedId && !editor.isAtRoot)) return node;
  editor.note(
    node,
    ['$id'],
    `Removed "$id": ${quote($id)} from ${editor.describeNode(node)}, because ${editor.target} does not accept it.`,
  );
  return editor.without(node, ['$id']);
});

export const removeInvalidSchemaUri = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { $schema } = node;
  if (!editor.limits.invalidSchemaUri || typeof $schema !== 'string' || isAbsoluteUri($schema)) return node;
  editor.note(node, ['$schema'], `Removed "$schema": ${quote($schema)}, which is not a URL.`);
  return editor.without(node, ['$schema']);
});
