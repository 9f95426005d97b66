import { byCodeUnit } from '../core/model/collections.js';
import type { Finding } from '../core/model/finding.js';
import { inventoryOf, type ListedTool } from '../core/pipeline/inventory.js';
import { lintInput } from '../core/pipeline/pipeline.js';
import { isCopy } from './code/copies.js';
import { contextFor } from './context.js';
import { inputFromFile } from './file-input.js';
import { findCandidates } from './discovery/find-candidates.js';
import type { RunOptions } from './options.js';
import { openProject } from './project.js';
import { loadSources } from './sources/load-sources.js';
import { withoutListed } from './sources/without-listed.js';

export interface ToolInventory {
  tools: ListedTool[];
  /** Why a file or a source that may have tools has none in the list. */
  problems: Finding[];
}

/** The tools that `check` would find with the same options. */
export async function findToolInventory(options: Omit<RunOptions, 'command'>): Promise<ToolInventory> {
  const project = await openProject({ ...options, command: 'check' });
  const context = contextFor(project);
  const candidates = [...(await findCandidates(project)).values()];
  const { affected } = await context.code.open(candidates);
  candidates.push(...affected.map((path) => ({ path, foundBy: 'discovered' as const })));
  const listed = await loadSources(
    project,
    candidates.flatMap(({ runnable }) => runnable ?? []),
  );
  const unlisted = withoutListed(listed.values());

  const { tools, problems }: ToolInventory = { tools: [], problems: [] };
  for (const candidate of candidates) {
    const input = listed.get(candidate.path) ?? (await inputFromFile(context, candidate, false));
    if (!input || (await isCopy(context, candidate, input.toolSet))) continue;
    const toolSet = unlisted(input.toolSet);
    const own = inventoryOf(toolSet);
    for (const tool of own) tools.push(tool);
    if (own.length === 0 && !input.toolSet.responseFormats?.length)
      problems.push(...lintInput({ ...input, toolSet }, { rules: context.pipeline.rules }).findings);
  }
  return { tools: tools.sort((a, b) => byCodeUnit(a.file, b.file) || a.line - b.line), problems };
}
