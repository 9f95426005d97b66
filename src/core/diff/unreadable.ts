import type { NotCompared } from '../model/change.js';
import type { ToolSet } from '../model/tool-set.js';
import { mapPair, type Pair } from './pair.js';
import type { PlacedChange } from './tools/entries.js';

/** Excludes each file that is unreadable on either side, because its tools would seem to be removed or added. */
export function excludeUnreadable(toolSets: Pair<readonly ToolSet[]>): {
  readable: Pair<ToolSet[]>;
  changes: PlacedChange[];
  notCompared: NotCompared[];
} {
  const byName = mapPair(toolSets, (all) => new Map(all.map((toolSet) => [toolSet.document.name, toolSet])));
  const failed = new Map(
    [...toolSets.before, ...toolSets.after].filter(isUnreadable).map((each) => [each.document.name, each]),
  );
  const changes: PlacedChange[] = [];
  const notCompared: NotCompared[] = [];
  for (const [file, { diagnostics }] of failed) {
    const { before, after } = mapPair(byName, (all) => all.get(file));
    const [cause] = diagnostics;
    const isNew = after !== undefined && isUnreadable(after);
    const message = `${isNew ? 'This file' : 'The old version of this file'} cannot be read, so its tools were not compared.`;
    if (before && (!isUnreadable(before) || (after && !isNew))) {
      const place = { document: (after ?? before).document, at: [], span: isNew ? cause?.span : undefined };
      changes.push({
        tool: null,
        kind: 'file-unreadable',
        breaking: null,
        message,
        help: cause?.message,
        place,
      });
    } else if (after) notCompared.push({ file, message: cause?.message ?? message });
  }
  const readable = mapPair(toolSets, (all) => all.filter(({ document }) => !failed.has(document.name)));
  return { readable, changes, notCompared };
}

/** A document that was read and has no tools is not unreadable: all its tools were removed. */
export function isUnreadable({ lists, unread, diagnostics }: ToolSet): boolean {
  return lists.length === 0 && !unread?.length && diagnostics.some(({ rule }) => rule !== 'no-tools');
}
