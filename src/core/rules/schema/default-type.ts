import { quote } from '../../model/text.js';
import { fitsType } from '../../schema/query.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { META_SCHEMA } from '../evidence.js';
import { inParameter } from '../example.js';
import { defineRule } from '../rule.js';

export const defaultType = defineRule({
  id: 'default-type',
  scope: 'source',
  summary: 'A "default" should be of the declared type.',
  why: 'The model may copy the default into its call, which then fails validation. A null default, which generators write for "not set", is a notice.',
  severity: 'warning',
  evidence: [META_SCHEMA],
  example: () => inParameter('limit', { type: 'integer', default: '10' }, { type: 'integer', default: 10 }),

  triggers: ['default'],
  schema({ index, report }) {
    for (const node of index.with('default')) {
      const { default: value = null, type = null } = node.schema;
      if (fitsType(value, node.schema)) continue;
      report({
        at: pathOf(node, 'default'),
        atMost: value === null ? 'notice' : undefined,
        message: `The default of ${describeNode(node)} is ${quote(value)}, which is not of type ${quote(type)}.`,
        help: value === null ? 'Remove it, or allow null.' : 'Change the default or the type.',
      });
    }
  },
});
