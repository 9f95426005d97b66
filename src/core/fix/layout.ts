import { visit } from 'jsonc-parser';
import { documentSpans } from '../documents/json/json-lines.js';
import type { Member, Outline } from '../documents/outline.js';
import { syntaxOf } from '../documents/parse-document.js';
import type { Syntax } from '../documents/parser.js';
import { commentsInYaml } from '../documents/yaml/comments.js';
import { eventsOf } from '../documents/yaml/events.js';
import { outlineYaml } from '../documents/yaml/outline.js';
import { Lines } from '../model/lines.js';
import type { Span } from '../model/source-file.js';

/** How a file's text is laid out. Each query is linear in the text that it is about, even in a one-line file. */
export class Layout {
  readonly text: string;
  readonly syntax: Syntax;
  readonly root: Outline;
  readonly lines: Lines;
  private readonly commentEnds: Map<number, number>;

  constructor(name: string, text: string) {
    const syntax = syntaxOf(name, text);
    const { root, comments } = syntax === 'json' ? outlineJson(name, text) : readYaml(text);
    this.text = text;
    this.syntax = syntax;
    this.root = root;
    this.lines = new Lines(text);
    this.commentEnds = new Map(comments.map(({ start, end }) => [start, end]));
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  lineAt(offset: number): Span {
    return this.lines.spanOf(this.lines.lineOf(offset));
  }

  /** The line break that ends the line before, or else this one. */
  lineBreakAt(offset: number): string {
    const { start, end } = this.lineAt(offset);
    const around = start > 0 ? this.text.slice(Math.max(0, start - 2), start) : this.text.substr(end, 2);
    return (start > 0 ? /\r\n$|[\r\n]$/ : /^\r\n|^[\r\n]/).exec(around)?.[0] ?? '\n';
  }

  /** The start of the spaces and tabs before an offset. */
  blankBefore(offset: number, blanks = ' \t'): number {
    while (offset > 0 && blanks.includes(this.text.charAt(offset - 1))) offset--;
    return offset;
  }

  blankAfter(offset: number, blanks = ' \t'): number {
    while (offset < this.text.length && blanks.includes(this.text.charAt(offset))) offset++;
    return offset;
  }

  startsLine(offset: number): boolean {
    return this.blankBefore(offset) === this.lineAt(offset).start;
  }

  endsLine(offset: number): boolean {
    return this.blankAfter(offset) === this.lineAt(offset).end;
  }

  /** What a line must begin with to contain a sibling of this member. In a block list, that is up to the dash. */
  indentOf({ start, parent }: Member): string {
    if (parent.isBlock) return ' '.repeat(parent.start - this.lineAt(parent.start).start);
    const line = this.lineAt(start);
    return this.text.slice(line.start, this.blankAfter(line.start));
  }

  commentAt(start: number): Span | undefined {
    const end = this.commentEnds.get(start);
    return end === undefined ? undefined : { start, end };
  }

  commentsIn({ start, end }: Span): string[] {
    const comments: string[] = [];
    for (let at = start; at < end && this.commentEnds.size > 0; at++) {
      const comment = this.commentAt(at);
      if (comment) comments.push(this.slice(comment));
    }
    return comments;
  }

  /** The comma after a member. */
  commaOf({ end, parent }: Member): Span | undefined {
    if (parent.isBlock) return undefined;
    let start = this.blankAfter(end, WHITESPACE);
    for (let comment; (comment = this.commentAt(start));) start = this.blankAfter(comment.end, WHITESPACE);
    return this.text[start] === ',' ? { start, end: start + 1 } : undefined;
  }

  endWithComma(member: Member): number {
    return this.commaOf(member)?.end ?? member.end;
  }

  /** The comment that ends a member's last line, with the space before it. */
  remarkOn(member: Member): Span | undefined {
    const start = this.endWithComma(member);
    const comment = this.commentAt(this.blankAfter(start));
    return comment && this.endsLine(comment.end) ? { start, end: comment.end } : undefined;
  }

  /** Whether the members are written one under the other. */
  isStacked({ isBlock, members }: Outline): boolean {
    const last = members.at(-1);
    return isBlock === true || (last !== undefined && this.startsLine(last.start));
  }

  hasTrailingComma({ members }: Outline): boolean {
    const last = members.at(-1);
    return last !== undefined && this.commaOf(last) !== undefined;
  }
}

export const WHITESPACE = ' \t\r\n';

function readYaml(text: string): { root: Outline; comments: Span[] } {
  return { comments: commentsInYaml(text, eventsOf(text)), root: outlineYaml(text) };
}

/** The outline of a file, as a list of its documents, and its comments. */
function outlineJson(name: string, text: string): { root: Outline; comments: Span[] } {
  const root: Outline = { kind: 'list', start: 0, end: text.length, members: [], isBlock: true };
  const comments: Span[] = [];
  const open = [root];
  let pending: { name: string; key: Span } | undefined;

  for (const document of documentSpans(name, text)) {
    const spanAt = (offset: number, length: number): Span => ({
      start: document.start + offset,
      end: document.start + offset + length,
    });
    const add = (kind: Outline['kind'], { start, end }: Span): void => {
      const parent = open.at(-1) ?? root;
      const value: Outline = { kind, start, end, members: [] };
      const key = pending?.key;
      parent.members.push({ start: key?.start ?? start, end, name: pending?.name ?? '', key, value, parent });
      pending = undefined;
      if (kind !== 'scalar') open.push(value);
    };
    const close = (offset: number): void => {
      open.pop();
      const member = open.at(-1)?.members.at(-1);
      if (member) member.end = member.value.end = spanAt(offset, 1).end;
    };
    visit(
      text.slice(document.start, document.end),
      {
        onObjectBegin: (offset) => add('mapping', spanAt(offset, 1)),
        onArrayBegin: (offset) => add('list', spanAt(offset, 1)),
        onObjectEnd: close,
        onArrayEnd: close,
        onLiteralValue: (_value, offset, length) => add('scalar', spanAt(offset, length)),
        onObjectProperty: (key, offset, length) =>
          void (pending = { name: key, key: spanAt(offset, length) }),
        onComment: (offset, length) => void comments.push(spanAt(offset, length)),
      },
      { allowTrailingComma: true },
    );
  }
  return { root, comments };
}
