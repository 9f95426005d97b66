import { basename, dirname } from 'node:path';
import type { Config } from '../../core/config/config.js';
import { decode } from '../../core/documents/decode.js';
import { UserError } from '../../core/model/errors.js';
import { lazyBundler } from '../bundle-source.js';
import type { RunContext } from '../context.js';
import { loadDocument } from '../load.js';
import type { Project } from '../project.js';
import { MANIFEST_NAME, parseManifest } from '../sync/manifest.js';
import type { Revision } from './revision.js';

// A fault in the base's own files is past correcting, so such a file is taken to be absent.

/** The context of a run, with a commit in the place of the disk. Today's settings hold for both. */
export function baseContext(context: RunContext, revision: Revision): RunContext {
  const generated = new Set<string>();
  for (const path of revision.paths().filter((each) => basename(each) === MANIFEST_NAME)) {
    try {
      for (const file of parseManifest(dirname(path), path, decode(revision.read(path)))) generated.add(file);
    } catch {
      continue;
    }
  }
  const { options, home } = context.project;
  return {
    ...context,
    bundlerFor: lazyBundler(options.cwd, home, revision),
    read: revision.read,
    generated: { isListed: (path) => generated.has(path) },
  };
}

export async function baseConfig({ config, configPath }: Project, revision: Revision): Promise<Config> {
  if (!configPath || !revision.changed.has(configPath) || !revision.has(configPath)) return config;
  const { parseConfig } = await import('../../core/config/parse-config.js');
  try {
    return parseConfig(await loadDocument(configPath, decode(revision.read(configPath))));
  } catch (error) {
    if (error instanceof UserError) return config;
    throw error;
  }
}
