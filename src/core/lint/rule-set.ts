import { RULES } from '../rules/registry.js';
import type { RequestContext, Rule, SchemaContext, ToolContext } from '../rules/rule.js';
import type { Target } from '../targets/target.js';

/** One hook of a rule. */
export interface Hook<Context> {
  rule: Rule;
  run: (context: Context) => void;
}

/** The hooks that run for one target, by their kind and by the scope of their rule. */
export interface ActiveRules {
  tool: Record<'source' | 'target', Hook<ToolContext>[]>;
  schema: Record<'source' | 'target', Hook<SchemaContext>[]>;
  request: Hook<RequestContext>[];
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
      tool: byScope(hooksOf(rules, ({ tool }) => tool)),
      schema: byScope(hooksOf(rules.filter(mayDiffer), ({ schema }) => schema)),
      request: hooksOf(rules, ({ request }) => request),
    };
  }
}

function hooksOf<C>(rules: readonly Rule[], pick: (rule: Rule) => Hook<C>['run'] | undefined): Hook<C>[] {
  return rules.flatMap((rule) => {
    const run = pick(rule);
    return run ? { rule, run } : [];
  });
}

function byScope<C>(hooks: readonly Hook<C>[]): Record<'source' | 'target', Hook<C>[]> {
  return {
    source: hooks.filter(({ rule }) => rule.scope === 'source'),
    target: hooks.filter(({ rule }) => rule.scope === 'target'),
  };
}
