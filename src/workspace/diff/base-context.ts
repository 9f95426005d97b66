import { basename, dirname, sep } from 'node:path';
import type { Config } from '../../core/config/config.js';
import { decode } from '../../core/documents/decode.js';
import { UserError } from '../../core/model/errors.js';
import { isCodeFile } from '../../core/read/code/sniff.js';
import { lazyBundler } from '../bundle-source.js';
import { CodeFiles } from '../code/code-files.js';
import { workingTree as workingCodeTree, type CodeTree } from '../code/code-tree.js';
import type { RunContext } from '../context.js';
import { statOf } from '../files/paths.js';
import { readBytes } from '../files/read-file.js';
import { loadDocument } from '../load.js';
import type { Project } from '../project.js';
import type { FileStore } from '../shared-files.js';
import { MANIFEST_NAME, parseManifest } from '../sync/manifest.js';
import type { Revision } from './revision.js';

// Errors in the base's own files cannot be corrected any more, so such a file is treated as absent.

/** The context of a run that reads a commit instead of the disk. The current settings apply to both. */
export function baseContext(context: RunContext, revision: Revision): RunContext {
  const generated = generatedIn(revision.paths(), revision);
  const tree = baseTree(revision);
  const { options, home } = context.project;
  return {
    ...context,
    bundlerFor: lazyBundler(options.cwd, home, revision),
    read: (path) => (isCodeFile(path) ? tree.read(path) : revision.read(path)),
    code: new CodeFiles(context.project, tree.read, tree),
    generated: { isListed: (path) => generated.has(path) },
  };
}

/** The context of a run, with the files that a sparse checkout omits. */
export function newContext(context: RunContext, revision: Revision): RunContext {
  if (revision.sparsePaths().length === 0) return context;
  const { options, home } = context.project;
  const { workingTree } = revision;
  const read = (path: string): Uint8Array => workingTree.read(path);
  const sparseOutputs = generatedIn(revision.sparsePaths(), workingTree);
  return {
    ...context,
    bundlerFor: lazyBundler(options.cwd, home, workingTree),
    read,
    code: new CodeFiles(context.project, read, { read, list: sparseListing(context.project, revision) }),
    generated: { isListed: (path) => sparseOutputs.has(path) || context.generated.isListed(path) },
  };
}

/** Nearly all code is unchanged, and is read faster from the disk. The rest is fetched at once. */
function baseTree(revision: Revision): CodeTree {
  const sparse = new Set(revision.sparsePaths());
  const isOnDisk = (path: string): boolean => !revision.changed.has(path) && !sparse.has(path);
  return {
    list() {
      const paths = revision.paths().filter((path) => !path.split(sep).includes('node_modules'));
      revision.prefetch(paths.filter((path) => !isOnDisk(path) && isCodeFile(path)));
      return paths;
    },
    read: (path) =>
      isOnDisk(path) && statOf(path, { followLinks: false })?.isFile()
        ? readBytes(path)
        : revision.read(path),
  };
}

function sparseListing(project: Project, revision: Revision): CodeTree['list'] {
  return async (root) => {
    revision.prefetchSparse(revision.sparsePaths().filter(isCodeFile));
    return [...(await workingCodeTree(project).list(root)), ...revision.sparsePaths()];
  };
}

/** What the manifests among some files list. */
function generatedIn(paths: readonly string[], store: FileStore): Set<string> {
  const generated = new Set<string>();
  for (const path of paths.filter((each) => basename(each) === MANIFEST_NAME)) {
    try {
      for (const file of parseManifest(dirname(path), path, decode(store.read(path)))) generated.add(file);
    } catch {
      continue;
    }
  }
  return generated;
}

export async function baseConfig({ config, configPath }: Project, revision: Revision): Promise<Config> {
  if (!configPath || !revision.changed.has(configPath) || !revision.has(configPath)) return config;
  const { parseConfig } = await import('../../core/config/parse-config.js');
  try {
    return parseConfig(await loadDocument(configPath, decode(revision.read(configPath))));
  } catch (error) {
    if (error instanceof UserError || revision.unavailable.has(configPath)) return config;
    throw error;
  }
}
