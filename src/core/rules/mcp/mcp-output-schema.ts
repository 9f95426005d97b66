import type { JsonObject } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { listAt, olderDraft } from '../../schema/query.js';
import { isUsed } from '../../schema/recursion.js';
import { referencesOf } from '../../schema/references.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { sourcePath } from '../../schema/traced.js';
import { refusedBooleans } from '../../targets/matching.js';
import { inFile, mcpTool, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

/** Valid JSON Schema on which Ajv throws. */
const NOT_COMPILED = [
  {
    keyword: 'nullable',
    isRefused: ({ type }: JsonObject): boolean => type === undefined,
    fault: '"nullable" without "type"',
    help: 'Remove it, and allow null with a branch {"type": "null"}.',
  },
  {
    keyword: 'id',
    isRefused: ({ id }: JsonObject): boolean => typeof id === 'string',
    fault: '"id"',
    help: 'Remove it, or write "$id".',
  },
];

export const mcpOutputSchema = defineRule({
  id: 'mcp-output-schema',
  scope: 'target',
  summary: 'An "outputSchema" should describe an object, in JSON Schema 2020-12.',
  why: 'Revision 2026-07-28 allows any root and any declared draft. Older clients drop the whole list if the root is not an object, and some refuse calls because of a draft-07 "$schema" or a closed tuple. The TypeScript SDK drops the list if Ajv cannot compile a schema.',
  limits: [
    'outputSchemaRoot',
    'outputSchemaDraft',
    'outputSchemaTuple',
    'outputSchemaKeywords',
    'outputSchemaRef',
    'booleanSchema',
  ],
  example() {
    const titles = { type: 'array', items: TEXT };
    return inFile(mcpTool({ outputSchema: titles }), mcpTool({ outputSchema: objectOf({ titles }) }));
  },

  tool({ tool: { outputSchema }, indexOf, limits, report }) {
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
    const index = indexOf(outputSchema);
    // A client that checks this schema's root reads its top level as it reads the input schema's.
    const booleans =
      limits.outputSchemaRoot && limits.booleanSchema?.filter(({ only }) => only === 'parameters');
    for (const { node, fact } of refusedBooleans(index, booleans)) {
      report({
        at: sourcePath(outputSchema, pathOf(node)),
        fact,
        message: `In the output schema, ${describeNode(node)} is ${node.schema}.`,
        help: node.schema ? 'Write {}, which means the same.' : 'Remove it.',
      });
    }
    for (const node of limits.outputSchemaTuple ? index.with('prefixItems') : []) {
      const { schema } = node;
      if (schema.items !== false || listAt(schema, 'prefixItems').length === 0 || !isUsed(node, index))
        continue;
      report({
        at: sourcePath(outputSchema, pathOf(node, 'items')),
        fact: limits.outputSchemaTuple,
        message: `In the output schema, ${describeNode(node)} is a tuple with "items": false.`,
        help: 'Remove "items", and end the tuple with "maxItems".',
      });
    }
    for (const { node, ref, resolution } of limits.outputSchemaRef ? referencesOf(index) : []) {
      // Ajv has the meta-schemas built in.
      if (resolution.kind !== 'external' || ref.includes('json-schema.org/') || !isUsed(node, index))
        continue;
      report({
        at: sourcePath(outputSchema, pathOf(node, '$ref')),
        fact: limits.outputSchemaRef,
        atMost: 'warning',
        message: `In the output schema, reference ${quote(ref)} points outside the schema.`,
        help: 'Copy the referenced schema into "$defs".',
      });
    }
    const fact = limits.outputSchemaKeywords;
    for (const { keyword, isRefused, fault, help } of fact ? NOT_COMPILED : []) {
      for (const node of index
        .with(keyword)
        .filter((each) => isRefused(each.schema) && isUsed(each, index))) {
        const message = `In the output schema, ${describeNode(node)} has ${fault}.`;
        report({ at: sourcePath(outputSchema, pathOf(node, keyword)), fact, message, help });
      }
    }
  },
});
