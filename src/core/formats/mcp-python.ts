import type { Field, Fields, SdkSpelling } from '../model/format.js';
import { isObject, objectFrom, own, type Json } from '../model/json/value.js';

/** Keys next to the list, and keys of a tool, that Anthropic's format does not have although it has `input_schema`. */
const RESULT_KEYS = ['result_type', 'ttl_ms', 'cache_scope'];
const MCP_KEYS = ['title', 'annotations', 'icons', 'execution', 'meta'];

/** What `model_dump()` writes in version 2 of MCP's Python SDK: snake_case, and null for what is not set. */
export function pythonSpelling(sent: Fields): SdkSpelling {
  return {
    fields: inPython(sent),
    detect: (entry, holder) =>
      entry.input_schema !== undefined &&
      entry.inputSchema === undefined &&
      (RESULT_KEYS.some((key) => holder[key] !== undefined) ||
        (entry.output_schema !== undefined && MCP_KEYS.some((key) => entry[key] !== undefined)) ||
        (isObject(entry.annotations) && Object.keys(entry.annotations).some((key) => key.endsWith('_hint')))),
    toSent(entry) {
      const respelt = toSent(entry, { type: 'object', fields: sent });
      return isObject(respelt) ? respelt : entry;
    },
  };
}

function pythonName(key: string): string {
  return key.replace(/^_/, '').replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

function inPython(fields: Fields): Fields {
  const respell = (field: Field): Field => ({
    ...field,
    nullable: !field.required,
    fields: field.fields && inPython(field.fields),
    items: field.items && { ...respell(field.items), nullable: false },
  });
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [pythonName(key), respell(field)]));
}

function toSent(value: Json, { fields, items }: Field): Json {
  if (items && Array.isArray(value)) return value.map((item) => toSent(item, items));
  if (!fields || !isObject(value)) return value;
  return objectFrom(
    Object.entries(value).map(([key, held]) => {
      const name = Object.keys(fields).find((sent) => pythonName(sent) === key) ?? key;
      const field = own(fields, name);
      if (!field) return [key, held];
      return [name, held === null ? undefined : toSent(held, field)];
    }),
  );
}
