import type { Json } from '../../model/json/value.js';
import { capitalise, quote } from '../../model/text.js';
import { listAt } from '../../schema/query.js';
import { describeNode, pathOf, type SchemaNode } from '../../schema/schema-index.js';
import { isRefusedMember, type EnumLimit } from '../../targets/limits.js';
import { reaches } from '../../targets/matching.js';
import { inParameter } from '../example.js';
import { defineRule } from '../rule.js';

export const enumMember = defineRule({
  id: 'enum-member',
  scope: 'target',
  summary: 'The members of an "enum" must be of a kind that the target accepts.',
  why: 'Some targets accept only strings that are not empty, and others only scalars.',
  limits: ['enumMembers'],
  adaptable: true,
  example: () =>
    inParameter(
      'days',
      { type: 'integer', enum: [1, 7] },
      { type: 'integer', description: '1 or 7.' },
      'gemini-declarations:openapi',
    ),

  triggers: ['enum', 'const'],
  schema({ index, dialect, limits, report }) {
    const check = (node: SchemaNode, keyword: string, members: Json[]): void => {
      for (const fact of limits.enumMembers ?? []) {
        const first = members.findIndex((member) => isRefusedMember(member, fact));
        if (first < 0 || (fact.inConst && keyword !== 'const') || !reaches(fact, node, index)) continue;
        report({
          at: keyword === 'enum' ? pathOf(node, keyword, first) : pathOf(node, keyword),
          fact,
          message: `${capitalise(describeNode(node))} allows ${quote(members[first] ?? null)} in its ${quote(keyword)}.`,
          constraint: CONSTRAINTS[fact.refused],
          help: 'Change the value, or list the values in the description instead.',
          supersedes: [pathOf(node, 'enum')],
        });
      }
    };
    for (const node of index.with('enum')) check(node, 'enum', listAt(node.schema, 'enum'));
    // The OpenAPI dialect refuses "const" whatever it contains.
    for (const node of dialect === 'openapi' ? [] : index.with('const'))
      check(node, 'const', [node.schema.const ?? null]);
  },
});

const CONSTRAINTS: Record<EnumLimit['refused'], string> = {
  'non-string': 'members must be strings',
  slash: 'members must not contain "/"',
  'empty string': 'members must not be empty',
  'object or array': 'members must be scalars',
  'quote or line break': 'no double quotes or line breaks',
};
