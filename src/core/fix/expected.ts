import { valueAt, type Path } from '../model/json/path.js';
import { isObject, own, sameJson, type Json } from '../model/json/value.js';
import type { Edit } from '../model/edit.js';

/** A copy of a value that can be changed, in which no part is shared. A list is keyed by its indexes. */
class Copy extends Map<string, Copy | Json> {
  isList = false;
}

/**
 * Whether `actual` is `documents` with the edits applied. This works on values only, so it independently checks the
 * code that edits text. The members at the paths in `unchecked` may have any value.
 */
export function isEditedCopy(
  actual: Json[],
  documents: Json[],
  edits: readonly Edit[],
  unchecked: readonly Path[],
): boolean {
  const root = copyOf(documents);
  // Every path is resolved before anything changes, and all keys are removed before any is added.
  const places = edits.map((edit) => placeOf(root, edit));
  for (const { edit, parent, key } of places) if (VACATING.includes(edit.op)) parent.delete(key);
  for (const place of places) fill(place);
  for (const path of unchecked)
    copyAt(root, path.slice(0, -1)).set(String(path.at(-1)), copyOf(valueAt(actual, path) ?? null));
  return matches(root, actual);
}

const VACATING: readonly Edit['op'][] = ['remove', 'rename', 'move'];

interface Place {
  edit: Edit;
  parent: Copy;
  key: string;
  old: Copy | Json;
  into: Copy;
}

function placeOf(root: Copy | Json, edit: Edit): Place {
  const parent = copyAt(root, edit.path.slice(0, -1));
  const key = String(edit.path.at(-1));
  const into = edit.op === 'move' ? copyAt(root, edit.into) : parent;
  return { edit, parent, key, old: parent.get(key) ?? null, into };
}

function fill({ edit, parent, key, old, into }: Place): void {
  if (edit.op === 'set') parent.set(key, copyOf(edit.value));
  else if (edit.op === 'rename') parent.set(edit.key, old);
  else if (edit.op === 'move') into.set(key, old);
  else if (edit.op === 'wrap') wrap(copyAt(old, []), edit.except);
  else if (edit.op === 'append') {
    if (!parent.has(key)) parent.set(key, copyOf([]));
    const list = copyAt(parent, [key]);
    list.set(String(list.size), copyOf(edit.value));
  }
}

function wrap(object: Copy, except: readonly string[]): void {
  const properties = new Copy([...object].filter(([key]) => !except.includes(key)));
  for (const key of properties.keys()) object.delete(key);
  if (!object.has('type')) object.set('type', 'object');
  object.set('properties', properties);
}

function copyOf(value: Json): Copy | Json {
  if (!Array.isArray(value) && !isObject(value)) return value;
  const copy = new Copy();
  copy.isList = Array.isArray(value);
  for (const [key, item] of Object.entries(value)) copy.set(key, copyOf(item));
  return copy;
}

/** A path that does not lead to a collection returns a detached one. */
function copyAt(root: Copy | Json, path: Path): Copy {
  let value: Copy | Json | undefined = root;
  for (const step of path) value = value instanceof Copy ? value.get(String(step)) : undefined;
  return value instanceof Copy ? value : new Copy();
}

function matches(expected: Copy | Json, actual: Json | undefined): boolean {
  if (!(expected instanceof Copy)) return sameJson(expected, actual);
  if (!(expected.isList ? Array.isArray(actual) : isObject(actual))) return false;
  const members = actual as Record<string, Json>;
  if (Object.keys(members).length !== expected.size) return false;
  return [...expected].every(([key, item]) => matches(item, own(members, key)));
}
