import type { Comparison } from './change.js';
import type { Finding } from './finding.js';
import type { FailOn } from './severity.js';

export interface ToolFile {
  path: string;
  format: string;
  tools: number;
  /** The name of the source that listed the tools when it was run. There is then no file at `path`. */
  source?: string | undefined;
}

/** Something that a conversion omitted or rewrote. */
export interface ConversionNote {
  file: string;
  tool: string | null;
  pointer: string;
  target: string;
  message: string;
  lossy: boolean;
}

/** `warned`: accepted, with a warning. `lossy`: accepted, but some of it is not sent. */
export type Verdict = 'accepted' | 'lossy' | 'warned' | 'refused';

/** `lost`: refused only because another tool fails the whole request or server. */
export type ToolVerdict = Verdict | 'lost';

/** How many tools have each verdict with one target. A lossy tool counts as accepted. */
export interface TargetCounts {
  target: string;
  accepted: number;
  warned: number;
  refused: number;
  /** How many of the refused tools are refused only because of another tool. */
  lost: number;
}

/** The verdicts of one tool: in its own format, and for each target that its file was checked against. */
export interface ToolVerdicts {
  file: string;
  tool: string;
  format: string;
  /** False when the tool has an error in its own format. */
  valid: boolean;
  targets: Record<string, ToolVerdict>;
}

/**
 * `missing`, `stale` and `orphaned` are drift that was only reported; `created`, `updated` and `deleted` are the same
 * three after syncing. A `held` file was not changed because of an error, which is a finding.
 */
export type GeneratedStatus =
  'unchanged' | 'missing' | 'stale' | 'orphaned' | 'created' | 'updated' | 'deleted' | 'held';

export interface GeneratedFile {
  path: string;
  /** Null for an orphan and for the manifest. */
  target: string | null;
  status: GeneratedStatus;
  /** Which tools differ, in words. */
  difference?: string;
  /** A short unified diff, without file headers. */
  diff?: string;
}

export interface Summary {
  files: number;
  tools: number;
  /** Those of `tools` with an unknown part in their input schema. */
  partial: number;
  unread: number;
  /** The schemas of structured outputs that were checked. */
  responseFormats: number;
  errors: number;
  warnings: number;
  notices: number;
  suppressed: number;
  baselined: number;
  fixable: number;
  fixed: number;
}

export const BASELINE_NAME = 'tooldef.baseline.json';

export interface BaselineOutcome {
  /** The findings that it accepts, which are not among those of the report. */
  accepted: Finding[];
  /** Its entries whose finding no longer exists. */
  unused: { file: string; tool: string | null; rule: string; fingerprint: string }[];
  /** How many findings it accepts, if the run wrote it. */
  written?: number;
}

/** What one run of `check` or `sync` found and did. */
export interface Report {
  passed: boolean;
  failOn: FailOn;
  /** What changes for the model, which the Action adds on a pull request. */
  comparison?: Comparison;
  /** A breaking change, or a comparison that could not be made, has counted against `passed`. */
  failOnBreaking?: boolean;
  /** The pull request has the label that lets its breaking changes pass. */
  isBreakIntended?: boolean;
  summary: Summary;
  files: ToolFile[];
  /** Tools in code whose schema a library builds. They are not checked, nor counted as tools. */
  unread: { file: string; line: number; tool: string | null }[];
  /** By file, then by position. */
  findings: Finding[];
  /** Every target that some file was checked against. */
  targets: string[];
  byTarget: TargetCounts[];
  /** Undefined for a project that has none. */
  baseline?: BaselineOutcome | undefined;
  generated: GeneratedFile[];
  /** For generated files; with the `details` option, also for targets that were only checked. */
  notConverted: ConversionNote[];
  changes: ConversionNote[];
  /** Empty without the `details` option. */
  verdicts: ToolVerdicts[];
}

/** Whether the run found tools, or a file that appears to define some, and checked none. */
export function checkedNone({ summary, findings }: Report): boolean {
  const isSkipped = ({ rule }: Finding): boolean => rule === 'not-checked' || rule === 'source-not-run';
  return summary.tools + summary.responseFormats === 0 && (summary.unread > 0 || findings.some(isSkipped));
}

export function isDrift({ status }: GeneratedFile): boolean {
  return status === 'missing' || status === 'stale' || status === 'orphaned';
}

export function wasWritten({ status }: GeneratedFile): boolean {
  return status === 'created' || status === 'updated' || status === 'deleted';
}
