import type { Field, Fields, Format, Part } from '../../model/format.js';
import { valueAt, type Path } from '../../model/json/path.js';
import type { JsonObject } from '../../model/json/value.js';
import { noteOn, type Notes } from '../../model/note.js';
import { quote } from '../../model/text.js';
import { partPath, type Tool } from '../../model/tool.js';
import type { Dialect, TracedSchema } from '../../model/traced-schema.js';
import { fromOpenApi, toOpenApi } from '../../schema/openapi.js';
import type { Target } from '../../targets/target.js';

/** The tool as a target would get it: without unsupported fields, and with the required ones. */
export function mapToFormat(source: Tool, target: Target, adapt: boolean, notes?: Notes): Tool {
  const tool = { ...source };
  const { format, dialect = 'json-schema' } = target;
  const isSameFormat = source.origin.format === format;
  const change = (at: Path, message: string): unknown =>
    notes?.changes.push(noteOn(source, at, message, false));

  const { changes = [], hostFields = [] } = source.origin;
  for (const { at, message } of changes) change(at, message);
  for (const at of hostFields)
    notes?.notConverted.push(
      noteOn(source, at, `${quote(String(at.at(-1)))} is not supported in ${format.id}.`, true),
    );
  if (!isSameFormat) dropUnsupportedFields(tool, format, notes);

  if (target.strict) tool.strict = true;
  else if (tool.strict === undefined && target.limits.implicitStrict) {
    if (isSameFormat)
      change(
        partPath(tool, 'strict'),
        '"strict" is set to false, so that optional parameters stay optional.',
      );
    tool.strict = false;
  }

  if (!tool.schema && (format.needsSchema || (adapt && (tool.strict || target.limits.missingSchema)))) {
    tool.schema = emptySchemaFor(tool);
    change(tool.schema.path, 'The tool has no parameters, and gets an empty object schema.');
  }

  // Adapting starts from JSON Schema, and translates at its end. A tool that stays in its format keeps its dialect.
  const wanted = adapt ? 'json-schema' : dialect;
  const keepsDialect = isSameFormat && !adapt && !target.dialect;
  if (tool.schema && tool.schema.dialect !== wanted && !keepsDialect) {
    tool.schema = wanted === 'openapi' ? toOpenApi(tool.schema) : fromOpenApi(tool.schema);
    if (!target.dialect || !adapt) change(tool.schema.path, TRANSLATED[wanted]);
  }
  if (tool.outputSchema?.dialect === 'openapi' && !isSameFormat) {
    tool.outputSchema = fromOpenApi(tool.outputSchema);
    change(tool.outputSchema.path, TRANSLATED['json-schema']);
  }
  return tool;
}

const TRANSLATED: Record<Dialect, string> = {
  openapi: 'The schema is translated from JSON Schema into the OpenAPI dialect.',
  'json-schema': 'The schema is translated from the OpenAPI dialect into JSON Schema.',
};

function emptySchemaFor(tool: Tool): TracedSchema {
  const closed: JsonObject = tool.strict ? { required: [], additionalProperties: false } : {};
  return {
    root: { type: 'object', properties: {}, ...closed },
    dialect: 'json-schema',
    path: partPath(tool, 'schema'),
  };
}

const OPTIONAL_PARTS = ['description', 'strict', 'title', 'outputSchema', 'annotations'] as const;

/** Removes the parts of a tool that another format does not support, and lists them with its extra fields. */
function dropUnsupportedFields(tool: Tool, format: Format, notes: Notes | undefined): void {
  const lose = (at: Path, why: string, value: unknown): void => {
    // Null and `strict: false` mean the same as an absent field.
    const lossy = value !== null && value !== '' && !(value === false && at.at(-1) === 'strict');
    notes?.notConverted.push(noteOn(tool, at, `${quote(String(at.at(-1)))} ${why}.`, lossy));
  };
  const { entry, path, extras } = tool.origin;
  const held = partsOf(format);
  for (const part of OPTIONAL_PARTS) {
    const value = tool[part];
    if (value === undefined) continue;
    const hasPlace = held.has(part);
    const reason = hasPlace && typeof value !== 'object' ? format.omits?.(part, value) : undefined;
    if (hasPlace && reason === undefined) continue;
    tool[part] = undefined;
    if (notes)
      lose(
        partPath(tool, part),
        reason ? `is omitted for ${format.id}: ${reason}` : `is not supported in ${format.id}`,
        value,
      );
  }
  for (const extra of notes ? extras : []) {
    const value = valueAt(entry, extra.path.slice(path.length));
    lose(extra.path, value === null ? 'is null, and is omitted' : `is not supported in ${format.id}`, value);
  }
}

const heldParts = new Map<Format, Set<Part | 'envelope' | undefined>>();

function partsOf(format: Format): ReadonlySet<Part | 'envelope' | undefined> {
  const within = (fields: Fields): Field['holds'][] =>
    Object.values(fields)
      .filter(({ isExtension }) => !isExtension)
      .flatMap(({ holds, fields: inner = {} }) => (holds === 'envelope' ? within(inner) : [holds]));
  let parts = heldParts.get(format);
  if (!parts) heldParts.set(format, (parts = new Set(within(format.fields))));
  return parts;
}
