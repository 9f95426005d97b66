// GitHub knows a file only by its own path from the repository's root.
import { resolve } from 'node:path';
import type { Report } from '../core/model/report.js';
import { isWithin, pathFrom, realOrSame, repositoryRoot } from '../workspace/files/paths.js';
import type { Io } from './io.js';

export function rootOf({ cwd }: Io): { root: string } {
  return { root: pathFrom(repositoryRoot(cwd) ?? cwd, cwd) };
}

/** The report with each finding on the file that was read, where that was reached through a link. */
export function withoutLinks(report: Report, io: Io): Report {
  const cwd = realOrSame(io.cwd);
  const top = repositoryRoot(cwd) ?? cwd;
  const findings = report.findings.map((finding) => {
    const real = realOrSame(resolve(cwd, finding.file));
    return isWithin(top, real) ? { ...finding, file: pathFrom(cwd, real) } : finding;
  });
  return { ...report, findings };
}
