import { adaptTools } from '../../src/core/adapt/adapt.js';
import { convertSource } from '../../src/core/pipeline/convert.js';
import { targetNamed } from '../../src/core/formats/registry.js';
import { documentPointer } from '../../src/core/model/json/path.js';
import { toJsonText } from '../../src/core/model/json/text.js';
import { readSource, toolsOf } from '../../src/core/read/read-tool-set.js';
import { fromOpenApi } from '../../src/core/schema/openapi.js';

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
  const text = typeof entries === 'string' ? entries : JSON.stringify(entries);
  const source = await readSource(file, { text }, { foundBy: 'named', exact: true });
  const input = toolsOf(source).map((tool) =>
    target.variant === 'strict' ? { ...tool, strict: true } : tool,
  );
  return { input, ...adaptTools(input, target, reserved) };
}

/** Adapts one schema. Pointers in the result start at the schema. */
export async function adapt(inputSchema, target) {
  const { input, tools, changes, problems } = await adaptList([{ name: 'tool', inputSchema }], target);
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
    fallback: problems[0] && { pointer: pointer(problems[0].at), problem: problems[0].problem },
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
  const source = await readSource('tools.json', { text }, { foundBy: 'named', exact: true });
  return convertSource(source, { target: targetNamed(target), adapt: true });
}
