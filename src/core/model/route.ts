import type { Path } from './json/path.js';
import type { RuleId } from './rule-id.js';
import type { Setting } from './severity.js';
import type { Tool } from './tool.js';

/** How a tool or a response format gets from its text to a model, and how much of that is certain. */
export interface Route {
  /** It builds the request, so the format in which the tool was read has no limits of its own. */
  framework?: Framework | undefined;
  /** The providers that the code names. */
  providers?: readonly Provider[] | undefined;
  /** It also goes to a provider that the code does not name. */
  hasUnknownProvider?: boolean | undefined;
  doubt?: Doubt | undefined;
}

/** A model that the code names. */
export interface Provider {
  /** The id of a target, without a variant. */
  target: string;
  /** The framework that sends to it, if that is not the tool's own. */
  framework?: Framework | undefined;
  /** The framework's package for this provider. Without it, the usual one is meant. */
  adapter?: string | undefined;
  model?: string | undefined;
  /** The request makes every tool strict, or none. */
  strict?: boolean | undefined;
  /** The code may use another one, as when an address comes from the environment. */
  isGuess?: boolean | undefined;
}

/** What a framework does to a schema on its way to a provider. */
export interface Framework {
  /** The name of its package. */
  id: string;
  /** `tool` is in the provider's format already, with the schema that the framework got. */
  send(tool: Tool, provider: Provider): Sent;
  /** Mistakes that it repairs for some providers. */
  mayRepair?: readonly RuleId[];
}

export interface Sent {
  /** Undefined if the framework drops the tool or throws an error. `failure` then says why. */
  tool: Tool | undefined;
  failure?: { at: Path; message: string; help?: string } | undefined;
  /** What it does for this provider, or in this version, is not known exactly. */
  isGuess?: boolean | undefined;
}

/**
 * What is not known about a route. Each includes those before it.
 * - `provider`: another provider may get the tool.
 * - `dialect`: other code completes the tool, and may translate a dialect of its own.
 * - `parameters`: that code may add parameters.
 * - `everything`: that code may repair any mistake.
 */
const DOUBTS = ['provider', 'dialect', 'parameters', 'everything'] as const;
export type Doubt = (typeof DOUBTS)[number];

const OF_A_DIALECT: readonly RuleId[] = ['boolean-required', 'upper-case-type'];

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
    ...(includesDoubt(doubt, 'dialect') ? OF_A_DIALECT : []),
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
    doubt: greatestDoubt(...known.map(({ doubt }) => doubt)),
  };
}
