import type { Path } from '../model/json/path.js';
import { isObject, objectFrom, withKeys, type JsonObject } from '../model/json/value.js';
import type { Tool } from '../model/tool.js';
import type { Dialect } from '../model/traced-schema.js';
import { listAt, typesOf } from '../schema/query.js';
import { loopingReferences } from '../schema/recursion.js';
import { pathOf, SchemaIndex } from '../schema/schema-index.js';
import { rewriteNodes, sourcePath } from '../schema/traced.js';

// Building blocks that describe how a framework changes a schema for one provider.

/** The tool with each node of its schema rewritten, children first. */
export function withNodes(tool: Tool, rewrite: (node: JsonObject) => JsonObject, dialect?: Dialect): Tool {
  if (!tool.schema) return tool;
  const schema = rewriteNodes(tool.schema, rewrite);
  return { ...tool, schema: { ...schema, dialect: dialect ?? schema.dialect } };
}

export function omitKeywords(node: JsonObject, keywords: readonly string[]): JsonObject {
  return objectFrom(Object.entries(node).filter(([keyword]) => !keywords.includes(keyword)));
}

export function pickKeywords(node: JsonObject, keywords: readonly string[]): JsonObject {
  return objectFrom(Object.entries(node).filter(([keyword]) => keywords.includes(keyword)));
}

export function oneOfAsAnyOf(node: JsonObject): JsonObject {
  return node.oneOf === undefined
    ? node
    : withKeys(node, { oneOf: undefined, anyOf: node.anyOf ?? node.oneOf });
}

export function constAsEnum(node: JsonObject): JsonObject {
  return node.const === undefined
    ? node
    : withKeys(node, { const: undefined, enum: node.enum ?? [node.const] });
}

/** Converts a list of types or a null branch to OpenAPI's form. */
export function withNullable(node: JsonObject): JsonObject {
  const isList = Array.isArray(node.type);
  const all = isList ? typesOf(node).map((type) => ({ type })) : listAt(node, 'anyOf');
  const others = all.filter((branch) => !isObject(branch) || branch.type !== 'null');
  if (others.length === 0 || (!isList && others.length === all.length)) return node;
  const rest = withKeys(omitKeywords(node, [isList ? 'type' : 'anyOf']), {
    nullable: others.length < all.length || undefined,
  });
  const [first] = others;
  return others.length === 1 && isObject(first) ? { ...rest, ...first } : { ...rest, anyOf: others };
}

export function hasKeyword(tool: Tool, keyword: string): boolean {
  return nodesOf(tool).some((node) => keyword in node);
}

export function nodesOf({ schema }: Tool): JsonObject[] {
  return schema ? new SchemaIndex(schema.root).nodes.map((node) => node.schema) : [];
}

/** The path of a reference that makes the schema recursive. */
export function recursionIn({ schema }: Tool): Path | undefined {
  const [node] = schema ? loopingReferences(new SchemaIndex(schema.root)) : [];
  return schema && node && sourcePath(schema, pathOf(node, '$ref'));
}

/** Gemini's older dialect does not allow a root object without properties. */
export function withoutEmptySchema(tool: Tool): Tool {
  const { type, properties = {} } = tool.schema?.root ?? {};
  const isEmpty = type === 'object' && isObject(properties) && Object.keys(properties).length === 0;
  return isEmpty && !tool.origin.isResponseFormat ? { ...tool, schema: undefined } : tool;
}
