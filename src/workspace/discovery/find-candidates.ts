import { isDataName } from '../../core/documents/other-languages.js';
import { findFiles, type CandidateFile } from './find-files.js';
import type { Project } from '../project.js';
import { commandLineSource, configuredSources, type RunnableSource } from '../sources/runnable.js';

/** The files and sources that a run covers. A run that names some covers only those, unless it has `run`. */
export async function findCandidates(project: Project): Promise<Map<string, CandidateFile>> {
  const { cwd, paths, outDir, run, sources = [] } = project.options;
  const candidates =
    paths.length === 0 && sources.length > 0
      ? new Map<string, CandidateFile>()
      : await findFiles(project, { withIgnored: true });
  const hasSources = project.config.generate !== undefined && outDir === undefined;
  if (hasSources && paths.length > 0 && [...candidates.keys()].some(isDataName))
    await (await import('./referring-sources.js')).addReferringSources(project, candidates);
  const named = sources.map((source) => commandLineSource(source, cwd));
  const configured = run || paths.length + sources.length === 0 ? configuredSources(project) : [];
  for (const runnable of [...named, ...configured]) candidates.set(runnable.path, candidateFor(runnable));
  return candidates;
}

export function candidateFor(runnable: RunnableSource): CandidateFile {
  return { path: runnable.path, foundBy: 'named', runnable };
}
