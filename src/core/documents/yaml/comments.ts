import { EVENT_ID, type Event } from 'js-yaml';
import type { Span } from '../../model/source-file.js';

/** A `#` starts a comment wherever it is outside a scalar and not part of an anchor or a tag. */
export function commentsInYaml(text: string, events: readonly Event[]): Span[] {
  const comments: Span[] = [];
  let from = 0;
  function searchUpTo(end: number): void {
    const between = text.slice(from, end);
    if (!between.includes('#')) return;
    for (const { index, 0: comment } of between.matchAll(/(?<!\S)#[^\r\n]*/g))
      comments.push({ start: from + index, end: from + index + comment.length });
  }
  for (const event of events) {
    if (event.type !== EVENT_ID.SCALAR || event.valueStart < 0) continue;
    searchUpTo(event.valueStart);
    from = event.valueEnd;
  }
  searchUpTo(text.length);
  return comments;
}
