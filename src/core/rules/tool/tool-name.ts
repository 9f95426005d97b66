import { quote } from '../../model/text.js';
import { partPath } from '../../model/tool.js';
import { describeNames, namePattern } from '../../targets/limits.js';
import { inFile, mcpTool } from '../example.js';
import { nameFault } from '../name-fault.js';
import { defineRule } from '../rule.js';

export const toolName = defineRule({
  id: 'tool-name',
  scope: 'target',
  summary: "A tool's name must match the target's pattern.",
  why: 'Dots, slashes and spaces are common in MCP and refused by most APIs, and the maximum length differs between them.',
  limits: ['names', 'reservedNames'],
  adaptable: true,
  example: () => inFile(mcpTool({ name: 'notes.search' }), mcpTool({ name: 'notes_search' }), 'anthropic'),

  tool({ tool, limits, report }) {
    const { name, origin } = tool;
    if (name === undefined && origin.isResponseFormat && origin.parts.name) {
      const [message, help] = [
        'The response format has no "name".',
        'Write "name" here, next to "schema" and "strict".',
      ];
      report({ at: origin.parts.name, fact: limits.names?.[0], message, help });
    }
    if (name === undefined) return;
    const reserved =
      !origin.isResponseFormat && limits.reservedNames?.find(({ names }) => names.includes(name));
    if (reserved) {
      const message = `Name ${quote(name)} belongs to a built-in tool.`;
      report({ at: partPath(tool, 'name'), fact: reserved, message, help: 'Rename the tool.' });
    }
    const fact = limits.names?.find((limit) => !namePattern(limit).test(name));
    if (!fact) return;
    report({
      at: partPath(tool, 'name'),
      fact,
      message: `Name ${quote(name)} ${nameFault(name, fact)}.`,
      constraint: describeNames(fact),
      help: origin.isResponseFormat ? 'Rename the response format.' : 'Rename the tool.',
    });
  },
});
