import { observed } from '../../model/fact.js';
import { quote } from '../../model/text.js';
import { partPath, type Tool } from '../../model/tool.js';
import { inFile, mcpTool } from '../example.js';
import { defineRule } from '../rule.js';

export const duplicateName = defineRule({
  id: 'duplicate-name',
  scope: 'source',
  summary: 'Tools that are sent together must have distinct names.',
  why: 'Most targets refuse the request, and elsewhere a call cannot say which tool it means. The sources of a merged output count as one list.',
  severity: 'error',
  limits: ['builtInNames'],
  evidence: [
    observed('danny-avila/LibreChat#13162', '2026-05-17'),
    observed('tridz-dev/huf#341', '2026-07-04'),
  ],
  example: () => inFile([mcpTool(), mcpTool()], [mcpTool(), mcpTool({ name: 'find' })]),

  request({ format, tools, others, limits, report }) {
    const builtIn = limits.builtInNames && new Set(others.map(({ name }) => name));
    const firstWith = new Map<string, Tool>();
    // In code, the later registration is the duplicate, in whichever order the files are read.
    const isInCode = tools.every(({ origin }) => origin.position !== undefined);
    const positionOf = ({ origin }: Tool): number => origin.position ?? 0;
    for (const tool of isInCode ? tools.toSorted((a, b) => positionOf(a) - positionOf(b)) : tools) {
      const { name, origin } = tool;
      if (name === undefined || origin.isVariant) continue;
      // Conversion takes a tool out of its namespace.
      const key = origin.namespace && origin.format === format ? `${origin.namespace}\n${name}` : name;
      const first = firstWith.get(key);
      const fact = builtIn?.has(name) ? limits.builtInNames : undefined;
      if (!first) firstWith.set(key, tool);
      if (!first && !fact) continue;
      report(tool, {
        at: partPath(tool, 'name'),
        fact,
        message: `Name ${quote(name)} is already taken by ${first ? 'another' : 'a built-in'} tool.`,
        related: first && [
          {
            document: first.origin.document,
            at: partPath(first, 'name'),
            message: 'The first tool of this name is here.',
          },
        ],
        help: 'Rename or remove one of them.',
      });
    }
  },
});
