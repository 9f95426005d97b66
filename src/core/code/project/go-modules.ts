import { groupBy } from '../../model/collections.js';
import { folderOf, foldersAbove, joinPaths } from './paths.js';
import type { CodeHost, ModuleSystem } from './project.js';

const IMPORTS = /^import\s*(?:\((?:[^)/"]|"[^"\n]*"|\/\/.*|\/)*\)|.*)/gm;
/** Represents a file's own package, whose other files it uses without an import. */
export const OWN_PACKAGE = '.';

/** Resolves imports with a project's go.mod files. A package is a folder, represented by its first file. */
export class GoModules implements ModuleSystem {
  private readonly packages: Map<string, string[]>;
  /** The path and folder of each module, the longest path first. */
  private readonly modules: { path: string; folder: string }[];

  constructor(private readonly host: CodeHost) {
    const files = host.files.filter(
      (path) => path.endsWith('.go') && !/_test\.go$|(^|\/)[_.][^/]*$/.test(path),
    );
    this.packages = groupBy(files, folderOf);
    this.modules = host.files
      .filter((path) => /(^|\/)go\.mod$/.test(path) && !/(^|\/)(vendor|testdata)\//.test(path))
      .flatMap((file) => {
        const path = /^\s*module\s+"?([^\s"]+)/m.exec(host.read(file) ?? '')?.[1];
        return path ? { path, folder: folderOf(file) } : [];
      })
      .sort((a, b) => b.path.length - a.path.length);
  }

  importsIn(text: string): { module: string }[] {
    const paths = (text.match(IMPORTS) ?? []).join('\n').match(/"[^"\s]+"/g) ?? [];
    return [OWN_PACKAGE, ...paths.map((path) => path.slice(1, -1))].map((module) => ({ module }));
  }

  resolve(module: string, from: string): string | undefined {
    return this.filesOf(module, from)[0];
  }

  alsoRun(module: string, _name: string, from: string): string[] {
    return this.filesOf(module, from).slice(1);
  }

  /** go.mod names the exact release that is built, also for indirect dependencies. */
  versionsOf(name: string, from: string): string | undefined {
    const manifest = foldersAbove(from)
      .map((folder) => this.host.read(joinPaths(folder, 'go.mod')))
      .find((text) => text !== undefined);
    const path = name.replaceAll('.', '\\.');
    const release = String.raw`${path}"?[ \t]+v(\d+)\.(\d+)\.(\d+)(\S*)`;
    const [, major, minor, patch, suffix = ''] =
      new RegExp(String.raw`^[^/\n]*${path}.*=>\s*${release}`, 'm').exec(manifest ?? '') ??
      new RegExp(String.raw`^\s*(?:require\s+)?"?${release}`, 'm').exec(manifest ?? '') ??
      [];
    if (major === undefined) return undefined;
    // A commit after a release is named after the next patch, and may have anything that the next release has.
    if (!/\d{14}-/.test(suffix)) return `${major}.${minor}.${patch}`;
    if (`${major}${minor}${patch}` === '000') return '*';
    const last = patch === '0' ? `${Math.max(Number(minor) - 1, 0)}.0` : `${minor}.${Number(patch) - 1}`;
    return `>=${major}.${last} <=${major}.${Number(minor) + Number(patch !== '0')}.0`;
  }

  private filesOf(module: string, from: string): string[] {
    if (module === OWN_PACKAGE) return this.packages.get(folderOf(from)) ?? [];
    const owners = this.modules.filter(({ path }) => `${module}/`.startsWith(`${path}/`));
    // Neighbouring examples often have the same module path.
    const isAround = ({ path, folder }: (typeof owners)[number]): boolean =>
      path === owners[0]?.path && foldersAbove(from).includes(folder);
    const owner = owners.find(isAround) ?? owners[0];
    return (owner && this.packages.get(joinPaths(owner.folder, module.slice(owner.path.length)))) ?? [];
  }
}

/** The name that a package most likely has: `yaml` for gopkg.in/yaml.v3, and `openai` for …/openai-go/v3. */
export function packageNameOf(path: string): string {
  const last = path.replace(/[/.]v\d+$/, '').replace(/.*\//, '');
  return last.replace(/^go-|(-sdk)?[-.]go(lang)?$/g, '').replaceAll('-', '');
}
