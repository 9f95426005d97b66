import type { NormalSchema } from '../../schema/normal-schema.js';

/** One constraint of a schema, which is true or false independently of the others. A value is valid if all are true. */
export interface Clause {
  keyword: Keyword;
  /** The property, pattern or index, where the keyword has several. */
  name?: string;
  /** A schema with only this constraint. */
  schema: NormalSchema;
  /** For a constraint that the solver cannot decompose: a weaker one and a stronger one. */
  between?: { weaker: NormalSchema; stronger: NormalSchema };
}

export type Keyword = Exclude<keyof NormalSchema, 'written' | 'path'>;
