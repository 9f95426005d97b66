import type { Member, Outline } from '../documents/outline.js';
import type { Json } from '../model/json/value.js';
import type { Span } from '../model/source-file.js';
import type { Layout } from './layout.js';
import { emptyMapping, removeRun, runsOf, type Leaving } from './remove-members.js';
import { insert, replace, type Splice } from './splice.js';
import type { Style } from './style.js';

/** A new member or item, or a member that brings its text from elsewhere. */
export type Insertion = { name?: string; value: Json } | { moved: Member; remark: Span | undefined };

/** All changes to one collection's members. They are computed together, because members share commas and lines. */
export interface MemberChanges {
  leaving: Leaving;
  arriving: Insertion[];
}

export function changeMembers(
  layout: Layout,
  style: Style,
  node: Outline,
  { leaving, arriving }: MemberChanges,
): Splice[] {
  const runs = runsOf(layout, node, leaving);
  const lastKept = node.members.findLast((member) => !leaving.has(member));
  const [firstRun] = runs;
  const insertions = writeInsertions(layout, style, node, arriving);
  if (!lastKept) {
    if (!firstRun) return [insert(node.start + 1, insertions.text)];
    return arriving.length > 0
      ? [removeRun(layout, firstRun, insertions.text)]
      : emptyMapping(layout, node, firstRun);
  }

  const splices = runs.map((run) => removeRun(layout, run));
  const comma = layout.commaOf(lastKept);
  const needsComma = !node.isBlock && (arriving.length > 0 || layout.hasTrailingComma(node));
  if (comma && !needsComma) splices.push(replace(comma, ''));
  if (!comma && needsComma) splices.push(insert(lastKept.end, ','));
  if (arriving.length > 0) {
    const last = node.members.at(-1) ?? lastKept;
    splices.push(insert(endOfMembers(layout, last), insertions.separator + insertions.text));
  }
  return splices;
}

/** Whether a member that arrives in a collection can end in a comment. */
export function endsItsLines(layout: Layout, node: Outline): boolean {
  const last = node.members.at(-1);
  if (!last || !layout.isStacked(node)) return false;
  return layout.endsLine(layout.remarkOn(last)?.end ?? layout.endWithComma(last));
}

/** The offset after the last member and its comments: one on its line, and those indented under it. */
function endOfMembers(layout: Layout, last: Member): number {
  if (!endsItsLines(layout, last.parent)) return layout.endWithComma(last);
  const { lines } = layout;
  const depth = layout.indentOf(last).length;
  let line = lines.lineOf(layout.remarkOn(last)?.end ?? layout.endWithComma(last));
  for (; last.parent.isBlock; line++) {
    const { start } = lines.spanOf(line + 1);
    const text = layout.blankAfter(start);
    if (text - start <= depth || !layout.commentAt(text)) break;
  }
  return lines.spanOf(line).end;
}

function writeInsertions(
  layout: Layout,
  style: Style,
  node: Outline,
  arriving: readonly Insertion[],
): { separator: string; text: string } {
  const last = node.members.at(-1);
  const indent = last ? layout.indentOf(last) : undefined;
  const margin = last && layout.isStacked(node) ? `${layout.lineBreakAt(last.start)}${indent}` : undefined;
  const separator = margin ?? style.space(node);
  const texts = arriving.map((insertion, i) => {
    const comma = !node.isBlock && (i < arriving.length - 1 || layout.hasTrailingComma(node)) ? ',' : '';
    if ('moved' in insertion) {
      const { moved, remark } = insertion;
      const from = layout.indentOf(moved);
      const text = layout
        .slice(moved)
        .replace(new RegExp(`(?<=[\r\n])${from}(?![\r\n])`, 'g'), indent ?? from);
      return text + comma + (remark ? layout.slice(remark) : '');
    }
    const { name, value } = insertion;
    if (name !== undefined) return style.member(name, value, node, margin) + comma;
    const dash = node.isBlock
      ? layout.text.slice(node.start, layout.blankAfter(node.start + 1)).padEnd(2)
      : '';
    return dash + style.value(value, last?.value, node) + comma;
  });
  return { separator, text: texts.join(separator) };
}
