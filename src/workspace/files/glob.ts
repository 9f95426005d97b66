import { resolve } from 'node:path';
import fastGlob from 'fast-glob';
import { readingsOf } from '../../core/config/globs.js';
import { NEVER_ENTERED } from './entry.js';
import { statOf } from './paths.js';

/** The files and links on the disk that a glob matches. It enters no linked folder and no node_modules. */
export function expandGlob(glob: string, folder: string): string[] {
  if (!statOf(folder)?.isDirectory()) return [];
  return fastGlob
    .sync(readingsOf(glob), {
      cwd: folder,
      ignore: NEVER_ENTERED.map((name) => `**/${name}/**`),
      dot: true,
      followSymbolicLinks: false,
      onlyFiles: false,
      objectMode: true,
      suppressErrors: true,
    })
    .filter(({ dirent }) => dirent.isFile() || dirent.isSymbolicLink())
    .map(({ path }) => resolve(folder, path));
}
