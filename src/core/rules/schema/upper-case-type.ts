import { irregularTypesIn, isMiscased } from '../../schema/type-names.js';
import { quote } from '../../model/text.js';
import { META_SCHEMA } from '../evidence.js';
import { inParameter, TEXT } from '../example.js';
import type { Rule } from '../rule.js';

export const upperCaseType: Rule = {
  id: 'upper-case-type',
  summary: 'Type names must be in lower case.',
  why: 'Upper-case types belong to the OpenAPI dialect that Gemini takes under "parameters" in a function declaration. Everywhere else they are invalid, though Gemini may let them pass.',
  severity: 'error',
  limits: ['upperCaseType'],
  evidence: [META_SCHEMA],
  fixable: true,
  concerns: 'irregular schemas',
  example: () => inParameter('query', { type: 'STRING' }, TEXT),

  anySchema({ index, report }) {
    for (const { name, at } of irregularTypesIn(index)) {
      if (!isMiscased(name)) continue;
      report({
        at,
        limit: 'upperCaseType',
        problem: `${quote(name)} is not a JSON Schema type.`,
        help: `Write ${quote(name.toLowerCase())}.`,
        fix: [{ op: 'set', path: at, value: name.toLowerCase() }],
      });
    }
  },
};
