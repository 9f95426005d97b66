import { notice, type Evidence, type Fact } from '../model/fact.js';
import { toPointer, valueAt, type Path } from '../model/json/path.js';
import { isObject, jsonType, type JsonObject, type JsonType } from '../model/json/value.js';
import type { RuleId } from '../model/rule-id.js';
import type { Origin } from '../model/tool.js';
import { olderDraft } from '../schema/query.js';

/** The input schema, the output schema, or the tool's other fields. */
export type ToolPart = 'input' | 'output' | 'fields';

/** The mistakes that a reaction is about. Each condition that is set must be met. */
export interface Mistakes {
  rules: readonly RuleId[];
  /** By default, the input schema. */
  part?: ToolPart;
  /** The last step of the mistake's path. */
  keywords?: readonly string[];
  /** Pointers from the root of the part. A last step of `*` matches any key. */
  paths?: readonly string[];
  /** What is written there. */
  found?: readonly (JsonType | 'nothing')[];
  /** One of these keywords is in the same object. */
  beside?: readonly string[];
  /** The schema declares a draft older than 2020-12. */
  inOlderDraft?: boolean;
}

/**
 * What a receiver does about a mistake that is wrong for every target. With `tolerated` it repairs or ignores the
 * mistake, so the finding does not count against it. Without a reaction, a receiver is assumed to refuse.
 */
export interface Reaction extends Fact, Mistakes {}

/** What a meta-schema refuses. */
export const INVALID_SCHEMA: readonly RuleId[] = [
  'invalid-keyword',
  'unknown-type',
  'upper-case-type',
  'boolean-required',
  'older-draft-syntax',
];

/** What is valid by the meta-schema, but cannot be what its author meant. */
export const UNUSABLE_SCHEMA: readonly RuleId[] = [
  'invalid-pattern',
  'undeclared-required',
  'dangling-ref',
  'empty-enum',
];

export const INVALID_ROOT: readonly RuleId[] = ['root-type', 'bare-property-map'];

/** What the reader reports about a tool's fields. */
export const INVALID_FIELD: readonly RuleId[] = ['field-type', 'missing-field'];

export function tolerates(evidence: Evidence, mistakes: Mistakes): Reaction {
  return notice(evidence, { ...mistakes, tolerated: true });
}

/** The receiver ignores or forwards the mistake, with no effect that a message could name. */
export function overlooks(fact: Fact | undefined): boolean {
  return fact !== undefined && 'rules' in fact && fact.severity !== 'error' && fact.verb === undefined;
}

interface Mistake {
  rule: RuleId;
  part: ToolPart;
  root: JsonObject;
  at: Path;
}

/** The first reaction that applies. */
export function reactionTo(
  reactions: readonly Reaction[] | undefined,
  { rule, part: where, root, at }: Mistake,
): Reaction | undefined {
  return reactions?.find(({ rules, part = 'input', keywords, paths, found, beside, inOlderDraft }) => {
    if (part !== where || !rules.includes(rule)) return false;
    const parentPath = at.slice(0, -1);
    const [parent, value] = [valueAt(root, parentPath), valueAt(root, at)];
    return (
      (keywords?.includes(String(at.at(-1))) ?? true) &&
      (paths?.some((path) => path === toPointer(at) || path === `${toPointer(parentPath)}/*`) ?? true) &&
      (found?.includes(value === undefined ? 'nothing' : jsonType(value)) ?? true) &&
      (beside?.some((keyword) => isObject(parent) && keyword in parent) ?? true) &&
      (!inOlderDraft || olderDraft(root) !== undefined)
    );
  });
}

/** For a mistake outside a tool's schemas, at a path in its document. */
export function reactionToField(
  { reactions }: { reactions?: readonly Reaction[] },
  rule: RuleId,
  { entry, path }: Origin,
  at: Path,
): Reaction | undefined {
  return reactionTo(reactions, { rule, part: 'fields', root: entry, at: at.slice(path.length) });
}
