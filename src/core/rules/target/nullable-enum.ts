import { capitalise } from '../../model/text.js';
import { typesOf } from '../../schema/query.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { inParameter } from '../example.js';
import { defineRule } from '../rule.js';

export const nullableEnum = defineRule({
  id: 'nullable-enum',
  scope: 'target',
  summary: 'An "enum" must not be next to a list of types, where the target refuses that.',
  why: 'One strict mode recommends this form for an optional choice and another refuses it, so the problem appears when schemas move between them.',
  limits: ['enumBesideTypeList'],
  adaptable: true,
  example() {
    const members = { enum: ['new', 'old', null] };
    return inParameter('order', { type: ['string', 'null'], ...members }, members, 'anthropic:strict');
  },

  triggers: ['enum'],
  schema({ index, limits, report }) {
    for (const node of index.with('enum')) {
      if (typesOf(node.schema).length < 2) continue;
      report({
        at: pathOf(node, 'enum'),
        fact: limits.enumBesideTypeList,
        message: `${capitalise(describeNode(node))} has an "enum" next to a list of types.`,
        help: 'Remove "type", and list null in the "enum" if it is allowed.',
      });
    }
  },
});
