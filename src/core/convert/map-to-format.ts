import type { Target } from '../model/format.js';
import { type Path } from '../model/json/path.js';
import type { JsonObject } from '../model/json/value.js';
import type { Dialect } from '../schema/keywords.js';
import { fromOpenApi, toOpenApi } from '../schema/openapi.js';
import type { TracedSchema } from '../schema/traced.js';
import { partPath, type Tool } from '../model/tool.js';
import { dropUnsupportedFields } from './unsupported-fields.js';
import { noteOn, type Notes } from '../model/note.js';

export const MADE_STRICT = '"strict" was false, and is set to true.';

/** The tool as a target would get it: without what the target has no place for, and with what it demands. */
export function mapToFormat(source: Tool, target: Target, adapt: boolean, notes?: Notes): Tool {
  const tool = { ...source };
  const { format, variant } = target;
  const isSameFormat = source.origin.format === format;
  const change = (at: Path, message: string): unknown =>
    notes?.changes.push(noteOn(source, at, message, false));

  if (!isSameFormat) dropUnsupportedFields(tool, format, notes);

  if (variant === 'strict') {
    if (tool.strict === false) change(partPath(tool, 'strict'), MADE_STRICT);
    tool.strict = true;
  } else if (tool.strict === undefined && format.profiles.plain.limits.implicitStrict) {
    if (isSameFormat)
      change(
        partPath(tool, 'strict'),
        '"strict" is set to false, so that optional parameters stay optional.',
      );
    tool.strict = false;
  }

  if (!tool.schema && (format.needsSchema || (adapt && tool.strict))) {
    tool.schema = emptySchemaFor(tool);
    change(tool.schema.path, 'The tool has no parameters, and gets an empty object schema.');
  }

  // Adapting starts from JSON Schema, and translates at its end. A declaration that stays Gemini's keeps its dialect.
  const wanted = variant === 'openapi' && !adapt ? 'openapi' : 'json-schema';
  const keepsDialect = isSameFormat && !adapt && variant !== 'openapi';
  if (tool.schema && tool.schema.dialect !== wanted && !keepsDialect) {
    tool.schema = wanted === 'openapi' ? toOpenApi(tool.schema) : fromOpenApi(tool.schema);
    if (variant !== 'openapi' || !adapt) change(tool.schema.path, TRANSLATED[wanted]);
  }
  if (tool.outputSchema?.dialect === 'openapi' && !isSameFormat) {
    tool.outputSchema = fromOpenApi(tool.outputSchema);
    change(tool.outputSchema.path, TRANSLATED['json-schema']);
  }
  return tool;
}

const TRANSLATED: Record<Dialect, string> = {
  openapi: "The schema is translated into Gemini's OpenAPI dialect.",
  'json-schema': "The schema is translated from Gemini's OpenAPI dialect into JSON Schema.",
};

function emptySchemaFor(tool: Tool): TracedSchema {
  const closed: JsonObject = tool.strict ? { required: [], additionalProperties: false } : {};
  return {
    root: { type: 'object', properties: {}, ...closed },
    dialect: 'json-schema',
    path: partPath(tool, 'schema'),
  };
}
