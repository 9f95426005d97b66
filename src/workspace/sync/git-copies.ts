import { git } from '../files/git.js';
import { repositoryRoot } from '../files/paths.js';

// An orphan may be deleted if git has its content: it was committed or staged, or tooldef wrote it. Checksums in the
// manifest would also show the last case, but they would conflict in every merge.

/** Stores what tooldef has written as unreferenced objects, which git prunes after some weeks. */
export function storeCopies(home: string, paths: readonly string[]): void {
  const root = repositoryRoot(home);
  if (root === undefined || paths.length === 0) return;
  git(root, ['hash-object', '-w', '--no-filters', '--stdin-paths'], { input: `${paths.join('\n')}\n` });
}

/** Whether git lacks this content, with either kind of line end. False without git, which then cannot tell. */
export function isUnknownToGit(home: string, bytes: Uint8Array): boolean {
  const root = repositoryRoot(home);
  if (root === undefined || !git(root, ['rev-parse', '--git-dir'])) return false;
  const text = Buffer.from(bytes).toString();
  return [...new Set([text, text.replaceAll('\r\n', '\n')])].every((input) => {
    const id = git(root, ['hash-object', '--stdin'], { input })?.stdout.toString().trim();
    return !id || !git(root, ['cat-file', '-e', id], { env: { GIT_NO_LAZY_FETCH: '1' } });
  });
}
