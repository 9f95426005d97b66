import { quote } from '../../model/text.js';
import { patternsIn } from '../../schema/patterns.js';
import { regexFault, withoutForeignSyntax } from '../../schema/regex.js';
import { META_SCHEMA } from '../evidence.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const invalidPattern = defineRule({
  id: 'invalid-pattern',
  scope: 'source',
  summary: 'A "pattern" must be a regular expression.',
  why: 'JSON Schema uses the ECMAScript dialect. Syntax that only Python, PCRE or Go have is a warning, since some validators take it.',
  severity: 'error',
  evidence: [META_SCHEMA],
  example: () => inParameter('id', { ...TEXT, pattern: '^[a-z+$' }, { ...TEXT, pattern: '^[a-z]+$' }),

  schema({ index, report }) {
    for (const { pattern, at } of patternsIn(index)) {
      const fault = regexFault(pattern);
      if (fault === undefined) continue;
      const isForeign = regexFault(withoutForeignSyntax(pattern)) === undefined;
      report({
        at,
        atMost: isForeign ? 'warning' : undefined,
        message: `Pattern ${quote(pattern)} is not an ECMAScript regular expression: ${fault}.`,
        help: isForeign
          ? 'It uses the syntax of another language, such as inline flags; write it without.'
          : 'Correct it, and escape any character that is meant literally.',
        supersedes: [at],
      });
    }
  },
});
