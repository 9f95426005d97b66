import { byCodeUnit } from './collections.js';

export const SEVERITIES = ['notice', 'warning', 'error'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const FAIL_ON = ['error', 'warning', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

export function atLeast(severity: Severity, floor: Severity): boolean {
  return SEVERITIES.indexOf(severity) >= SEVERITIES.indexOf(floor);
}

/** Lines and columns start at 1. Columns count UTF-16 code units, and `endColumn` is one past the end. */
export interface Position {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** The source line of a finding, cut to a readable width, and the part of it to underline. */
export interface Excerpt {
  text: string;
  start: number;
  end: number;
}

/** The one finding type that every reporter takes. Its text may hold anything that a user's file held. */
export interface Finding extends Position {
  rule: string;
  severity: Severity;
  message: string;
  /** Relative to the working directory, with forward slashes. */
  file: string;
  pointer: string;
  tool: string | null;
  /** The requested targets that it affects. */
  targets: string[];
  fixable: boolean;
  excerpt?: Excerpt;
}

export interface ToolFile {
  path: string;
  format: string;
  tools: number;
}

/** Something that a conversion left out or rewrote. */
export interface ConversionNote {
  file: string;
  tool: string | null;
  pointer: string;
  target: string;
  message: string;
  lossy: boolean;
}

export type Verdict = 'accepted' | 'lossy' | 'refused';

/** How one tool fares in its own format and with each target that its file was checked against. */
export interface ToolVerdicts {
  file: string;
  tool: string;
  format: string;
  /** False when the tool has an error in its own format. */
  valid: boolean;
  targets: Record<string, Verdict>;
}

/**
 * `missing`, `stale` and `orphaned` are drift that was only reported; `created`, `updated` and `deleted` are
 * the same three once mended. A `held` file was left as it was because of an error, which is a finding.
 */
export type GeneratedStatus =
  'unchanged' | 'missing' | 'stale' | 'orphaned' | 'created' | 'updated' | 'deleted' | 'held';

export interface GeneratedFile {
  path: string;
  /** Null for an orphan and for tooldef's own record of generated files. */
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
  errors: number;
  warnings: number;
  notices: number;
  suppressed: number;
  fixable: number;
  fixed: number;
}

/** What one run of `check` or `sync` found and did. */
export interface Report {
  passed: boolean;
  summary: Summary;
  files: ToolFile[];
  /** By file, then by position. */
  findings: Finding[];
  /** Every target that some file was checked against. */
  targets: string[];
  generated: GeneratedFile[];
  /** For generated files; with the `details` option, also for targets that were only checked. */
  notConverted: ConversionNote[];
  changes: ConversionNote[];
  /** Empty without the `details` option. */
  verdicts: ToolVerdicts[];
}

export function isDrift({ status }: GeneratedFile): boolean {
  return status === 'missing' || status === 'stale' || status === 'orphaned';
}

export function wasWritten({ status }: GeneratedFile): boolean {
  return status === 'created' || status === 'updated' || status === 'deleted';
}

export function isAboutGeneratedFile({ rule }: Finding): boolean {
  return rule.startsWith('generated-');
}

export function byPosition(a: Finding, b: Finding): number {
  return byCodeUnit(a.file, b.file) || a.line - b.line || a.column - b.column;
}
