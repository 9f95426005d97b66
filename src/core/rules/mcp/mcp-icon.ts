import { valueAt } from '../../model/json/path.js';
import { quote } from '../../model/text.js';
import { listAt } from '../../schema/query.js';
import { inFile, mcpTool } from '../example.js';
import { defineRule } from '../rule.js';

const UNSAFE_SCHEMES = ['javascript', 'vbscript', 'file', 'ftp', 'ws', 'wss'];

export const mcpIcon = defineRule({
  id: 'mcp-icon',
  scope: 'target',
  summary: "An icon's source must be an https: or data: URI.",
  why: 'Clients must refuse unsafe schemes such as file: and javascript:. The specification is inconsistent about http:, so that is a warning.',
  limits: ['icons'],
  example: () =>
    inFile(
      mcpTool({ icons: [{ src: 'file:///icons/search.png' }] }),
      mcpTool({ icons: [{ src: 'https://example.com/search.png' }] }),
    ),

  tool({ tool, entry, limits, report }) {
    if (!entry?.icons) return;
    listAt(entry, 'icons').forEach((icon, i) => {
      const source = valueAt(icon, ['src']);
      if (typeof source !== 'string') return;
      const scheme = /^\s*([a-z][a-z\d+.-]*):/i.exec(source)?.[1]?.toLowerCase() ?? '';
      if (scheme === 'https' || scheme === 'data') return;
      report({
        at: [...tool.origin.path, 'icons', i, 'src'],
        fact: limits.icons,
        atMost: !UNSAFE_SCHEMES.includes(scheme) ? 'warning' : undefined,
        message: `Icon ${quote(source)} is not an https: or data: URI.`,
        help: 'Serve it over HTTPS, or embed it.',
      });
    });
  },
});
