import { dirname, join, resolve } from 'node:path';
import { groupBy } from '../../core/model/collections.js';
import { Blobs } from '../files/blobs.js';
import { indexEntries, LINK_MODE, SUBMODULE_MODE } from '../files/git-list.js';
import { realOrSame, statOf } from '../files/paths.js';
import { readBytes } from '../files/read-file.js';
import { gitWithRemote } from '../files/remote.js';
import type { FileStore } from '../shared-files.js';
import { History } from './history.js';

/** A file of a commit or of the index, in a repository or one of its submodules. */
interface Blob {
  store: Blobs;
  id: string;
  isLink: boolean;
}

const TREE_LINE = /^(\d+) \w+ (\w+)\t(.*)$/s;
const MAX_LINKS = 10;

/**
 * A commit that is read instead of the disk. Paths are absolute, as if it were checked out. No file is ever written.
 */
export class Revision {
  /** The commit's files that the working tree lacks, or may contain in another state. */
  readonly changed = new Set<string>();
  /** The submodules that have changed, and whose old commit is not available. */
  readonly missing: string[] = [];
  /** The files that were asked for, and whose content git could not provide. */
  readonly unavailable = new Set<string>();
  private readonly blobs = new Map<string, Blob>();
  private readonly sparse = new Map<string, Blob>();

  private constructor(private readonly fetches: boolean) {}

  /** Undefined if the repository does not contain the commit. With `fetches`, submodules' commits are fetched. */
  static open(root: string, commit: string, { fetches = false } = {}): Revision | undefined {
    const revision = new Revision(fetches);
    return revision.add(root, commit) ? revision : undefined;
  }

  paths(): string[] {
    return [...this.blobs.keys()];
  }

  has(path: string): boolean {
    return this.blobAt(path) !== undefined;
  }

  readonly read = (path: string): Uint8Array => this.contentOf(path, this.blobAt(path));

  /** Reads many files with one process, and caches them for `read`. */
  prefetch(paths: readonly string[]): void {
    load(paths.flatMap((path) => this.blobAt(path) ?? []));
  }

  /** The files of the new version that a sparse checkout omits. */
  sparsePaths(): string[] {
    return [...this.sparse.keys()];
  }

  prefetchSparse(paths: readonly string[]): void {
    load(paths.flatMap((path) => this.sparse.get(path) ?? []));
  }

  /** The new version as a full checkout would have it: the disk, and the index for what is omitted. */
  readonly workingTree: FileStore = {
    has: (path) => this.sparse.has(path) || statOf(path)?.isFile() === true,
    read: (path) => (this.sparse.has(path) ? this.contentOf(path, this.sparse.get(path)) : readBytes(path)),
  };

  private contentOf(path: string, blob: Blob | undefined): Buffer {
    if (!blob) throw new Error('no such file in the base commit');
    const content = blob.store.get(blob.id);
    if (content) return content;
    this.unavailable.add(path);
    throw new Error('git could not fetch its content');
  }

  /** Links are followed within the commit, so none leads to the disk. */
  private blobAt(path: string, links = 0): Blob | undefined {
    const blob = this.blobs.get(path) ?? this.blobs.get(realOrSame(path));
    if (!blob?.isLink) return blob;
    const target = blob.store.get(blob.id)?.toString();
    // A link that cannot be read still exists, and reading it fails.
    if (target === undefined) return blob;
    return links < MAX_LINKS ? this.blobAt(resolve(dirname(path), target), links + 1) : undefined;
  }

  private add(root: string, commit: string): boolean {
    const lines = (...args: string[]): string[] | undefined =>
      gitWithRemote(root, args)?.stdout.toString().split('\0').slice(0, -1);
    const tree = lines('ls-tree', '-r', '-z', commit);
    // Unlike "git diff", this never refreshes the index.
    const changed = tree && lines('diff-index', '--name-only', '-z', '--ignore-submodules', commit, '--');
    const index = changed && indexEntries(root);
    if (!tree || !changed || !index) return false;
    for (const name of changed) this.changed.add(join(root, name));

    const store = new Blobs(root, [commit, 'HEAD']);
    for (const [path, { id, mode, isSparse }] of index)
      if (isSparse && mode !== SUBMODULE_MODE && mode !== LINK_MODE && !statOf(path))
        this.sparse.set(path, { store, id, isLink: false });
    for (const line of tree) {
      const [, mode, id = '', name = ''] = TREE_LINE.exec(line) ?? [];
      const path = join(root, name);
      if (mode !== SUBMODULE_MODE) this.blobs.set(path, { store, id, isLink: mode === LINK_MODE });
      else if (!this.addSubmodule(path, id, index.get(path)?.id)) this.missing.push(path);
    }
    return true;
  }

  /** A submodule that is not checked out does not matter if its commit is unchanged. */
  private addSubmodule(path: string, commit: string, currentCommit: string | undefined): boolean {
    if (!statOf(join(path, '.git'))) return commit === currentCommit;
    return new History(path, this.fetches).obtain(commit) && this.add(path, commit);
  }
}

function load(blobs: readonly Blob[]): void {
  for (const [store, own] of groupBy(blobs, (blob) => blob.store)) store.load(own.map(({ id }) => id));
}
