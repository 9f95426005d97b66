import type { JsonObject } from '../../model/json/value.js';
import { capitalise } from '../../model/text.js';
import { firstObjectBelow, firstSchemaBelow } from '../../schema/measure.js';
import { describeNode, pathOf, type SchemaNode } from '../../schema/schema-index.js';
import { closedObjectOf, inSchema, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const nestingDepth = defineRule({
  id: 'nesting-depth',
  scope: 'target',
  summary: 'Objects must not be nested deeper than the target allows.',
  why: 'Most targets do not say whether arrays, unions and references add a level, so for them only objects are counted.',
  limits: ['nesting'],
  example() {
    const nested = (levels: number): JsonObject =>
      levels === 0 ? TEXT : closedObjectOf({ in: nested(levels - 1) });
    return inSchema(nested(11), nested(2), 'openai-chat:strict');
  },

  schema({ index, limits: { nesting = [] }, report }) {
    const tooDeep = ({ max, countsEverySchema }: (typeof nesting)[number]): SchemaNode | undefined =>
      (countsEverySchema ? firstSchemaBelow : firstObjectBelow)(index, max);
    const fact = nesting.find(tooDeep);
    const node = fact && tooDeep(fact);
    if (!node) return;
    report({
      at: pathOf(node),
      fact,
      message: `${capitalise(describeNode(node))} is ${fact.countsEverySchema ? '' : 'an object '}at level ${fact.max + 1}.`,
      constraint: `at most ${fact.max} levels`,
      help: 'Flatten the parameters.',
    });
  },
});
