import { isAboutDrift } from '../core/model/finding.js';
import { isDrift, type Report } from '../core/model/report.js';
import { coloursFor, type TextOptions } from './colours.js';
import { textFinding } from './text-finding.js';
import { textOutcome } from './text-outcome.js';

/** The whole report as a terminal or a log shows it. Every line is safe to print. */
export function textReport(report: Report, options: TextOptions): string {
  const diffs = new Map(report.generated.filter(isDrift).map(({ path, diff }) => [path, diff]));
  const colours = coloursFor(options);
  const findings = report.findings.map((finding) => {
    const diff = isAboutDrift(finding) ? diffs.get(finding.file) : undefined;
    return textFinding(finding, colours, diff);
  });
  return findings.join('') + textOutcome(report, options);
}
