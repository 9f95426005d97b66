import { identityOf, type Diagnostic } from '../model/diagnostic.js';
import { toolsOf, type ToolSet } from '../model/tool-set.js';
import { ruleOf } from '../rules/registry.js';
import { owningDocumentOf } from './shared-places.js';
import type { LintResult, OutputStatus } from './types.js';

/**
 * Decides whether an output may be written. An error that only the source's own provider refuses, or that adapting has
 * removed, does not block it.
 */
export function statusOf(sources: readonly LintResult[], diagnostics: readonly Diagnostic[]): OutputStatus {
  if (sources.length === 0 || !sources.every(isReadable)) return 'invalid';
  if (diagnostics.some(({ rule }) => rule === 'unknown-part')) return 'invalid';
  const errors = new Set(sources.flatMap((source) => [...source.errors].map(keyOf)));
  if (errors.size === 0 || !diagnostics.some((each) => errors.has(keyOf(each)))) return 'accepted';
  return sources.some(({ errors }) => [...errors].some(({ target }) => target === undefined))
    ? 'invalid'
    : 'refused';
}

/** An error may be a copy of the diagnostic, such as one without its fix. */
function keyOf(diagnostic: Diagnostic): string {
  return `${owningDocumentOf(diagnostic).name} ${diagnostic.target} ${identityOf(diagnostic)}`;
}

/**
 * The config can turn an error off, but an unreadable text or name still blocks the output. An unknown part blocks only
 * the outputs that include it.
 */
export function isReadable({ toolSet, errors }: LintResult): boolean {
  return (
    toolSet.lists.length + (toolSet.unread?.length ?? 0) > 0 &&
    !hasMaskedSecret(toolSet) &&
    toolsOf(toolSet).every(({ name }) => name !== undefined) &&
    ![...errors].some(({ rule }) => ruleOf(rule).scope === 'read' && rule !== 'unknown-part')
  );
}

/** The mask is not what the source sends, and the credential must not be stored, so neither can be written. */
export function hasMaskedSecret({ diagnostics }: ToolSet): boolean {
  return diagnostics.some(({ rule }) => rule === 'source-secret');
}
