// GitHub knows a file only by its own path from the repository's root.
import { resolve } from 'node:path';
import { withPaths } from '../core/model/finding.js';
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
  const realPath = (file: string): string => {
    const real = realOrSame(resolve(cwd, file));
    return isWithin(top, real) ? pathFrom(cwd, real) : file;
  };
  return { ...report, findings: report.findings.map((finding) => withPaths(finding, realPath)) };
}
