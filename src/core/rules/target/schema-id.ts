import { quote } from '../../model/text.js';
import { isAbsoluteUri, isUriReference } from '../../schema/references.js';
import { pathOf } from '../../schema/schema-index.js';
import { inSchema, objectOf } from '../example.js';
import { defineRule } from '../rule.js';

export const schemaId = defineRule({
  id: 'schema-id',
  scope: 'target',
  summary: 'An "$id" must be a URI reference, and in strict mode is allowed only at the root.',
  why: 'Some generators put a title there. No provider needs an "$id".',
  limits: ['invalidId', 'nestedId', 'invalidSchemaUri'],
  adaptable: true,
  example: () => inSchema(objectOf({}, { $id: 'Search Input' }), objectOf({}), 'openai-chat'),

  triggers: ['$schema', '$id'],
  schema({ index, limits, report }) {
    for (const node of limits.invalidSchemaUri ? index.with('$schema') : []) {
      const { $schema } = node.schema;
      if (typeof $schema !== 'string' || isAbsoluteUri($schema)) continue;
      const message = `"$schema" ${quote($schema)} is not a URL.`;
      report({ at: pathOf(node, '$schema'), fact: limits.invalidSchemaUri, message, help: 'Remove it.' });
    }
    for (const node of index.with('$id')) {
      const { $id } = node.schema;
      if (typeof $id !== 'string') continue;
      const isInvalid = !isUriReference($id);
      const fact = isInvalid ? limits.invalidId : node.parent && limits.nestedId;
      if (!fact) continue;
      report({
        at: pathOf(node, '$id'),
        fact,
        message: `"$id" ${quote($id)} ${isInvalid ? 'is not a URI reference' : 'is below the root'}.`,
        help: 'Remove it.',
      });
    }
  },
});
