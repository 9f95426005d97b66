import { startsWith } from '../../model/json/path.js';
import { cut, quote } from '../../model/text.js';
import type { ToolSet } from '../../model/tool-set.js';
import type { Pair } from '../pair.js';
import { textChange } from '../word-diff.js';
import { compareTools, exampleCall } from './compare-tools.js';
import { listsOf, type Entry, type List, type PlacedChange } from './entries.js';
import { otherEntryChanges } from './fields.js';
import { ONLY_RUNNING_TELLS } from './unknown-parts.js';

export function additionOf({ name, place, tool }: Entry): PlacedChange {
  const { words } = textChange('', { before: '', after: tool?.description ?? '' });
  return {
    tool: name ?? null,
    kind: 'tool-added',
    breaking: false,
    message: 'The tool was added.',
    words,
    place,
  };
}

/** `successor` is the list that the entry's list became, and `file` its file as it is now. */
export function removalOf(
  entry: Entry,
  successor: List | undefined,
  file: ToolSet | undefined,
): PlacedChange {
  const { name, tool, list } = entry;
  const where = successor ? { place: successor.place } : { place: entry.place, inBase: true as const };
  const change = { tool: name ?? null, kind: 'tool-removed' as const, ...where };
  if (name === undefined || (file && openEnds(file) > openEnds(list.toolSet)))
    return { ...change, breaking: null, message: 'The tool is no longer found.', help: ONLY_RUNNING_TELLS };
  return { ...change, breaking: true, message: 'The tool was removed.', example: tool && exampleCall(tool) };
}

/** The places in code where a tool can be without showing its name. */
function openEnds(toolSet: ToolSet): number {
  const { document, lists } = toolSet;
  const spreads = document.unknownParts?.filter(
    ({ kind, path }) =>
      kind === 'members' && lists.some((list) => list.container !== 'single' && startsWith(list.path, path)),
  );
  if (!spreads) return 0;
  return (
    spreads.length +
    listsOf(toolSet).flatMap(({ entries }) => entries.filter(({ name }) => name === undefined)).length
  );
}

export function changesOf(entries: Pair<Entry>): PlacedChange[] {
  const { before, after } = entries;
  const tool = after.name ?? before.name ?? null;
  const { place } = after;
  if (before.tool && after.tool) {
    const changes = compareTools({ before: before.tool, after: after.tool });
    const placed = changes.map(({ at, ...change }) => ({
      ...change,
      tool,
      place: { document: place.document, at },
    }));
    return [...renamingOf(entries), ...placed];
  }
  if (before.other !== undefined && after.other !== undefined)
    return otherEntryChanges({ before: before.other, after: after.other }).map((change) => ({
      ...change,
      tool,
      place,
    }));
  if (!(before.tool ?? before.other ?? after.tool ?? after.other)) return [];
  const message = 'The tool is defined in another way now, and the two cannot be compared.';
  return [{ tool, kind: 'tool-unread', breaking: null, message, place }];
}

function renamingOf({ before, after }: Pair<Entry>): PlacedChange[] {
  if (before.name === after.name || before.name === undefined) return [];
  const change = { tool: before.name, kind: 'tool-renamed' as const, place: after.place };
  if (after.name === undefined)
    return [{ ...change, breaking: null, message: "The tool's name can no longer be read." }];
  return [
    {
      ...change,
      breaking: true,
      message: `Tool ${quote(cut(before.name, 50))} was renamed to ${quote(cut(after.name, 50))}.`,
      renamedTo: after.name,
      example: before.tool && exampleCall(before.tool),
    },
  ];
}
