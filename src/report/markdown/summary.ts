import type { Report } from '../../core/model/report.js';
import { changesSection } from '../changes/markdown.js';
import { findingsSection } from './findings.js';
import { generatedSection } from './generated.js';
import { blocks, paragraph, prose } from './html.js';
import { notesSection } from './notes.js';
import type { Links, Section } from './section.js';
import { toolsSection } from './tools.js';
import { coverage, verdict, verdictIcon } from './verdict.js';

/** GitHub drops a larger job summary altogether. */
const JOB_SUMMARY_BYTES = 1024 * 1024;
/** For the verdict, the remarks, and the sections' headings and counts. */
const FRAME_BYTES = 12 * 1024;

/** Each section has its own size budget, so that a long one cannot displace the next. */
const SECTIONS: [Section, share: number][] = [
  [({ comparison }, bytes, links) => (comparison ? changesSection(comparison, bytes, links) : ''), 0.25],
  [findingsSection, 0.4],
  [generatedSection, 0.15],
  [notesSection, 0.1],
  [toolsSection, 0.1],
];

export interface SummaryOptions {
  links?: Links;
  /** A few sentences about the run itself, shown under the verdict. */
  remarks?: readonly string[];
  bytes?: number;
}

/** The report as GitHub-flavoured Markdown of at most `bytes`. */
export function markdownSummary(report: Report, options: SummaryOptions = {}): string {
  const { links, remarks = [], bytes = JOB_SUMMARY_BYTES } = options;
  return `${blocks(
    `## ${verdictIcon(report)} ${verdict(report)}`,
    ...[coverage(report), ...remarks].map((text) => paragraph(prose(text))),
    ...SECTIONS.map(([section, share]) => section(report, (bytes - FRAME_BYTES) * share, links)),
  )}\n`;
}

/** The summary of a run that ended without a report. */
export function failureSummary(message: string): string {
  const lines = message.split('\n', 50).map(prose);
  return `${blocks('## ❌ tooldef could not run', paragraph(lines.join('<br>')))}\n`;
}
