import type { Effect, Evidence, Fact } from '../model/fact.js';
import type { Limits } from './limits.js';

/** A client passes tools on to a provider, whose limits then hold through it. */
export interface Forwarding {
  to: { id: string; limits: Limits };
  /** What a refusal by the provider does to the client's user. */
  effect: Effect;
  /** Limits that are never met, because the client repairs the fault first. */
  except?: readonly (keyof Limits)[];
  evidence: Evidence;
}

/** A client builds the request itself, so limits on fields that an MCP tool lacks cannot be broken through it. */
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
  'emptySchema',
];

/** The provider's limits as they hold through a client. Those on names hold for the name with the client's prefix. */
export function forwardedLimits({ to, effect, except = [] }: Forwarding): Limits {
  const through = (fact: Fact): Fact => ({ ...(!fact.verb && { effect }), ...fact, via: to.id });
  const entries = (Object.entries(to.limits) as [keyof Limits, Fact | Fact[] | undefined][]).flatMap(
    ([key, limit]) =>
      !limit || OF_THE_REQUEST.includes(key) || except.includes(key)
        ? []
        : [
            [
              key === 'names' ? 'prefixedNames' : key,
              Array.isArray(limit) ? limit.map(through) : through(limit),
            ],
          ],
  );
  return Object.fromEntries(entries) as Limits;
}
