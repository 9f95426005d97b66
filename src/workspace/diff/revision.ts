import { dirname, join, resolve } from 'node:path';
import { append } from '../../core/model/collections.js';
import { git } from '../files/git.js';
import { realOrSame, statOf } from '../files/paths.js';

/** A file of a commit, in the repository or submodule at `root`. */
interface Blob {
  root: string;
  id: string;
  isLink: boolean;
}

const TREE_LINE = /^(\d+) \w+ (\w+)\t(.*)$/s;
const [LINK_MODE, SUBMODULE_MODE] = ['120000', '160000'];
const MOST_LINKS = 10;

/** A commit that stands in for the disk. Paths are absolute, as if it were checked out. Nothing is ever written. */
export class Revision {
  /** The commit's files that the working tree lacks, or may hold in another state. */
  readonly changed = new Set<string>();
  /** The submodules whose old commit is not at hand. */
  readonly missing: string[] = [];
  private readonly blobs = new Map<string, Blob>();
  private readonly contents = new Map<string, Buffer>();

  /** Undefined if the repository does not hold the commit. */
  static open(root: string, commit: string): Revision | undefined {
    const revision = new Revision();
    return revision.add(root, commit) ? revision : undefined;
  }

  paths(): string[] {
    return [...this.blobs.keys()];
  }

  has(path: string): boolean {
    return this.blobAt(path) !== undefined;
  }

  /** Reads many files with one process, for `read` to hand out. */
  prefetch(paths: readonly string[]): void {
    this.fetch(paths.flatMap((path) => this.blobAt(path) ?? []));
  }

  readonly read = (path: string): Uint8Array => {
    const blob = this.blobAt(path);
    const content = blob && this.contentOf(blob);
    if (!content) throw new Error(blob ? 'git does not hold its content' : 'no such file in the base commit');
    return content;
  };

  /** Links are followed within the commit, so none leads to the disk. */
  private blobAt(path: string, links = 0): Blob | undefined {
    const blob = this.blobs.get(path) ?? this.blobs.get(realOrSame(path));
    if (!blob?.isLink) return blob;
    const target = links < MOST_LINKS ? this.contentOf(blob)?.toString() : undefined;
    return target === undefined ? undefined : this.blobAt(resolve(dirname(path), target), links + 1);
  }

  private contentOf(blob: Blob): Buffer | undefined {
    this.fetch([blob]);
    return this.contents.get(blob.id);
  }

  private fetch(blobs: readonly Blob[]): void {
    const wanted = new Map<string, string[]>();
    for (const { root, id } of blobs) if (!this.contents.has(id)) append(wanted, root, id);
    for (const [root, ids] of wanted) {
      const output =
        git(root, ['cat-file', '--batch'], { input: `${ids.join('\n')}\n` })?.stdout ?? Buffer.alloc(0);
      // Each answer is "ID blob SIZE", the content and a newline; or "ID missing".
      for (let start = 0, end; (end = output.indexOf('\n', start)) >= 0;) {
        const [id = '', , size] = output.toString('latin1', start, end).split(' ');
        start = end + 1;
        if (size === undefined) continue;
        this.contents.set(id, output.subarray(start, start + Number(size)));
        start += Number(size) + 1;
      }
    }
  }

  private add(root: string, commit: string): boolean {
    const lines = (...args: string[]): string[] | undefined =>
      git(root, args)?.stdout.toString().split('\0').slice(0, -1);
    const tree = lines('ls-tree', '-r', '-z', commit);
    // Unlike "git diff", this never refreshes the index.
    const changed = tree && lines('diff-index', '--name-only', '-z', '--ignore-submodules', commit, '--');
    if (!tree || !changed) return false;
    for (const name of changed) this.changed.add(join(root, name));
    for (const line of tree) {
      const [, mode, id = '', name = ''] = TREE_LINE.exec(line) ?? [];
      const path = join(root, name);
      if (mode !== SUBMODULE_MODE) this.blobs.set(path, { root, id, isLink: mode === LINK_MODE });
      else if (statOf(join(path, '.git')) && !this.add(path, id)) this.missing.push(path);
    }
    return true;
  }
}
