import { resolve } from 'node:path';
import { setOutput, summary } from '@actions/core';
import { breakingChangesIn, isIncomplete } from '../core/model/change.js';
import { messageOf, UserError } from '../core/model/errors.js';
import { isDrift, wasWritten, type Report } from '../core/model/report.js';
import { quote } from '../core/model/text.js';
import { reasonOf } from '../workspace/files/read-file.js';
import { writeAtomically } from '../workspace/files/write-file.js';
import { safeJson } from '../report/safe-text.js';
import { sarifReport } from '../report/sarif.js';
import { revisionOf } from './links.js';
import * as log from './log.js';
import { asSarifResults } from './placement.js';
import type { Subject } from './subject.js';

export function setOutputs({ summary: counts, generated }: Report): void {
  const changed = generated.filter((file) => isDrift(file) || wasWritten(file)).map(({ path }) => path);
  setOutput('errors', counts.errors);
  setOutput('warnings', counts.warnings);
  setOutput('tools', counts.tools);
  setOutput('changed', changed.length > 0);
  setOutput('changed-files', safeJson(JSON.stringify(changed)));
}

export function setComparisonOutputs({ comparison }: Report): void {
  setOutput('breaking', breakingChangesIn(comparison));
  // An incomplete comparison may hide a breaking change, so a release job must not get a bump that may be too small.
  const semver = comparison && 'summary' in comparison ? comparison.summary.semver : '';
  setOutput('semver', semver === 'major' || (comparison && !isIncomplete(comparison)) ? semver : '');
}

/** Do not fail the step if the runner does not support job summaries. */
export async function writeJobSummary(markdown: string): Promise<void> {
  try {
    await summary.emptyBuffer().addRaw(markdown).write({ overwrite: true });
  } catch (error) {
    log.info(`The job summary was not written: ${messageOf(error)}`);
  }
}

export async function writeSarif(file: string, report: Report, subject: Subject, cwd: string): Promise<void> {
  const taken = [...report.files, ...report.generated].find(({ path }) => resolve(cwd, path) === file);
  if (taken) throw new UserError(`The SARIF file was not written: ${quote(taken.path)} contains tools.`);
  const findings = asSarifResults(report.findings, subject);
  const revision = revisionOf(subject.checkout, subject);
  try {
    await writeAtomically(file, sarifReport({ ...report, findings }, { revision }));
  } catch (error) {
    throw new UserError(`The SARIF file was not written: ${reasonOf(error)}.`);
  }
}
