import { basename, dirname, join, resolve } from 'node:path';
import { isWithin, pathFrom, realOrSame, repositoryRoot } from '../workspace/files/paths.js';
import { Checkout } from './checkout.js';
import { workspace } from './workspace.js';

/** Where a file of the report really is. */
export interface Place {
  /** With symbolic links resolved. */
  absolute: string;
  checkout: Checkout;
  /** From the checkout's root, with forward slashes. */
  path: string;
}

/** A workspace can contain several checkouts: side by side, one inside another, or as submodules. */
export class Checkouts {
  private readonly workspace = workspace();
  private readonly byRoot = new Map<string, Checkout>();
  private readonly byFile = new Map<string, Place>();

  constructor(private readonly cwd: string) {}

  /**
   * The innermost checkout that contains a folder. Files outside any checkout count as a download into the workspace.
   */
  around(folder: string): Checkout {
    const repository = repositoryRoot(folder);
    const hasGit = repository !== undefined && isWithin(this.workspace, repository);
    const root = hasGit ? repository : this.workspace;
    const checkout = this.byRoot.get(root) ?? new Checkout(root, hasGit);
    this.byRoot.set(root, checkout);
    return checkout;
  }

  /** A submodule's files are part of the commit that pins it, unless an earlier step has checked out another commit. */
  outermost(checkout: Checkout): Checkout {
    const folder = checkout.superproject();
    if (folder === undefined || !isWithin(this.workspace, resolve(folder))) return checkout;
    const outer = this.around(resolve(folder));
    return outer.stateOf(pathFrom(outer.root, checkout.root)) === 'committed'
      ? this.outermost(outer)
      : checkout;
  }

  placeOf(file: string): Place {
    const place = this.byFile.get(file) ?? this.locate(resolve(this.cwd, file));
    this.byFile.set(file, place);
    return place;
  }

  private locate(named: string): Place {
    const real = realOrSame(named);
    // A link that points outside is not read, so a finding is about the link itself.
    const absolute = isWithin(this.workspace, real)
      ? real
      : join(realOrSame(dirname(named)), basename(named));
    const checkout = this.around(dirname(absolute));
    return { absolute, checkout, path: pathFrom(checkout.root, absolute) };
  }
}
