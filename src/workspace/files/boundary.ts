import { UserError } from '../../core/model/errors.js';
import { quote } from '../../core/model/text.js';
import { isWithin, realPathOf } from './paths.js';

/** The folders that tooldef may read and write in. */
export class Boundary {
  private readonly roots: string[];

  constructor(folders: readonly string[]) {
    this.roots = folders.flatMap((folder) => realPathOf(folder) ?? []);
  }

  /** Widened by a folder that the user named on the command line. */
  with(folder: string): Boundary {
    return new Boundary([...this.roots, folder]);
  }

  /** Where a path really leads, if that is inside. */
  resolve(path: string): string | undefined {
    const real = realPathOf(path);
    return real !== undefined && this.roots.some((root) => isWithin(root, real)) ? real : undefined;
  }
}

export function outsideProject(path: string, place = ''): UserError {
  return new UserError(`${place}${quote(path)} is outside the project, or its path contains a broken link.`);
}
