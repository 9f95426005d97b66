import type { Path } from './json/path.js';
import type { Json } from './json/value.js';

/** A change to a document's value, which an editor then makes in the text. */
export type Edit =
  /** Replaces a value, or adds a member at the end of its object. */
  | { op: 'set'; path: Path; value: Json }
  /** Removes a member of an object. */
  | { op: 'remove'; path: Path }
  | { op: 'rename'; path: Path; key: string }
  /** Adds an item to the end of a list. A list that does not exist yet is added to its object. */
  | { op: 'append'; path: Path; value: Json }
  /** Moves a member, under the same key, to the end of another object. */
  | { op: 'move'; path: Path; into: Path }
  /** Turns an object into `{type: "object", properties: {…}}`. The members named in `except` stay outside. */
  | { op: 'wrap'; path: Path; except: readonly string[] };

export function mapPaths(edit: Edit, map: (path: Path) => Path): Edit {
  const path = map(edit.path);
  return edit.op === 'move' ? { ...edit, path, into: map(edit.into) } : { ...edit, path };
}
