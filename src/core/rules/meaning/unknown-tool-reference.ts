import { observed } from '../../model/fact.js';
import { capitalise, quote } from '../../model/text.js';
import { isCompound, wordsIn } from '../../schema/tool-mentions.js';
import { inFile, mcpTool } from '../example.js';
import { defineRule } from '../rule.js';
import { toolNamesOf, usageOf } from '../tool-references.js';

const withReference = (name: string): ReturnType<typeof mcpTool>[] => [
  mcpTool({ name: 'notes_list_folders', annotations: { readOnlyHint: true } }),
  mcpTool({
    name: 'notes_search',
    description: `Search a folder. Use ${name} to find its id.`,
    annotations: { readOnlyHint: true },
  }),
];

const COMPOUND_WORD = /[_.-]\w|[a-z][A-Z]/;

export const unknownToolReference = defineRule({
  id: 'unknown-tool-reference',
  scope: 'source',
  summary: 'A description should name only tools that exist.',
  why: 'The model calls the name that it reads, and the call fails. This happens when a tool is renamed, merged or removed. In a data file, a name that resembles no tool name is only a notice, because another file may define it. Nothing is reported when code defines tools whose names could not be read.',
  severity: 'warning',
  evidence: [observed('artokun/comfyui-mcp#876'), observed('piotr-agier/google-drive-mcp#215')],
  example: () => inFile(withReference('list_folders'), withReference('notes_list_folders')),

  text: {
    filter: (text, kind) => kind === 'description' && COMPOUND_WORD.test(text),
    check({ text, tool, at, subject, list, isToolName, report }) {
      if (list.isComplete === false || list.tools.length < 2) return;
      const reported = new Set<string>();
      for (const word of wordsIn(text)) {
        const { name, start, end } = word;
        if (!isCompound(name) || isToolName(name) || reported.has(name)) continue;
        const names = toolNamesOf(list);
        const verdict = names.judge(name, usageOf(text, word));
        if (!verdict || (verdict.meant !== undefined && verdict.meant === tool.name)) continue;
        reported.add(name);
        // The text also explains it as a mode or an option.
        if (text.includes(`'${name}':`) || text.includes(`"${name}":`)) continue;
        const nearest = verdict.meant ?? names.nearestTo(name, tool.name);
        const isWhole = list.isComplete ?? tool.origin.document.source !== undefined;
        report({
          at,
          inText: { start, end },
          key: name,
          atMost: verdict.meant || isWhole ? undefined : 'notice',
          message: `${capitalise(subject)} refers to ${quote(name)}, but no tool in this list has that name.`,
          help: verdict.meant
            ? `Did you mean ${quote(verdict.meant)}?`
            : `Name an existing tool, or remove the reference.${nearest ? ` The most similar name is ${quote(nearest)}.` : ''}`,
        });
      }
    },
  },
});
