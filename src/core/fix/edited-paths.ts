import { PathTree } from '../model/json/path-tree.js';
import type { Path } from '../model/json/path.js';
import { toJsonText } from '../model/json/text.js';
import type { Edit } from '../model/edit.js';

/** The places that accepted fixes change. A place overlaps those above and below it. */
export class EditedPaths {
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
