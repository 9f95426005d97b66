import { hasType } from '../../schema/query.js';
import { COMBINATORS } from '../../schema/keywords.js';
import { usedNodes } from '../../schema/recursion.js';
import { isUnder, nameOf, pathOf, type SchemaNode } from '../../schema/schema-index.js';
import { capitalise } from '../../model/text.js';
import { inParameter, TEXT } from '../example.js';
import type { Rule } from '../rule.js';

export const arrayNeedsItems: Rule = {
  id: 'array-needs-items',
  summary: 'An array must say what its items are.',
  why: 'JSON Schema lets an array go without "items", but OpenAI and the OpenAPI dialect of Gemini do not, at any depth.',
  limits: ['arrayWithoutItems'],
  adaptable: true,
  example: () => inParameter('tags', { type: 'array' }, { type: 'array', items: TEXT }, 'openai-chat'),

  schemaAsSent({ index, limits, report }) {
    let used: Set<SchemaNode> | undefined;
    for (const node of index.with('type')) {
      const { schema, keyword } = node;
      if (!hasType(schema, 'array') || schema.items != null) continue;
      const mayGetItemsElsewhere =
        keyword === 'allOf' || ['$ref', ...COMBINATORS].some((key) => key in schema);
      report({
        at: pathOf(node, 'items'),
        fact: limits.arrayWithoutItems,
        unsure:
          mayGetItemsElsewhere ||
          isUnder(node, ['not', 'if', 'then', 'else']) ||
          !(used ??= usedNodes(index)).has(node),
        problem: `${capitalise(nameOf(node))} is an array without "items".`,
        help: schema.prefixItems
          ? 'Add "items" beside "prefixItems", with a schema that fits every position.'
          : 'Add "items" with the schema of an item, such as {"type": "string"}.',
      });
    }
  },
};
