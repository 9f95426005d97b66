import { nameOf, pathOf } from '../../schema/schema-index.js';
import { capitalise } from '../../model/text.js';
import { inParameter, TEXT } from '../example.js';
import type { Rule } from '../rule.js';

export const typeList: Rule = {
  id: 'type-list',
  summary: 'In Gemini\'s OpenAPI dialect "type" must be a single name.',
  why: 'The field holds one value. Conversion writes one type with "null" as "nullable"; other lists need "anyOf".',
  limits: ['typeList'],
  adaptable: true,
  example: () =>
    inParameter(
      'id',
      { type: ['string', 'integer'] },
      { anyOf: [TEXT, { type: 'integer' }] },
      'gemini-declarations:openapi',
    ),

  schemaAsSent({ index, limits, report }) {
    for (const node of index.with('type')) {
      if (!Array.isArray(node.schema.type)) continue;
      report({
        at: pathOf(node, 'type'),
        fact: limits.typeList,
        problem: `${capitalise(nameOf(node))} has a list of types.`,
        help: 'Use "anyOf" with one branch for each type, and "nullable": true for null.',
      });
    }
  },
};
