import { compact, isObject } from '../model/json/value.js';
import { OPENAI_CHAT, OPENAI_CHAT_STRICT } from '../targets/providers/openai.js';
import type { Format } from '../model/format.js';
import { FUNCTION_FIELDS, FUNCTION_TYPE } from './openai-functions.js';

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
  profiles: { plain: OPENAI_CHAT, strict: OPENAI_CHAT_STRICT },
  detect: (entry) => isObject(entry.function),
  write: ({ name, description, schema, strict }) => ({
    type: 'function',
    function: compact({ name, description, parameters: schema, strict }),
  }),
};
