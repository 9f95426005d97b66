import { mcp as format } from '../../formats/mcp.js';
import { documented, error, notice, observed, tested, unconfirmed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { ANY_CHARACTER } from '../limits.js';
import { anthropic } from '../providers/anthropic.js';
import { INVALID_FIELD, INVALID_ROOT, INVALID_SCHEMA, tolerates, UNUSABLE_SCHEMA } from '../reactions.js';
import { defineTarget } from '../target.js';

const DOCS = documented('https://code.claude.com/docs/en/mcp');
const TESTED = tested('https://www.npmjs.com/package/@anthropic-ai/claude-code', '2.1.358', '2026-12-30');

const cut = { verb: 'may cut', effect: 'text' } as const;

// It validates each tool separately, so a mistake drops only that tool and never the server.
export const claudeCode = defineTarget({
  id: 'claude-code',
  title: 'Claude Code',
  kind: 'client',
  format,
  naming: { prefix: 'mcp__{server}__', characters: 'A-Za-z0-9_-', evidence: TESTED },
  forwards: [
    {
      to: anthropic,
      effect: 'tool',
      except: ['rootKeywords', 'olderSyntax', 'hugeNumbers'],
      evidence: TESTED,
    },
  ],
  reactions: [
    error(TESTED, { rules: INVALID_FIELD, part: 'fields', paths: ['/name', '/inputSchema'], effect: 'tool' }),
    tolerates(TESTED, { rules: INVALID_FIELD, part: 'fields', found: ['null'] }),
    error(TESTED, { rules: [...INVALID_FIELD, 'duplicate-name'], part: 'fields', effect: 'tool' }),
    error(TESTED, { rules: INVALID_ROOT, effect: 'tool' }),
    tolerates(TESTED, { rules: ['invalid-keyword'], paths: ['/properties', '/required'], found: ['null'] }),
    warning(TESTED, {
      rules: INVALID_SCHEMA,
      inOlderDraft: true,
      effect: 'request',
      note: 'it does not validate an older draft, and forwards the schema',
    }),
    error(TESTED, { rules: INVALID_SCHEMA, effect: 'tool' }),
    tolerates(TESTED, { rules: UNUSABLE_SCHEMA }),
    tolerates(TESTED, { rules: [...INVALID_SCHEMA, ...UNUSABLE_SCHEMA], part: 'output' }),
  ],
  limits: {
    prefixedNames: [
      warning(observed('ChromeDevTools/chrome-devtools-mcp#1169', '2026-03-12'), {
        characters: ANY_CHARACTER,
        maxLength: 64,
        effect: 'request',
        note: 'through tool search',
        liftedIn: 'releases after March 2026',
      }),
    ],
    nameCollisions: error(TESTED, { effect: 'tool', note: 'it sends only one of them' }),
    descriptionLength: [
      warning(TESTED, { max: 4096, ...cut, note: 'through tool search, the limit is 16,384' }),
      warning(observed('anthropics/claude-code#41593', '2026-03-31'), {
        max: 2048,
        ...cut,
        liftedIn: 'v2.1.296',
      }),
    ],
    rootKeywords: [
      warning(observed('anthropics/claude-code#95504', '2026-09-19'), {
        keywords: ['allOf'],
        holding: 'conditions',
        effect: 'tool',
        liftedIn: 'v2.1.358 or earlier',
      }),
      notice(DOCS, {
        keywords: words('oneOf anyOf allOf'),
        verb: 'flatten',
        note: 'it drops the tool if the branches cannot be merged',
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
    olderSyntax: warning(unconfirmed('openclaw/openclaw#98640', '2026-07-02'), {
      effect: 'request',
      note: 'it forwards the schema to Anthropic, which validates against draft 2020-12',
    }),
    hugeNumbers: warning(DOCS, {
      effect: 'text',
      note: 'if Anthropic refuses the schema, it sends the tool without its parameters',
    }),
    outputSchemaRef: error(observed('anthropics/claude-code#76040', '2026-07-09'), {
      effect: 'server',
      liftedIn: 'v2.1.358 or earlier',
    }),
    outputSchemaDraft: warning(observed('anthropics/claude-code#86142', '2026-08-15'), {
      effect: 'call',
      note: 'its maintainers found the fault only in Claude Desktop',
      liftedIn: 'v2.1.233 or earlier',
    }),
  },
});
