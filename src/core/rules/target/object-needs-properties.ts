import { NO_ARGUMENTS_HINT } from '../../model/format.js';
import { capitalise } from '../../model/text.js';
import { partPath } from '../../model/tool.js';
import { COMBINATORS } from '../../schema/keywords.js';
import { hasType, propertiesOf, requiredOf } from '../../schema/query.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { inSchema, objectOf } from '../example.js';
import { defineRule } from '../rule.js';

export const objectNeedsProperties = defineRule({
  id: 'object-needs-properties',
  scope: 'target',
  summary: 'An object should have "properties", even if empty.',
  why: '"object schema missing properties" has been reported for the root, and in strict mode for nested objects. Some targets also require a schema on a tool without parameters, or no "required" in it.',
  limits: ['missingSchema', 'rootWithoutProperties', 'objectWithoutProperties', 'requiredWithoutProperties'],
  adaptable: true,
  example: () => inSchema({ type: 'object' }, objectOf({}), 'openai-chat'),

  tool({ tool, limits, report }) {
    if (tool.schema || tool.origin.parts.schema) return;
    const message = 'The tool has no "parameters".';
    report({ at: partPath(tool, 'schema'), fact: limits.missingSchema, message, help: NO_ARGUMENTS_HINT });
  },

  schema({ index, limits, report }) {
    for (const node of limits.requiredWithoutProperties ? index.with('required') : []) {
      if (Object.keys(propertiesOf(node.schema)).length > 0 || requiredOf(node.schema).length > 0) continue;
      report({
        at: pathOf(node, 'required'),
        fact: limits.requiredWithoutProperties,
        message: `${capitalise(describeNode(node))} has "required", but no properties.`,
        help: 'Remove "required".',
      });
    }
    const fact = limits.objectWithoutProperties ?? limits.rootWithoutProperties;
    for (const node of limits.objectWithoutProperties ? index.nodes : [index.root]) {
      const { schema } = node;
      if (schema.properties !== undefined || !hasType(schema, 'object')) continue;
      if (['$ref', ...COMBINATORS].some((keyword) => keyword in schema)) continue;
      report({
        at: pathOf(node, 'properties'),
        fact,
        message: `${capitalise(describeNode(node))} is an object without "properties".`,
        help: 'Add "properties": {}.',
      });
    }
  },
});
