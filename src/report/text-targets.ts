import type { Report } from '../core/model/report.js';
import { figure } from '../core/model/text.js';
import type { Colours } from './colours.js';

const COLUMNS = [
  ['accepted', 'green'],
  ['warned', 'yellow'],
  ['refused', 'red'],
] as const;

/** Who accepts what, one row for each target. With a single target the totals say as much. */
export function targetRows({ byTarget }: Report, colours: Colours): string[] {
  if (byTarget.length < 2) return [];
  const width = Math.max('Tools'.length, ...byTarget.map(({ target }) => target.length));
  const rows = byTarget.map((row) => {
    const cells = COLUMNS.map(([verdict, colour]) =>
      colours[row[verdict] > 0 ? colour : 'dim'](figure(row[verdict]).padStart(verdict.length)),
    );
    return [row.target.padEnd(width), ...cells].join('  ');
  });
  return [
    colours.bold(['Tools'.padEnd(width), ...COLUMNS.map(([verdict]) => verdict)].join('  ')),
    ...rows,
    '',
  ];
}
