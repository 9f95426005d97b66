import { olderDraft } from '../../schema/query.js';
import { sourcePath } from '../../schema/traced.js';
import { inFile, mcpTool, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const mcpOutputSchema = defineRule({
  id: 'mcp-output-schema',
  scope: 'target',
  summary: 'An "outputSchema" should describe an object, in JSON Schema 2020-12.',
  why: 'Revision 2026-07-28 allows any root and any declared draft. Older clients drop the whole list over a root that is not an object, and some refuse calls over a draft-07 "$schema".',
  limits: ['outputSchemaRoot', 'outputSchemaDraft'],
  example() {
    const titles = { type: 'array', items: TEXT };
    return inFile(mcpTool({ outputSchema: titles }), mcpTool({ outputSchema: objectOf({ titles }) }));
  },

  tool({ tool: { outputSchema }, limits, report }) {
    if (!outputSchema) return;
    const { root } = outputSchema;
    if (limits.outputSchemaRoot && root.type !== 'object') {
      report({
        at: sourcePath(outputSchema, ['type']),
        fact: limits.outputSchemaRoot,
        message: 'The root of the output schema is not of type "object".',
        help: 'Wrap the result in an object.',
      });
    }
    if (limits.outputSchemaDraft && olderDraft(root) !== undefined) {
      report({
        at: sourcePath(outputSchema, ['$schema']),
        fact: limits.outputSchemaDraft,
        message: 'The output schema declares a draft older than 2020-12.',
        help: 'Remove "$schema".',
      });
    }
  },
});
