import { ignoreOverride, type Options } from 'zod-to-json-schema';
import { valueFromData } from '../../code/interpret/collections.js';
import {
  isNothing,
  objectOf,
  scalar,
  unknown,
  unknownFrom,
  writtenMember,
  type Member,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import type { Node } from '../../code/syntax/tree.js';
import type { Route } from '../../model/route.js';
import type { LibraryContext, Method } from '../library.js';
import { optionsOf } from '../options.js';
import type { ToolGroup } from '../registrations.js';
import { recipeOf } from './zod/recipe.js';
import { isZodSchema } from './zod/schemas.js';

// What the modules of the agent frameworks share.

/** Options for Zod 3 that write a shared schema out each time, and `inRecursion` where one contains itself. */
export function inlining(inRecursion: object = {}): Record<string, unknown> {
  // The converter has such a strategy of its own, but that one prints a warning.
  const override: Options['override'] = (_, { currentPath }, seen, isForced) =>
    !isForced &&
    seen &&
    seen.path.length < currentPath.length &&
    seen.path.every((step, i) => currentPath[i] === step)
      ? { ...inRecursion }
      : ignoreOverride;
  return { $refStrategy: 'none', override };
}

/** The JSON Schema of a Zod schema, of a wrapper such as `jsonSchema()`, or of a literal. */
export function jsonSchemaOf(
  given: Value,
  fromZod: (schema: Value) => Value,
  { interpreter }: LibraryContext,
): Value {
  return interpreter.conditions.fork(given, (one) => {
    if (isZodSchema(one)) return fromZod(one);
    if (one.kind === 'native' && one.asData) return one.asData();
    return one.kind === 'object' || one.kind === 'unknown'
      ? one
      : unknown(one.node, 'it is not a schema that tooldef knows');
  });
}

/** A member that holds a schema, with that schema converted. */
export function converted(member: Member | undefined, convert: (schema: Value) => Value): Member | undefined {
  return member && { ...member, value: convert(member.value) };
}

export function noParameters(node: Node): Value {
  return valueFromData({ type: 'object', properties: {}, additionalProperties: false }, node);
}

/** A tool in MCP's shape. A function makes its description anew for each request. */
export function toolEntry(
  node: Node,
  name: Value,
  options: ObjectValue,
  inputSchema: Member | Value,
  others: Record<string, Member | Value | undefined> = {},
): Value {
  const description = converted(options.members.get('description'), (text) =>
    text.kind === 'function' ? unknown(text.node, 'it is made for each request') : text,
  );
  return objectOf(node, { name, description, inputSchema, ...others });
}

/** Undefined if the option is not set, or not known. */
export function flagIn(options: Value | undefined, key: string): boolean | undefined {
  const value = writtenMember(options, key);
  return value?.kind === 'scalar' && typeof value.value === 'boolean' ? value.value : undefined;
}

/**
 * The tools of one agent or request, from a list or from a map that names them. `define` makes a tool of an object
 * that the framework takes for one.
 */
export function agentTools(
  given: Value | undefined,
  group: Omit<ToolGroup, 'tools'>,
  context: LibraryContext,
  define?: (object: ObjectValue) => Value | undefined,
): ToolGroup | undefined {
  if (!given) return undefined;
  const { tools, interpreter } = context;
  const made = tools.group(group);
  const add = (item: Value, name?: Value): void => {
    const tool = tools.byValue.has(item) || item.kind !== 'object' ? item : (define?.(item) ?? item);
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
    } else if (!isNothing(one)) tools.forEachItem(one, made, add);
    return one;
  });

  return made;
}

/** Which Zod a schema is made with. */
export function majorOf(schema: Value): number | undefined {
  return recipeOf(schema)?.zod.major;
}

/** A method of a provider's own client that sends a request. */
export function requestMethod(route: Route, context: LibraryContext): Method {
  const { tools } = context;
  tools.providers.push(...(route.providers ?? []));
  return ({ values: [body], node }) => {
    const keys = ['tools', 'functions', 'response_format', 'text', 'output_config', 'output_format'];
    const options = optionsOf(body, keys, context);
    for (const { value } of options.members.values())
      tools.send(writtenMember(value, 'format') ?? value, route);
    // Literals are put into lists when they are found by their shape.
    agentTools(writtenMember(options, 'tools'), { node, isServer: false, route }, context);
    return unknown(node, 'it is the answer of a model');
  };
}
