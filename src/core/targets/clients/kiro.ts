import { mcp as format } from '../../formats/mcp.js';
import { documented, error, observed, unconfirmed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { ANY_CHARACTER } from '../limits.js';
import { CLAUDE_PARAMETER_NAMES } from '../providers/anthropic.js';
import { INVALID_ROOT } from '../reactions.js';
import { defineTarget } from '../target.js';

const DOCS = documented('https://kiro.dev/docs/cli/mcp/');

/** Its maintainers say here that it forwards schemas unchanged. The model runs on Bedrock. */
const FORWARDS_SCHEMAS = ['kirodotdev/Kiro#7042', '2026-06-25'] as const;

const withClaude = { effect: 'request', note: 'with Claude models' } as const;
const inCli = { effect: 'tool', note: 'in Kiro CLI' } as const;

export const kiro = defineTarget({
  id: 'kiro',
  title: 'Kiro',
  kind: 'client',
  format,
  // How it joins the two names is not documented, so the shortest form is assumed.
  naming: { prefix: '{server}', characters: ANY_CHARACTER, evidence: DOCS },
  reactions: [
    error(observed('kirodotdev/Kiro#11027', '2026-08-24'), { rules: INVALID_ROOT, effect: 'request' }),
  ],
  limits: {
    // Its documentation also forbids "-". No report confirms that, and it would flag many servers.
    names: [warning(DOCS, { first: 'A-Za-z', characters: 'A-Za-z0-9_-', maxLength: 64, ...inCli })],
    prefixedNames: [warning(DOCS, { characters: ANY_CHARACTER, maxLength: 64, ...inCli })],
    emptyDescription: warning(DOCS, inCli),
    rootKeywords: [
      warning(observed('kirodotdev/Kiro#10672', '2026-08-05'), {
        keywords: words('oneOf anyOf allOf'),
        ...withClaude,
      }),
    ],
    parameterNames: warning(unconfirmed(...FORWARDS_SCHEMAS), { ...CLAUDE_PARAMETER_NAMES, ...withClaude }),
    olderSyntax: warning(unconfirmed(...FORWARDS_SCHEMAS), withClaude),
    recursion: warning(observed('kirodotdev/Kiro#7042', '2026-04-09'), {
      effect: 'request',
      note: 'one report, in the IDE',
      tolerated: true,
    }),
    outputSchemaRoot: error(observed('kirodotdev/Kiro#10830', '2026-08-13'), { effect: 'server' }),
    outputSchemaRef: error(observed('kirodotdev/Kiro#10040', '2026-07-08'), { effect: 'server' }),
  },
});
