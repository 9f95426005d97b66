import { byCodeUnit, groupBy } from '../../core/model/collections.js';
import { TARGETS } from '../../core/targets/registry.js';
import type { Target } from '../../core/targets/target.js';

const HEADINGS: Partial<Record<Target['kind'], string>> = { provider: 'Providers', client: 'MCP clients' };

const plainTargets = TARGETS.filter((target) => target.plain === target).sort((a, b) =>
  byCodeUnit(a.title.toLowerCase(), b.title.toLowerCase()),
);

/** The owner of the clients' format is listed with them. */
function kindOf({ kind, format }: Target): Target['kind'] {
  return TARGETS.some((other) => other.kind === 'client' && other.format === format) ? 'client' : kind;
}

const byKind = groupBy(plainTargets, kindOf);

/** The targets as the page lists them: by kind, then by title. Each brings its variants. */
export const TARGET_SECTIONS = Object.entries(HEADINGS).map(([kind, heading]) => ({
  heading,
  targets: byKind.get(kind as Target['kind']) ?? [],
}));

/** Such as "strict". */
export function variantName({ id, plain }: Target): string {
  return id.slice(plain.id.length + 1);
}

/** A target as part of a file name, spelled as `sync --out-dir` does. */
export function fileStem(targetId: string): string {
  return targetId.replaceAll(':', '-');
}
