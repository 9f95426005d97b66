/** Above this many, the entries of a list are only counted. Sending and underlining them all would block typing. */
export const MAX_ENTRIES = 1000;

/** The first entries of a list. */
export interface Capped<T> {
  entries: T[];
  total: number;
}

export function capped<T>(all: readonly T[], forPage = (entry: T) => entry): Capped<T> {
  return { entries: all.slice(0, MAX_ENTRIES).map(forPage), total: all.length };
}
