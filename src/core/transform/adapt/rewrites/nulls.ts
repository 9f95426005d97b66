import { isObject, objectFrom, sameJson, type Json, type JsonObject } from '../../../model/json/value.js';
import { hasType, listAt, propertiesOf, requiredOf, typesOf } from '../../../schema/query.js';
import { quote } from '../../../model/text.js';
import { constraintsOf, KEYWORD_TYPES, mayBe, only, valuesOf } from '../algebra/constraints.js';
import type { SchemaEditor } from '../schema-editor.js';
import { intersect } from '../algebra/intersect.js';
import { closesObjects, needsSelfContainedNodes } from '../capabilities.js';
import { nodeRewrite, NO_INVERSE } from '../rewrite.js';
import { dropAddedNulls } from './added-nulls.js';

/** Without null, a model that must send every property invents values for the ones that it would omit. */
export const requireEveryProperty = nodeRewrite(dropAddedNulls, (node, editor) => {
  if (!editor.limits.optionalProperty || !hasType(node, 'object')) return node;
  // A plain copy lists the names as JavaScript does, which is the order that OpenAI's SDK gives "required".
  const names = Object.keys({ ...propertiesOf(node) });
  if (names.length === 0 && editor.limits.requiredWithoutProperties) {
    if (node.required === undefined) return node;
    editor.note(
      node,
      ['required'],
      `Removed "required" from ${editor.describeNode(node)}, which has no properties.`,
    );
    return editor.without(node, ['required']);
  }
  if (sameJson(node.required, names)) return node;
  const required = new Set(requiredOf(node));
  if (required.size === names.length)
    editor.note(
      node,
      ['required'],
      `Made "required" of ${editor.describeNode(node)} list its properties in their order.`,
    );
  const properties = Object.entries(propertiesOf(node)).map(([name, schema]): [string, Json] => {
    if (required.has(name) || !isObject(schema)) return [name, schema];
    const isNullable = acceptsNull(schema, editor);
    const message = isNullable
      ? `Made ${quote(name)} required. It already allowed null, which now also means that it is omitted.`
      : `Made ${quote(name)} required and nullable: null means that it is omitted.`;
    // Unless null is the default, it may have meant "clear this", which can no longer be distinguished from "no
    // change".
    editor.note(node, ['properties', name], message, isNullable && schema.default !== null);
    return [name, isNullable ? schema : withNull(schema, editor)];
  });
  return editor.edit(node, { properties: objectFrom(properties), required: names });
});

/** OpenAI's SDK strips it, and the OpenAPI dialect reads null as "not set". */
export const dropNullDefault = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { optionalProperty, typeList } = editor.limits;
  if (node.default !== null || !(optionalProperty ?? typeList)) return node;
  editor.note(
    node,
    ['default'],
    `Removed "default": null from ${editor.describeNode(node)}, because it has no meaning for ${editor.target}.`,
  );
  return editor.without(node, ['default']);
});

/** Arguments are never null, and the OpenAPI dialect reads `false` as "not set". */
export const dropUnusedNullableFlag = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { limits, isAtRoot } = editor;
  const isIdle =
    node.nullable === true
      ? isAtRoot && needsSelfContainedNodes(limits)
      : node.nullable === false && limits.typeList;
  if (!isIdle) return node;
  editor.note(
    node,
    ['nullable'],
    `Removed "nullable" from ${editor.describeNode(node)}, which is never null.`,
  );
  return editor.without(node, ['nullable']);
});

/** OpenAPI's `nullable` is not JSON Schema, so a strict decoder would never produce the null that it promises. */
export const replaceNullableFlag = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { limits } = editor;
  // The OpenAPI dialect has the flag, but only next to a type.
  const isUnderstood =
    !closesObjects(limits) && (node.type !== undefined || !needsSelfContainedNodes(limits));
  if (node.nullable !== true || isUnderstood || editor.isAtRoot) return node;
  const bare = editor.without(node, ['nullable']);
  // Strictly, the flag only adds to "type". Other keywords that rejected null now allow it too.
  const isExact = constraintsOf(node).every((keyword) => keyword === 'type' || KEYWORD_TYPES.has(keyword));
  editor.note(
    node,
    ['nullable'],
    `Wrote "nullable": true of ${editor.describeNode(node)} in JSON Schema syntax.`,
    !isExact,
  );
  return acceptsNull(bare, editor) ? bare : withNull(bare, editor);
});

/** `anyOf: [X, null]` becomes X with null among its types, which the OpenAPI dialect spells `nullable`. */
export const foldNullBranch = nodeRewrite(NO_INVERSE, (node, editor) => {
  const branches = listAt(node, 'anyOf').filter(isObject);
  const [other, ...rest] = branches.filter(({ type }) => type !== 'null');
  if (!editor.limits.typeList || !other || rest.length > 0 || branches.length === 1) return node;
  const inner = foldNullBranch.edit(other, editor);
  const folded =
    inner.type !== undefined && intersect([editor.without(node, ['anyOf']), withNull(inner, editor)], editor);
  if (!folded) return node;
  editor.note(
    node,
    ['anyOf'],
    `Replaced the null branch of ${editor.describeNode(node)} with "nullable": true.`,
  );
  return folded;
});

/** Null goes into `type` and `enum` together, or into a branch of its own that gets none of the other keywords. */
function withNull(node: JsonObject, editor: SchemaEditor): JsonObject {
  const constraints = constraintsOf(node);
  const has = (...keywords: string[]): boolean => keywords.some((keyword) => constraints.includes(keyword));
  if (constraints.join() === 'anyOf')
    return editor.edit(node, { anyOf: [...listAt(node, 'anyOf'), { type: 'null' }] });
  if (has('type', 'enum') && !has('const', '$ref', 'allOf', 'anyOf', 'oneOf', 'not', 'if')) {
    return editor.edit(node, {
      type: mayBe(node, 'null') ? node.type : [...typesOf(node), 'null'],
      enum: Array.isArray(node.enum) && !node.enum.includes(null) ? [...node.enum, null] : node.enum,
    });
  }
  const branch = editor.derive(node, only(node, constraints));
  return editor.edit(editor.without(node, constraints), { anyOf: [branch, { type: 'null' }] });
}

/** Returns false when unsure, which at worst allows null twice. */
function acceptsNull(schema: JsonObject, editor: SchemaEditor): boolean {
  const pending = new Set<Json | undefined>([schema]);
  for (const node of pending) {
    if (!isObject(node) || !mayBe(node, 'null') || valuesOf(node)?.includes(null) === false) continue;
    if (['allOf', 'oneOf', 'not', 'if'].some((keyword) => keyword in node)) continue;
    if (node.$ref === undefined && node.anyOf === undefined) return true;
    if (node.$ref === undefined) for (const branch of listAt(node, 'anyOf')) pending.add(branch);
    else if (node.anyOf === undefined && node === schema) pending.add(editor.resolve(node.$ref));
  }
  return false;
}
