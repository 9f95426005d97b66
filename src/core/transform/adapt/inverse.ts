import type { Json, JsonObject } from '../../model/json/value.js';
import type { Limits } from '../../targets/limits.js';

/**
 * Converts arguments for a rewritten schema to arguments for the previous schema, without changing its input. If there
 * are several interpretations, `isValid` tells which ones the source schema accepts.
 */
export type Undo = (args: Json, isValid: (reading: Json) => boolean) => Json;

/** Creates the inverse of a rewrite. It is called once, at the first call of the tool. */
export type Inverse = (before: JsonObject, limits: Limits) => Undo;

/** An inverse, with the schema that its rewrite was applied to. */
export interface AppliedInverse {
  inverse: Inverse;
  before: JsonObject;
  limits: Limits;
}

/** Undoes rewrites, given in the order in which they were applied. */
export function undoAll(applied: readonly AppliedInverse[]): Undo {
  return applied.reduce<Undo>(
    (undoEarlier, { inverse, before, limits }) => {
      const undo = inverse(before, limits);
      return (args, isValid) =>
        undoEarlier(
          undo(args, (reading) => isValid(undoEarlier(reading, isValid))),
          isValid,
        );
    },
    (args) => args,
  );
}
