import type { Edit } from '../../model/edit.js';
import { PathTree } from '../../model/json/path-tree.js';
import { valueAt, type Path } from '../../model/json/path.js';
import { isObject, objectFrom, type Json, type JsonObject } from '../../model/json/value.js';
import { listOf, capitalise, quote } from '../../model/text.js';
import type { SchemaEditor } from './schema-editor.js';

/** A rule's fix, with paths that start at the schema's root. */
export interface Correction {
  at: Path;
  fix: readonly Edit[];
  /** The mistake has several possible meanings. This sentence says which one the edits assume. */
  assumption?: string | undefined;
}

/** Applies to a schema the edits that `check --fix` would apply to its text, and lists each correction. */
export function applyCorrections(editor: SchemaEditor, corrections: readonly Correction[]): void {
  // By the path of the object or list that they change.
  const edits = new PathTree<Map<string, Edit[]>>();
  for (const correction of corrections) {
    listCorrection(editor, correction);
    for (const edit of correction.fix) {
      const members = (edits.at(edit.path.slice(0, -1)).value ??= new Map<string, Edit[]>());
      const key = String(edit.path.at(-1));
      members.set(key, [...(members.get(key) ?? []), edit]);
    }
  }
  if (corrections.length > 0) editor.root = edited(editor.root, edits, editor) as JsonObject;
}

type Member = [key: string, value: Json | undefined];

function edited(value: Json, edits: PathTree<Map<string, Edit[]>> | undefined, editor: SchemaEditor): Json {
  if (!edits || !(isObject(value) || Array.isArray(value))) return value;
  const added = [...(edits.value?.keys() ?? [])].filter((key) => !Object.hasOwn(value, key));
  const members = [
    ...Object.entries(value).map(([key, item]): Member => [key, edited(item, edits.child(key), editor)]),
    ...added.map((key): Member => [key, undefined]),
  ].map((member) => (edits.value?.get(member[0]) ?? []).reduce(withEdit, member));
  return Array.isArray(value)
    ? members.map(([, item]) => item ?? null)
    : editor.derive(value, objectFrom(members));
}

function withEdit([key, value]: Member, edit: Edit): Member {
  switch (edit.op) {
    case 'set':
      return [key, edit.value];
    case 'remove':
      return [key, undefined];
    case 'rename':
      return [edit.key, value];
    case 'append':
      return [key, [...(Array.isArray(value) ? value : []), edit.value]];
    default:
      throw new Error(`A schema repair cannot use the edit "${edit.op}".`);
  }
}

function listCorrection(editor: SchemaEditor, { at, fix, assumption }: Correction): void {
  const { node, steps } = enclosingNode(editor, at);
  const done = `${capitalise(listOf(fix.map((edit) => describeEdit(editor, edit))))} in ${editor.describeNode(node)}.`;
  editor.note(node, steps, assumption ? `${done} ${assumption}` : done, assumption !== undefined);
}

function describeEdit(editor: SchemaEditor, edit: Edit): string {
  const keyword = quote(enclosingNode(editor, edit.path).steps[0] ?? '');
  const old = quote(valueAt(editor.root, edit.path) ?? null);
  switch (edit.op) {
    case 'set':
      return `changed ${keyword} from ${old} to ${quote(edit.value)}`;
    case 'rename':
      return `renamed ${keyword} to ${quote(edit.key)}`;
    case 'append':
      return `added ${quote(edit.value)} to the ${keyword} list`;
    default:
      return `removed ${keyword}: ${old}`;
  }
}

/** The innermost schema around a path, and the rest of the path. */
function enclosingNode({ root, index }: SchemaEditor, path: Path): { node: JsonObject; steps: Path } {
  for (let length = path.length - 1; length > 0; length--) {
    const node = index.nodeFor(valueAt(root, path.slice(0, length)));
    if (node) return { node: node.schema, steps: path.slice(length) };
  }
  return { node: root, steps: path };
}
