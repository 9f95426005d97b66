import { spawnSync } from 'node:child_process';
import { dirname, resolve } from 'node:path';
import { realOrSame } from './paths.js';
import { gitFolderOf } from './repository.js';

/** Git sets these for a hook. They would send a command for any other repository, such as a submodule, to the hook's. */
const REPOSITORY_VARIABLES =
  /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|PREFIX|\w+_PATHSPECS)$/;

interface GitOptions {
  input?: string;
  env?: NodeJS.ProcessEnv | undefined;
  timeout?: number;
}

let trustsAnyOwner = false;

/** For the Action. In a container job the checkout is another user's, and actions/checkout trusts it for its own step only. */
export function trustAnyOwner(): void {
  trustsAnyOwner = true;
}

/**
 * Runs git in the repository whose work tree starts at `root`. Undefined when that fails: git may be missing, or
 * refuse a repository that another user owns.
 */
export function git(
  root: string,
  args: readonly string[],
  { env, ...options }: GitOptions = {},
): { stdout: Buffer; stderr: Buffer } | undefined {
  const trust = trustsAnyOwner ? ['-c', `safe.directory=${root}`] : [];
  // A file-system monitor is a program that the repository's settings name, and tooldef starts none unasked.
  const result = spawnSync('git', [...trust, '-c', 'core.fsmonitor=', '--literal-pathspecs', ...args], {
    ...options,
    cwd: root,
    env: { ...environmentFor(root), ...env },
    maxBuffer: Infinity,
  });
  return result.status === 0 ? result : undefined;
}

function environmentFor(root: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
  // During "git commit --all" or "git commit FILE", what will be committed is in an index of its own.
  const index = process.env.GIT_INDEX_FILE && resolve(root, process.env.GIT_INDEX_FILE);
  const isOwnIndex = index && realOrSame(dirname(index)) === gitFolderOf(root);
  return {
    ...Object.fromEntries(inherited),
    ...(isOwnIndex && { GIT_INDEX_FILE: index }),
    // If `.git` is no repository after all, one further up must not answer in its place.
    GIT_CEILING_DIRECTORIES: dirname(root),
    // Warnings are read, so they must be in English.
    LC_ALL: 'C',
  };
}
