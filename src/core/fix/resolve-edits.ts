import { toPointer, valueAt, type Path } from '../model/json/path.js';
import type { Json } from '../model/json/value.js';
import { memberOf, resolveAlias, type Member, type Outline } from '../documents/outline.js';
import { quote } from '../model/text.js';
import type { Edit } from '../model/edit.js';

/** An edit whose paths have been resolved to pieces of text. */
export type Step =
  | { op: 'replace'; node: Outline; parent: Outline; value: Json }
  | { op: 'add'; node: Outline; name: string; value: Json }
  /** Without a name, `node` is the list; with one, the mapping that has no such list yet. */
  | { op: 'append'; node: Outline; name?: string; value: Json }
  | { op: 'remove'; member: Member }
  | { op: 'rename'; member: Member; name: string }
  | { op: 'move'; member: Member; node: Outline; value: Json }
  | { op: 'wrap'; node: Outline; except: readonly string[] };

/** Thrown when a fix cannot be made. The message is a clause that says why. */
export class Unfixable extends Error {}

/** One step for each of a fix's edits. */
export function resolveFix(root: Outline, documents: Json[], fix: readonly Edit[]): Step[] {
  const renamed = new Set(fix.filter(({ op }) => op === 'rename').map(({ path }) => toPointer(path)));
  const steps = fix.map((edit) => resolveEdit(root, documents, edit, renamed));
  const vacated = new Set(steps.flatMap((step) => ('member' in step ? step.member : [])));
  for (const step of steps) {
    if (step.op !== 'rename' && step.op !== 'move') continue;
    const holder =
      step.op === 'move' ? memberOf(step.node, step.member.name) : memberOf(step.member.parent, step.name);
    if (holder && !vacated.has(holder)) throw new Unfixable(`the key ${quote(holder.name)} is already taken`);
  }
  return steps;
}

function resolveEdit(root: Outline, documents: Json[], edit: Edit, renamed: ReadonlySet<string>): Step {
  const { op, path } = edit;
  if (op === 'wrap') return { op, node: nodeAt(root, path, 'mapping'), except: edit.except };
  const name = String(path.at(-1));
  const holder = nodeAt(root, path.slice(0, -1));
  const member = memberOf(holder, name);

  // A key that the same fix renames may be set again.
  if (op === 'set' && member && !renamed.has(toPointer(path)))
    return { op: 'replace', node: resolveAlias(member.value), parent: member.parent, value: edit.value };
  if (op === 'append' && member) return { op, node: nodeAt(root, path, 'list'), value: edit.value };
  if (holder.kind !== 'mapping') throw unexpectedShape();
  if (op === 'set') return { op: 'add', node: holder, name, value: edit.value };
  if (op === 'append') return { op, node: holder, name, value: edit.value };

  if (!member) throw unexpectedShape();
  if (op === 'remove') return { op, member };
  if (op === 'rename') return { op, member, name: edit.key };
  return { op, member, node: nodeAt(root, edit.into, 'mapping'), value: valueAt(documents, path) ?? null };
}

function nodeAt(root: Outline, path: Path, kind?: Outline['kind']): Outline {
  let node = root;
  for (const step of path) {
    const member = memberOf(node, step);
    if (!member) throw unexpectedShape();
    node = resolveAlias(member.value);
  }
  if (kind && node.kind !== kind) throw unexpectedShape();
  return node;
}

function unexpectedShape(): Unfixable {
  return new Unfixable('the place to edit is missing or holds another kind of value');
}
