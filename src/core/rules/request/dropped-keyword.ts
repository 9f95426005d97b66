import { unique } from '../../model/collections.js';
import { count, listOf, quote } from '../../model/text.js';
import { pathOf } from '../../schema/schema-index.js';
import { sourcePath } from '../../schema/traced.js';
import { reaches } from '../../targets/matching.js';
import { inParameter } from '../example.js';
import { defineRule } from '../rule.js';

const MOST_NAMED = 4;

export const droppedKeyword = defineRule({
  id: 'dropped-keyword',
  scope: 'target',
  summary: 'Common keywords that a target drops do not constrain the model.',
  why: 'The tool is accepted, but the model may send values that the schema rules out. Most tools have such keywords, so it is said once for each list, at the first of them.',
  limits: ['droppedKeywords'],
  example: () =>
    inParameter(
      'limit',
      { type: 'integer', maximum: 50 },
      { type: 'integer', description: 'At most 50.' },
      'codex',
    ),

  request({ tools, indexOf, limits: { droppedKeywords = [] }, report }) {
    for (const fact of droppedKeywords) {
      const uses = tools.flatMap((tool) => {
        const { schema } = tool;
        if (!schema) return [];
        const index = indexOf(schema);
        return fact.keywords.flatMap((keyword) => {
          const node = index.with(keyword).find((each) => each.parent && reaches(fact, each));
          return node ? { tool, schema, node, keyword } : [];
        });
      });
      const [first] = uses;
      if (!first) continue;
      const keywords = unique(uses.map(({ keyword }) => keyword)).map(quote);
      const users = new Set(uses.map(({ tool }) => tool)).size;
      const subject = users === 1 ? 'This tool uses' : `This tool and ${count(users - 1, 'other')} use`;
      const message = `${subject} ${listOf(keywords, 'and', MOST_NAMED)}.`;
      report(first.tool, {
        at: sourcePath(first.schema, pathOf(first.node, first.keyword)),
        fact,
        // Targets drop different keywords, and each finding must name its own.
        key: fact.keywords.join(),
        message,
        help: 'State what matters in the description too, and check the arguments in your own code.',
        isAboutList: true,
      });
    }
  },
});
