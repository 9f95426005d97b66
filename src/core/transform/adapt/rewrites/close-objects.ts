import { hasType } from '../../../schema/query.js';
import { closesObjects } from '../capabilities.js';
import { nodeRewrite, NO_INVERSE } from '../rewrite.js';

/** Maps and free-form objects never get here: `failAtMap` has ended the attempt. */
export const closeObject = nodeRewrite(NO_INVERSE, (node, editor) => {
  if (!closesObjects(editor.limits) || !hasType(node, 'object')) return node;
  const needsProperties = node.properties === undefined && editor.limits.objectWithoutProperties;
  if (node.additionalProperties === false && !needsProperties) return node;
  const added =
    node.additionalProperties === false ? 'an empty "properties"' : '"additionalProperties": false';
  editor.note(node, [], `Added ${added} to ${editor.describeNode(node)}.`);
  return editor.edit(node, { properties: node.properties ?? {}, additionalProperties: false });
});
