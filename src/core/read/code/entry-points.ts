import type { CodeProject } from '../../code/project/project.js';
import { append } from '../../model/collections.js';
import { definesToolsInCode, mayHoldToolsInCode } from './sniff.js';

/** A file that imports tools may pass them on or start their server only if it has such a word. */
const MAY_USE_TOOLS = /tool|mcp|server|agent|export \*/i;
/** A project's scripts work on its tools, as to write their documentation, and are run only for tools of their own. */
const SCRIPT = /(?:^|\/)(?:evals?|benchmarks?)\/|^(?:packages\/)?scripts\//;
/** In a large application nearly everything leads to its tools in the end. The nearest importers matter. */
const MAX_IMPORTERS = 300;

export interface EntryPoints {
  /** The files to run, in order. */
  files: string[];
  /** Files that show tools were left out, since they have nothing to do with the wanted ones. */
  isPartial: boolean;
}

/**
 * The files whose code is run: those that show tools, and those that import them. With `wanted`, only the ones that
 * lead to one of those files. This needs no parser, so a project without tools never loads one.
 */
export function findEntryPoints(
  project: CodeProject,
  ownFiles: readonly string[],
  { wanted, named = [] }: { wanted?: readonly string[] | undefined; named?: readonly string[] },
): EntryPoints {
  const textOf = (path: string): string => project.host.read(path) ?? '';
  const showsTools = (path: string): boolean =>
    (isScript(path) ? definesToolsInCode : mayHoldToolsInCode)(textOf(path), path);
  const withTools = [...new Set([...ownFiles.filter(showsTools), ...named])];
  if (withTools.length === 0) return { files: [], isPartial: false };

  const mayUseTools = ownFiles.filter(
    (path) => !isScript(path) && (MAY_USE_TOOLS.test(path) || MAY_USE_TOOLS.test(textOf(path))),
  );
  const all = [...reach(withTools, importersAmong(mayUseTools, project), withTools.length + MAX_IMPORTERS)];
  // The outermost first, as the real program starts.
  all.reverse();
  if (!wanted) return { files: all, isPartial: false };

  const used = reach(all, (path) => filesImportedBy(path, project));
  const leading = reach(wanted, importersAmong([...used], project));
  const files = all.filter((path) => leading.has(path));
  const running = reach(files, (path) => filesImportedBy(path, project));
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

/** The files at the start and all that they lead to, the nearest first. */
export function reach(
  start: readonly string[],
  next: (path: string) => string[],
  most = Infinity,
): Set<string> {
  const reached = new Set(start);
  for (const path of reached) for (const other of next(path)) if (reached.size < most) reached.add(other);
  return reached;
}
