import {
  isIncomplete,
  type Change,
  type ChangeReport,
  type Move,
  type Words,
} from '../../core/model/change.js';
import { unicodeEscape } from '../../core/model/json/text.js';
import { count, cut, figure, listOf } from '../../core/model/text.js';

export type Verdict = 'breaking' | 'unsure' | 'compatible';

const LONGEST_EXAMPLE = 300;
/** How much unchanged text is shown on each side of a change. */
const CONTEXT_WORDS = 6;

export function verdictOf({ breaking }: Change): Verdict {
  return breaking === null ? 'unsure' : breaking ? 'breaking' : 'compatible';
}

/** Breaking, then unsure, then what weakens a promise, then the rest. Within each the order is kept. */
export function gravestFirst(changes: readonly Change[]): Change[] {
  const rank = ({ breaking, help }: Change): number => (breaking ? 0 : breaking === null ? 1 : help ? 2 : 3);
  return changes.toSorted((a, b) => rank(a) - rank(b));
}

/** The proof of a break, and what it shows. */
export function exampleOf({ kind, example }: Change): { label: string; json: string } | undefined {
  if (example === undefined) return undefined;
  const label = kind.startsWith('output-')
    ? 'ruled out before, possible now'
    : 'accepted before, refused now';
  return { label, json: cut(JSON.stringify(example), LONGEST_EXAMPLE) };
}

/** A word diff on one line, without long unchanged stretches, and with characters that do not show spelled out. */
export function shownWords({ words = [] }: Change): Words[] {
  return words.map(({ text, change }, i) => {
    const parts = text
      .replace(/\p{Cf}/gu, (hidden) => hidden.split('').map(unicodeEscape).join(''))
      .split(/\s+/);
    const [head, tail] = [i > 0 ? CONTEXT_WORDS + 1 : 0, i < words.length - 1 ? CONTEXT_WORDS : 0];
    if (!change && parts.length > head + tail + 3) parts.splice(head, parts.length - head - tail, '…');
    return { text: parts.join(' '), change };
  });
}

/** Joins a word diff, each changed stretch marked by `mark`. */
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
export function changeCounts({ summary }: ChangeReport): string {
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
  if (changes.length > 0) return `${changeCounts(report)}${since}.${caveat}`;
  if (caveat) return `No change was found${since}.${caveat}`;
  if (summary.toolsAfter === 0) return `No tool definitions were found to compare${since}.`;
  const other = moved.some(({ tool }) => tool !== undefined) ? 'else ' : '';
  return `Nothing ${other}${notCompared.length > 0 ? 'that was compared ' : ''}has changed for the model${since}.`;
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

/** `name` sets a path or a tool's name apart from the words around it. */
export function describeMove({ tool, from, to }: Move, name: (text: string) => string): string {
  return `${tool === undefined ? name(from) : `${name(tool)} in ${name(from)}`} moved to ${name(to)}.`;
}
