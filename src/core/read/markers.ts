import { FORMATS } from '../formats/registry.js';
import { unique } from '../model/collections.js';
import type { Fields, Format } from '../model/format.js';
import type { Path } from '../model/json/path.js';

// What reading needs to know about all the formats at once. No other file of this folder lists their keys.

const fromFormats = (pick: (format: Format) => readonly string[] | string | undefined): string[] =>
  unique(FORMATS.flatMap((format) => pick(format) ?? []));

/** Keys that only tool definitions have. */
export const MARKER_KEYS = fromFormats(({ markerKeys, hasWeakMarker }) => (hasWeakMarker ? [] : markerKeys));

/** Keys that contain a tool's schema, but that are also common in other data. */
export const WEAK_MARKER_KEYS = fromFormats(({ markerKeys, hasWeakMarker }) =>
  hasWeakMarker ? markerKeys : [],
);

/** The values of `type` that say that an entry is a function tool. */
export const TOOL_TYPES = fromFormats(({ fields: { type } }) => (type?.required ? type.oneOf : []));

/** Keys under which a format nests a tool's fields. */
export const ENVELOPE_KEYS = fromFormats(envelopeKey);

/** Keys under which a tool has its schema, or the envelope that contains it. */
export const SCHEMA_KEYS = fromFormats((format) => envelopeKey(format) ?? schemaKey(format.fields));

/** Every key that some format gives a tool. */
export const FIELD_KEYS = fromFormats(({ fields }) => Object.keys(fields));

export const WRAPPER_KEYS = fromFormats(({ wrapper }) => wrapper);

export const BUILT_INS = fromFormats(({ builtIns }) => builtIns);

/** Where a document may keep a list of tools, nearest to its root first. */
export const LIST_PATHS: readonly Path[] = [['tools'], ...FORMATS.flatMap(({ listPaths = [] }) => listPaths)]
  .filter((path, i, all) => all.findIndex((other) => String(other) === String(path)) === i)
  .sort((a, b) => a.length - b.length);

export function envelopeKey({ fields }: Format): string | undefined {
  return Object.keys(fields).find((key) => fields[key]?.holds === 'envelope' && fields[key].fields);
}

export function schemaKey(fields: Fields = {}): string | undefined {
  return Object.keys(fields).find((key) => fields[key]?.holds === 'schema');
}
