import { join } from 'node:path';
import { MANIFESTS } from '../../core/code/project/paths.js';
import type { CodeHost } from '../../core/code/project/project.js';
import { decode } from '../../core/documents/decode.js';
import { Boundary } from '../files/boundary.js';
import { pathFrom, repositoryRoot, statOf } from '../files/paths.js';
import { readBytes } from '../files/read-file.js';
import type { Project } from '../project.js';

/** Where a project's code is read from: the working tree, or a commit. Paths are absolute. */
export interface CodeTree {
  /** Every file under the root that is neither installed nor ignored. */
  list: (root: string) => Promise<string[]> | string[];
  /** Throws for a file that cannot be read. */
  read: (path: string) => Uint8Array;
}

export function workingTree({ files }: Project): CodeTree {
  return {
    async list(root) {
      const entries = await files.under(root, {
        wantsFile: () => true,
        wantsFolder: (path) => !/[\\/](\.?venv|site-packages)$/.test(path),
      });
      const boundary = new Boundary([root]);
      return entries.flatMap(({ kind, path }) =>
        kind === 'file' || (kind === 'link' && boundary.resolve(path)) ? path : [],
      );
    },
    read: readBytes,
  };
}

/** Imports may point anywhere in a repository. Without a repository, they are limited to the project's directory. */
export function codeRootOf({ options: { cwd }, home }: Project): string {
  return repositoryRoot(cwd) ?? (pathFrom(home, cwd).startsWith('..') ? cwd : home);
}

/** The project's files as the core sees them. `asked` are the files of the run, which need not be in the tree. */
export async function hostFor(project: Project, tree: CodeTree, asked: readonly string[]): Promise<CodeHost> {
  const root = codeRootOf(project);
  // Naming a file in a home directory must not start a search of that whole directory.
  const isProject =
    repositoryRoot(root) !== undefined ||
    project.configPath !== undefined ||
    MANIFESTS.some((name) => statOf(join(root, name)));
  const listed = new Set((isProject ? await tree.list(root) : []).map((path) => pathFrom(root, path)));
  const unlisted = asked.map((path) => pathFrom(root, path)).filter((path) => !listed.has(path));
  const boundary = new Boundary([root, ...unlisted.map((path) => join(root, path, '..'))]);
  const isOnDisk = (path: string): boolean =>
    statOf(join(root, path))?.isFile() === true && boundary.resolve(join(root, path)) !== undefined;
  const files = new Set([...listed, ...unlisted]);
  const has = (path: string): boolean => files.has(path) || (unlisted.length > 0 && isOnDisk(path));

  const texts = new Map<string, string | undefined>();
  const read = (path: string): string | undefined => {
    try {
      return has(path) ? decode(tree.read(join(root, path))).text : undefined;
    } catch {
      // An import of it is unknown. The file itself is reported if it is an input of the run.
      return undefined;
    }
  };
  return {
    files: [...files].sort(),
    has,
    read(path) {
      if (!texts.has(path)) texts.set(path, read(path));
      return texts.get(path);
    },
    show: (path) => project.show(join(root, path)),
  };
}
