import { figure } from '../../model/text.js';
import { partPath } from '../../model/tool.js';
import { inFile, mcpTool } from '../example.js';
import { defineRule } from '../rule.js';

export const descriptionLength = defineRule({
  id: 'description-length',
  scope: 'target',
  summary: 'A description must not be longer than the target takes.',
  why: 'Past its limit a target refuses the tool, or cuts the text short without a word.',
  limits: ['descriptionLength'],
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
});
