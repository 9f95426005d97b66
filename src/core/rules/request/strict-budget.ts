import { figure } from '../../model/text.js';
import type { Tool } from '../../model/tool.js';
import { budgetedParameters } from '../../schema/measure.js';
import { pathOf, type SchemaNode } from '../../schema/schema-index.js';
import { sourcePath } from '../../schema/traced.js';
import { anthropicTool, inFile, numbered } from '../example.js';
import { defineRule } from '../rule.js';

export const strictBudget = defineRule({
  id: 'strict-budget',
  scope: 'target',
  summary: "The strict tools of one request must fit the target's budgets.",
  why: 'Strict tools, their optional parameters and their union-typed parameters are each summed over the request. A definition is counted once, however often it is used. A hidden limit on grammar size can still refuse a smaller set.',
  limits: ['strictBudgets'],
  adaptable: true,
  example: () => inFile(numbered(21, anthropicTool), numbered(20, anthropicTool), 'anthropic:strict'),

  request({ tools, limits, indexOf, report }) {
    const strict = tools.filter((tool) => tool.strict);
    if (strict.length === 0) return;
    for (const fact of limits.strictBudgets ?? []) {
      const { measure, max } = fact;
      const spent = strict.flatMap((tool): { tool: Tool; node?: SchemaNode }[] => {
        if (measure === 'strict tools') return [{ tool }];
        return tool.schema
          ? budgetedParameters(indexOf(tool.schema), measure).map((node) => ({ tool, node }))
          : [];
      });
      const { tool, node } = spent[max] ?? {};
      if (!tool) continue;
      const [subject, where, otherwise] = tool.origin.isResponseFormat
        ? ['The response format', '', '']
        : ['The list', ' in its strict tools', ', or make some tools non-strict'];
      report(tool, {
        at: node && tool.schema ? sourcePath(tool.schema, pathOf(node)) : tool.origin.path,
        fact,
        key: measure,
        isAboutList: true,
        message: `${subject} has ${figure(spent.length)} ${measure}${node ? where : ''}.`,
        constraint: `at most ${max} in a request`,
        help: `This is number ${max + 1}. ${node ? `Have fewer ${measure}${otherwise}` : 'Make some tools non-strict'}.`,
      });
    }
  },
});
