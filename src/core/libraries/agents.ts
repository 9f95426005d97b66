import {
  isNothing,
  scalar,
  unknown,
  unknownFrom,
  writtenMember,
  type Value,
} from '../code/interpret/value.js';
import type { Route } from '../model/route.js';
import type { LibraryContext, Method } from './library.js';
import { optionsOf } from './options.js';
import type { ToolGroup } from './registrations.js';

// Agents and requests, in any language.

/**
 * The tools of one agent or request, from a list or from a map that names them. `define` creates a tool from any other
 * value that the framework accepts.
 */
export function agentTools(
  given: Value | undefined,
  group: Omit<ToolGroup, 'tools'>,
  context: LibraryContext,
  define?: (item: Value) => Value | undefined,
): ToolGroup | undefined {
  if (!given) return undefined;
  const { tools, interpreter } = context;
  const made = tools.group(group);
  const add = (item: Value, name?: Value): void => {
    const tool = tools.byValue.has(item) ? item : (define?.(item) ?? item);
    if (!tools.addDefined(tool, made, name)) made.rest ??= unknownFrom(item.node, item);
  };
  interpreter.conditions.fork(given, (one) => {
    if (one.kind === 'object' && !one.class) {
      made.rest ??= one.rest;
      for (const [name, { key, value }] of one.members)
        interpreter.conditions.forkPresent(
          value,
          (item) => (isNothing(item) || add(item, scalar(key, name)), item),
        );
    } else if (!isNothing(one)) tools.forEachItem(one, made, add, define);
    return one;
  });

  return made;
}

/** A method of a provider's own client that sends a request. */
export function requestMethod(route: Route, context: LibraryContext): Method {
  const { tools } = context;
  tools.providers.push(...(route.providers ?? []));
  return ({ values: [first], keywords: body = first, node }) => {
    const keys = ['tools', 'functions', 'response_format', 'text', 'output_config', 'output_format'];
    const options = optionsOf(body, keys, context);
    for (const { value } of options.members.values())
      tools.send(writtenMember(value, 'format') ?? value, route);
    // Literals are put into lists when they are found by their shape.
    agentTools(writtenMember(options, 'tools'), { node, isServer: false, route }, context);
    return unknown(node, 'it is the answer of a model');
  };
}
