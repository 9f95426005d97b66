import { resolve } from 'node:path';
import type { Group } from '../../core/config/config.js';
import {
  baseOf,
  exceptionsIn,
  isException,
  isGlob,
  matcherFor,
  namesExtension,
} from '../../core/config/globs.js';
import { UserError } from '../../core/model/errors.js';
import { quote, quoteAll } from '../../core/model/text.js';
import { outsideProject } from '../files/boundary.js';
import { KNOWN_EXTENSION, pathFrom, statOf } from '../files/paths.js';
import type { Project } from '../project.js';
import { withoutGenerated } from './generated-matches.js';

/** A source, and whether the config names it outright rather than through a glob. */
export interface FoundSource {
  path: string;
  isLiteral: boolean;
}

const WAY_OUT = 'If it is gone for good, take it out of the config, and "tooldef sync" deletes its outputs.';

/** The sources of one `generate` group, in the order of its patterns and then by name. */
export async function findSources(
  project: Project,
  { source: patterns }: Group,
  groupIndex: number,
): Promise<FoundSource[]> {
  const { home, boundary, config } = project;
  const isExcepted = matcherFor(exceptionsIn(patterns));
  const found = new Map<string, FoundSource>();
  const fault = async (index: number): Promise<string> =>
    `${await config.placeOf(['generate', groupIndex, 'source', index])}: `;

  for (const [index, pattern] of patterns.entries()) {
    if (isException(pattern)) continue;
    const named = resolve(home, isGlob(pattern) ? pattern : pattern.replace(/\\([^\w.])/g, '$1'));
    const exists = statOf(named, { followLinks: false }) !== undefined;
    if (!exists && !isGlob(pattern))
      throw new UserError(`${await fault(index)}Source ${quote(pattern)} does not exist. ${WAY_OUT}`);
    if (!boundary.resolve(exists ? named : resolve(home, baseOf(pattern))))
      throw outsideProject(pattern, await fault(index));
    const isLiteral = exists && !statOf(named)?.isDirectory();
    const matches = isLiteral
      ? [named]
      : await matchesOf(project, exists ? '**' : pattern, exists ? named : home);

    for (const path of matches.filter((match) => !isExcepted(pathFrom(home, match)))) {
      const real = boundary.resolve(path);
      if (real === undefined) throw outsideProject(project.show(path), await fault(index));
      if (!found.has(real)) found.set(real, { path, isLiteral });
    }
  }
  const sources = await withoutGenerated(project, [...found.values()]);
  if (sources.length > 0) return sources;
  throw new UserError(
    `${await fault(0)}No file matches ${quoteAll(patterns, 'or')}. Git-ignored, excluded and generated files do not count. ${WAY_OUT}`,
  );
}

async function matchesOf(project: Project, pattern: string, cwd: string): Promise<string[]> {
  const { home, settings, gitIgnore, manifest, configPath } = project;
  const { expandGlob } = await import('../files/glob.js');
  const matches: string[] = [];
  // A folder that cannot be read may hold sources, whose tools would then vanish from the outputs.
  for (const path of expandGlob(pattern, cwd, { needsEveryFolder: true })) {
    const isWanted = (KNOWN_EXTENSION.test(path) || namesExtension(pattern)) && statOf(path)?.isFile();
    const isLeftOut =
      path === configPath || path === manifest.path || settings?.isExcluded(pathFrom(home, path));
    if (isWanted && !isLeftOut && !(await gitIgnore.ignores(path))) matches.push(path);
  }
  return matches;
}
