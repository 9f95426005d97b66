import type { Format } from '../model/format.js';
import { compact } from '../model/json/value.js';

/** The Converse API. Nova Sonic's tools differ only in giving the schema as a string, and are read too. */
export const bedrock: Format = {
  id: 'bedrock',
  fields: {
    toolSpec: {
      type: 'object',
      required: true,
      holds: 'envelope',
      hint: 'Write {"toolSpec": {"name": …, "inputSchema": {"json": …}}}.',
      fields: {
        name: { type: 'string', required: true, holds: 'name' },
        description: { type: 'string', holds: 'description' },
        inputSchema: {
          type: 'object',
          required: true,
          holds: 'envelope',
          hint: 'For a tool without arguments, write {"json": {"type": "object", "properties": {}}}.',
          fields: {
            json: {
              type: 'object',
              required: true,
              holds: 'schema',
              hint: 'Wrap the schema: {"json": {"type": "object", …}}.',
              asText: {
                wantedUnder: 'toolConfiguration',
                refusedUnder: 'toolConfig',
                help: 'Nova Sonic expects a string, and Converse the object itself. For Nova Sonic, put the list under "toolConfiguration.tools".',
              },
            },
          },
        },
        strict: { type: 'boolean', holds: 'strict' },
      },
    },
  },
  markerKeys: ['toolSpec'],
  detect: (entry) => entry.toolSpec !== undefined,
  listPaths: [
    ['toolConfig', 'tools'],
    ['toolConfiguration', 'tools'],
    ['event', 'promptStart', 'toolConfiguration', 'tools'],
  ],
  needsSchema: true,
  omits(part, value) {
    if (part === 'strict' && value === false) return 'some models refuse the key, even when it is false';
    return part === 'description' && value === '' ? 'it must not be empty' : undefined;
  },
  write: ({ name, description, schema = {}, strict }) => ({
    toolSpec: compact({ name, description, inputSchema: { json: schema }, strict }),
  }),
};
