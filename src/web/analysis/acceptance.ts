import { toFindings } from '../../core/findings/to-findings.js';
import { RuleSet } from '../../core/lint/rule-set.js';
import type { Diagnostic } from '../../core/model/diagnostic.js';
import { byPosition, type Finding } from '../../core/model/finding.js';
import { bySeverity } from '../../core/model/severity.js';
import { toolsOf, type ToolSet } from '../../core/model/tool-set.js';
import { lintInput } from '../../core/pipeline/pipeline.js';
import { TARGETS } from '../../core/targets/registry.js';
import { tokensOfTools } from '../../core/tokens/estimate.js';
import type { Inputs } from '../state/settings.js';
import { findingForPage } from './advice.js';
import { capped, type Capped } from './capped.js';
import { readPageInput } from './read.js';
import { verdictFor, type ListVerdict } from './verdict.js';

export interface Acceptance {
  /** By target id. Empty when no tool could be read. */
  verdicts: Record<string, ListVerdict>;
  /**
   * Why targets refuse or may refuse. One cause is one finding, which names its targets. Those with the most targets
   * come first.
   */
  reasons: Capped<Finding>;
  tokens: number;
  /** What the verdicts omit or assume. */
  remarks: string[];
}

/** What `tooldef check` says for every target. */
export function acceptance(inputs: Omit<Inputs, 'to'>): Acceptance {
  const input = { ...readPageInput(inputs, 'check'), isReadOnly: true };
  const tools = toolsOf(input.toolSet);
  const options = { rules: new RuleSet(), adapt: inputs.adapt, withNotes: true };
  const verdicts: Acceptance['verdicts'] = {};
  const diagnostics = new Set<Diagnostic>();
  // One target at a time: together, they could reach the limit on findings for a list that each of them accepts.
  for (const target of tools.length > 0 ? TARGETS : []) {
    const { verdict, errors, warnings } = verdictFor(
      lintInput(input, { ...options, targets: [target] }),
      target.id,
    );
    verdicts[target.id] = verdict;
    for (const reason of [...errors, ...warnings]) diagnostics.add(reason);
  }
  const { findings } = toFindings(input.toolSet.document, [...diagnostics]);
  return {
    verdicts,
    reasons: capped(
      findings.sort((a, b) => bySeverity(a, b) || b.targets.length - a.targets.length || byPosition(a, b)),
      findingForPage,
    ),
    tokens: tokensOfTools(tools),
    remarks: remarksOn(input.toolSet),
  };
}

function remarksOn({ document, lists, unread = [], bundled = [] }: ToolSet): string[] {
  return [
    unread.length + (document.unknownParts?.length ?? 0) > 0 &&
      'Some values are known only when this code runs, and were not checked.',
    bundled.length > 0 &&
      'This applies after the shared definitions are copied into each tool, as in the result.',
    lists.length > 1 &&
      `Each of the ${lists.length} lists is checked as a separate request. The result joins them.`,
  ].filter((remark) => remark !== false);
}
