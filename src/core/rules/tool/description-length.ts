import { figure } from '../../model/text.js';
import { partPath } from '../../model/tool.js';
import { inFile, mcpTool } from '../example.js';
import { defineRule } from '../rule.js';

export const descriptionLength = defineRule({
  id: 'description-length',
  scope: 'target',
  summary: 'A very long description may be refused by older Azure deployments.',
  why: 'OpenAI documents no limit, and current deployments take far more.',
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
