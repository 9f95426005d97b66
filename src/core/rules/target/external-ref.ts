import { quote } from '../../model/text.js';
import { referencesOf } from '../../schema/references.js';
import { pathOf } from '../../schema/schema-index.js';
import { limitAt } from '../../targets/matching.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const externalRef = defineRule({
  id: 'external-ref',
  scope: 'target',
  summary: 'A "$ref" must not point outside the schema.',
  why: 'No provider fetches it, so the parameter has no schema. "tooldef convert" and "tooldef sync" copy what is in another file of the project into the tool, but never fetch a URL.',
  limits: ['externalRef'],
  example: () => inParameter('folder', { $ref: 'folder.json' }, TEXT, 'openai-chat:strict'),

  triggers: ['$ref'],
  schema({ index, limits, report }) {
    for (const { node, ref, resolution } of referencesOf(index)) {
      if (resolution.kind !== 'external') continue;
      const at = pathOf(node, '$ref');
      report({
        at,
        fact: limitAt(limits.externalRef, node, index),
        message: `Reference ${quote(ref)} points outside the schema.`,
        help: 'Copy the referenced schema into "$defs".',
        supersedes: [at],
      });
    }
  },
});
