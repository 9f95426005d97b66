import { severityOf } from '../findings/severity.js';
import { identityOf, type Diagnostic } from '../model/diagnostic.js';
import { ruleOf } from '../rules/registry.js';
import type { Target } from '../targets/target.js';

/**
 * A file that is converted for other receivers only is never sent to its own. What that one alone refuses is then
 * still worth knowing, but no error. `sentTo` is empty for a file that is not converted.
 */
export function forOtherReceivers(diagnostics: Diagnostic[], sentTo: readonly Target[]): Diagnostic[] {
  if (sentTo.length === 0) return diagnostics;
  const receivers = new Set(sentTo.flatMap(({ plain }) => [plain, ...plain.variants]).map(({ id }) => id));
  const refusedAsSent = new Set(
    diagnostics.filter((each) => each.target !== undefined && severityOf(each) === 'error').map(identityOf),
  );
  return diagnostics.map((diagnostic) => {
    const { rule, target, refusal, atMost } = diagnostic;
    const isOwnRefusal = target === undefined && refusal && !receivers.has(refusal.by);
    const isWrongForAll = ruleOf(rule).severity === 'error';
    return isOwnRefusal && !isWrongForAll && !atMost && !refusedAsSent.has(identityOf(diagnostic))
      ? asWarning(diagnostic, refusal)
      : diagnostic;
  });
}

/** Only the severity is lowered. The refusal is as certain as before, so the message must not say "may refuse". */
function asWarning(diagnostic: Diagnostic, refusal: NonNullable<Diagnostic['refusal']>): Diagnostic {
  if (severityOf(diagnostic) !== 'error') return { ...diagnostic, atMost: 'warning' };
  const note = 'This is only a warning, because the tools are converted for other targets.';
  return {
    ...diagnostic,
    atMost: 'warning',
    refusal: { ...refusal, fact: { verb: 'refuse', ...refusal.fact } },
    notes: [...(diagnostic.notes ?? []), note],
  };
}
