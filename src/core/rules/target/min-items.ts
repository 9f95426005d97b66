import { asNumber } from '../../model/json/value.js';
import { capitalise } from '../../model/text.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const minItems = defineRule({
  id: 'min-items',
  scope: 'target',
  summary: '"minItems" must not be higher than the target allows.',
  why: 'A strict mode may be able to require a non-empty array, but not a higher minimum.',
  limits: ['minItems'],
  adaptable: true,
  example() {
    const tags = { type: 'array', items: TEXT };
    return inParameter(
      'tags',
      { ...tags, minItems: 2 },
      { ...tags, minItems: 1, description: 'Two or more.' },
      'anthropic:strict',
    );
  },

  triggers: ['minItems'],
  schema({ index, limits: { minItems: fact }, report }) {
    for (const node of index.with('minItems')) {
      const least = asNumber(node.schema.minItems) ?? 0;
      if (!fact || least <= fact.max) continue;
      report({
        at: pathOf(node, 'minItems'),
        fact,
        message: `${capitalise(describeNode(node))} has "minItems": ${least}.`,
        constraint: `at most ${fact.max}`,
        help: 'Lower it, and state the real minimum in the description.',
      });
    }
  },
});
