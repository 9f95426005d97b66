import { encodeLike } from '../documents/decode.js';
import type { Edit } from '../model/edit.js';
import { PathTree } from '../model/json/path-tree.js';
import type { Path } from '../model/json/path.js';
import { toJsonText } from '../model/json/text.js';
import { AliasMap } from './alias-map.js';
import { openBytes } from './editable.js';
import { formGroups, type ResolvedFix } from './fix-groups.js';
import { FixVerifier } from './fix-verifier.js';
import { resolveFix, Unfixable } from './resolve-edits.js';

export interface FixOutcome {
  bytes: Uint8Array;
  /** Indexes into the fixes. One that is in neither list overlaps another, and may succeed in a later call. */
  applied: number[];
  refused: { index: number; reason: string }[];
}

const SHARED = 'the value comes from a YAML alias that other places share';
const UNSAFE = 'editing the text would change another value or lose a comment';

/** Applies each fix completely or not at all, and changes no other byte. Paths refer to the file as it is given. */
export function applyFixes(name: string, bytes: Uint8Array, fixes: readonly (readonly Edit[])[]): FixOutcome {
  const file = openBytes(name, bytes);
  if (typeof file === 'string')
    return { bytes, applied: [], refused: fixes.map((_, index) => ({ index, reason: file })) };

  const reasons = new Map<number, string>();
  const resolved = fixes.flatMap((edits, index): ResolvedFix[] => {
    try {
      return [{ index, edits, steps: resolveFix(file.layout.root, file.documents, edits) }];
    } catch (error) {
      if (!(error instanceof Unfixable)) throw error;
      reasons.set(index, error.message);
      return [];
    }
  });

  const aliases = new AliasMap(file.layout, file.documents);
  const edited = new EditedPaths();
  const verifier = new FixVerifier(name, file, aliases);
  const candidates = formGroups(resolved, aliases).filter(({ indexes, edits, isRequestedForEveryUse }) => {
    if (!isRequestedForEveryUse) for (const index of indexes) reasons.set(index, SHARED);
    if (!isRequestedForEveryUse || edited.overlaps(edits)) return false;
    edited.add(edits);
    return true;
  });
  verifier.admit(candidates);

  // Another fix may have removed the reason why this one was skipped.
  const changed = new EditedPaths();
  for (const { edits } of verifier.admitted) changed.add(edits);
  for (const index of reasons.keys()) if (changed.overlaps(fixes[index] ?? [])) reasons.delete(index);
  for (const index of verifier.rejected.flatMap(({ indexes }) => indexes)) reasons.set(index, UNSAFE);

  return {
    bytes: verifier.admitted.length > 0 ? encodeLike(bytes, verifier.text) : bytes,
    applied: verifier.admitted.flatMap(({ indexes }) => indexes).sort((a, b) => a - b),
    refused: Array.from(reasons, ([index, reason]) => ({ index, reason })).sort((a, b) => a.index - b.index),
  };
}

/** The places that accepted fixes change. A place overlaps those above and below it. */
class EditedPaths {
  private readonly claimed = new PathTree<true>();

  overlaps(edits: readonly Edit[]): boolean {
    return edits.flatMap(placesOf).some((path) => this.touches(path));
  }

  add(edits: readonly Edit[]): void {
    for (const path of edits.flatMap(placesOf)) this.claimed.at(path).value = true;
  }

  private touches(path: Path): boolean {
    let node: PathTree<true> | undefined = this.claimed;
    for (const step of path) {
      if (node?.value) return true;
      node = node?.child(step);
    }
    return node !== undefined;
  }
}

function placesOf(edit: Edit): Path[] {
  const { op, path } = edit;
  // Only the new item is claimed, so that many fixes can add to one list.
  if (op === 'append') return [[...path, `+${toJsonText(edit.value, '')}`]];
  if (op === 'rename') return [path, [...path.slice(0, -1), edit.key]];
  return op === 'move' ? [path, [...edit.into, ...path.slice(-1)]] : [path];
}
