import { ignoreOverride, type Options } from 'zod-to-json-schema';
import { valueFromData } from '../../code/interpret/collections.js';
import { objectOf, unknown, type Member, type ObjectValue, type Value } from '../../code/interpret/value.js';
import type { Node } from '../../code/syntax/tree.js';
import type { LibraryContext } from '../library.js';
import { converted } from '../options.js';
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

/** Which Zod a schema is made with. */
export function majorOf(schema: Value): number | undefined {
  return recipeOf(schema)?.zod.major;
}
