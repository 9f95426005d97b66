import type { Diagnostic } from '../../core/model/diagnostic.js';
import type { Verdict } from '../../core/model/report.js';
import type { LintResult } from '../../core/pipeline/types.js';
import { verdictsOf } from '../../core/pipeline/verdicts.js';
import { ruleOf } from '../../core/rules/registry.js';
import { targetNamed } from '../../core/targets/registry.js';

/** `fallback`: a variant such as strict mode was asked for, and adapting had to send a tool without it. */
export type ListVerdict = Verdict | 'fallback';

/** The verdict of a target on a whole list, and the diagnostics behind it. */
export function verdictFor(
  linted: LintResult,
  id: string,
): { verdict: ListVerdict; errors: Diagnostic[]; warnings: Diagnostic[] } {
  const errors = [...linted.errors].filter(
    ({ rule, target }) => target === id || ruleOf(rule).scope === 'read',
  );
  const warnings = [...linted.warnings].filter(({ target }) => target === id);
  if (errors.length > 0) return { verdict: 'refused', errors, warnings };
  const isVariant = targetNamed(id).plain.id !== id;
  if (isVariant && warnings.some(({ rule }) => rule === 'adapt-fallback'))
    return { verdict: 'fallback', errors, warnings };
  if (warnings.length > 0) return { verdict: 'warned', errors, warnings };
  const isLossy = verdictsOf(linted).some(({ targets }) => targets[id] === 'lossy');
  return { verdict: isLossy ? 'lossy' : 'accepted', errors, warnings };
}
