/** A program and its arguments, as a list or as one line that is split. */
export type CommandLine = string | string[];

/** A program or address that lists tools when it is run. It has `server` or `url` or both, `module`, or `command`. */
export interface Source {
  name: string;
  server?: CommandLine | undefined;
  url?: string | undefined;
  /** A file, or `file#export`. */
  module?: string | undefined;
  command?: CommandLine | undefined;
  env?: Record<string, string> | undefined;
  headers?: Record<string, string> | undefined;
  cwd?: string | undefined;
  /** In seconds. */
  timeout?: number | undefined;
  /** Globs of the files in which its tools are written. */
  code?: string[] | undefined;
  python?: CommandLine | undefined;
}

export const DEFAULT_TIMEOUT = 60;

/** The prefix for a source's name wherever the config or a report could name a file. */
export const SOURCE_PREFIX = 'source:';
