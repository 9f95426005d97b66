import type { ChangeReport, Move, NotCompared, ToolCost } from '../model/change.js';
import { writtenPath } from '../model/document.js';
import { documentPointer } from '../model/json/path.js';
import { sameJson } from '../model/json/value.js';
import { count } from '../model/text.js';
import type { ToolSet } from '../model/tool-set.js';
import type { Tool } from '../model/tool.js';
import { tokensOfTool } from '../tokens/estimate.js';
import { mapPair, type Matching, type Pair } from './pair.js';
import { publishChanges, semverOf } from './publish.js';
import { fileOf, listsOf, type Entry, type List } from './tools/entries.js';
import { additionOf, changesOf, openEnds, removalOf, uncertainMoveOf } from './tools/entry-changes.js';
import { matchEntries, matchLists } from './tools/match.js';
import { withReplacements, withStaleMentions } from './tools/replacements.js';
import { excludeUnreadable } from './unreadable.js';

export interface DiffOptions {
  /** Each side is one file, and the two are versions of each other whatever their names. */
  isOneFile?: boolean;
}

const COSTLIEST_TOOLS_SHOWN = 5;

/** What changes for the model between two versions of any number of documents. */
export function diffToolSets(
  before: readonly ToolSet[],
  after: readonly ToolSet[],
  { isOneFile = false }: DiffOptions = {},
): ChangeReport {
  const { readable, ...unreadable } = excludeUnreadable({ before, after });
  const lists = mapPair(readable, (toolSets) => toolSets.flatMap(listsOf));
  const listPairs = matchLists(lists, isOneFile);
  const { replacements, ...matching } = withReplacements(matchEntries(lists, listPairs));
  const successors = new Map(listPairs.map((pair) => [pair.before, pair.after]));
  const files = new Map(readable.after.map((toolSet) => [toolSet.document.name, toolSet]));
  const kept = new Map(matching.pairs.map(({ after }) => [after.name, after]));
  const hasLeftItsList = ({ before: { list }, after }: Pair<Entry>): boolean =>
    successors.has(list)
      ? successors.get(list) !== after.list
      : !isOneFile && files.has(fileOf(list)) && fileOf(list) !== fileOf(after.list);
  const replacedBy = (added: Entry): Entry[] =>
    [...replacements].flatMap(([removed, all]) => (all.includes(added) ? removed : []));
  // A tool in code may also have moved to another file, where its name cannot be read.
  const unnamed = mapPair({ before, after }, (toolSets) =>
    toolSets.reduce((sum, toolSet) => sum + openEnds(toolSet), 0),
  );
  const placed = [
    ...unreadable.changes,
    ...matching.rest.before.map((entry) => {
      const successor = successors.get(entry.list);
      const { toolSet } = entry.list;
      const file = isOneFile ? after[0] : (successor?.toolSet ?? files.get(fileOf(entry.list)));
      return removalOf(entry, {
        successor,
        mayBeHidden:
          (file !== undefined && openEnds(file) > openEnds(toolSet)) ||
          (toolSet.document.unknownParts !== undefined && unnamed.after > unnamed.before),
        sameName: kept.get(entry.name),
        replacements: replacements.get(entry) ?? [],
      });
    }),
    ...matching.pairs.flatMap((pair) => {
      const own = changesOf(pair);
      const isDoubtful = own.length > 0 && pair.before.name === pair.after.name && hasLeftItsList(pair);
      return isDoubtful ? [uncertainMoveOf(pair, successors.get(pair.before.list)), ...own] : own;
    }),
    ...matching.rest.after.map((entry) => additionOf(entry, replacedBy(entry))),
  ];
  const changes = publishChanges(
    withStaleMentions(
      placed,
      lists.after.flatMap(({ entries }) => entries),
    ),
  );

  const costs = costsOf(matching);
  const total = (key: 'tokensBefore' | 'tokensAfter'): number =>
    costs.reduce((sum, cost) => sum + cost[key], 0);
  const counted = (verdict: boolean | null): number =>
    changes.filter(({ breaking }) => breaking === verdict).length;
  return {
    changes,
    moved: movesOf(matching.pairs, successors, isOneFile),
    notCompared: [...unreadable.notCompared, ...unreadIn(readable)],
    largest: costs
      .filter(({ tokensAfter }) => tokensAfter > 0)
      .sort((a, b) => b.tokensAfter - a.tokensAfter)
      .slice(0, COSTLIEST_TOOLS_SHOWN),
    summary: {
      breaking: counted(true),
      unsure: counted(null),
      compatible: counted(false),
      review: changes.filter(({ review }) => review).length,
      semver: semverOf(changes),
      toolsBefore: costs.filter(({ tokensBefore }) => tokensBefore > 0).length,
      toolsAfter: costs.filter(({ tokensAfter }) => tokensAfter > 0).length,
      tokensBefore: total('tokensBefore'),
      tokensAfter: total('tokensAfter'),
    },
  };
}

/** A tool that moved with its list is covered by the move of that list. */
function movesOf(pairs: Pair<Entry>[], successors: Map<List, List>, isOneFile: boolean): Move[] {
  const moves = pairs.flatMap(({ before, after }): Move[] => {
    const [from, to] = [fileOf(before.list), fileOf(after.list)];
    const successor = successors.get(before.list);
    if (from !== to && !isOneFile)
      return [successor === after.list ? { from, to } : { tool: after.name, from, to }];
    if (!successor || addressOf(before.list) === addressOf(after.list) || successor === after.list) return [];
    return [{ tool: after.name, from: addressOf(before.list), to: addressOf(after.list) }];
  });
  return [...new Map(moves.map((move) => [JSON.stringify(move), move])).values()];
}

/** Distinguishes the lists of one file: `agents.json#/admin/tools`. */
function addressOf(list: List): string {
  return `${fileOf(list)}#${documentPointer(writtenPath(list.place))}`;
}

/** Tools that could not be read may have changed if their file has. */
function unreadIn({ before, after }: Pair<ToolSet[]>): NotCompared[] {
  const oldTexts = new Map(before.map(({ document }) => [document.name, document.file.text]));
  return after.flatMap(({ document: { name, file }, unread = [] }) => {
    if (unread.length === 0 || oldTexts.get(name) === file.text) return [];
    const message = `${count(unread.length, 'tool')} here could not be read, so only names were compared. To compare more, add the code under "sources" in the config.`;
    return { file: name, message };
  });
}

/** What each tool costs on each side. One that is unchanged is counted once, and so is one with conditional versions. */
function costsOf({ pairs, rest }: Matching<Entry>): ToolCost[] {
  const all: Partial<Pair<Entry>>[] = [
    ...pairs,
    ...rest.before.map((before) => ({ before })),
    ...rest.after.map((after) => ({ after })),
  ];
  return all.flatMap(({ before, after }) => {
    const [old, now, entry] = [countedTool(before), countedTool(after), after ?? before];
    if (!entry || !(old ?? now)) return [];
    const tokensAfter = now ? tokensOfTool(now) : 0;
    const isSame = sameJson(old?.origin.entry, now?.origin.entry);
    const tokensBefore = isSame || !old ? Number(isSame) * tokensAfter : tokensOfTool(old);
    return { tool: entry.name ?? null, file: fileOf(entry.list), tokensBefore, tokensAfter };
  });
}

function countedTool(entry: Entry | undefined): Tool | undefined {
  return entry?.tool?.origin.isVariant ? undefined : entry?.tool;
}
