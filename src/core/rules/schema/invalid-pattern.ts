import { quote } from '../../model/text.js';
import { patternsIn } from '../../schema/patterns.js';
import { regexFault, regexFeatures, withoutForeignSyntax } from '../../schema/regex.js';
import { META_SCHEMA } from '../evidence.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const invalidPattern = defineRule({
  id: 'invalid-pattern',
  scope: 'source',
  summary: 'A "pattern" must be a regular expression.',
  why: 'JSON Schema uses the ECMAScript dialect. Syntax that only Python, PCRE or Go have is a warning, because some validators accept it.',
  severity: 'error',
  limits: ['outputSchemaPattern'],
  evidence: [META_SCHEMA],
  example: () => inParameter('id', { ...TEXT, pattern: '^[a-z+$' }, { ...TEXT, pattern: '^[a-z]+$' }),

  triggers: ['pattern', 'patternProperties'],
  schema({ index, role, limits, report }) {
    const fact = role === 'output' ? limits.outputSchemaPattern : undefined;
    for (const { pattern, at } of patternsIn(index)) {
      const fault = regexFault(pattern);
      if (fault === undefined) {
        if (!fact || !regexFeatures(pattern).has('syntax that the "u" flag forbids')) continue;
        const message = `Pattern ${quote(pattern)} does not compile with the "u" flag.`;
        // Only a test shows that a client compiles with that flag.
        const atMost = fact.evidence.grade === 'tested' ? undefined : 'warning';
        report({ at, fact, atMost, message, help: 'Escape only the characters that need it.' });
        continue;
      }
      const isForeign = regexFault(withoutForeignSyntax(pattern)) === undefined;
      report({
        at,
        fact,
        atMost: isForeign && !fact ? 'warning' : undefined,
        message: `Pattern ${quote(pattern)} is not an ECMAScript regular expression: ${fault}.`,
        help: isForeign
          ? 'It uses the syntax of another language, such as inline flags. Rewrite it without that syntax.'
          : 'Correct it, and escape any character that is meant literally.',
        supersedes: [at],
      });
    }
  },
});
