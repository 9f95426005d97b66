import { toFindings } from '../../core/findings/to-findings.js';
import { RuleSet } from '../../core/lint/rule-set.js';
import type { Diagnostic } from '../../core/model/diagnostic.js';
import { byPosition, type Finding } from '../../core/model/finding.js';
import type { Verdict } from '../../core/model/report.js';
import { bySeverity } from '../../core/model/severity.js';
import { toolsOf } from '../../core/model/tool-set.js';
import { lintInput } from '../../core/pipeline/pipeline.js';
import { TARGETS } from '../../core/targets/registry.js';
import { tokensOfTools } from '../../core/tokens/tool-tokens.js';
import type { Inputs } from '../state/settings.js';
import { capped, type Capped } from './capped.js';
import { readInput } from './read.js';
import { verdictFor } from './verdict.js';

export interface Acceptance {
  /** By target id. Empty when no tool could be read. */
  verdicts: Record<string, Verdict>;
  /** Why targets refuse or may refuse. One cause is one finding, which names its targets. The widest come first. */
  reasons: Capped<Finding>;
  tokens: number;
  /** The input is code, and only running it could tell some of it. */
  isPartial: boolean;
}

/** What `tooldef check` says for every target. */
export function acceptance(inputs: Inputs): Acceptance {
  const input = { ...readInput(inputs, { exact: false }), isReadOnly: true };
  const { document, unread = [] } = input.toolSet;
  const tools = toolsOf(input.toolSet);
  const options = { rules: new RuleSet(), adapt: inputs.adapt, withNotes: true };
  const verdicts: Acceptance['verdicts'] = {};
  const diagnostics = new Set<Diagnostic>();
  // One at a time: together, the targets would reach the limit on a file's findings with a list that each takes.
  for (const target of tools.length > 0 ? TARGETS : []) {
    const { verdict, reasons } = verdictFor(lintInput(input, { ...options, targets: [target] }), target.id);
    verdicts[target.id] = verdict;
    for (const reason of reasons) diagnostics.add(reason);
  }
  const { findings } = toFindings(document, [...diagnostics]);
  return {
    verdicts,
    reasons: capped(
      findings.sort((a, b) => bySeverity(a, b) || b.targets.length - a.targets.length || byPosition(a, b)),
    ),
    tokens: tokensOfTools(tools),
    isPartial: unread.length + (document.unknownParts?.length ?? 0) > 0,
  };
}
