import { describeNode, pathOf } from '../../schema/schema-index.js';
import { limitAt } from '../../targets/matching.js';
import { META_SCHEMA } from '../evidence.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const emptyEnum = defineRule({
  id: 'empty-enum',
  scope: 'source',
  summary: 'An "enum" should have at least one member.',
  why: 'No value satisfies an empty one. It usually comes from a list that was filled at run time.',
  severity: 'warning',
  limits: ['emptyEnum'],
  evidence: [META_SCHEMA],
  example: () => inParameter('folder', { ...TEXT, enum: [] }, TEXT),

  triggers: ['enum'],
  schema({ index, limits, report }) {
    for (const node of index.with('enum')) {
      const members = node.schema.enum;
      if (!Array.isArray(members) || members.length > 0) continue;
      report({
        at: pathOf(node, 'enum'),
        fact: limitAt(limits.emptyEnum, node, index),
        message: `The "enum" of ${describeNode(node)} is empty.`,
        help: 'No value can match it. List the values, or remove it.',
      });
    }
  },
});
