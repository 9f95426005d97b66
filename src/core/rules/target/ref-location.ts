import { quote } from '../../model/text.js';
import { isTopLevelReference, referencesOf } from '../../schema/references.js';
import { pathOf } from '../../schema/schema-index.js';
import { referenceLimit } from '../../targets/matching.js';
import { closedObjectOf, inSchema, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const refLocation = defineRule({
  id: 'ref-location',
  scope: 'target',
  summary: 'A "$ref" should point to the root or to a top-level definition.',
  why: 'zod-to-json-schema refers to the first property that has the same schema, which some targets have been seen to refuse.',
  limits: ['refOutsideDefinitions', 'refForms', 'escapedRef'],
  adaptable: true,
  example: () =>
    inSchema(
      closedObjectOf({ from: TEXT, to: { $ref: '#/properties/from' } }),
      closedObjectOf({ from: TEXT, to: TEXT }),
      'openai-chat:strict',
    ),

  triggers: ['$ref'],
  schema({ index, limits, report }) {
    for (const reference of referencesOf(index)) {
      const { node, ref, resolution } = reference;
      if (resolution.kind !== 'local') continue;
      const form = referenceLimit(limits, reference, index);
      if (!form && isTopLevelReference(ref)) continue;
      const fault = !form
        ? 'does not point to a top-level definition'
        : form === limits.refForms
          ? `does not start with ${quote(limits.refForms.start)}`
          : 'has an escaped character';
      report({
        at: pathOf(node, '$ref'),
        fact: form ?? limits.refOutsideDefinitions,
        message: `Reference ${quote(ref)} ${fault}.`,
        help: 'Move the referenced schema into "$defs", under a name of letters and digits.',
      });
    }
  },
});
