import { visit } from 'jsonc-parser';
import { documentSpans } from '../documents/json/json-lines.js';
import type { Outline } from '../documents/outline.js';
import type { Span } from '../model/source-file.js';

/** The outline of a file, as a list of its documents, and its comments. */
export function outlineJson(name: string, text: string): { root: Outline; comments: Span[] } {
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
