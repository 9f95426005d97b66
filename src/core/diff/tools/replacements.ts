import { groupBy, memoise, unique } from '../../model/collections.js';
import { propertiesOf } from '../../schema/query.js';
import { isCompound, mentionsOf } from '../../schema/tool-mentions.js';
import { textsOf } from '../../schema/tool-text.js';
import { mapPair, type Matching } from '../pair.js';
import type { Entry, PlacedChange, RelatedLocation } from './entries.js';
import { contentOf, wordSetOf } from './match.js';

// Finds the replacements of removed tools. This changes no verdict: it tells the reviewer where to look.

const MAX_PAIRS = 100_000;
const MIN_COVERAGE = 0.55;
/** A tool that was split has several replacements that cover it about equally. */
const CLOSE_TO_BEST = 0.05;
const MAX_REPLACEMENTS = 3;

export interface Replacement extends Matching<Entry> {
  /** For each removed tool, the tools that seem to replace it. */
  replacements: Map<Entry, Entry[]>;
}

/** Finds the replacements. A tool that several were merged into is new, though it resembles one of them most. */
export function withReplacements(matching: Matching<Entry>): Replacement {
  const replacements = findReplacements(matching);
  const replacing = new Set([...replacements.values()].flatMap(([best]) => best ?? []));
  const merged = matching.pairs.filter(
    ({ before, after }) =>
      before.name !== after.name && replacing.has(after) && contentOf(before) !== contentOf(after),
  );
  for (const { before, after } of merged) replacements.set(before, [after]);
  return {
    pairs: matching.pairs.filter((pair) => !merged.includes(pair)),
    rest: mapPair(matching.rest, (entries, side) => [...entries, ...merged.map((pair) => pair[side])]),
    replacements,
  };
}

function findReplacements({ pairs, rest }: Matching<Entry>): Map<Entry, Entry[]> {
  const replacements = new Map<Entry, Entry[]>();
  if (rest.before.length === 0) return replacements;
  const renamed = pairs.filter(({ before, after }) => before.name !== after.name).map(({ after }) => after);
  const changed = pairs.filter(
    ({ before, after }) => before.name === after.name && argumentsOf(after).size > argumentsOf(before).size,
  );
  if (rest.before.length * (rest.after.length + renamed.length + changed.length) > MAX_PAIRS)
    return replacements;
  const common = commonWords([...pairs.map(({ before }) => before), ...rest.before]);
  // A tool that combines several operations often has their old names as the values of a parameter.
  const removedNames = new Set(rest.before.map(({ name }) => name));
  const offers = [...pairs.map(({ after }) => after), ...rest.after].flatMap((entry) =>
    (entry.tool
      ? textsOf(entry.tool, (text, kind) => kind === 'value' && removedNames.has(text) && isCompound(text))
      : []
    ).map(({ text }) => ({ text, entry })),
  );

  for (const removed of rest.before) {
    const offering = unique(offers.filter(({ text }) => text === removed.name).map(({ entry }) => entry));
    if (offering.length === 1) {
      replacements.set(removed, offering);
      continue;
    }
    const nameWords = [...wordSetOf(removed.name ?? '')].filter((word) => !common.has(word));
    // A tool that was there before counts only if it has gained an argument or value that names the removed one.
    const extended = changed.filter(({ before, after }) =>
      nameWords.some((word) => argumentsOf(after).has(word) && !argumentsOf(before).has(word)),
    );
    const scored = [...rest.after, ...renamed, ...extended.map(({ after }) => after)]
      .map((entry) => ({ entry, score: coverage(removed, nameWords, entry) }))
      .sort((a, b) => b.score - a.score);
    const least = Math.max(MIN_COVERAGE, (scored[0]?.score ?? 0) - CLOSE_TO_BEST);
    const best = scored.filter(({ score }) => score >= least).map(({ entry }) => entry);
    if (best.length > 0 && best.length <= MAX_REPLACEMENTS) replacements.set(removed, best);
  }
  return replacements;
}

/** A prefix that nearly all names share says nothing about one of them. */
function commonWords(entries: readonly Entry[]): Set<string> {
  const uses = groupBy(
    entries.flatMap(({ name = '' }) => [...wordSetOf(name)]),
    (word) => word,
  );
  return new Set(
    [...uses].flatMap(([word, all]) => (all.length >= Math.max(5, entries.length * 0.8) ? word : [])),
  );
}

/** The words in the names and values of a tool's parameters. */
const argumentsOf = memoise(({ tool }: Entry) => {
  const texts = tool ? textsOf({ ...tool, name: undefined, outputSchema: undefined }) : [];
  return wordSetOf(
    texts.flatMap(({ kind, text }) => (kind === 'name' || kind === 'value' ? text : [])).join(' '),
  );
});

const proseOf = memoise(({ tool }: Entry) =>
  wordSetOf(
    tool
      ? textsOf(tool)
          .map(({ text }) => text)
          .join(' ')
      : '',
  ),
);

const titleWordsOf = memoise((entry: Entry) => wordSetOf(entry.name ?? ''));

/** From 0 to 1: how much of the removed tool is found in the other one, which may also do more. */
function coverage(removed: Entry, nameWords: readonly string[], other: Entry): number {
  if (!removed.tool || !other.tool || other.name === undefined) return 0;
  if (mentionsOf(new Set([removed.name ?? '']), other.tool).length > 0) return 1;
  const has = (words: ReadonlySet<string>, word: string): boolean =>
    words.has(word) || words.has(`${word}s`) || words.has(word.replace(/s$/, ''));
  const inName = (word: string): number =>
    has(titleWordsOf(other), word)
      ? 1
      : has(argumentsOf(other), word)
        ? 0.8
        : has(proseOf(other), word)
          ? 0.4
          : 0;
  const parameters = propertiesOf(other.tool.schema?.root ?? {});
  const traits = [
    { weight: 3, shares: nameWords.map(inName) },
    {
      weight: 2,
      shares: Object.keys(propertiesOf(removed.tool.schema?.root ?? {})).map((name) =>
        Number(Object.hasOwn(parameters, name)),
      ),
    },
    {
      weight: 1,
      shares: [...wordSetOf(removed.tool.description ?? '')].map((word) => Number(has(proseOf(other), word))),
    },
  ].filter(({ shares }) => shares.length > 0);
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  return (
    sum(traits.map(({ weight, shares }) => (weight * sum(shares)) / shares.length)) /
    Math.max(1, sum(traits.map(({ weight }) => weight)))
  );
}

/** Adds to each removal and rename the descriptions that still mention the old name. */
export function withStaleMentions(changes: PlacedChange[], entries: readonly Entry[]): PlacedChange[] {
  const isGone = ({ kind, breaking }: PlacedChange): boolean =>
    breaking === true && (kind === 'tool-removed' || kind === 'tool-renamed');
  const gone = new Set(changes.filter(isGone).flatMap(({ tool }) => tool ?? []));
  for (const { name = '' } of entries) gone.delete(name);
  if (gone.size === 0) return changes;
  const mentions = entries.flatMap(({ tool, name }) =>
    tool
      ? mentionsOf(gone, tool).map((mention) => ({ ...mention, by: name, document: tool.origin.document }))
      : [],
  );
  const byName = groupBy(mentions, ({ name }) => name);
  return changes.map((change) => {
    const stale = (isGone(change) ? (byName.get(change.tool ?? '') ?? []) : []).map(
      ({ by = null, document, at, start, end }): RelatedLocation => ({
        kind: 'mention',
        tool: by,
        place: { document, at, inText: { start, end } },
      }),
    );
    return stale.length > 0 ? { ...change, related: [...(change.related ?? []), ...stale] } : change;
  });
}
