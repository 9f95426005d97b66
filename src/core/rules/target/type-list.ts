import { capitalise } from '../../model/text.js';
import { IRREGULAR, describeNode, pathOf } from '../../schema/schema-index.js';
import { isRefusedUnion, reaches } from '../../targets/matching.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const typeList = defineRule({
  id: 'type-list',
  scope: 'target',
  summary: '"type" must be a single name, if the target does not accept a list.',
  why: 'In the OpenAPI dialect the field contains one value. Conversion writes one type with "null" as "nullable"; other lists need "anyOf".',
  limits: ['typeList', 'typeUnions'],
  adaptable: true,
  example: () =>
    inParameter(
      'id',
      { type: ['string', 'integer'] },
      { anyOf: [TEXT, { type: 'integer' }] },
      'gemini-declarations:openapi',
    ),

  triggers: [IRREGULAR],
  schema({ index, limits, report }) {
    for (const node of index.with('type')) {
      const { typeList, typeUnions } = limits;
      if (!Array.isArray(node.schema.type)) continue;
      if (
        !typeList &&
        !(typeUnions && isRefusedUnion(typeUnions, node.schema) && reaches(typeUnions, node, index))
      )
        continue;
      report({
        at: pathOf(node, 'type'),
        fact: typeList ?? typeUnions,
        message: `${capitalise(describeNode(node))} has a list of types.`,
        help: `Use "anyOf" with one branch for each type${typeList ? ', and "nullable": true for null' : ''}.`,
      });
    }
  },
});
