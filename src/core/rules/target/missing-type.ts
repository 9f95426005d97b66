import type { JsonObject } from '../../model/json/value.js';
import { capitalise } from '../../model/text.js';
import { camelCase } from '../../schema/keywords.js';
import { listAt } from '../../schema/query.js';
import { IRREGULAR, describeNode, pathOf } from '../../schema/schema-index.js';
import type { MissingTypeLimit } from '../../targets/limits.js';
import { reaches } from '../../targets/matching.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const missingType = defineRule({
  id: 'missing-type',
  scope: 'target',
  summary: 'Every schema must have a "type", or a union or reference in its place.',
  why: 'An empty schema means "any value", which not every target can express.',
  limits: ['missingType'],
  adaptable: true,
  example: () =>
    inParameter(
      'value',
      { description: 'The new value.' },
      { ...TEXT, description: 'The new value.' },
      'openai-chat:strict',
    ),

  triggers: [IRREGULAR],
  schema({ index, limits, report }) {
    for (const node of index.nodes) {
      if (!node.parent || node.schema.type != null) continue;
      const present = Object.keys(node.schema).map(camelCase);
      const fact = limits.missingType?.find(
        (limit) =>
          !limit.keywords.some((key) => present.includes(key)) &&
          holds(node.schema, limit) &&
          reaches(limit, node, index),
      );
      if (!fact || (fact.allowsEmpty && present.length === 0)) continue;
      report({
        at: pathOf(node, 'type'),
        fact,
        message: `${capitalise(describeNode(node))} has no "type".`,
        help: present.includes('anyOf')
          ? 'Give it one, or put the branches of its "anyOf" in its place.'
          : 'Give it one, or an "anyOf" of the types that it may have.',
      });
    }
  },
});

function holds(schema: JsonObject, { holding }: MissingTypeLimit): boolean {
  if (holding === undefined) return true;
  if (holding === 'a description') return Boolean(schema.description);
  const values = 'const' in schema ? [schema.const] : listAt(schema, 'enum');
  return values.some((value) => typeof value !== 'string');
}
