import { lstatSync, readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** A path from a folder, with forward slashes on every system. */
export function pathFrom(folder: string, path: string): string {
  const route = path.startsWith(folder + sep) ? path.slice(folder.length + 1) : relative(folder, path);
  return sep === '/' ? route : route.replaceAll(sep, '/');
}

export function isWithin(folder: string, path: string): boolean {
  const route = pathFrom(folder, path);
  return route !== '..' && !route.startsWith('../') && !isAbsolute(route);
}

/** Undefined if the path cannot be accessed, for any reason. */
export function statOf(path: string, { followLinks = true } = {}): Stats | undefined {
  try {
    return (followLinks ? statSync : lstatSync)(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** A test for whether anything, even a broken link, exists at a path from a folder. */
export function existsIn(folder: string): (path: string) => boolean {
  return (path) => statOf(resolve(folder, path), { followLinks: false }) !== undefined;
}

/** None when the folder cannot be read. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** Where a path leads, whether or not it exists yet. Undefined when a link on the way is broken or loops. */
export function realPathOf(path: string): string | undefined {
  const stat = statOf(path);
  // A pipe, such as the shell's `<(…)`, is a link that leads to no path.
  if (stat) return stat.isFIFO() || stat.isSocket() ? path : realpathSync.native(path);
  if (statOf(path, { followLinks: false }) || dirname(path) === path) return undefined;
  const folder = realPathOf(dirname(path));
  return folder && join(folder, basename(path));
}

/** Where a path leads or, if a link on the way is broken, the path as it is. */
export function realOrSame(path: string): string {
  return realPathOf(path) ?? path;
}

/** The nearest folder, from `folder` up, that contains a git repository. */
export function repositoryRoot(folder: string): string | undefined {
  if (statOf(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder));
}

/** The extensions that discovery looks at. */
export const EXTENSIONS = ['json', 'jsonc', 'jsonl', 'yaml', 'yml'];
export const KNOWN_EXTENSION = new RegExp(`\\.(${EXTENSIONS.join('|')})$`, 'i');
