/** For each keyword of JSON Schema 2020-12, whether a value has the right shape. Subschemas are not entered. */
export const keywordValidators: ReadonlyMap<string, KeywordValidator>;

export interface KeywordValidator {
  (value: unknown): boolean;
  /** Set by the last call that failed. */
  errors?: { instancePath: string }[] | null;
}
