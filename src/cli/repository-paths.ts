// GitHub identifies a file only by its real path from the repository's root.
import { resolve } from 'node:path';
import { withPaths } from '../core/model/finding.js';
import type { Report } from '../core/model/report.js';
import { isWithin, pathFrom, realOrSame, repositoryRoot } from '../workspace/files/paths.js';
import type { Io } from './io.js';

export function rootOf({ cwd }: Io): { root: string } {
  return { root: pathFrom(repositoryRoot(cwd) ?? cwd, cwd) };
}

/** Moves each finding from a symbolic link to the file that it points to. */
export function withoutLinks(report: Report, io: Io): Report {
  const cwd = realOrSame(io.cwd);
  const top = repositoryRoot(cwd) ?? cwd;
  const realPath = (file: string): string => {
    const real = realOrSame(resolve(cwd, file));
    return isWithin(top, real) ? pathFrom(cwd, real) : file;
  };
  return { ...report, findings: report.findings.map((finding) => withPaths(finding, realPath)) };
}
