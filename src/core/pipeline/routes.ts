import { unique } from '../model/collections.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { Provider, Route, Sent } from '../model/route.js';
import { listOf } from '../model/text.js';
import type { ToolSet } from '../model/tool-set.js';
import type { Origin, Tool } from '../model/tool.js';
import { targetNamed } from '../targets/registry.js';
import type { Target } from '../targets/target.js';

/** One path by which tools reach a target. */
export interface Delivery {
  target: Target;
  /** The tools that go this way, each with its provider. Undefined if all go there, and none has a route. */
  providers?: Map<Origin, Provider>;
}

/** Whether the route, instead of the owner of the tool's format, determines whose limits apply. */
export function isRouted(route: Route | undefined): route is Route {
  return route !== undefined && (route.framework !== undefined || (route.providers?.length ?? 0) > 0);
}

/** Where tools go: to the providers that their code names, and to the targets. */
export function deliveriesOf(tools: readonly Tool[], targets: readonly Target[]): Delivery[] {
  if (!tools.some(({ origin }) => isRouted(origin.route))) return targets.map((target) => ({ target }));
  const deliveries: Required<Delivery>[] = targets.map((target) => ({ target, providers: new Map() }));
  for (const { origin } of tools) {
    const { framework, providers = [] } = origin.route ?? {};
    // Without a framework, the format's owner gets the tool as it is written, and that is checked anyway.
    const isAsWritten = (provider: Provider): boolean =>
      !(provider.framework ?? framework) && provider.target === origin.format.id;
    // Configured targets take precedence over a guess.
    const named = providers
      .filter((provider) => !isAsWritten(provider))
      .filter(
        ({ isGuess, target }) =>
          !isGuess ||
          targets.every(({ kind }) => kind === 'client') ||
          targets.some(({ plain }) => plain.id === target),
      );
    for (const provider of named) {
      let delivery = deliveries.find(
        (each) => each.target.plain.id === provider.target && !each.providers.has(origin),
      );
      if (!delivery)
        deliveries.push((delivery = { target: targetNamed(provider.target), providers: new Map() }));
      const isTarget = targets.includes(delivery.target);
      delivery.providers.set(origin, isTarget ? { ...provider, isGuess: false } : provider);
    }
    for (const { target, providers: own } of deliveries.slice(0, targets.length)) {
      // An agent's tools never pass through an MCP client.
      if (own.has(origin) || (framework && target.format.id === 'mcp' && !origin.route?.isServed)) continue;
      own.set(origin, { target: target.plain.id, isGuess: isSentElsewhere(origin.route, target) });
    }
  }
  return deliveries.filter(({ providers }) => providers.size > 0);
}

/** Whether the code names all the providers that a framework sends to, and the target is not among them. */
function isSentElsewhere(
  { framework, providers = [], hasUnknownProvider }: Route = {},
  { plain }: Target,
): boolean {
  if (!framework || plain.format.id === 'mcp' || hasUnknownProvider || providers.length === 0) return false;
  return providers.every(({ isGuess, target }) => !isGuess && target !== plain.id);
}

export function withOnly(toolSet: ToolSet, providers: ReadonlyMap<Origin, Provider>): ToolSet {
  const lists = toolSet.lists.map((list) => ({
    ...list,
    tools: list.tools.filter(({ origin }) => providers.has(origin)),
  }));
  return { ...toolSet, lists };
}

/** Lints tools as their frameworks send them. `converted` are the `written` ones in the target's format. */
export function lintThroughFrameworks(
  written: readonly Tool[],
  converted: readonly Tool[],
  { target, providers }: Required<Delivery>,
  lint: (tools: Tool[]) => Diagnostic[],
): Diagnostic[] {
  const failures: Diagnostic[] = [];
  const guessed = new Set<Origin | undefined>();
  const tools = converted.flatMap((tool, i) => {
    const { origin } = tool;
    const provider = providers.get(origin) as Provider;
    const { schema = tool.schema, strict } = written[i] as Tool;
    const given = { ...tool, schema, strict: target.strict ?? provider.strict ?? strict };
    const framework =
      target.format.id === 'mcp' ? undefined : (provider.framework ?? origin.route?.framework);
    const sent: Sent = framework?.send(given, provider) ?? { tool };
    const isGuess = provider.isGuess === true || sent.isGuess === true;
    if (isGuess) guessed.add(origin);
    if (sent.failure) {
      const place = { document: origin.document, tool: origin, target: target.id };
      failures.push({
        rule: 'conversion-error',
        ...sent.failure,
        ...place,
        doubt: isGuess ? 'everything' : undefined,
      });
    }
    return sent.tool ?? [];
  });
  return [...failures, ...lint(tools).map((each) => (guessed.has(each.tool) ? asGuess(each, target) : each))];
}

/** A diagnostic about a tool whose route to the target is a guess. */
function asGuess(diagnostic: Diagnostic, target: Target): Diagnostic {
  const route = diagnostic.tool?.route;
  const named = unique(route?.providers?.map((provider) => provider.target) ?? []);
  const note = isSentElsewhere(route, target)
    ? `The code sends it only to ${listOf(named)}.`
    : `It is not certain from the code what ${target.plain.id} receives.`;
  const notes =
    diagnostic.refusal?.fact.severity === 'error' ? [...(diagnostic.notes ?? []), note] : diagnostic.notes;
  return { ...diagnostic, doubt: diagnostic.doubt ?? 'provider', notes };
}
