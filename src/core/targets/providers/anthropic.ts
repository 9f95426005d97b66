import { anthropic as format } from '../../formats/anthropic.js';
import { documented, error, notice, observed, unconfirmed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import type { Limits } from '../limits.js';
import { defineTarget } from '../target.js';

const DOCS = 'https://platform.claude.com/docs/en';
const DEFINE_TOOLS = `${DOCS}/agents-and-tools/tool-use/define-tools`;
const TOOL_SEARCH = `${DOCS}/agents-and-tools/tool-use/tool-search-tool`;
const PROGRAMMATIC_CALLS = `${DOCS}/agents-and-tools/tool-use/programmatic-tool-calling`;
const STRUCTURED_OUTPUTS = `${DOCS}/build-with-claude/structured-outputs`;
const SCHEMA_RULES = `${STRUCTURED_OUTPUTS}/schema-rules`;
const SDK = 'https://github.com/anthropics/anthropic-sdk-typescript';
const MEASUREMENTS = observed(
  'https://github.com/experientiallabs/experiential/blob/0e805ec/exp/runtime/models/providers/anthropic_tool_compat.py',
  '2026-09-05',
);

export const CLAUDE_STRING_FORMATS = words('date-time time date duration email hostname uri ipv4 ipv6 uuid');
export const CLAUDE_PARAMETER_NAMES = { characters: 'a-zA-Z0-9_.-', maxLength: 64 };
export const NUMERIC_BOUNDS = words('minimum maximum exclusiveMinimum exclusiveMaximum multipleOf');
export const CLAUDE_STRICT_KEYWORDS =
  words(`type properties required additionalProperties items minItems enum const
  anyOf allOf $ref $defs definitions format pattern default title description`);

const base: Limits = {
  names: [error(documented(DEFINE_TOOLS), { characters: 'a-zA-Z0-9_-', maxLength: 128 })],
  builtInNames: error(observed('danny-avila/LibreChat#13162', '2026-05-17')),
  strictBudgets: [
    error(documented(STRUCTURED_OUTPUTS), { measure: 'strict tools', max: 20 }),
    error(documented(STRUCTURED_OUTPUTS), { measure: 'optional parameters', max: 24 }),
    error(documented(STRUCTURED_OUTPUTS), { measure: 'union parameters', max: 16 }),
  ],
  unknownFields: [
    error(documented(SDK), {
      keywords: words('title annotations outputSchema inputSchema icons execution _meta parameters function'),
    }),
    warning(unconfirmed(SDK), {
      keywords: [],
      allExcept: true,
      note: 'unless the field is newer than tooldef',
    }),
  ],
  hugeNumbers: warning(observed('RevenueCat/ai-toolkit#26', '2026-06-20'), { note: 'reports conflict' }),
  misplacedRequired: error(documented(SDK)),
  inputExamples: error(documented(DEFINE_TOOLS)),
  cacheBreakpoints: error(observed('https://github.com/aakshintala/fiber', '2026-09-29'), { max: 4 }),
  deferredWithCache: error(documented(TOOL_SEARCH)),
  allDeferred: warning(documented(TOOL_SEARCH), {
    note: 'unless the request adds a tool that is not deferred',
  }),
  recursionWithCodeCaller: error(documented(PROGRAMMATIC_CALLS)),
  strictWithCodeCaller: warning(documented(PROGRAMMATIC_CALLS)),
  nullAtRoot: warning(unconfirmed(SDK), {
    note: "its SDK's types allow null here, but JSON Schema does not",
  }),
  rootKeywords: [error(observed('kenn-io/kata#365', '2026-09-14'), { keywords: words('oneOf anyOf allOf') })],
  parameterNames: error(observed('beautyfree/appstore-connect-mcp#2', '2026-04-13'), CLAUDE_PARAMETER_NAMES),
  olderSyntax: warning(unconfirmed('openclaw/openclaw#98640', '2026-07-02'), {
    note: 'it validates against draft 2020-12',
  }),
};

const strict: Limits = {
  keywords: [
    error(documented(SCHEMA_RULES), {
      keywords: words('oneOf not maxItems uniqueItems contains minContains maxContains unevaluatedItems'),
    }),
    error(observed('earendil-works/pi#9953', '2026-09-23'), { keywords: NUMERIC_BOUNDS }),
    error(MEASUREMENTS, {
      keywords: words(`if then else prefixItems minProperties maxProperties propertyNames patternProperties
        dependentRequired dependentSchemas unevaluatedProperties`),
    }),
    warning(documented(SCHEMA_RULES), {
      keywords: words('minLength maxLength'),
      note: 'documented as refused, but seen to work',
    }),
    notice(unconfirmed(SCHEMA_RULES), {
      allExcept: true,
      keywords: CLAUDE_STRICT_KEYWORDS,
      note: 'it is not among the documented keywords, and reports conflict',
    }),
  ],
  stringFormats: error(MEASUREMENTS, { allowed: CLAUDE_STRING_FORMATS }),
  patterns: [
    error(documented(SCHEMA_RULES), { features: ['backreferences', 'lookaround', 'word boundaries'] }),
    warning(documented(SCHEMA_RULES), {
      features: ['very large counts'],
      note: 'the threshold is not known',
      tolerated: true,
    }),
  ],
  arrayWithoutItems: [warning(unconfirmed(SCHEMA_RULES))],
  minItems: error(documented(SCHEMA_RULES), { max: 1 }),
  openObject: error(documented(SCHEMA_RULES)),
  unclosedObject: error(documented(SCHEMA_RULES)),
  missingType: [error(documented(SDK), { keywords: words('enum const anyOf oneOf allOf $ref') })],
  booleanSchema: [error(documented(SDK))],
  enumMembers: [error(documented(SCHEMA_RULES), { refused: 'object or array' })],
  enumBesideTypeList: error(observed('BerriAI/litellm#37881', '2026-08-21')),
  enumAgainstType: error(observed('BerriAI/litellm#37882', '2026-08-21')),
  emptyEnum: error(observed('home-assistant/core#173771')),
  anyOfSiblings: [
    error(documented(SCHEMA_RULES), {
      keywords: words('type properties required additionalProperties items enum const'),
    }),
  ],
  complexAllOf: error(documented(SCHEMA_RULES)),
  danglingRef: warning(unconfirmed(SCHEMA_RULES)),
  externalRef: error(documented(SCHEMA_RULES)),
  recursion: error(documented(SCHEMA_RULES)),
};

export const anthropic = defineTarget({
  id: 'anthropic',
  title: 'Anthropic Messages',
  kind: 'provider',
  format,
  limits: base,
  variants: { strict: { strict: true, limits: { ...base, ...strict } } },
});
