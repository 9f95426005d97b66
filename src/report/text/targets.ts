import type { Report, TargetCounts } from '../../core/model/report.js';
import { figure, listOf } from '../../core/model/text.js';
import type { Colours } from '../colours.js';

const COLUMNS = [
  ['accepted', 'green'],
  ['warned', 'yellow'],
  ['refused', 'red'],
] as const;

const MAX_EQUAL_ROWS = 4;

/** The verdicts, one row for each target. With a single target, or if all accept everything, the totals are enough. */
export function targetRows({ byTarget }: Report, colours: Colours): string[] {
  if (byTarget.length < 2 || byTarget.every(({ warned, refused }) => warned + refused === 0)) return [];
  const note = lostNote(byTarget);
  const [first] = byTarget as [TargetCounts];
  const isUniform = byTarget.every((row) => COLUMNS.every(([verdict]) => row[verdict] === first[verdict]));
  const shown =
    isUniform && byTarget.length > MAX_EQUAL_ROWS
      ? [{ ...first, target: `all ${byTarget.length} targets` }]
      : byTarget;
  const width = Math.max('Tools'.length, ...shown.map(({ target }) => target.length));
  const rows = shown.map((row) => {
    const cells = COLUMNS.map(([verdict, colour]) =>
      colours[row[verdict] > 0 ? colour : 'dim'](figure(row[verdict]).padStart(verdict.length)),
    );
    return [row.target.padEnd(width), ...cells].join('  ');
  });
  return [
    colours.bold(['Tools'.padEnd(width), ...COLUMNS.map(([verdict]) => verdict)].join('  ')),
    ...rows,
    ...(note ? [colours.dim(note)] : []),
    '',
  ];
}

/** Empty unless some tool is refused only because of another. */
export function lostNote(byTarget: readonly TargetCounts[]): string {
  const parts = byTarget
    .filter(({ lost }) => lost > 0)
    .map(({ target, lost }) => `${figure(lost)} for ${target}`);
  return parts.length > 0
    ? `Refused only because another tool fails the request or server: ${listOf(parts)}.`
    : '';
}
