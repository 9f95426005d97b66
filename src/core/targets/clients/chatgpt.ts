import { mcp as format } from '../../formats/mcp.js';
import { observed, unconfirmed, warning } from '../../model/fact.js';
import { openaiResponses } from '../providers/openai.js';
import { INVALID_SCHEMA } from '../reactions.js';
import { defineTarget } from '../target.js';

const INVALID_TOOL_SCHEMA = ['oomkapwn/enquire-mcp#354', '2026-07-18'] as const;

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
  reactions: [warning(unconfirmed(...INVALID_TOOL_SCHEMA), { rules: INVALID_SCHEMA, ...noConnector })],
  limits: {
    olderSyntax: warning(observed(...INVALID_TOOL_SCHEMA), noConnector),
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
