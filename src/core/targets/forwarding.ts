import type { Effect, Evidence, Fact } from '../model/fact.js';
import { factsIn, type Limits } from './limits.js';

/** A client passes tools on to a provider, whose limits then hold through it. */
export interface Forwarding {
  to: { id: string; limits: Limits };
  /** What a refusal by the provider does to the client's user. */
  effect: Effect;
  /** Limits that are never met, because the client repairs the fault first. */
  except?: readonly (keyof Limits)[];
  evidence: Evidence;
}

/** A client builds the request itself, from tools that MCP allows, so these limits cannot be broken through it. */
const OF_THE_REQUEST: readonly (keyof Limits)[] = [
  'reservedNames',
  'builtInNames',
  'strictBudgets',
  'unknownFields',
  'misplacedRequired',
  'rivalSchemas',
  'implicitStrict',
  'inputExamples',
  'cacheBreakpoints',
  'deferredWithCache',
  'allDeferred',
  'deferredWithoutSearch',
  'recursionWithCodeCaller',
  'strictWithCodeCaller',
  'missingSchema',
  'emptySchema',
  'nullAtRoot',
];

/**
 * A client's limits together with its provider's. Those on names hold for the name with the client's prefix. Where
 * both have a limit, lists are joined, and a single fact of the client's own stands.
 */
export function withForwarded(own: Limits, { to, effect, except = [], evidence }: Forwarding): Limits {
  const through = (fact: Fact): Fact => ({
    ...(!fact.verb && { effect }),
    ...fact,
    // A limit is no surer than the relation that it holds through.
    ...(evidence.grade === 'unconfirmed' && fact.severity === 'error' && { severity: 'warning' }),
    via: to.id,
  });
  const limits: Partial<Record<keyof Limits, Fact | Fact[]>> = { ...own };
  for (const [from, limit] of Object.entries(to.limits) as [keyof Limits, Limits[keyof Limits]][]) {
    if (!limit || OF_THE_REQUEST.includes(from) || except.includes(from)) continue;
    const key = from === 'names' ? 'prefixedNames' : from;
    limits[key] = Array.isArray(limit)
      ? [...limit.map(through), ...factsIn(own[key])]
      : (own[key] ?? through(limit));
  }
  return limits as Limits;
}
