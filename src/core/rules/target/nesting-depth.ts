import type { JsonObject } from '../../model/json/value.js';
import { capitalise } from '../../model/text.js';
import { firstObjectBelow } from '../../schema/measure.js';
import { nameOf, pathOf } from '../../schema/schema-index.js';
import { closedObjectOf, inSchema, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const nestingDepth = defineRule({
  id: 'nesting-depth',
  scope: 'target',
  summary: 'Objects must not be nested deeper than the target allows.',
  why: 'Providers do not say whether arrays, unions and references add a level, so only objects are counted, from the root.',
  limits: ['nesting'],
  example() {
    const nested = (levels: number): JsonObject =>
      levels === 0 ? TEXT : closedObjectOf({ in: nested(levels - 1) });
    return inSchema(nested(11), nested(2), 'openai-chat:strict');
  },

  schema({ index, limits: { nesting = [] }, report }) {
    const fact = nesting.find(({ max }) => firstObjectBelow(index, max));
    const node = fact && firstObjectBelow(index, fact.max);
    if (!node) return;
    report({
      at: pathOf(node),
      fact,
      message: `${capitalise(nameOf(node))} is an object at level ${fact.max + 1}.`,
      constraint: `at most ${fact.max} levels`,
      help: 'Flatten the parameters.',
    });
  },
});
