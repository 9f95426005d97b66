import { adaptTools } from '../../src/core/transform/adapt/adapt.js';
import { documentPointer } from '../../src/core/model/json/path.js';
import { toJsonText } from '../../src/core/model/json/text.js';
import { toolsOf } from '../../src/core/model/tool-set.js';
import { fromOpenApi } from '../../src/core/schema/openapi.js';
import { targetNamed } from '../../src/core/targets/registry.js';

import { convert, inputOf } from './core.js';

export const string = { type: 'string' };
export const integer = { type: 'integer' };

/** An object schema whose properties are all required, unless `rest` says otherwise. */
export function object(properties, rest = {}) {
  return { type: 'object', properties, required: Object.keys(properties), ...rest };
}

export function closed(properties, rest = {}) {
  return object(properties, { additionalProperties: false, ...rest });
}

/** Adapts MCP tools, given as values or as text. */
export async function adaptList(entries, targetId, reserved = [], file = 'tools.json') {
  const target = typeof targetId === 'string' ? targetNamed(targetId) : targetId;
  const input = toolsOf(inputOf(entries, { name: file }).toolSet).map((tool) =>
    target.strict ? { ...tool, strict: true } : tool,
  );
  return { input, ...adaptTools(input, target, reserved) };
}

/** Adapts one schema. Pointers in the result start at the schema. */
export async function adapt(inputSchema, target) {
  const { input, tools, changes, diagnostics } = await adaptList([{ name: 'tool', inputSchema }], target);
  const [tool] = tools;
  const pointer = (at) => documentPointer(at).replace('/0/inputSchema', '');
  const plain = ({ root }) => JSON.parse(toJsonText(root));
  return {
    tool,
    isUntouched: tool === input[0] && changes.length === 0,
    schema: plain(tool.schema),
    /** The same in JSON Schema, whatever the dialect. */
    jsonSchema: plain(tool.schema.dialect === 'openapi' ? fromOpenApi(tool.schema) : tool.schema),
    changes: changes.map(({ at, message, lossy }) => ({ pointer: pointer(at), message, lossy })),
    isLossy: changes.some(({ lossy }) => lossy),
    fallback: diagnostics[0] && { pointer: pointer(diagnostics[0].at), problem: diagnostics[0].message },
  };
}

/** Adapts a schema as the one required parameter `p`, and returns what became of it as `p`. */
export async function adaptParameter(parameter, target, rest = {}) {
  const result = await adapt(object({ p: parameter }, rest), target);
  return { ...result, p: result.schema.properties.p };
}

/** What `tooldef convert --adapt` makes of an MCP tool with this schema. */
export async function convertAdapted(inputSchema, target) {
  const text = JSON.stringify([{ name: 'tool', description: 'A tool.', inputSchema }], null, 2);
  return convert(text, target, { adapt: true });
}
