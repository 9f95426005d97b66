import type { Field, Format } from '../model/format.js';
import { compact, isObject } from '../model/json/value.js';
import { FUNCTION_FIELDS } from './openai-functions.js';

// The API reads proto JSON, where null means "not set" and snake_case is equivalent to camelCase.
const schema: Field = { type: 'object', nullable: true, holds: 'schema' };
const outputSchema: Field = { type: 'object', nullable: true, holds: 'outputSchema' };

export const geminiDeclarations: Format = {
  id: 'gemini-declarations',
  fields: {
    name: FUNCTION_FIELDS.name,
    description: { ...FUNCTION_FIELDS.description, nullable: true },
    parametersJsonSchema: schema,
    parameters_json_schema: schema,
    parameters: { ...schema, dialect: 'openapi' },
    responseJsonSchema: outputSchema,
    response_json_schema: outputSchema,
    response: { ...outputSchema, dialect: 'openapi' },
    behavior: { type: 'string', nullable: true },
  },
  markerKeys: ['parametersJsonSchema', 'parameters_json_schema'],
  detect: ({ type, parameters, parametersJsonSchema, parameters_json_schema }) =>
    (parametersJsonSchema ?? parameters_json_schema) !== undefined ||
    (type === undefined && isObject(parameters) && parameters.type === 'OBJECT'),
  adopts: ['openai-functions'],
  wrapper: 'functionDeclarations',
  builtIns: ['mcpServers', 'mcp_servers'],
  write: ({ name, description, schema, dialect, outputSchema }) =>
    compact({
      name,
      description,
      [dialect === 'openapi' ? 'parameters' : 'parametersJsonSchema']: schema,
      responseJsonSchema: outputSchema,
    }),
};
