import { RULES } from '../rules/registry.js';
import type { Rule } from '../rules/rule.js';
import type { Target } from '../targets/target.js';

/** The rules that run for one target, by the hook that they have and by their scope. */
export interface ActiveRules {
  tool: Record<'source' | 'target', Rule[]>;
  schema: Record<'source' | 'target', Rule[]>;
  request: Rule[];
}

/** The rules of a run, sorted once for each target, so that no tool pays for the rules of other targets. */
export class RuleSet {
  private readonly rules: readonly Rule[];
  private readonly known = new Map<Target, Map<Target | undefined, ActiveRules>>();

  /** `optedIn` names the rules that the config turns on somewhere. */
  constructor(optedIn: readonly string[] = [], rules = RULES) {
    this.rules = rules.filter(({ id, severity }) => severity !== 'off' || optedIn.includes(id));
  }

  /**
   * `passed` is a target for which the schema at hand drew no diagnostic. A schema hook depends on nothing but the
   * schema and the limits that its rule lists, so it need not run again where those limits are the same.
   */
  for(target: Target, passed?: Target): ActiveRules {
    let byPassed = this.known.get(target);
    if (!byPassed) this.known.set(target, (byPassed = new Map<Target | undefined, ActiveRules>()));
    let active = byPassed.get(passed);
    if (!active) byPassed.set(passed, (active = this.select(target, passed)));
    return active;
  }

  private select({ limits }: Target, passed: Target | undefined): ActiveRules {
    const rules = this.rules.filter(
      (rule) => rule.scope !== 'target' || rule.limits.some((key) => limits[key]),
    );
    const mayDiffer = (rule: Rule): boolean =>
      !passed || (rule.limits?.some((key) => limits[key] !== passed.limits[key]) ?? false);
    return {
      tool: byScope(rules.filter((rule) => rule.tool)),
      schema: byScope(rules.filter((rule) => rule.schema && mayDiffer(rule))),
      request: rules.filter((rule) => rule.request),
    };
  }
}

function byScope(rules: readonly Rule[]): Record<'source' | 'target', Rule[]> {
  return {
    source: rules.filter(({ scope }) => scope === 'source'),
    target: rules.filter(({ scope }) => scope === 'target'),
  };
}
