import { git } from '../files/git.js';
import { fetchObjects, gitWithRemote } from '../files/remote.js';

/** The steps by which a shallow checkout is deepened until it contains the wanted commit. */
const DEEPENINGS = ['--deepen=20', '--deepen=200', '--deepen=2000', '--unshallow'];
const FULL_ID = /^([\da-f]{40}|[\da-f]{64})$/i;
const SHORT_ID = /^[\da-f]{4,39}$/i;

/** The commits of a checkout. With `fetches`, those that it lacks are fetched from its origin. */
export class History {
  constructor(
    private readonly root: string,
    private readonly fetches: boolean,
  ) {}

  /** The commit that a revision such as `v1`, `main` or `HEAD~2` means to git in a full clone. */
  commitOf(revision: string): string | undefined {
    const local = this.resolve(revision);
    if (local !== undefined || revision.startsWith('-')) return local;
    const [, name = '', steps = ''] = /^([^~^]*)(.*)$/s.exec(revision) ?? [];
    const start = this.resolve(name) ?? this.remoteCommitOf(name);
    if (start === undefined || !this.obtain(start)) return undefined;
    return this.deepenUntil([start], () => this.resolve(start + steps));
  }

  /** Whether the checkout contains the commit, after fetching it if needed. */
  obtain(commit: string): boolean {
    if (this.resolve(commit) !== undefined) return true;
    // A depth would turn a full clone into a shallow one.
    if (this.fetches) fetchObjects(this.root, [commit], this.isShallow() ? ['--depth=1'] : []);
    return this.resolve(commit) !== undefined;
  }

  /** Whether the commit is part of what is checked out. */
  contains(commit: string | undefined): boolean {
    return commit !== undefined && this.lines('merge-base', '--is-ancestor', commit, 'HEAD') !== undefined;
  }

  /** The merge base of HEAD and `tip`. Undefined if there is none, or too little history to be sure. */
  mergeBase(tip: string): string | undefined {
    const head = this.resolve('HEAD');
    return this.deepenUntil([tip], () => {
      const bases = this.lines('merge-base', '--all', tip, 'HEAD') ?? [];
      const [base] = bases;
      if (base === undefined || base === tip || base === head || !this.isShallow()) return base;
      // A newer common commit may be hidden behind any shallow boundary in the history since then.
      return this.cutOffCommits(tip, 'HEAD', '--not', ...bases).length === 0 ? base : undefined;
    });
  }

  isShallow(): boolean {
    return this.lines('rev-parse', '--is-shallow-repository')?.[0] === 'true';
  }

  resolve(revision: string): string | undefined {
    if (revision.startsWith('-')) return undefined;
    // In two steps, because a revision such as ":/text" takes no suffix.
    const parse = (name: string): string | undefined =>
      this.lines('rev-parse', '--verify', '--quiet', name)?.[0];
    const id = parse(revision);
    return id === undefined || id.startsWith('^') ? undefined : parse(`${id}^{commit}`);
  }

  /** For a name that the checkout does not have. Like git, it prefers a tag to a branch. */
  private remoteCommitOf(name: string): string | undefined {
    const tracked = this.resolve(`refs/remotes/origin/${name}`);
    if (!this.fetches) return tracked;
    if (FULL_ID.test(name)) return name;
    const branch = /^(?:(?:refs\/)?remotes\/)?origin(?:\/(.+))?$/.exec(name);
    const ofOrigin =
      branch && (branch[1] === undefined || branch[1] === 'HEAD' ? 'HEAD' : `refs/heads/${branch[1]}`);
    const meanings = [
      name,
      `refs/${name}`,
      `refs/tags/${name}`,
      `refs/heads/${name}`,
      ...(ofOrigin ? [ofOrigin] : []),
    ];
    // An annotated tag is listed twice, the second time with its commit.
    const refs = meanings.flatMap((ref) => [`${ref}^{}`, ref]);
    const listed = this.remoteRefs(...refs);
    const ref = refs.find((each) => listed.has(each));
    if (ref !== undefined) return (ref === `refs/heads/${name}` ? tracked : undefined) ?? listed.get(ref);
    if (tracked !== undefined || !SHORT_ID.test(name)) return tracked;
    // No server looks up an abbreviated id, so the branches are fetched and searched.
    const tips = [...this.remoteRefs('refs/heads/*').values()];
    if (tips.length > 0) fetchObjects(this.root, tips, this.isShallow() ? ['--unshallow'] : []);
    return this.resolve(name);
  }

  private remoteRefs(...patterns: string[]): Map<string, string> {
    const listing = gitWithRemote(this.root, ['ls-remote', 'origin', ...patterns])?.stdout.toString() ?? '';
    return new Map(Array.from(listing.matchAll(/^(\w+)\t(.+)$/gm), ([, id = '', ref = '']) => [ref, id]));
  }

  private deepenUntil(tips: readonly string[], find: () => string | undefined): string | undefined {
    for (const flag of this.fetches ? DEEPENINGS : []) {
      const found = find();
      if (found !== undefined) return found;
      // An earlier step may have committed on top of what was fetched, and the origin does not know that commit.
      const ends = this.cutOffCommits(...tips, 'HEAD');
      if (ends.length === 0 || !fetchObjects(this.root, ends, [flag])) break;
    }
    return find();
  }

  /** The commits of a range whose parents a shallow checkout hides. The raw commit still names them. */
  private cutOffCommits(...range: string[]): string[] {
    const hasParent = (commit: string): boolean =>
      this.lines('cat-file', 'commit', commit)?.[1]?.startsWith('parent ') ?? false;
    return (this.lines('rev-list', '--max-parents=0', ...range, '--') ?? []).filter(hasParent);
  }

  private lines(...args: string[]): string[] | undefined {
    const output = git(this.root, args, { env: { GIT_TERMINAL_PROMPT: '0' } });
    return output && (output.stdout.toString().match(/.+/g) ?? []);
  }
}
