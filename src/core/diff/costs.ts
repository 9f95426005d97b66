import type { ToolCost } from '../model/change.js';
import { sameJson } from '../model/json/value.js';
import type { Tool } from '../model/tool.js';
import { tokensOfTool } from '../tokens/estimate.js';
import type { Matching, Pair } from './pair.js';
import { fileOf, type Entry } from './tools/entries.js';

/** What each tool costs on each side. One that is unchanged is counted once, and so is one with conditional versions. */
export function costsOf({ pairs, rest }: Matching<Entry>): ToolCost[] {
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
