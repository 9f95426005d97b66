import { diffArrays } from 'diff';
import type { Finding } from '../core/model/finding.js';

/** Diff time is quadratic, so no map is made for more than this many changed lines. */
const MAX_EDITS = 4000;

/** For each line of the merged text, in order: its line in the head's text, or the last one before it there. */
export type LineMap = { line: number; exact: boolean }[];

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

export function mapLines(merged: string, head: string): LineMap | undefined {
  const changes = diffArrays(linesOf(head), linesOf(merged), { maxEditLength: MAX_EDITS });
  // With no line in common, the other text is not a version of this file, but for example a proxy's error page.
  if (!changes?.some(({ added, removed, value }) => !added && !removed && value.join('') !== ''))
    return undefined;
  let line = 0;
  return changes.flatMap(({ added, removed, value }): LineMap => {
    if (added) return value.map(() => ({ line: Math.max(line, 1), exact: false }));
    const before = line;
    line += value.length;
    return removed ? [] : value.map((_, index) => ({ line: before + index + 1, exact: true }));
  });
}

/** Maps a finding from the merged text to the head's text. */
export function moveFinding(finding: Finding, map: LineMap): Finding {
  const [start, end] = [map[finding.line - 1], map[finding.endLine - 1]];
  if (!start || !end) return finding;
  if (start.exact) return { ...finding, line: start.line, endLine: end.line };
  const message = `${finding.message} (This is about line ${finding.line} after merging, which comes from the base branch.)`;
  return { ...finding, line: start.line, endLine: start.line, column: 1, endColumn: 1, message };
}
