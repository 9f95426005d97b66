import { deepCompareStrict } from '@cfworker/json-schema';
import type { Path } from '../model/json/path.js';
import { isObject, toPlain, type Json, type JsonObject } from '../model/json/value.js';
import { BOUNDS } from './keywords.js';
import { fitsKeyword, KEYWORD_SHAPES, SCHEMA } from './shapes.js';
import { NORMAL_KEYWORDS, type NormalSchema } from './normal-schema.js';
import { requiredOf, strings } from './query.js';
import { resolveAt } from './references.js';
import { pathOf, SchemaIndex } from './schema-index.js';
import { meantType } from './type-names.js';
import { forEachSubschema } from './walk.js';

type Inner = (schema: Json | undefined, ...steps: Path) => NormalSchema;

const SUBSCHEMA_FIELDS = [...NORMAL_KEYWORDS.schema, ...NORMAL_KEYWORDS.list, ...NORMAL_KEYWORDS.map];

/** Reads a schema of any draft. The schema itself is left as it is. */
export function normalise(root: JsonObject): NormalSchema {
  const done = new Map<JsonObject, NormalSchema>();
  const visit = (written: Json | undefined, path: Path): NormalSchema => {
    if (!isObject(written)) return written === false ? { written, path, type: [] } : { written: true, path };
    let schema = done.get(written);
    if (schema) return schema;
    done.set(written, (schema = { written, path, ...assertionsOf(written) }));
    const inner: Inner = (child, ...steps) => visit(child, [...path, ...steps]);
    return Object.assign(schema, subschemasOf(written, inner));
  };
  const normal = visit(root, []);

  let index: SchemaIndex | undefined;
  // The map grows during the loop when a reference points to a definition that has not been read.
  for (const [written, schema] of done) {
    for (const ref of strings([written.$ref ?? 0, written.$dynamicRef ?? 0, written.$recursiveRef ?? 0])) {
      index ??= new SchemaIndex(root);
      const resolution = resolveAt(index, index.nodeFor(written) ?? index.root, ref);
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
    const name = currentKeywordFor(keyword, written);
    if (name === undefined) continue;
    const members: [string | number | undefined, NormalSchema][] = [];
    forEachSubschema(keyword, value, 'json-schema', (child, key) => {
      const schema = keyword === 'dependencies' && Array.isArray(child) ? { required: child } : child;
      members.push([key, key === undefined ? inner(schema, keyword) : inner(schema, keyword, key)]);
    });
    const schemas = members.map(([, schema]) => schema);
    if (NORMAL_KEYWORDS.schema.includes(name)) subschemas[name] = schemas[0];
    else if (NORMAL_KEYWORDS.list.includes(name)) subschemas[name] = schemas;
    else subschemas[name] = { ...(subschemas[name] ?? {}), ...Object.fromEntries(members) };
  }
  return subschemas;
}

/** The 2020-12 name of a keyword that contains schemas. Undefined if it is malformed or is not a constraint. */
function currentKeywordFor(keyword: string, written: JsonObject): string | undefined {
  const value = written[keyword] ?? null;
  if (Array.isArray(written.items)) {
    if (keyword === 'prefixItems') return undefined;
    if (keyword === 'items') return 'prefixItems';
    if (keyword === 'additionalItems') return SCHEMA.fits(value) ? 'items' : undefined;
  }
  const name = keyword === 'dependencies' ? 'dependentSchemas' : keyword;
  return SUBSCHEMA_FIELDS.includes(name) && KEYWORD_SHAPES.get(keyword)?.fits(value) ? name : undefined;
}
