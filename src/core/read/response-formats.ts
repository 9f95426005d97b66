import { anthropic } from '../formats/anthropic.js';
import { geminiDeclarations } from '../formats/gemini-declarations.js';
import { openaiChat } from '../formats/openai-chat.js';
import { openaiResponses } from '../formats/openai-responses.js';
import type { Document } from '../model/document.js';
import type { Format } from '../model/format.js';
import { valueAt, type Path } from '../model/json/path.js';
import { isObject, type Json, type JsonObject } from '../model/json/value.js';
import type { ResponseFormat } from '../model/tool.js';
import type { Dialect } from '../model/traced-schema.js';
import { namesOtherProvider } from './named-provider.js';

/** Where a response format has its schema, and whose it is. */
export interface FormatPlace {
  /** The format of the provider's tools. */
  format: Format;
  /** The object that contains the schema. */
  path: Path;
  key: string;
  strict: boolean | undefined;
  dialect?: Dialect | undefined;
  /** The object that must contain its name, if it needs one. */
  named?: Path;
  /** The format's owner does not accept it in this shape, but others do. */
  isBorrowed?: boolean;
}

const GEMINI_KEYS: Readonly<Record<string, Dialect>> = {
  responseSchema: 'openapi',
  response_schema: 'openapi',
  responseJsonSchema: 'json-schema',
  response_json_schema: 'json-schema',
};

/** The members of a request, or of its configuration, that ask for a structured output. */
export const RESPONSE_FORMAT_KEYS = [
  'response_format',
  'text',
  'output_config',
  'output_format',
  ...Object.keys(GEMINI_KEYS),
];

/** A log or a batch may keep its requests some levels down. */
const DEEPEST = 6;
/** What is below these belongs to tools, to the conversation or to an API's description. */
const NOT_SEARCHED = ['tools', 'functions', 'messages', 'contents', 'properties', 'examples', 'example'];

/** The response formats of the requests in a document's values, from the one at `first` on. */
export function findResponseFormats(document: Document, first = 0): ResponseFormat[] {
  const found: ResponseFormat[] = [];
  function visit(value: Json | undefined, path: Path): void {
    if (typeof value !== 'object' || value === null || path.length > DEEPEST) return;
    const places = isObject(value) ? placesIn(value, path) : [];
    found.push(...places.flatMap((place) => inRequest(document, place)));
    if (places.length > 0) return;
    if (Array.isArray(value)) value.forEach((item, i) => visit(item, [...path, i]));
    else if (isObject(value))
      for (const key in value) if (!NOT_SEARCHED.includes(key)) visit(value[key], [...path, key]);
  }
  document.values?.forEach((value, i) => i >= first && visit(value, [i]));
  return found;
}

function placesIn(holder: JsonObject, path: Path): FormatPlace[] {
  const [key, outerKey] = [path.at(-1), path.at(-2)];
  const { type, json_schema: nested, name, strict } = holder;
  if (type !== 'json_schema') return geminiPlacesIn(holder, path);
  const isAlone = path.length === 1;
  const isResponses = key === 'format' && outerKey === 'text';
  if (isObject(nested) && (isAlone || isResponses || key === 'response_format')) {
    const inner = [...path, 'json_schema'];
    const place = { path: inner, key: 'schema', strict: nested.strict === true };
    // The Responses API expects these members one level up, and so does not find the name.
    return [
      isResponses
        ? { ...place, format: openaiResponses, named: path }
        : { ...place, format: openaiChat, named: inner },
    ];
  }
  if (key === 'output_format' || (key === 'format' && outerKey === 'output_config'))
    return [{ format: anthropic, path, key: 'schema', strict: true }];
  const place = { path, key: 'schema', strict: strict === true };
  if (key === 'response_format') return [{ ...place, format: openaiChat, isBorrowed: true }];
  return isResponses || (isAlone && typeof name === 'string')
    ? [{ ...place, format: openaiResponses, named: path }]
    : [];
}

/** Other things have a "responseSchema" too, among them Gemini's own function declarations. */
function geminiPlacesIn(holder: JsonObject, path: Path): FormatPlace[] {
  const isConfig =
    /^generation_?config$/i.test(String(path.at(-1))) ||
    (holder.responseMimeType ?? holder.response_mime_type) !== undefined;
  if (!isConfig) return [];
  return Object.entries(GEMINI_KEYS)
    .filter(([key]) => key in holder)
    .map(([key, dialect]) => ({ format: geminiDeclarations, path, key, strict: undefined, dialect }));
}

function inRequest(document: Document, place: FormatPlace): ResponseFormat[] {
  const found = readResponseFormat(document, place);
  if (!found) return [];
  const { origin } = found;
  if (place.isBorrowed ?? namesOtherProvider(origin.format, document, { path: origin.path }))
    origin.route = { doubt: 'provider' };
  return [found];
}

/** Undefined if there is no schema. */
export function readResponseFormat(
  document: Document,
  { format, path, key, strict, dialect = 'json-schema', named }: FormatPlace,
): ResponseFormat | undefined {
  const entry = valueAt(document.values, path);
  const root = valueAt(entry, [key]);
  if (!isObject(entry) || !isObject(root)) return undefined;
  const schema = { root, dialect, path: [...path, key] };
  const namePath = named && [...named, 'name'];
  const name = namePath && valueAt(document.values, namePath);
  return {
    name: typeof name === 'string' ? name : undefined,
    description: undefined,
    schema,
    strict,
    title: undefined,
    outputSchema: undefined,
    annotations: undefined,
    origin: {
      document,
      format,
      entry,
      path,
      name: undefined,
      parts: { schema: schema.path, ...(namePath && { name: namePath }) },
      extras: [],
      namespace: undefined,
      isResponseFormat: true,
    },
  };
}
