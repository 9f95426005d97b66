import { mcp as format } from '../../formats/mcp.js';
import { error, observed, tested, warning } from '../../model/fact.js';
import { anthropic } from '../providers/anthropic.js';
import { INVALID_FIELD, INVALID_ROOT, INVALID_SCHEMA, tolerates, UNUSABLE_SCHEMA } from '../reactions.js';
import { defineTarget } from '../target.js';

const TESTED = tested('https://www.npmjs.com/package/@github/copilot', '1.0.102', '2026-12-30');

// It was tested with the user's own key. What GitHub's gateway refuses is known only from reports.
const gatewayToGemini = { effect: 'request', note: "with Gemini models, through GitHub's gateway" } as const;
const passedOn = { effect: 'request', note: 'it forwards the mistake to the provider' } as const;

// It moves the keywords that a provider may refuse into the description, so the model still reads them.
export const copilotCli = defineTarget({
  id: 'copilot-cli',
  title: 'Copilot CLI',
  kind: 'client',
  format,
  // A name that is too long gets a number if needed, which keeps names distinct as a hash does.
  naming: { prefix: '{server}-', characters: 'A-Za-z0-9_-', cut: { to: 64, at: 'hash' }, evidence: TESTED },
  forwards: [
    {
      to: anthropic,
      when: 'with Claude models',
      effect: 'request',
      except: ['rootKeywords'],
      evidence: TESTED,
    },
  ],
  reactions: [
    error(TESTED, { rules: ['duplicate-name'], part: 'fields', effect: 'tool' }),
    tolerates(TESTED, { rules: INVALID_FIELD, part: 'fields' }),
    tolerates(TESTED, {
      rules: [...INVALID_ROOT, 'boolean-required', 'older-draft-syntax', 'invalid-pattern'],
    }),
    warning(TESTED, { rules: [...INVALID_SCHEMA, 'undeclared-required'], ...passedOn }),
    warning(observed('perforce/p4mcp-server#3', '2026-01-07'), { rules: ['dangling-ref'], ...passedOn }),
    tolerates(TESTED, { rules: [...INVALID_SCHEMA, ...UNUSABLE_SCHEMA], part: 'output' }),
  ],
  limits: {
    toolCount: warning(observed('github/copilot-cli#4836', '2026-09-14'), {
      max: 350,
      effect: 'request',
      note: 'with Grok models, for all servers together',
    }),
    rootWithoutProperties: warning(observed('github/copilot-cli#2223', '2026-03-23'), {
      effect: 'request',
      note: 'with GPT models',
      liftedIn: 'v1.0.102 or earlier',
    }),
    nesting: [error(TESTED, { max: 61, effect: 'server' })],
    refForms: warning(TESTED, {
      start: '#/$defs/',
      orStarts: ['#/properties/'],
      orRoot: true,
      verb: 'may break',
      effect: 'meaning',
      note: 'with Claude models, it moves the referenced schema into a description',
    }),
    typeUnions: warning(observed('github/copilot-cli#4623', '2026-09-08'), {
      types: ['object'],
      only: 'items',
      ...gatewayToGemini,
    }),
    enumAgainstType: warning(observed('github/copilot-cli#4835', '2026-09-14'), gatewayToGemini),
  },
});
