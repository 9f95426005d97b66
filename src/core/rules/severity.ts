import type { Diagnostic } from '../model/diagnostic.js';
import { greatestDoubt, severityCap } from '../model/route.js';
import type { RuleId } from '../model/rule-id.js';
import { atLeast, type Setting, type Severity } from '../model/severity.js';
import type { Rule } from './rule.js';

/** What the config says about a rule for one tool of a document. Undefined leaves the rule's own severity. */
export type SettingOf = (rule: RuleId, tool: string | undefined) => Setting | undefined;

/** The one place that decides a severity: the config's, or else the fact's or the rule's, up to `atMost` and the route's cap. */
export function severityUnder(definition: Rule, diagnostic: Diagnostic, settingOf?: SettingOf): Setting {
  const { rule, formerRule, tool, refusal, atMost } = diagnostic;
  const cap = capOf(diagnostic);
  if (cap === 'off') return cap;
  const configured = settingOf?.(rule, tool?.name) ?? (formerRule && settingOf?.(formerRule, tool?.name));
  if (configured) return configured;
  const stated = refusal?.fact.severity ?? definition.severity ?? 'off';
  if (stated === 'off') return stated;
  return [atMost, cap].reduce<Severity>(
    (least, most) => (most && atLeast(least, most) ? most : least),
    stated,
  );
}

/** tooldef's own conversion starts from the text, so what a program may do to that text does not matter to it. */
function capOf({ rule, tool, refusal, target, isSentAsWritten, doubt }: Diagnostic): Setting | undefined {
  const { framework, doubt: own } = tool?.route ?? {};
  const applies = target === undefined || own === 'parameters' || (isSentAsWritten && own === 'everything');
  const isRefusal = refusal !== undefined && (doubt !== undefined || target === undefined);
  return severityCap(greatestDoubt(doubt, applies && own), { rule, isRefusal }, framework);
}
