import { valueAt, type Path } from '../model/json/path.js';
import { isObject, type Json, type JsonObject } from '../model/json/value.js';
import type { Dialect, TracedSchema } from '../model/traced-schema.js';
import { mapSubschemas } from './walk.js';

/** The place in the source file that a path inside the schema comes from. */
export function sourcePath({ root, path, origins }: TracedSchema, inside: Path): Path {
  if (!origins) return [...path, ...inside];
  let source = origins.get(root) ?? path;
  let value: Json | undefined = root;
  for (const step of inside) {
    value = valueAt(value, [step]);
    source = (isObject(value) ? origins.get(value) : undefined) ?? [...source, step];
  }
  return source;
}

/** Rewrites every node, children first, from the dialect `from` into the other one. */
export function translateNodes(
  schema: TracedSchema,
  from: Dialect,
  rewrite: (node: JsonObject) => JsonObject,
): TracedSchema {
  return { ...rewriteNodes(schema, rewrite, from), dialect: from === 'openapi' ? 'json-schema' : 'openapi' };
}

/** Rewrites every node, children first. `rewrite` also gets the node's place in the document. */
export function rewriteNodes(
  schema: TracedSchema,
  rewrite: (node: JsonObject, source: Path) => JsonObject,
  from: Dialect = schema.dialect,
): TracedSchema {
  const origins = new Map<JsonObject, Path>();
  function visit(node: JsonObject, path: Path): JsonObject {
    const source = schema.origins?.get(node) ?? path;
    const rewritten = rewrite(
      mapSubschemas(node, from, (child, steps) =>
        isObject(child) ? visit(child, [...source, ...steps]) : child,
      ),
      source,
    );
    origins.set(rewritten, source);
    return rewritten;
  }
  const root = visit(schema.root, schema.path);
  return { root, dialect: from, path: schema.path, origins };
}
