import { isAbsolute, resolve } from 'node:path';
import { UserError } from '../core/model/errors.js';
import { quote } from '../core/model/text.js';
import { Boundary } from '../workspace/files/boundary.js';
import { isWithin, realPathOf, statOf } from '../workspace/files/paths.js';

function namedWorkspace(): string {
  return resolve(process.env.GITHUB_WORKSPACE ?? '.');
}

export function workspace(): string {
  return realPathOf(namedWorkspace()) ?? namedWorkspace();
}

/** The workflow names the path, but a pull request can put a link anywhere along it. */
function inWorkspace(value: string, from: string): string {
  const path = new Boundary([workspace()]).resolve(resolve(from, value));
  if (path !== undefined) return path;
  throw new UserError(`${quote(value)} is outside the workspace, or its path contains a broken link.`);
}

export function workingDirectory(value: string): string {
  const folder = inWorkspace(value, workspace());
  if (statOf(folder)?.isDirectory()) return folder;
  throw new UserError(`${quote(value)} is not a folder in the workspace. Is the repository checked out?`);
}

/** A pull request cannot affect an absolute path outside the workspace, such as one in `runner.temp`. */
export function outputFile(value: string, cwd: string): string {
  const path = resolve(cwd, value);
  const elsewhere = isAbsolute(value) && !isWithin(namedWorkspace(), path) && !isWithin(workspace(), path);
  return elsewhere ? path : inWorkspace(value, cwd);
}
