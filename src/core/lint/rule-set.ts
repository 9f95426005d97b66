import type { Profile } from '../targets/limits.js';
import { RULES } from '../rules/registry.js';
import type { Rule, SchemaContext, SentSchemaContext, ToolContext } from '../rules/rule.js';
import { SchemaIndex } from '../schema/schema-index.js';
import { isRegular } from '../schema/vocabulary.js';

export interface BoundHook<Context> {
  rule: Rule;
  hook: (context: Context) => void;
}

export interface Hooks {
  asWritten: BoundHook<ToolContext>[];
  asSent: BoundHook<ToolContext>[];
  anySchema: BoundHook<SchemaContext>[];
  schemaAsSent: BoundHook<SentSchemaContext>[];
  list: Rule[];
}

const IRREGULAR = 'irregular schemas';
const AWAITED = new Set(RULES.flatMap(({ concerns = [] }) => (concerns === IRREGULAR ? [] : concerns)));

/** What in a schema the `concerns` of some rule ask for, as a key that schemas of one kind share. */
export function traitsOfSchema(index: SchemaIndex): string {
  let traits = isRegular(index) ? '' : IRREGULAR;
  for (const keyword of AWAITED) if (index.byKeyword.has(keyword)) traits += `,${keyword}`;
  return traits;
}

/** The rules that run, sorted once for each profile and kind of schema, so that no tool pays for other tools' rules. */
export class RuleSet {
  private readonly rules: readonly Rule[];
  private readonly known = new Map<Profile, Map<string, Hooks>>();

  /** `optedIn` names the rules that the config turns on somewhere. */
  constructor(optedIn: readonly string[] = []) {
    this.rules = RULES.filter(({ id, severity }) => severity !== 'off' || optedIn.includes(id));
  }

  for(profile: Profile, traits = ''): Hooks {
    return this.known.get(profile)?.get(traits) ?? this.sort(profile, traits);
  }

  private sort(profile: Profile, traits: string): Hooks {
    const hooks = hooksFor(this.rules, profile, traits.split(','));
    this.known.set(profile, (this.known.get(profile) ?? new Map<string, Hooks>()).set(traits, hooks));
    return hooks;
  }
}

function hooksFor(rules: readonly Rule[], profile: Profile, traits: readonly string[]): Hooks {
  const isConcerned = ({ concerns }: Rule): boolean =>
    !concerns || [concerns].flat().some((trait) => traits.includes(trait));
  const limited = rules.filter(({ limits }) => limits?.some((key) => profile.limits[key]));
  return {
    asWritten: bound(rules, (rule) => rule.asWritten),
    anySchema: bound(rules.filter(isConcerned), (rule) => rule.anySchema),
    asSent: bound(limited, (rule) => rule.asSent),
    schemaAsSent: bound(limited.filter(isConcerned), (rule) => rule.schemaAsSent),
    list: rules.filter((rule) => rule.list && (rule.severity !== undefined || limited.includes(rule))),
  };
}

function bound<Context>(
  rules: readonly Rule[],
  hookOf: (rule: Rule) => ((context: Context) => void) | undefined,
): BoundHook<Context>[] {
  return rules.flatMap((rule) => {
    const hook = hookOf(rule);
    return hook ? { rule, hook } : [];
  });
}
