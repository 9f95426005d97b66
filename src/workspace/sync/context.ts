import { NO_TEXT } from '../../core/documents/parse.js';
import type { Severity } from '../../core/model/report.js';
import { Examiner } from '../examiner.js';
import type { Project } from '../project.js';
import { ReportBuilder } from '../report-builder.js';

export interface RunContext {
  project: Project;
  examiner: Examiner;
  report: ReportBuilder;
}

/** Reports a file as a whole; as an error, unless `details` say otherwise. */
export function reportOnFile(
  { examiner }: RunContext,
  path: string,
  rule: string,
  message: string,
  details: { help?: string; severity?: Severity } = {},
): Promise<void> {
  return examiner.complain(path, NO_TEXT, { rule, severity: 'error', at: [], problem: message, ...details });
}

export function reportUnwritable(context: RunContext, path: string, reason: string): Promise<void> {
  if (context.project.options.write) context.report.writeFailed = true;
  return reportOnFile(context, path, 'generated-conflict', `This output cannot be written: ${reason}.`);
}
