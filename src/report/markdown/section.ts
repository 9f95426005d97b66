import type { Report } from '../../core/model/report.js';
import { count } from '../../core/model/text.js';
import { blocks, details, paragraph, table } from './html.js';

/** Where things can be seen on the web. Without an address, a name is plain text. */
export interface Links {
  line(file: string, line: number): string | undefined;
  rule(id: string): string | undefined;
}

/** A part of the summary whose entries take at most `bytes`. It is empty when there is nothing to say. */
export type Section = (report: Report, bytes: number, links?: Links) => string;

/** Renders items in order until the limit on their number or size is reached. */
export function fit<T>(
  items: readonly T[],
  render: (item: T) => string,
  room: { items: number; bytes: number },
): string[] {
  const rendered: string[] = [];
  let used = 0;
  for (const item of items.slice(0, room.items)) {
    const text = render(item);
    used += Buffer.byteLength(`${text}\n\n`);
    if (used > room.bytes) break;
    rendered.push(text);
  }
  return rendered;
}

/** Enough to see the pattern without pushing the next section off the screen. */
export const OPEN_ROWS = 15;

/** A table whose later rows are collapsed. */
export function longTable(headings: readonly string[], rows: readonly string[], noun: string): string {
  const folded = rows.slice(OPEN_ROWS);
  return blocks(
    table(headings, rows.slice(0, OPEN_ROWS)),
    folded.length > 0 ? details(count(folded.length, `more ${noun}`), table(headings, folded)) : '',
  );
}

/** Counts what did not fit. */
export function leftOut(amount: number, noun: string, ending = ''): string {
  return amount > 0 ? paragraph(`… and ${count(amount, `more ${noun}`)}${ending}.`) : '';
}
