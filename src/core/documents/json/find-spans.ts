import { visit } from 'jsonc-parser';
import { PathTree } from '../../model/json/path-tree.js';
import type { Path } from '../../model/json/path.js';
import { FILE_START, type Span } from '../../model/source-file.js';
import { documentSpans } from './json-lines.js';

interface Frame {
  wanted: PathTree<Span> | undefined;
  /** The index of the next item, or the key just read. */
  step: number | string;
  key?: Span;
}

/** The visitor has no other way to stop. */
const ALL_FOUND = new Error('Every path is found.');

/**
 * A member's span is its key, with its value if that is a scalar. An item's span is its value or its opening bracket.
 * The last of duplicate keys wins, so the search can only stop early with `keysAreUnique`.
 */
export function locateInJson(
  name: string,
  text: string,
  paths: readonly Path[],
  keysAreUnique: boolean,
): Span[] {
  const root = new PathTree<Span>();
  const leaves = paths.map((path) => root.at(path));

  const pending = new Set(leaves);

  function search({ start, end }: Span, index: number): void {
    if (!root.child(index)) return;
    const stack: Frame[] = [{ wanted: root, step: index }];

    function reach(offset: number, length: number, isScalar: boolean): PathTree<Span> | undefined {
      const frame = stack.at(-1);
      const wanted = frame?.wanted?.child(frame.step);
      if (typeof frame?.step === 'number') frame.step++;
      const value = { start: start + offset, end: start + offset + length };
      if (wanted)
        wanted.value = frame?.key
          ? { start: frame.key.start, end: (isScalar ? value : frame.key).end }
          : value;
      if (keysAreUnique && wanted && pending.delete(wanted) && pending.size === 0) throw ALL_FOUND;
      return wanted;
    }

    function enter(offset: number): boolean {
      const wanted = reach(offset, 1, false);
      stack.push({ wanted, step: 0 });
      return wanted?.isLeaf === false;
    }

    visit(
      text.slice(start, end),
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: () => void stack.pop(),
        onArrayEnd: () => void stack.pop(),
        onLiteralValue: (_value, offset, length) => void reach(offset, length, true),
        onObjectProperty(key, offset, length) {
          Object.assign(stack.at(-1) ?? {}, {
            step: key,
            key: { start: start + offset, end: start + offset + length },
          });
        },
      },
      { allowTrailingComma: true },
    );
  }

  try {
    documentSpans(name, text).forEach(search);
  } catch (error) {
    if (error !== ALL_FOUND) throw error;
  }

  return leaves.map((leaf) => leaf.value ?? FILE_START);
}
