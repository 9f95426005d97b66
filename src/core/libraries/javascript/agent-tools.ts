import { ignoreOverride, type Options } from 'zod-to-json-schema';
import { valueFromData } from '../../code/interpret/collections.js';
import { objectOf, unknown, type Member, type ObjectValue, type Value } from '../../code/interpret/value.js';
import type { Node } from '../../code/syntax/tree.js';
import { startsWith } from '../../model/json/path.js';
import type { LibraryContext } from '../library.js';
import { converted } from '../options.js';
import { metadataOf, recipeOf, type RealSchema } from './zod/recipe.js';
import { isZodSchema } from './zod/schemas.js';

// Shared by the modules for the agent frameworks.

/** A library's replacement for a Zod 3 schema. `first` is the path of its first occurrence, if any. */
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
export function optionsThatAddKeywords(
  keywordsFor: (schema: RealSchema) => object | undefined,
): Record<string, unknown> {
  const get = (schema: RealSchema): object | undefined => {
    const added = keywordsFor(schema);
    return added ? { ...metadataOf(schema), ...added } : metadataOf(schema);
  };
  return { metadata: { get } };
}

export function isInside(path: readonly string[], outer: readonly string[] | undefined): boolean {
  return outer !== undefined && outer.length < path.length && startsWith(path, outer);
}

/** Options for Zod 3 that inline shared schemas, and replace recursive ones with an empty schema. */
export function optionsThatInline(replace?: Replace): Record<string, unknown> {
  // The converter has this strategy built in, but it prints a warning.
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

/** A tool in MCP's shape. A description that is a function is generated for each request. */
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

/** The value for a schema that a library is certain to drop or reject. It is reported as an error. */
export function unconverted(node: Node, message: string, help: string): Value {
  return { ...unknown(node, 'its library cannot convert it'), error: { message, help } };
}

/** An old converter turns a Zod 4 schema into one that allows anything. Undefined if the schema may be Zod 3. */
export function lostZod4(schema: Value, library: string, since: string): Value | undefined {
  const zod = recipeOf(schema)?.zod;
  if (zod?.major !== 4 || !zod.isSettled) return undefined;
  return unconverted(
    schema.node,
    `${library} reads Zod 4 only since version ${since}, so it sends an empty schema.`,
    `Update it, or import from "zod/v3".`,
  );
}

/** The major version of Zod that a schema uses. */
export function assumedZodMajorOf(schema: Value): number | undefined {
  return recipeOf(schema)?.zod.major;
}
