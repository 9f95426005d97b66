import { keywordLimit, type Limits } from '../targets/limits.js';

/** What a target's limits mean for rewriting, where more than one rewrite asks. */

export function refuses({ keywords }: Limits, keyword: string): boolean {
  const limit = keywordLimit(keywords, keyword);
  return limit !== undefined && !limit.tolerated;
}

/** The target takes the keyword, but the model never sees the shape that it gives. */
export function drops({ ignoredKeywords, droppedKeywords }: Limits, keyword: string): boolean {
  const limit = keywordLimit(ignoredKeywords, keyword) ?? keywordLimit(droppedKeywords, keyword);
  return limit?.effect === 'text';
}

export function closesObjects({ unclosedObject, openObject }: Limits): boolean {
  return (unclosedObject ?? openObject) !== undefined;
}

/**
 * Whether each node must describe its value by itself. A part such as `{"required": ["a"]}` has no type, and
 * two closed objects that apply to one value refuse each other's properties.
 */
export function needsWholeNodes(limits: Limits): boolean {
  return limits.missingType?.some(({ tolerated }) => !tolerated) || closesObjects(limits);
}
