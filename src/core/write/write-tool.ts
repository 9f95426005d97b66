import type { Fields, Format, Part } from '../model/format.js';
import { isObject, withKeys, type Json, type JsonObject } from '../model/json/value.js';
import { entryIn, type Tool } from '../model/tool.js';

/** A converted tool as an entry of the format. One that stays in its format keeps its other fields and their order. */
export function writeTool(tool: Tool, format: Format): JsonObject {
  const { name = '', description, schema, strict, title, outputSchema, annotations } = tool;
  const isOmitted = strict !== undefined && format.omits?.('strict', strict) !== undefined;
  const written = format.write({
    name,
    description,
    schema: schema?.root,
    dialect: schema?.dialect ?? 'json-schema',
    strict: isOmitted ? undefined : strict,
    title,
    outputSchema: outputSchema?.root,
    annotations,
  });
  const entry = entryIn(format, tool);
  return entry ? overlay(entry, written, format.fields, tool) : written;
}

function overlay(entry: JsonObject, written: JsonObject, fields: Fields, tool: Tool): JsonObject {
  const changes: Record<string, Json | undefined> = {};
  for (const [key, { holds, fields: inner }] of Object.entries(fields)) {
    const [old, fresh] = [entry[key], written[key]];
    if (holds === 'envelope') {
      changes[key] = inner && isObject(old) && isObject(fresh) ? overlay(old, fresh, inner, tool) : fresh;
    } else if (holds) {
      const home = homeOf(holds, fields, tool);
      if (key === home) changes[key] = valueOf(holds, tool);
      else if (home === undefined && (fresh !== undefined || key === tool.origin.parts[holds]?.at(-1)))
        changes[key] = fresh;
    }
  }
  return withKeys(entry, changes);
}

/** The key that the source has for a part, unless the part has since changed dialect and must move. */
function homeOf(part: Part, fields: Fields, tool: Tool): string | undefined {
  const key = tool.origin.parts[part]?.at(-1);
  if (typeof key !== 'string' || !fields[key]) return undefined;
  const dialect = part === 'schema' || part === 'outputSchema' ? tool[part]?.dialect : undefined;
  return !dialect || dialect === (fields[key]?.dialect ?? 'json-schema') ? key : undefined;
}

function valueOf(part: Part, tool: Tool): Json | undefined {
  return part === 'schema' || part === 'outputSchema' ? tool[part]?.root : tool[part];
}
