import type { Finding } from '../core/model/finding.js';
import type { Report } from '../core/model/report.js';
import { atLeast } from '../core/model/severity.js';
import type { TextOptions } from './colours.js';

/** The findings that the text shows. The totals count them all. */
export function shownFindings({ findings, failOn }: Report, { quiet, brief }: TextOptions): Finding[] {
  if (!quiet && !brief) return findings;
  const least = quiet || failOn === 'never' ? 'error' : failOn;
  // Nothing else tells the user of a hook why a snapshot is not renewed, or that tools were not checked.
  const isAboutCoverage = ({ rule }: Finding): boolean => rule === 'source-not-run' || rule === 'not-checked';
  return findings.filter(
    (finding) => atLeast(finding.severity, least) || (!quiet && isAboutCoverage(finding)),
  );
}
