import type { Finding } from '../core/model/finding.js';
import type { Report } from '../core/model/report.js';
import { annotationTitle, clip, errorsFirst, repositoryPath, type RepositoryOptions } from './annotation.js';
import { detailLines } from './finding-details.js';
import { safeLine } from './safe-text.js';

/** The runner silently truncates a longer message. */
const MAX_MESSAGE_LENGTH = 4096;

// `safeLine` has already escaped CR and LF. The runner's own escapes would turn back into line breaks.
function escapeMessage(...lines: string[]): string {
  return clip(lines.map(safeLine).join('\n'), MAX_MESSAGE_LENGTH)
    .replaceAll('%', '%25')
    .replaceAll('\n', '%0A');
}

function escapeProperty(text: string): string {
  return escapeMessage(text).replaceAll(':', '%3A').replaceAll(',', '%2C');
}

/** One finding as the workflow command that makes the runner annotate its line. */
export function workflowCommand(finding: Finding, { root }: RepositoryOptions = {}): string {
  const { line, column, endLine, endColumn } = finding;
  const file = repositoryPath(finding.file, root);
  const properties = Object.entries({
    file,
    line,
    endLine,
    ...(line === endLine && { col: column, endColumn }),
    title: annotationTitle(finding),
  }).map(([name, value]) => `${name}=${escapeProperty(String(value))}`);
  // The log shows only the message, and after ten annotations of a kind only the log has the finding.
  const message = `${file}:${line}:${column}: ${finding.message} [${finding.rule}]`;
  return `::${finding.severity} ${properties.join(',')}::${escapeMessage(message, ...detailLines(finding))}`;
}

/** `--format github`: one workflow command for each finding. */
export function githubReport(report: Report, options: RepositoryOptions = {}): string {
  return errorsFirst(report.findings)
    .map((finding) => `${workflowCommand(finding, options)}\n`)
    .join('');
}
