import { deepCompareStrict } from '@cfworker/json-schema';
import type { Path } from '../model/json/path.js';
import { isObject, toPlain, type Json, type JsonObject } from '../model/json/value.js';
import { BOUNDS } from './keywords.js';
import { fitsKeyword, KEYWORD_SHAPES } from './shapes.js';
import { NORMAL_KEYWORDS, type NormalSchema } from './normal-schema.js';
import { listAt, requiredOf, strings } from './query.js';
import { resolverFor } from './references.js';
import { pathOf, SchemaIndex } from './schema-index.js';
import { meantType } from './type-names.js';

type Inner = (schema: Json | undefined, ...steps: Path) => NormalSchema;

/** Reads a schema of any draft. The schema itself is left as it is. */
export function normalise(root: JsonObject): NormalSchema {
  const done = new Map<JsonObject, NormalSchema>();
  const visit = (written: Json | undefined, path: Path): NormalSchema => {
    if (!isObject(written)) return written === false ? { written, path, type: [] } : { written: true, path };
    let schema = done.get(written);
    if (schema) return schema;
    done.set(written, (schema = { written, path, ...assertionsOf(written) }));
    const inner: Inner = (child, ...steps) => visit(child, [...path, ...steps]);
    return Object.assign(schema, subschemasOf(written, inner), olderSubschemasOf(written, inner));
  };
  const normal = visit(root, []);

  let index: SchemaIndex | undefined;
  let resolve: ReturnType<typeof resolverFor> | undefined;
  // The map grows during the loop when a reference leads to a definition that has not been read.
  for (const [written, schema] of done) {
    for (const ref of strings([written.$ref ?? 0, written.$dynamicRef ?? 0, written.$recursiveRef ?? 0])) {
      index ??= new SchemaIndex(root);
      resolve ??= resolverFor(index);
      const resolution = resolve(ref, index.nodeFor(written) ?? index.root);
      if (resolution.kind === 'local') {
        const node = index.nodeFor(resolution.target);
        (schema.referenced ??= []).push(visit(resolution.target, node ? pathOf(node) : schema.path));
      } else schema.unresolved = ref;
    }
  }
  return normal;
}

function assertionsOf(written: JsonObject): Partial<NormalSchema> {
  const assertions: JsonObject = {};
  for (const keyword of NORMAL_KEYWORDS.value) {
    const value = written[keyword] === undefined ? undefined : toPlain(written[keyword]);
    if (value !== undefined && fitsKeyword(keyword, value)) assertions[keyword] = value;
  }
  const schema = assertions as Partial<NormalSchema>;
  for (const { exclusive, inclusive } of BOUNDS) {
    if (written[exclusive] !== true || schema[inclusive] === undefined) continue;
    schema[exclusive] = schema[inclusive];
    delete schema[inclusive];
  }
  if (written.const !== undefined) {
    const only = toPlain(written.const);
    schema.enum = (schema.enum ?? [only]).filter((member) => deepCompareStrict(member, only));
  }
  if (Array.isArray(written.required)) schema.required = requiredOf(written);
  const types = strings([written.type ?? []].flat()).map(meantType);
  if (types.length > 0 && types.every((type) => type !== undefined))
    schema.type = written.nullable === true ? [...types, 'null'] : types;
  return schema;
}

function subschemasOf(written: JsonObject, inner: Inner): Partial<NormalSchema> {
  const subschemas: Record<string, unknown> = {};
  for (const [keyword, value] of Object.entries(written)) {
    if (!KEYWORD_SHAPES.has(keyword)) continue;
    if (NORMAL_KEYWORDS.schema.includes(keyword) && (isObject(value) || typeof value === 'boolean'))
      subschemas[keyword] = inner(value, keyword);
    else if (NORMAL_KEYWORDS.list.includes(keyword) && Array.isArray(value) && value.length > 0)
      subschemas[keyword] = value.map((item, i) => inner(item, keyword, i));
    else if (NORMAL_KEYWORDS.map.includes(keyword) && isObject(value)) {
      const members = Object.entries(value).map(([name, item]) => [name, inner(item, keyword, name)]);
      subschemas[keyword] = Object.fromEntries(members);
    }
  }
  return subschemas;
}

/** Tuples and dependencies as the drafts before 2020-12 wrote them. */
function olderSubschemasOf(written: JsonObject, inner: Inner): Partial<NormalSchema> {
  const schema: Partial<NormalSchema> = {};
  if (Array.isArray(written.items)) {
    schema.prefixItems = listAt(written, 'items').map((item, i) => inner(item, 'items', i));
    if (written.additionalItems !== undefined)
      schema.items = inner(written.additionalItems, 'additionalItems');
  }
  if (isObject(written.dependencies)) {
    const members = Object.entries(written.dependencies).map(([name, needs]) => {
      const dependent = Array.isArray(needs) ? { required: needs } : needs;
      return [name, inner(dependent, 'dependencies', name)] as const;
    });
    const { dependentSchemas } = subschemasOf(written, inner);
    schema.dependentSchemas = { ...Object.fromEntries(members), ...dependentSchemas };
  }
  return schema;
}
