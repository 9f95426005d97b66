import type { Field, Fields, Format } from '../model/format.js';
import { compact } from '../model/json/value.js';

/** The bare function that OpenAI's other shapes and Gemini's wrap. */
export const FUNCTION_FIELDS = {
  name: { type: 'string', required: true, holds: 'name' },
  description: { type: 'string', holds: 'description' },
  parameters: { type: 'object', holds: 'schema' },
} as const satisfies Fields;

export const FUNCTION_TYPE: Field = {
  type: 'string',
  required: true,
  oneOf: ['function'],
  holds: 'envelope',
  hint: 'Add "type": "function".',
};

export const OPENAI_NAMES = ['openai', 'azure'];

export const openaiFunctions: Format = {
  id: 'openai-functions',
  fields: FUNCTION_FIELDS,
  markerKeys: ['parameters'],
  detect: (entry) => entry.parameters !== undefined,
  hasWeakMarker: true,
  ownerNames: OPENAI_NAMES,
  listPaths: [['functions']],
  write: ({ name, description, schema }) => compact({ name, description, parameters: schema }),
};
