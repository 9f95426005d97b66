import { PathTree } from '../model/json/path-tree.js';
import type { Path } from '../model/json/path.js';
import { isObject, type Json } from '../model/json/value.js';
import type { Note } from '../model/note.js';
import { quote } from '../model/text.js';
import type { ToolSet } from '../model/tool-set.js';

/** Everything in a source that is not an entry of its lists: a request's other keys, or a document without tools. */
export function leftoversOf(toolSet: ToolSet): Note[] {
  const { document, lists } = toolSet;
  const entries = new PathTree<true>();
  for (const { tools, others } of lists) {
    for (const { path } of [...tools.map(({ origin }) => origin), ...others]) entries.at(path).value = true;
  }
  const notes = bundledDefinitionsOf(toolSet);
  for (const { at } of notes) entries.at(at).value = true;
  for (const at of lists.flatMap(({ unselected = [] }) => unselected)) entries.at(at).value = true;
  for (const at of lists.flatMap(({ repeats = [] }) => repeats)) {
    entries.at(at).value = true;
    const message = 'An earlier list has the same entry, so it is written once.';
    notes.push({ document, at, tool: undefined, message, lossy: false });
  }
  function visit(value: Json, node: PathTree<true> | undefined, at: Path): void {
    const step = at.at(-1);
    // A "---" with nothing after it is an empty document.
    if (node?.value || (at.length === 1 && value === null)) return;
    if (!node) {
      const subject =
        typeof step === 'string'
          ? quote(step)
          : `${at.length === 1 ? 'Document' : 'Item'} ${Number(step) + 1}`;
      notes.push({
        document,
        at,
        tool: undefined,
        message: `${subject} is not a tool, and is omitted.`,
        lossy: true,
      });
    } else if (Array.isArray(value)) value.forEach((item, i) => visit(item, node.child(i), [...at, i]));
    else if (isObject(value))
      for (const [key, item] of Object.entries(value)) visit(item, node.child(key), [...at, key]);
  }
  visit(document.values ?? [], entries, []);
  return notes;
}

export function bundledDefinitionsOf({ document, bundled = [] }: ToolSet): Note[] {
  return bundled.map((at) => ({
    document,
    at,
    tool: undefined,
    message: `${quote(String(at.at(-1)))} is omitted, because each tool has a copy of the definitions that it uses.`,
    lossy: false,
  }));
}
