import { unique } from '../model/collections.js';
import type { Format } from '../model/format.js';
import { FORMATS } from '../formats/registry.js';
import { isObject, type JsonObject } from '../model/json/value.js';
import { CUSTOM_TOOL, NAMESPACE } from '../model/tool.js';
import { likelyMeant, quote, quoteAll } from '../model/text.js';
import type { Entry } from './containers.js';
import { BUILT_INS, envelopeKey, schemaKey, TOOL_TYPES } from './markers.js';

export const NAMESPACE_FORMAT = FORMATS.find(({ namespaceFields }) => namespaceFields);

/** The format whose marker an entry carries. */
export function markedFormat({ value, wrappedAs, namespace, savedBySdkOf }: Entry): Format | undefined {
  if (savedBySdkOf) return savedBySdkOf;
  const marked = isObject(value) ? FORMATS.find((format) => format.detect(value)) : undefined;
  if (namespace !== undefined && marked && NAMESPACE_FORMAT && adopts(NAMESPACE_FORMAT, marked))
    return NAMESPACE_FORMAT;
  return wrappedAs && (!marked || adopts(wrappedAs, marked)) ? wrappedAs : marked;
}

export function adopts(format: Format, other: Format): boolean {
  return format === other || (format.adopts?.includes(other.id) ?? false);
}

/** The format of most entries in a list. In a tie, the earliest wins. */
export function majorityFormat(marked: readonly (Format | undefined)[]): Format | undefined {
  const formats = unique(marked).filter((format) => format !== undefined);
  const share = (format: Format): number => marked.filter((other) => other && adopts(format, other)).length;
  return formats.length < 2 ? formats[0] : formats.toSorted((a, b) => share(b) - share(a))[0];
}

/** Names an entry that is not a function tool. Providers often add kinds, so any unknown `type` counts as one. */
export function otherKind({ value, wrappedAs }: Entry, marked: Format | undefined): string | undefined {
  if (!isObject(value) || wrappedAs) return undefined;
  const { type, name } = value;
  if (type === NAMESPACE) return NAMESPACE;
  if (typeof type === 'string' && !TOOL_TYPES.includes(type)) {
    const isFunction =
      marked !== undefined &&
      !BUILT_INS.includes(type) &&
      !isBuiltInWithEnvelope(value, type, marked) &&
      (name !== undefined || !marked.hasWeakMarker);
    if (isFunction) return undefined;
    return type === 'custom' ? CUSTOM_TOOL : `built-in tool ${quote(type)}`;
  }
  if (typeof value.$ref === 'string' && !marked) return 'reference to a tool that is defined elsewhere';
  // Gemini and Bedrock name the kind in the key: {"googleSearch": {}}, {"cachePoint": {…}}.
  const members = marked || name !== undefined ? [] : Object.entries(value);
  const isKeyed = members.length > 0 && members.every(([, held]) => typeof held === 'object');
  return isKeyed ? `built-in ${quoteAll(members.map(([key]) => key))}` : undefined;
}

/** Some hosts put a built-in tool in a function's envelope, with a type of its own and no schema. */
function isBuiltInWithEnvelope(entry: JsonObject, type: string, format: Format): boolean {
  const key = envelopeKey(format);
  if (key === undefined || !format.fields.type || likelyMeant(type, TOOL_TYPES)) return false;
  const inner = entry[key];
  return isObject(inner) && inner[schemaKey(format.fields[key]?.fields) ?? ''] === undefined;
}
