import { git } from '../workspace/files/git.js';

const TIMEOUT_MS = 120_000;
/** How many commits are added to a shallow checkout at a time, in the search for a common one. */
const DEEPENINGS = [20, 200, 2000];
const COMMIT_ID = /^([\da-f]{40}|[\da-f]{64})$/;
/** Only objects arrive: no ref moves, and FETCH_HEAD stays as actions/checkout left it. */
const FETCH = ['fetch', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', '--no-write-fetch-head'];

/** The commits of a checkout, with those that it lacks fetched from its origin. */
export class History {
  constructor(
    private readonly root: string,
    private readonly server: string,
    private readonly token: string | undefined,
  ) {}

  /** What a branch, a tag or an id stands for, here or else at the origin. */
  commitOf(name: string): string | undefined {
    const local = this.resolve(`origin/${name}`) ?? this.resolve(name);
    if (local !== undefined || COMMIT_ID.test(name)) return local ?? name;
    const short = name.replace(/^(origin|refs\/heads|refs\/tags)\//, '');
    const refs = [`refs/heads/${short}`, `refs/tags/${short}`, `refs/tags/${short}^{}`];
    // An annotated tag is listed twice, the second time with its commit.
    return this.askOrigin('ls-remote', 'origin', ...refs)
      ?.match(/^\w+/gm)
      ?.at(-1);
  }

  /** A depth would turn a full clone into a shallow one. */
  obtain(commit: string): boolean {
    if (this.resolve(commit) === undefined)
      this.askOrigin(...FETCH, ...(this.isShallow() ? ['--depth=1'] : []), 'origin', commit);
    return this.resolve(commit) !== undefined;
  }

  /** Whether the commit is part of what is checked out. */
  contains(commit: string | undefined): boolean {
    return commit !== undefined && this.git('merge-base', '--is-ancestor', commit, 'HEAD') !== undefined;
  }

  mergeBase(tip: string): string | undefined {
    const find = (): string | undefined => this.git('merge-base', tip, 'HEAD');
    // An earlier step may have committed on top of what was fetched, and the origin does not know that commit.
    const oldest = (): string[] => this.git('rev-list', '--max-parents=0', 'HEAD')?.split('\n') ?? [];
    for (const depth of DEEPENINGS) {
      if (find() !== undefined || !this.isShallow()) break;
      if (this.askOrigin(...FETCH, `--deepen=${depth}`, 'origin', tip, ...oldest()) === undefined) break;
    }
    return find();
  }

  private resolve(name: string): string | undefined {
    return this.git('rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`);
  }

  private isShallow(): boolean {
    return this.git('rev-parse', '--is-shallow-repository') === 'true';
  }

  /** With "persist-credentials: false" git has no way in to a private repository, so the token is tried next. */
  private askOrigin(...args: string[]): string | undefined {
    const answer = this.git(...args);
    if (answer !== undefined || this.token === undefined) return answer;
    // In the environment, where other processes cannot read it, and for this GitHub server alone.
    const credentials = {
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: `http.${this.server}/.extraheader`,
      GIT_CONFIG_VALUE_0: `Authorization: Basic ${btoa(`x-access-token:${this.token}`)}`,
    };
    return this.run(args, credentials);
  }

  private git(...args: string[]): string | undefined {
    return this.run(args);
  }

  private run(args: readonly string[], credentials?: NodeJS.ProcessEnv): string | undefined {
    const env = { GIT_TERMINAL_PROMPT: '0', ...credentials };
    return git(this.root, args, { env, timeout: TIMEOUT_MS })?.stdout.toString().trim();
  }
}
