import type { Member, Outline } from '../documents/outline.js';
import type { Span } from '../model/source-file.js';
import { WHITESPACE, type Layout } from './layout.js';
import { insert, replace, type Splice } from './splice.js';

/** The members that are removed from a mapping, each with the span that is moved elsewhere, if any. */
export type Leaving = Map<Member, Span | undefined>;

/** Adjacent members that are removed together, and the comments that remain. */
export interface Run extends Span {
  first: Member;
  comments: string[];
}

export function runsOf(layout: Layout, { members }: Outline, leaving: Leaving): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  for (const member of members) {
    if (!leaving.has(member)) {
      run = undefined;
      continue;
    }
    if (!run) runs.push((run = { start: member.start, end: member.start, first: member, comments: [] }));
    const carried = leaving.get(member) ?? { start: member.start, end: member.start };
    const end = Math.max(carried.end, layout.endWithComma(member));
    run.comments.push(
      ...layout.commentsIn({ start: run.end, end: carried.start }),
      ...layout.commentsIn({ start: carried.end, end }),
    );
    run.end = end;
  }
  return runs;
}

/** Removes a run, and its lines if nothing else is on them. `text` is written in its place. */
export function removeRun(layout: Layout, run: Run, text = ''): Splice {
  const { start, end, first, comments } = run;
  const margin = layout.lineBreakAt(start) + layout.indentOf(first);
  if (text !== '') return replace(run, [...comments, text].join(margin));
  if (comments.length > 0) {
    const rest = layout.endsLine(end) ? '' : margin;
    return replace({ start, end: layout.blankAfter(end) }, comments.join(margin) + rest);
  }
  const line = layout.lineAt(start);
  if (layout.startsLine(start) && line.start > 0) {
    const from = layout.endsLine(end) ? line.start - layout.lineBreakAt(start).length : start;
    return replace({ start: from, end: layout.blankAfter(end) }, '');
  }
  return first === first.parent.members[0]
    ? replace({ start, end: layout.blankAfter(end, WHITESPACE) }, '')
    : replace({ start: layout.blankBefore(start), end }, '');
}

/** Leaves `{}` where a mapping's only run was. */
export function emptyMapping(layout: Layout, mapping: Outline, run: Run): Splice[] {
  if (!mapping.isBlock) {
    const remaining = layout.commentsIn(mapping).length - layout.commentsIn(run).length + run.comments.length;
    return [remaining === 0 ? replace(mapping, '{}') : removeRun(layout, run)];
  }
  // An empty block would be null. The braces go next to the key, unless a comment is between the two.
  const keyEnd = layout.blankBefore(mapping.start, WHITESPACE);
  const isBelowKey =
    layout.startsLine(mapping.start) && keyEnd > 0 && layout.commentsIn(layout.lineAt(keyEnd)).length === 0;
  return isBelowKey ? [insert(keyEnd, ' {}'), removeRun(layout, run)] : [removeRun(layout, run, '{}')];
}
