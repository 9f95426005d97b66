import type { Effect, Evidence, Fact } from '../model/fact.js';
import { severityCap } from '../model/route.js';
import { bySeverity } from '../model/severity.js';
import { factsIn, type Limits } from './limits.js';

/** A client forwards tools to a provider, whose limits then apply too. */
export interface Forwarding {
  to: { id: string; limits: Limits };
  /** What a refusal by the provider does to the client's user. */
  effect: Effect;
  /** Where the user picks the model, the choice that leads to this provider: "with Claude models". */
  when?: string;
  /** Limits that are never reached, because the client rewrites the tool first. */
  except?: readonly (keyof Limits)[];
  evidence: Evidence;
}

/** A client builds the request itself, from tools that MCP allows, so these limits cannot be broken through it. */
const REQUEST_LIMITS: readonly (keyof Limits)[] = [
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
 * Merges a client's limits with a provider's. Name limits apply to the name with the client's prefix. If both have a
 * limit, lists are joined with the most severe fact first, and the client's own single fact takes precedence.
 */
export function withForwarded(own: Limits, forwarding: Forwarding): Limits {
  const { to, except = [] } = forwarding;
  const limits: Partial<Record<keyof Limits, Fact | Fact[]>> = { ...own };
  for (const [from, limit] of Object.entries(to.limits) as [keyof Limits, Limits[keyof Limits]][]) {
    if (REQUEST_LIMITS.includes(from) || except.includes(from)) continue;
    const key = from === 'names' ? 'prefixedNames' : from;
    const facts = factsIn(limit).flatMap((fact) => through(forwarding, fact) ?? []);
    if (facts.length === 0) continue;
    limits[key] = Array.isArray(limit)
      ? [...facts, ...factsIn(own[key])].sort(bySeverity)
      : (own[key] ?? facts[0]);
  }
  return limits as Limits;
}

/** A fact is no more certain than the route to its provider. If both are uncertain, the fact is omitted. */
function through({ to, effect, when, evidence }: Forwarding, fact: Fact): Fact | undefined {
  const forwarded = { ...(!fact.verb && { effect }), ...fact, via: to.id };
  const doubt = when !== undefined || evidence.grade === 'unconfirmed' ? 'provider' : undefined;
  const cap = severityCap(doubt, { isRefusal: true });
  if (!cap) return forwarded;
  return fact.severity === 'error' && cap !== 'off'
    ? { ...forwarded, severity: cap, note: when ?? fact.note }
    : undefined;
}
