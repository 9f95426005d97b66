import { mcp as format } from '../../formats/mcp.js';
import { error, observed, unconfirmed, warning } from '../../model/fact.js';
import { anthropic } from '../providers/anthropic.js';
import { defineTarget } from '../target.js';
import { SDK_1, sdkReactions, TYPESCRIPT_SDK } from './typescript-sdk.js';

export const claudeDesktop = defineTarget({
  id: 'claude-desktop',
  title: 'Claude Desktop',
  kind: 'client',
  format,
  // Its source is closed, and no report shows that every rule of the API applies to it.
  forwards: [
    {
      to: anthropic,
      effect: 'request',
      // Reports conflict about a union at the root.
      except: ['names', 'rootKeywords'],
      evidence: unconfirmed('ComposioHQ/composio#3500', '2026-06-02'),
    },
  ],
  reactions: sdkReactions(SDK_1),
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
    sizes: [
      warning(observed('anthropics/claude-code#77296', '2026-07-13'), {
        measure: 'bytes',
        max: 16_384,
        effect: 'tool',
        note: 'one report, on adding a remote connector',
      }),
    ],
    droppedKeywords: [
      warning(observed('anthropics/claude-code#56263', '2026-05-05'), {
        keywords: ['anyOf'],
        ifStructured: true,
        within: ['properties'],
        verb: 'may drop',
        effect: 'text',
        note: 'in the Code and Cowork tabs; the model then sends lists as strings',
      }),
      warning(observed('anthropics/claude-code#78237', '2026-07-16'), {
        keywords: ['oneOf'],
        ifStructured: true,
        within: ['properties'],
        verb: 'may drop',
        effect: 'text',
        note: 'in Cowork; the model then sends lists and objects as strings',
      }),
      warning(observed('anthropics/claude-ai-mcp#591', '2026-07-10'), {
        keywords: ['$ref'],
        verb: 'may drop',
        effect: 'text',
        note: 'in Cowork, from a local server; the model then sends objects as strings',
      }),
    ],
    outputSchemaDraft: warning(observed('marianfoo/sap-mcp-servers#52', '2026-08-27'), {
      effect: 'call',
      note: 'in releases up to September 2026',
      lastSeen: '2026-09',
    }),
  },
});
