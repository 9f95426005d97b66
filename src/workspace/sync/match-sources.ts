import { dirname, join } from 'node:path';
import { folderMatcher, globMatcher, namesExtension, type Matcher } from '../../core/config/globs.js';
import { byCodeUnit } from '../../core/model/collections.js';
import { BASELINE_NAME } from '../../core/model/report.js';
import { isCodeFile } from '../../core/read/code/sniff.js';
import { isTestOrExternal } from '../../core/read/file-roles.js';
import { isWithin, KNOWN_EXTENSION, pathFrom, statOf } from '../files/paths.js';
import type { Project } from '../project.js';
import { gapAt, mayBeTracked, type Gap } from './gaps.js';

/** A source, and whether the config names it directly and not through a glob. */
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

/**
 * The files of one `source` pattern, by name: the file at `base`, or those under it that match the glob. Code is
 * matched if the glob names its extension, or `withCode`.
 */
export async function matchesOf(
  project: Project,
  base: string,
  glob: string,
  { withCode = false } = {},
): Promise<FoundSources> {
  const { home, config, settings, files, boundary, manifest, configPath } = project;
  if (glob === '' && statOf(base)?.isDirectory() === false)
    return { sources: [{ path: base, isLiteral: true }], gaps: [] };

  const below =
    (matches: Matcher): Matcher =>
    (path) =>
      path !== base && isWithin(base, path) && matches(pathFrom(base, path));
  const [isMatch, mayHoldMatch] = [below(globMatcher(glob || '**')), below(folderMatcher(glob || '**'))];
  const catalogs = (config.generate ?? []).flatMap((group) =>
    group.catalogs.map(({ path }) => join(home, path)),
  );
  const ownFiles = [configPath, manifest.path, join(home, BASELINE_NAME), ...catalogs];
  const isWanted = (path: string): boolean =>
    isCodeFile(path)
      ? (withCode || namesExtension(glob)) && !isTestOrExternal(pathFrom(base, path))
      : KNOWN_EXTENSION.test(path) || namesExtension(glob);
  const isSource = (path: string): boolean =>
    (path === base ? glob === '' : isMatch(path) && isWanted(path)) &&
    !ownFiles.includes(path) &&
    !settings?.isExcluded(pathFrom(home, path));
  const wantsFolder = (path: string): boolean =>
    (isWithin(path, base) || mayHoldMatch(path)) && !settings?.isWhollyExcluded(pathFrom(home, path));
  const filter = { wantsFile: isSource, wantsLink: wantsFolder, wantsFolder };
  const hidesNothing = async (link: string): Promise<boolean> =>
    boundary.resolve(link) !== undefined &&
    (await files.under(link, { wantsFile: isSource, wantsFolder })).length === 0;

  // What is missing may be in a submodule or outside a sparse checkout, which only a search from above shows.
  const entries = await files.under(nearestFolder(base), filter);
  const found: FoundSources = { sources: [], gaps: [] };
  for (const entry of entries.sort((a, b) => byCodeUnit(a.path, b.path))) {
    const { path, kind } = entry;
    const gap = gapAt(entry);
    const isFolderLink = kind === 'link' && statOf(path)?.isDirectory() === true;
    const isFolder = isFolderLink || kind === 'absent-submodule' || kind === 'unreadable-folder';
    if (!isFolder && isSource(path)) found.sources.push({ path, isLiteral: path === base, gap });
    else if (gap && wantsFolder(path) && !(isFolderLink && (await hidesNothing(path)))) found.gaps.push(gap);
  }
  if (await files.wasRefused(base)) {
    for (const path of (await import('../files/glob.js')).expandGlob(glob || '**', base))
      if (isSource(path) && (await files.isIgnored(path))) found.gaps.push(mayBeTracked(path));
  }
  return found;
}

function nearestFolder(path: string): string {
  return statOf(path)?.isDirectory() ? path : nearestFolder(dirname(path));
}
