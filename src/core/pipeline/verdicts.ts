import { append, groupBy } from '../model/collections.js';
import type { ToolVerdicts, Verdict } from '../model/report.js';
import { toolsOf } from '../model/tool-set.js';
import type { Origin } from '../model/tool.js';
import { ruleOf } from '../rules/registry.js';
import type { LintResult } from './types.js';

/** How each tool fares as it is written, and with each target that it was checked against. */
export function verdictsOf({ toolSet, diagnostics, errors, warnings, notes }: LintResult): ToolVerdicts[] {
  const errorsOf = groupBy(errors, ({ tool }) => tool);
  const warningsOf = groupBy(warnings, ({ tool }) => tool);
  const losses = new Map<Origin | undefined, string[]>();
  for (const [target, { notConverted, changes }] of notes)
    for (const { tool, lossy } of [...notConverted, ...changes]) if (lossy) append(losses, tool, target);
  for (const { rule, tool, target = '' } of diagnostics)
    if (rule === 'adapt-fallback') append(losses, tool, target);

  return toolsOf(toolSet).map(({ origin }) => {
    const own = errorsOf.get(origin) ?? [];
    const verdictFor = (id: string): Verdict => {
      if (own.some(({ rule, target }) => target === id || ruleOf(rule).scope === 'read')) return 'refused';
      if (warningsOf.get(origin)?.some(({ target }) => target === id)) return 'warned';
      return losses.get(origin)?.includes(id) ? 'lossy' : 'accepted';
    };
    return {
      file: toolSet.document.name,
      tool: origin.name ?? '(no name)',
      format: origin.format.id,
      valid: own.every(({ target }) => target !== undefined),
      targets: Object.fromEntries([...notes.keys()].map((id) => [id, verdictFor(id)])),
    };
  });
}
