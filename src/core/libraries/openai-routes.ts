import { unknown, type Arguments, type Value } from '../code/interpret/value.js';
import { memoise } from '../model/collections.js';
import type { Route } from '../model/route.js';
import { exportedFunction, type Library, type LibraryContext } from './library.js';
import { modelObject, routeToAddress, UNKNOWN_PROVIDER } from './models.js';
import type { Registrations } from './registrations.js';

// The routes of OpenAI's clients and its Agents SDK, in any language.

/** Stores a client's address, for the frameworks that receive a client. */
export class Client {
  constructor(readonly address: Value | undefined) {}
}

/** The route of a model that is given only by name, or not at all. The program may change it later for all agents. */
export const defaultRouteOf: (tools: Registrations) => Route = memoise(() => ({
  providers: [{ target: 'openai-responses' }],
}));

export function changeDefault({ node }: Arguments, { tools }: LibraryContext): Value {
  Object.assign(defaultRouteOf(tools), UNKNOWN_PROVIDER, { providers: [] });
  return unknown(node);
}

export function modelClass(
  target: string,
  clientIn = ({ values }: Arguments): Value | undefined => values[0],
): Library['exports'][string] {
  return exportedFunction((args, context) => {
    const client = clientIn(args);
    const address = client?.kind === 'native' && client.data instanceof Client ? client.data.address : client;
    return modelObject(args.node, routeToAddress({ target }, address), context);
  });
}
