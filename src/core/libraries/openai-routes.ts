import { unknown, type Arguments, type Value } from '../code/interpret/value.js';
import { memoise } from '../model/collections.js';
import type { Route } from '../model/route.js';
import { exportedFunction, type Library, type LibraryContext } from './library.js';
import { modelObject, routeToAddress, UNKNOWN_PROVIDER } from './models.js';
import type { Registrations } from './registrations.js';

// Where OpenAI's clients and its Agents SDK lead, in any language.

/** The address of each client, for the frameworks that are given one. */
export class Client {
  constructor(readonly address: Value | undefined) {}
}

/** Where a model goes that is only named, or not even that. The program may change it later, for all its agents. */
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
