import { append, byCodeUnit, groupBy, unique } from '../model/collections.js';
import { identityOf, type Diagnostic } from '../model/diagnostic.js';
import { toPointer } from '../model/json/path.js';
import { atLeast, type Severity } from '../model/severity.js';
import { ruleOf } from '../rules/registry.js';
import type { Rule } from '../rules/rule.js';

/** The diagnostics that have one cause, and so become one finding. */
export interface DiagnosticGroup {
  /** The diagnostic whose message and location are shown. */
  primary: Diagnostic;
  /** The primary diagnostic, its equivalents for other targets and its consequences, each with its severity. */
  members: Map<Diagnostic, Severity>;
  severity: Severity;
}

/**
 * Joins what one rule says about one place for several targets, and what another diagnostic supersedes.
 * `isConfigured` says whether the config chose a diagnostic's severity.
 */
export function groupByCause(
  severities: ReadonlyMap<Diagnostic, Severity>,
  isConfigured: (diagnostic: Diagnostic) => boolean,
): DiagnosticGroup[] {
  const twins = groupBy(withoutInner(severities), ([diagnostic]) => identityOf(diagnostic));
  const groups = [...twins.values()].map(groupOf).sort(byPrecedence);

  const superseding = new Map<string, DiagnosticGroup[]>();
  for (const group of groups) {
    const paths = [...group.members.keys()].flatMap(({ supersedes = [] }) => supersedes);
    for (const pointer of unique(paths.map(toPointer))) append(superseding, pointer, group);
  }

  const causes = new Map<DiagnosticGroup, DiagnosticGroup>();
  const rootOf = (group: DiagnosticGroup): DiagnosticGroup => {
    const cause = causes.get(group);
    return cause ? rootOf(cause) : group;
  };
  // From the last to the first, so that of two that supersede each other the first remains.
  for (const group of groups.toReversed()) {
    const cause = superseding.get(toPointer(group.primary.at))?.find(
      (other) =>
        rootOf(other) !== group &&
        maySupersede(other, group) &&
        // A rule whose severity the config has lowered must not hide a more severe diagnostic.
        (!isConfigured(other.primary) || atLeast(other.severity, group.severity)),
    );
    if (cause) causes.set(group, cause);
  }

  for (const group of causes.keys()) {
    const root = rootOf(group);
    for (const [diagnostic, severity] of group.members) root.members.set(diagnostic, severity);
    if (!atLeast(root.severity, group.severity)) root.severity = group.severity;
  }
  return groups.filter((group) => !causes.has(group));
}

function groupOf(twins: [Diagnostic, Severity][]): DiagnosticGroup {
  const [primary, severity] = twins.reduce((best, next) => (atLeast(best[1], next[1]) ? best : next));
  return { primary, members: new Map(twins), severity };
}

/** Reading errors cause source errors, and source errors cause target errors. */
const SCOPES: readonly Rule['scope'][] = ['read', 'source', 'target', 'run'];

function depthOf({ primary }: DiagnosticGroup): number {
  return SCOPES.indexOf(ruleOf(primary.rule).scope);
}

function byPrecedence(a: DiagnosticGroup, b: DiagnosticGroup): number {
  return depthOf(a) - depthOf(b) || byCodeUnit(a.primary.rule, b.primary.rule);
}

function maySupersede(cause: DiagnosticGroup, effect: DiagnosticGroup): boolean {
  const [{ primary: a }, { primary: b }] = [cause, effect];
  const { scope, outranks } = ruleOf(b.rule);
  // A note about the run, such as a skipped fix, is a separate finding from the one at that place.
  if (b.span || scope === 'run' || outranks?.includes(a.rule)) return false;
  // Keys distinguish two diagnostics of one rule at one place.
  if (a.rule === b.rule && toPointer(a.at) === toPointer(b.at)) return false;
  const isGraverAsWritten = a.target === undefined && !atLeast(effect.severity, cause.severity);
  return depthOf(cause) <= depthOf(effect) || isGraverAsWritten;
}

/**
 * Drops the diagnostics inside a place that is superseded as a whole, for the same target. A refusal supersedes only
 * other refusals: a mistake that is wrong for every target remains after that target is satisfied.
 */
function withoutInner(severities: ReadonlyMap<Diagnostic, Severity>): [Diagnostic, Severity][] {
  const outer = [...severities.keys()].filter(({ supersedesInside }) => supersedesInside);
  if (outer.length === 0) return [...severities];
  const byPlace = groupBy(outer, ({ at }) => toPointer(at));
  return [...severities].filter(([inner]) => {
    const hides = ({ target, adapted, refusal }: Diagnostic): boolean =>
      target === inner.target && adapted === inner.adapted && (!refusal || inner.refusal !== undefined);
    let pointer = '';
    for (const step of ruleOf(inner.rule).scope === 'run' ? [] : inner.at) {
      if (byPlace.get(pointer)?.some(hides)) return false;
      pointer += toPointer([step]);
    }
    return true;
  });
}
