import { own } from '../../model/json/value.js';
import { capitalise, quote } from '../../model/text.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { reaches } from '../../targets/matching.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';
import { ADVICE } from './unsupported-keyword.js';

export const ignoredKeyword = defineRule({
  id: 'ignored-keyword',
  scope: 'target',
  summary: 'A keyword that the target ignores is not enforced.',
  why: 'The tool is accepted, but the model may send values that the schema does not allow.',
  limits: ['ignoredKeywords'],
  example: () =>
    inParameter(
      'query',
      { ...TEXT, minLength: 3 },
      { ...TEXT, description: 'At least 3 characters.' },
      'gemini',
    ),

  schema({ index, limits, report }) {
    for (const fact of limits.ignoredKeywords ?? []) {
      for (const keyword of fact.keywords) {
        for (const node of index.with(keyword)) {
          if (!reaches(fact, node, index)) continue;
          report({
            at: pathOf(node, keyword),
            fact,
            message: `${capitalise(describeNode(node))} uses ${quote(keyword)}.`,
            help: own(ADVICE, keyword) ?? 'Check the argument in your own code.',
          });
        }
      }
    }
  },
});
