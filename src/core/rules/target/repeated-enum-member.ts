import { capitalise, quote } from '../../model/text.js';
import { repeatsIn } from '../../schema/measure.js';
import { listAt } from '../../schema/query.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { limitAt } from '../../targets/matching.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const repeatedEnumMember = defineRule({
  id: 'repeated-enum-member',
  scope: 'target',
  summary: 'An "enum" must not list a value twice.',
  why: 'Draft 2020-12 only advises against it, but a target that validates against the draft-07 meta-schema refuses it.',
  limits: ['repeatedEnumMember'],
  adaptable: true,
  example: () =>
    inParameter(
      'order',
      { ...TEXT, enum: ['new', 'old', 'new'] },
      { ...TEXT, enum: ['new', 'old'] },
      'vscode',
    ),

  triggers: ['enum'],
  schema({ index, limits, report }) {
    for (const node of index.with('enum')) {
      const members = listAt(node.schema, 'enum');
      const [first] = repeatsIn(members);
      if (first === undefined) continue;
      report({
        at: pathOf(node, 'enum', first),
        fact: limitAt(limits.repeatedEnumMember, node, index),
        message: `${capitalise(describeNode(node))} lists ${quote(members[first] ?? null)} twice in its "enum".`,
        help: 'Remove the duplicate.',
      });
    }
  },
});
