import { isObject, type JsonObject } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { TYPE_NAMES } from '../../schema/keywords.js';
import { hasType, listAt } from '../../schema/query.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const complexAllOf = defineRule({
  id: 'complex-all-of',
  scope: 'target',
  summary: 'The members of an "allOf" must be plain and must agree, where the target merges them.',
  why: 'They cannot be merged when their types conflict, or when one of several contains "$ref", "anyOf" or "allOf".',
  limits: ['complexAllOf'],
  adaptable: true,
  example() {
    const [date, email] = [
      { ...TEXT, format: 'date' },
      { ...TEXT, format: 'email' },
    ];
    return inParameter(
      'key',
      { allOf: [TEXT, { anyOf: [date, email] }] },
      { anyOf: [date, email] },
      'anthropic:strict',
    );
  },

  triggers: ['allOf'],
  schema({ index, limits, report }) {
    for (const node of index.with('allOf')) {
      const members = listAt(node.schema, 'allOf').filter(isObject);
      if (members.length < 2) continue;
      const nested = ['$ref', 'anyOf', 'allOf'].find((keyword) =>
        members.some((member) => keyword in member),
      );
      if (nested === undefined && shareAType(members)) continue;
      report({
        at: pathOf(node, 'allOf'),
        fact: limits.complexAllOf,
        message: `The "allOf" of ${describeNode(node)} has ${nested ? `a member with ${quote(nested)}` : 'members of conflicting types'}.`,
        help: 'Merge its members into one schema.',
      });
    }
  },
});

function shareAType(members: JsonObject[]): boolean {
  const allows = (member: JsonObject, type: string): boolean =>
    member.type === undefined || hasType(member, type) || (type === 'integer' && hasType(member, 'number'));
  return TYPE_NAMES.some((type) => members.every((member) => allows(member, type)));
}
