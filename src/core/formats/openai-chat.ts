import type { Format } from '../model/format.js';
import { compact, isObject } from '../model/json/value.js';
import { FUNCTION_FIELDS, FUNCTION_TYPE, OPENAI_NAMES } from './openai-functions.js';

export const openaiChat: Format = {
  id: 'openai-chat',
  fields: {
    type: FUNCTION_TYPE,
    function: {
      type: 'object',
      required: true,
      holds: 'envelope',
      hint: 'Write {"type": "function", "function": {"name": …, "parameters": …}}.',
      fields: { ...FUNCTION_FIELDS, strict: { type: 'boolean', nullable: true, holds: 'strict' } },
    },
  },
  detect: (entry) => isObject(entry.function),
  ownerNames: OPENAI_NAMES,
  write: ({ name, description, schema, strict }) => ({
    type: 'function',
    function: compact({ name, description, parameters: schema, strict }),
  }),
};
