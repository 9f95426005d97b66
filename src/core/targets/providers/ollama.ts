import { openaiChat as format } from '../../formats/openai-chat.js';
import { error, notice, observed, tested, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { CONSTRAINTS } from '../limits.js';
import { INVALID_FIELD, INVALID_ROOT, INVALID_SCHEMA, tolerates, UNUSABLE_SCHEMA } from '../reactions.js';
import { defineTarget } from '../target.js';

const TESTED = tested('https://github.com/ollama/ollama/releases/tag/v0.24.0', '0.24.0', '2026-12-30');

/**
 * It decodes these into Go types, which have few fields. The schemas under "items" or "$defs" are forwarded unchanged.
 */
const within = words('properties anyOf');
const dropped = { verb: 'drop', effect: 'text' } as const;

export const ollama = defineTarget({
  id: 'ollama',
  title: 'Ollama',
  kind: 'provider',
  format,
  // It validates nothing, and refuses only a value that does not fit its Go type.
  reactions: [
    tolerates(TESTED, { rules: INVALID_FIELD, part: 'fields', found: ['null'] }),
    tolerates(TESTED, { rules: ['duplicate-name'], part: 'fields' }),
    warning(TESTED, { rules: ['older-draft-syntax'], verb: 'accept', tolerated: true }),
    error(TESTED, { rules: ['root-type'], found: ['array'] }),
    error(TESTED, {
      rules: ['bare-property-map'],
      verb: 'drop',
      effect: 'text',
      note: 'every parameter is lost',
    }),
    error(TESTED, { rules: ['boolean-required'] }),
    tolerates(TESTED, { rules: ['invalid-keyword'], found: ['null'] }),
    tolerates(TESTED, { rules: ['invalid-keyword'], keywords: words('required anyOf'), found: ['array'] }),
    tolerates(TESTED, {
      rules: ['invalid-keyword'],
      keywords: [...words('items title examples'), ...CONSTRAINTS],
    }),
    error(TESTED, { rules: ['invalid-keyword'] }),
    tolerates(TESTED, { rules: [...INVALID_ROOT, ...INVALID_SCHEMA, ...UNUSABLE_SCHEMA] }),
  ],
  limits: {
    emptySchema: warning(observed('ollama/ollama-vscode#67', '2026-09-14'), {
      note: 'v0.34 does, with a Jinja template',
    }),
    rootWithoutProperties: warning(observed('ollama/ollama-vscode#70', '2026-09-19'), {
      note: 'v0.34 does, with some models',
    }),
    rootKeywords: [warning(TESTED, { keywords: words('anyOf oneOf allOf'), ...dropped })],
    ignoredKeywords: [
      warning(TESTED, { keywords: words('$ref oneOf allOf const prefixItems'), within, ...dropped }),
    ],
    droppedKeywords: [
      notice(TESTED, { keywords: [...CONSTRAINTS, 'default'], within, ...dropped }),
      notice(TESTED, { keywords: words('additionalProperties patternProperties'), within, ...dropped }),
    ],
    reservedParameters: warning(observed('ollama/ollama#18468', '2026-09-15'), {
      names: words('description type properties required nullable'),
      verb: 'may drop',
      effect: 'text',
      note: 'with Gemma 4 models',
    }),
    missingType: [
      warning(observed('langchain-ai/langchain#35140', '2026-02-10'), {
        // The keywords that it drops are reported as such.
        keywords: words('$ref oneOf allOf const'),
        only: 'parameters',
        note: 'with gpt-oss',
        liftedIn: 'the templates of February 2026',
        tolerated: true,
      }),
    ],
    booleanSchema: [error(TESTED, { within })],
  },
});
