import { dirname, join } from 'node:path';
import { UserError } from '../../core/model/errors.js';
import { BASELINE_NAME } from '../../core/model/report.js';
import { listOf, quote } from '../../core/model/text.js';
import { Boundary, outsideProject } from '../files/boundary.js';
import { realOrSame } from '../files/paths.js';
import type { Project } from '../project.js';
import { isCatalog, type Catalog, type Output } from './plan.js';

/** The real path of an output, which must be in the project and outside git's own folder. */
export function outputPath(project: Project, boundary: Boundary, path: string, place = ''): string {
  const real = boundary.resolve(path);
  if (real === undefined) throw outsideProject(project.show(path), place);
  if (project.show(real).toLowerCase().split('/').includes('.git')) {
    throw new UserError(`${place}Output ${quote(project.show(path))} is inside git's own folder.`);
  }
  return real;
}

export function pathsOf(output: Output | Catalog): string[] {
  return isCatalog(output) || output.namesPath === undefined
    ? [output.path]
    : [output.path, output.namesPath];
}

/** Stops before anything is written if one output would replace another, a source, or a file of tooldef's own. */
export function refuseCollisions(
  project: Project,
  outputs: readonly (Output | Catalog)[],
  sources: Iterable<string>,
): void {
  // Names that differ only in case are one file on macOS and Windows.
  const keyOf = (path: string): string => path.toLowerCase();
  const taken = new Map<string, string>();
  const reserve = (path: string | undefined, what: string): unknown =>
    path && taken.set(keyOf(realOrSame(path)), what);
  for (const source of sources) reserve(source, 'a source');
  reserve(project.configPath, 'the config');
  reserve(project.manifest.path, 'the manifest');
  reserve(join(project.home, BASELINE_NAME), 'the baseline');
  const folders = new Set(outputs.flatMap(pathsOf).map((path) => keyOf(dirname(path))));

  const regions = new Set<string>();

  for (const output of outputs) {
    if (isCatalog(output) && output.as !== 'mcpb') {
      const region = `${output.path}\n${output.region ?? ''}`;
      if (regions.has(region))
        throw new UserError(
          `Two outputs would write the same region of ${project.show(output.path)}. Give each a different "region".`,
        );
      const isShared = regions.has(output.path);
      regions.add(region).add(output.path);
      if (isShared) continue;
    }
    const description = `the ${isCatalog(output) ? output.as : output.target.id} output of ${listOf(
      output.sources.map((path) => project.show(path)),
      'and',
      3,
    )}`;
    for (const path of pathsOf(output)) {
      const owner =
        taken.get(keyOf(path)) ?? (folders.has(keyOf(path)) ? 'the folder of another output' : undefined);
      if (owner) {
        throw new UserError(
          `${project.show(path)} would be ${description}, but is already ${owner}. Give each a different path.`,
        );
      }
      taken.set(keyOf(path), description);
    }
  }
}
