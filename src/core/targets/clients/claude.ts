import { mcp as format } from '../../formats/mcp.js';
import { documented, error, notice, observed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { anthropic, CLAUDE_PARAMETER_NAMES } from '../providers/anthropic.js';
import { defineTarget } from '../target.js';
import { TYPESCRIPT_SDK } from './typescript-sdk.js';

const DOCS = documented('https://code.claude.com/docs/en/mcp');

export const claudeCode = defineTarget({
  id: 'claude-code',
  title: 'Claude Code',
  kind: 'client',
  format,
  naming: { prefix: 'mcp__{server}__', characters: 'A-Za-z0-9_-', evidence: DOCS },
  forwards: { to: anthropic, evidence: DOCS, effect: 'tool' },
  limits: {
    ...TYPESCRIPT_SDK,
    descriptionLength: warning(DOCS, {
      max: 4096,
      verb: 'cut',
      effect: 'text',
      note: '16,384 through tool search, and 2,048 before v2.1.296',
    }),
    parameterNames: error(DOCS, { ...CLAUDE_PARAMETER_NAMES, effect: 'tool' }),
    rootKeywords: [
      notice(observed('anthropics/claude-code#95504', '2026-09-19'), {
        keywords: words('oneOf anyOf allOf'),
        verb: 'flatten',
        note: 'it drops the tool if the branches cannot be merged',
      }),
    ],
  },
});

export const claudeDesktop = defineTarget({
  id: 'claude-desktop',
  title: 'Claude Desktop',
  kind: 'client',
  format,
  limits: {
    ...TYPESCRIPT_SDK,
    names: [
      error(observed('evoila/meho#2745', '2026-08-02'), {
        characters: 'a-zA-Z0-9_-',
        maxLength: 64,
        effect: 'server',
      }),
    ],
    toolCount: warning(observed('anthropics/claude-ai-mcp#587', '2026-07-09'), {
      max: 256,
      effect: 'tool',
      note: 'in Cowork, from a remote connector',
    }),
    outputSchemaDraft: warning(observed('anthropics/claude-code#86142', '2026-09-21'), { effect: 'call' }),
  },
});
