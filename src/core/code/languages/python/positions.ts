import { Lines } from '../../../model/lines.js';
import type { Span } from '../../../model/source-file.js';

export interface Located {
  lineno?: number;
  col_offset?: number;
  end_lineno?: number;
  end_col_offset?: number;
}

/** Turns Python's positions, which are lines and UTF-8 bytes, into offsets. */
export class Positions {
  private readonly lines: Lines;
  /** For a line that is not ASCII, the column of each byte. */
  private readonly columns = new Map<number, number[] | undefined>();

  constructor(readonly text: string) {
    this.lines = new Lines(text);
  }

  spanOf({ lineno = 1, col_offset = 0, end_lineno = lineno, end_col_offset = col_offset }: Located): Span {
    return { start: this.offsetOf(lineno, col_offset), end: this.offsetOf(end_lineno, end_col_offset) };
  }

  offsetOf(line: number, bytes: number): number {
    if (!this.columns.has(line)) this.columns.set(line, columnsOfBytes(this.lines.textOf(line)));
    const { start, end } = this.lines.spanOf(line);
    const columns = this.columns.get(line);
    return Math.min(start + (columns ? (columns[bytes] ?? Infinity) : bytes), end);
  }
}

function columnsOfBytes(line: string): number[] | undefined {
  if (!/\P{ASCII}/u.test(line)) return undefined;
  const encoder = new TextEncoder();
  return [...line.matchAll(/./gsu)].flatMap((found) =>
    Array.from(encoder.encode(found[0]), () => found.index),
  );
}
