import { join, resolve } from 'node:path';
import { parseJson } from '../core/documents/json/parse.js';
import { parseDocument } from '../core/documents/parse.js';
import { Baseline, type BaselineEntry, type Coverage } from '../core/findings/baseline.js';
import { unique } from '../core/model/collections.js';
import { UserError } from '../core/model/errors.js';
import { BASELINE_NAME, type Report } from '../core/model/report.js';
import { outsideProject } from './files/boundary.js';
import { isWithin, statOf } from './files/paths.js';
import { readOwnFile, reasonOf } from './files/read-file.js';
import type { Project } from './project.js';

/** The name of a source that is given on the command line, which no search finds. */
const COMMAND_LINE_SOURCE = /(^|\/)<[^/]*>$/;

/** Undefined if the project has none, and none is to be written. */
export async function openBaseline(project: Project): Promise<Baseline | undefined> {
  const { options, home, boundary, show } = project;
  const path = join(home, BASELINE_NAME);
  const acceptsNew = options.baseline === 'write';
  if (options.baseline === 'ignore') return undefined;
  if (!statOf(path, { followLinks: false }))
    return acceptsNew ? new Baseline([], { acceptsNew, coverage: undefined }) : undefined;
  if (!boundary.resolve(path)) throw outsideProject(show(path));
  const { parseBaseline } = await import('../core/config/baseline-file.js');
  const entries = parseBaseline(parseDocument(show(path), readOwnFile(path, show(path)), parseJson));
  return new Baseline(entries, { acceptsNew, coverage: await coverageOf(project, entries) });
}

export async function withBaselineWritten(
  report: Report,
  { home, show }: Project,
  baseline: Baseline,
): Promise<Report> {
  const { baselineText } = await import('../core/config/baseline-file.js');
  const { writeAtomically } = await import('./files/write-file.js');
  const path = join(home, BASELINE_NAME);
  const entries = baseline.needed();
  try {
    await writeAtomically(path, baselineText(entries));
  } catch (error) {
    throw new UserError(`${show(path)} cannot be written: ${reasonOf(error)}.`);
  }
  const written = entries.length;
  return { ...report, baseline: report.baseline && { ...report.baseline, unused: [], written } };
}

/** None for `sync`, which checks only what it generates, and that in its adapted form. */
async function coverageOf(
  project: Project,
  entries: readonly BaselineEntry[],
): Promise<Coverage | undefined> {
  const { options, config, home } = project;
  const { command, cwd, paths, sources = [], targets } = options;
  if (command !== 'check') return undefined;
  const searches = paths.length + sources.length === 0;
  const pathOf = (file: string): string => resolve(home, file);
  const inReach = unique(searches ? entries.map(({ file }) => file) : []).filter(
    (file) => isWithin(cwd, pathOf(file)) && !COMMAND_LINE_SOURCE.test(file),
  );
  const searched = new Set(inReach.filter((file) => statOf(pathOf(file))));
  const missing = inReach.filter((file) => !searched.has(file));
  const gaps = await gapsOver(project, missing.map(pathOf));
  return {
    searched,
    deleted: new Set(missing.filter((file) => !gaps.some((gap) => isWithin(gap, pathOf(file))))),
    hasEveryTarget: searches && targets === undefined && config.targets !== undefined,
  };
}

/** What hides files that were not deleted: a sparse checkout, an absent submodule, a broken link or a permission. */
async function gapsOver({ files, options }: Project, missing: readonly string[]): Promise<string[]> {
  if (missing.length === 0) return [];
  const wanted = new Set(missing);
  const entries = await files.under(options.cwd, {
    wantsFile: (path) => wanted.has(path),
    wantsFolder: (folder) => missing.some((path) => isWithin(folder, path)),
  });
  return entries.map(({ path }) => path);
}
