import { NO_TEXT } from '../../core/documents/parse.js';
import { Examiner } from '../examiner.js';
import type { Project } from '../project.js';
import { ReportBuilder } from '../report-builder.js';

export interface RunContext {
  project: Project;
  examiner: Examiner;
  report: ReportBuilder;
}

export function complainOfFile(
  { examiner }: RunContext,
  path: string,
  rule: string,
  problem: string,
): Promise<void> {
  return examiner.complain(path, NO_TEXT, { rule, severity: 'error', at: [], problem });
}

export function complainOfUnwritable(context: RunContext, path: string, reason: string): Promise<void> {
  return complainOfFile(context, path, 'generated-conflict', `This output cannot be written: ${reason}.`);
}
