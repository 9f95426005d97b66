import { mcp as format } from '../../formats/mcp.js';
import { error, notice, observed, tested, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { ANY_CHARACTER } from '../limits.js';
import { anthropic } from '../providers/anthropic.js';
import { meta } from '../providers/meta.js';
import { openaiResponses } from '../providers/openai.js';
import { INVALID_FIELD, INVALID_SCHEMA, tolerates, UNUSABLE_SCHEMA } from '../reactions.js';
import { defineTarget } from '../target.js';
import { MET_BY_SANITISER, sanitiserLimits } from './codex.js';
import { sdkReactions } from './typescript-sdk.js';

const TESTED = tested('https://www.npmjs.com/package/opencode-ai', '1.19.5', '2026-12-30');

const WITH_GPT = 'with GPT models';
const WITH_GEMINI = 'with Gemini models';

const forGpt = sanitiserLimits(TESTED, WITH_GPT);

// For Gemini it converts schemas to the OpenAPI dialect, which loses many keywords.
const within = words('properties items anyOf oneOf allOf');
const failsGemini = { within, effect: 'request', note: WITH_GEMINI } as const;
const droppedForGemini = { verb: 'may drop', effect: 'text', note: WITH_GEMINI } as const;
const rewrittenForGemini = { within, verb: 'may rewrite', effect: 'meaning' } as const;

export const opencode = defineTarget({
  id: 'opencode',
  title: 'opencode',
  kind: 'client',
  format,
  naming: { prefix: '{server}_', characters: 'A-Za-z0-9_-', evidence: TESTED },
  // Its own limit on names is lower than theirs.
  forwards: [
    { to: anthropic, when: 'with Claude models', effect: 'request', except: ['names'], evidence: TESTED },
    {
      to: openaiResponses,
      when: WITH_GPT,
      effect: 'request',
      except: ['names', ...MET_BY_SANITISER],
      evidence: TESTED,
    },
    {
      to: meta,
      when: "with Meta's models",
      effect: 'request',
      except: ['names', ...MET_BY_SANITISER],
      evidence: observed('anomalyco/opencode#50297', '2026-09-21'),
    },
  ],
  reactions: [
    // If the SDK refuses the shape of an output schema, it lists the tools again without those schemas.
    tolerates(TESTED, { rules: INVALID_FIELD, part: 'fields', paths: ['/outputSchema'] }),
    tolerates(TESTED, { rules: ['invalid-keyword'], part: 'output', paths: ['/properties', '/required'] }),
    ...sdkReactions(TESTED),
    error(TESTED, { rules: ['duplicate-name'], part: 'fields', effect: 'tool' }),
    warning(TESTED, {
      rules: INVALID_SCHEMA,
      effect: 'request',
      note: 'it forwards the mistake to the provider',
    }),
    tolerates(TESTED, { rules: UNUSABLE_SCHEMA }),
    error(TESTED, {
      rules: ['invalid-keyword', 'unknown-type', 'upper-case-type', 'empty-enum'],
      part: 'output',
      effect: 'server',
    }),
    tolerates(TESTED, { rules: [...INVALID_SCHEMA, ...UNUSABLE_SCHEMA], part: 'output' }),
  ],
  limits: {
    ...forGpt,
    prefixedNames: [
      warning(observed('anomalyco/opencode#43684', '2026-08-20'), {
        characters: ANY_CHARACTER,
        maxLength: 64,
        effect: 'request',
        note: 'with providers that allow 64 characters',
      }),
    ],
    nameCollisions: error(TESTED, { effect: 'tool', note: 'it sends only one of them' }),
    booleanSchema: [
      error(TESTED, { only: 'parameters', effect: 'server' }),
      warning(TESTED, { only: 'items', onlyFalse: true, ...failsGemini }),
      ...forGpt.booleanSchema,
    ],
    missingType: [
      ...forGpt.missingType,
      notice(TESTED, {
        keywords: words('anyOf oneOf allOf $ref enum const properties items'),
        only: 'items',
        ...rewrittenForGemini,
        note: `${WITH_GEMINI}, the model is told that the items are strings`,
        tolerated: true,
      }),
    ],
    typeUnions: warning(TESTED, { types: ['array', 'object'], ...failsGemini }),
    keywordsNeedType: [
      warning(TESTED, { keywords: ['items'], type: 'array', ...failsGemini }),
      warning(TESTED, { keywords: ['properties'], type: 'object', ...failsGemini }),
    ],
    enumMembers: [
      warning(observed('anomalyco/opencode#46676', '2026-09-01'), {
        refused: 'empty string',
        ...failsGemini,
      }),
      warning(TESTED, { refused: 'non-string', inConst: true, ...failsGemini }),
      notice(TESTED, {
        refused: 'non-string',
        ...rewrittenForGemini,
        note: `${WITH_GEMINI}, the values become strings`,
      }),
    ],
    reservedParameters: warning(TESTED, {
      names: words('properties required'),
      beside: 'type',
      ...droppedForGemini,
      note: `${WITH_GEMINI}, next to a parameter named "type"`,
    }),
    droppedKeywords: [
      warning(TESTED, { keywords: ['$ref'], ...droppedForGemini }),
      notice(TESTED, {
        keywords: words('additionalProperties patternProperties'),
        ...droppedForGemini,
        note: `${WITH_GEMINI}, and at the root with every model`,
      }),
    ],
    outputSchemaPattern: error(TESTED, { effect: 'server', note: 'it compiles every output schema' }),
    outputSchemaKeywords: error(TESTED, { effect: 'server' }),
  },
});
