import { git } from '../workspace/files/git.js';
import { gitWithRemote } from '../workspace/files/remote.js';

/** A file as it was read, compared with the commit that is checked out. */
export type FileState = 'committed' | 'changed' | 'untracked';

/** `https://host/owner/name.git` or `git@host:owner/name.git`. A path on this machine has an empty host. */
const REMOTE_URL =
  /^(?:\w+:\/\/)?(?:[^@/]+@)?(?<host>[^:/]*).*?[:/](?<repository>[^:/]+\/[^/]+?)(?:\.git)?\/?$/;

/** A folder of the workspace that contains a repository's files, as git knows it. */
export class Checkout {
  /** Unknown on a runner without git, where actions/checkout downloads plain files. */
  readonly commit?: string;
  readonly parents: string[];
  readonly origin?: { host: string; repository: string };
  private tracked?: Set<string>;
  private changed?: Set<string>;

  constructor(
    readonly root: string,
    private readonly hasGit = true,
  ) {
    [this.commit] = this.list('rev-parse', '--verify', 'HEAD');
    // The raw commit lists its parents even in a checkout of depth 1, which does not contain them.
    const [header = ''] = this.text('cat-file', 'commit', 'HEAD').split('\n\n');
    this.parents = header.match(/(?<=^parent )\w+/gm) ?? [];
    const [url = ''] = this.list('config', 'remote.origin.url');
    this.origin = REMOTE_URL.exec(url)?.groups as Checkout['origin'];
  }

  /** The folder of the repository that has this one as a submodule. */
  superproject(): string | undefined {
    return this.list('rev-parse', '--show-superproject-working-tree')[0];
  }

  holds(commit: string): boolean {
    return this.git('cat-file', '-e', `${commit}^{commit}`) !== undefined;
  }

  /** Whether an earlier step made the commit and did not push it. */
  isUnpushed(): boolean {
    const tips = ['--ignore-missing', '--remotes', '--tags', 'FETCH_HEAD'];
    const wasFetched = this.list('rev-list', '-1', ...tips).length > 0;
    return wasFetched && this.list('rev-list', '-1', 'HEAD', '--not', ...tips).length > 0;
  }

  /** Whether actions/checkout was given `refs/pull/N/merge`. */
  isPullRequestMerge(): boolean {
    return this.list('for-each-ref', '--points-at=HEAD', 'refs/remotes/pull/*/merge').length > 0;
  }

  /** Without git, every file is assumed to be unchanged. Paths are relative to `root`. */
  stateOf(path: string): FileState {
    if (this.commit === undefined) return 'committed';
    this.tracked ??= new Set(this.records('ls-tree', '-r', '--name-only', '-z', 'HEAD'));
    if (!this.tracked.has(path)) return 'untracked';
    return this.changedFiles().has(path) ? 'changed' : 'committed';
  }

  /** The files that differ from the commit, deleted ones included. */
  changedFiles(): ReadonlySet<string> {
    // "git diff" would write to the index. Each record is two letters of status, a space and the path.
    const options = [
      '--porcelain',
      '-z',
      '--no-renames',
      '--untracked-files=no',
      '--ignore-submodules=dirty',
    ];
    return (this.changed ??= new Set(
      this.records('--no-optional-locks', 'status', ...options).map((record) => record.slice(3)),
    ));
  }

  fileAt(commit: string, path: string): Uint8Array | undefined {
    return this.hasGit
      ? gitWithRemote(this.root, ['cat-file', 'blob', `${commit}:${path}`])?.stdout
      : undefined;
  }

  private records(...args: string[]): string[] {
    return this.text(...args).match(/[^\0]+/g) ?? [];
  }

  private list(...args: string[]): string[] {
    return this.text(...args).match(/.+/g) ?? [];
  }

  private text(...args: string[]): string {
    return this.git(...args)?.toString() ?? '';
  }

  private git(...args: string[]): Buffer | undefined {
    return this.hasGit ? git(this.root, args, { timeout: 60_000 })?.stdout : undefined;
  }
}
