import { execFileSync } from 'node:child_process';
import { devNull } from 'node:os';

/** Free of the machine's git settings, and of the variables that point git at this repository inside a hook. */
export const GIT_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

export function git(cwd: string, ...args: string[]): string {
  return execFileSync('git', args, { cwd, env: GIT_ENV, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Commits everything in a folder, making it a repository if needed, and returns the commit. */
export function commitAll(cwd: string): string {
  git(cwd, 'init', '--initial-branch=main');
  git(cwd, 'add', '--all');
  git(cwd, 'commit', '--allow-empty', '--message=Change');
  return git(cwd, 'rev-parse', 'HEAD');
}
