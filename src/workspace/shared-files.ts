import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { bundleToolSet } from '../core/transform/bundle/bundle.js';
import { SHARED_FILE_NAME, type ReadFile } from '../core/transform/bundle/shared-files.js';
import { decode } from '../core/documents/decode.js';
import { parseDocument, syntaxOf } from '../core/documents/parse-document.js';
import { PARSERS } from '../core/documents/parsers.js';
import type { ToolSet } from '../core/model/tool-set.js';
import { Boundary } from './files/boundary.js';
import { pathFrom, realOrSame, realPathOf, repositoryRoot } from './files/paths.js';
import { readBytes, reasonOf } from './files/read-file.js';

export type Bundle = (toolSet: ToolSet) => ToolSet;

/** Where files are read: the disk or a commit. */
export interface FileStore {
  has(path: string): boolean;
  read(path: string): Uint8Array;
}

const DISK: FileStore = { has: mayBeFile, read: readBytes };

/**
 * Regular files only, because reading a pipe might never end. For a file in an unreadable folder, reading reports the
 * error.
 */
function mayBeFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EACCES';
  }
}

/** Bundles with files that are each read once. They may be anywhere in the repository, or else below `folder` or `home`. */
export function bundlerFor(folder: string, home = folder, store = DISK): Bundle {
  const cwd = realOrSame(folder);
  const boundary = new Boundary([repositoryRoot(cwd) ?? cwd, home]);
  const known = new Map<string, ReturnType<ReadFile>>();

  function load(path: string): ReturnType<ReadFile> {
    if (!store.has(path)) return 'does not exist';
    if (!SHARED_FILE_NAME.test(path)) return 'is not a JSON or YAML file';
    const name = pathFrom(cwd, path);
    let bytes: Uint8Array;
    try {
      bytes = store.read(path);
    } catch (error) {
      return `cannot be read (${reasonOf(error)})`;
    }
    const decoded = decode(bytes);
    return parseDocument(name, decoded, PARSERS[syntaxOf(name, decoded.text)], { exact: true });
  }

  const read: ReadFile = (name) => {
    if (!realPathOf(resolve(cwd, name))) return 'is behind a broken link';
    const path = boundary.resolve(resolve(cwd, name));
    if (path === undefined) return 'is outside the project';
    const file = known.get(path) ?? load(path);
    known.set(path, file);
    return file;
  };
  return (toolSet) => bundleToolSet(toolSet, read);
}
