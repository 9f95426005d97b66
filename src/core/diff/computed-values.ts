import { byCodeUnit } from '../model/collections.js';
import { valueAt } from '../model/json/path.js';
import { toJsonText } from '../model/json/text.js';
import { isObject, objectFrom, own, sameJson, type Json } from '../model/json/value.js';

/** Lists whose order means nothing, and that programs often build from a set or a map. */
const UNORDERED_LISTS = ['', 'tools', 'functionDeclarations', 'required', 'enum', 'type', 'anyOf', 'oneOf'];

/** Keywords whose value a program may compute when it starts, such as the current time. */
const COMPUTED_KEYWORDS = ['default', 'examples', 'example'];

/** A value that differs between two lists of the same shape, with the key that contains it. */
export interface ChangedValue {
  key: string;
  before: Json;
  after: Json;
}

/**
 * The values that differ between two lists of tools, ignoring order. Undefined if anything differs other than defaults,
 * examples and the digits in a text, which a program may compute.
 */
export function computedDifferences(before: Json, after: Json): ChangedValue[] | undefined {
  const changed: ChangedValue[] = [];
  const matches = (a: Json, b: Json | undefined, key: string): boolean => {
    if (b === undefined) return false;
    if (sameJson(a, b)) return true;
    const isTimeInText = key === 'description' && withoutDigits(a) === withoutDigits(b);
    if (COMPUTED_KEYWORDS.includes(key) || isTimeInText)
      return changed.push({ key, before: a, after: b }) > 0;
    if (Array.isArray(a) && Array.isArray(b))
      return a.length === b.length && a.every((item, i) => matches(item, b[i], '[]'));
    if (!isObject(a) || !isObject(b) || Object.keys(a).length !== Object.keys(b).length) return false;
    // The keys of "properties" are names of parameters, and not keywords.
    return Object.entries(a).every(([name, item]) =>
      matches(item, own(b, name), key === 'properties' ? '{}' : name),
    );
  };
  return matches(sorted(before, ''), sorted(after, ''), '') ? changed : undefined;
}

/** Whether a difference is explained by the values that changed between two runs of the program. */
export function isAmong(varying: readonly ChangedValue[], { key, after }: ChangedValue): boolean {
  return varying.some(({ key: varyingKey, before: value }) =>
    // Adapting may have moved a default into the description, or added to that.
    key === 'description' && typeof after === 'string'
      ? after.includes(typeof value === 'string' ? value : toJsonText(value, ''))
      : key === varyingKey && sameJson(value, after),
  );
}

/** A default of today's date changes every day, but not between two runs. Time zones add a day on either side. */
export function isTodaysDate({ key, before, after }: ChangedValue, now: number): boolean {
  const DAY = 86_400_000;
  const dates = [now - DAY, now, now + DAY].map((time) => new Date(time).toISOString().slice(0, 10));
  const isToday = typeof after === 'string' && dates.some((date) => after.startsWith(date));
  return key !== 'description' && isToday && withoutDigits(before) === withoutDigits(after);
}

function withoutDigits(value: Json): string {
  return toJsonText(value, '').replace(/\b[\da-f]{8}-[\da-f-]{27}\b|\d+/gi, '0');
}

function sorted(value: Json, key: string): Json {
  if (isObject(value))
    return objectFrom(
      Object.keys(value)
        .sort(byCodeUnit)
        .map((name) => [name, sorted(value[name] ?? null, name)]),
    );
  if (!Array.isArray(value)) return value;
  const items = value.map((item) => sorted(item, '[]'));
  if (!UNORDERED_LISTS.includes(key)) return items;
  return items
    .map((item) => ({ item, text: toJsonText(nameIn(item) ?? item, '') }))
    .sort((a, b) => byCodeUnit(a.text, b.text))
    .map(({ item }) => item);
}

/** The name of a tool, which some formats put one level down. */
function nameIn(item: Json): Json | undefined {
  const holders = isObject(item) ? [item, ...Object.values(item)] : [];
  return holders.map((holder) => valueAt(holder, ['name'])).find((name) => typeof name === 'string');
}
