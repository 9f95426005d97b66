import type { Diagnostic } from '../model/diagnostic.js';
import type { RuleId } from '../model/rule-id.js';
import { atLeast, type Setting } from '../model/severity.js';
import { ruleOf } from '../rules/registry.js';

/** What the config says about a rule for one tool of a document. Undefined leaves the rule's own severity. */
export type SettingOf = (rule: RuleId, tool: string | undefined) => Setting | undefined;

/** The one place that decides a severity: the config's, or else the fact's or the rule's, up to `atMost`. */
export function severityOf(diagnostic: Diagnostic, settingOf?: SettingOf): Setting {
  const { rule, formerRule, tool, refusal, target } = diagnostic;
  const isInDoubt = tool?.mayBeRewritten === true || (tool?.mayGoElsewhere === true && refusal !== undefined);
  const atMost = diagnostic.atMost ?? (isInDoubt && target === undefined ? 'warning' : undefined);
  const configured = settingOf?.(rule, tool?.name) ?? (formerRule && settingOf?.(formerRule, tool?.name));
  if (configured) return configured;
  const stated = refusal?.fact.severity ?? ruleOf(rule).severity ?? 'off';
  return stated !== 'off' && atMost && atLeast(stated, atMost) ? atMost : stated;
}
