import { append } from '../../../model/collections.js';
import {
  isObject,
  objectFrom,
  own,
  sameJson,
  type Json,
  type JsonObject,
} from '../../../model/json/value.js';
import { listAt, propertiesOf } from '../../../schema/query.js';
import { forEachSubschema } from '../../../schema/walk.js';
import { quoteAll } from '../../../model/text.js';
import { allowsAnything, declares, isLoneAllOf, mayBe } from '../algebra/constraints.js';
import type { SchemaEditor } from '../schema-editor.js';
import { flatten } from './merge-parts.js';
import { needsSelfContainedNodes } from '../capabilities.js';
import { unionOf } from '../algebra/union-of.js';
import { nodeRewrite, NO_INVERSE } from '../rewrite.js';

const CONDITIONAL = ['if', 'then', 'else', 'dependentSchemas', 'dependencies', 'allOf'];

/** Ends the comparison of two recursive schemas. */
const DEEPEST = 32;

/** Conditions will move into the description, so a property that only they declare must be declared here first. */
export const liftConditionalProperties = nodeRewrite(NO_INVERSE, (node, editor) => {
  return needsSelfContainedNodes(editor.limits) && !isLoneAllOf(node)
    ? withConditionalProperties(node, editor)
    : node;
});

export function withConditionalProperties(node: JsonObject, editor: SchemaEditor): JsonObject {
  const conditional = subschemasAt(node, CONDITIONAL);
  const lifted = conditional.length === 0 ? node : withPropertiesOf(conditional, node, editor);
  if (lifted === node) return node;
  const added = Object.keys(propertiesOf(lifted)).filter((name) => !declares(node, name));
  const what = added.length > 0 ? quoteAll(added) : 'nested properties';
  editor.noteLoss(
    node,
    [],
    `Declared ${what} in ${editor.describeNode(node)} itself, not only under a condition.`,
  );
  return lifted;
}

/** A node that also declares, as optional, the properties that only some alternatives to it have, at any depth. */
export function withPropertiesOf(
  alternatives: readonly Json[],
  node: JsonObject,
  editor: SchemaEditor,
  depth = 0,
): JsonObject {
  const versions = new Map<string, Json[]>();
  const items: Json[] = [];
  for (const part of partsOf(alternatives, editor)) {
    for (const [name, schema] of Object.entries(mayBe(node, 'object') ? propertiesOf(part) : {}))
      if (schema !== false) append(versions, name, schema);
    if (part.items !== undefined) items.push(part.items);
  }
  const changed = [...versions].flatMap(([name, schemas]) => {
    const declared = own(propertiesOf(node), name);
    const widened =
      declared === undefined ? unionOf(schemas, editor) : widen(declared, schemas, editor, depth);
    return widened === declared ? [] : [[name, widened] as const];
  });
  const widenedItems = node.items && widen(node.items, items, editor, depth);
  if (changed.length === 0 && widenedItems === node.items) return node;
  const properties = objectFrom(new Map([...Object.entries(propertiesOf(node)), ...changed]));
  return editor.edit(node, {
    properties: changed.length > 0 ? properties : node.properties,
    items: widenedItems,
  });
}

/** The schemas themselves, and all subschemas that may apply to the same value. */
export function partsOf(schemas: readonly Json[], editor: SchemaEditor): JsonObject[] {
  const pending = new Set(schemas);
  const parts: JsonObject[] = [];
  for (const schema of pending) {
    const part = flatten(schema, editor);
    if (!part) continue;
    parts.push(part);
    for (const inner of subschemasAt(part, [...CONDITIONAL, 'anyOf', 'oneOf'])) pending.add(inner);
  }
  return parts;
}

function subschemasAt(node: JsonObject, keywords: readonly string[]): JsonObject[] {
  const found: JsonObject[] = [];
  for (const keyword of keywords)
    forEachSubschema(
      keyword,
      node[keyword],
      'json-schema',
      (schema) => isObject(schema) && found.push(schema),
    );
  return found;
}

function widen(declared: Json, versions: readonly Json[], editor: SchemaEditor, depth: number): Json {
  const others = versions.filter((version) => !allowsAnything(version) && !sameJson(version, declared));
  const flat = others.length > 0 && flatten(declared, editor);
  if (!flat) return declared;
  if (depth > DEEPEST)
    throw editor.cannotAdapt(flat, `the alternatives for ${editor.describeNode(flat)} nest too deeply`);
  let lifted = flat;
  // A free-form object stays free-form: it allows more keys than the alternatives name.
  if (flat.items !== undefined || Object.keys(propertiesOf(flat)).length > 0)
    lifted = withPropertiesOf(others, flat, editor, depth + 1);
  for (const keyword of lifted === flat ? ['anyOf', 'oneOf'] : []) {
    const branches = listAt(flat, keyword);
    const widened = branches.map((branch) => widen(branch, others, editor, depth + 1));
    if (widened.some((branch, i) => branch !== branches[i]))
      lifted = editor.edit(lifted, { [keyword]: widened });
  }
  return lifted === flat ? declared : lifted;
}
