import { dirname, join } from 'node:path';
import type { Ignore } from 'ignore';
import { isWithin, pathFrom, statOf } from './paths.js';
import { readOptionalFile } from './read-file.js';

interface Layer {
  folder: string;
  rules: Ignore;
}

/** The rules of .gitignore files, for when git is not available. They do not know which files are tracked. */
export class GitIgnore {
  private readonly layers = new Map<string, Promise<Layer[]>>();

  /** No file above `top` counts. */
  constructor(private readonly top: string) {}

  /** A test for the entries of a folder. `mayHaveRules` is false when a listing has shown no .gitignore and no .git. */
  async inFolder(folder: string, mayHaveRules = true): Promise<(path: string, isFolder: boolean) => boolean> {
    const layers = await this.layersOf(folder, mayHaveRules);
    return (path, isFolder) => {
      for (const { folder: base, rules } of layers) {
        const { ignored, unignored } = rules.test(pathFrom(base, path) + (isFolder ? '/' : ''));
        if (ignored || unignored) return ignored;
      }
      return false;
    };
  }

  /** Git does not look inside an ignored folder, so nothing in it can be included again. */
  async ignores(path: string, isFolder = false): Promise<boolean> {
    if (path === this.top || !isWithin(this.top, path)) return false;
    const folder = dirname(path);
    return (await this.inFolder(folder))(path, isFolder) || this.ignores(folder, true);
  }

  private layersOf(folder: string, mayHaveRules = true): Promise<Layer[]> {
    let layers = this.layers.get(folder);
    if (!layers) this.layers.set(folder, (layers = this.load(folder, mayHaveRules)));
    return layers;
  }

  /** The nearest file comes first, and wins. */
  private async load(folder: string, mayHaveRules: boolean): Promise<Layer[]> {
    const isRepository = mayHaveRules && statOf(join(folder, '.git')) !== undefined;
    const hasParent =
      !isRepository &&
      (this.layers.has(dirname(folder)) || isWithin(this.top, dirname(folder))) &&
      dirname(folder) !== folder;
    const own: Layer[] = [];
    for (const name of mayHaveRules ? ['.gitignore', ...(isRepository ? ['.git/info/exclude'] : [])] : []) {
      const text = readOptionalFile(join(folder, name));
      if (!/^[^#\s]/m.test(text)) continue;
      own.push({ folder, rules: await compiled(text) });
    }
    const inherited = hasParent ? await this.layersOf(dirname(folder)) : [];
    return [...own, ...(await Promise.all(inherited.map((layer) => admitting(layer, folder))))];
  }
}

async function compiled(...parts: (string | Ignore)[]): Promise<Ignore> {
  const { default: ignore } = await import('ignore');
  return parts.reduce<Ignore>(
    (rules, part) => rules.add(part),
    ignore({ ignoreCase: false, allowRelativePaths: true }),
  );
}

/** If a nearer file includes a folder again, an outer file's rules must not hide its contents. */
async function admitting(layer: Layer, folder: string): Promise<Layer> {
  const route = pathFrom(layer.folder, folder);
  if (!layer.rules.ignores(`${route}/`)) return layer;
  return { ...layer, rules: await compiled(layer.rules, `!/${route.replace(/[\\*?[]/g, '\\$&')}/`) };
}
