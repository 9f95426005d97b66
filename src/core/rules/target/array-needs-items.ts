import { capitalise } from '../../model/text.js';
import { COMBINATORS } from '../../schema/keywords.js';
import { hasType } from '../../schema/query.js';
import { usedNodes } from '../../schema/recursion.js';
import { isUnder, describeNode, pathOf, type SchemaNode } from '../../schema/schema-index.js';
import { reaches } from '../../targets/matching.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const arrayNeedsItems = defineRule({
  id: 'array-needs-items',
  scope: 'target',
  summary: 'An array must have "items".',
  why: 'JSON Schema allows an array without "items", but many targets do not, at any depth.',
  limits: ['arrayWithoutItems'],
  adaptable: true,
  example: () => inParameter('tags', { type: 'array' }, { type: 'array', items: TEXT }, 'openai-chat'),

  schema({ index, limits: { arrayWithoutItems = [] }, report }) {
    let used: Set<SchemaNode> | undefined;
    for (const node of index.with('type')) {
      const { schema, keyword } = node;
      if (schema.items || !hasType(schema, 'array')) continue;
      const fact = arrayWithoutItems.find(
        (limit) =>
          (limit.literally ? schema.type === 'array' : schema.items == null) && reaches(limit, node, index),
      );
      if (!fact) continue;
      const mayGetItemsElsewhere =
        keyword === 'allOf' || ['$ref', ...COMBINATORS].some((key) => key in schema);
      report({
        at: pathOf(node, 'items'),
        fact,
        atMost:
          !fact.literally &&
          (mayGetItemsElsewhere ||
            isUnder(node, ['not', 'if', 'then', 'else']) ||
            !(used ??= usedNodes(index)).has(node))
            ? 'warning'
            : undefined,
        message: `${capitalise(describeNode(node))} is an array ${schema.items === false ? 'with "items": false' : 'without "items"'}.`,
        help: schema.prefixItems
          ? 'Add "items" next to "prefixItems", with a schema that matches every position.'
          : 'Add "items" with the schema of an item, such as {"type": "string"}.',
      });
    }
  },
});
