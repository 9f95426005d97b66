import type { Finding } from '../core/model/finding.js';
import type { BaselineOutcome, Report } from '../core/model/report.js';
import { safeJson } from './safe-text.js';

export const JSON_VERSION = 1;

export type PublicFinding = Omit<Finding, 'excerpt' | 'whoMinds'>;

/** What `--format json` prints and the library returns. Fields may be added, but none is renamed or removed. */
export interface PublicReport extends Pick<
  Report,
  'passed' | 'files' | 'summary' | 'byTarget' | 'unread' | 'generated' | 'notConverted' | 'changes'
> {
  version: 1;
  findings: PublicFinding[];
  /** Entries of the baseline whose finding no longer exists. Omitted if there is no baseline. */
  unusedBaselineEntries?: BaselineOutcome['unused'];
}

export function publicReport(report: Report): PublicReport {
  const { passed, files, findings, summary, byTarget, baseline, unread, generated, notConverted, changes } =
    report;
  return {
    version: JSON_VERSION,
    passed,
    files,
    findings: findings.map(publicFinding),
    summary,
    byTarget,
    ...(baseline && { unusedBaselineEntries: baseline.unused }),
    unread,
    generated,
    notConverted,
    changes,
  };
}

export function jsonReport(report: Report): string {
  return `${safeJson(JSON.stringify(publicReport(report), null, 2))}\n`;
}

export function publicFinding(finding: Finding): PublicFinding {
  const entries = Object.entries(finding).filter(
    ([key, value]) => key !== 'excerpt' && key !== 'whoMinds' && value !== undefined,
  );
  return Object.fromEntries(entries) as PublicFinding;
}
