import { valueAt } from '../../model/json/path.js';
import { objectFrom, type Json, type JsonObject } from '../../model/json/value.js';
import { mcpHeader } from '../../rules/mcp/mcp-header.js';
import { describesObject, propertiesOf } from '../../schema/query.js';
import { quote } from '../../model/text.js';
import { diagnosticsOf } from '../verify.js';
import { nodeRewrite, SAME_CALLS, schemaRewrite } from '../rewrite.js';
import { typeRoot } from './root.js';

/** Older MCP clients want every parameter's schema to be an object. */
export const spellOutBooleanParameters = nodeRewrite(SAME_CALLS, (root, editor) => {
  const entries = Object.entries(propertiesOf(root));
  if (!editor.limits.booleanSchema?.rootPropertiesOnly) return root;
  if (entries.every(([, schema]) => typeof schema !== 'boolean')) return root;
  const spelled = entries.map(([name, schema]): [string, Json] => {
    if (typeof schema !== 'boolean') return [name, schema];
    const object: JsonObject = schema ? {} : { not: {} };
    editor.note(
      root,
      ['properties', name],
      `Wrote the schema ${schema} of ${quote(name)} as ${quote(object)}.`,
    );
    return [name, object];
  });
  return editor.edit(root, { properties: objectFrom(spelled) });
});

export const typeOutputRoot = schemaRewrite(SAME_CALLS, (editor) => {
  const { limits, root } = editor;
  if (limits.outputSchemaRoot && describesObject(root) && !Array.isArray(root.type))
    editor.rewriteRoot(typeRoot.edit, spellOutBooleanParameters.edit);
});

/** Clients drop a tool over a header annotation that breaks the rules. Without it, the argument still arrives. */
export const removeInvalidHeaders = schemaRewrite(SAME_CALLS, (editor) => {
  const { index, limits, root } = editor;
  if (!limits.headerAnnotations) return;
  const diagnostics = diagnosticsOf(mcpHeader, index, limits);
  const messages = new Map(diagnostics.map(({ at, message }) => [valueAt(root, at.slice(0, -1)), message]));
  if (messages.size === 0) return;
  editor.rewriteAll((node) => {
    const message = messages.get(node);
    if (message === undefined) return node;
    editor.noteLoss(node, ['x-mcp-header'], `Removed "x-mcp-header" from ${editor.nameOf(node)}. ${message}`);
    return editor.without(node, ['x-mcp-header']);
  });
});
