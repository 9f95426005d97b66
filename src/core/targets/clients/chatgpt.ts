import { mcp as format } from '../../formats/mcp.js';
import { observed, unconfirmed, warning } from '../../model/fact.js';
import { openaiResponses } from '../providers/openai.js';
import { INVALID_SCHEMA, tolerates } from '../reactions.js';
import { defineTarget } from '../target.js';

const INVALID_TOOL_SCHEMA = ['oomkapwn/enquire-mcp#354', '2026-07-18'] as const;

/** A third party gave it valid and invalid schemas, and recorded which it accepted. */
const MEASURED = observed(
  'https://github.com/serbyte-development/json-schema-to-openai-typescript/tree/40230f1',
);

const noConnector = { effect: 'server', note: 'the connector cannot be created' } as const;

// Its source is closed and it cannot be run offline, so all its limits are warnings.
export const chatgpt = defineTarget({
  id: 'chatgpt',
  title: 'ChatGPT',
  kind: 'client',
  format,
  forwards: [
    {
      to: openaiResponses,
      effect: 'server',
      except: ['names'],
      evidence: unconfirmed(...INVALID_TOOL_SCHEMA),
    },
  ],
  reactions: [
    warning(MEASURED, { rules: [...INVALID_SCHEMA, 'invalid-pattern'], ...noConnector }),
    tolerates(MEASURED, { rules: ['dangling-ref', 'empty-enum'] }),
    tolerates(MEASURED, { rules: ['dangling-ref', 'invalid-pattern'], part: 'output' }),
  ],
  limits: {
    olderSyntax: warning(observed(...INVALID_TOOL_SCHEMA), noConnector),
    arrayWithoutItems: [
      warning(
        observed('https://github.com/meulth/geobs-mcp#tool-schema-refresh-compatibility', '2026-09-07'),
        {
          effect: 'server',
          note: 'one report, about a tuple with only "prefixItems"',
        },
      ),
    ],
    sizes: [
      warning(
        observed(
          'https://community.openai.com/t/token-limit-when-connecting-chatgpt-with-external-mcp/1371022',
          '2026-01-05',
        ),
        {
          measure: 'bytes',
          max: 20_000,
          effect: 'server',
          note: 'the limit is 5,000 tokens for a tool, estimated here at 4 bytes each',
        },
      ),
    ],
  },
});
