import { alternativesOf, isNothing, stringIn, type Native, type Value } from '../code/interpret/value.js';
import type { Node } from '../code/syntax/tree.js';
import { joinRoutes, type Provider, type Route } from '../model/route.js';
import { routeToUrl } from '../targets/addresses.js';
import { libraryObject, type LibraryContext, type Method } from './library.js';
import type { Registrations } from './registrations.js';

class Model {
  constructor(readonly route: Route) {}
}

export const UNKNOWN_PROVIDER: Route = { hasUnknownProvider: true };

/** Creates a model object. Tools that reach no known model are checked against it as a guess. */
export function modelObject(
  node: Node,
  route: Route,
  { tools }: LibraryContext,
  members: Record<string, Method | Value | undefined> = {},
): Native {
  tools.providers.push(...(route.providers ?? []));
  return libraryObject(node, 'a model', members, new Model(route));
}

/** The route of a model, under any condition. `byName` resolves a string, such as "openai/gpt-5". */
export function routeOfModel(model: Value | undefined, byName?: (name: string) => Route | undefined): Route {
  const routes = (model ? alternativesOf(model) : [])
    .filter((one) => !isNothing(one) && !(one.kind === 'unknown' && one.isUnreachable))
    .map((one) => {
      if (one.kind === 'native' && one.data instanceof Model) return one.data.route;
      const name = stringIn(one);
      return (name === undefined ? undefined : byName?.(name)) ?? UNKNOWN_PROVIDER;
    });
  return joinRoutes(routes) ?? UNKNOWN_PROVIDER;
}

/** Copies a route and adds details to each of its providers. */
export function withProviders(route: Route, details: Partial<Provider>): Route {
  return { ...route, providers: route.providers?.map((provider) => ({ ...provider, ...details })) };
}

/** If a framework's model could not be determined, the models that the program creates for it are used as a guess. */
export function withLikelyProviders(
  route: Route | undefined,
  { providers }: Registrations,
): Route | undefined {
  const { framework } = route ?? {};
  if (!framework || (route?.providers?.length && !route.hasUnknownProvider)) return route;
  const named = route?.providers ?? [];
  const likely = providers
    .filter((one) => one.framework?.id === framework.id && !named.some(({ target }) => target === one.target))
    .map((one) => ({ ...one, isGuess: true }));
  return joinRoutes([route, { providers: likely, hasUnknownProvider: true }]);
}

/** The route of a client for `provider` that is configured with this address. */
export function routeToAddress(provider: Provider, address: Value | undefined): Route {
  const routes = (address ? alternativesOf(address) : []).map((one) =>
    routeToUrl(provider, isNothing(one) ? undefined : (stringIn(one) ?? '')),
  );
  return joinRoutes(routes) ?? { providers: [provider] };
}
