import { posix } from 'node:path';
import { byCodeUnit, unique } from '../../core/model/collections.js';
import type { Report } from '../../core/model/report.js';
import { isCodeFile } from '../../core/read/code/sniff.js';
import type { CatalogProposal } from './catalog-proposal.js';
import type { Programs } from './projects/recognise.js';

/** The settings that fit what a check of the whole repository found. */
export interface Proposal {
  include: string[];
  /** Test folders that contain tool files, which are often broken on purpose. */
  testFolders: string[];
  /** MCP clients forward tools to any provider. A file in a provider's own format is meant for that provider. */
  needsTargets: boolean;
  /** A file to use in the `generate` example. */
  source: string | undefined;
  programs: Programs;
  catalogs?: CatalogProposal | undefined;
}

const MAX_PATTERNS = 8;
const TEST_FOLDER =
  /^(?:.*?\/)??(?:__)?(?:tests?|e2e|fixtures?|test[-_]?(?:data|fixtures)|mocks?|snapshots?|cassettes?)(?:__)?(?=\/)/is;

/** The tool files, including those that could not be read. */
export function pathsIn({ files, findings }: Report): string[] {
  const inFiles = findings.filter(({ source }) => source === undefined);
  return unique([...files.map(({ path }) => path), ...inFiles.map(({ file }) => file)]).sort(byCodeUnit);
}

export function propose(report: Report, programs: Programs): Proposal {
  const paths = pathsIn(report);
  const kept = report.files.filter(({ path }) => !TEST_FOLDER.test(path));
  const broken = new Set(report.findings.flatMap(({ file, severity }) => (severity === 'error' ? file : [])));
  const sound = (kept.length > 0 ? kept : report.files).filter(({ path }) => !broken.has(path));
  const source = sound.toSorted((a, b) => b.tools - a.tools)[0] ?? report.files[0];
  return {
    // The next tool may be written in any file of the code.
    include: programs.sources.length > 0 || paths.some(isCodeFile) ? [] : patternsFor(paths),
    testFolders: unique(paths.flatMap((path) => TEST_FOLDER.exec(path)?.[0] ?? [])).map(everythingIn),
    needsTargets: kept.some(({ format, path }) => format === 'mcp' && !isCodeFile(path)),
    // An existing source is never treated as a glob, but a leading "!" would make it an exclusion.
    source: source?.path.replace(/^!/, './!'),
    programs,
  };
}

/** The files' folders, or parent folders if there are too many. Empty if no short list covers them. */
function patternsFor(paths: readonly string[]): string[] {
  const atRoot = paths.filter((path) => !path.includes('/')).map(escapeGlob);
  const folders = unique(paths.filter((path) => path.includes('/')).map((path) => posix.dirname(path)));
  for (const depth of [Infinity, 3, 2, 1]) {
    const cut = new Set(folders.map((folder) => folder.split('/').slice(0, depth).join('/')));
    const outermost = [...cut].filter((folder) => !ancestorsOf(folder).some((other) => cut.has(other)));
    if (atRoot.length + outermost.length <= MAX_PATTERNS) return [...atRoot, ...outermost.map(everythingIn)];
  }
  return [];
}

function ancestorsOf(folder: string): string[] {
  return Array.from(folder.matchAll(/\//g), ({ index }) => folder.slice(0, index));
}

function everythingIn(folder: string): string {
  return `${escapeGlob(folder)}/**`;
}

/** A glob that matches just this path. */
function escapeGlob(path: string): string {
  return path.replace(/[\\*?[\]{}()!|"]/g, '\\$&');
}
