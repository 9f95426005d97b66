import type { JsonObject } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { partPath, type Tool } from '../../model/tool.js';
import { sentName } from '../../targets/naming.js';
import { inFile, mcpTool } from '../example.js';
import { defineRule } from '../rule.js';

export const nameCollision = defineRule({
  id: 'name-collision',
  scope: 'target',
  summary: 'Names must stay distinct after an MCP client has renamed them.',
  why: 'Clients replace the characters that providers refuse and cut long names, so two tools can reach the model under one name. A longer server name leaves less room for each tool name.',
  limits: ['nameCollisions'],
  adaptable: true,
  example() {
    const beside = (other: string): JsonObject[] =>
      ['notes_search', other].map((name) => mcpTool({ name, annotations: { readOnlyHint: true } }));
    return inFile(beside('notes.search'), beside('notes_find'), 'vscode');
  },

  request({ tools, naming, serverNameOf, limits, report }) {
    if (!naming) return;
    const firstWith = new Map<string, Tool>();
    for (const tool of tools) {
      const { name } = tool;
      const sent = name === undefined ? undefined : sentName(naming, name, serverNameOf(tool));
      if (name === undefined || sent === undefined) continue;
      const first = firstWith.get(sent);
      if (!first) firstWith.set(sent, tool);
      // Another rule reports identical names.
      if (first?.name === undefined || first.name === name) continue;
      report(tool, {
        at: partPath(tool, 'name'),
        fact: limits.nameCollisions,
        message: `Name ${quote(name)} becomes the same as another once it is renamed.`,
        related: [
          {
            document: first.origin.document,
            at: partPath(first, 'name'),
            message: `The other is ${quote(first.name)}.`,
          },
        ],
        help: 'Make the two differ in a letter or digit, near the start.',
      });
    }
  },
});
