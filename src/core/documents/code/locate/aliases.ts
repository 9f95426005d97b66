import { parse } from 'jsonc-parser';
import { valueAt } from '../../../model/json/path.js';
import { isObject, type Json } from '../../../model/json/value.js';
import type { Codebase } from './codebase.js';
import { folderOf, foldersAbove, joinPaths } from './paths.js';

const MOST_EXTENDED = 5;

/** Where an import that is not relative may lead: by tsconfig paths, package imports or a workspace's packages. */
export class Aliases {
  private readonly parsed = new Map<string, Json | undefined>();

  constructor(private readonly code: Codebase) {}

  pathsFor(specifier: string, from: string): string[] {
    const configured = foldersAbove(from).flatMap((folder) => [
      ...['tsconfig.json', 'jsconfig.json'].flatMap((name) =>
        this.byConfig(specifier, joinPaths(folder, name)),
      ),
      ...mapped(specifier, this.at(joinPaths(folder, 'package.json'), 'imports'), folder),
    ]);
    return [...configured, ...this.code.host.manifests.flatMap((path) => this.inPackage(specifier, path))];
  }

  private byConfig(specifier: string, config: string, depth = 0): string[] {
    const baseUrl = this.at(config, 'compilerOptions', 'baseUrl');
    const base = joinPaths(folderOf(config), typeof baseUrl === 'string' ? baseUrl : '');
    const extended = depth < MOST_EXTENDED ? textsIn(this.at(config, 'extends')) : [];
    return [
      ...mapped(specifier, this.at(config, 'compilerOptions', 'paths'), base),
      ...(baseUrl === undefined ? [] : [joinPaths(base, specifier)]),
      ...extended.flatMap((other) =>
        this.byConfig(
          specifier,
          joinPaths(folderOf(config), other.replace(/(\.json)?$/, '.json')),
          depth + 1,
        ),
      ),
    ];
  }

  /** A package's own `exports` lead to built files, so its source is tried first. */
  private inPackage(specifier: string, manifest: string): string[] {
    const name = this.at(manifest, 'name');
    if (typeof name !== 'string' || !`${specifier}/`.startsWith(`${name}/`)) return [];
    const [folder, inside] = [folderOf(manifest), specifier.slice(name.length)];
    const exported = mapped(`.${inside}`, this.at(manifest, 'exports'), folder);
    return [joinPaths(folder, 'src', inside), joinPaths(folder, inside), ...exported];
  }

  private at(path: string, ...keys: string[]): Json | undefined {
    if (!this.parsed.has(path))
      this.parsed.set(path, parse(this.code.textAt(path) ?? '') as Json | undefined);
    return valueAt(this.parsed.get(path), keys);
  }
}

/** Applies a map whose keys and values may each hold one `*`. */
function mapped(specifier: string, map: Json | undefined, base: string): string[] {
  return Object.entries(isObject(map) ? map : {}).flatMap(([pattern, targets]) => {
    const [before = '', after] = pattern.split('*');
    const fits =
      after === undefined ? specifier === before : specifier.startsWith(before) && specifier.endsWith(after);
    const middle = specifier.slice(before.length, specifier.length - (after?.length ?? 0));
    return fits ? textsIn(targets).map((target) => joinPaths(base, target.split('*').join(middle))) : [];
  });
}

function textsIn(value: Json | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(textsIn);
  if (isObject(value)) return Object.values(value).flatMap(textsIn);
  return typeof value === 'string' ? [value] : [];
}
