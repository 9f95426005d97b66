import { capitalise } from '../../model/text.js';
import { COMBINATORS, IN_PLACE_KEYWORDS } from '../../schema/keywords.js';
import { hasType, propertiesOf } from '../../schema/query.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { inParameter, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const emptyObject = defineRule({
  id: 'empty-object',
  scope: 'target',
  summary: 'A nested object should have at least one property, if the target requires one.',
  why: 'A target that constrains the model to the schema lets it send only {} for such an object, or refuses the tool.',
  limits: ['emptyNestedObject'],
  example: () => inParameter('filter', { type: 'object' }, objectOf({ folder: TEXT }), 'xai'),

  schema({ index, dialect, limits, report }) {
    for (const node of index.nodes) {
      const { schema, parent } = node;
      if (!parent || !hasType(schema, 'object') || Object.keys(propertiesOf(schema)).length > 0) continue;
      // A branch of an object describes that same object, whose properties count.
      if (IN_PLACE_KEYWORDS.has(node.keyword ?? '') && parent.schema.properties) continue;
      if (['$ref', 'patternProperties', ...COMBINATORS].some((keyword) => schema[keyword] != null)) continue;
      const isRefusedClosed = schema.additionalProperties === false && limits.emptyNestedObject?.evenIfClosed;
      if (schema.additionalProperties != null && !isRefusedClosed) continue;
      report({
        at: pathOf(node, 'properties'),
        fact: limits.emptyNestedObject,
        message: `${capitalise(describeNode(node))} is an object with no properties.`,
        help: `List its properties${dialect === 'openapi' ? ', or move the schema to "parametersJsonSchema"' : ''}.`,
      });
    }
  },
});
