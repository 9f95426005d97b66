import { openaiChat as format } from '../../formats/openai-chat.js';
import { documented, error, notice, observed, unconfirmed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { defineTarget } from '../target.js';

const GUIDE = 'https://docs.x.ai/developers/model-capabilities/text/structured-outputs';
const SCHEMAS = documented(GUIDE);

const unsupported = { note: 'it is documented as unsupported, but not as refused', tolerated: true };

// It constrains every call to the schema, whatever "strict" says, so it has no strict variant.
export const xai = defineTarget({
  id: 'xai',
  title: 'xAI',
  kind: 'provider',
  format,
  limits: {
    reservedNames: [
      error(observed('NousResearch/hermes-agent#99499', '2026-08-31'), { names: ['tool_search'] }),
      warning(observed('nicobailon/pi-web-access#138', '2026-07-22'), {
        names: ['web_search'],
        note: 'some endpoints refuse it, and on others the model never calls it',
      }),
      warning(observed('chenyme/grok2api#879', '2026-08-06'), {
        names: ['view_image'],
        note: 'together with its built-in web search',
        tolerated: true,
      }),
    ],
    toolCount: warning(observed('router-for-me/CLIProxyAPI#5214', '2026-08-24'), {
      max: 200,
      note: 'the limit was recently reported to be 350',
    }),
    missingSchema: warning(observed('dirac-run/dirac#58', '2026-05-01'), { note: 'seen through OpenRouter' }),
    emptySchema: warning(unconfirmed(GUIDE)),
    rootUnionBranches: error(observed('abhigyanpatwari/GitNexus#3160', '2026-09-03')),
    keywords: [error(SCHEMAS, { keywords: words('minContains maxContains') })],
    droppedKeywords: [notice(SCHEMAS, { keywords: words('not if'), verb: 'ignore' })],
    patterns: [
      warning(SCHEMAS, {
        features: ['backreferences', 'Unicode property escapes', 'word boundaries', 'lookaround'],
        ...unsupported,
      }),
    ],
    emptyNestedObject: notice(SCHEMAS, {
      verb: 'close',
      note: 'without "additionalProperties", the model can send only {}',
    }),
    booleanSchema: [error(SCHEMAS, { only: 'properties' })],
    enumMembers: [
      warning(observed('NousResearch/hermes-agent#32443', '2026-05-26'), {
        refused: 'slash',
        note: 'seen on its Responses endpoint',
        tolerated: true,
      }),
    ],
    emptyEnum: error(SCHEMAS),
    olderSyntax: error(SCHEMAS, { keywords: ['items'] }),
    danglingRef: warning(unconfirmed(GUIDE)),
    externalRef: warning(unconfirmed(GUIDE)),
    recursion: warning(SCHEMAS, unsupported),
  },
});
