import { identityOf, type Diagnostic } from '../model/diagnostic.js';
import type { Input } from './types.js';

/** Removes the fixes that cannot be applied, and reports why if one was tried. */
export function withAvailableFixes(
  diagnostics: readonly Diagnostic[],
  { toolSet, isReadOnly, skippedFixes }: Input,
): Diagnostic[] {
  const isEditable = toolSet.document.isEditable && !isReadOnly;
  return diagnostics.flatMap((diagnostic): Diagnostic | Diagnostic[] => {
    if (!diagnostic.fix) return diagnostic;
    if (diagnostic.tool?.route?.doubt === 'everything') return { ...diagnostic, fix: undefined };
    const reason = skippedFixes?.get(identityOf(diagnostic));
    if (reason === undefined) return isEditable ? diagnostic : { ...diagnostic, fix: undefined };
    const { rule, document, at, tool } = diagnostic;
    const message = `This ${rule} finding was not fixed, because ${reason}.`;
    return [
      { ...diagnostic, fix: undefined },
      { rule: 'fix-skipped', document, at, tool, key: rule, message, help: 'Correct it by hand.' },
    ];
  });
}
