import { severityOf } from '../findings/severity.js';
import { identityOf, type Diagnostic } from '../model/diagnostic.js';
import { ruleOf } from '../rules/registry.js';
import type { Target } from '../targets/target.js';
import type { Input } from './types.js';

/**
 * Many providers take OpenAI's format. A file that is checked against such a provider, and not against the format's
 * owner, is written for that provider, so the owner's limits do not apply.
 */
export function withoutOwnerLimits(
  diagnostics: Diagnostic[],
  { from }: Input,
  targets: readonly Target[],
): Diagnostic[] {
  if (from || diagnostics.length === 0) return diagnostics;
  const providers = targets.filter(({ kind }) => kind === 'provider');
  const borrowed = providers
    .map(({ format }) => format)
    .filter(({ id }) => !targets.some(({ plain }) => plain.id === id));
  return diagnostics.flatMap((diagnostic) => {
    const { target, refusal, tool, fix } = diagnostic;
    if (target !== undefined || !refusal || !tool || !borrowed.includes(tool.format)) return diagnostic;
    // Only a diagnostic of the written tool can carry the fix for what the provider reports at that place.
    return fix ? { ...diagnostic, refusal: undefined, atMost: 'notice' } : [];
  });
}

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
