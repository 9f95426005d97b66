import type { Format } from '../model/format.js';
import { compact } from '../model/json/value.js';
import { FUNCTION_FIELDS, FUNCTION_TYPE } from './openai-functions.js';

export const openaiResponses: Format = {
  id: 'openai-responses',
  fields: {
    type: FUNCTION_TYPE,
    name: FUNCTION_FIELDS.name,
    description: { ...FUNCTION_FIELDS.description, nullable: true },
    parameters: { ...FUNCTION_FIELDS.parameters, nullable: true },
    strict: { type: 'boolean', nullable: true, holds: 'strict' },
    output_schema: { type: 'object', nullable: true },
    defer_loading: { type: 'boolean', nullable: true },
    async: { type: 'boolean', nullable: true },
    allowed_callers: { type: 'array', nullable: true, items: { type: 'string' } },
  },
  detect: (entry) =>
    entry.type === 'function' && (entry.name !== undefined || entry.parameters !== undefined),
  adopts: ['openai-functions'],
  builtIns: ['tool_search'],
  namespaceFields: {
    type: { type: 'string', required: true },
    name: { type: 'string', required: true, nonEmpty: true, holds: 'name' },
    description: { type: 'string', required: true, hint: 'Say what the tools in the namespace are for.' },
    tools: { type: 'array', required: true, nonEmpty: true, hint: 'List its tools under "tools".' },
  },
  needsSchema: true,
  // Without "strict" the API rewrites the schema and makes optional parameters required.
  write: ({ name, description, schema, strict = false }) =>
    compact({ type: 'function', name, description, parameters: schema, strict }),
};
