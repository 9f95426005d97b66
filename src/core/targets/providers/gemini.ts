import { geminiDeclarations as declarationsFormat } from '../../formats/gemini-declarations.js';
import { gemini as interactionsFormat } from '../../formats/gemini.js';
import { documented, error, notice, observed, unconfirmed, warning, type Fact } from '../../model/fact.js';
import { words } from '../../model/text.js';
import type { Limits, NameLimit } from '../limits.js';
import { defineTarget } from '../target.js';

const SDK = 'https://github.com/googleapis/js-genai';
const PROTO =
  'https://github.com/googleapis/googleapis/blob/f8291d2/google/ai/generativelanguage/v1beta/content.proto';
const VERTEX_PROTO =
  'https://github.com/googleapis/googleapis/blob/f8291d2/google/cloud/aiplatform/v1beta1/openapi.proto';
const VERTEX_TESTS = 'https://github.com/gaurav-gandhi-2411/agentgauge';

const VERTEX = 'on Vertex AI only';
const name = { first: 'A-Za-z_', characters: 'A-Za-z0-9_.:-' };
const names: NameLimit[] = [
  error(documented(SDK), { ...name, maxLength: 128 }),
  warning(observed('google-gemini/gemini-cli#20987', '2026-03'), {
    ...name,
    maxLength: 64,
    note: 'the older limit, which Vertex AI still states',
  }),
];

const declarations: Limits = {
  names,
  toolCount: error(observed('google-gemini/gemini-cli#25440', '2026-04-15'), { max: 512 }),
  unknownFields: [
    error(documented(PROTO), {
      keywords: words('strict type title annotations outputSchema inputSchema input_schema'),
    }),
    warning(unconfirmed(PROTO), {
      keywords: [],
      allExcept: true,
      note: 'unless the field is newer than tooldef, or an SDK drops it',
    }),
  ],
  misplacedRequired: error(documented(PROTO)),
  rivalSchemas: error(documented(SDK)),
  emptySchema: warning(unconfirmed(SDK)),
  sizes: [
    warning(observed('googleapis/python-genai#2170', '2026-03-16'), {
      measure: 'maxItems',
      max: 960,
      note: 'measured on one model, perhaps only with forced calls',
    }),
  ],
  nesting: [warning(documented(VERTEX_TESTS, '2026-10-29'), { max: 32, note: VERTEX })],
};

/** `parametersJsonSchema`: JSON Schema, with unknown keywords tolerated. */
const jsonSchema: Limits = {
  ...declarations,
  upperCaseType: warning(unconfirmed('google/adk-python#4953', '2026-03-22')),
  requiredElsewhere: error(observed('Gitlawb/openclaude#82')),
  requiredInBranch: warning(unconfirmed('Gitlawb/openclaude#82')),
  olderSyntax: error(observed('https://github.com/providerkit/providerkit', '2026-10-21')),
  danglingRef: error(observed('agent-infra/sandbox#83', '2025-11-21')),
  externalRef: error(observed('agent-infra/sandbox#83', '2025-11-21')),
  endlessRecursion: error(observed('juspay/juspay-mcp#132', '2026-05-27')),
  ignoredKeywords: [
    notice(observed('googleapis/python-genai#1093', '2026-08-09'), {
      keywords: ['const'],
      verb: 'ignore',
    }),
  ],
};

/** `parameters`: a closed subset of OpenAPI 3.0. */
const openApi: Limits = {
  ...declarations,
  rootKeywords: [
    warning(observed('https://github.com/datdaide1/ViGuard'), {
      keywords: ['oneOf'],
      verb: 'may mishandle',
      note: 'it has been seen to answer with empty arguments',
    }),
  ],
  parameterNames: warning(unconfirmed(VERTEX_PROTO), {
    first: 'A-Za-z_',
    characters: 'A-Za-z0-9_',
    maxLength: 64,
    note: 'documented, but not seen enforced',
  }),
  keywords: [
    warning(documented(VERTEX_PROTO), { keywords: words('ref defs'), note: 'only Vertex AI has this field' }),
    error(documented(PROTO), { keywords: ['additionalProperties'], note: 'only Vertex AI has this field' }),
    error(observed('openswarm-ai/openswarm#24', '2026-05-06'), {
      keywords: ['$schema'],
      note: 'over REST; its JavaScript SDK moves such a schema to "parametersJsonSchema"',
    }),
    error(observed('pydantic/pydantic-ai#1598', '2025-04'), { keywords: words('$ref $defs') }),
    warning(documented(SDK), {
      keywords: words('oneOf allOf not'),
      note: "the REST API has been seen to accept it, but the SDK's Schema type and Vertex AI lack it",
      tolerated: true,
    }),
    error(documented(PROTO), {
      allExcept: true,
      keywords: words(`type format title description nullable enum items maxItems minItems properties required
        minProperties maxProperties minimum maximum minLength maxLength pattern example anyOf propertyOrdering
        default oneOf allOf not`),
    }),
  ],
  arrayWithoutItems: [error(observed('anomalyco/opencode#49392', '2026-09-16'))],
  requiredElsewhere: error(observed('probelabs/probe#569', '2026-05-28')),
  requiredInBranch: error(observed('mastra-ai/mastra#22489', '2026-08-27')),
  missingType: [
    warning(observed('google/adk-python#6373', '2026-07-11'), {
      keywords: words('anyOf oneOf allOf $ref ref const'),
      note: VERTEX,
    }),
  ],
  emptyNestedObject: warning(observed('home-assistant/core#122403', '2024-07'), { lastSeen: '2024-07' }),
  typeList: error(observed('brightwave-inc/tidebreak#1516', '2026-08-04')),
  nullType: error(documented(SDK), { note: 'its JavaScript SDK throws' }),
  keywordsNeedType: [
    error(observed('anomalyco/opencode#49392', '2026-09-16'), { keywords: ['items'], type: 'array' }),
    error(observed('anomalyco/opencode#11889'), { keywords: words('properties required'), type: 'object' }),
    warning(observed('decolua/9router#380', '2026-03-21'), {
      keywords: ['enum'],
      type: 'string',
      note: 'reports conflict',
    }),
  ],
  booleanSchema: [error(documented(PROTO))],
  enumMembers: [
    error(observed('BrokkAi/bifrost#25', '2026-09-14'), { refused: 'non-string' }),
    error(observed('anomalyco/opencode#46676', '2026-09-01'), { refused: 'empty string' }),
  ],
  emptyEnum: warning(observed('elastic/kibana#286302', '2026-08-20'), { note: VERTEX }),
  anyOfSiblings: [
    error(documented(SDK), { keywords: ['type'], note: 'its JavaScript SDK throws' }),
    warning(observed('anomalyco/opencode#15795', '2026-03'), {
      allExcept: true,
      keywords: words('description title default nullable'),
      note: VERTEX,
    }),
  ],
  olderSyntax: error(observed('zavora-ai/adk-rust#330', '2026-05-18')),
};

/** Its only known schema error resembles those of `parametersJsonSchema`, so those limits are used as warnings. */
function borrowed({ evidence }: Fact = warning(documented(SDK))): Fact {
  return warning({ ...evidence, grade: 'unconfirmed' }, { note: 'generateContent does' });
}

const interactions: Limits = {
  names,
  toolCount: { ...borrowed(declarations.toolCount), max: 512 },
  unknownFields: [
    error(documented(SDK), { keywords: ['strict'] }),
    warning(unconfirmed(SDK), { keywords: [], allExcept: true }),
  ],
  emptySchema: declarations.emptySchema,
  upperCaseType: jsonSchema.upperCaseType,
  requiredElsewhere: borrowed(jsonSchema.requiredElsewhere),
  olderSyntax: borrowed(jsonSchema.olderSyntax),
  danglingRef: borrowed(jsonSchema.danglingRef),
  externalRef: borrowed(jsonSchema.externalRef),
  endlessRecursion: borrowed(jsonSchema.endlessRecursion),
  ignoredKeywords: [
    notice(documented(SDK), {
      keywords: words(
        'minLength maxLength minProperties maxProperties uniqueItems contains minContains maxContains',
      ),
      verb: 'ignore',
    }),
  ],
};

export const gemini = defineTarget({
  id: 'gemini',
  title: 'Gemini Interactions API',
  kind: 'provider',
  format: interactionsFormat,
  limits: interactions,
});

export const geminiDeclarations = defineTarget({
  id: 'gemini-declarations',
  title: 'Gemini generateContent',
  kind: 'provider',
  format: declarationsFormat,
  limits: jsonSchema,
  variants: { openapi: { dialect: 'openapi', limits: openApi } },
});
