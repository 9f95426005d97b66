import type { Document } from '../../core/model/document.js';
import type { SourceRange } from '../../core/model/source-file.js';
import type { ToolOrigin } from './listing.js';
import type { RunnableSource } from './runnable.js';

/** What is known of where a source's tools are written. */
export interface Clues {
  runnable: RunnableSource;
  /** The working directory, from which the names of files start. */
  cwd: string;
  /** What the source listed, as a document of its own. */
  listed: Document;
  origins: readonly ToolOrigin[];
  /** The source's entry in the config. Undefined for one that is named on the command line. */
  entry: SourceRange | undefined;
}

/** Where the findings of a source are shown: on its line of the config, or else in the text that it listed. */
export function locatorFor({ listed, entry }: Clues): Promise<Document['locate']> {
  return Promise.resolve((paths) =>
    entry ? paths.map(() => ({ ...entry, isApproximate: true })) : listed.locate(paths),
  );
}
