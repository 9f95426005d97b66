import { toPlain, type Json, type JsonObject } from '../model/json/value.js';
import { normalise } from './normalise.js';
import { errorsIn, type ValidationError } from './validation-error.js';
import { Validator, type ValidatorOptions } from './validator.js';
import { Undecidable, WorkLimit } from './work-limit.js';

/**
 * `moreReasons` is only present on request. `valid` is null if the result is undecidable; `reason` then completes
 * "because …".
 */
export type Validity =
  | { valid: true }
  | ({ valid: false; moreReasons?: string[] } & ValidationError)
  | { valid: null; reason: string };

const STEPS_PER_VALUE = 3_000_000;

/** Prepares a schema of any draft for many values. Neither it nor they are changed, and the work is bounded. */
export function compileValidator(
  schema: JsonObject,
  options?: ValidatorOptions,
): (value: Json, mostErrors?: number) => Validity {
  const [root, validator] = [normalise(schema), new Validator(options)];
  return (value, mostErrors = 1) => {
    const errors: ValidationError[] = [];
    try {
      for (const error of errorsIn(toPlain(value), root, validator, new WorkLimit(STEPS_PER_VALUE))) {
        if (!errors.some(({ reason }) => reason === error.reason)) errors.push(error);
        if (errors.length >= mostErrors) break;
      }
    } catch (error) {
      if (!(error instanceof Undecidable)) throw error;
      if (errors.length === 0) return { valid: null, reason: error.message };
    }
    const [first, ...more] = errors;
    if (!first) return { valid: true };
    return {
      valid: false,
      ...first,
      ...(more.length > 0 && { moreReasons: more.map(({ reason }) => reason) }),
    };
  };
}
