import type { Json } from '../../model/json/value.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import type { Validator } from '../../schema/validator.js';
import { OutOfWork, Undecidable, type WorkLimit } from '../../schema/work-limit.js';

/** Whether a matching value exists. `false` is a proof that none does; `reason` completes "because …". */
export type Answer<T = Json> = { found: true; value: T } | { found: false } | { found: null; reason: string };

export const NONE = { found: false } as const;

export const NO_EXAMPLE = { found: null, reason: 'no example was found' } as const;

export function found<T>(value: T): Answer<T> {
  return { found: true, value };
}

/** The solver's interface for the builders of each kind of value. */
export interface Search {
  readonly work: WorkLimit;
  readonly validator: Validator;
  /** Looks for a value that fits all the schemas. */
  find(schemas: NormalSchema[]): Answer;
  accepts(value: Json, schema: NormalSchema): boolean;
}

/** The first option that gives a value. There is none only if every option is known to have none. */
export function firstFound<Option, T>(
  options: Iterable<Option>,
  attempt: (option: Option) => Answer<T>,
): Answer<T> {
  let answer: Answer<T> = NONE;
  for (const option of options) {
    const next = orUnknown(() => attempt(option));
    if (next.found) return next;
    if (answer.found === false) answer = next;
  }
  return answer;
}

/** A value for every part. If one part is known to have none, there is none, even if other parts are undecided. */
export function allFound<Part>(parts: Iterable<Part>, attempt: (part: Part) => Answer): Answer<Json[]> {
  const values: Json[] = [];
  let unknown: Answer<Json[]> | undefined;
  for (const part of parts) {
    const next = orUnknown(() => attempt(part));
    if (next.found === false) return NONE;
    if (next.found) values.push(next.value);
    else unknown ??= next;
  }
  return unknown ?? found(values);
}

/** If one branch of a search is undecidable, the others are still tried. */
export function orUnknown<T>(attempt: () => Answer<T>): Answer<T> {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Undecidable && !(error instanceof OutOfWork))
      return { found: null, reason: error.message };
    throw error;
  }
}
