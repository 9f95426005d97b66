import { resolve } from 'node:path';
import glob from 'fast-glob';
import { byCodeUnit } from '../../core/model/collections.js';
import { baseOf } from '../../core/config/globs.js';
import { UserError } from '../../core/model/errors.js';
import { quote } from '../../core/model/text.js';
import { pathFrom } from './paths.js';
import { reasonOf } from './read-file.js';
import { NEVER_ENTERED } from './walk.js';

/** The files and links that a glob matches, in a fixed order. It enters no linked folder and no node_modules. */
export function expandGlob(pattern: string, cwd: string, { needsEveryFolder = false } = {}): string[] {
  const ignore = NEVER_ENTERED.filter((name) => !baseOf(pattern).split('/').includes(name)).map(
    (name) => `**/${name}/**`,
  );
  try {
    return glob
      .sync(pattern, {
        cwd,
        ignore,
        dot: true,
        followSymbolicLinks: false,
        onlyFiles: false,
        objectMode: true,
        suppressErrors: !needsEveryFolder,
      })
      .filter(({ dirent }) => dirent.isFile() || dirent.isSymbolicLink())
      .map(({ path }) => path)
      .sort(byCodeUnit)
      .map((path) => resolve(cwd, path));
  } catch (error) {
    const { path } = error as NodeJS.ErrnoException;
    throw new UserError(
      `${quote(pattern)} cannot be expanded${path ? ` in ${pathFrom(cwd, path)}` : ''}: ${reasonOf(error).replace(/\.$/, '')}.`,
    );
  }
}
