import { whyUnmatched } from '../../core/config/tool-patterns.js';
import { selectableNames } from '../../core/convert/select.js';
import { UserErrors } from '../../core/model/errors.js';
import type { Path } from '../../core/model/json/path.js';
import { toolsOf } from '../../core/model/tool-set.js';
import type { Input } from '../../core/pipeline/types.js';
import type { Project } from '../project.js';

/** The `tools` of one output in the config, and the sources that they choose from. */
export interface ToolFilter {
  patterns: readonly string[];
  at: Path;
  sources: readonly string[];
}

/** Stops before anything is written if a pattern matches no tool. Only a run that has read all its sources can tell. */
export function refuseUnmatchedPatterns(
  { config }: Project,
  filters: readonly ToolFilter[],
  inputs: ReadonlyMap<string, Input>,
): void {
  const lines = filters.flatMap(({ patterns, at, sources }) => {
    const read = sources.flatMap((path) => inputs.get(path) ?? []).filter(isFullyRead);
    if (read.length < sources.length) return [];
    const names = read.flatMap(({ toolSet }) => selectableNames(toolSet));
    return patterns.flatMap((pattern, i) => {
      const why = whyUnmatched(pattern, names);
      return why ? `${config.placeOf([...at, i])}: ${why}` : [];
    });
  });
  if (lines.length > 0) throw new UserErrors(lines);
}

function isFullyRead({ toolSet }: Input): boolean {
  const isUnrelated = toolSet.diagnostics.some(({ rule, atMost }) => rule === 'no-tools' && atMost);
  const tools = toolsOf(toolSet);
  return (
    isUnrelated ||
    (tools.length > 0 && !toolSet.unread?.length && tools.every(({ name }) => name !== undefined))
  );
}
