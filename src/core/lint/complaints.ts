import { groupBy } from '../model/collections.js';
import { mapPaths } from '../model/edit.js';
import type { Target } from '../model/format.js';
import { toPointer, type Path } from '../model/json/path.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { Profile } from '../targets/limits.js';
import type { Complaint, Rule } from '../rules/rule.js';
import { sourcePath, type TracedSchema } from '../schema/traced.js';
import type { Tool } from '../model/tool.js';

/** A complaint with the rule that made it. */
export interface Raised {
  rule: Rule;
  complaint: Complaint;
}

/** One way of sending a tool: in its own format, or converted for a target. */
export interface View {
  target?: Target;
  adapted?: boolean;
}

export function toProblem({ rule, complaint }: Raised, tool: Tool, profile: Profile, view: View): Diagnostic {
  const { at, cause, problem, help, related, supersedes, fix, constraint, limit, unsure } = complaint;
  const fact = complaint.fact ?? (limit && profile.limits[limit]);
  // A rule that is off by default runs only when the config gives it a severity.
  const stated =
    fact?.severity ??
    complaint.severity ??
    (rule.severity === 'off' ? undefined : rule.severity) ??
    'warning';
  const severity = unsure && stated === 'error' ? 'warning' : stated;
  return {
    rule: rule.id,
    severity,
    file: tool.origin.file,
    at,
    tool: tool.origin,
    cause,
    problem,
    help,
    related,
    refusal: fact && { profile: profile.name, fact, constraint },
    target: view.target?.id,
    adaptable: rule.adaptable && !fact?.tolerated && view.target !== undefined && !view.adapted,
    supersedes,
    // A converted schema is not the text that a fix would edit.
    fix: view.target ? undefined : fix,
  };
}

/** The same complaints with their paths moved from inside a schema to the source file. */
export function inSource(all: readonly Raised[], schema: TracedSchema): Raised[] {
  const place = (path: Path): Path => sourcePath(schema, path);
  return all.map(({ rule, complaint }) => {
    const { at, supersedes, fix } = complaint;
    const paths = {
      at: place(at),
      supersedes: supersedes?.map(place),
      fix: fix?.map((edit) => mapPaths(edit, place)),
    };
    return { rule, complaint: { ...complaint, ...paths } };
  });
}

/**
 * Drops what lies inside a place that another complaint covers. A provider's refusal covers only other refusals:
 * a mistake that is wrong everywhere stays wrong for the other providers.
 */
export function withoutCovered(all: readonly Raised[]): readonly Raised[] {
  const covering = all.filter(({ complaint }) => complaint.covers);
  if (covering.length === 0) return all;
  const byPlace = groupBy(covering, ({ complaint }) => toPointer(complaint.at));
  return all.filter(({ complaint }) => {
    let pointer = '';
    for (const step of complaint.at) {
      const outer = byPlace.get(pointer)?.some((cover) => hides(cover.complaint, complaint));
      if (outer) return false;
      pointer += toPointer([step]);
    }
    return true;
  });
}

function hides(cover: Complaint, inner: Complaint): boolean {
  return cover.fact ? inner.fact !== undefined : cover.severity === 'error';
}
