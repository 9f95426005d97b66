import { join, resolve } from 'node:path';
import type { DecodedText } from '../../core/documents/decode.js';
import { parseJson } from '../../core/documents/json/parse-json.js';
import { openOwnFile } from '../../core/documents/own-file.js';
import { parseDocument } from '../../core/documents/parse-document.js';
import { byCodeUnit } from '../../core/model/collections.js';
import { UserError } from '../../core/model/errors.js';
import { valueAt } from '../../core/model/json/path.js';
import { toJsonText } from '../../core/model/json/text.js';
import { strings } from '../../core/schema/query.js';
import { Boundary, outsideProject } from '../files/boundary.js';
import { pathFrom, statOf } from '../files/paths.js';
import { readOwnFile } from '../files/read-file.js';

export const MANIFEST_NAME = 'tooldef.generated.json';
const MANIFEST_VERSION = 1;

/** The files that tooldef wrote, and may therefore overwrite and delete. */
export interface Manifest {
  path: string;
  paths: ReadonlySet<string>;
}

export function readManifest(home: string, boundary: Boundary, show: (path: string) => string): Manifest {
  const path = join(home, MANIFEST_NAME);
  if (!statOf(path, { followLinks: false })) return { path, paths: new Set() };
  if (!boundary.resolve(path)) throw outsideProject(show(path));
  return { path, paths: parseManifest(home, show(path), readOwnFile(path, show(path))) };
}

export function parseManifest(home: string, name: string, decoded: DecodedText): Set<string> {
  const { value, placeOf } = openOwnFile(parseDocument(name, decoded, parseJson));
  const [version, files] = [valueAt(value, ['version']), valueAt(value, ['files'])];
  if (typeof version === 'number' && version > MANIFEST_VERSION) {
    throw new UserError(
      `${placeOf(['version'])}: A newer version of tooldef wrote this file. Upgrade tooldef.`,
    );
  }
  if (!Array.isArray(files) || strings(files).length < files.length) {
    throw new UserError(
      `${placeOf(['files'])}: "files" must be a list of paths. Restore the file, or delete it and run "tooldef sync".`,
    );
  }
  return new Set(strings(files).map((file) => resolve(home, file)));
}

/** Paths only, sorted and one to a line, so that parallel branches rarely conflict. */
export function manifestText(home: string, paths: Iterable<string>): string {
  const files = [...paths].map((path) => pathFrom(home, path)).sort(byCodeUnit);
  return `${toJsonText({ version: MANIFEST_VERSION, files })}\n`;
}
