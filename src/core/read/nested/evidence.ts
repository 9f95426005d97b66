import { emptyDocument } from '../../model/document.js';
import { isObject, type JsonObject } from '../../model/json/value.js';
import type { Entry } from '../containers.js';
import { markedFormat } from '../detect.js';
import { ENVELOPE_KEYS, TOOL_TYPES } from '../markers.js';
import { readTool } from '../read-tool.js';
import { isCertainlyTool } from '../recognise.js';

/**
 * What shows that an entry deep in a document is a tool. An `envelope` is one that only tools have. A `marker` is a
 * schema key of one format, in an entry with no foreign field. A `shape` is a name, a description and a schema, as
 * steps, plug-ins and forms have too.
 */
export type Evidence = 'envelope' | 'marker' | 'shape';

export function evidenceFor(entry: Entry): Evidence | undefined {
  const { value } = entry;
  const format = markedFormat(entry);
  if (!format || !isObject(value) || !isCertainlyTool(entry, 'array')) return undefined;
  const { name, description, schema, origin } = readTool(emptyDocument(''), value, entry, format, []);
  if (name === undefined) return undefined;
  const isWrapped = entry.wrappedAs !== undefined || ENVELOPE_KEYS.some((key) => isObject(value[key]));
  const isTyped = TOOL_TYPES.some((type) => type === value.type);
  if (entry.wrappedAs || (isWrapped && (isTyped || !format.fields.type))) return 'envelope';
  if (!schema || (format.hasWeakMarker && !isJsonSchema(schema.root))) return undefined;
  if (isTyped && isJsonSchema(schema.root)) return 'envelope';
  if (origin.extras.some(({ expected }) => expected)) return description === undefined ? undefined : 'shape';
  return format.hasWeakMarker || description === undefined ? 'shape' : 'marker';
}

/** A type such as "dict" belongs to a dialect that its own program translates. */
function isJsonSchema({ type, properties, $ref }: JsonObject): boolean {
  return type === undefined
    ? isObject(properties) || $ref !== undefined
    : type === 'object' || type === 'OBJECT';
}

/** Schemas and descriptions of APIs show tools only as examples. */
export function describesData(object: JsonObject): boolean {
  const { type, properties, $schema, openapi, swagger, asyncapi, openrpc } = object;
  return (
    (type === 'object' && isObject(properties)) ||
    (typeof $schema === 'string' && $schema.includes('//json-schema.org/')) ||
    [openapi, swagger, asyncapi, openrpc].some(
      (version) => typeof version === 'string' && /^\d/.test(version),
    )
  );
}

/** Recorded traffic contains requests that were meant to fail, and is not edited by hand. */
export function isRecording(name: string): boolean {
  return /(^|\/)_*(cassettes?|recordings?|snapshots?)_*\//i.test(name);
}
