import type { Excerpt, Position, Span } from './source-file.js';

const EXCERPT_WIDTH = 120;
const CONTEXT_BEFORE = 40;

/** Turns offsets into lines and columns. */
export class Lines {
  /** A typed array is outside the heap, which an ordinary array for millions of lines would fill. */
  private readonly starts: Uint32Array;

  constructor(private readonly text: string) {
    // With every line ending in "\n", indexOf finds them, several times faster than a pattern.
    const uniform = text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
    const startAfter = (offset: number): number => uniform.indexOf('\n', offset) + 1;
    let count = 1;
    for (let start = startAfter(0); start > 0; start = startAfter(start)) count++;
    this.starts = new Uint32Array(count);
    for (let line = 1, start = 0; line < count; line++) this.starts[line] = start = startAfter(start);
  }

  get count(): number {
    return this.starts.length;
  }

  lineOf(offset: number): number {
    let [low, high] = [0, this.starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low + 1;
  }

  /** A line without its line break. */
  spanOf(line: number): Span {
    const start = this.starts[line - 1] ?? this.text.length;
    let end = this.starts[line] ?? this.text.length;
    while (end > start && '\r\n'.includes(this.text.charAt(end - 1))) end--;
    return { start, end };
  }

  textOf(line: number): string {
    const { start, end } = this.spanOf(line);
    return this.text.slice(start, end);
  }

  /** The part of a span on its first line: annotations can show columns only for a single line. */
  position({ start, end }: Span): Position {
    const line = this.lineOf(start);
    const whole = this.spanOf(line);
    const column = Math.min(start, whole.end) - whole.start + 1;
    const endColumn = Math.max(Math.min(end, whole.end) - whole.start + 1, column + 1);
    return { line, column, endLine: line, endColumn };
  }

  excerpt({ line, column, endColumn }: Position): Excerpt {
    const text = this.textOf(line);
    const from = wholeCharacter(
      text,
      endColumn <= EXCERPT_WIDTH ? 0 : Math.max(0, column - 1 - CONTEXT_BEFORE),
    );
    const to = wholeCharacter(text, from + EXCERPT_WIDTH);
    const lead = from > 0 ? '…' : '';
    // Joining copies the characters; a slice would keep the whole file's text alive.
    const shown = [lead, ...text.slice(from, to), to < text.length ? '…' : ''].join('');
    const shift = lead.length - from;
    return { text: shown, start: column - 1 + shift, end: Math.min(endColumn - 1, to) + shift };
  }
}

/** Moves an offset back so that it does not split a surrogate pair. */
function wholeCharacter(text: string, offset: number): number {
  return /[\udc00-\udfff]/.test(text.charAt(offset)) ? offset - 1 : offset;
}
