import { dirname, resolve } from 'node:path';
import type { Group } from '../../core/config/config.js';
import {
  exceptionsIn,
  folderMatcher,
  globMatcher,
  isException,
  matcherFor,
  namesExtension,
  parsePattern,
  type Matcher,
} from '../../core/config/globs.js';
import { byCodeUnit } from '../../core/model/collections.js';
import { UserError } from '../../core/model/errors.js';
import { quote, quoteAll } from '../../core/model/text.js';
import { outsideProject } from '../files/boundary.js';
import { existsIn, isWithin, KNOWN_EXTENSION, pathFrom, realPathOf, statOf } from '../files/paths.js';
import type { Project } from '../project.js';
import { gapAt, type Gap } from './gaps.js';
import { withoutGenerated } from './generated-matches.js';

/** A source, and whether the config names it outright rather than through a glob. */
export interface FoundSource {
  path: string;
  isLiteral: boolean;
  /** Why it cannot be read, if that is known already. */
  gap?: Gap | undefined;
}

export interface FoundSources {
  sources: FoundSource[];
  /** The folders that could not be searched. */
  gaps: Gap[];
}

const WAY_OUT = 'If it is gone for good, take it out of the config, and "tooldef sync" deletes its outputs.';

/** The sources of one `generate` group, in the order of its patterns and then by name. */
export async function findSources(
  project: Project,
  { source: patterns }: Group,
  groupIndex: number,
): Promise<FoundSources> {
  const { home, boundary, config } = project;
  const isExcepted = matcherFor(exceptionsIn(patterns), existsIn(home));
  const found = new Map<string, FoundSource>();
  const gaps: Gap[] = [];
  const placeOf = (index: number): string => `${config.placeOf(['generate', groupIndex, 'source', index])}: `;

  for (const [index, pattern] of patterns.entries()) {
    if (isException(pattern)) continue;
    const { base, glob } = parsePattern(pattern, existsIn(home));
    const path = resolve(home, base);
    if (!boundary.resolve(path)) throw outsideProject(pattern, placeOf(index));
    const matches = await matchesOf(project, path, glob);
    if (glob === '' && !statOf(path) && matches.sources.length + matches.gaps.length === 0)
      throw new UserError(`${placeOf(index)}Source ${quote(pattern)} does not exist. ${WAY_OUT}`);

    const isKept = (match: { path: string }): boolean => !isExcepted(pathFrom(home, match.path));
    gaps.push(...matches.gaps.filter(isKept));
    for (const source of matches.sources.filter(isKept)) {
      const real = source.gap ? source.path : boundary.resolve(source.path);
      if (real === undefined) throw outsideProject(project.show(source.path), placeOf(index));
      if (!found.has(real)) found.set(real, source);
    }
  }
  const sources = await withoutGenerated(project, [...found.values()]);
  if (sources.length > 0) return { sources, gaps: gaps.filter((gap) => !leadsTo(gap, [...found.keys()])) };
  const cause = gaps[0]
    ? `${project.show(gaps[0].path)}: ${gaps[0].message} ${gaps[0].help}`
    : `Git-ignored, excluded and generated files do not count. ${WAY_OUT}`;
  throw new UserError(`${placeOf(0)}No file matches ${quoteAll(patterns, 'or')}. ${cause}`);
}

async function matchesOf(project: Project, base: string, glob: string): Promise<FoundSources> {
  const { home, settings, files, manifest, configPath } = project;
  if (glob === '' && statOf(base)?.isDirectory() === false)
    return { sources: [{ path: base, isLiteral: true }], gaps: [] };

  const below =
    (matches: Matcher): Matcher =>
    (path) =>
      path !== base && isWithin(base, path) && matches(pathFrom(base, path));
  const [isMatch, mayHoldMatch] = [below(globMatcher(glob || '**')), below(folderMatcher(glob || '**'))];
  const isSource = (path: string): boolean =>
    (path === base ? glob === '' : (KNOWN_EXTENSION.test(path) || namesExtension(glob)) && isMatch(path)) &&
    ![configPath, manifest.path].includes(path) &&
    !settings?.isExcluded(pathFrom(home, path));
  const wantsFolder = (path: string): boolean =>
    (isWithin(path, base) || mayHoldMatch(path)) && !settings?.isWhollyExcluded(pathFrom(home, path));
  // What is missing may lie in a submodule or outside a sparse checkout, which only a search from above shows.
  const entries = await files.under(nearestFolder(base), {
    wantsFile: isSource,
    wantsLink: wantsFolder,
    wantsFolder,
  });

  const found: FoundSources = { sources: [], gaps: [] };
  for (const entry of entries.sort((a, b) => byCodeUnit(a.path, b.path))) {
    const { path, kind } = entry;
    const gap = gapAt(entry);
    const isFolder = kind === 'absent-submodule' || kind === 'unreadable-folder' || (gap && statOf(path));
    if (!isFolder && isSource(path)) found.sources.push({ path, isLiteral: path === base, gap });
    else if (gap && wantsFolder(path)) found.gaps.push(gap);
  }
  return found;
}

function nearestFolder(path: string): string {
  return statOf(path)?.isDirectory() ? path : nearestFolder(dirname(path));
}

/** A link to a folder hides nothing when the sources in that folder were found another way. */
function leadsTo({ path }: Gap, sources: readonly string[]): boolean {
  const real = realPathOf(path);
  return real !== undefined && sources.some((source) => isWithin(real, source));
}
