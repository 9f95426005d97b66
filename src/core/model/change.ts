import type { Json } from './json/value.js';
import type { Position } from './source-file.js';

/** What can change inside a schema. In an output schema, each has `output-` in front and "field" for "parameter". */
export type SchemaChangeKind =
  | `parameter-${'added' | 'removed' | 'renamed' | 'required' | 'optional'}`
  | `${'enum-value' | 'alternative' | 'constraint'}-${'added' | 'removed'}`
  | `${'type' | 'constraint' | 'format' | 'description' | 'default' | 'examples' | 'deprecated' | 'schema'}-changed`;

export type ChangeKind =
  | `tool-${'added' | 'removed' | 'renamed' | 'unread'}`
  | `tool-${'description' | 'title' | 'annotation' | 'strict' | 'field' | 'code'}-changed`
  | 'file-unreadable'
  | SchemaChangeKind
  | `output-${string}`;

/** A stretch of a word diff. */
export interface Words {
  text: string;
  change?: 'added' | 'removed';
}

/** What a change is, wherever it stands. */
export interface ChangeDetails {
  kind: ChangeKind;
  /** Null when it can be neither proved nor ruled out. */
  breaking: boolean | null;
  message: string;
  help?: string;
  /** Arguments that were accepted and are now refused or, for an `output-` kind, a result that was ruled out. */
  example?: Json;
  words?: Words[];
  /** The new name of a renamed tool, under which its other changes are listed. */
  renamedTo?: string;
}

/** One entry of what `diff --format json` prints. */
export interface Change extends ChangeDetails, Position {
  /** Null for what is said about a file, and for a tool without a name. */
  tool: string | null;
  file: string;
  pointer: string;
  /** The place is in the old version, since the new one has none for it. */
  inBase?: true;
}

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

/** What `diff` finds. Its text may hold anything that a file held. */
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
    toolsBefore: number;
    toolsAfter: number;
    tokensBefore: number;
    tokensAfter: number;
  };
}

/** A comparison that was asked for: what it found, or why it could not be made. */
export type Comparison = ChangeReport | { failure: string };

export function breakingChangesIn(comparison: Comparison | undefined): number {
  return comparison && 'summary' in comparison ? comparison.summary.breaking : 0;
}

/** Whether the comparison, or a part of it, could not be made. */
export function isIncomplete(comparison: Comparison): boolean {
  return 'failure' in comparison || comparison.notCompared.some(({ unavailable }) => unavailable);
}

/** What `fail-on-breaking` fails on. */
export function mayBreak(comparison: Comparison): boolean {
  return isIncomplete(comparison) || breakingChangesIn(comparison) > 0;
}
