import { readdirSync, type Dirent } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { NEVER_ENTERED, wants, type Entry, type Filter } from './entry.js';
import { GitIgnore } from './gitignore.js';
import { namesIn, realOrSame, repositoryRoot, statOf } from './paths.js';
import { reasonOf } from './read-file.js';
import { declaredSubmodules, gitFolderOf, isLinkedWorktree } from './repository.js';

/** The files of the project: those that git lists or, without git, those that a directory walk finds. */
export class ProjectFiles {
  private readonly gitIgnore: GitIgnore;
  /** The repositories for which git gave no list. */
  private readonly walked = new Set<string>();

  /** `top` is the root of the repository, or else the working directory. */
  constructor(private readonly top: string) {
    this.gitIgnore = new GitIgnore(top);
  }

  /** What is under a folder, in no fixed order. Links to folders are not followed, so none can loop. */
  async under(folder: string, filter: Filter): Promise<Entry[]> {
    const root = repositoryRoot(realOrSame(folder));
    const listed = root === undefined ? undefined : await this.listedByGit(root, folder, filter);
    if (listed) return listed;
    if (root !== undefined) this.walked.add(root);
    return (await this.gitIgnore.ignores(folder, true)) ? [] : this.walk(folder, filter);
  }

  /** A hook asks this of every staged file, so git is started only for one that an ignore file matches. */
  async isIgnored(path: string): Promise<boolean> {
    if (!(await this.gitIgnore.ignores(path))) return false;
    const real = join(realOrSame(dirname(path)), basename(path));
    const root = repositoryRoot(dirname(real));
    return root === undefined || !(await import('./git-list.js')).gitList(root, real)?.paths.has(real);
  }

  /** Whether git is installed but refused this folder, so that the search may have skipped tracked files. */
  async wasRefused(folder: string): Promise<boolean> {
    const root = repositoryRoot(realOrSame(folder));
    if (root === undefined || !this.walked.has(root) || !statOf(join(gitFolderOf(root), 'index')))
      return false;
    return (await import('./git.js')).git(root, ['--version']) !== undefined;
  }

  private async listedByGit(root: string, folder: string, filter: Filter): Promise<Entry[] | undefined> {
    const listed = (await import('./git-entries.js')).gitEntries(root, folder, filter);
    if (!listed) return undefined;
    const inSubmodules = listed.submodules.map((path) => this.inSubmodule(path, filter));
    return [listed.entries, ...(await Promise.all(inSubmodules))].flat();
  }

  private async inSubmodule(path: string, filter: Filter): Promise<Entry[]> {
    if (namesIn(path).every((name) => name === '.git')) return [{ path, kind: 'absent-submodule' }];
    // "git add ." treats a worktree inside the project as a submodule.
    if (isLinkedWorktree(path)) return [];
    return statOf(join(path, '.git')) ? this.under(path, filter) : this.walk(path, filter);
  }

  private async walk(folder: string, filter: Filter, isStart = true): Promise<Entry[]> {
    let children: Dirent[];
    try {
      children = readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      const isGone = ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
      return isGone ? [] : [{ path: folder, kind: 'unreadable-folder', reason: reasonOf(error) }];
    }
    if (children.length === 0 && declaredSubmodules(this.top).includes(folder))
      return [{ path: folder, kind: 'absent-submodule' }];
    const has = (wanted: string): boolean => children.some(({ name }) => name === wanted);
    if (!isStart && has('.git')) {
      const isOtherBranch = isLinkedWorktree(folder) && repositoryRoot(dirname(folder)) !== undefined;
      const listed = isOtherBranch ? [] : await this.listedByGit(realOrSame(folder), folder, filter);
      if (listed) return listed;
    }

    const isIgnored = await this.gitIgnore.inFolder(folder, has('.gitignore') || has('.git'));
    const entries: Entry[] = [];
    for (const child of children) {
      const path = folder.endsWith(sep) ? folder + child.name : folder + sep + child.name;
      if (NEVER_ENTERED.includes(child.name)) continue;
      if (child.isDirectory()) {
        if (isIgnored(path, true) || !filter.wantsFolder(path)) continue;
        for (const entry of await this.walk(path, filter, false)) entries.push(entry);
      } else if (child.isFile() || child.isSymbolicLink()) {
        const entry: Entry = { path, kind: child.isFile() ? 'file' : 'link' };
        if (wants(filter, entry) && !isIgnored(path, false)) entries.push(entry);
      }
    }
    return entries;
  }
}
