// The toolkit passes terminal escapes and `##[command]` through, and any message may quote a user's file.
import * as core from '@actions/core';
import type { Report } from '../core/model/report.js';
import { isShortened } from '../report/fold.js';
import { safeLine } from '../report/safe-text.js';
import { textFindings } from '../report/text/findings.js';
import { textReport } from '../report/text/report.js';

function safeLines(text: string): string {
  return text.split('\n').map(safeLine).join('\n');
}

/** For the output of a reporter, which has made its own lines safe. */
export function print(output: string): void {
  core.info(output.trimEnd());
}

/** If the report is shortened, the full report is printed first in a collapsed group. */
export function printReport(report: Report): void {
  if (isShortened(report.findings)) {
    core.startGroup('Every finding in full');
    print(textFindings(report.findings, { colour: false, verbose: true }));
    core.endGroup();
  }
  print(textReport(report, { colour: false, hasFullList: true }));
}

export function info(message: string): void {
  core.info(safeLine(message));
}

export function warn(message: string): void {
  core.warning(safeLine(message));
}

export function debug(message: string): void {
  core.debug(safeLines(message));
}

export function fail(message: string): void {
  core.setFailed(safeLines(message));
}
