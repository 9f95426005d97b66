import { resolve } from 'node:path';
import { contextFor } from '../context.js';
import { inputFromFile } from '../file-input.js';
import { pathFrom } from '../files/paths.js';
import type { CandidateFile } from './find-files.js';
import type { Project } from '../project.js';

/**
 * A file of shared definitions selects the `generate` sources that use it, because its errors only appear through them.
 */
export async function addReferringSources(
  project: Project,
  files: Map<string, CandidateFile>,
): Promise<void> {
  const { options, settings, home } = project;
  const entries = await project.files.under(home, {
    wantsFile: (path) => settings?.mayBeSource(pathFrom(home, path)) ?? false,
    wantsFolder: (path) => !settings?.isWhollyExcluded(pathFrom(home, path)),
  });
  const context = contextFor({ ...project, options: { ...options, fix: false } });
  const given = new Map(files);
  for (const { path, kind } of entries) {
    if (kind !== 'file') continue;
    const source: CandidateFile = { path, foundBy: 'discovered' };
    const shared = (await inputFromFile(context, source, false))?.toolSet.document.shared?.keys() ?? [];
    for (const name of shared) {
      const file = given.get(resolve(options.cwd, name));
      if (!file) continue;
      // It is then no error that it contains no tools itself.
      files.set(file.path, { ...file, foundBy: 'discovered' });
      if (!files.has(path)) files.set(path, source);
    }
  }
}
