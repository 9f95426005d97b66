// A library may restructure a schema, for example by inlining references. The parameter names on the path to a place
// stay the same.
import { fromPointer, startsWith, toPointer, valueAt, type Path } from '../../model/json/path.js';
import { isObject, type Json } from '../../model/json/value.js';
import type { Origin } from '../../model/tool.js';
import { DEFINITION_KEYWORDS, SUBSCHEMA_KEYWORDS } from '../../schema/keywords.js';
import { percentDecoded } from '../../schema/resolver.js';

/** A place in one of a tool's schemas. */
export interface SchemaPlace {
  part: 'schema' | 'outputSchema';
  /** From the root of that schema. */
  path: Path;
  /** The parameters on the path, the outermost first. Undefined inside an unused definition. */
  parameters: string[] | undefined;
  /** The keyword at which the path ends, unless it ends at a schema. */
  keyword: string | undefined;
}

const KEYWORDS = SUBSCHEMA_KEYWORDS.openapi;

/** Undefined for a path that is in none of the tool's schemas. */
export function placeIn(origin: Origin, whole: Path): SchemaPlace | undefined {
  const part = (['schema', 'outputSchema'] as const).find(
    (key) => origin.parts[key] && startsWith(whole, origin.parts[key]),
  );
  if (!part) return undefined;
  const path = whole.slice(origin.parts[part]?.length);
  return { part, path, ...describePath(schemaOf(origin, part), path, []) };
}

export function schemaOf({ parts, entry, path }: Origin, part: SchemaPlace['part']): Json | undefined {
  return parts[part] && valueAt(entry, parts[part].slice(path.length));
}

/** A definition is reached through the first parameter that uses it. */
function describePath(
  root: Json | undefined,
  path: Path,
  seen: readonly string[],
): Pick<SchemaPlace, 'parameters' | 'keyword'> {
  let parameters: string[] | undefined = [];
  for (let i = 0; i < path.length; i++) {
    const [keyword, next] = [String(path[i]), path[i + 1]];
    const held = valueAt(root, path.slice(0, i + 1));
    const holds = KEYWORDS.get(keyword);
    const isSeveral = holds === 'named' || Array.isArray(held);
    if (!holds || (isSeveral ? next === undefined : !isObject(held))) return { parameters, keyword };
    if (!isSeveral) continue;
    i++;
    if (keyword === 'properties') parameters?.push(String(next));
    else if (DEFINITION_KEYWORDS.includes(keyword)) {
      const pointer = toPointer(path.slice(0, i + 1));
      const entered = [...seen, pointer];
      const user = referrersOf(root, pointer).find(
        (at) => !entered.some((each) => `${toPointer(at)}/`.startsWith(`${each}/`)),
      );
      parameters = user && describePath(root, user, entered).parameters;
    }
  }
  return { parameters, keyword: undefined };
}

/** The schemas that refer to a pointer, the shallowest first. */
function referrersOf(root: Json | undefined, pointer: string): Path[] {
  const found: Path[] = [];
  const queue: [Json | undefined, Path][] = [[root, []]];
  for (const [value, path] of queue) {
    if (toPointer(referenceIn(value) ?? []) === pointer) found.push(path);
    const entries = Array.isArray(value) || isObject(value) ? Object.entries(value) : [];
    for (const [key, inner] of entries) queue.push([inner, [...path, key]]);
  }
  return found;
}

function referenceIn(schema: Json | undefined): Path | undefined {
  const ref = valueAt(schema, ['$ref']);
  return typeof ref === 'string' ? fromPointer(percentDecoded(ref)) : undefined;
}

/** The paths of the parameters of the schema at `start`, also those in its items, branches and references. */
export function parametersAt(root: Json | undefined, start: Path = []): Map<string, Path> {
  const found = new Map<string, Path>();
  const waiting = new Map([[toPointer(start), start]]);
  for (const path of waiting.values()) {
    const schema = valueAt(root, path);
    const reference = referenceIn(schema);
    const inner = reference ? [reference] : [];
    for (const [keyword, held] of isObject(schema) ? Object.entries(schema) : []) {
      if (keyword === 'properties' && isObject(held)) {
        for (const name of Object.keys(held)) if (!found.has(name)) found.set(name, [...path, keyword, name]);
      } else if (KEYWORDS.has(keyword) && KEYWORDS.get(keyword) !== 'named')
        inner.push(
          ...(Array.isArray(held) ? held.map((_, i) => [...path, keyword, i]) : [[...path, keyword]]),
        );
    }
    for (const next of inner) waiting.set(toPointer(next), next);
  }
  return found;
}
