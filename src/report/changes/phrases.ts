import {
  isIncomplete,
  type Change,
  type ChangeReport,
  type Move,
  type RelatedChangePlace,
  type Words,
} from '../../core/model/change.js';
import { groupBy, unique } from '../../core/model/collections.js';
import { unicodeEscape } from '../../core/model/json/text.js';
import { count, cut, figure, listOf, quote, quoteAll } from '../../core/model/text.js';

export type Verdict = 'breaking' | 'unsure' | 'review' | 'compatible';

const MAX_EXAMPLE_LENGTH = 300;
/** How much unchanged text is shown on each side of a change. */
const CONTEXT_WORDS = 6;

export function verdictOf({ breaking, review }: Change): Verdict {
  return breaking === null ? 'unsure' : breaking ? 'breaking' : review ? 'review' : 'compatible';
}

/**
 * The order for a reviewer: what needs a review; removed and renamed tools, with the new ones after them; other breaking
 * changes; unsure ones; those with a help; the rest. Within each group the order is kept.
 */
function inReviewOrder(changes: readonly Change[]): Change[] {
  const hasRemovals = changes.some(({ kind }) => kind === 'tool-removed');
  const rank = ({ kind, breaking, review, help }: Change): number => {
    if (review) return 0;
    if (breaking) return kind === 'tool-removed' || kind === 'tool-renamed' ? 1 : 3;
    if (kind === 'tool-added' && hasRemovals) return 2;
    return breaking === null ? 4 : help ? 5 : 6;
  };
  const sorted = changes.toSorted((a, b) => rank(a) - rank(b));
  // A replacement follows the tools that it replaces. A set keeps the first position of each change.
  const removals = new Map(
    sorted.filter((change) => rank(change) === 1).map((change) => [change.tool, change]),
  );
  const groups = sorted.flatMap((change) =>
    change.replaces && !change.review
      ? [...change.replaces.flatMap((name) => removals.get(name) ?? []), change]
      : [],
  );
  return unique([...sorted.filter(({ review }) => review), ...groups, ...sorted]);
}

/** A change as text and Markdown show it. `alike` names the other tools in which the same hint changed. */
export type ShownChange = Change & { alike?: string[] };

const MIN_TO_GROUP = 3;

/** In the order for a reviewer, with one entry for a hint that was given the same value in many tools. */
export function shownChanges(changes: readonly Change[]): ShownChange[] {
  const ordered = inReviewOrder(changes);
  const keyOf = (change: Change): unknown =>
    change.kind === 'tool-annotation-changed' && !change.words
      ? JSON.stringify([change.message, change.review, change.help])
      : change;
  const groups = groupBy(ordered, keyOf);
  return ordered.flatMap((change): ShownChange | [] => {
    const group = groups.get(keyOf(change)) ?? [];
    if (group.length < MIN_TO_GROUP) return change;
    const alike = group.slice(1).flatMap(({ tool, tools }) => tools ?? tool ?? []);
    return group[0] === change ? { ...change, alike } : [];
  });
}

const MAX_NAMES = 12;

/** What else a change applies to, each with a label. */
export function describeScope({
  tools,
  parameters,
  replaces,
  alike,
}: ShownChange): [label: string, text: string][] {
  const lists = { 'also in': tools?.slice(1), 'used as': parameters, 'seems to replace': replaces };
  const scope = Object.entries(lists).flatMap(([label, names]) =>
    names ? [[label, quoteAll(names)] as [string, string]] : [],
  );
  // A reviewer must see every name, because these tools have no entry of their own.
  return alike ? [...scope, ['same change in', listOf(alike.map(quote))]] : scope;
}

/** The related places of a change, each with a label and a text that its place follows. */
export function relatedOf({
  related = [],
}: Change): { label: string; text: string; place?: RelatedChangePlace }[] {
  const shown = related.slice(0, MAX_NAMES).map((place) => {
    const name = place.tool === null ? 'a tool' : quote(place.tool);
    if (place.kind === 'replacement') return { label: 'probably replaced by', text: `${name} at`, place };
    if (place.kind === 'mention')
      return { label: 'still named by', text: `a description of ${name} at`, place };
    return { label: 'was defined at', text: '', place };
  });
  const rest = related.length - shown.length;
  return [
    ...shown,
    ...(rest > 0 ? [{ label: 'still named by', text: count(rest, 'more description') }] : []),
  ];
}

/** The proof of a break, and what it shows. */
export function exampleOf({ kind, example }: Change): { label: string; json: string } | undefined {
  if (example === undefined) return undefined;
  const label = kind.startsWith('output-')
    ? 'impossible before, possible now'
    : 'accepted before, refused now';
  return { label, json: cut(JSON.stringify(example), MAX_EXAMPLE_LENGTH) };
}

/** A word diff on one line, with long unchanged parts shortened and invisible characters escaped. */
function shownWords({ words = [] }: Change): Words[] {
  return words.map(({ text, change }, i) => {
    const parts = text
      .replace(/\p{Cf}/gu, (hidden) => hidden.split('').map(unicodeEscape).join(''))
      .split(/\s+/);
    const [head, tail] = [i > 0 ? CONTEXT_WORDS + 1 : 0, i < words.length - 1 ? CONTEXT_WORDS : 0];
    if (!change && parts.length > head + tail + 3) parts.splice(head, parts.length - head - tail, '…');
    return { text: parts.join(' '), change };
  });
}

/** Joins a word diff, with each changed segment marked by `mark`. */
export function markWords(change: Change, mark: (words: Words) => string): string {
  return shownWords(change)
    .map(
      (words) => (words.text.startsWith(' ') ? ' ' : '') + mark({ ...words, text: words.text.trimStart() }),
    )
    .join('');
}

/** In the notation of "git diff --word-diff". */
export function bracketed({ text, change }: Words): string {
  return change === 'added' ? `{+${text}+}` : change ? `[-${text}-]` : text;
}

/** "2 breaking, 1 unsure and 3 compatible changes". */
function changeCounts({ summary }: ChangeReport): string {
  const present = (['breaking', 'unsure', 'compatible'] as const).filter((verdict) => summary[verdict] > 0);
  const total = summary.breaking + summary.unsure + summary.compatible;
  return `${listOf(present.map((verdict) => `${figure(summary[verdict])} ${verdict}`))} change${total === 1 ? '' : 's'}`;
}

export function outcomeOf(report: ChangeReport): string {
  const { base, changes, moved, notCompared, summary } = report;
  const commit = base?.commit.slice(0, 7);
  const since = !base
    ? ''
    : base.commit.startsWith(base.ref)
      ? ` since ${commit}`
      : ` since ${base.ref} (${commit})`;
  const caveat = isIncomplete(report) ? ' The comparison is incomplete.' : '';
  const reviews =
    summary.review > 0 ? ` ${count(summary.review, 'change needs', 'changes need')} a review.` : '';
  if (changes.length > 0) return `${changeCounts(report)}${since}.${reviews}${caveat}`;
  if (caveat) return `No change was found${since}.${caveat}`;
  if (summary.toolsAfter === 0) return `No tool definitions were found to compare${since}.`;
  const other = moved.some(({ tool }) => tool !== undefined) ? 'else ' : '';
  return `Nothing ${other}${notCompared.length > 0 ? 'that was compared ' : ''}has changed for the model${since}.`;
}

export function bumpOf({ summary: { semver } }: ChangeReport): string | undefined {
  return semver === 'none' ? undefined : `Version bump: ${semver}.`;
}

export function signed(amount: number): string {
  return amount === 0 ? '0' : `${amount > 0 ? '+' : '-'}${figure(Math.abs(amount))}`;
}

export function costOf({
  summary: { toolsBefore, toolsAfter, tokensBefore, tokensAfter },
}: ChangeReport): string | undefined {
  if (toolsBefore + toolsAfter === 0) return undefined;
  const change =
    tokensAfter === tokensBefore
      ? 'as before'
      : `${signed(tokensAfter - tokensBefore)} from ${figure(tokensBefore)}`;
  return `Estimated cost of ${count(toolsAfter, 'tool')}: ${count(tokensAfter, 'token')} (${change}).`;
}

/** `name` formats a path or a tool's name. */
export function describeMove({ tool, from, to }: Move, name: (text: string) => string): string {
  return `${tool === undefined ? name(from) : `${name(tool)} in ${name(from)}`} moved to ${name(to)}.`;
}
