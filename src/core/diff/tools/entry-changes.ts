import { languageOf } from '../../code/syntax/language.js';
import { startsWith } from '../../model/json/path.js';
import { cut, quote } from '../../model/text.js';
import type { ToolSet } from '../../model/tool-set.js';
import type { Pair } from '../pair.js';
import { isUnreadable } from '../unreadable.js';
import { wordDiff } from '../word-diff.js';
import { compareTools, exampleCall } from './compare-tools.js';
import {
  fileOf,
  hasUnknownName,
  listsOf,
  type Entry,
  type List,
  type PlacedChange,
  type RelatedLocation,
} from './entries.js';
import { otherEntryChanges } from './fields.js';
import { adviceOnNewTool } from './hint-changes.js';
import { RUN_TIME_HELP } from './code-changes.js';

export function additionOf({ name, place, tool }: Entry, replaced: readonly Entry[]): PlacedChange {
  const words = wordDiff({ before: '', after: tool?.description ?? '' });
  return {
    tool: name ?? null,
    kind: 'tool-added',
    breaking: false,
    message: 'The tool was added.',
    words,
    place,
    ...(tool && adviceOnNewTool(tool)),
    ...(replaced.length > 0 && { replaces: replaced.flatMap((entry) => entry.name ?? []) }),
  };
}

/** The context, in the new version, of an entry that has no counterpart. */
export interface Remains {
  /** The list that its list became. */
  successor: List | undefined;
  /** The new code has more places that may define a tool with an unknown name, and this tool may be in one of them. */
  mayBeHidden: boolean;
  /** An entry of the same name in another list. */
  sameName: Entry | undefined;
  /** The tools that seem to replace it. */
  replacements: readonly Entry[];
}

export function removalOf(
  entry: Entry,
  { successor, mayBeHidden, sameName, replacements }: Remains,
): PlacedChange {
  const { name, tool } = entry;
  const change = { tool: name ?? null, kind: 'tool-removed' as const, ...placeOfRemoval(entry, successor) };
  if (name === undefined || hasUnknownName(entry) || mayBeHidden)
    return { ...change, breaking: null, message: 'The tool is no longer found.', help: RUN_TIME_HELP };
  if (sameName && !successor) {
    const help = `${quote(fileOf(sameName.list))} has a tool of this name, so this may have been a copy.`;
    return { ...change, breaking: null, message: 'This definition of the tool was removed.', help };
  }
  const removal = {
    ...change,
    breaking: true,
    message: 'The tool was removed.',
    example: tool && exampleCall(tool),
  };
  if (replacements.length === 0)
    return successor
      ? { ...removal, related: [{ kind: 'old-definition', tool: name, place: entry.place }] }
      : removal;
  const related = replacements.map((each): RelatedLocation => ({
    kind: 'replacement',
    tool: each.name ?? null,
    place: each.place,
  }));
  return { ...removal, place: entry.place, inBase: true, related };
}

/** For a tool that left a list that is still there, while another list gained a different one of its name. */
export function uncertainMoveOf({ before, after }: Pair<Entry>, successor: List | undefined): PlacedChange {
  return {
    tool: before.name ?? null,
    kind: 'tool-removed',
    breaking: null,
    message: 'The tool is no longer in this list.',
    help: `It was compared with a different tool of its name that is new in ${quote(fileOf(after.list))}. If that is a different tool, this one was removed.`,
    ...placeOfRemoval(before, successor),
  };
}

function placeOfRemoval(entry: Entry, successor: List | undefined): Pick<PlacedChange, 'place' | 'inBase'> {
  return successor ? { place: successor.place } : { place: entry.place, inBase: true };
}

/** The places in code that may define a tool with an unknown name. */
export function openEnds(toolSet: ToolSet): number {
  const { document, lists } = toolSet;
  if (isUnreadable(toolSet)) return Number(languageOf(document.name) !== undefined);
  const spreads = document.unknownParts?.filter(
    ({ kind, path }) =>
      kind === 'members' && lists.some((list) => list.container !== 'single' && startsWith(list.path, path)),
  );
  if (!spreads) return 0;
  return spreads.length + listsOf(toolSet).flatMap(({ entries }) => entries.filter(hasUnknownName)).length;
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
    if (after.tool.origin.isUnreached && before.tool.origin.isUnreached === false)
      placed.unshift({
        tool,
        kind: 'tool-removed',
        breaking: null,
        message: 'The tool is still defined, but the code that calls or imports it is no longer found.',
        help: 'If nothing registers it now, it was removed.',
        place: { document: place.document, at: place.at },
      });
    return [...renamingOf(entries), ...placed];
  }
  if (before.other !== undefined && after.other !== undefined)
    return otherEntryChanges({ before: before.other, after: after.other }).map((change) => ({
      ...change,
      tool,
      place,
    }));
  if (!(before.tool ?? before.other ?? after.tool ?? after.other)) return [];
  const message = !(after.tool ?? after.other)
    ? 'The tool can no longer be read from the code, so it was not compared.'
    : 'The tool is now defined in a different way, and the two cannot be compared.';
  return [{ tool, kind: 'tool-unread', breaking: null, message, place }];
}

function renamingOf({ before, after }: Pair<Entry>): PlacedChange[] {
  if (before.name === after.name || before.name === undefined) return [];
  const change = { tool: before.name, kind: 'tool-renamed' as const, place: after.place };
  if (hasUnknownName(before))
    return [
      {
        ...change,
        breaking: null,
        message: "The code that gives the tool's name changed.",
        help: RUN_TIME_HELP,
      },
    ];
  if (after.name === undefined || hasUnknownName(after))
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
