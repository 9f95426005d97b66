import { quote } from '../../model/text.js';
import { partPath } from '../../model/tool.js';
import { TOOL_GUIDE } from '../evidence.js';
import { inFile, mcpTool, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const missingDescription = defineRule({
  id: 'missing-description',
  scope: 'source',
  summary: 'A tool should have a description.',
  why: 'Providers accept a tool without one, but the model chooses tools by their descriptions.',
  severity: 'warning',
  evidence: [TOOL_GUIDE],
  example: () => inFile({ name: 'search', inputSchema: objectOf({ query: TEXT }) }, mcpTool()),

  tool({ tool, report }) {
    if (tool.name === undefined || tool.description?.trim()) return;
    report({
      at: partPath(tool, 'description'),
      message: `Tool ${quote(tool.name)} has no description, so the model sees only its name.`,
      help: 'Say what it does and when to use it.',
    });
  },
});
