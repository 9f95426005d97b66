import { CodeLocator, type SourceCode } from '../../core/code/locate/locator.js';
import type { Document } from '../../core/model/document.js';
import { toPointer, type Path } from '../../core/model/json/path.js';
import type { SourceRange } from '../../core/model/source-file.js';
import type { Tool } from '../../core/model/tool.js';
import { pathFrom } from '../files/paths.js';
import type { ToolOrigin } from './listing.js';

/** The available information about where a source's tools are defined. */
export interface Clues {
  code: SourceCode;
  /** The working directory, to which file names are relative. */
  cwd: string;
  /** What the source listed, as a document of its own, and the tools in it. */
  listed: Document;
  tools: readonly Tool[];
  origins: readonly ToolOrigin[];
  /** The source's entry in the config. Undefined for one that is named on the command line. */
  entry: SourceRange | undefined;
}

/** Where the findings of a source are shown: in its code, else on its line of the config, else in what it listed. */
export function locatorFor(clues: Clues): Pick<Document, 'locate' | 'additionAt'> {
  const { code, cwd, listed, tools, origins, entry } = clues;
  const locator = new CodeLocator(
    code,
    new Map(origins.map(({ tool, file }) => [tool, pathFrom(cwd, file)])),
  );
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
      return tool && locator.additionAt(tool, path);
    },
  };
}
