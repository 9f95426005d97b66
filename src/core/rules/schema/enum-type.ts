import type { Path } from '../../model/json/path.js';
import type { Json } from '../../model/json/value.js';
import { capitalise, quote } from '../../model/text.js';
import { fitsType, listAt } from '../../schema/query.js';
import { describeNode, pathOf, type SchemaNode } from '../../schema/schema-index.js';
import { META_SCHEMA } from '../evidence.js';
import { inParameter } from '../example.js';
import { defineRule } from '../rule.js';

export const enumType = defineRule({
  id: 'enum-type',
  scope: 'source',
  summary: 'The members of an "enum", and a "const", should be of the declared type.',
  why: 'A value must satisfy both keywords, so such a member can never be sent. Strict modes refuse it.',
  severity: 'warning',
  limits: ['enumAgainstType'],
  evidence: [META_SCHEMA],
  example: () =>
    inParameter('days', { type: 'integer', enum: ['1', '7'] }, { type: 'string', enum: ['1', '7'] }),

  triggers: ['enum', 'const'],
  schema({ index, limits, report }) {
    const check = (node: SchemaNode, value: Json | undefined, ...steps: Path): void => {
      if (value === undefined || fitsType(value, node.schema)) return;
      const at = pathOf(node, ...steps);
      report({
        at,
        fact: limits.enumAgainstType,
        // The reports are about "enum".
        atMost: steps[0] === 'const' ? 'warning' : undefined,
        message: `${capitalise(describeNode(node))} is of type ${quote(node.schema.type ?? null)} but lists the value ${quote(value)}.`,
        help: value === null ? 'Remove it, or allow null.' : 'Change the value or the type.',
        supersedes: [at],
      });
    };
    for (const node of index.with('enum')) {
      const members = listAt(node.schema, 'enum');
      const first = members.findIndex((member) => !fitsType(member, node.schema));
      if (first >= 0) check(node, members[first], 'enum', first);
    }
    for (const node of index.with('const')) check(node, node.schema.const, 'const');
  },
});
