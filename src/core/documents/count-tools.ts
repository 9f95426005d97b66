import { LIMITS } from '../model/input-limits.js';
import { TOO_MANY_TOOLS, Unparseable } from './faults.js';

/** Counts the tools of a text that is too large to parse first. */
export function refuseTooManyTools(text: string, toolMarker: RegExp): void {
  const counts = new Map<string, number>();
  for (const { 0: mark } of text.matchAll(toolMarker)) {
    const seen = (counts.get(mark) ?? 0) + 1;
    if (seen > LIMITS.toolsPerFile) throw new Unparseable('limit-exceeded', TOO_MANY_TOOLS);
    counts.set(mark, seen);
  }
}
