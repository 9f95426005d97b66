import { parse } from 'jsonc-parser';
import { valueAt } from '../../model/json/path.js';
import { isObject, type Json } from '../../model/json/value.js';
import { npmVersionsOf } from './npm-versions.js';
import { folderOf, foldersAbove, joinPaths } from './paths.js';
import type { CodeHost, ModuleSystem } from './project.js';

const IMPORT = /(?:\bfrom|\bimport|\b(?:import|require)\s*\()\s*["']([^"'\n]+)["']/g;
const ENDINGS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];
const BUILD_FOLDER = /(^|\/)(?:dist|build|lib|out)(?:\/(?:esm|cjs|src|types))?(?=\/|$)/;
const MAX_EXTENDED = 5;

/** Resolves imports by relative path, tsconfig `paths`, package `imports`, and the packages of a workspace. */
export class JavaScriptModules implements ModuleSystem {
  private readonly parsed = new Map<string, Json | undefined>();
  private packages: Map<Json | undefined, string> | undefined;

  constructor(private readonly host: CodeHost) {}

  importsIn(text: string): { module: string }[] {
    return Array.from(text.matchAll(IMPORT), ([, module = '']) => ({ module }));
  }

  resolve(module: string, from: string): string | undefined {
    const paths = module.startsWith('.') ? [joinPaths(folderOf(from), module)] : this.aliasesOf(module, from);
    // Build output is rarely committed, so an import of it resolves to its source.
    return [...paths, ...paths.map((path) => path.replace(BUILD_FOLDER, '$1src'))]
      .flatMap((path) => {
        const stems = [path.replace(/(\.d)?\.[cm]?[jt]sx?$/, ''), joinPaths(path, 'index')];
        const sources = stems.flatMap((stem) => ENDINGS.map((ending) => stem + ending));
        return path.endsWith('.json') ? path : sources;
      })
      .find((path) => this.host.has(path));
  }

  isPackage(module: string): boolean {
    return this.inWorkspace(module).length > 0;
  }

  versionsOf(name: string, from: string): string | undefined {
    return npmVersionsOf(name, from, this.host, (path, ...keys) => this.at(path, ...keys));
  }

  private aliasesOf(module: string, from: string): string[] {
    const configured = foldersAbove(from).flatMap((folder) => [
      ...['tsconfig.json', 'jsconfig.json', 'tsconfig.app.json'].flatMap((name) =>
        this.byConfig(module, joinPaths(folder, name)),
      ),
      ...mapped(module, this.at(joinPaths(folder, 'package.json'), 'imports'), folder),
    ]);
    return [...configured, ...this.inWorkspace(module)];
  }

  private byConfig(module: string, config: string, depth = 0): string[] {
    if (!this.host.has(config)) return [];
    const baseUrl = this.at(config, 'compilerOptions', 'baseUrl');
    const base = joinPaths(folderOf(config), typeof baseUrl === 'string' ? baseUrl : '');
    const extended = depth < MAX_EXTENDED ? textsIn(this.at(config, 'extends')) : [];
    return [
      ...mapped(module, this.at(config, 'compilerOptions', 'paths'), base),
      ...(baseUrl === undefined ? [] : [joinPaths(base, module)]),
      ...extended.flatMap((other) =>
        this.byConfig(module, joinPaths(folderOf(config), other.replace(/(\.json)?$/, '.json')), depth + 1),
      ),
    ];
  }

  private inWorkspace(module: string): string[] {
    this.packages ??= new Map(
      this.host.files
        .filter((path) => /(^|\/)package\.json$/.test(path))
        .map((path) => [this.at(path, 'name'), path]),
    );
    const [name = ''] = /^(@[^/]+\/)?[^/]+/.exec(module) ?? [];
    const manifest = this.packages.get(name);
    if (manifest === undefined) return [];
    const [folder, inside] = [folderOf(manifest), module.slice(name.length)];
    const exports = this.at(manifest, 'exports');
    const hasSubpaths = isObject(exports) && Object.keys(exports).some((key) => key.startsWith('.'));
    const main =
      inside === '' ? ['source', 'module', 'main'].flatMap((key) => textsIn(this.at(manifest, key))) : [];
    return [
      ...mapped(`.${inside}`, hasSubpaths ? exports : { '.': exports ?? null }, folder),
      ...[...main, `src${inside}`, inside].map((path) => joinPaths(folder, path)),
    ];
  }

  private at(path: string, ...keys: string[]): Json | undefined {
    if (!this.parsed.has(path))
      this.parsed.set(path, this.host.has(path) ? parseConfig(this.host.read(path) ?? '') : undefined);
    return valueAt(this.parsed.get(path), keys);
  }
}

/** A lock file is large and plain JSON. A tsconfig is small and may have comments. */
function parseConfig(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return parse(text) as Json | undefined;
  }
}

/** Applies a map whose keys and values may each contain one `*`. The longest matching key comes first. */
function mapped(module: string, map: Json | undefined, base: string): string[] {
  return Object.entries(isObject(map) ? map : {})
    .sort(([a], [b]) => b.length - a.length)
    .flatMap(([pattern, targets]) => {
      const [before = '', after] = pattern.split('*');
      const fits =
        after === undefined ? module === before : module.startsWith(before) && module.endsWith(after);
      const middle = module.slice(before.length, module.length - (after?.length ?? 0));
      return fits ? textsIn(targets).map((target) => joinPaths(base, target.split('*').join(middle))) : [];
    });
}

function textsIn(value: Json | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(textsIn);
  if (isObject(value)) return Object.values(value).flatMap(textsIn);
  return typeof value === 'string' ? [value] : [];
}
