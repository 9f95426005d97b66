import { valueAt } from '../../../model/json/path.js';
import { mcpHeader } from '../../../rules/mcp/mcp-header.js';
import { describesObject } from '../../../schema/query.js';
import { diagnosticsOf } from '../verify.js';
import { NO_INVERSE, schemaRewrite } from '../rewrite.js';
import { replaceBooleanSchemas } from './booleans.js';
import { typeRoot } from './root.js';

export const typeOutputRoot = schemaRewrite(NO_INVERSE, (editor) => {
  const { limits, root } = editor;
  if (!limits.outputSchemaRoot || !describesObject(root) || Array.isArray(root.type)) return;
  editor.rewriteRoot(typeRoot.edit);
  replaceBooleanSchemas.edit(editor);
});

/** Clients drop a tool that has an invalid header annotation. Without the annotation, the argument still arrives. */
export const removeInvalidHeaders = schemaRewrite(NO_INVERSE, (editor) => {
  const { index, limits, root } = editor;
  if (!limits.headerAnnotations) return;
  const diagnostics = diagnosticsOf(mcpHeader, index, limits);
  const messages = new Map(diagnostics.map(({ at, message }) => [valueAt(root, at.slice(0, -1)), message]));
  if (messages.size === 0) return;
  editor.rewriteAll((node) => {
    const message = messages.get(node);
    if (message === undefined) return node;
    editor.noteLoss(
      node,
      ['x-mcp-header'],
      `Removed "x-mcp-header" from ${editor.describeNode(node)}. ${message}`,
    );
    return editor.without(node, ['x-mcp-header']);
  });
});
