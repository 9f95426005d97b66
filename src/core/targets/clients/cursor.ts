import { mcp as format } from '../../formats/mcp.js';
import { error, observed, unconfirmed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { ANY_CHARACTER } from '../limits.js';
import { CLAUDE_PARAMETER_NAMES } from '../providers/anthropic.js';
import { INVALID_SCHEMA } from '../reactions.js';
import { defineTarget } from '../target.js';
import { SDK_1, sdkReactions, TYPESCRIPT_SDK } from './typescript-sdk.js';

const LONG_NAMES = observed('ComposioHQ/composio#2788', '2026-02-27');
const FORWARDS_ERRORS = ['afrise/MCPSharp#9', '2025-02-25'] as const;

// The user picks the model, so no single provider's limits apply.
const withClaude = { effect: 'request', note: 'with Claude models' } as const;

export const cursor = defineTarget({
  id: 'cursor',
  title: 'Cursor',
  kind: 'client',
  format,
  naming: { prefix: '{server}', characters: ANY_CHARACTER, evidence: LONG_NAMES },
  reactions: [
    ...sdkReactions(SDK_1),
    error(observed(...FORWARDS_ERRORS), { rules: INVALID_SCHEMA, ...withClaude }),
  ],
  limits: {
    ...TYPESCRIPT_SDK,
    names: [
      warning(observed('webstudio-is/webstudio#5960', '2026-07-30'), {
        characters: 'A-Za-z0-9_-',
        maxLength: 128,
        effect: 'tool',
      }),
    ],
    prefixedNames: [
      warning(LONG_NAMES, {
        characters: ANY_CHARACTER,
        maxLength: 59,
        effect: 'tool',
        note: 'v1.6 drops it, and v2.6 reportedly shortens the name',
      }),
    ],
    toolCount: warning(observed('anyproto/anytype-mcp#5', '2025-06-25'), {
      max: 40,
      effect: 'tool',
      note: 'for all servers together',
      lastSeen: '2025-06',
    }),
    rootKeywords: [
      warning(observed('code-yeongyu/senpi#952', '2026-08-18'), {
        keywords: words('oneOf anyOf allOf'),
        ...withClaude,
      }),
    ],
    parameterNames: warning(unconfirmed(...FORWARDS_ERRORS), { ...CLAUDE_PARAMETER_NAMES, ...withClaude }),
    arrayWithoutItems: [
      warning(observed('VictoriaMetrics/mcp-victorialogs#2', '2025-05-16'), {
        effect: 'request',
        note: 'with GPT models',
        lastSeen: '2025-05',
      }),
    ],
    typeUnions: warning(observed('cursor/cursor#3778', '2025-11-13'), {
      within: ['properties'],
      effect: 'call',
      lastSeen: '2025-11',
      tolerated: true,
    }),
    recursion: warning(observed('get-bb/bb#1612', '2026-08-14'), {
      effect: 'request',
      note: 'one report, with Grok 4.6',
      tolerated: true,
    }),
    outputSchemaTuple: warning(observed('ScriptedAlchemy/agent-bundle#563', '2026-09-04'), {
      effect: 'call',
      note: 'in releases of September 2026',
      lastSeen: '2026-09',
    }),
    outputSchemaRef: error(observed('davideast/stitch-mcp#184', '2026-05-14'), { effect: 'server' }),
  },
});
