/** A parsed JSON or YAML value. Numbers that a double would change are kept as `ExactNumber`. */
export type Json = null | boolean | number | string | ExactNumber | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

export type JsonType = 'null' | 'boolean' | 'number' | 'string' | 'array' | 'object';

/** A number that keeps its spelling, such as `9007199254740993` or `1.0`. */
export class ExactNumber {
  constructor(readonly text: string) {}

  /** Lets `JSON.stringify` and validators see the nearest double. Output goes through `toJsonText`. */
  toJSON(): number {
    return Number(this.text);
  }
}

export function numberFromText(text: string): number | ExactNumber {
  const value = Number(text);
  return String(value) === text ? value : new ExactNumber(text);
}

export function asNumber(value: Json | undefined): number | undefined {
  if (typeof value === 'number') return value;
  return value instanceof ExactNumber ? value.toJSON() : undefined;
}

/** The value as `JSON.parse` would give it: each number is the nearest double. */
export function toPlain(value: Json): Json {
  return typeof value === 'object' ? (JSON.parse(JSON.stringify(value)) as Json) : value;
}

export function isObject(value: unknown): value is JsonObject {
  return (
    typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof ExactNumber)
  );
}

export function jsonType(value: Json): JsonType {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  if (value instanceof ExactNumber) return 'number';
  return typeof value as JsonType;
}

/** Looks up a key that came from a user's file, where `constructor` and `__proto__` are ordinary names. */
export function own<T>(object: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

const DATA_PROPERTY = { configurable: true, enumerable: true, writable: true };

/**
 * Builds an object whose keys stay in the given order; entries without a value are omitted.
 * JavaScript moves keys such as "10" to the front, so spreading or `Object.fromEntries` would reorder them.
 */
export function objectFrom(entries: Iterable<readonly [string, Json | undefined]>): JsonObject {
  const object: JsonObject = {};
  const order: string[] = [];
  for (const [key, value] of entries) {
    if (value === undefined) continue;
    order.push(key);
    // Assigning to this one would set the prototype.
    if (key === '__proto__') Object.defineProperty(object, key, { value, ...DATA_PROPERTY });
    else object[key] = value;
  }
  if (!order.some((key) => key.charCodeAt(0) <= 0x39 && /^\d+$/.test(key))) return object;
  return new Proxy(object, {
    ownKeys: (target) => [
      ...new Set([...order.filter((key) => Object.hasOwn(target, key)), ...Reflect.ownKeys(target)]),
    ],
  });
}

/** A copy with some keys set, in place where they exist, and those set to `undefined` removed. */
export function withKeys(object: JsonObject, changes: Record<string, Json | undefined>): JsonObject {
  const entries = Object.keys(object).map(
    (key) => [key, (Object.hasOwn(changes, key) ? changes : object)[key]] as const,
  );
  for (const key of Object.keys(changes)) if (!Object.hasOwn(object, key)) entries.push([key, changes[key]]);
  return objectFrom(entries);
}

/** An object literal without its undefined values. */
export function compact(fields: Record<string, Json | undefined>): JsonObject {
  return objectFrom(Object.entries(fields));
}

/** Equal in value and in key order, however the numbers are spelled. */
export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  }
  if (isObject(a)) {
    return (
      isObject(b) && sameJson(Object.keys(a), Object.keys(b)) && sameJson(Object.values(a), Object.values(b))
    );
  }
  const number = asNumber(a);
  return number !== undefined && number === asNumber(b) && significantDigits(a) === significantDigits(b);
}

function significantDigits(number: Json | undefined): string {
  const text = number instanceof ExactNumber ? number.text : String(asNumber(number));
  return text.replace(/e.*|\D/gi, '').replace(/^0+|0+$/g, '');
}
