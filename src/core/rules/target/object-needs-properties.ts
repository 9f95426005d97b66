import { capitalise } from '../../model/text.js';
import { COMBINATORS } from '../../schema/keywords.js';
import { hasType } from '../../schema/query.js';
import { nameOf, pathOf } from '../../schema/schema-index.js';
import { inSchema, objectOf } from '../example.js';
import { defineRule } from '../rule.js';

export const objectNeedsProperties = defineRule({
  id: 'object-needs-properties',
  scope: 'target',
  summary: 'An object should have "properties", even if empty.',
  why: '"object schema missing properties" has been reported for the root, and in strict mode for nested objects.',
  limits: ['rootWithoutProperties', 'objectWithoutProperties'],
  adaptable: true,
  example: () => inSchema({ type: 'object' }, objectOf({}), 'openai-chat'),

  schema({ index, limits, report }) {
    const fact = limits.objectWithoutProperties ?? limits.rootWithoutProperties;
    for (const node of limits.objectWithoutProperties ? index.nodes : [index.root]) {
      const { schema } = node;
      if (schema.properties !== undefined || !hasType(schema, 'object')) continue;
      if (['$ref', ...COMBINATORS].some((keyword) => keyword in schema)) continue;
      report({
        at: pathOf(node, 'properties'),
        fact,
        message: `${capitalise(nameOf(node))} is an object without "properties".`,
        help: 'Add "properties": {}.',
      });
    }
  },
});
