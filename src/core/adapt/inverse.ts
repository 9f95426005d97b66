import type { Json, JsonObject } from '../model/json/value.js';
import type { Limits } from '../targets/limits.js';

/**
 * Turns the arguments for a rewritten schema into those for the schema before, and leaves its input as it is.
 * Where they can be read in several ways, `isValid` tells which readings the source would accept in the end.
 */
export type Undo = (args: Json, isValid: (reading: Json) => boolean) => Json;

/** The way back from a rewrite. It is asked once, at the first call of the tool. */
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
