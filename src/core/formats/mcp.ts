import { compact, isObject } from '../model/json/value.js';
import { NO_ARGUMENTS_HINT, type Field, type Fields, type Format } from '../model/format.js';
import { pythonSpelling } from './mcp-python.js';

const text: Field = { type: 'string' };
const hint: Field = { type: 'boolean' };

export const MCP_ANNOTATIONS: Fields = {
  title: text,
  readOnlyHint: hint,
  destructiveHint: hint,
  idempotentHint: hint,
  openWorldHint: hint,
};

/** The fields of all five revisions, because a tool does not say which one it follows. */
const FIELDS: Fields = {
  name: { type: 'string', required: true, holds: 'name' },
  title: { type: 'string', holds: 'title' },
  description: { type: 'string', holds: 'description' },
  inputSchema: { type: 'object', required: true, holds: 'schema', hint: NO_ARGUMENTS_HINT },
  outputSchema: { type: 'object', holds: 'outputSchema' },
  annotations: { type: 'object', holds: 'annotations', fields: MCP_ANNOTATIONS },
  icons: {
    type: 'array',
    items: {
      type: 'object',
      fields: {
        src: { type: 'string', required: true, hint: "Add the icon's https: or data: URI." },
        mimeType: text,
        sizes: { type: 'array', items: text },
        theme: { type: 'string', oneOf: ['light', 'dark'] },
      },
    },
  },
  execution: {
    type: 'object',
    fields: { taskSupport: { type: 'string', oneOf: ['forbidden', 'optional', 'required'] } },
  },
  _meta: { type: 'object' },
  // MCP allows any field, so a source can say here which tools the providers should get as strict.
  strict: { type: 'boolean', holds: 'strict', isExtension: true },
};

export const mcp: Format = {
  id: 'mcp',
  fields: FIELDS,
  markerKeys: ['inputSchema'],
  detect: (entry) => entry.inputSchema !== undefined,
  listPaths: [
    ['result', 'tools'],
    ['_meta', 'com.microsoft.windows', 'static_responses', 'tools/list', 'tools'],
  ],
  // The manifest of an MCP bundle.
  isManifest: ({ manifest_version, dxt_version, server }) =>
    (manifest_version ?? dxt_version) !== undefined && isObject(server),
  needsSchema: true,
  // The Python SDK's `model_dump()` writes every field, `_meta` under its Python name unless told otherwise.
  isSdkDump: (entry) =>
    entry.meta !== undefined ||
    entry._meta === null ||
    ['title', 'outputSchema', 'annotations', '_meta'].every((key) => entry[key] !== undefined),
  sdkSpelling: pythonSpelling(FIELDS),
  write: ({ name, title, description, schema, outputSchema, annotations }) =>
    compact({ name, title, description, inputSchema: schema, outputSchema, annotations }),
};
