import { repairedSchema } from '../adapt/adapt-schema.js';
import { undoAll, type AppliedInverse } from '../adapt/inverse.js';
import { messageOf } from '../../model/errors.js';
import { LIMITS, nestsTooDeeply } from '../../model/input-limits.js';
import { isObject, type Json, type JsonObject } from '../../model/json/value.js';
import type { Tool } from '../../model/tool.js';
import { fromOpenApi } from '../../schema/openapi.js';
import { compileValidator } from '../../schema/validate.js';
import { Undecidable } from '../../schema/work-limit.js';
import { ownerOf } from '../../targets/registry.js';

/** The arguments as the source has them, or a clause for each thing that is wrong with them. */
export type ArgumentReader = (sent: unknown) => JsonObject | string[];

/** With several errors named at once, the model needs one retry instead of one for each. */
const MAX_ERRORS = 5;

/** Reads the arguments of a model's call: parses them, undoes what adapting did, and validates them. */
export function argumentReaderFor(
  { schema, origin }: Tool,
  inverses: readonly AppliedInverse[],
): ArgumentReader {
  const written = schema?.dialect === 'openapi' ? fromOpenApi(schema) : schema;
  const source = written ? repairedSchema(written, ownerOf(origin.format)).root : {};
  const validate = compileValidator(source, { formats: true, bestEffort: true });
  const isValid = (reading: Json): boolean => validate(reading).valid === true;
  const undo = undoAll(inverses);

  return (sent) => {
    const args = parsed(sent);
    if (typeof args === 'string') return [args];
    try {
      const restored = undo(args, isValid) as JsonObject;
      const validity = validate(restored, MAX_ERRORS + 1);
      if (validity.valid === null) throw new Undecidable(validity.reason);
      if (validity.valid) return restored;
      const reasons = [validity.reason, ...(validity.moreReasons ?? [])];
      return reasons.length > MAX_ERRORS ? reasons.with(MAX_ERRORS, 'there are more errors') : reasons;
    } catch (error) {
      if (error instanceof Undecidable) return [`the arguments cannot be checked, because ${error.message}`];
      throw error;
    }
  };
}

/** A value is serialised and parsed too, so that the result shares no objects with it. */
function parsed(sent: unknown): JsonObject | string {
  let args: Json;
  try {
    const text = typeof sent === 'string' ? sent : JSON.stringify(sent ?? {});
    // For a call without arguments, some providers send no text at all, or null.
    args = (JSON.parse(text.trim() || '{}') as Json) ?? {};
  } catch (error) {
    return `the arguments are not valid JSON (${messageOf(error).split('\n')[0]})`;
  }
  if (!isObject(args)) return 'the arguments must be a JSON object';
  if (nestsTooDeeply(args)) return `the arguments are nested more than ${LIMITS.nesting} levels deep`;
  return hasInfinity(args) ? 'a number in the arguments is too large' : args;
}

/** `JSON.parse` returns Infinity for 1e999, and `JSON.stringify` would write it as null. */
function hasInfinity(value: Json): boolean {
  return typeof value === 'object' && value !== null
    ? Object.values(value).some(hasInfinity)
    : value === Infinity || value === -Infinity;
}
