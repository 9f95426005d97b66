import { readdirSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import type { Source } from '../../core/config/source.js';
import { unique } from '../../core/model/collections.js';
import { ALL_TARGETS } from '../../core/targets/registry.js';
import type { Target } from '../../core/targets/target.js';
import { isWithin, pathFrom } from '../files/paths.js';
import type { Project } from '../project.js';
import { gapAt, type PlannedGap } from './gaps.js';

// An output folder contains `<target>/<source path without its extension>.json`.

export function folderNameOf({ id }: Target): string {
  return id.replace(':', '-');
}

export function withoutExtension(path: string): string {
  return path.slice(0, path.length - extname(path).length);
}

const FOLDER_NAMES = ALL_TARGETS.map(folderNameOf);

/** The sources, without their extensions, that a path could be the output of. */
export function sourceStemsOf(route: string): string[] {
  const steps = withoutExtension(route).split('/');
  return steps
    .slice(0, -1)
    .flatMap((step, i) => (FOLDER_NAMES.includes(step) ? steps.slice(i + 1).join('/') : []));
}

/** Whether a file that could be this output's source is still under `root`. */
export function hasSource(root: string, route: string): boolean {
  return sourceStemsOf(route).some((stem) => {
    const path = join(root, stem);
    try {
      return readdirSync(dirname(path)).some(
        (name) => extname(name) !== '' && withoutExtension(name) === basename(path),
      );
    } catch (error) {
      // An unreadable folder may contain it.
      return (error as NodeJS.ErrnoException).code === 'EACCES';
    }
  });
}

/** The name used as the path of a source that is run. Windows allows no colon in a file's name. */
export function stemOfRunnable({ name }: Source): string {
  return `source-${name}`;
}

/** Whether an output could be that of a source in the config, which may not have been run. */
export function isFromRunnable({ config: { sources = [] } }: Project, output: string): boolean {
  return (
    FOLDER_NAMES.includes(basename(dirname(output))) &&
    sources.some((source) => basename(output) === `${stemOfRunnable(source)}.json`)
  );
}

/** The gaps under `root` in which the sources of some outputs in `outDir` may be. */
export async function gapsBehind(
  { files, settings, home }: Project,
  root: string,
  outDir: string,
  outputs: readonly string[],
): Promise<PlannedGap[]> {
  const stemsOf = (output: string): string[] =>
    sourceStemsOf(pathFrom(outDir, output)).map((stem) => join(root, stem));
  const hides = (path: string, stem: string): boolean =>
    isWithin(path, dirname(stem)) || withoutExtension(path) === stem;
  const stems = unique(outputs.flatMap(stemsOf));
  if (stems.length === 0) return [];
  const isWanted = (path: string): boolean =>
    stems.some((stem) => hides(path, stem)) && !settings?.isWhollyExcluded(pathFrom(home, path));
  const entries = await files.under(root, { wantsFile: isWanted, wantsFolder: isWanted });
  return entries
    .flatMap((entry) => gapAt(entry) ?? [])
    .map((gap) => ({
      ...gap,
      mayFeed: (output) => outputs.includes(output) && stemsOf(output).some((stem) => hides(gap.path, stem)),
    }));
}
