import { readdirSync, type Dirent } from 'node:fs';
import { sep } from 'node:path';
import { GitIgnore } from './gitignore.js';
import { reasonOf } from './read-file.js';

export const NEVER_ENTERED = ['node_modules', '.git'];

export interface Visitor {
  wantsName(path: string): boolean;
  wantsFolder(path: string): boolean;
  onFile(path: string, isLink: boolean): void;
  onUnreadable(folder: string, reason: string): void;
}

/** Visits the files under a folder that git does not ignore. Links to folders are not followed, so none can loop. */
export async function walk(folder: string, gitIgnore: GitIgnore, visitor: Visitor): Promise<void> {
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    return visitor.onUnreadable(folder, reasonOf(error));
  }
  const isIgnored = await gitIgnore.inFolder(
    folder,
    entries.some(({ name }) => name === '.gitignore' || name === '.git'),
  );
  for (const entry of entries) {
    const path = folder.endsWith(sep) ? folder + entry.name : folder + sep + entry.name;
    if (entry.isDirectory()) {
      const isEntered =
        !NEVER_ENTERED.includes(entry.name) && !isIgnored(path, true) && visitor.wantsFolder(path);
      if (isEntered) await walk(path, gitIgnore, visitor);
    } else if (
      (entry.isFile() || entry.isSymbolicLink()) &&
      visitor.wantsName(path) &&
      !isIgnored(path, false)
    ) {
      visitor.onFile(path, entry.isSymbolicLink());
    }
  }
}
