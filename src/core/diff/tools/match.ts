import { byCodeUnit, memoise } from '../../model/collections.js';
import { toPointer, valueAt } from '../../model/json/path.js';
import { isObject } from '../../model/json/value.js';
import { propertiesOf } from '../../schema/query.js';
import {
  mapPair,
  matchByKey,
  matchByScore,
  matchInTurn,
  overlap,
  type Matching,
  type Pair,
} from '../pair.js';
import { fileOf, type Entry, type List } from './entries.js';

/**
 * Above this many pairs, only an otherwise unchanged tool is detected as renamed. The change is breaking either way.
 */
const MAX_RENAME_PAIRS = 100_000;
const MIN_SIMILARITY = 0.55;

/** Finds the list that each old one became: by its owner, by its file and the names in it, or by those names alone. */
export function matchLists(lists: Pair<List[]>, isOneFile: boolean): Pair<List>[] {
  const file = (list: List): string => (isOneFile ? '' : fileOf(list));
  const where = (list: List): string => `${file(list)}\n${toPointer(list.place.at)}`;
  const names = (list: List): string => JSON.stringify([...namesIn(list)].sort(byCodeUnit));
  const shared = (before: List, after: List): number => overlap(namesIn(before), namesIn(after));
  return matchInTurn(
    lists,
    (rest) => matchByKey(rest, (list) => ownerOf(list)?.concat(file(list))),
    (rest) => matchByKey(rest, (list) => where(list) + names(list)),
    (rest) => matchByKey(rest, (list) => file(list) + names(list)),
    (rest) =>
      matchByScore(rest, (before, after) => (file(before) === file(after) ? shared(before, after) : 0)),
    (rest) => matchByKey(rest, (list) => JSON.stringify(list.entries.map(contentOf)) + names(list)),
    (rest) =>
      matchByScore(rest, (before, after) => {
        const share = shared(before, after);
        return share < 0.5 ? 0 : share + overlap(wordsOfFile(before), wordsOfFile(after)) / 10;
      }),
    (rest) => matchByKey(rest, where),
    (rest) => matchByKey(rest, (list) => (list.toolSet.lists.length === 1 ? file(list) : undefined)),
  ).pairs;
}

/** Finds the entry that each old one became: by name in its list, then by name anywhere, then by similarity. */
export function matchEntries(lists: Pair<List[]>, listPairs: Pair<List>[]): Matching<Entry> {
  const numbers = new Map(
    listPairs.flatMap(({ before, after }, i) => [before, after].map((list) => [list, i])),
  );
  const entries = mapPair(lists, (all) => all.flatMap((list) => list.entries));
  const inList = ({ list, name }: Entry): string | undefined =>
    numbers.has(list) && name !== undefined ? `${numbers.get(list)} ${name}` : undefined;
  const hasNamesake = (entry: Entry): boolean => namesIn(entry.list).size < entry.list.entries.length;
  const withContent = (key: string | undefined, entry: Entry): string | undefined =>
    key && key + contentOf(entry);
  const areNeighbours = (before: Entry, after: Entry): boolean =>
    numbers.has(before.list) && numbers.get(before.list) === numbers.get(after.list);
  return matchInTurn(
    entries,
    (rest) =>
      matchByKey(rest, (entry) => (hasNamesake(entry) ? withContent(inList(entry), entry) : undefined)),
    (rest) => matchByKey(rest, inList),
    (rest) => matchByKey(rest, (entry) => withContent(entry.name, entry)),
    (rest) => matchByKey(rest, ({ name }) => name),
    (rest) =>
      matchByKey(rest, (entry) =>
        entry.name === undefined ? `${numbers.get(entry.list)}${contentOf(entry)}` : undefined,
      ),
    (rest) => matchByKey(rest, (entry) => (entry.tool?.description ? contentOf(entry) : undefined)),
    (rest) =>
      rest.before.length * rest.after.length > MAX_RENAME_PAIRS
        ? { pairs: [], rest }
        : matchByScore(rest, (before, after) => {
            const score = similarity(before, after) - (areNeighbours(before, after) ? 0 : 0.15);
            return score < MIN_SIMILARITY ? 0 : score;
          }),
    // A tool may have become unreadable together with its name, or readable.
    (rest) => {
      const isBlank = ({ name, tool, other }: Entry): boolean => (name ?? tool ?? other) === undefined;
      return ![...rest.before, ...rest.after].some(isBlank)
        ? { pairs: [], rest }
        : matchByScore(rest, (before, after) =>
            Number(fileOf(before.list) === fileOf(after.list) && isBlank(before) !== isBlank(after)),
          );
    },
  );
}

/** The keys that lead to one of a file's lists, with a name instead of each index, because indexes may change. */
function ownerOf({ toolSet: { document, lists }, place: { at } }: List): string | undefined {
  if (lists.length < 2 || document.unknownParts) return undefined;
  const steps = at.map((step, i) => {
    if (typeof step === 'string' || (i === 0 && document.values?.length === 1)) return step;
    const owner = valueAt(document.values, at.slice(0, i + 1));
    return isObject(owner) ? (owner.name ?? owner.id) : undefined;
  });
  return steps.includes(undefined) ? undefined : JSON.stringify(steps);
}

const namesIn = memoise(({ entries }: List) => new Set(entries.flatMap(({ name }) => name ?? [])));

const wordsOfFile = memoise((list: List) => wordSetOf(fileOf(list)));

/** Everything that distinguishes a tool from another, except its name. */
export const contentOf = memoise(({ tool, other }: Entry) =>
  JSON.stringify(tool ? [tool.description, tool.schema?.root] : (other ?? null)),
);

const traitsOf = memoise(({ name = '', tool }: Entry) => [
  { weight: 1, words: wordSetOf(name) },
  { weight: 2, words: wordSetOf(tool?.description ?? '') },
  { weight: 2, words: new Set(Object.keys(propertiesOf(tool?.schema?.root ?? {}))) },
]);

/** From 0 to 1, over the traits that either has. */
function similarity(before: Entry, after: Entry): number {
  if (!before.tool || !after.tool) return 0;
  let [score, weights] = [0, 0];
  traitsOf(before).forEach(({ weight, words }, i) => {
    const others = traitsOf(after)[i]?.words ?? words;
    if (words.size + others.size > 0) weights += weight;
    score += weight * overlap(words, others);
  });
  return score / Math.max(weights, 1);
}

export function wordSetOf(text: string): Set<string> {
  return new Set(
    text.match(/\p{Lu}?[\p{Ll}\p{N}]+|\p{Lu}+(?!\p{Ll})|\p{Lo}/gu)?.map((word) => word.toLowerCase()),
  );
}
