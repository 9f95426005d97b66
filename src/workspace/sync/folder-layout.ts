import { readdirSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import type { Target } from '../../core/model/format.js';
import { TARGETS } from '../../core/formats/registry.js';

// An output folder holds `<target>/<source path without its extension>.json`.

export function folderNameOf({ id }: Target): string {
  return id.replace(':', '-');
}

export function withoutExtension(path: string): string {
  return path.slice(0, path.length - extname(path).length);
}

const FOLDER_NAMES = TARGETS.map(folderNameOf);

/** The sources, without their extensions, that a path could be the output of. */
export function sourceStemsOf(route: string): string[] {
  const steps = withoutExtension(route).split('/');
  return steps
    .slice(0, -1)
    .flatMap((step, i) => (FOLDER_NAMES.includes(step) ? steps.slice(i + 1).join('/') : []));
}

/** Whether a file that could be this output's source still lies under `root`. */
export function hasSource(root: string, route: string): boolean {
  return sourceStemsOf(route).some((stem) => {
    const path = join(root, stem);
    try {
      return readdirSync(dirname(path)).some(
        (name) => extname(name) !== '' && withoutExtension(name) === basename(path),
      );
    } catch (error) {
      // A folder that cannot be read may well hold it.
      return (error as NodeJS.ErrnoException).code === 'EACCES';
    }
  });
}
