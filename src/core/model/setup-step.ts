/** A step of a workflow that comes before a source can run. */
export type SetupStep =
  | { uses: string; with?: Record<string, string> }
  | {
      run: string;
      /** Relative to the root of the repository. */
      folder?: string;
      /** It installs a program that a developer's machine already has. */
      isForRunner?: boolean;
    };
