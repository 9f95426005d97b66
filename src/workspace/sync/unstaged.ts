import { dirname } from 'node:path';
import { unique } from '../../core/model/collections.js';
import type { Input } from '../../core/pipeline/types.js';
import { reportOnFile, type RunContext } from '../context.js';
import { isWithin, pathFrom, repositoryRoot } from '../files/paths.js';
import { isUpToDate, type CatalogFile } from './catalogs.js';
import type { Output, Plan } from './plan.js';

/** For the hook: a file that is up to date on the disk must also be in the commit. */
export async function reportUnstaged(
  context: RunContext,
  plan: Plan,
  upToDate: readonly string[],
  catalogs: readonly CatalogFile[],
): Promise<void> {
  const { home, configPath, settings, manifest } = context.project;
  const root = repositoryRoot(home);
  if (root === undefined || upToDate.length === 0) return;
  const folders = unique([home, ...upToDate.map((path) => dirname(path))]).filter(
    (folder) => folder === home || (isWithin(root, folder) && !isWithin(home, folder)),
  );
  const unstaged = (await import('../files/git-list.js')).unstagedFiles(root, folders);

  // If changes to a source are not staged, the changes to its outputs need not be staged either.
  const isInput = (path: string): boolean =>
    path === configPath ||
    plan.candidates.has(path) ||
    (settings?.mayBeSource(pathFrom(home, path)) ?? false);
  const isWorkInProgress = [...unstaged.keys()].some(
    (path) =>
      path !== manifest.path && !manifest.paths.has(path) && !upToDate.includes(path) && isInput(path),
  );
  const { git } = await import('../files/git.js');
  /** The rest of a catalog's file may have changes that are meant for a later commit. */
  const isStagedInPart = (path: string): boolean => {
    const file = catalogs.find((each) => each.path === path);
    const staged = file && git(root, ['cat-file', 'blob', `:0:${pathFrom(root, path)}`]);
    return !!staged && isUpToDate(file, staged.stdout);
  };
  const help = 'Stage it with "git add", or add it to .gitignore.';
  for (const path of upToDate) {
    if (unstaged.get(path) === 'untracked')
      reportOnFile(context, path, {
        rule: 'generated-missing',
        message: 'This generated file is not staged.',
        help,
      });
    else if (unstaged.has(path) && !isWorkInProgress && !isStagedInPart(path))
      reportOnFile(context, path, {
        rule: 'generated-stale',
        message: 'This generated file has changes that are not staged.',
        help: 'Stage them with "git add".',
      });
  }
}

/** For the hook: the commit would contain an output with tools whose source is not in the repository. */
export async function reportUntrackedSources(
  context: RunContext,
  outputs: readonly Pick<Output, 'path' | 'sources'>[],
  inputs: ReadonlyMap<string, Input>,
): Promise<void> {
  const { home, show } = context.project;
  const root = repositoryRoot(home);
  if (root === undefined || outputs.length === 0) return;
  const unstaged = (await import('../files/git-list.js')).unstagedFiles(root, [home]);
  const { git } = await import('../files/git.js');
  const isStaged = (path: string): boolean =>
    !unstaged.has(path) && git(root, ['ls-files', '--error-unmatch', '--', path]) !== undefined;
  for (const [path, { toolSet }] of inputs) {
    if (unstaged.get(path) !== 'untracked' || toolSet.lists.length === 0) continue;
    const output = outputs.find((each) => each.sources.includes(path) && isStaged(each.path));
    if (output)
      reportOnFile(context, path, {
        rule: 'generated-stale',
        message: `This source is not staged, but ${show(output.path)} is generated from it and is staged.`,
        help: 'Stage it with "git add", or move it away and run "tooldef sync".',
      });
  }
}
