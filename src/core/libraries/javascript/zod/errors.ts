// Messages for the schemas that Zod and its converters reject or drop.
import { unknown, type LibraryError, type Unknown } from '../../../code/interpret/value.js';
import type { Node } from '../../../code/syntax/tree.js';
import { own } from '../../../model/json/value.js';

/** A schema that a library cannot convert. */
export function conversionFailure(node: Node, error: LibraryError | undefined): Unknown {
  return { ...unknown(node, 'its library cannot convert it'), error };
}

const IN_HANDLER = 'and convert it in the handler.';
const OPTIONAL = 'Remove it, and use .optional() for an optional parameter.';

/** By the type of the schema. */
const REPLACEMENTS: Record<string, string> = {
  date: `Use z.iso.datetime() or z.iso.date(), ${IN_HANDLER}`,
  bigint: `Use z.int() or z.string(), ${IN_HANDLER}`,
  set: `Use z.array(), ${IN_HANDLER}`,
  map: `Use z.array() of objects with a key and a value, ${IN_HANDLER}`,
  transform: 'This library converts the result of a transformation. Move it to the handler.',
  custom: 'Use a JSON type, such as z.string(), and check the rest in .refine().',
  undefined: OPTIONAL,
  void: OPTIONAL,
};

/** For a call such as `z.date()`, on which `z.toJSONSchema()` throws. */
export function unrepresentable(call: string, type: string, lost = 'the schema is not sent'): LibraryError {
  return {
    message: `${call} cannot be represented in JSON Schema, so Zod throws an error and ${lost}.`,
    help: own(REPLACEMENTS, type) ?? `Use a JSON type, ${IN_HANDLER}`,
  };
}

export const RECORD_WITHOUT_KEYS: LibraryError = {
  message:
    'Before Zod 4.4, z.record() needs two arguments. With one, Zod throws an error and the schema is not sent.',
  help: 'Add z.string() as the first argument.',
};

export const MIXED_VERSIONS: LibraryError = {
  message: 'This schema mixes Zod 3 and Zod 4, which cannot be converted or validated together.',
  help: 'Import all of its parts from the same version of Zod.',
};

export const ZOD_4_TO_OLD_CONVERTER: LibraryError = {
  message: 'zodToJsonSchema() does not support Zod 4, and returns a schema without any parameter.',
  help: 'Use z.toJSONSchema(schema, { io: "input" }) instead.',
};

export const ZOD_3_TO_NEW_CONVERTER: LibraryError = {
  message: 'z.toJSONSchema() throws an error for a Zod 3 schema.',
  help: 'Import z from "zod/v4" for this schema.',
};
