import { Unparseable } from '../faults.js';
import { readJson } from './exact.js';
import { isObject, type JsonObject } from '../../model/json/value.js';

/** Parses a string that contains a standard JSON object, and keeps its numbers and key order. */
export function exactObjectIn(text: string): JsonObject | undefined {
  try {
    const { values, diagnostics } = readJson('text.json', text);
    const [value] = values;
    return values.length === 1 && diagnostics.length === 0 && isObject(value) ? value : undefined;
  } catch (error) {
    if (error instanceof Unparseable) return undefined;
    throw error;
  }
}
