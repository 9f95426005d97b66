import { quote } from '../../model/text.js';
import { irregularTypesIn, isMiscased } from '../../schema/type-names.js';
import { IRREGULAR } from '../../schema/schema-index.js';
import { META_SCHEMA } from '../evidence.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const upperCaseType = defineRule({
  id: 'upper-case-type',
  scope: 'source',
  summary: 'Type names must be in lower case.',
  why: 'Upper-case types belong to the OpenAPI dialect, under "parameters" in a function declaration. Everywhere else they are invalid, though a target may accept them.',
  severity: 'error',
  limits: ['upperCaseType'],
  evidence: [META_SCHEMA],
  fixable: true,
  example: () => inParameter('query', { type: 'STRING' }, TEXT),

  triggers: [IRREGULAR],
  schema({ index, limits, report }) {
    for (const { name, at } of irregularTypesIn(index)) {
      if (!isMiscased(name)) continue;
      report({
        at,
        fact: limits.upperCaseType,
        message: `${quote(name)} is not a JSON Schema type.`,
        help: `Write ${quote(name.toLowerCase())}.`,
        fix: [{ op: 'set', path: at, value: name.toLowerCase() }],
      });
    }
  },
});
