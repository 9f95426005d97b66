import type { Diagnostic } from '../model/diagnostic.js';
import type { DiagnosticGroup } from './group.js';

/**
 * The diagnostic whose help and fix a finding shows. Each target gives advice that it would accept, so the strictest is
 * chosen: one that has no fix, or else the one with the largest fix, and then the longest help.
 */
export function adviceOf({ primary, members }: DiagnosticGroup): Diagnostic {
  const twins = [...members.keys()].filter(({ rule, adapted }) => rule === primary.rule && !adapted);
  const written = twins.find(({ fix, target }) => fix && target === undefined);
  // A problem that appears only after converting is not in the text that a fix would edit.
  if (!written) return { ...primary, fix: undefined };
  const edits = ({ fix }: Diagnostic): number => fix?.length ?? Infinity;
  const words = ({ help = '' }: Diagnostic): number => help.length;
  return twins.reduce(
    (most, next) => ((edits(next) - edits(most) || words(next) - words(most)) > 0 ? next : most),
    written,
  );
}
