import { join } from 'node:path';
import { git } from './git.js';
import { pathFrom } from './paths.js';

/** What git says about a path. A `sparse` file is tracked, but a sparse checkout may have left it out. */
export type GitStatus = 'tracked' | 'untracked' | 'sparse' | 'submodule';

export interface GitList {
  /** Tracked files, whether or not they still exist, and the others that are not ignored. */
  paths: Map<string, GitStatus>;
  /** The folders that git could not look into, each with the reason. */
  unreadable: Map<string, string>;
}

/** A tag, then for a tracked path its mode, object and stage, then the path. */
const LINE = /^(?:\? |(\S) (\d+) (\w+) \d\t)(.*)$/s;
export const LINK_MODE = '120000';
export const SUBMODULE_MODE = '160000';
const UNREADABLE_FOLDER = /^warning: could not open directory '(.*?)\/?': (.*)$/gm;

/** Git's list of the files at or under a path, without untracked folders of the `skipped` names. */
export function gitList(root: string, path: string, skipped: readonly string[] = []): GitList | undefined {
  const flags = ['--cached', '--stage', '--others', ...skipped.map((name) => `--exclude=${name}/`)];
  const output = listFiles(root, flags, [path]);
  if (!output) return undefined;
  const paths = new Map<string, GitStatus>();
  for (const line of output.lines) {
    const [, tag, mode, , name = ''] = LINE.exec(line) ?? [];
    // Git names an unrelated repository by its folder, and does not look inside.
    if (name.endsWith('/')) continue;
    const status = tag === undefined ? 'untracked' : tag === 'S' ? 'sparse' : 'tracked';
    paths.set(join(root, name), mode === SUBMODULE_MODE ? 'submodule' : status);
  }
  const unreadable = new Map<string, string>();
  for (const [, name = '', reason = ''] of output.warnings.matchAll(UNREADABLE_FOLDER))
    unreadable.set(join(root, name), reason.toLowerCase());
  return { paths, unreadable };
}

export interface IndexEntry {
  mode: string;
  id: string;
  isSparse: boolean;
}

/** All that is tracked, by path. */
export function indexEntries(root: string): Map<string, IndexEntry> | undefined {
  const entries = listFiles(root, ['--cached', '--stage'], [root])?.lines.map((line) => {
    const [, tag, mode = '', id = '', name = ''] = LINE.exec(line) ?? [];
    return [join(root, name), { mode, id, isSparse: tag === 'S' }] as const;
  });
  return entries && new Map(entries);
}

/** The files under some folders that are untracked or have unstaged changes. Ignored ones do not count. */
export function unstagedFiles(
  root: string,
  folders: readonly string[],
): Map<string, 'untracked' | 'modified'> {
  const lines = listFiles(root, ['--others', '--modified'], folders)?.lines ?? [];
  return new Map(
    lines.map((line) => [join(root, line.slice(2)), line.startsWith('?') ? 'untracked' : 'modified']),
  );
}

function listFiles(
  root: string,
  flags: readonly string[],
  paths: readonly string[],
): { lines: string[]; warnings: string } | undefined {
  const routes = paths.map((path) => pathFrom(root, path) || '.');
  const output = git(root, ['ls-files', '-z', '-t', '--exclude-standard', ...flags, '--', ...routes]);
  return (
    output && { lines: output.stdout.toString().split('\0').slice(0, -1), warnings: output.stderr.toString() }
  );
}
