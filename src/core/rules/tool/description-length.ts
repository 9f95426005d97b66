import { figure } from '../../model/text.js';
import { partPath } from '../../model/tool.js';
import { nameOf, pathOf } from '../../schema/schema-index.js';
import { inFile, mcpTool } from '../example.js';
import { defineRule } from '../rule.js';

export const descriptionLength = defineRule({
  id: 'description-length',
  scope: 'target',
  summary: 'A description must not be longer than the target takes.',
  why: 'Past its limit a target refuses the tool, or cuts the text short without a word.',
  limits: ['descriptionLength', 'parameterDescriptionLength'],
  example: () => inFile(mcpTool({ description: 'Search the notes. '.repeat(60) }), mcpTool(), 'openai-chat'),

  tool({ tool, limits: { descriptionLength: fact }, report }) {
    const length = tool.description?.length ?? 0;
    if (!fact || length <= fact.max) return;
    report({
      at: partPath(tool, 'description'),
      fact,
      message: `The description is ${figure(length)} characters long.`,
      constraint: `at most ${figure(fact.max)}`,
    });
  },

  schema({ index, limits: { parameterDescriptionLength: fact }, report }) {
    if (!fact) return;
    for (const node of index.with('description')) {
      const { description } = node.schema;
      if (typeof description !== 'string' || description.length <= fact.max) continue;
      report({
        at: pathOf(node, 'description'),
        fact,
        message: `The description of ${nameOf(node)} is ${figure(description.length)} characters long.`,
        constraint: `at most ${figure(fact.max)}`,
      });
    }
  },
});
