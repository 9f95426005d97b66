import type { Span } from '../model/source-file.js';

/** Text that takes the place of a span. */
export interface Splice extends Span {
  text: string;
}

export function replace({ start, end }: Span, text: string): Splice {
  return { start, end, text };
}

export function insert(offset: number, text: string): Splice {
  return { start: offset, end: offset, text };
}

/** Insertions at one offset keep the order that they are given in. Undefined if two splices overlap. */
export function applySplices(text: string, splices: readonly Splice[]): string | undefined {
  const parts: string[] = [];
  let reached = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (splice.start < reached) return undefined;
    parts.push(text.slice(reached, splice.start), splice.text);
    reached = splice.end;
  }
  return parts.join('') + text.slice(reached);
}
