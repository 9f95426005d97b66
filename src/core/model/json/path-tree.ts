import type { Path } from './path.js';

/** Paths as a tree, so that one walk over a document can visit them all and skip everything else. */
export class PathTree<T> {
  value: T | undefined;
  private readonly children = new Map<string, PathTree<T>>();

  child(step: string | number): PathTree<T> | undefined {
    return this.children.get(String(step));
  }

  get isLeaf(): boolean {
    return this.children.size === 0;
  }

  /** The node for a path, created if it does not exist. */
  at(path: Path): PathTree<T> {
    return path.reduce<PathTree<T>>((node, step) => {
      const child = node.child(step) ?? new PathTree<T>();
      node.children.set(String(step), child);
      return child;
    }, this);
  }
}
