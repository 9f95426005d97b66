import { fromPointer, startsWith, toPointer, valueAt, type Path } from '../../../model/json/path.js';
import { isObject, type Json } from '../../../model/json/value.js';
import type { Origin } from '../../../model/tool.js';
import { DEFINITION_KEYWORDS, SUBSCHEMA_KEYWORDS } from '../../../schema/keywords.js';
import { percentDecoded } from '../../../schema/resolver.js';

/** One parameter on the way to a place in a listed schema. */
export interface Step {
  name: string;
  /** All the parameters of its object. */
  siblings: string[];
  /** Which of a union's branches with just these parameters it is in. */
  branch?: { index: number; count: number } | undefined;
}

export interface Route {
  steps: Step[];
  /** The name of the definition in which the path ends, if no parameter of that follows. */
  definition?: string | undefined;
  /** The keyword at which the path ends, unless it ends at a schema. */
  keyword?: string | undefined;
}

const KEYWORDS = SUBSCHEMA_KEYWORDS.openapi;

/** The parameters that lead to a path in a schema. A definition is reached through the first one that uses it. */
export function routeTo(root: Json | undefined, path: Path, seen: readonly string[] = []): Route | undefined {
  const route: Route = { steps: [] };
  let branch: Step['branch'];
  for (let i = 0; i < path.length; i++) {
    const [keyword, next] = [String(path[i]), path[i + 1]];
    const held = valueAt(root, path.slice(0, i + 1));
    const holds = KEYWORDS.get(keyword);
    const isSeveral = holds === 'named' || Array.isArray(held);
    if (!holds || (isSeveral ? next === undefined : !isObject(held))) return { ...route, keyword };
    if (!isSeveral) continue;
    i++;
    if (Array.isArray(held)) branch = branchOf(held, Number(next));
    else if (keyword === 'properties') {
      route.steps.push({ name: String(next), siblings: keysOf(held), branch });
      route.definition = branch = undefined;
    } else if (DEFINITION_KEYWORDS.includes(keyword)) {
      const pointer = toPointer(path.slice(0, i + 1));
      const users = seen.includes(pointer) ? [] : referrersOf(root, pointer);
      const user = users.find(
        (at) => ![...seen, pointer].some((each) => `${toPointer(at)}/`.startsWith(`${each}/`)),
      );
      const before = user && routeTo(root, user, [...seen, pointer]);
      if (!before) return undefined;
      [route.steps, route.definition] = [before.steps, String(next)];
    }
  }
  return route;
}

/** The names of a schema's own parameters, those of its branches included. */
export function parametersOf(schema: Json | undefined): string[] {
  const branches = ['anyOf', 'oneOf', 'allOf'].flatMap((keyword) => valueAt(schema, [keyword]) ?? []);
  return [...new Set([schema, ...branches].flatMap((each) => keysOf(valueAt(each, ['properties']))))];
}

function keysOf(value: Json | undefined): string[] {
  return isObject(value) ? Object.keys(value) : [];
}

function branchOf(branches: Json[], index: number): Step['branch'] {
  const keys = branches.map((each) => parametersOf(each).sort().join());
  const alike = keys.flatMap((each, i) => (each === keys[index] ? i : []));
  return { index: alike.indexOf(index), count: alike.length };
}

/** The schemas that refer to a pointer, the shallowest first. */
function referrersOf(root: Json | undefined, pointer: string): Path[] {
  const found: Path[] = [];
  const queue: [Json | undefined, Path][] = [[root, []]];
  for (const [value, path] of queue) {
    const ref = isObject(value) ? value.$ref : undefined;
    if (typeof ref === 'string' && toPointer(fromPointer(percentDecoded(ref))) === pointer) found.push(path);
    const entries = Array.isArray(value) || isObject(value) ? Object.entries(value) : [];
    for (const [key, inner] of entries) queue.push([inner, [...path, key]]);
  }
  return found;
}

/** Which of a tool's schemas a path is in, and the way to it. There is no route into an unused definition. */
export interface Place {
  part?: 'schema' | 'outputSchema';
  route: Route | undefined;
}

export function placeIn({ parts, entry, path: toolPath }: Origin, path: Path): Place {
  for (const part of ['schema', 'outputSchema'] as const) {
    const start = parts[part];
    if (!start || !startsWith(path, start)) continue;
    return { part, route: routeTo(valueAt(entry, start.slice(toolPath.length)), path.slice(start.length)) };
  }
  return { route: { steps: [] } };
}
