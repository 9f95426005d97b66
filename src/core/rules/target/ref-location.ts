import { isTopLevelReference, referencesOf } from '../../schema/references.js';
import { pathOf } from '../../schema/schema-index.js';
import { quote } from '../../model/text.js';
import { closedObjectOf, inSchema, TEXT } from '../example.js';
import type { Rule } from '../rule.js';

export const refLocation: Rule = {
  id: 'ref-location',
  summary: 'In OpenAI\'s strict mode a "$ref" should lead to the root or to a top-level definition.',
  why: 'zod-to-json-schema refers to the first property that has the same schema, which the API has been seen to refuse.',
  limits: ['refOutsideDefinitions'],
  adaptable: true,
  concerns: ['$ref'],
  example: () =>
    inSchema(
      closedObjectOf({ from: TEXT, to: { $ref: '#/properties/from' } }),
      closedObjectOf({ from: TEXT, to: TEXT }),
      'openai-chat:strict',
    ),

  schemaAsSent({ index, limits, report }) {
    for (const { node, ref, resolution } of referencesOf(index)) {
      if (resolution.kind !== 'local' || isTopLevelReference(ref)) continue;
      report({
        at: pathOf(node, '$ref'),
        fact: limits.refOutsideDefinitions,
        problem: `Reference ${quote(ref)} does not lead to a top-level definition.`,
        help: 'Move what it refers to into "$defs".',
      });
    }
  },
};
