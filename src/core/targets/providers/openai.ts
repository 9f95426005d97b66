import { openaiChat as chatFormat } from '../../formats/openai-chat.js';
import { openaiFunctions as functionsFormat } from '../../formats/openai-functions.js';
import { openaiResponses as responsesFormat } from '../../formats/openai-responses.js';
import { documented, error, notice, observed, unconfirmed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import type { Limits, PatternLimit } from '../limits.js';
import { defineTarget } from '../target.js';

const SPEC = 'https://github.com/openai/openai-openapi';
const SDK = 'https://github.com/openai/openai-node/blob/master/src/lib/transform.ts';
const STRUCTURED_OUTPUTS = 'https://developers.openai.com/api/docs/guides/structured-outputs';
const FUNCTION_CALLING = 'https://developers.openai.com/api/docs/guides/function-calling';
const MEASUREMENTS = 'https://github.com/aakshintala/fiber';

const characters = 'a-zA-Z0-9_-';
const ROOT_KEYWORDS = words('oneOf anyOf allOf enum const not');
const UNICODE_PROPERTIES: PatternLimit = error(observed('BerriAI/litellm#40485', '2026-09-09'), {
  features: ['Unicode property escapes'],
});
const NAMED_GROUPS: PatternLimit = warning(unconfirmed('BerriAI/litellm#40485', '2026-09-09'), {
  features: ['named groups'],
  note: 'it compiles patterns as Python does',
});

const NOT_PYTHON: PatternLimit = { ...NAMED_GROUPS, features: ['syntax that Python lacks'], tolerated: true };

const PYTHON = warning(observed('onyx-dot-app/onyx#13235', '2026-07-21'), {
  names: ['python'],
  note: 'depending on the model',
  tolerated: true,
});

const common: Limits = {
  reservedNames: [PYTHON],
  hugeNumbers: warning(observed('traceroot-ai/traceroot#1971', '2026-08-20'), { note: 'one report' }),
  unknownFields: [warning(unconfirmed(SPEC), { keywords: [], allExcept: true })],
  descriptionLength: [
    notice(observed('OpenHands/OpenHands#4838', '2024-11'), {
      max: 1024,
      note: 'on Azure',
      lastSeen: '2024-11',
    }),
  ],
  emptySchema: warning(unconfirmed('chatanywhere/GPT_API_free#403', '2025-06')),
  rootWithoutProperties: warning(observed('inboxapi/cli#106', '2026-05')),
  patterns: [
    UNICODE_PROPERTIES,
    warning(unconfirmed('can1357/oh-my-pi#2784', '2026-06'), {
      features: ['lookaround'],
      note: 'reports conflict',
      tolerated: true,
    }),
    NAMED_GROUPS,
    NOT_PYTHON,
  ],
  olderSyntax: error(observed('vercel/ai#2271', '2024-07')),
  invalidId: error(observed('griptape-ai/griptape#2150', '2026-04-16')),
};

const chat: Limits = {
  ...common,
  names: [
    error(documented(SPEC), { characters, maxLength: 128 }),
    warning(documented(SPEC), {
      characters,
      maxLength: 64,
      note: 'documented, though 128 has been seen to work',
    }),
  ],
  toolCount: error(observed('musistudio/claude-code-router#686', '2025-08'), { max: 128 }),
  rootKeywords: [error(observed('BerriAI/litellm#38839', '2026-08-29'), { keywords: ROOT_KEYWORDS })],
  arrayWithoutItems: [error(observed('digitalocean-labs/mcp-digitalocean#265', '2026-02'))],
};

const responses: Limits = {
  ...common,
  names: [error(observed(MEASUREMENTS, '2026-10-05'), { characters, maxLength: 128 })],
  toolCount: warning(observed('Spshulem/openAGI#53', '2026-06-14'), {
    max: 128,
    note: '138 worked and 256 failed',
  }),
  rootKeywords: [
    warning(observed('BerriAI/litellm#38792', '2026-08-29'), {
      keywords: ROOT_KEYWORDS,
      note: 'models before GPT-5 do',
    }),
  ],
  arrayWithoutItems: [warning(unconfirmed('LionSR/TeXRA#2323', '2026-01'))],
  reservedNames: [
    PYTHON,
    warning(observed('NousResearch/hermes-agent#83122', '2026-08-10'), {
      names: ['tool_search'],
      note: 'seen with one model, on the endpoint that Codex uses',
      tolerated: true,
    }),
  ],
  implicitStrict: warning(documented(FUNCTION_CALLING), {
    verb: 'treat as strict',
    note: 'every parameter becomes required, so the model invents values',
  }),
  deferredWithoutSearch: warning(unconfirmed(FUNCTION_CALLING), { note: 'unless the request adds one' }),
};

const strict: Limits = {
  emptySchema: error(documented(STRUCTURED_OUTPUTS)),
  rootKeywords: [error(documented(STRUCTURED_OUTPUTS), { keywords: ROOT_KEYWORDS })],
  keywords: [
    error(documented(STRUCTURED_OUTPUTS), {
      keywords: words('allOf not if then else dependentRequired dependentSchemas'),
    }),
    error(observed('docker/docker-agent#4155', '2026-09-03'), { keywords: ['oneOf'] }),
    error(observed('can1357/oh-my-pi#209', '2026-02'), { keywords: words('propertyNames uniqueItems') }),
    error(documented(SDK), {
      keywords: words(`contains minContains maxContains minProperties maxProperties unevaluatedItems
        unevaluatedProperties dependencies additionalItems`),
    }),
    warning(documented(SDK), {
      keywords: words(`patternProperties prefixItems contentEncoding contentMediaType contentSchema $anchor
        $dynamicRef $dynamicAnchor $recursiveRef $recursiveAnchor`),
      note: "its SDK does; the API's answer is not known",
    }),
    notice(unconfirmed(STRUCTURED_OUTPUTS), {
      allExcept: true,
      keywords:
        words(`type properties required additionalProperties items anyOf enum const pattern format minimum
        maximum exclusiveMinimum exclusiveMaximum multipleOf minItems maxItems minLength maxLength default title
        description examples deprecated readOnly writeOnly $comment $id $schema nullable $ref $defs definitions`),
      note: 'it is not among the keywords known to work',
    }),
  ],
  stringFormats: error(observed('can1357/oh-my-pi#206', '2026-02'), {
    allowed: words('date-time time date duration email hostname ipv4 ipv6 uuid'),
  }),
  patterns: [
    UNICODE_PROPERTIES,
    error(observed('vercel/ai#21037', '2026-09-17'), { features: ['lookaround'] }),
    NAMED_GROUPS,
    NOT_PYTHON,
  ],
  arrayWithoutItems: [error(documented(SDK))],
  openObject: error(documented(STRUCTURED_OUTPUTS)),
  unclosedObject: error(documented(STRUCTURED_OUTPUTS)),
  objectWithoutProperties: warning(observed('SamSaffron/term-llm#180', '2026-03-19')),
  optionalProperty: error(documented(STRUCTURED_OUTPUTS)),
  requiredElsewhere: error(documented(SDK)),
  requiredInBranch: error(documented(SDK)),
  missingType: [
    error(observed('can1357/oh-my-pi#211', '2026-02'), { keywords: words('anyOf oneOf allOf $ref enum') }),
  ],
  booleanSchema: [error(documented(SDK))],
  enumMembers: [
    warning(observed('kchanis1223/-SKALA-KVCache_Report_Agent#61', '2026-09-22'), {
      refused: 'quote or line break',
    }),
  ],
  enumAgainstType: error(observed('can1357/oh-my-pi#1835', '2026-06-04')),
  sameFirstKey: notice(observed('openai/openai-python#2193', '2025-03-13'), {
    note: 'one report, from Azure',
  }),
  nestedId: warning(documented(SDK), { note: "its SDK does; the API's answer is not known" }),
  sizes: [
    error(documented(STRUCTURED_OUTPUTS), { measure: 'properties', max: 5000 }),
    error(documented(STRUCTURED_OUTPUTS), { measure: 'characters', max: 120_000 }),
    error(documented(STRUCTURED_OUTPUTS), { measure: 'enum values', max: 1000 }),
    error(documented(STRUCTURED_OUTPUTS), { measure: 'characters in a large enum', max: 15_000 }),
  ],
  nesting: [error(documented(STRUCTURED_OUTPUTS), { max: 10 })],
  danglingRef: error(documented(SDK)),
  externalRef: error(documented(SDK)),
  refSiblings: [
    error(observed('vectorize-io/hindsight#3944', '2026-08-31'), { allExcept: true, keywords: [] }),
  ],
  refOutsideDefinitions: warning(observed('modelcontextprotocol/typescript-sdk#1082', '2025-11-05')),
};

export const openaiChat = defineTarget({
  id: 'openai-chat',
  title: 'OpenAI Chat Completions',
  kind: 'provider',
  format: chatFormat,
  limits: chat,
  variants: { strict: { strict: true, limits: { ...chat, ...strict } } },
});

export const openaiFunctions = defineTarget({
  id: 'openai-functions',
  title: 'OpenAI legacy functions',
  kind: 'provider',
  format: functionsFormat,
  limits: chat,
});

export const openaiResponses = defineTarget({
  id: 'openai-responses',
  title: 'OpenAI Responses',
  kind: 'provider',
  format: responsesFormat,
  limits: responses,
  variants: { strict: { strict: true, limits: { ...responses, ...strict } } },
});
