import { byCodeUnit } from './collections.js';
import { DRIFT_RULES, type RuleId } from './rule-id.js';
import type { Severity } from './severity.js';
import type { Excerpt, Position } from './source-file.js';

/** What users see of a diagnostic. Every reporter takes it. Its strings may contain untrusted text from files. */
export interface Finding extends Position {
  rule: RuleId;
  severity: Severity;
  /** The headline: what is wrong, and which targets are affected. */
  message: string;
  /** The end of the headline that names the affected targets, if any. Like `excerpt`, it is only for layout. */
  whoMinds?: string;
  help?: string;
  notes?: string[];
  /** Relative to the working directory, with forward slashes. */
  file: string;
  pointer: string;
  tool: string | null;
  /** Every tool that it affects, if there are several. */
  tools?: string[];
  /** The source that listed the tool when it was run. `pointer` then leads into that list, and not into `file`. */
  source?: string;
  /** The requested targets that it affects. */
  targets: string[];
  fixable: boolean;
  /** Adapting would resolve it. */
  adaptable?: true;
  related?: RelatedPlace[];
  /** Stays the same when lines move, tools are reordered or the wording changes. */
  fingerprint: string;
  excerpt?: Excerpt;
}

export interface RelatedPlace extends Position {
  file: string;
  message: string;
}

export function isAboutDrift({ rule }: Finding): boolean {
  return DRIFT_RULES.includes(rule);
}

/** The finding with each of its file paths mapped. */
export function withPaths(finding: Finding, pathOf: (file: string) => string): Finding {
  const related = finding.related?.map((place) => ({ ...place, file: pathOf(place.file) }));
  return { ...finding, file: pathOf(finding.file), ...(related && { related }) };
}

export function byPosition(a: Finding, b: Finding): number {
  return byCodeUnit(a.file, b.file) || a.line - b.line || a.column - b.column || byCodeUnit(a.rule, b.rule);
}
