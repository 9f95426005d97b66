import { groupBy } from '../model/collections.js';

export interface Pair<T> {
  before: T;
  after: T;
}

export type Side = keyof Pair<unknown>;

export const OTHER_SIDE: Record<Side, Side> = { before: 'after', after: 'before' };

export function mapPair<T, U>({ before, after }: Pair<T>, change: (value: T, side: Side) => U): Pair<U> {
  return { before: change(before, 'before'), after: change(after, 'after') };
}

export interface Matching<T> {
  pairs: Pair<T>[];
  /** The unmatched values on each side. */
  rest: Pair<T[]>;
}

/** Pairs values with equal keys, in order. A value without a key is left over. */
export function matchByKey<T>(values: Pair<T[]>, keyOf: (value: T) => string | undefined): Matching<T> {
  const waiting = groupBy(values.before, keyOf);
  waiting.delete(undefined);
  const pairs = values.after.flatMap((after) => {
    const before = waiting.get(keyOf(after))?.shift();
    return before === undefined ? [] : { before, after };
  });
  return withRest(values, pairs);
}

/** Pairs the most similar values first. Values with a score of 0 are never paired. */
export function matchByScore<T>(values: Pair<T[]>, score: (before: T, after: T) => number): Matching<T> {
  const candidates: (Pair<T> & { score: number })[] = [];
  for (const before of values.before) {
    for (const after of values.after) {
      const similarity = score(before, after);
      if (similarity > 0) candidates.push({ before, after, score: similarity });
    }
  }
  const taken = mapPair(values, () => new Set<T>());
  const pairs: Pair<T>[] = [];
  for (const { before, after } of candidates.sort((a, b) => b.score - a.score)) {
    if (taken.before.has(before) || taken.after.has(after)) continue;
    taken.before.add(before);
    taken.after.add(after);
    pairs.push({ before, after });
  }
  return withRest(values, pairs);
}

/** Passes what one matching strategy leaves unmatched to the next. */
export function matchInTurn<T>(
  values: Pair<T[]>,
  ...ways: ((rest: Pair<T[]>) => Matching<T>)[]
): Matching<T> {
  return ways.reduce<Matching<T>>(
    ({ pairs, rest }, way) => {
      const next = way(rest);
      return { pairs: [...pairs, ...next.pairs], rest: next.rest };
    },
    { pairs: [], rest: values },
  );
}

function withRest<T>(values: Pair<T[]>, pairs: Pair<T>[]): Matching<T> {
  const rest = mapPair(values, (all, side) => {
    const paired = new Set(pairs.map((pair) => pair[side]));
    return all.filter((value) => !paired.has(value));
  });
  return { pairs, rest };
}

/** The Jaccard similarity of two sets. */
export function overlap<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  let shared = 0;
  for (const member of a) if (b.has(member)) shared++;
  return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}
