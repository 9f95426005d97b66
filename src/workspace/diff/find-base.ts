import { UserError } from '../../core/model/errors.js';
import { quote } from '../../core/model/text.js';
import { git } from '../files/git.js';
import { realOrSame, repositoryRoot } from '../files/paths.js';
import { History } from './history.js';
import { Revision } from './revision.js';

/** What the working tree is compared with. */
export interface Base {
  /** The display name, such as `origin/main`. */
  ref: string;
  commit: string;
  revision: Revision;
}

const USUAL_BRANCHES = ['main', 'master', 'trunk'];

/** The merge base of the current branch and `ref`, by default the default branch. */
export function findBase(cwd: string, given: string | undefined): Base {
  const root = repositoryRoot(realOrSame(cwd));
  const lines = (...args: string[]): string[] =>
    (root && git(root, args)?.stdout.toString().match(/.+/g)) || [];
  const history = new History(root ?? cwd, false);
  if (!root || history.resolve('HEAD') === undefined) {
    const fault = root ? 'the repository has no commits' : 'this is not a git repository';
    throw new UserError(`There is nothing to compare with: ${fault}. To compare two files, name both.`);
  }

  const branches = lines('for-each-ref', '--format=%(refname:short)', 'refs/heads');
  const ref =
    given ??
    [
      ...lines('symbolic-ref', '--short', 'refs/remotes/origin/HEAD'),
      ...USUAL_BRANCHES.map((name) => `origin/${name}`),
      ...USUAL_BRANCHES,
      ...(branches.length === 1 ? branches : []),
    ].find((name) => history.resolve(name));
  if (ref === undefined)
    throw new UserError('The default branch is not known. Name a branch or commit with --base.');
  const shallowHelp = (): string =>
    history.isShallow() ? ' The clone is shallow: run "git fetch --unshallow".' : '';
  const tip = history.commitOf(ref);
  if (tip === undefined)
    throw new UserError(
      `This repository has no branch, tag or commit ${quote(ref)}. Fetch it first.${shallowHelp()}`,
    );

  const commit = history.mergeBase(tip);
  if (commit === undefined)
    throw new UserError(`The merge base of HEAD and ${quote(ref)} was not found.${shallowHelp()}`);
  const revision = Revision.open(root, commit);
  if (!revision)
    throw new UserError(`The files of commit ${commit.slice(0, 7)} could not be listed or fetched.`);
  return { ref, commit, revision };
}
