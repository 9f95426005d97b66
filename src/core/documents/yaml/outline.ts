import {
  COLLECTION_STYLE,
  EVENT_ID,
  getScalarValue,
  SCALAR_STYLE,
  type DocumentEvent,
  type Event,
  type PopEvent,
  type ScalarEvent,
} from 'js-yaml';
import type { Span } from '../../model/source-file.js';
import type { Member, Outline } from '../outline.js';
import { eventsOf } from './events.js';

type ValueEvent = Exclude<Event, DocumentEvent | PopEvent>;

/** A collection whose end has not been reached, and the key that waits for its value. */
interface Open {
  node: Outline;
  pending?: Omit<Member, 'value' | 'parent' | 'end'>;
}

const NO_MEMBERS: Member[] = [];

/** The outline of a file, as a list of its documents. */
export function outlineYaml(text: string): Outline {
  const root: Outline = { kind: 'list', start: 0, end: text.length, members: [], isBlock: true };
  const open: Open[] = [];
  const anchors = new Map<string, { node: Outline; event: ValueEvent }>();
  // Events do not give the end of a collection or the position of an empty value, so both are derived from this offset.
  let reached = 0;

  function nodeFor(event: ValueEvent, anchor: string): Outline {
    if (event.type === EVENT_ID.ALIAS) {
      const anchored = anchors.get(anchor)?.node;
      return {
        kind: 'alias',
        start: event.anchorStart - 1,
        end: event.anchorEnd,
        members: NO_MEMBERS,
        anchored,
      };
    }
    if (event.type === EVENT_ID.SCALAR) {
      const { start, end } = scalarSpan(text, event, reached);
      return { kind: 'scalar', start, end, members: NO_MEMBERS };
    }
    const kind = event.type === EVENT_ID.MAPPING ? 'mapping' : 'list';
    const isBlock = event.style === COLLECTION_STYLE.BLOCK;
    return { kind, start: event.start, end: event.start, members: [], isBlock };
  }

  function add(parent: Open, event: ValueEvent): void {
    const anchor = event.anchorStart < 0 ? '' : text.slice(event.anchorStart, event.anchorEnd);
    const node = nodeFor(event, anchor);
    const written = event.type === EVENT_ID.ALIAS ? anchors.get(anchor)?.event : event;
    if (anchor && event.type !== EVENT_ID.ALIAS) anchors.set(anchor, { node, event });
    const marks = event.type === EVENT_ID.ALIAS ? [] : [event.anchorStart - 1, event.tagStart];
    const start = Math.min(node.start, ...marks.filter((offset) => offset >= 0));

    if (parent.node.kind === 'mapping' && !parent.pending) {
      const scalar = written?.type === EVENT_ID.SCALAR ? written : undefined;
      const name = scalar ? getScalarValue(text, scalar) : '';
      parent.pending = {
        start,
        name,
        key: node,
        isMerge: name === '<<' && scalar?.style === SCALAR_STYLE.PLAIN,
      };
    } else {
      const { pending } = parent;
      parent.node.members.push({
        start: pending?.start ?? start,
        end: node.end,
        name: pending?.name ?? '',
        key: pending?.key,
        isMerge: pending?.isMerge,
        value: node,
        parent: parent.node,
      });
      parent.pending = undefined;
    }
    reached = node.end;
    if (node.members !== NO_MEMBERS) open.push({ node });
  }

  function close(): void {
    const node = open.pop()?.node;
    if (!node || node === root) return;
    // A lone pair in a flow list, as in `[a: 1]`, is a mapping without braces.
    if (!node.isBlock && '[{'.includes(text.charAt(node.start)))
      reached = after(text, Math.max(reached, node.start + 1), ']}');
    node.end = reached;
    // An array that has grown has spare capacity, and a copy does not.
    node.members = node.members.slice();
    const member = open.at(-1)?.node.members.at(-1);
    if (member?.value === node) member.end = reached;
  }

  // Each event is released after use: the events and the outline of a large file do not fit in memory together.
  const events = eventsOf(text).reverse();
  for (let event; (event = events.pop());) {
    const parent = open.at(-1);
    if (event.type === EVENT_ID.DOCUMENT) open.push({ node: root });
    else if (event.type === EVENT_ID.POP) close();
    else if (parent) add(parent, event);
  }
  return root;
}

function scalarSpan(text: string, event: ScalarEvent, reached: number): Span {
  const { valueStart, valueEnd, style } = event;
  if (valueStart < 0) {
    const at = Math.max(after(text, reached, ':-'), event.anchorEnd, event.tagEnd);
    return { start: at, end: at };
  }
  if (style === SCALAR_STYLE.PLAIN) return { start: valueStart, end: valueEnd };
  if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED)
    return { start: valueStart - 1, end: valueEnd + 1 };
  // A block scalar's range includes its indentation and the blank lines after it.
  let [start, end] = [valueStart, valueEnd];
  while (end > 0 && ' \t\r\n'.includes(text.charAt(end - 1))) end--;
  while (start < end && ' \r\n'.includes(text.charAt(start))) start++;
  return { start: Math.min(start, end), end };
}

/** The offset after the next token if it is one of `wanted`, skipping space, commas and comments; otherwise `from`. */
function after(text: string, from: number, wanted: string): number {
  let isComment = false;
  for (let at = from; at < text.length; at++) {
    const character = text.charAt(at);
    isComment = character === '#' || (isComment && !'\r\n'.includes(character));
    if (!isComment && !' \t\r\n,'.includes(character)) return wanted.includes(character) ? at + 1 : from;
  }
  return from;
}
