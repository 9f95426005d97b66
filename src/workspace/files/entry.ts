/** Something that a search of a folder found. */
export type Entry =
  | { path: string; kind: 'file' | 'link' }
  /** A tracked file that a sparse checkout omits. */
  | { path: string; kind: 'sparse' }
  | { path: string; kind: 'absent-submodule' }
  | { path: string; kind: 'unreadable-folder'; reason: string };

/** What a search looks for. It is tested before the disk is accessed, so that other files cost nothing. */
export interface Filter {
  wantsFile(path: string): boolean;
  /** Links that are wanted although a file of that name is not. */
  wantsLink?(path: string): boolean;
  wantsFolder(path: string): boolean;
}

export function wants(filter: Filter, { path, kind }: Entry): boolean {
  return filter.wantsFile(path) || (kind === 'link' && (filter.wantsLink?.(path) ?? false));
}

export const NEVER_ENTERED = ['node_modules', '.git'];
