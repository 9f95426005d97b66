import { folderOf, foldersAbove, joinPaths } from './paths.js';
import type { CodeHost, ModuleSystem } from './project.js';

const IMPORT = /^[ \t]*(?:from +([\w.]+) +import +(\([^)]*\)|.*)|import +(.*))/gm;

/** Imports by relative name, or from any folder above the file that may be on the module path. */
export class PythonModules implements ModuleSystem {
  constructor(private readonly host: CodeHost) {}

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
    const dots = module.search(/[^.]|$/);
    // A package's own folder is not on the path, so `import mcp` beside an `mcp.py` in a package is the library.
    const isPackage = (folder: string): boolean => this.host.has(joinPaths(folder, '__init__.py'));
    const roots =
      dots > 0
        ? [joinPaths(folderOf(from), '../'.repeat(dots - 1))]
        : foldersAbove(from).flatMap((folder) =>
            isPackage(folder) && folder !== '' ? [] : [folder, joinPaths(folder, 'src')],
          );
    return roots
      .map((root) => joinPaths(root, module.replaceAll('.', '/')))
      .flatMap((path) => [joinPaths(path, '__init__.py'), `${path}.py`])
      .find((path) => this.host.has(path));
  }

  alsoRun(module: string, name: string, from: string): string[] {
    const submodule =
      name === '*' ? undefined : this.resolve(`${module.replace(/[^.]$/, '$&.')}${name}`, from);
    return submodule ? [submodule] : [];
  }

  versionsOf(): string | undefined {
    return undefined;
  }
}
