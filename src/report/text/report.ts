import { isAboutDrift, type Finding } from '../../core/model/finding.js';
import { isDrift, type Report } from '../../core/model/report.js';
import type { TextOptions } from '../colours.js';
import { shownFindings } from '../shown-findings.js';
import { textFindings } from './findings.js';
import { textOutcome } from './outcome.js';

/** The whole report as a terminal or a log shows it. Every line is safe to print. */
export function textReport(report: Report, options: TextOptions): string {
  const diffs = new Map(report.generated.filter(isDrift).map(({ path, diff }) => [path, diff]));
  const diffOf = (finding: Finding): string | undefined =>
    isAboutDrift(finding) ? diffs.get(finding.file) : undefined;
  return textFindings(shownFindings(report, options), options, diffOf) + textOutcome(report, options);
}
