import { severityOf } from '../findings/severity.js';
import { identityOf, type Diagnostic } from '../model/diagnostic.js';
import { startsWith } from '../model/json/path.js';
import type { Origin } from '../model/tool.js';
import { ruleOf } from '../rules/registry.js';
import type { Target } from '../targets/target.js';
import { isRouted } from './routes.js';
import type { Input } from './types.js';

// A tool as it is written is checked against the owner of its format. Its route decides how much of that applies.

/**
 * Drops the owner's limits if the tool goes to other providers, and the mistakes that a framework may have repaired.
 */
export function alongRoutes(
  diagnostics: Diagnostic[],
  { from }: Input,
  targets: readonly Target[],
): Diagnostic[] {
  if (from || diagnostics.length === 0) return diagnostics;
  const providers = targets.filter(({ kind, format }) => kind === 'provider' && format.id !== 'mcp');
  // Many providers accept OpenAI's format. A file that is checked against only one of them is assumed to be written for
  // it.
  const borrowed = providers
    .map(({ format }) => format)
    .filter(({ id }) => !targets.some(({ plain }) => plain.id === id));
  return diagnostics.flatMap((diagnostic): Diagnostic | Diagnostic[] => {
    const { target, refusal, tool, fix, rule, at } = diagnostic;
    if (target !== undefined || !tool) return diagnostic;
    const { route, parts, format } = tool;
    if (route?.isServed) return diagnostic;
    if (route?.framework) {
      const isSent = providers.length + (route.providers?.length ?? 0) > 0;
      const isAboutSchema = parts.schema && startsWith(at, parts.schema) && ruleOf(rule).schema !== undefined;
      // The schema is checked again as it is sent.
      if (isSent && isAboutSchema) return [];
      if (refusal && (isSent || (ruleOf(rule).scope === 'target' && format.id === 'mcp'))) return [];
      return isAboutSchema || refusal ? { ...diagnostic, doubt: 'provider' } : diagnostic;
    }
    if (!refusal) return diagnostic;
    if (!borrowed.includes(format) && !bypassesOwner(tool))
      return mayBypassOwner(tool) ? { ...diagnostic, doubt: 'provider' } : diagnostic;
    // Only a diagnostic of the written tool can carry the fix for what the provider reports at that place.
    return fix ? { ...diagnostic, refusal: undefined, atMost: 'notice' } : [];
  });
}

function mayBypassOwner({ route, format }: Origin): boolean {
  const { providers = [], hasUnknownProvider = false } = route ?? {};
  return hasUnknownProvider && !providers.some(({ target, isGuess }) => target === format.id && !isGuess);
}

function bypassesOwner({ route, format }: Origin): boolean {
  if (!isRouted(route) || route.hasUnknownProvider) return false;
  return (route.providers ?? []).every(({ target }) => target !== format.id);
}

/**
 * A file that is converted only for other targets is never sent to the owner of its format. What only the owner refuses
 * is then a warning, not an error. `sentTo` is empty for a file that is not converted.
 */
export function whenConverted(diagnostics: Diagnostic[], sentTo: readonly Target[]): Diagnostic[] {
  if (sentTo.length === 0) return diagnostics;
  const receivers = new Set(sentTo.flatMap(({ plain }) => [plain, ...plain.variants]).map(({ id }) => id));
  const refusedAsSent = new Set(
    diagnostics.filter((each) => each.target !== undefined && severityOf(each) === 'error').map(identityOf),
  );
  return diagnostics.map((diagnostic) => {
    const { rule, target, refusal, atMost, notes = [] } = diagnostic;
    const isOwnRefusal = target === undefined && refusal && !receivers.has(refusal.by);
    const isWrongForAll = ruleOf(rule).severity === 'error';
    if (!isOwnRefusal || isWrongForAll || atMost || refusedAsSent.has(identityOf(diagnostic)))
      return diagnostic;
    if (severityOf(diagnostic) !== 'error') return { ...diagnostic, doubt: 'provider' };
    // The refusal is as certain as before, so the message must not say "may refuse".
    return {
      ...diagnostic,
      doubt: 'provider',
      refusal: { ...refusal, fact: { verb: 'refuse', ...refusal.fact } },
      notes: [...notes, 'This is only a warning, because the tools are converted for other targets.'],
    };
  });
}
