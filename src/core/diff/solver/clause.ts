import type { NormalSchema } from '../../schema/normal-schema.js';

/** One demand of a schema, which can hold or fail apart from the others. A value fits if all hold. */
export interface Clause {
  keyword: Keyword;
  /** The property, pattern or index, where the keyword has several. */
  name?: string;
  /** Makes this demand and no other. */
  schema: NormalSchema;
  /** For a demand that the solver cannot take apart: one that it implies, and one that implies it. */
  between?: { weaker: NormalSchema; stronger: NormalSchema };
}

export type Keyword = Exclude<keyof NormalSchema, 'written' | 'path'>;
