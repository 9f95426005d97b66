import { unique } from '../../model/collections.js';
import { isObject, objectFrom, sameJson, type Json, type JsonObject } from '../../model/json/value.js';
import { listAt, propertiesOf, requiredOf } from '../../schema/query.js';
import { TYPE_NAMES } from '../../schema/keywords.js';
import { fitsKeyword } from '../../schema/shapes.js';
import { meantType } from '../../schema/type-names.js';
import { quote } from '../../model/text.js';
import { nodeRewrite, SAME_CALLS } from '../rewrite.js';

/** Mistakes that no target accepts and that have one right meaning. */

export const repairTypeNames = nodeRewrite(SAME_CALLS, (node, editor) => {
  const { type } = node;
  if (type === undefined || TYPE_NAMES.includes(type as string)) return node;
  if (typeof type === 'string' && type.toLowerCase() === 'any') {
    editor.note(
      node,
      ['type'],
      `Removed the type ${quote(type)} from ${editor.nameOf(node)}: no type means any value.`,
    );
    return editor.without(node, ['type']);
  }
  const repair = (name: Json): Json => (typeof name === 'string' ? meantType(name) : undefined) ?? name;
  // YAML reads an unquoted null as no value.
  const repaired = Array.isArray(type) ? unique(type.map((name) => repair(name ?? 'null'))) : repair(type);
  if (sameJson(repaired, type)) return node;
  editor.note(
    node,
    ['type'],
    `Wrote the type ${quote(type)} of ${editor.nameOf(node)} as ${quote(repaired)}.`,
  );
  return editor.edit(node, { type: repaired });
});

/** The same slip of YAML in a branch of its own. Anywhere else, `"type": null` could mean two things. */
export const repairNullBranches = nodeRewrite(SAME_CALLS, (node, editor) => {
  const isSlip = (branch: Json): boolean => sameJson(branch, { type: null });
  const keyword = ['anyOf', 'oneOf'].find((union) => listAt(node, union).some(isSlip));
  if (keyword === undefined) return node;
  editor.note(node, [keyword], `Wrote the type null in a branch of ${editor.nameOf(node)} as "null".`);
  return editor.edit(node, {
    [keyword]: listAt(node, keyword).map((branch) => (isSlip(branch) ? { type: 'null' } : branch)),
  });
});

/** Serialisers write null for a keyword that is not set, and PHP writes `[]` for an empty object. */
export const repairEmptyValues = nodeRewrite(SAME_CALLS, (node, editor) => {
  let repaired = node;
  for (const [keyword, value] of Object.entries(node)) {
    if (value === null && keyword !== 'type' && fitsKeyword(keyword, null) === false) {
      editor.note(node, [keyword], `Removed ${quote(keyword)}: null from ${editor.nameOf(node)}.`);
      repaired = editor.without(repaired, [keyword]);
    } else if (keyword === 'properties' && Array.isArray(value) && value.length === 0) {
      editor.note(node, [keyword], `Wrote the empty "properties" of ${editor.nameOf(node)} as an object.`);
      repaired = editor.edit(repaired, { properties: {} });
    }
  }
  return repaired;
});

/** Draft 3 marked a property with `"required": true`; since then the object lists the names. */
export const repairRequiredFlags = nodeRewrite(SAME_CALLS, (node, editor) => {
  const isFlagged = (schema: Json): schema is JsonObject =>
    isObject(schema) && typeof schema.required === 'boolean';
  if (!Object.values(propertiesOf(node)).some(isFlagged) || !Array.isArray(node.required ?? [])) return node;
  const required = new Set(requiredOf(node));
  const properties = Object.entries(propertiesOf(node)).map(([name, schema]): [string, Json] => {
    if (!isFlagged(schema)) return [name, schema];
    if (schema.required) required.add(name);
    const message = schema.required
      ? `Moved "required": true of ${quote(name)} into the "required" list of its object.`
      : `Removed "required": false from ${quote(name)}, since a property is optional unless it is listed.`;
    editor.note(schema, ['required'], message);
    return [name, editor.without(schema, ['required'])];
  });
  return editor.edit(node, {
    properties: objectFrom(properties),
    required: required.size > 0 ? [...required] : node.required,
  });
});

export const repairRepeatedRequired = nodeRewrite(SAME_CALLS, (node, editor) => {
  const { required } = node;
  if (!Array.isArray(required) || new Set(required).size === required.length) return node;
  editor.note(node, ['required'], `Removed repeated names from "required" of ${editor.nameOf(node)}.`);
  return editor.edit(node, { required: unique(required) });
});
