import type { Diagnostic } from '../model/diagnostic.js';
import type { ToolSet } from '../model/tool-set.js';
import { INVALID_FIELD, reactionToField, type Reaction } from '../targets/reactions.js';
import type { Target } from '../targets/target.js';

/** A target's reaction to a broken field that the reader found. Only a tool in the target's own format can have one. */
export function reactionToBrokenField({ rule, tool, at }: Diagnostic, target: Target): Reaction | undefined {
  const reachesTarget = tool?.format === target.format && INVALID_FIELD.includes(rule);
  return reachesTarget ? reactionToField(target, rule, tool, at) : undefined;
}

/** The reader knows no targets. This repeats its diagnostics for each target that is known to refuse them. */
export function brokenFieldsFor(
  targets: readonly Target[],
  diagnostics: readonly Diagnostic[],
  { lists }: ToolSet,
): Diagnostic[] {
  const broken = diagnostics.filter(({ rule }) => INVALID_FIELD.includes(rule));
  if (broken.length === 0) return [];
  return targets.flatMap((target) => {
    const requests = lists.map(({ tools }) => [...tools]);
    const requestOf = new Map(requests.flatMap((tools) => tools.map(({ origin }) => [origin, tools])));
    return broken.flatMap((diagnostic) => {
      const fact = reactionToBrokenField(diagnostic, target);
      if (!fact || fact.tolerated || !diagnostic.tool) return [];
      const sentWith = requestOf.get(diagnostic.tool);
      return { ...diagnostic, target: target.id, refusal: { by: target.id, fact }, sentWith };
    });
  });
}
