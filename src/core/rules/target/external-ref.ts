import { referencesOf } from '../../schema/references.js';
import { pathOf } from '../../schema/schema-index.js';
import { quote } from '../../model/text.js';
import { inParameter, TEXT } from '../example.js';
import type { Rule } from '../rule.js';

export const externalRef: Rule = {
  id: 'external-ref',
  summary: 'A "$ref" must not lead outside the schema.',
  why: 'No provider fetches it, and neither does tooldef, so the parameter has no shape.',
  limits: ['externalRef'],
  concerns: ['$ref'],
  example: () => inParameter('folder', { $ref: 'folder.json' }, TEXT, 'openai-chat:strict'),

  schemaAsSent({ index, limits, report }) {
    for (const { node, ref, resolution } of referencesOf(index)) {
      if (resolution.kind !== 'external') continue;
      const at = pathOf(node, '$ref');
      report({
        at,
        fact: limits.externalRef,
        problem: `Reference ${quote(ref)} leads outside the schema.`,
        help: 'Copy what it refers to into "$defs".',
        supersedes: [at],
      });
    }
  },
};
