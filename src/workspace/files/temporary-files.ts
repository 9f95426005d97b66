import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unique } from '../../core/model/collections.js';
import { namesIn } from './paths.js';

/** The name identifies the writing process, so that concurrent runs do not delete each other's files. */
const TEMPORARY_NAME = /^\.tooldef-(\d+)-[a-z\d]*\.tmp$/;

export function temporaryFileIn(folder: string): string {
  return join(folder, `.tooldef-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
}

/** Deletes what a killed run left next to these files. */
export function clearTemporaryFiles(paths: ReadonlySet<string>): void {
  for (const folder of unique([...paths].map((path) => dirname(path)))) {
    for (const name of namesIn(folder)) {
      const writer = TEMPORARY_NAME.exec(name)?.[1];
      try {
        if (writer && !isAnotherRun(Number(writer))) rmSync(join(folder, name));
      } catch {
        // It does not affect any output, and the next run tries again.
      }
    }
  }
}

function isAnotherRun(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
