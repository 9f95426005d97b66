import { count, figure } from '../../model/text.js';
import { inFile, mcpTool, numbered } from '../example.js';
import { defineRule } from '../rule.js';

export const toolCount = defineRule({
  id: 'tool-count',
  scope: 'target',
  summary: 'A request must not have more tools than the target allows.',
  why: 'Each list in a file, and each merged output, is counted as one request. Turn the rule off if your code sends only some tools of the list.',
  limits: ['toolCount'],
  example: () => inFile(numbered(129, mcpTool), numbered(40, mcpTool), 'openai-chat'),

  request({ tools, limits: { toolCount: fact }, report }) {
    const firstTooMany = fact && tools[fact.max];
    if (!firstTooMany) return;
    report(firstTooMany, {
      at: firstTooMany.origin.path,
      isAboutList: true,
      fact,
      message: `The list has ${figure(tools.length)} tools.`,
      constraint: `at most ${count(fact.max, 'tool')} in a request`,
      help: 'Split the list before this tool, or send only some of it at a time.',
    });
  },
});
