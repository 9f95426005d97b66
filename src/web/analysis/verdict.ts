import type { Diagnostic } from '../../core/model/diagnostic.js';
import type { Verdict } from '../../core/model/report.js';
import type { LintResult } from '../../core/pipeline/types.js';
import { verdictsOf } from '../../core/pipeline/verdicts.js';
import { ruleOf } from '../../core/rules/registry.js';

/** How a whole list fares with a target that it was checked against, and the diagnostics that say so. */
export function verdictFor(linted: LintResult, id: string): { verdict: Verdict; reasons: Diagnostic[] } {
  const errors = [...linted.errors].filter(
    ({ rule, target }) => target === id || ruleOf(rule).scope === 'read',
  );
  const warnings = [...linted.warnings].filter(({ target }) => target === id);
  const reasons = [...errors, ...warnings];
  if (reasons.length > 0) return { verdict: errors.length > 0 ? 'refused' : 'warned', reasons };
  const isLossy = verdictsOf(linted).some(({ targets }) => targets[id] === 'lossy');
  return { verdict: isLossy ? 'lossy' : 'accepted', reasons };
}
