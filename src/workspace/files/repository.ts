import { join, resolve } from 'node:path';
import { realOrSame, statOf } from './paths.js';
import { readOptionalFile } from './read-file.js';

// Information about a repository that is available without starting git.

/** Git's own folder for a work tree. In a submodule or a linked worktree, `.git` is a file that names it. */
export function gitFolderOf(root: string): string {
  const named = /^gitdir: (.+)/.exec(readOptionalFile(join(root, '.git')))?.[1];
  return realOrSame(resolve(root, named ?? '.git'));
}

/** Whether "git worktree add" made this folder, which then contains another branch of some repository. */
export function isLinkedWorktree(folder: string): boolean {
  return statOf(join(gitFolderOf(folder), 'commondir')) !== undefined;
}

/** The folders that `.gitmodules` names. */
export function declaredSubmodules(root: string): string[] {
  const lines = readOptionalFile(join(root, '.gitmodules')).matchAll(/^\s*path\s*=\s*"?(.+?)"?\s*$/gm);
  return Array.from(lines, ([, path = '']) => resolve(root, path));
}
