import { append } from '../../../model/collections.js';
import { isObject, objectFrom, own, type Json, type JsonObject } from '../../../model/json/value.js';
import { listAt, propertiesOf, requiredOf, typesOf } from '../../../schema/query.js';
import { typesOfValues, valueKey, valuesOf } from '../algebra/constraints.js';
import { withRemark } from './move-to-description.js';
import type { SchemaEditor } from '../schema-editor.js';
import { drops, needsSelfContainedNodes, refuses } from '../capabilities.js';
import { nodeRewrite, NO_INVERSE } from '../rewrite.js';

export const replaceOneOf = nodeRewrite(NO_INVERSE, (node, editor) => {
  if (!Array.isArray(node.oneOf)) return node;
  if (
    !refuses(editor.limits, 'oneOf') &&
    !drops(editor.limits, 'oneOf') &&
    !needsSelfContainedNodes(editor.limits)
  )
    return node;
  return oneOfToAnyOf(
    refuses(editor.limits, 'discriminator') ? withoutRedundantDiscriminator(node, editor) : node,
    editor,
  );
});

/** Pydantic adds OpenAPI's hint to a tagged union. In a description it would only refer to removed definitions. */
export function withoutRedundantDiscriminator(node: JsonObject, editor: SchemaEditor): JsonObject {
  if (node.discriminator === undefined || node.oneOf === undefined || !areDisjoint(node, editor)) return node;
  const message = `Removed "discriminator" from ${editor.describeNode(node)}, because its branches are already distinct.`;
  editor.note(node, ['discriminator'], message);
  return editor.without(node, ['discriminator']);
}

/** Loses nothing when no value can match two branches. */
export function oneOfToAnyOf(node: JsonObject, editor: SchemaEditor): JsonObject {
  const renamed =
    node.anyOf === undefined
      ? editor.derive(
          node,
          objectFrom(Object.entries(node).map(([k, v]) => [k === 'oneOf' ? 'anyOf' : k, v])),
        )
      : editor.edit(node, {
          oneOf: undefined,
          allOf: [...listAt(node, 'allOf'), { anyOf: listAt(node, 'oneOf') }],
        });
  const change = `Replaced "oneOf" with "anyOf" in ${editor.describeNode(node)}`;
  if (areDisjoint(node, editor)) {
    editor.note(node, ['oneOf'], `${change}; no value can match two of its branches.`);
    return renamed;
  }
  editor.noteLoss(
    node,
    ['oneOf'],
    `${change}; only its description now says that exactly one branch may match.`,
  );
  return withRemark(renamed, 'exactly one of the alternatives must match', editor);
}

/** Proves it by type, by listed values, or by a required property that distinguishes objects. */
function areDisjoint(node: JsonObject, editor: SchemaEditor): boolean {
  const resolved = (schema: Json | undefined): JsonObject => {
    const target = isObject(schema) && schema.$ref !== undefined ? editor.resolve(schema.$ref) : schema;
    return isObject(target) ? target : {};
  };
  const branches = listAt(node, 'oneOf').map(resolved);
  const byType = new Map<string, JsonObject[]>();
  for (const branch of branches) {
    const types = [typesOf(branch), typesOfValues(valuesOf(branch) ?? []), typesOf(node)].find(
      (candidates) => candidates.length > 0,
    );
    if (!types || branch.nullable === true) return branches.length === 1;
    for (const type of new Set(types.map((name) => (name === 'integer' ? 'number' : name))))
      append(byType, type, branch);
  }
  return [...byType].every(([type, rivals]) => {
    if (rivals.length === 1 || listApart(rivals)) return true;
    const shared = new Set(requiredOf(node));
    const required = rivals.map((rival) => new Set(requiredOf(rival)));
    const tellsApart = (name: string): boolean =>
      (shared.has(name) || required.every((names) => names.has(name))) &&
      listApart(rivals.map((rival) => resolved(own(propertiesOf(rival), name))));
    return type === 'object' && Object.keys(propertiesOf(rivals[0] ?? {})).some(tellsApart);
  });
}

function listApart(schemas: readonly JsonObject[]): boolean {
  const lists = schemas.map(valuesOf);
  const keys = lists.flatMap((list) => list ?? []).map(valueKey);
  return !lists.includes(undefined) && new Set(keys).size === keys.length;
}
