import { memoise } from '../model/collections.js';
import type { RuleId } from '../model/rule-id.js';
import type { RequestContext, Rule, SchemaContext, ToolContext } from '../rules/rule.js';
import { IRREGULAR, type SchemaIndex } from '../schema/schema-index.js';
import type { Target } from '../targets/target.js';

/** One hook of a rule. */
export interface Hook<Context> {
  rule: Rule;
  run: (context: Context) => void;
}

type ByScope<Context> = Record<'source' | 'target', Hook<Context>[]>;

/** The hooks that run for one target, apart from those for schemas. */
export interface ActiveRules {
  tool: ByScope<ToolContext>;
  request: Hook<RequestContext>[];
  /** Converting changes no text, so it is checked again only by the rules for which the target has a limit. */
  text: Record<'written' | 'sent', Rule[]>;
}

/** Selects the hooks to run, once for each target and each set of triggers, and not for each tool. */
export class Dispatcher {
  private readonly triggers: ReadonlySet<string>;
  private readonly untriggered: SchemaRules;

  constructor(private readonly rules: readonly Rule[]) {
    this.triggers = new Set(this.rules.flatMap(({ triggers = [] }) => triggers));
    this.untriggered = new SchemaRules(this.rules, []);
  }

  ruleOf(id: RuleId): Rule | undefined {
    return this.rules.find((rule) => rule.id === id);
  }

  readonly for = memoise((target: Target): ActiveRules => {
    const rules = this.rules.filter((rule) => appliesTo(target, rule));
    const forText = rules.filter(({ text }) => text);
    return {
      tool: byScope(hooksOf(rules, ({ tool }) => tool)),
      request: hooksOf(rules, ({ request }) => request),
      text: { written: forText, sent: forText.filter((rule) => hasLimitOf(target, rule)) },
    };
  });

  /** The rules that a schema triggers. */
  triggeredBy(index: SchemaIndex): SchemaRules {
    let rules = index.isIrregular ? this.untriggered.with(IRREGULAR) : this.untriggered;
    for (const keyword of index.byKeyword.keys()) if (this.triggers.has(keyword)) rules = rules.with(keyword);
    return rules;
  }
}

/** The schema rules that run when some triggers are present. Schemas with the same triggers share one. */
export class SchemaRules {
  private readonly known = new Map<Target, Map<Target | undefined, ByScope<SchemaContext>>>();
  private readonly extended = new Map<string, SchemaRules>();

  constructor(
    private readonly rules: readonly Rule[],
    private readonly present: readonly string[],
  ) {}

  with(trigger: string): SchemaRules {
    let next = this.extended.get(trigger);
    if (!next) this.extended.set(trigger, (next = new SchemaRules(this.rules, [...this.present, trigger])));
    return next;
  }

  /**
   * `passed` is a target for which the schema had no diagnostic. A schema hook depends only on the schema and on the
   * limits that its rule lists, so it need not run again if those limits are the same.
   */
  for(target: Target, passed?: Target): ByScope<SchemaContext> {
    let byPassed = this.known.get(target);
    if (!byPassed) this.known.set(target, (byPassed = new Map<Target | undefined, ByScope<SchemaContext>>()));
    let hooks = byPassed.get(passed);
    if (!hooks) byPassed.set(passed, (hooks = this.select(target, passed)));
    return hooks;
  }

  private select(target: Target, passed: Target | undefined): ByScope<SchemaContext> {
    const mayDiffer = (rule: Rule): boolean =>
      !passed || (rule.limits?.some((key) => target.limits[key] !== passed.limits[key]) ?? false);
    const isTriggered = ({ triggers }: Rule): boolean =>
      triggers?.some((trigger) => this.present.includes(trigger)) ?? true;
    const rules = this.rules.filter(
      (rule) => rule.schema && isTriggered(rule) && appliesTo(target, rule) && mayDiffer(rule),
    );
    return byScope(hooksOf(rules, ({ schema }) => schema));
  }
}

function appliesTo(target: Target, rule: Rule): boolean {
  return rule.scope !== 'target' || hasLimitOf(target, rule);
}

function hasLimitOf({ limits }: Target, rule: Rule): boolean {
  return rule.limits?.some((key) => limits[key]) ?? false;
}

function hooksOf<C>(rules: readonly Rule[], pick: (rule: Rule) => Hook<C>['run'] | undefined): Hook<C>[] {
  return rules.flatMap((rule) => {
    const run = pick(rule);
    return run ? { rule, run } : [];
  });
}

function byScope<C>(hooks: readonly Hook<C>[]): ByScope<C> {
  return {
    source: hooks.filter(({ rule }) => rule.scope === 'source'),
    target: hooks.filter(({ rule }) => rule.scope === 'target'),
  };
}
