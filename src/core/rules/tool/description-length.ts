import { figure } from '../../model/text.js';
import { partPath } from '../../model/tool.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { inFile, mcpTool } from '../example.js';
import { defineRule } from '../rule.js';

export const descriptionLength = defineRule({
  id: 'description-length',
  scope: 'target',
  summary: 'A description must not be longer than the target accepts.',
  why: 'Above its limit, a target refuses the tool, or truncates the text without a message.',
  limits: ['descriptionLength', 'parameterDescriptionLength'],
  example: () => inFile(mcpTool({ description: 'Search the notes. '.repeat(230) }), mcpTool(), 'claude-code'),

  tool({ tool, limits, report }) {
    const length = tool.description?.length ?? 0;
    const fact = limits.descriptionLength?.find(({ max }) => length > max);
    if (!fact) return;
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
        message: `The description of ${describeNode(node)} is ${figure(description.length)} characters long.`,
        constraint: `at most ${figure(fact.max)}`,
      });
    }
  },
});
