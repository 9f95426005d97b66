import { mcp as format } from '../../formats/mcp.js';
import { documented, error, observed, warning } from '../../model/fact.js';
import { defineTarget } from '../target.js';

const SOURCE = 'https://github.com/microsoft/vscode/blob';
const SERVER = documented(`${SOURCE}/0052d68/src/vs/workbench/contrib/mcp/common/mcpServer.ts`);
const NORMALISER = documented(
  `${SOURCE}/1e35be9/extensions/copilot/src/extension/tools/common/toolSchemaNormalizer.ts`,
);

export const vscode = defineTarget({
  id: 'vscode',
  title: 'VS Code',
  kind: 'client',
  format,
  naming: {
    prefix: 'mcp_{server}_',
    serverLength: 13,
    characters: 'A-Za-z0-9_-',
    cut: { to: 64, at: 'end' },
    evidence: SERVER,
  },
  limits: {
    toolCount: warning(observed('microsoft/vscode#337428', '2026-09-23'), { max: 128, effect: 'request' }),
    arrayWithoutItems: error(NORMALISER, { effect: 'request' }),
    emptyEnum: error(NORMALISER, { effect: 'request' }),
  },
});
