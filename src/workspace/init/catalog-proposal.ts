import { join, posix } from 'node:path';
import { parse } from 'jsonc-parser';
import { SOURCE_PREFIX, type Source } from '../../core/config/source.js';
import { mcp } from '../../core/formats/mcp.js';
import type { CatalogKind } from '../../core/model/catalog.js';
import { groupBy, unique } from '../../core/model/collections.js';
import { isObject } from '../../core/model/json/value.js';
import type { Report } from '../../core/model/report.js';
import { isCodeFile } from '../../core/read/code/sniff.js';
import { isTestOrExternal } from '../../core/read/file-roles.js';
import { namesIn } from '../files/paths.js';
import { readOptionalFile } from '../files/read-file.js';

/** A `generate` group that lists the project's tools in the documents that it already has. */
export interface CatalogProposal {
  source: string[];
  outputs: { as: CatalogKind; path: string }[];
}

const MANIFEST_PATHS = ['manifest.json', 'mcpb/manifest.json', 'dxt/manifest.json'];
const EXAMPLES = /(?:^|\/)(?:examples?|samples?|demos?|docs?|scripts|evals?)\//i;

/** Undefined if the folder has no README and no bundle manifest, or no tools to list in them. */
export function proposeCatalogs(
  folder: string,
  report: Report,
  programs: readonly Source[],
): CatalogProposal | undefined {
  const readme = namesIn(folder).find((name) => /^readme\.(?:md|markdown)$/i.test(name));
  const manifest = MANIFEST_PATHS.find((path) => {
    const value: unknown = parse(readOptionalFile(join(folder, path)));
    return isObject(value) && mcp.isManifest?.(value);
  });
  const outputs: CatalogProposal['outputs'] = [
    ...(readme ? [{ as: 'table' as const, path: readme }] : []),
    ...(manifest ? [{ as: 'mcpb' as const, path: manifest }] : []),
  ];
  const own = report.files
    .map(({ path }) => path)
    .filter((path) => path !== manifest && !isTestOrExternal(path));
  // An unread tool would block the list, unless a source that is run lists it.
  const isRead = own.length > 0 && report.unread.length === 0;
  const source =
    isRead || programs.length === 0 ? patternsFor(own) : programs.map(({ name }) => SOURCE_PREFIX + name);
  return outputs.length > 0 && source.length > 0 ? { source, outputs } : undefined;
}

/** Globs for code, so that tools in new files are also listed. Data files next to code are rarely the same tools. */
function patternsFor(paths: readonly string[]): string[] {
  const preferred = (all: readonly string[], isPreferred: (path: string) => boolean): readonly string[] =>
    all.some(isPreferred) ? all.filter(isPreferred) : all;
  const files = preferred(
    preferred(paths, (path) => !EXAMPLES.test(path)),
    isCodeFile,
  );
  const groups = groupBy(files, (path) => `${path.split('/')[0]} ${posix.extname(path)}`);
  return [...groups.values()].flatMap((group) => {
    const [first = ''] = group;
    const folder = commonFolder(group);
    const isLiteral =
      folder === '' || /[*?[\]{}()!]/.test(folder) || (group.length === 1 && !isCodeFile(first));
    return isLiteral
      ? unique(group.map((path) => path.replace(/^!/, './!')))
      : `${folder}/**/*${posix.extname(first)}`;
  });
}

function commonFolder(paths: readonly string[]): string {
  const [first = [], ...others] = paths.map((path) => path.split('/').slice(0, -1));
  const fork = first.findIndex((name, i) => others.some((other) => other[i] !== name));
  return first.slice(0, fork < 0 ? undefined : fork).join('/');
}
