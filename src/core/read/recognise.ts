import { emptyDocument } from '../model/document.js';
import type { Format } from '../model/format.js';
import { valueAt } from '../model/json/path.js';
import { isObject, type JsonObject } from '../model/json/value.js';
import { COMBINATORS } from '../schema/keywords.js';
import { isBarePropertyMap, looksLikeObjectSchema } from '../schema/query.js';
import type { CandidateList, Entry } from './containers.js';
import { markedFormat, otherKind } from './detect.js';
import { ENVELOPE_KEYS, MARKER_KEYS, TOOL_TYPES, WEAK_MARKER_KEYS } from './markers.js';
import { readTool } from './read-tool.js';

/**
 * Whether an entry is certainly a tool. In a discovered file, one such entry makes its list a list of tools. ABIs, tool
 * calls, pipelines and custom dialects look similar, and must not be recognised.
 */
export function isCertainlyTool(entry: Entry, container: CandidateList['container']): boolean {
  const { value } = entry;
  const format = markedFormat(entry);
  if (!format || !isObject(value) || otherKind(entry, format)) return false;
  const { name, description, schema, origin } = readTool(emptyDocument(''), value, entry, format, []);
  const unknownKeys = origin.extras.flatMap(({ path, expected }) => (expected ? String(path.at(-1)) : []));
  // Many things are of type "function", but hardly any also nests its fields a level down.
  const envelope = ENVELOPE_KEYS.find((key) => value[key] !== undefined);
  const hasOwnEnvelope =
    TOOL_TYPES.some((type) => type === value.type) || MARKER_KEYS.some((key) => key === envelope);
  const isNested = hasOwnEnvelope && value.name === undefined && envelope !== undefined;
  const hasObjectSchema = looksLikeObjectSchema(schema?.root);
  if (name === undefined) return isNested && hasObjectSchema;
  if (container === 'single' && !hasOwnEnvelope && unknownKeys.some((key) => MANIFEST_KEYS.includes(key)))
    return false;
  if (entry.wrappedAs || hasObjectSchema) return true;
  // From here on the schema is missing or broken, so only the envelope can identify the tool.
  if (unknownKeys.some((key) => CALL_AND_ABI_KEYS.includes(key)) || hasParameterList(value)) return false;

  const isInToolList = container === 'tools' || container === 'keyed';
  if (isNested) return description !== undefined || (isInToolList && unknownKeys.length === 0);
  if (hasOwnEnvelope) {
    // API documentation lists functions in just this flat shape.
    const isDeclaredAsTool = container === 'tools' || typeof value.strict === 'boolean';
    return schema && isAttemptAtSchema(schema.root)
      ? description !== undefined || isDeclaredAsTool
      : isDeclaredAsTool && unknownKeys.length === 0;
  }
  if (!schema || isObject(schema.root.json)) return false;
  if (format.hasWeakMarker) return description !== undefined && typeof schema.root.$ref === 'string';
  return isInToolList || (description !== undefined && isAttemptAtSchema(schema.root));
}

/** Keys of a workflow or an agent, which may well have a name and an input schema. */
export const MANIFEST_KEYS = ['steps', 'nodes', 'jobs', 'instructions', 'skills', 'tools', 'model'];

/** Keys of a tool call, and of a contract's ABI. */
const CALL_AND_ABI_KEYS = ['arguments', 'id', 'call_id', 'inputs', 'outputs'];

function hasParameterList(entry: JsonObject): boolean {
  return WEAK_MARKER_KEYS.some((key) => Array.isArray(entry[key]));
}

function isAttemptAtSchema(schema: JsonObject): boolean {
  const hasKeyword = ['type', '$schema', '$ref', ...COMBINATORS].some(
    (keyword) => schema[keyword] !== undefined,
  );
  return hasKeyword || isBarePropertyMap(schema) || Object.keys(schema).length === 0;
}

/** In a file that the user named, a marker is enough, and with `from` so is a name. */
export function mayBeTools({ entries }: CandidateList, from: Format | undefined): boolean {
  return entries.some((entry) => {
    const marked = markedFormat(entry);
    if (!isObject(entry.value) || otherKind(entry, marked)) return false;
    const { name, description, inputs } = entry.value;
    if (from) return marked !== undefined || (name ?? description) !== undefined;
    // An ABI, or a dialect with its parameters in a list, would only cause errors that do not apply to it.
    if (hasParameterList(entry.value) || Array.isArray(inputs)) return false;
    return marked?.hasWeakMarker
      ? (name ?? description) !== undefined ||
          WEAK_MARKER_KEYS.some((key) => looksLikeObjectSchema(valueAt(entry.value, [key])))
      : marked !== undefined;
  });
}

export function certainlyHasTools({ entries, container }: CandidateList): boolean {
  return entries.some((entry) => isCertainlyTool(entry, container));
}
