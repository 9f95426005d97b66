import { groupBy } from '../../../model/collections.js';
import { chainOf, textOf } from '../syntax/query.js';
import type { Node } from '../syntax/tree.js';
import { Aliases } from './aliases.js';
import type { Codebase, CodeFile } from './codebase.js';
import { folderOf, foldersAbove, joinPaths } from './paths.js';

const SCRIPT_ENDINGS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];

/** A longer file is a bundle of libraries, which is not worth parsing for one name. */
const LONGEST_IMPORTED = 500_000;

/** Copies of libraries. */
export const VENDORED = /(^|\/)(_?vendor(ed)?|third[-_]?party)\//i;

/** Finds the files that imports lead to. Those of installed libraries lead nowhere. */
export class Modules {
  private readonly aliases: Aliases;
  private goFolders: Map<string, string[]> | undefined;

  constructor(private readonly code: Codebase) {
    this.aliases = new Aliases(code);
  }

  /** For Go it is any one file of the package. */
  imported(specifier: string, from: CodeFile): CodeFile | undefined {
    if (VENDORED.test(specifier)) return undefined;
    const path = this.candidates(specifier, from).find((each) => this.code.textAt(each) !== undefined);
    const isWorthParsing = path !== undefined && (this.code.textAt(path) ?? '').length <= LONGEST_IMPORTED;
    return isWorthParsing ? this.code.fileAt(path) : undefined;
  }

  /** The files whose top-level names a file can use without an import: itself, or its Go package. */
  packageOf({ name, language }: CodeFile): string[] {
    return language === 'go' ? (this.goPackages().get(folderOf(name)) ?? [name]) : [name];
  }

  /** The entries, and all that they import. This parses them all, so it is kept for when nothing else decides. */
  reached(): Set<string> {
    const reached = new Set(this.code.host.entries);
    for (const path of reached) {
      const file = this.code.fileAt(path);
      if (!file) continue;
      const imported = file.program.nodes.flatMap((node) => {
        const specifiers = [specifierOf(node), file.language === 'python' && submoduleOf(node)];
        return specifiers.flatMap((each) => (each ? (this.imported(each, file)?.name ?? []) : []));
      });
      for (const other of [...this.packageOf(file), ...imported]) reached.add(other);
    }
    return reached;
  }

  private candidates(specifier: string, { name, language }: CodeFile): string[] {
    if (language === 'python') return pythonFiles(specifier, name);
    if (language === 'go') return this.goFiles(specifier, name);
    const isRelative = specifier.startsWith('.');
    const paths = isRelative
      ? [joinPaths(folderOf(name), specifier)]
      : this.aliases.pathsFor(specifier, name);
    return paths.flatMap((path) => {
      const stems = [path.replace(/\.[cm]?[jt]sx?$/, ''), joinPaths(path, 'index')];
      return stems.flatMap((stem) => SCRIPT_ENDINGS.map((ending) => stem + ending));
    });
  }

  private goFiles(specifier: string, from: string): string[] {
    return foldersAbove(from).flatMap((folder) => {
      const module = /^module\s+"?([^\s"]+)/m.exec(this.code.textAt(joinPaths(folder, 'go.mod')) ?? '')?.[1];
      if (module === undefined || !`${specifier}/`.startsWith(`${module}/`)) return [];
      return this.goPackages().get(joinPaths(folder, specifier.slice(module.length))) ?? [];
    });
  }

  private goPackages(): Map<string, string[]> {
    const all = (): string[] => (this.code.host.groups[0]?.() ?? []).filter((path) => path.endsWith('.go'));
    return (this.goFolders ??= groupBy(all(), folderOf));
  }
}

/** The module that an import or a call of `require` names. */
export function specifierOf(node: Node): string | undefined {
  if (node.kind === 'import') return node.module;
  if (node.kind !== 'call') return undefined;
  const isLoading = node.callee.kind === 'other' || chainOf(node.callee).join('.') === 'require';
  return isLoading && node.args.length === 1 ? textOf(node.args[0]) : undefined;
}

/** Python's `from a import b` may mean the module `a.b`. */
export function submoduleOf(node: Node): string | undefined {
  return node.kind === 'import' ? `${node.module.replace(/[^.]$/, '$&.')}${node.imported}` : undefined;
}

function pythonFiles(specifier: string, from: string): string[] {
  const dots = specifier.search(/[^.]|$/);
  const roots =
    dots > 0
      ? [joinPaths(folderOf(from), '../'.repeat(dots - 1))]
      : foldersAbove(from).flatMap((folder) => [folder, joinPaths(folder, 'src')]);
  return roots.flatMap((root) => {
    const path = joinPaths(root, specifier.replaceAll('.', '/'));
    return [joinPaths(path, '__init__.py'), `${path}.py`];
  });
}
