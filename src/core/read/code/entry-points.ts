import type { CodeProject } from '../../code/project/project.js';
import { append } from '../../model/collections.js';
import { definesToolsInCode, mayHoldToolsInCode } from './sniff.js';

/** A file that imports tools can forward them or start their server only if it contains one of these words. */
const MAY_USE_TOOLS = /tool|mcp|server|agent|export \*/i;
/** Scripts usually only use a project's tools, for example to generate docs. They are run only if they define tools. */
const SCRIPT = /(?:^|\/)(?:evals?|benchmarks?)\/|^(?:packages\/)?scripts\//;
/** In a large application, nearly every file imports the tools indirectly. Only the nearest importers matter. */
const MAX_IMPORTERS = 300;

export interface EntryPoints {
  /** The files to run, in order. */
  files: string[];
  /** Some files that appear to define tools were skipped, because they are unrelated to the wanted files. */
  isPartial: boolean;
}

/**
 * The files to run: those that appear to define tools, and those that import them. With `wanted`, only the files that
 * depend on one of those. This needs no parser, so a project without tools never loads one.
 */
export function findEntryPoints(
  project: CodeProject,
  ownFiles: readonly string[],
  { wanted, named = [] }: { wanted?: readonly string[] | undefined; named?: readonly string[] },
): EntryPoints {
  const textOf = (path: string): string => project.host.read(path) ?? '';
  const appearsToDefineTools = (path: string): boolean =>
    (isScript(path) ? definesToolsInCode : mayHoldToolsInCode)(textOf(path), path);
  const withTools = [...new Set([...ownFiles.filter(appearsToDefineTools), ...named])];
  if (withTools.length === 0) return { files: [], isPartial: false };

  const mayUseTools = ownFiles.filter(
    (path) => !isScript(path) && (MAY_USE_TOOLS.test(path) || MAY_USE_TOOLS.test(textOf(path))),
  );
  const all = [
    ...findReachableFiles(withTools, importersAmong(mayUseTools, project), withTools.length + MAX_IMPORTERS),
  ];
  // The outermost first, as in the real program.
  all.reverse();
  if (!wanted) return { files: all, isPartial: false };

  const used = findReachableFiles(all, (path) => filesImportedBy(path, project));
  const leading = findReachableFiles(wanted, importersAmong([...used], project));
  const files = all.filter((path) => leading.has(path));
  const running = findReachableFiles(files, (path) => filesImportedBy(path, project));
  return {
    files: all.filter((path) => running.has(path)),
    isPartial: withTools.some((path) => !running.has(path)),
  };
}

export function isScript(path: string): boolean {
  return SCRIPT.test(path);
}

export function filesImportedBy(path: string, project: CodeProject): string[] {
  return project.importsOf(path).flatMap(({ files }) => files);
}

function importersAmong(paths: readonly string[], project: CodeProject): (path: string) => string[] {
  const importers = new Map<string, string[]>();
  for (const path of paths)
    for (const imported of filesImportedBy(path, project)) append(importers, imported, path);
  return (path) => importers.get(path) ?? [];
}

/** The start files and all files that are reachable from them, the nearest first. */
export function findReachableFiles(
  start: readonly string[],
  next: (path: string) => string[],
  most = Infinity,
): Set<string> {
  const reached = new Set(start);
  for (const path of reached) for (const other of next(path)) if (reached.size < most) reached.add(other);
  return reached;
}
