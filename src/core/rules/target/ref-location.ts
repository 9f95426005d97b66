import { quote } from '../../model/text.js';
import { isTopLevelReference, referencesOf } from '../../schema/references.js';
import { pathOf } from '../../schema/schema-index.js';
import { isRefusedReference } from '../../targets/matching.js';
import { closedObjectOf, inSchema, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const refLocation = defineRule({
  id: 'ref-location',
  scope: 'target',
  summary: 'A "$ref" should lead to the root or to a top-level definition.',
  why: 'zod-to-json-schema refers to the first property that has the same schema, which some targets have been seen to refuse.',
  limits: ['refOutsideDefinitions', 'refForms'],
  adaptable: true,
  example: () =>
    inSchema(
      closedObjectOf({ from: TEXT, to: { $ref: '#/properties/from' } }),
      closedObjectOf({ from: TEXT, to: TEXT }),
      'openai-chat:strict',
    ),

  schema({ index, limits, report }) {
    for (const { node, ref, resolution } of referencesOf(index)) {
      if (resolution.kind !== 'local') continue;
      const form = isRefusedReference(limits.refForms, ref) ? limits.refForms : undefined;
      if (!form && isTopLevelReference(ref)) continue;
      report({
        at: pathOf(node, '$ref'),
        fact: form ?? limits.refOutsideDefinitions,
        message: `Reference ${quote(ref)} does not ${form ? `start with ${quote(form.start)}` : 'lead to a top-level definition'}.`,
        help: 'Move what it refers to into "$defs".',
      });
    }
  },
});
