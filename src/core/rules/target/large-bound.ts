import { unique } from '../../model/collections.js';
import { capitalise, figure, quote } from '../../model/text.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { boundLimit, reaches } from '../../targets/matching.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const largeBound = defineRule({
  id: 'large-bound',
  scope: 'target',
  summary: 'A length or an item count must be small enough for a grammar.',
  why: 'A target that turns schemas into one grammar writes a rule for every repetition. Above its limit the grammar does not compile, and no tool works.',
  limits: ['largeBounds'],
  adaptable: true,
  example: () =>
    inParameter(
      'text',
      { ...TEXT, maxLength: 5000 },
      { ...TEXT, description: 'At most 5,000 characters.' },
      'llama-cpp',
    ),

  schema({ index, limits: { largeBounds = [] }, report }) {
    for (const keyword of unique(largeBounds.flatMap(({ keywords }) => keywords))) {
      for (const node of index.with(keyword)) {
        const fact = boundLimit(
          largeBounds.filter((limit) => reaches(limit, node, index)),
          node.schema,
          keyword,
        );
        if (!fact) continue;
        report({
          at: pathOf(node, keyword),
          fact,
          message: `${capitalise(describeNode(node))} has ${quote(keyword)}: ${quote(node.schema[keyword] ?? null)}.`,
          constraint: `at most ${figure(fact.max)}`,
          help: 'Remove it, and state the bound in the description.',
        });
      }
    }
  },
});
