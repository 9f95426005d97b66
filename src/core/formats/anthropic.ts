import { NO_ARGUMENTS_HINT, type Format } from '../model/format.js';
import { compact } from '../model/json/value.js';

export const anthropic: Format = {
  id: 'anthropic',
  fields: {
    type: { type: 'string', nullable: true, oneOf: ['custom'] },
    name: { type: 'string', required: true, holds: 'name' },
    description: { type: 'string', holds: 'description' },
    input_schema: { type: 'object', required: true, holds: 'schema', hint: NO_ARGUMENTS_HINT },
    strict: { type: 'boolean', holds: 'strict' },
    input_examples: { type: 'array', items: { type: 'object' } },
    cache_control: {
      type: 'object',
      nullable: true,
      fields: {
        type: { type: 'string', required: true, oneOf: ['ephemeral'], hint: 'Add "type": "ephemeral".' },
        ttl: { type: 'string', oneOf: ['5m', '1h'] },
      },
    },
    defer_loading: { type: 'boolean' },
    allowed_callers: { type: 'array', items: { type: 'string' } },
    eager_input_streaming: { type: 'boolean', nullable: true },
    // Managed Agents only.
    permission_policy: { type: 'object', nullable: true },
  },
  markerKeys: ['input_schema'],
  detect: (entry) => entry.input_schema !== undefined,
  needsSchema: true,
  write: ({ name, description, schema, strict }) =>
    compact({ name, description, input_schema: schema, strict }),
};
