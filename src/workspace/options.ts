import type { Source } from '../core/config/source.js';
import { UserError } from '../core/model/errors.js';
import type { FailOn } from '../core/model/severity.js';
import type { Input } from '../core/pipeline/types.js';
import type { Target } from '../core/targets/target.js';

/** What the CLI and the Action pass to `run`. An option that is omitted takes the config's value. */
export interface RunOptions {
  /** `check` covers every tool file and, with no paths or with `outDir`, generated files; `sync` only those. */
  command: 'check' | 'sync';
  /** Absolute. Paths in options and in the report are relative to it. */
  cwd: string;
  /** Files, folders or globs. */
  paths: string[];
  /** What the path "-" represents. */
  stdin?: Uint8Array;
  /** The paths and `outDir` were typed on a command line, so they may lead outside the project. */
  trustPaths?: boolean;
  /** Run the config's sources. */
  run?: boolean;
  /** Sources that are named on the command line. */
  sources?: Source[];
  /** Treat named files as discovered ones. */
  ignoreUnknown?: boolean;
  config?: string;
  ignoreConfig?: boolean;
  from?: Target;
  targets?: Target[];
  serverName?: string;
  adapt?: boolean;
  outDir?: string;
  /** Update generated files, or only report drift. If omitted, a `check` of some paths does neither. */
  write?: boolean;
  /** Overwrite files that tooldef did not write. */
  force?: boolean;
  failOnChange?: boolean;
  fix?: boolean;
  failOn?: FailOn;
  /** Accept every finding into the baseline, or report those that it accepts too. */
  baseline?: 'write' | 'ignore' | undefined;
  /** Also compute each tool's verdicts, and what each checked target would lose. */
  details?: boolean;
  /** Called with what the sources listed, by their paths, so that nothing else has to run them again. */
  onListed?: (listed: ReadonlyMap<string, Input>) => void;
  onProgress?: (done: number, total: number) => void;
  /** Called with the names of the sources that are still running, whenever that changes. */
  onWaiting?: (sources: string[]) => void;
}

/** `sync` was run with neither `generate` in the config nor an output folder. */
export class NothingToGenerate extends UserError {
  constructor() {
    super('Nothing to generate. Add "generate" to tooldef.config.yaml, or pass --target and --out-dir.');
  }
}
