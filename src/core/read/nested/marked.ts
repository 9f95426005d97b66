import { isObject, type Json } from '../../model/json/value.js';
import { camelCase } from '../../schema/keywords.js';
import { ENVELOPE_KEYS, MARKER_KEYS, WEAK_MARKER_KEYS, WRAPPER_KEYS } from '../markers.js';

const KEYS = new Set([...MARKER_KEYS, ...WEAK_MARKER_KEYS, ...ENVELOPE_KEYS, ...WRAPPER_KEYS].map(camelCase));

/**
 * The objects and lists that contain a tool's marker at any depth, except the `known` ones. A search can skip all
 * others.
 */
export function containersWithMarkers(values: readonly Json[], known: ReadonlySet<Json>): Set<Json> {
  const holders = new Set<Json>();
  function visit(value: Json): boolean {
    if (typeof value !== 'object' || value === null || known.has(value)) return false;
    let holds = false;
    if (Array.isArray(value)) for (const item of value) holds = visit(item) || holds;
    else if (isObject(value))
      for (const key in value) holds = visit(value[key] ?? null) || holds || KEYS.has(camelCase(key));
    if (holds) holders.add(value);
    return holds;
  }
  values.forEach(visit);
  return holders;
}
