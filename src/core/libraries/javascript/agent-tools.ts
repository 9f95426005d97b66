import { ignoreOverride, type Options } from 'zod-to-json-schema';
import { valueFromData } from '../../code/interpret/collections.js';
import { objectOf, unknown, type Member, type ObjectValue, type Value } from '../../code/interpret/value.js';
import type { Node } from '../../code/syntax/tree.js';
import type { LibraryContext } from '../library.js';
import { converted } from '../options.js';
import { metadataOf, recipeOf, type RealSchema } from './zod/recipe.js';
import { isZodSchema } from './zod/schemas.js';

// What the modules of the agent frameworks share.

/** What a library writes in place of a schema of Zod 3. `first` is where it was written before, if it was. */
export type Replace = (
  definition: Zod3Definition,
  path: string[],
  first: string[] | undefined,
) => object | undefined;

export interface Zod3Definition {
  typeName?: string;
  description?: string | undefined;
  checks?: { kind: string }[];
}

/** Options for Zod 4 that add these keywords to a schema. */
export function adding(keywordsFor: (schema: RealSchema) => object | undefined): Record<string, unknown> {
  const get = (schema: RealSchema): object | undefined => {
    const added = keywordsFor(schema);
    return added ? { ...metadataOf(schema), ...added } : metadataOf(schema);
  };
  return { metadata: { get } };
}

export function isInside(path: readonly string[], outer: readonly string[] | undefined): boolean {
  return outer !== undefined && outer.length < path.length && outer.every((step, i) => path[i] === step);
}

/** Options for Zod 3 that write a shared schema out each time, and an empty one where a schema contains itself. */
export function inlining(replace?: Replace): Record<string, unknown> {
  // The converter has such a strategy of its own, but that one prints a warning.
  const override: Options['override'] = (definition, { currentPath }, seen, isForced) => {
    const first = isForced ? undefined : seen?.path;
    return replace?.(definition, currentPath, first) ?? (isInside(currentPath, first) ? {} : ignoreOverride);
  };
  return { $refStrategy: 'none', override };
}

/** A program may write a schema library's object by hand. */
const SCHEMA_OBJECT_KEYS = ['~standard', 'jsonSchema', '_def'];

/** The JSON Schema of a Zod schema, of a wrapper such as `jsonSchema()`, or of a literal. */
export function jsonSchemaOf(
  given: Value,
  fromZod: (schema: Value) => Value,
  { interpreter }: LibraryContext,
): Value {
  return interpreter.conditions.fork(given, (one) => {
    if (isZodSchema(one)) return fromZod(one);
    if (one.kind === 'native' && one.asData) return one.asData();
    const isLiteral =
      one.kind === 'object' && !one.class && !SCHEMA_OBJECT_KEYS.some((key) => one.members.has(key));
    return isLiteral || one.kind === 'unknown'
      ? one
      : unknown(one.node, 'tooldef does not support this kind of schema');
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
    text.kind === 'function' ? unknown(text.node, 'it is generated for each request') : text,
  );
  return objectOf(node, { name, description, inputSchema, ...others });
}

/** What stands for a schema that a library surely loses, or throws an error for. It is reported as such. */
export function unconverted(node: Node, message: string, help: string): Value {
  return { ...unknown(node, 'its library cannot convert it'), error: { message, help } };
}

/** An old converter takes a schema of Zod 4 for one that allows anything. Undefined if it may be of Zod 3. */
export function lostZod4(schema: Value, library: string, since: string): Value | undefined {
  const zod = recipeOf(schema)?.zod;
  if (zod?.major !== 4 || !zod.isSettled) return undefined;
  return unconverted(
    schema.node,
    `${library} reads Zod 4 only since version ${since}, so it sends an empty schema.`,
    `Update it, or import from "zod/v3".`,
  );
}

/** Which Zod a schema is made with. */
export function majorOf(schema: Value): number | undefined {
  return recipeOf(schema)?.zod.major;
}
