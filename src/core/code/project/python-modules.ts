import { unique } from '../../model/collections.js';
import { words } from '../../model/text.js';
import { folderOf, foldersAbove, joinPaths } from './paths.js';
import type { CodeHost, ModuleSystem } from './project.js';
import { PythonVersions } from './python-versions.js';

const IMPORT = /^[ \t]*(?:from +([\w.]+) +import +(\([^)]*\)|(?:.*\\\r?\n)*.*)|import +(.*))/gm;

const STANDARD_MODULES = new Set(
  words(`__future__ abc argparse ast asyncio atexit base64 builtins collections concurrent contextlib contextvars copy csv
  dataclasses datetime decimal email enum functools glob hashlib html http importlib inspect io ipaddress itertools json
  logging math operator os pathlib pkgutil platform pprint queue random re secrets shlex shutil signal socket sqlite3 ssl
  string subprocess sys tempfile textwrap threading time traceback types typing typing_extensions urllib uuid warnings
  weakref xml zoneinfo`),
);

export function isStandardModule(module: string): boolean {
  return STANDARD_MODULES.has(module.split('.')[0] ?? '');
}

const isPackage = (folder: string, host: CodeHost): boolean =>
  folder !== '' && host.has(joinPaths(folder, '__init__.py'));

/** A file's dotted name, starting at the outermost package that contains it. */
export function moduleNameOf(path: string, host: CodeHost): string {
  const root = foldersAbove(path).find((folder) => !isPackage(folder, host)) ?? '';
  return path
    .slice(root.length)
    .replace(/^\/|(\/?__init__)?\.py$/g, '')
    .replaceAll('/', '.');
}

/** Resolves imports by relative name, or from any folder that may be on the module path. */
export class PythonModules implements ModuleSystem {
  private readonly versions: PythonVersions;
  private names: Set<string> | undefined;
  private sourceRoots: string[] | undefined;

  constructor(private readonly host: CodeHost) {
    this.versions = new PythonVersions(host);
  }

  importsIn(text: string): { module: string; name?: string }[] {
    const namesIn = (list: string): string[] =>
      list
        .replace(/#.*/g, '')
        .split(',')
        .flatMap((one) => /[\w.*]+/.exec(one) ?? []);
    return [...text.matchAll(IMPORT)].flatMap(([, module, names = '', modules = '']) =>
      module
        ? namesIn(names).map((name) => ({ module, name }))
        : namesIn(modules).map((one) => ({ module: one })),
    );
  }

  resolve(module: string, from: string): string | undefined {
    const { host } = this;
    const dots = module.search(/[^.]|$/);
    const find = (roots: readonly string[], asFile = true): string | undefined =>
      roots
        .map((root) => joinPaths(root, module.replaceAll('.', '/')))
        .flatMap((path) => [joinPaths(path, '__init__.py'), ...(asFile ? [`${path}.py`] : [])])
        .find((path) => host.has(path));
    if (dots > 0) return find([joinPaths(folderOf(from), '../'.repeat(dots - 1))], dots < module.length);
    if (isStandardModule(module)) return undefined;

    const folders = foldersAbove(from);
    const outside = folders.filter((folder) => !isPackage(folder, host));
    const found =
      find(outside.flatMap((folder) => [folder, joinPaths(folder, 'src')])) ??
      (module.split('.').every((name) => this.hasName(name)) ? find(this.otherRoots()) : undefined);
    // A package's own folder is on the path only for its scripts, so `import mcp` next to an `mcp.py` is the library.
    const [top = ''] = module.split('.');
    const inPackage = found ?? find(folders);
    return found ?? (inPackage && this.isScriptImport(top, inPackage, from) ? inPackage : undefined);
  }

  alsoRun(module: string, name: string, from: string): string[] {
    const submodule =
      name === '*' ? undefined : this.resolve(`${module.replace(/[^.]$/, '$&.')}${name}`, from);
    return submodule ? [submodule] : [];
  }

  versionsOf(name: string, from: string): string | undefined {
    return this.versions.of(name, from);
  }

  versionsInFile(name: string, path: string): string | undefined {
    return this.versions.inScript(name, path);
  }

  /** Whether any folder or file has this name. Most imports are external, so this avoids searching a workspace. */
  private hasName(name: string): boolean {
    this.names ??= new Set(this.host.files.flatMap((path) => path.replace(/\.py$/, '').split('/')));
    return this.names.has(name);
  }

  /** A module that imports its own name wraps a library of that name. */
  private isScriptImport(top: string, path: string, from: string): boolean {
    const importsItself = this.importsIn(this.host.read(path) ?? '').some(({ module }) => module === top);
    return (path.endsWith('__init__.py') || !importsItself) && this.versions.of(top, from) === undefined;
  }

  /** Where the other packages of a workspace have their sources. */
  private otherRoots(): string[] {
    return (this.sourceRoots ??= unique(
      this.host.files
        .filter((path) => /\/(?:pyproject\.toml|setup\.py)$/.test(path))
        .flatMap((path) => [joinPaths(folderOf(path), 'src'), folderOf(path)]),
    ));
  }
}
