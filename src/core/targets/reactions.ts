import type { Fact } from '../model/fact.js';
import { toPointer, type Path } from '../model/json/path.js';
import type { RuleId } from '../model/rule-id.js';

/**
 * What a receiver does about a mistake that is wrong for everyone. With `tolerated` it repairs the mistake or does
 * not mind it, and is not among the targets of that finding.
 */
export interface Reaction extends Fact {
  rules: readonly RuleId[];
  /** Only where the mistake is in one of these keywords. */
  keywords?: readonly string[];
  /** Only at these pointers from the schema's root. */
  paths?: readonly string[];
}

/** What a meta-schema refuses. */
export const INVALID_SCHEMA: readonly RuleId[] = [
  'invalid-keyword',
  'unknown-type',
  'upper-case-type',
  'boolean-required',
  'older-draft-syntax',
];

/** The first that applies to a diagnostic at a path inside an input schema. */
export function reactionTo(reactions: readonly Reaction[], rule: RuleId, at: Path): Reaction | undefined {
  return reactions.find(
    ({ rules, keywords, paths }) =>
      rules.includes(rule) &&
      (keywords?.includes(String(at.at(-1))) ?? true) &&
      (paths?.includes(toPointer(at)) ?? true),
  );
}
