import { readlinkSync, statSync, type Stats } from 'node:fs';
import { mkdir, open, rename, rm, writeFile, type FileHandle } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { realOrSame, statOf } from './paths.js';
import { temporaryFileIn } from './temporary-files.js';

/**
 * Replaces a file atomically, by renaming a complete temporary file over it. Its mode, its owner and symbolic links to
 * it are kept, and its folder is created if needed.
 */
export async function writeAtomically(path: string, content: string | Uint8Array): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  // A rename would replace a device or a pipe, such as /dev/stdout, with a file.
  if (old && !old.isFile()) return writeFile(path, content);

  const destination = destinationOf(path);
  await mkdir(dirname(destination), { recursive: true });
  const temporary = temporaryFileIn(dirname(destination));
  const file = await open(temporary, 'wx', old?.mode);
  try {
    await fill(file, content, old).finally(() => file.close());
    await rename(temporary, destination);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

/** Where a link leads, even if nothing is there yet. */
function destinationOf(path: string): string {
  if (!statOf(path, { followLinks: false })?.isSymbolicLink()) return path;
  return destinationOf(resolve(realOrSame(dirname(path)), readlinkSync(path)));
}

async function fill(file: FileHandle, content: string | Uint8Array, old: Stats | undefined): Promise<void> {
  // Unlike `write`, this continues after a partial write, and so gets the underlying error.
  await file.writeFile(content);
  if (!old) return;
  // Only root may change a file's owner, and some file systems have neither owners nor modes.
  await file.chown(old.uid, old.gid).catch(() => undefined);
  await file.chmod(old.mode).catch(() => undefined);
  // The new text must be on the disk before the old text is replaced.
  await file.sync();
}
