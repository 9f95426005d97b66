import type { RuleId } from './rule-id.js';
import type { Setting } from './severity.js';
import type { Doubt, Framework, Provider, Route } from './tool.js';

// A tool has a route, and a route's framework rewrites tools, so their types are declared together.
export type { Doubt, Framework, Provider, Route, Sent } from './tool.js';

const DOUBTS: readonly Doubt[] = ['provider', 'dialect', 'parameters', 'everything'];

const DIALECT_RULES: readonly RuleId[] = ['boolean-required', 'upper-case-type'];

export function includesDoubt(doubt: Doubt | undefined, least: Doubt): boolean {
  return doubt !== undefined && DOUBTS.indexOf(doubt) >= DOUBTS.indexOf(least);
}

export function greatestDoubt(...doubts: (Doubt | false | undefined)[]): Doubt | undefined {
  return DOUBTS.findLast((doubt) => doubts.includes(doubt));
}

/** The highest severity that a finding may have on a route with this doubt. Undefined if there is no limit. */
export function severityCap(
  doubt: Doubt | undefined,
  { rule, isRefusal }: { rule?: RuleId; isRefusal: boolean },
  framework?: Framework,
): Setting | undefined {
  if (doubt === undefined) return undefined;
  if (doubt === 'parameters' && rule === 'undeclared-required') return 'off';
  const repaired = [
    ...(includesDoubt(doubt, 'dialect') ? DIALECT_RULES : []),
    ...(framework?.mayRepair ?? []),
  ];
  return isRefusal || doubt === 'everything' || (rule && repaired.includes(rule)) ? 'warning' : undefined;
}

/** The route of a tool that takes all of these. */
export function joinRoutes(routes: readonly (Route | undefined)[]): Route | undefined {
  const known = routes.filter((route) => route !== undefined);
  if (known.length < 2) return known[0];
  const providers = known.flatMap((route) => route.providers ?? []);
  const identityOf = (provider: Provider): string =>
    JSON.stringify({ ...provider, framework: provider.framework?.id });
  return {
    framework: known.find(({ framework }) => framework)?.framework,
    providers: [...new Map(providers.map((provider) => [identityOf(provider), provider])).values()],
    hasUnknownProvider: known.some(({ hasUnknownProvider }) => hasUnknownProvider),
    isServed: known.some(({ isServed }) => isServed),
    doubt: greatestDoubt(...known.map(({ doubt }) => doubt)),
  };
}
