import type { Json } from './json/value.js';
import type { Position } from './source-file.js';

/** What can change inside a schema. In an output schema, each has `output-` in front and "field" for "parameter". */
export type SchemaChangeKind =
  | `parameter-${'added' | 'removed' | 'renamed' | 'required' | 'optional'}`
  | `${'enum-value' | 'alternative' | 'constraint'}-${'added' | 'removed'}`
  | `${'type' | 'constraint' | 'format' | 'description' | 'default' | 'examples' | 'deprecated' | 'keyword' | 'schema'}-changed`;

export type ChangeKind =
  | `tool-${'added' | 'removed' | 'renamed' | 'unread'}`
  | `tool-${'description' | 'title' | 'annotation' | 'strict' | 'field' | 'code'}-changed`
  | 'file-unreadable'
  | SchemaChangeKind
  | `output-${string}`;

/** A segment of a word diff. */
export interface Words {
  text: string;
  change?: 'added' | 'removed';
}

/** A change, without its location. */
export interface ChangeDetails {
  kind: ChangeKind;
  /** Null when it can be neither proved nor ruled out. */
  breaking: boolean | null;
  /** It breaks no call, but needs a review: a loosened hint, or a new tool that may be destructive. */
  review?: true;
  message: string;
  help?: string;
  /** The parameter or result field whose schema changed, such as `lines[].sku`. */
  parameter?: string;
  /**
   * Arguments that were accepted and are now refused or, for an `output-` kind, a result that was impossible before.
   */
  example?: Json;
  words?: Words[];
  /** The new name of a renamed tool, under which its other changes are listed. */
  renamedTo?: string;
  /** The removed tools that a new tool seems to replace. */
  replaces?: string[];
}

/** One entry of what `diff --format json` prints. */
export interface Change extends ChangeDetails, Position {
  /** Null for a change that is about a file, and for a tool without a name. */
  tool: string | null;
  file: string;
  pointer: string;
  /** The location is in the old version, because it does not exist in the new one. */
  inBase?: true;
  /** Every tool that one edit of a shared definition changes, if there are several. `tool` is the first. */
  tools?: string[];
  /** Likewise, every name under which they use that definition. */
  parameters?: string[];
  related?: RelatedChangePlace[];
}

/** Another location that helps to explain a removed or renamed tool. */
export interface RelatedChangePlace extends Position {
  /**
   * `old-definition`: the tool itself, in the old version. `replacement`: a tool that seems to replace it. `mention`: a
   * description that still has its name.
   */
  kind: 'old-definition' | 'replacement' | 'mention';
  /** The tool that is defined there. */
  tool: string | null;
  file: string;
}

/** The part of the version number that should be incremented. */
export type Semver = 'major' | 'minor' | 'patch' | 'none';

/** A list of tools, or one tool, that is now in another file or list. That alone changes nothing for the model. */
export interface Move {
  tool?: string;
  from: string;
  to: string;
}

/** Estimated tokens; 0 on the side that lacks the tool. */
export interface ToolCost {
  tool: string | null;
  file: string;
  tokensBefore: number;
  tokensAfter: number;
}

/** What could not be compared, though it is not known to have changed. */
export interface NotCompared {
  file: string;
  message: string;
  /** One version is not available, so a breaking change may be hidden. That fails `fail-on-breaking`. */
  unavailable?: true;
}

/** What `diff` finds. Its strings may contain untrusted text from files. */
export interface ChangeReport {
  /** The commit that the working tree was compared with, and the name that it was found by. */
  base?: { ref: string; commit: string };
  changes: Change[];
  moved: Move[];
  notCompared: NotCompared[];
  /** The tools that cost most now, the largest first. */
  largest: ToolCost[];
  summary: {
    breaking: number;
    unsure: number;
    compatible: number;
    /** How many of the compatible changes have `review`. */
    review: number;
    semver: Semver;
    toolsBefore: number;
    toolsAfter: number;
    tokensBefore: number;
    tokensAfter: number;
  };
}

/** A requested comparison: its result, or why it could not be made. */
export type Comparison = ChangeReport | { failure: string };

export function breakingChangesIn(comparison: Comparison | undefined): number {
  return comparison && 'summary' in comparison ? comparison.summary.breaking : 0;
}

export function reviewsIn(comparison: Comparison | undefined): number {
  return comparison && 'summary' in comparison ? comparison.summary.review : 0;
}

/** Whether the comparison, or a part of it, could not be made. */
export function isIncomplete(comparison: Comparison): boolean {
  return 'failure' in comparison || comparison.notCompared.some(({ unavailable }) => unavailable);
}

/** What `fail-on-breaking` fails on. */
export function mayBreak(comparison: Comparison): boolean {
  return isIncomplete(comparison) || breakingChangesIn(comparison) > 0;
}
