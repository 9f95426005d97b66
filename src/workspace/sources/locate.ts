import { resolve } from 'node:path';
import { additionAt } from '../../core/documents/code/locate/additions.js';
import type { CodeHost } from '../../core/documents/code/locate/codebase.js';
import { CodeLocator } from '../../core/documents/code/locate/locator.js';
import { languageOf } from '../../core/documents/code/syntax/language.js';
import { unique } from '../../core/model/collections.js';
import type { Document } from '../../core/model/document.js';
import { LIMITS } from '../../core/model/input-limits.js';
import { toPointer, type Path } from '../../core/model/json/path.js';
import type { SourceRange } from '../../core/model/source-file.js';
import type { Tool } from '../../core/model/tool.js';
import { loadParser } from '../code/load-parser.js';
import { Boundary } from '../files/boundary.js';
import { pathFrom, realOrSame, statOf } from '../files/paths.js';
import { readOptionalFile } from '../files/read-file.js';
import { findCodeFiles } from './code-files.js';
import { entriesOf } from './entries.js';
import type { ToolOrigin } from './listing.js';
import type { RunnableSource } from './runnable.js';

/** What is known of where a source's tools are written. */
export interface Clues {
  runnable: RunnableSource;
  /** The working directory, from which the names of files start. */
  cwd: string;
  /** What the source listed, as a document of its own, and the tools in it. */
  listed: Document;
  tools: readonly Tool[];
  origins: readonly ToolOrigin[];
  /** The source's entry in the config. Undefined for one that is named on the command line. */
  entry: SourceRange | undefined;
}

/** Where the findings of a source are shown: in its code, else on its line of the config, else in what it listed. */
export async function locatorFor(clues: Clues): Promise<Pick<Document, 'locate' | 'additionAt'>> {
  const { cwd, listed, tools, origins, entry } = clues;
  const hints = origins.map(
    ({ tool, file, exported }) => [tool, { path: pathFrom(cwd, file), name: exported }] as const,
  );
  const locator = new CodeLocator(await hostFor(clues), new Map(hints));
  const byPointer = new Map(tools.map((tool) => [toPointer(tool.origin.path), tool]));
  const toolAt = (path: Path): Tool | undefined =>
    path.map((_, i) => byPointer.get(toPointer(path.slice(0, i + 1)))).findLast(Boolean);

  return {
    locate(paths) {
      let inListing: SourceRange[] | undefined;
      return paths.map((path, i) => {
        const tool = toolAt(path);
        const inCode = tool && locator.locate(tool, path);
        if (inCode) return inCode;
        return entry
          ? { ...entry, isApproximate: true }
          : ((inListing ??= listed.locate(paths))[i] as SourceRange);
      });
    },
    additionAt(path) {
      const tool = toolAt(path);
      return tool && additionAt(tool, path, () => locator.locate(tool, path)?.notation);
    },
  };
}

async function hostFor({ runnable: { source, root }, cwd, origins }: Clues): Promise<CodeHost> {
  const boundary = new Boundary([cwd, root]);
  const started = [
    ...entriesOf(source, root, resolve(root, source.cwd ?? '')),
    ...origins.map(({ file }) => realOrSame(file)),
  ];
  const entries = unique(started).filter((path) => boundary.resolve(path));
  const files = await findCodeFiles({ root, globs: source.code, entries });
  const shown = (paths: readonly string[]): string[] => paths.map((path) => pathFrom(cwd, path));
  const own = shown(files.own);
  let others: string[] | undefined;
  const listOthers = (): string[] => (others ??= shown(files.others()));

  const parsers: CodeHost['parsers'] = {};
  const inUse = [...own, ...entries, ...(source.code || own.length === 0 ? listOthers() : [])];
  for (const language of unique(inUse.flatMap((path) => languageOf(path) ?? [])))
    parsers[language] = await loadParser(language);

  return {
    parsers,
    groups: [() => own, listOthers],
    entries: shown(files.entries),
    manifests: shown(files.manifests),
    read(path) {
      const stats = statOf(resolve(cwd, path));
      const real = stats?.isFile() && stats.size <= LIMITS.codeBytes && boundary.resolve(resolve(cwd, path));
      return real ? readOptionalFile(real) : undefined;
    },
  };
}
