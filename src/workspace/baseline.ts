import { join } from 'node:path';
import { parseJson } from '../core/documents/json/parse.js';
import { parseDocument } from '../core/documents/parse.js';
import { Baseline, type Coverage } from '../core/findings/baseline.js';
import { UserError } from '../core/model/errors.js';
import { BASELINE_NAME, type Report } from '../core/model/report.js';
import { outsideProject } from './files/boundary.js';
import { statOf } from './files/paths.js';
import { readOwnFile, reasonOf } from './files/read-file.js';
import type { Project } from './project.js';

/** Undefined if the project has none, and none is to be written. */
export async function openBaseline(project: Project): Promise<Baseline | undefined> {
  const { options, home, boundary, show } = project;
  if (options.baseline === 'ignore') return undefined;
  const path = join(home, BASELINE_NAME);
  const settings = { ...coverageOf(project), acceptsNew: options.baseline === 'write' };
  if (!statOf(path, { followLinks: false }))
    return settings.acceptsNew ? new Baseline([], settings) : undefined;
  if (!boundary.resolve(path)) throw outsideProject(show(path));
  const { parseBaseline } = await import('../core/config/baseline-file.js');
  const parsed = parseDocument(show(path), readOwnFile(path, show(path)), parseJson);
  return new Baseline(parseBaseline(parsed), settings);
}

export async function withBaselineWritten(
  report: Report,
  { home, show }: Project,
  baseline: Baseline,
): Promise<Report> {
  const { baselineText } = await import('../core/config/baseline-file.js');
  const { writeAtomically } = await import('./files/write-file.js');
  const path = join(home, BASELINE_NAME);
  try {
    await writeAtomically(path, baselineText(baseline.needed()));
  } catch (error) {
    throw new UserError(`${show(path)} cannot be written: ${reasonOf(error)}.`);
  }
  return { ...report, baseline: report.baseline && { ...report.baseline, unused: [], written: true } };
}

function coverageOf({ options, config }: Project): Coverage {
  const { command, paths, sources = [], targets } = options;
  const anyFile = command === 'check';
  const everyFile = anyFile && paths.length + sources.length === 0;
  return {
    anyFile,
    everyFile,
    everyTarget: everyFile && targets === undefined && config.targets !== undefined,
  };
}
