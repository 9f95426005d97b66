import { lstatSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { NEVER_ENTERED, wants, type Entry, type Filter } from './entry.js';
import { gitList, type GitStatus } from './git-list.js';
import { isWithin, pathFrom, realOrSame, statOf } from './paths.js';

/** Git's list for a folder, compared with the disk. Undefined when git gives none. */
export function gitEntries(
  root: string,
  folder: string,
  filter: Filter,
): { entries: Entry[]; submodules: string[] } | undefined {
  // Git knows files by their real paths, and the folder may have been named through a link.
  const real = realOrSame(folder);
  const asNamed = (path: string): string => (real === folder ? path : join(folder, pathFrom(real, path)));
  const steps = pathFrom(root, real).split('/');
  const skipped = NEVER_ENTERED.filter((name) => !steps.includes(name));
  const list = gitList(root, real, skipped);
  if (!list) return undefined;
  const { paths, unreadable } = list;

  const entered = new Map([[real, !unreadable.has(real)]]);
  const isReached = (path: string): boolean =>
    isWithin(real, path) && !NEVER_ENTERED.includes(basename(path)) && isEntered(dirname(path));
  const isSearched = (path: string): boolean =>
    isWithin(path, real) || (isReached(path) && filter.wantsFolder(asNamed(path)));
  function isEntered(path: string): boolean {
    // Git still lists the files of a tracked folder that was replaced by a link, which may point anywhere.
    if (!entered.has(path)) entered.set(path, isSearched(path) && !unreadable.has(path) && !isLink(path));
    return entered.get(path) === true;
  }

  const entries: Entry[] = [];
  const submodules: string[] = [];
  for (const [path, reason] of unreadable)
    if (isSearched(path)) entries.push({ path: asNamed(path), kind: 'unreadable-folder', reason });
  for (const [listed, status] of paths) {
    const path = asNamed(listed);
    if (status === 'submodule' && !isLink(listed)) {
      if (isSearched(listed)) submodules.push(path);
    } else if (wants(filter, { path, kind: 'link' }) && isReached(listed)) {
      const kind = kindOnDisk(listed, status);
      if (kind && wants(filter, { path, kind })) entries.push({ path, kind });
    }
  }
  return { entries, submodules };
}

function isLink(path: string): boolean {
  return statOf(path, { followLinks: false })?.isSymbolicLink() ?? false;
}

/** Undefined for a deleted file. One that cannot be accessed counts as a file, and reading it reports the error. */
function kindOnDisk(path: string, status: GitStatus): 'file' | 'link' | 'sparse' | undefined {
  try {
    const stats = lstatSync(path);
    return stats.isFile() ? 'file' : stats.isSymbolicLink() ? 'link' : undefined;
  } catch (error) {
    const isGone = ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
    // A name that is not UTF-8 lost bytes when it was decoded.
    if (!isGone || path.includes('\uFFFD')) return 'file';
    return status === 'sparse' ? 'sparse' : undefined;
  }
}
