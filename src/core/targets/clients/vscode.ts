import { mcp as format } from '../../formats/mcp.js';
import { documented, error, notice, observed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { ANY_CHARACTER } from '../limits.js';
import { CLAUDE_PARAMETER_NAMES } from '../providers/anthropic.js';
import { INVALID_SCHEMA } from '../reactions.js';
import { defineTarget } from '../target.js';

const SOURCE = 'https://github.com/microsoft/vscode/blob';
const SERVER = documented(`${SOURCE}/0052d68/src/vs/workbench/contrib/mcp/common/mcpServer.ts`);
const COPILOT = documented(
  `${SOURCE}/1e35be9/extensions/copilot/src/extension/tools/common/toolSchemaNormalizer.ts`,
);

/** Where the draft-07 meta-schema looks for subschemas. It knows neither "$defs" nor "prefixItems". */
const DRAFT_7 = words(`properties patternProperties additionalProperties dependencies propertyNames items
  additionalItems contains anyOf allOf oneOf not if then else definitions`);

// The user picks the model, so no single provider's limits apply. It validates against draft-07.
export const vscode = defineTarget({
  id: 'vscode',
  title: 'VS Code',
  kind: 'client',
  format,
  naming: {
    prefix: 'mcp_{server}_',
    serverLength: 13,
    characters: 'A-Za-z0-9_-',
    cut: { to: 64, at: 'end' },
    evidence: SERVER,
  },
  reactions: [
    warning(COPILOT, { rules: ['undeclared-required'], verb: 'repair', tolerated: true }),
    warning(COPILOT, { rules: ['older-draft-syntax'], keywords: ['items'], verb: 'accept', tolerated: true }),
    error(COPILOT, {
      rules: ['root-type', 'bare-property-map'],
      verb: 'replace',
      effect: 'text',
      note: 'it sends an empty schema, so every parameter is lost',
    }),
    error(SERVER, { rules: INVALID_SCHEMA, effect: 'tool' }),
  ],
  limits: {
    prefixedNames: [
      notice(SERVER, { characters: ANY_CHARACTER, maxLength: 64, verb: 'cut', tolerated: true }),
    ],
    nameCollisions: warning(SERVER, { verb: 'confuse', note: 'both tools get one id' }),
    toolCount: warning(observed('microsoft/vscode#337428', '2026-09-23'), {
      max: 128,
      effect: 'request',
      note: 'for all servers together, unless it groups them',
    }),
    parameterDescriptionLength: notice(COPILOT, {
      max: 1024,
      verb: 'may cut',
      effect: 'text',
      note: 'with GPT-4 models',
    }),
    rootKeywords: [
      warning(COPILOT, {
        keywords: words('oneOf anyOf allOf then else'),
        holding: 'parameters',
        verb: 'drop',
        effect: 'text',
        note: 'the parameters that are declared only there are lost',
      }),
    ],
    parameterNames: warning(observed('microsoft/azure-devops-mcp#321', '2025-07-22'), {
      ...CLAUDE_PARAMETER_NAMES,
      effect: 'request',
      note: 'with Claude models',
    }),
    arrayWithoutItems: [
      error(COPILOT, {
        literally: true,
        within:
          words(`properties patternProperties additionalProperties dependencies items contains anyOf allOf
        oneOf not if then else`),
        effect: 'request',
      }),
      warning(observed('docker/mcp-gateway#275', '2025-12-03'), {
        effect: 'request',
        note: 'with GPT and Gemini models',
      }),
    ],
    typeUnions: warning(observed('google-gemini/gemini-cli#21094', '2026-03-04'), {
      types: ['array'],
      effect: 'request',
      note: 'with Gemini models',
      lastSeen: '2026-03',
      tolerated: true,
    }),
    emptyEnum: error(COPILOT, { within: DRAFT_7, effect: 'request' }),
    repeatedEnumMember: error(COPILOT, { within: DRAFT_7, effect: 'request' }),
    invalidSchemaUri: error(COPILOT, { effect: 'request' }),
    olderSyntax: error(SERVER, {
      keywords: words('exclusiveMinimum exclusiveMaximum'),
      within: DRAFT_7,
      effect: 'tool',
    }),
  },
});
