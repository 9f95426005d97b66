import { spawnSync } from 'node:child_process';
import { dirname, join, resolve } from 'node:path';
import { realOrSame } from './paths.js';
import { gitFolderOf } from './repository.js';

/**
 * Git sets these for a hook. They would redirect a command for any other repository, such as a submodule, to the hook's
 * repository.
 */
const REPOSITORY_VARIABLES =
  /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|PREFIX|\w+_PATHSPECS)$/;

export interface GitOptions {
  input?: string;
  env?: NodeJS.ProcessEnv | undefined;
  /** Settings that are passed in the environment, where other users' processes cannot read them. */
  config?: Record<string, string[]>;
  timeout?: number;
}

export interface GitOutput {
  stdout: Buffer;
  stderr: Buffer;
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
  { env, config, ...options }: GitOptions = {},
): GitOutput | undefined {
  // A file-system monitor is a program that the repository's settings name, and tooldef never starts one without
  // consent.
  const result = spawnSync('git', ['-c', 'core.fsmonitor=', '--literal-pathspecs', ...args], {
    ...options,
    cwd: root,
    env: { ...environmentFor(root), ...env, ...(config && { GIT_CONFIG_PARAMETERS: asParameters(config) }) },
    maxBuffer: Infinity,
  });
  return result.status === 0 ? result : undefined;
}

/** The form in which git passes "-c" to its own children. GIT_CONFIG_COUNT would need git 2.31. */
function asParameters(config: Record<string, string[]>): string {
  const settings = Object.entries(config).flatMap(([key, values]) =>
    values.map((value) => `${key}=${value}`),
  );
  const quoted = settings.map((setting) => `'${setting.replaceAll("'", String.raw`'\''`)}'`);
  return [process.env.GIT_CONFIG_PARAMETERS ?? '', ...quoted].join(' ').trim();
}

function environmentFor(root: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
  // During "git commit --all" or "git commit FILE", what will be committed is in an index of its own.
  const index = process.env.GIT_INDEX_FILE && resolve(root, process.env.GIT_INDEX_FILE);
  const isOwnIndex = index && realOrSame(dirname(index)) === gitFolderOf(root);
  return {
    ...Object.fromEntries(inherited),
    ...(isOwnIndex && { GIT_INDEX_FILE: index }),
    // Git does not check the owner of a repository that is named. Before 2.38 it ignores "-c safe.directory".
    ...(trustsAnyOwner && { GIT_DIR: join(root, '.git'), GIT_WORK_TREE: root }),
    // If `.git` is not a valid repository, git must not fall back to one in a parent folder.
    GIT_CEILING_DIRECTORIES: dirname(root),
    // Warnings are read, so they must be in English.
    LC_ALL: 'C',
  };
}
