import type { Path } from '../model/json/path.js';
import { isObject, objectFrom, withKeys, type Json, type JsonObject } from '../model/json/value.js';
import type { Dialect } from '../model/traced-schema.js';
import { SUBSCHEMA_KEYWORDS } from './keywords.js';

/** The one place that knows how to step from a schema to the schemas inside it. */
export function forEachSubschema(
  keyword: string,
  value: Json | undefined,
  dialect: Dialect,
  visit: (subschema: Json | undefined, key?: string | number) => void,
): void {
  const holds = SUBSCHEMA_KEYWORDS[dialect].get(keyword);
  if (holds === 'schemas') {
    if (Array.isArray(value)) value.forEach((item, index) => visit(item, index));
    else visit(value);
  } else if (holds === 'named' && isObject(value)) {
    for (const name in value) visit(value[name], name);
  }
}

/** A copy of `schema` with its direct subschemas replaced, or `schema` itself when none changed. */
export function mapSubschemas(
  schema: JsonObject,
  dialect: Dialect,
  replace: (subschema: JsonObject | boolean, steps: Path) => Json,
): JsonObject {
  // Most nodes stay as they are, so nothing is allocated until one changes.
  let changed = schema;
  for (const keyword of Object.keys(schema)) {
    if (!SUBSCHEMA_KEYWORDS[dialect].has(keyword)) continue;
    const value = schema[keyword] as Json;
    let replaced: Map<string | number | undefined, Json> | undefined;
    forEachSubschema(keyword, value, dialect, (subschema, key) => {
      if (!isObject(subschema) && typeof subschema !== 'boolean') return;
      const replacement = replace(subschema, key === undefined ? [keyword] : [keyword, key]);
      if (replacement !== subschema) (replaced ??= new Map()).set(key, replacement);
    });
    if (replaced)
      changed = withKeys(changed, { [keyword]: replaced.get(undefined) ?? withMembers(value, replaced) });
  }
  return changed;
}

function withMembers(holder: Json, replaced: Map<string | number | undefined, Json>): Json {
  if (Array.isArray(holder)) return holder.map((item, index) => replaced.get(index) ?? item);
  return objectFrom(
    Object.entries(holder as JsonObject).map(([name, item]) => [name, replaced.get(name) ?? item]),
  );
}
