import { toPlain, type Json, type JsonObject } from '../model/json/value.js';
import { normalise } from './normalise.js';
import { errorIn, type ValidationError } from './validation-error.js';
import { Validator, type ValidatorOptions } from './validator.js';
import { Undecidable, WorkLimit } from './work-limit.js';

/** `valid` is null when there is no telling. `reason` then completes "because …". */
export type Validity =
  { valid: true } | ({ valid: false } & ValidationError) | { valid: null; reason: string };

const STEPS_PER_VALUE = 3_000_000;

/** Prepares a schema of any draft for many values. Neither it nor they are changed, and the work is bounded. */
export function compileValidator(schema: JsonObject, options?: ValidatorOptions): (value: Json) => Validity {
  const [root, validator] = [normalise(schema), new Validator(options)];
  return (value) => {
    try {
      const error = errorIn(toPlain(value), root, validator, new WorkLimit(STEPS_PER_VALUE));
      return error ? { valid: false, ...error } : { valid: true };
    } catch (error) {
      if (error instanceof Undecidable) return { valid: null, reason: error.message };
      throw error;
    }
  };
}
