import { bedrock as format } from '../../formats/bedrock.js';
import { documented, error, notice, observed, unconfirmed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import type { Limits } from '../limits.js';
import { defineTarget } from '../target.js';
import {
  CLAUDE_PARAMETER_NAMES,
  CLAUDE_STRICT_KEYWORDS,
  CLAUDE_STRING_FORMATS,
  NUMERIC_BOUNDS,
} from './anthropic.js';

const API = 'https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ToolSpecification.html';
const STRUCTURED_OUTPUT = 'https://docs.aws.amazon.com/bedrock/latest/userguide/structured-output.html';
const MEASUREMENTS = observed(
  'https://github.com/pydantic/pydantic-ai/blob/4fda389/pydantic_ai_slim/pydantic_ai/providers/bedrock.py',
  '2026-05-19',
);
const STRICT_OUTAGE = observed('strands-agents/harness-sdk#2664', '2026-06-08');

// Bedrock forwards a tool to the model, whose own rules apply as well. Mostly Claude's rules are known.
const note = 'with Claude models';

const base: Limits = {
  names: [
    error(documented(API), { characters: 'a-zA-Z0-9_-', maxLength: 64 }),
    notice(observed('SEMOSS/Semoss#2892', '2026-08-13'), {
      characters: 'a-zA-Z0-9_',
      maxLength: 64,
      note: 'only Nova models, which fail when they call the tool',
      tolerated: true,
    }),
  ],
  strictBudgets: [
    error(MEASUREMENTS, { measure: 'strict tools', max: 20, note }),
    error(STRICT_OUTAGE, { measure: 'optional parameters', max: 24, note }),
    error(MEASUREMENTS, { measure: 'union parameters', max: 16, note }),
  ],
  unknownFields: [warning(unconfirmed(API), { keywords: [], allExcept: true })],
  emptyDescription: error(documented(API)),
  strictDependsOnModel: notice(observed('BerriAI/litellm#31582', '2026-06-29'), {
    note: 'some models refuse the key, even when it is false',
  }),
  rootKeywords: [
    warning(observed('zereight/gitlab-mcp#550', '2026-06'), { keywords: words('oneOf anyOf allOf'), note }),
  ],
  parameterNames: warning(unconfirmed('beautyfree/appstore-connect-mcp#2', '2026-04-13'), {
    ...CLAUDE_PARAMETER_NAMES,
    note,
  }),
  olderSyntax: warning(unconfirmed('openclaw/openclaw#98640', '2026-07-02'), { note }),
};

const strict: Limits = {
  keywords: [
    error(observed('BerriAI/litellm#39115', '2026-09-01'), { keywords: ['maxItems'] }),
    error(STRICT_OUTAGE, { keywords: ['oneOf'] }),
    warning(unconfirmed(STRUCTURED_OUTPUT), {
      keywords: words('not uniqueItems'),
      note: 'its guide does not list it as supported, and Anthropic refuses it',
    }),
    warning(documented(STRUCTURED_OUTPUT), {
      keywords: NUMERIC_BOUNDS,
      note: 'documented as refused, but recently reported to be ignored',
    }),
    warning(documented(STRUCTURED_OUTPUT), {
      keywords: words('minLength maxLength'),
      note: 'documented as refused, but seen to work',
    }),
    warning(unconfirmed(STRUCTURED_OUTPUT), {
      allExcept: true,
      keywords: CLAUDE_STRICT_KEYWORDS,
      note: 'it is not among the documented keywords',
    }),
  ],
  stringFormats: warning(documented(STRUCTURED_OUTPUT), { allowed: CLAUDE_STRING_FORMATS }),
  patterns: [
    warning(unconfirmed(STRUCTURED_OUTPUT), {
      features: ['backreferences', 'lookaround', 'word boundaries'],
      note,
    }),
  ],
  minItems: error(observed('BerriAI/litellm#39115', '2026-09-01'), { max: 1 }),
  openObject: error(documented(STRUCTURED_OUTPUT)),
  unclosedObject: warning(unconfirmed(STRUCTURED_OUTPUT), { note }),
  missingType: [
    warning(unconfirmed(STRUCTURED_OUTPUT), { keywords: words('enum const anyOf oneOf allOf $ref'), note }),
  ],
  booleanSchema: [warning(unconfirmed(STRUCTURED_OUTPUT), { note })],
  enumMembers: [error(documented(STRUCTURED_OUTPUT), { refused: 'object or array' })],
  enumBesideTypeList: warning(unconfirmed('BerriAI/litellm#37881', '2026-08-21'), { note }),
  anyOfSiblings: [
    warning(unconfirmed(STRUCTURED_OUTPUT), {
      keywords: words('type properties required additionalProperties items enum const'),
      note,
    }),
  ],
  complexAllOf: warning(unconfirmed(STRUCTURED_OUTPUT), { note }),
  externalRef: error(documented(STRUCTURED_OUTPUT)),
  recursion: error(documented(STRUCTURED_OUTPUT)),
};

export const bedrock = defineTarget({
  id: 'bedrock',
  title: 'Amazon Bedrock Converse',
  kind: 'provider',
  format,
  limits: base,
  variants: { strict: { strict: true, limits: { ...base, ...strict } } },
});
