import { parse } from 'node:path';
import { isNewName } from '../../core/adapt/names.js';
import { groupBy } from '../../core/model/collections.js';
import { entriesByName } from './generated-entries.js';
import { realOrSame } from '../files/paths.js';
import { outputNamesFor } from '../generated-files.js';
import type { Project } from '../project.js';
import { existingAt } from './existing.js';
import type { FoundSource } from './match-sources.js';

/**
 * A glob may match generated files. A file counts as generated only if the manifest and the config agree, or if it only
 * repeats other sources. Mistaking a source for a generated file would delete it as an orphan.
 */
export async function withoutGenerated(
  project: Project,
  found: readonly FoundSource[],
): Promise<FoundSource[]> {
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
