import { openaiChat as format } from '../../formats/openai-chat.js';
import { documented, error, notice, observed, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { CONSTRAINTS } from '../limits.js';
import { defineTarget } from '../target.js';

const TYPES = documented('https://github.com/ollama/ollama/blob/fb30760/api/types.go');

/** It decodes these into Go types, which have few fields. What stands under "items" or "$defs" passes as it is. */
const within = words('properties anyOf');
const dropped = { verb: 'drop', effect: 'text' } as const;

export const ollama = defineTarget({
  id: 'ollama',
  title: 'Ollama',
  kind: 'provider',
  format,
  reactions: [warning(TYPES, { rules: ['older-draft-syntax'], verb: 'accept', tolerated: true })],
  limits: {
    emptySchema: warning(observed('ollama/ollama-vscode#67', '2026-09-14'), {
      note: 'v0.34 does, with a Jinja template',
    }),
    rootWithoutProperties: warning(observed('ollama/ollama-vscode#70', '2026-09-19'), {
      note: 'v0.34 does, with some models',
    }),
    rootKeywords: [warning(TYPES, { keywords: words('anyOf oneOf allOf'), ...dropped })],
    ignoredKeywords: [
      warning(TYPES, { keywords: words('$ref oneOf allOf const prefixItems'), within, ...dropped }),
    ],
    droppedKeywords: [notice(TYPES, { keywords: [...CONSTRAINTS, 'default'], within, ...dropped })],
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
        note: 'with gpt-oss templates from before February 2026',
        tolerated: true,
      }),
    ],
    booleanSchema: error(TYPES, { within }),
  },
});
