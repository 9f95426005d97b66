import { overLimit, TOO_MANY_TOOLS } from '../documents/faults.js';
import type { Wording } from '../model/diagnostic.js';
import { LIMITS } from '../model/input-limits.js';
import { isObject, type Json } from '../model/json/value.js';
import { figure } from '../model/text.js';
import type { CandidateList } from './containers.js';
import { markedFormat, otherKind } from './detect.js';

/**
 * Reports which limit on tools is exceeded, if any. The second limit exists because rules keep data for each part of a
 * tool.
 */
export function exceededLimit(lists: readonly CandidateList[], mostValues = Infinity): Wording | undefined {
  const size = lists.reduce((sum, { entries }) => sum + entries.length, 0);
  if (size <= LIMITS.toolsPerFile && mostValues <= LIMITS.valuesPerTool) return undefined;
  const entries = lists.flatMap((list) => list.entries);
  const tools = (): number => entries.filter((entry) => !otherKind(entry, markedFormat(entry))).length;
  if (size > LIMITS.toolsPerFile && tools() > LIMITS.toolsPerFile) return TOO_MANY_TOOLS;
  return mostValues > LIMITS.valuesPerTool &&
    entries.some(({ value }) => countValues(value) > LIMITS.valuesPerTool)
    ? overLimit(`More than ${figure(LIMITS.valuesPerTool)} values`, 'tool')
    : undefined;
}

export function countValues(value: Json | undefined): number {
  let count = 1;
  if (Array.isArray(value)) for (const item of value) count += countValues(item);
  else if (isObject(value)) for (const key in value) count += countValues(value[key]);
  return count;
}
