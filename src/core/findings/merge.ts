import { groupBy } from '../model/collections.js';
import { toPointer } from '../model/json/path.js';
import type { Diagnostic } from '../model/diagnostic.js';
import { atLeast, type Severity } from '../model/report.js';
import { RULES } from '../rules/registry.js';
import { RUNNING_RULES } from '../rules/running.js';

/** A problem with the severity that the config gives it. */
export interface Rated {
  problem: Diagnostic;
  severity: Severity;
  /** The config chose that severity. */
  isConfigured: boolean;
}

/** The problems that have one cause, and so become one finding. */
export interface Cause {
  /** The one whose words and place are shown. */
  lead: Rated;
  members: Rated[];
  severity: Severity;
}

/** What a run did, such as skipping a fix, is shown beside the finding at that place and not as part of it. */
const ABOUT_THE_RUN = new Set(RUNNING_RULES.map(({ id }) => id));
const ORDER = new Map(RULES.map(({ id }, position) => [id, position]));

/** Joins what one rule says about one place for several targets, and what only follows from an earlier problem. */
export function mergeByCause(problems: readonly Rated[]): Cause[] {
  const position = ({ problem }: Rated): number => ORDER.get(problem.rule) ?? 0;
  const places = groupBy(
    problems.toSorted((a, b) => position(a) - position(b)),
    ({ problem }) => identityOf(problem),
  );
  const causes: Cause[] = [];
  const explainedBy = new Map<string, Cause>();

  for (const members of places.values()) {
    const lead = members.reduce((best, next) => (atLeast(best.severity, next.severity) ? best : next));
    const { rule, at, span } = lead.problem;
    let cause = span || ABOUT_THE_RUN.has(rule) ? undefined : explainedBy.get(toPointer(at));
    // A rule that the config has turned down must not take a graver problem down with it, nor be raised by it.
    if (
      cause &&
      (isSamePlace(cause.lead.problem, lead.problem) ||
        (cause.lead.isConfigured && !atLeast(cause.severity, lead.severity)))
    ) {
      cause = undefined;
    }
    if (!cause) causes.push((cause = { lead, members: [], severity: lead.severity }));
    cause.members.push(...members);
    if (!atLeast(cause.severity, lead.severity)) cause.severity = lead.severity;
    for (const path of members.flatMap(({ problem }) => problem.supersedes ?? [])) {
      const pointer = toPointer(path);
      if (!explainedBy.has(pointer)) explainedBy.set(pointer, cause);
    }
  }
  return causes;
}

/** One rule tells two problems at one place apart by their `cause`, so neither explains the other. */
function isSamePlace(a: Diagnostic, b: Diagnostic): boolean {
  return a.rule === b.rule && toPointer(a.at) === toPointer(b.at);
}

export function identityOf({ rule, at, span, cause = '' }: Diagnostic): string {
  return `${rule} ${cause} ${span?.start ?? ''} ${toPointer(at)}`;
}
