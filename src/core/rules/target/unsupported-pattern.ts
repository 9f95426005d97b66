import { listOf, quote } from '../../model/text.js';
import { patternsIn } from '../../schema/patterns.js';
import { regexFeatures } from '../../schema/regex.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const unsupportedPattern = defineRule({
  id: 'unsupported-pattern',
  scope: 'target',
  summary: 'A "pattern" must use the target\'s regular-expression dialect.',
  why: 'Some targets compile patterns without Unicode property escapes, and strict modes turn them into grammars, which do not support lookaround.',
  limits: ['patterns'],
  adaptable: true,
  example: () =>
    inParameter(
      'word',
      { ...TEXT, pattern: '^\\p{L}+$' },
      { ...TEXT, pattern: '^[A-Za-z]+$' },
      'openai-chat',
    ),

  triggers: ['pattern', 'patternProperties'],
  schema({ index, limits, report }) {
    for (const { pattern, at } of patternsIn(index)) {
      const used = regexFeatures(pattern);
      const fact = limits.patterns?.find(({ features }) => features.some((feature) => used.has(feature)));
      if (!fact) continue;
      report({
        at,
        fact,
        message: `Pattern ${quote(pattern)} uses ${listOf(fact.features.filter((feature) => used.has(feature)))}.`,
        help: 'Rewrite the pattern, or state the rule in the description.',
      });
    }
  },
});
