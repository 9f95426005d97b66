import { keywordLimit, type Limits } from '../../targets/limits.js';

/** Queries on a target's limits that several rewrites use. */

export function refuses({ keywords }: Limits, keyword: string): boolean {
  const limit = keywordLimit(keywords, keyword);
  return limit !== undefined && !limit.tolerated;
}

/** The target accepts the keyword, but the model never sees the structure that it describes. */
export function drops({ ignoredKeywords, droppedKeywords }: Limits, keyword: string): boolean {
  const limit = keywordLimit(ignoredKeywords, keyword) ?? keywordLimit(droppedKeywords, keyword);
  return limit?.effect === 'text';
}

export function closesObjects({ unclosedObject, openObject }: Limits): boolean {
  return (unclosedObject ?? openObject) !== undefined;
}

/**
 * Whether each node must be self-contained. A part such as `{"required": ["a"]}` has no type, and two closed objects
 * that apply to one value reject each other's properties.
 */
export function needsSelfContainedNodes(limits: Limits): boolean {
  return limits.missingType?.some(({ tolerated }) => !tolerated) || closesObjects(limits);
}
