/** Past this many, the entries of a list are only counted. Sending and underlining them all would stall typing. */
export const MOST_ENTRIES = 1000;

/** The first entries of a list. */
export interface Capped<T> {
  entries: T[];
  total: number;
}

export function capped<T>(all: readonly T[], forPage = (entry: T) => entry): Capped<T> {
  return { entries: all.slice(0, MOST_ENTRIES).map(forPage), total: all.length };
}
