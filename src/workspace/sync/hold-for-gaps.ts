import { groupBy } from '../../core/model/collections.js';
import { reportOnFile, type RunContext } from '../context.js';
import { statOf } from '../files/paths.js';
import { mayLoseTools, type CatalogFile } from './catalogs.js';
import { existingAt } from './existing.js';
import type { PlannedGap } from './gaps.js';
import { entriesByName } from './generated-entries.js';
import type { ExpectedFile } from './plan.js';

/**
 * Reports each gap, and returns the generated files that must not change. A gap is an error if a file that may depend
 * on it would be deleted, lose a tool or be created without it. Otherwise there is no evidence that it contains
 * sources.
 */
export async function blockOutputsForGaps(
  context: RunContext,
  gaps: readonly PlannedGap[],
  expected: readonly ExpectedFile[],
  catalogs: readonly CatalogFile[],
): Promise<Set<string>> {
  const held = new Set<string>();
  if (gaps.length === 0) return held;
  const byPath = new Map(expected.map((file) => [file.path, file]));
  const paths = [...new Set([...byPath.keys(), ...context.project.manifest.paths])];

  for (const [path, sameGaps] of groupBy(gaps, (gap) => gap.path)) {
    const fed = paths.filter((output) => sameGaps.some((gap) => gap.mayFeed(output)));
    const fedCatalogs = catalogs.filter((file) => sameGaps.some((gap) => gap.mayFeed(file.path)));
    const risks = await Promise.all(fed.map((output) => isAtRisk(output, byPath.get(output))));
    const isError = risks.includes(true) || fedCatalogs.some(mayLoseTools);
    if (isError) for (const output of [...fed, ...fedCatalogs.map((file) => file.path)]) held.add(output);
    const { message, help } = sameGaps[0] as PlannedGap;
    reportOnFile(context, path, {
      rule: 'unreadable-file',
      message,
      help,
      atMost: isError ? undefined : 'warning',
    });
  }
  return held;
}

async function isAtRisk(path: string, expected: ExpectedFile | undefined): Promise<boolean> {
  if (!expected) return statOf(path) !== undefined;
  if (expected.value === undefined) return false;
  const existing = await existingAt(path);
  if (existing.kind !== 'file' || existing.value === undefined) return true;
  const kept = entriesByName(expected.value);
  return [...entriesByName(existing.value).keys()].some((name) => !kept.has(name));
}
