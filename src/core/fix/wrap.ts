import type { Member, Outline } from '../documents/outline.js';
import type { Layout } from './layout.js';
import { insert, replace, type Splice } from './splice.js';
import type { Style } from './style.js';

/** Moves some of a mapping's members under `properties`, in place, and adds the `type`. */
export function wrapMembers(
  layout: Layout,
  style: Style,
  node: Outline,
  inner: ReadonlySet<Member>,
): Splice[] {
  const [first, last] = [[...inner][0], [...inner].at(-1)];
  if (!first || !last) return [];
  const hasType = node.members.some((member) => member.name === 'type' && !inner.has(member));
  const header = (separator: string, opening: string): string =>
    (hasType ? '' : style.member('type', 'object', node, undefined) + separator) + opening;
  const key = style.key('properties', node);

  if (!node.isBlock && !layout.startsLine(first.start)) {
    const padding = /^ ?/.exec(layout.text.charAt(node.start + 1))?.[0] ?? '';
    return [
      insert(first.start, header(`,${style.space(node)}`, `${key}{${padding}`)),
      insert(last.end, `${padding}}`),
    ];
  }

  const margin = layout.lineBreakAt(first.start) + layout.indentOf(first);
  const top = startWithComments(layout, first);
  const opening = node.isBlock ? header(margin, key.trimEnd()) : header(`,${margin}`, `${key}{`);
  const splices = [insert(top, opening + margin + style.step)];
  for (let line = layout.lines.lineOf(top) + 1; line <= layout.lines.lineOf(last.end); line++) {
    const { start, end } = layout.lines.spanOf(line);
    if (end > start) splices.push(insert(start, style.step));
  }
  if (node.isBlock) return splices;

  const remark = layout.remarkOn(last);
  const ending = (layout.hasTrailingComma(node) ? ',' : '') + (remark ? layout.slice(remark) : '');
  return [...splices, insert(last.end, `${ending}${margin}}`), ...(remark ? [replace(remark, '')] : [])];
}

/** The comments directly above a member move with it. */
function startWithComments(layout: Layout, member: Member): number {
  const depth = layout.indentOf(member).length;
  let top = member.start;
  for (let line = layout.lines.lineOf(top) - 1; line > 0 && layout.startsLine(top); line--) {
    const { start } = layout.lines.spanOf(line);
    const comment = layout.commentAt(start + depth);
    if (!comment || layout.blankAfter(start) !== comment.start || !layout.endsLine(comment.end)) break;
    top = comment.start;
  }
  return top;
}
