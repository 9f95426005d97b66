import { dirname, resolve } from 'node:path';
import { NAME_PLACEHOLDER } from '../../core/config/config.js';
import { isWithin } from '../files/paths.js';
import type { Project } from '../project.js';
import { readManifest, type Manifest } from '../sync/manifest.js';

/** Knows generated files by the project's own manifest, and by those of the projects nested in it. */
export class GeneratedFiles {
  private readonly byFolder = new Map<string, ReadonlySet<string>[]>();

  constructor(private readonly project: Project) {}

  isListed(path: string): boolean {
    return this.manifestsOver(dirname(path)).some((paths) => paths.has(path));
  }

  private manifestsOver(folder: string): ReadonlySet<string>[] {
    let manifests = this.byFolder.get(folder);
    if (!manifests) this.byFolder.set(folder, (manifests = this.read(folder)));
    return manifests;
  }

  private read(folder: string): ReadonlySet<string>[] {
    const { manifest, home, options, boundary, show } = this.project;
    if (![home, options.cwd].some((top) => folder !== top && isWithin(top, folder))) return [manifest.paths];
    // A problem in another project's manifest is for that project's run to report.
    let own: Manifest | undefined;
    try {
      own = readManifest(folder, boundary, show);
    } catch {
      own = undefined;
    }
    return [...(own ? [own.paths] : []), ...this.manifestsOver(dirname(folder))];
  }
}

/** What `{name}` must be for a path to be each of the config's outputs that it can be; '' for a fixed path. */
export function outputNamesFor(
  { config, home }: Project,
  path: string,
  groups = config.generate ?? [],
): string[] {
  const templates = groups.flatMap(({ outputs }) =>
    outputs.flatMap((output) => [output.path, output.names ?? []].flat()),
  );
  return templates.flatMap((template) => {
    const [before = '', ...rest] = resolve(home, template).split(NAME_PLACEHOLDER);
    const fixedLength = before.length + rest.join('').length;
    const name =
      rest.length === 0
        ? ''
        : path.slice(before.length, before.length + (path.length - fixedLength) / rest.length);
    return [before, ...rest].join(name) === path && !/[\\/]/.test(name) ? [name] : [];
  });
}
