import type { Format } from '../model/format.js';
import { compact } from '../model/json/value.js';
import { FUNCTION_FIELDS, FUNCTION_TYPE } from './openai-functions.js';

/** The Interactions API. */
export const gemini: Format = {
  id: 'gemini',
  fields: {
    type: FUNCTION_TYPE,
    ...FUNCTION_FIELDS,
    parameters: { ...FUNCTION_FIELDS.parameters, nullable: true },
    short_description: { type: 'string' },
    defer_loading: { type: 'boolean' },
  },
  // Its tools look exactly like those of OpenAI Responses, so only `from` can select it.
  detect: () => false,
  adopts: ['openai-responses', 'openai-functions'],
  builtIns: ['tool_search'],
  write: ({ name, description, schema }) =>
    compact({ type: 'function', name, description, parameters: schema }),
};
