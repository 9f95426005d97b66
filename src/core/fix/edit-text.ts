import { append } from '../model/collections.js';
import { isObject, type Json } from '../model/json/value.js';
import type { Member, Outline } from '../documents/outline.js';
import { changeMembers, endsItsLines, type MemberChanges } from './change-members.js';
import type { Layout } from './layout.js';
import type { Step } from './resolve-edits.js';
import { applySplices, replace, type Splice } from './splice.js';
import type { Style } from './style.js';
import { wrapMembers } from './wrap.js';

/** What happens to one collection. */
interface CollectionChanges extends MemberChanges {
  newLists: Map<string, Json[]>;
  wrapped?: Set<Member>;
}

/** The text with the steps made. Undefined if two of them need the same characters. */
export function rewrite(layout: Layout, style: Style, steps: readonly Step[]): string | undefined {
  const inPlace: Splice[] = [];
  const byCollection = new Map<Outline, CollectionChanges>();

  function changesTo(node: Outline): CollectionChanges {
    const changes = byCollection.get(node) ?? { leaving: new Map(), arriving: [], newLists: new Map() };
    byCollection.set(node, changes);
    return changes;
  }

  function move(member: Member, into: Outline): void {
    const remark = endsItsLines(layout, into) ? layout.remarkOn(member) : undefined;
    changesTo(member.parent).leaving.set(member, { start: member.start, end: (remark ?? member).end });
    changesTo(into).arriving.push({ moved: member, remark });
  }

  function wrap(node: Outline, except: readonly string[]): void {
    const inner = node.members.filter(({ name }) => !except.includes(name));
    const [start, end] = [inner[0]?.start ?? 0, inner.at(-1)?.end ?? 0];
    changesTo(node).wrapped = new Set(inner);
    for (const member of node.members)
      if (except.includes(member.name) && member.start > start && member.end < end) move(member, node);
  }

  for (const step of steps) {
    if (step.op === 'replace') inPlace.push(replaceValue(layout, style, step));
    else if (step.op === 'remove') changesTo(step.member.parent).leaving.set(step.member, undefined);
    else if (step.op === 'wrap') wrap(step.node, step.except);
    else if (step.op === 'rename') {
      const { key = step.member, parent } = step.member;
      inPlace.push(replace(key, style.value(step.name, key, parent)));
    } else if (step.op === 'move') {
      const { member, node, value } = step;
      // Block style is not allowed inside brackets, so there the value is serialised again.
      if (!member.parent.isBlock || node.isBlock) move(member, node);
      else {
        changesTo(member.parent).leaving.set(member, undefined);
        changesTo(node).arriving.push({ name: member.name, value });
      }
    } else if (step.op === 'append' && step.name !== undefined)
      append(changesTo(step.node).newLists, step.name, step.value);
    else changesTo(step.node).arriving.push(step);
  }

  // Nested blocks end at the same offset, and what is added to the inner one must come first.
  const innerFirst = [...byCollection].sort(([a], [b]) => b.start - a.start);
  const splices = innerFirst.flatMap(([node, changes]) => carryOut(layout, style, node, changes));
  return applySplices(layout.text, [...inPlace, ...splices]);
}

function carryOut(layout: Layout, style: Style, node: Outline, changes: CollectionChanges): Splice[] {
  for (const [name, value] of changes.newLists) changes.arriving.push({ name, value });
  const splices = changeMembers(layout, style, node, changes);
  if (!changes.wrapped) return splices;
  const staysInText = ({ start }: Splice): boolean =>
    !splices.some((change) => change.start < start && start < change.end);
  return [...wrapMembers(layout, style, node, changes.wrapped).filter(staysInText), ...splices];
}

function replaceValue(
  layout: Layout,
  style: Style,
  { node, parent, value }: Step & { op: 'replace' },
): Splice {
  const isEmptyObject = isObject(value) && Object.keys(value).length === 0;
  if (isEmptyObject && node.kind === 'list' && node.members.length === 0)
    return replace(node, `{${layout.slice(node).slice(1, -1)}}`);
  return replace(node, (node.start === node.end ? ' ' : '') + style.value(value, node, parent));
}
