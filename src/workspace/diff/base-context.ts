import { basename, dirname } from 'node:path';
import type { Config } from '../../core/config/config.js';
import { decode } from '../../core/documents/decode.js';
import { UserError } from '../../core/model/errors.js';
import { lazyBundler } from '../bundle-source.js';
import type { RunContext } from '../context.js';
import { loadDocument } from '../load.js';
import type { Project } from '../project.js';
import type { FileStore } from '../shared-files.js';
import { MANIFEST_NAME, parseManifest } from '../sync/manifest.js';
import type { Revision } from './revision.js';

// A fault in the base's own files is past correcting, so such a file is taken to be absent.

/** The context of a run, with a commit in the place of the disk. Today's settings hold for both. */
export function baseContext(context: RunContext, revision: Revision): RunContext {
  const generated = generatedIn(revision.paths(), revision);
  const { options, home } = context.project;
  return {
    ...context,
    bundlerFor: lazyBundler(options.cwd, home, revision),
    read: revision.read,
    generated: { isListed: (path) => generated.has(path) },
  };
}

/** The context of a run, with the files that a sparse checkout leaves out. */
export function newContext(context: RunContext, revision: Revision): RunContext {
  if (revision.sparsePaths().length === 0) return context;
  const { options, home } = context.project;
  const { workingTree } = revision;
  const sparseOutputs = generatedIn(revision.sparsePaths(), workingTree);
  return {
    ...context,
    bundlerFor: lazyBundler(options.cwd, home, workingTree),
    read: (path) => workingTree.read(path),
    generated: { isListed: (path) => sparseOutputs.has(path) || context.generated.isListed(path) },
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
