import { MCP_ANNOTATIONS } from '../../formats/mcp.js';
import { likelyMeant, quote } from '../../model/text.js';
import { partPath } from '../../model/tool.js';
import { inFile, mcpTool } from '../example.js';
import { defineRule } from '../rule.js';

export const mcpAnnotation = defineRule({
  id: 'mcp-annotation',
  scope: 'target',
  summary: 'An annotation should be one that clients read.',
  why: 'Clients ignore a misspelt hint, so its default applies.',
  limits: ['annotationHints'],
  example: () =>
    inFile(mcpTool({ annotations: { readOnly: true } }), mcpTool({ annotations: { readOnlyHint: true } })),

  tool({ tool, limits: { annotationHints: fact }, report }) {
    const { annotations } = tool;
    if (!annotations) return;
    const path = partPath(tool, 'annotations');
    const unused = Object.keys(MCP_ANNOTATIONS).filter((key) => annotations[key] === undefined);
    for (const key of Object.keys(annotations)) {
      if (Object.hasOwn(MCP_ANNOTATIONS, key)) continue;
      const meant = likelyMeant(key, unused) ?? likelyMeant(`${key}Hint`, unused);
      if (!meant) continue;
      report({
        at: [...path, key],
        fact,
        message: `${quote(key)} is not an annotation.`,
        help: `Did you mean ${quote(meant)}?`,
      });
    }
  },
});
