import type { JsonObject } from '../../model/json/value.js';
import { hasType } from '../../schema/query.js';
import type { SchemaEditor } from '../schema-editor.js';
import { closesObjects } from '../capabilities.js';

/** Maps and free-form objects never get here: `stopAtMap` has ended the attempt. */
export function closeObject(node: JsonObject, editor: SchemaEditor): JsonObject {
  if (!closesObjects(editor.limits) || !hasType(node, 'object')) return node;
  const needsProperties = node.properties === undefined && editor.limits.objectWithoutProperties;
  if (node.additionalProperties === false && !needsProperties) return node;
  const added =
    node.additionalProperties === false ? 'an empty "properties"' : '"additionalProperties": false';
  editor.note(node, [], `Added ${added} to ${editor.nameOf(node)}.`);
  return editor.edit(node, { properties: node.properties ?? {}, additionalProperties: false });
}
