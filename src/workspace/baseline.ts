import { join, resolve } from 'node:path';
import { SOURCE_PREFIX } from '../core/config/source.js';
import { parseJson } from '../core/documents/json/parse-json.js';
import { parseDocument } from '../core/documents/parse-document.js';
import { Baseline, type Coverage } from '../core/findings/baseline.js';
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
  if (!statOf(path, { followLinks: false })) return acceptsNew ? new Baseline([], { acceptsNew }) : undefined;
  if (!boundary.resolve(path)) throw outsideProject(show(path));
  const { parseBaseline } = await import('../core/config/baseline-file.js');
  const entries = parseBaseline(parseDocument(show(path), readOwnFile(path, show(path)), parseJson));
  const documents = unique(entries.map(({ file }) => file)).filter((file) => !COMMAND_LINE_SOURCE.test(file));
  const missing = await missingAmong(project, documents);
  return new Baseline(entries, { acceptsNew, missing, coverage: coverageOf(project, documents, missing) });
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
  const previous = statOf(path) && readOwnFile(path, show(path)).text;
  try {
    await writeAtomically(path, baselineText(entries, previous));
  } catch (error) {
    throw new UserError(`${show(path)} cannot be written: ${reasonOf(error)}.`);
  }
  const written = baseline.countFindings(entries);
  return { ...report, baseline: report.baseline && { ...report.baseline, unused: [], written } };
}

/** None for `sync`, which checks only what it generates, and that in its adapted form. */
function coverageOf(
  { options, config, home }: Project,
  documents: readonly string[],
  missing: ReadonlySet<string>,
): Coverage | undefined {
  const { command, cwd, paths, sources = [], targets } = options;
  if (command !== 'check') return undefined;
  const searches = paths.length + sources.length === 0;
  const inReach = searches ? documents.filter((file) => isWithin(cwd, resolve(home, file))) : [];
  return {
    searched: new Set(inReach.filter((file) => statOf(resolve(home, file)))),
    deleted: new Set(inReach.filter((file) => missing.has(file))),
    hasEveryTarget: searches && targets === undefined && config.targets !== undefined,
  };
}

/**
 * The files and sources that were deleted or renamed. A file is not among them if a sparse checkout, an absent
 * submodule, a broken link or a permission hides it.
 */
async function missingAmong(
  { files, config, home }: Project,
  documents: readonly string[],
): Promise<Set<string>> {
  const sources = new Set(config.sources?.map(({ name }) => `${SOURCE_PREFIX}${name}`));
  const absent = documents.filter((file) => !sources.has(file) && !statOf(resolve(home, file)));
  if (absent.length === 0) return new Set();
  const paths = absent.map((file) => resolve(home, file));
  const wanted = new Set(paths);
  const gaps = await files.under(home, {
    wantsFile: (path) => wanted.has(path),
    wantsFolder: (folder) => paths.some((path) => isWithin(folder, path)),
  });
  return new Set(absent.filter((file) => !gaps.some((gap) => isWithin(gap.path, resolve(home, file)))));
}
