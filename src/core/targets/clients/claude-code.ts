import { mcp as format } from '../../formats/mcp.js';
import { documented, error, notice, observed, unconfirmed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { ANY_CHARACTER } from '../limits.js';
import { anthropic } from '../providers/anthropic.js';
import { INVALID_SCHEMA } from '../reactions.js';
import { defineTarget } from '../target.js';
import { SDK_REACTIONS, TYPESCRIPT_SDK } from './typescript-sdk.js';

const DOCS = documented('https://code.claude.com/docs/en/mcp');

export const claudeCode = defineTarget({
  id: 'claude-code',
  title: 'Claude Code',
  kind: 'client',
  format,
  naming: { prefix: 'mcp__{server}__', characters: 'A-Za-z0-9_-', evidence: DOCS },
  forwards: [{ to: anthropic, effect: 'tool', except: ['rootKeywords'], evidence: DOCS }],
  reactions: [...SDK_REACTIONS, error(DOCS, { rules: INVALID_SCHEMA, effect: 'tool' })],
  limits: {
    ...TYPESCRIPT_SDK,
    prefixedNames: [
      warning(observed('ChromeDevTools/chrome-devtools-mcp#1169', '2026-03-12'), {
        characters: ANY_CHARACTER,
        maxLength: 64,
        effect: 'request',
        note: 'through tool search, in releases up to March 2026',
        tolerated: true,
      }),
    ],
    nameCollisions: warning(unconfirmed('barryw/ImmichMCP#8', '2026-05-07'), {
      verb: 'may confuse',
      note: 'both tools get one name',
    }),
    descriptionLength: warning(observed('anthropics/claude-code#41593', '2026-03-31'), {
      max: 2048,
      verb: 'may cut',
      effect: 'text',
      note: 'from v2.1.296 it cuts at 4,096, or at 16,384 through tool search',
    }),
    rootKeywords: [
      warning(observed('anthropics/claude-code#95504', '2026-09-19'), {
        keywords: ['allOf'],
        holding: 'conditions',
        effect: 'tool',
      }),
      notice(DOCS, {
        keywords: words('oneOf anyOf allOf'),
        verb: 'flatten',
        note: 'from v2.1.195; it drops the tool if the branches cannot be merged',
        tolerated: true,
      }),
    ],
    missingType: [
      warning(observed('anthropics/claude-code#82652', '2026-08-15'), {
        keywords: words('anyOf oneOf allOf $ref enum const properties items'),
        only: 'parameters',
        verb: 'may mishandle',
        note: 'v2.1.233 sends a number or an object for it as a string',
        tolerated: true,
      }),
    ],
    outputSchemaRef: error(observed('anthropics/claude-code#76040', '2026-07-09'), { effect: 'server' }),
    outputSchemaDraft: warning(observed('anthropics/claude-code#90549', '2026-08-29'), {
      effect: 'call',
      note: 'in releases of August 2026',
    }),
  },
});
