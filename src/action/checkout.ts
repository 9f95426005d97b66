import { spawnSync } from 'node:child_process';
import { LIMITS } from '../core/model/input-limits.js';
import { isWithin, pathFrom, repositoryRoot } from '../workspace/files/paths.js';
import { workspace } from './workspace.js';

/** The files that are being checked, as git knows them. */
export interface Checkout {
  cwd: string;
  /** The working directory's path from the repository root, with forward slashes. */
  root: string;
  /** Unknown on a runner without git, where actions/checkout downloads plain files. */
  commit?: string;
  parents: string[];
}

function git(cwd: string, ...args: string[]): Buffer | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd, maxBuffer: LIMITS.fileBytes, timeout: 10_000 });
  return status === 0 ? stdout : undefined;
}

export function inspectCheckout(cwd: string): Checkout {
  // actions/checkout can put the repository in a folder of the workspace, or leave no `.git` at all.
  const repository = repositoryRoot(cwd);
  if (!repository || !isWithin(workspace(), repository))
    return { cwd, root: pathFrom(workspace(), cwd), parents: [] };

  // The raw form names the parents even in a checkout of depth 1, which does not hold them.
  const header = git(cwd, 'log', '-1', '--pretty=raw', '--no-color')?.toString() ?? '';
  const commit = /^commit (\w+)/m.exec(header)?.[1];
  return { cwd, root: pathFrom(repository, cwd), commit, parents: header.match(/(?<=^parent )\w+/gm) ?? [] };
}

/** A file, by its path from the repository root, at a commit that the checkout happens to hold. */
export function committedFile({ cwd }: Checkout, commit: string, path: string): Uint8Array | undefined {
  return git(cwd, 'cat-file', 'blob', `${commit}:${path}`);
}
