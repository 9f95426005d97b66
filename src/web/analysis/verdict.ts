import type { Diagnostic } from '../../core/model/diagnostic.js';
import type { Verdict } from '../../core/model/report.js';
import type { LintResult } from '../../core/pipeline/types.js';
import { verdictsOf } from '../../core/pipeline/verdicts.js';
import { ruleOf } from '../../core/rules/registry.js';

/** How a whole list fares with a target that it was checked against, and the diagnostics that say so. */
export function verdictFor(
  linted: LintResult,
  id: string,
): { verdict: Verdict; errors: Diagnostic[]; warnings: Diagnostic[] } {
  const errors = [...linted.errors].filter(
    ({ rule, target }) => target === id || ruleOf(rule).scope === 'read',
  );
  const warnings = [...linted.warnings].filter(({ target }) => target === id);
  if (errors.length > 0) return { verdict: 'refused', errors, warnings };
  if (warnings.length > 0) return { verdict: 'warned', errors, warnings };
  const isLossy = verdictsOf(linted).some(({ targets }) => targets[id] === 'lossy');
  return { verdict: isLossy ? 'lossy' : 'accepted', errors, warnings };
}
