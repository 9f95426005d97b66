import { parse, resolve } from 'node:path';
import { isNewName } from '../../core/transform/adapt/names.js';
import type { Group } from '../../core/config/config.js';
import { exceptionsIn, isException, matcherFor, parsePattern } from '../../core/config/globs.js';
import { SOURCE_PREFIX } from '../../core/config/source.js';
import { groupBy } from '../../core/model/collections.js';
import { UserError } from '../../core/model/errors.js';
import { quote, quoteAll } from '../../core/model/text.js';
import { outsideProject } from '../files/boundary.js';
import { existsIn, isWithin, pathFrom, realOrSame, realPathOf, statOf } from '../files/paths.js';
import { outputNamesFor } from '../discovery/generated-files.js';
import type { Project } from '../project.js';
import { sourceNamed } from '../sources/runnable.js';
import { existingAt } from './existing.js';
import type { Gap } from './gaps.js';
import { entriesByName } from './generated-entries.js';
import { matchesOf, type FoundSource, type FoundSources } from './match-sources.js';

const HELP =
  'If it was removed permanently, remove it from the config, and "tooldef sync" deletes its outputs.';

/** The sources of one `generate` group, in the order of its patterns and then by name. */
export async function findSources(
  project: Project,
  { source: patterns, catalogs }: Group,
  groupIndex: number,
): Promise<FoundSources> {
  const { home, boundary, config } = project;
  const isExcepted = matcherFor(exceptionsIn(patterns), existsIn(home));
  const found = new Map<string, FoundSource>();
  const gaps: Gap[] = [];
  const placeOf = (index: number): string => `${config.placeOf(['generate', groupIndex, 'source', index])}: `;

  for (const [index, pattern] of patterns.entries()) {
    if (isException(pattern)) continue;
    if (pattern.startsWith(SOURCE_PREFIX)) {
      const { path } = sourceNamed(project, pattern.slice(SOURCE_PREFIX.length), placeOf(index));
      found.set(path, { path, isLiteral: true });
      continue;
    }
    const { base, glob } = parsePattern(pattern, existsIn(home));
    const path = resolve(home, base);
    if (!boundary.resolve(path)) throw outsideProject(pattern, placeOf(index));
    const matches = await matchesOf(project, path, glob, { withCode: catalogs.length > 0 });
    if (glob === '' && !statOf(path) && matches.sources.length + matches.gaps.length === 0)
      throw new UserError(`${placeOf(index)}Source ${quote(pattern)} does not exist. ${HELP}`);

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
    : `Git-ignored, excluded and generated files do not count. ${HELP}`;
  throw new UserError(`${placeOf(0)}No file matches ${quoteAll(patterns, 'or')}. ${cause}`);
}

/** A link to a folder hides nothing when the sources in that folder were found another way. */
function leadsTo({ path }: Gap, sources: readonly string[]): boolean {
  const real = realPathOf(path);
  return real !== undefined && sources.some((source) => isWithin(real, source));
}

/**
 * A glob may match generated files. A file counts as generated only if the manifest and the config agree, or if it only
 * repeats other sources. Mistaking a source for a generated file would delete it as an orphan.
 */
async function withoutGenerated(project: Project, found: readonly FoundSource[]): Promise<FoundSource[]> {
  const stems = new Set(['', ...found.map(({ path }) => parse(path).name)]);
  const kindOf = ({ path, isLiteral }: FoundSource): 'source' | 'doubtful' | 'generated' => {
    if (isLiteral) return 'source';
    const names = outputNamesFor(project, path);
    if (project.manifest.paths.has(realOrSame(path))) return names.length > 0 ? 'generated' : 'doubtful';
    return names.some((name) => stems.has(name)) ? 'doubtful' : 'source';
  };
  const byKind = groupBy(found, kindOf);
  const generated = new Set(byKind.get('generated'));
  const doubtful = byKind.get('doubtful') ?? [];

  const known = new Set<string>();
  for (const { path } of doubtful.length > 0 ? (byKind.get('source') ?? []) : [])
    for (const name of await toolNamesAt(path)) known.add(name);
  for (const source of doubtful) {
    const names = await toolNamesAt(source.path);
    if (known.size > 0 && names.length > 0 && names.every((name) => known.has(name) || isNewName(name)))
      generated.add(source);
  }
  return found.filter((source) => !generated.has(source));
}

async function toolNamesAt(path: string): Promise<string[]> {
  const existing = await existingAt(path);
  const documents = existing.kind === 'file' ? (existing.document.values ?? []) : [];
  return documents.flatMap((document) => [...entriesByName(document).keys()]);
}
