import { join, resolve } from 'node:path';
import { UserError } from '../core/model/errors.js';
import type { Severity } from '../core/model/severity.js';
import { quote } from '../core/model/text.js';
import type { FoundBy } from '../core/read/read-tool-set.js';
import { Boundary, outsideProject } from './files/boundary.js';
import type { Entry } from './files/entry.js';
import { existsIn, isWithin, KNOWN_EXTENSION, pathFrom, statOf } from './files/paths.js';
import type { RunOptions } from './options.js';
import type { Project } from './project.js';
import type { RunnableSource } from './sources/runnable.js';
import { STANDARD_INPUT, STANDARD_INPUT_NAME } from './standard-input.js';
import { isCodeFile, isOthersCode } from '../core/read/code/sniff.js';

/** A file that the run will look at. */
export interface CandidateFile {
  path: string;
  foundBy: FoundBy;
  /** Its bytes, if it is not on the disk. */
  content?: Uint8Array;
  /** The source that is run in its stead. */
  runnable?: RunnableSource;
  /** Why it is not read. */
  unreadable?: { severity: Severity; message: string };
}

/** The files that the paths of a run stand for; with no paths, those of the whole project. */
export async function findFiles(project: Project): Promise<Map<string, CandidateFile>> {
  const finder = new Finder(project);
  const { options, home } = project;
  const { cwd, paths } = options;
  const isException = (path: string): boolean => path.startsWith('!') && !statOf(resolve(cwd, path));
  const wanted = paths.filter((path) => !isException(path));

  if (wanted.length === 0) {
    // A config that lies elsewhere is no reason to search its folder, unless it says that tools are there.
    const isElsewhere = project.config.include && !isWithin(home, cwd) && !isWithin(cwd, home);
    for (const folder of isElsewhere ? [cwd, home] : [cwd])
      await finder.addFolder(folder, project.boundary, true);
  }
  for (const path of wanted) await finder.addPath(path);

  if (wanted.length < paths.length) {
    const { matcherFor } = await import('../core/config/globs.js');
    const isExcepted = matcherFor(
      paths.filter(isException).map((path) => path.slice(1)),
      existsIn(cwd),
    );
    for (const path of finder.found.keys()) if (isExcepted(pathFrom(cwd, path))) finder.found.delete(path);
  }
  return finder.withLinks();
}

/** Standard input is checked as a file in the working directory would be, so the config applies to it. */
export function standardInputFile({ cwd, stdin, ignoreUnknown }: RunOptions): CandidateFile {
  return {
    path: join(cwd, STANDARD_INPUT_NAME),
    foundBy: ignoreUnknown ? 'discovered' : 'named',
    content: stdin,
  };
}

class Finder {
  readonly found = new Map<string, CandidateFile>();
  private readonly links = new Map<string, Boundary>();

  constructor(private readonly project: Project) {}

  async addPath(given: string): Promise<void> {
    const { options, boundary, files } = this.project;
    if (given === STANDARD_INPUT && options.stdin) {
      const file = standardInputFile(options);
      return void this.found.set(file.path, file);
    }
    const path = resolve(options.cwd, given);
    // A name that exists is never a pattern, whatever brackets it has.
    if (given === '' || !statOf(path, { followLinks: false })) return this.addGlob(given);
    if (!options.trustPaths && !boundary.resolve(path)) throw outsideProject(given);
    if (statOf(path)?.isDirectory()) return this.addFolder(path, boundary.with(path), false);
    if (!options.ignoreUnknown) return void this.found.set(path, { path, foundBy: 'named' });
    const isSkipped = this.isLeftOut(path) || this.project.show(path).split('/').includes('node_modules');
    if (isCodeFile(path) && !this.wantsCode(path, options.cwd, true)) return;
    if (isSkipped || (await files.isIgnored(path))) return;
    if (isWithin(options.cwd, path) && boundary.resolve(path) !== path) this.links.set(path, boundary);
    else this.discover(path);
  }

  async addFolder(folder: string, boundary: Boundary, appliesInclude: boolean): Promise<void> {
    const { files, settings, home } = this.project;
    const entries = await files.under(folder, {
      wantsFile: (path) =>
        this.wants(path, folder, settings?.isAskedFor(pathFrom(home, path)) ?? false) &&
        !(appliesInclude ? this.isLeftOut(path) : this.isExcluded(path)),
      wantsFolder: (path) => !settings?.isWhollyExcluded(pathFrom(home, path)),
    });
    for (const entry of entries) this.addEntry(entry, boundary);
  }

  private async addGlob(pattern: string): Promise<void> {
    const { options, files } = this.project;
    const { folderMatcher, namesExtension, parsePattern } = await import('../core/config/globs.js');
    const { base, glob } = parsePattern(pattern, existsIn(options.cwd));
    if (glob === '') throw new UserError(`${quote(pattern)} does not exist.`);
    const folder = resolve(options.cwd, base);
    const boundary = options.trustPaths ? this.project.boundary.with(folder) : this.project.boundary;
    if (!boundary.resolve(folder)) throw outsideProject(pattern);
    // A glob that matches only ignored files is no typo, so the disk is asked first.
    const matches = new Set((await import('./files/glob.js')).expandGlob(glob, folder));
    if (matches.size === 0) throw new UserError(`No file matches ${quote(pattern)}.`);
    const mayHoldMatch = folderMatcher(glob);
    const entries = await files.under(folder, {
      wantsFile: (path) =>
        matches.has(path) && this.wants(path, folder, namesExtension(glob)) && !this.isExcluded(path),
      wantsFolder: (path) => mayHoldMatch(pathFrom(folder, path)),
    });
    const isThroughLink = boundary.resolve(folder) !== folder;
    for (const entry of entries)
      this.addEntry(isThroughLink && entry.kind === 'file' ? { ...entry, kind: 'link' } : entry, boundary);
  }

  /** `isAskedFor` says that a pattern names the file's extension. */
  private wants(path: string, folder: string, isAskedFor: boolean): boolean {
    return isCodeFile(path)
      ? this.wantsCode(path, folder, isAskedFor)
      : isAskedFor || KNOWN_EXTENSION.test(path);
  }

  /** A run that converts takes only the code that it is asked for. The searched folder itself may have any name. */
  private wantsCode(path: string, folder: string, isAskedFor: boolean): boolean {
    const { options, config, home } = this.project;
    if (config.code === false) return false;
    if (config.include?.includes(pathFrom(home, path))) return true;
    const onlyChecks = options.command === 'check' && options.outDir === undefined;
    return (onlyChecks || isAskedFor) && !isOthersCode(pathFrom(folder, path));
  }

  /** What the user chose not to check out is worth a word only where the config says that tools are. */
  private addEntry(entry: Entry, boundary: Boundary): void {
    const { path, kind } = entry;
    if (kind === 'file') this.discover(path);
    else if (kind === 'link') this.links.set(path, boundary);
    else if (kind === 'unreadable-folder')
      this.refuse(path, 'warning', `This folder cannot be read: ${entry.reason}.`);
    else if (kind === 'absent-submodule' && this.isClaimed(path))
      this.refuse(path, 'warning', 'This submodule is not checked out.');
  }

  /** Links come last, so that a file that was also found under its own name is checked once. */
  withLinks(): Map<string, CandidateFile> {
    const seen = new Set(this.links.size > 0 ? this.found.keys() : []);
    for (const [path, boundary] of this.links) {
      if (!statOf(path) && this.isClaimed(path)) this.refuse(path, 'warning', 'This link is broken.');
      if (!statOf(path)?.isFile()) continue;
      const real = boundary.resolve(path);
      if (real === undefined)
        this.refuse(path, 'notice', 'This link leads outside the project, so it was not read.');
      else if (!seen.has(real) && !this.project.manifest.paths.has(real)) this.discover(path);
      seen.add(real ?? path);
    }
    return this.found;
  }

  private discover(path: string): void {
    const { manifest, configPath } = this.project;
    if (manifest.paths.has(path) || path === configPath || this.found.has(path)) return;
    this.found.set(path, { path, foundBy: this.isClaimed(path) ? 'claimed' : 'discovered' });
  }

  private refuse(path: string, severity: Severity, message: string): void {
    if (!this.found.has(path))
      this.found.set(path, { path, foundBy: 'discovered', unreadable: { severity, message } });
  }

  private isClaimed(path: string): boolean {
    return this.project.settings?.isClaimed(pathFrom(this.project.home, path)) ?? false;
  }

  private isLeftOut(path: string): boolean {
    return this.project.settings?.isLeftOut(pathFrom(this.project.home, path)) ?? false;
  }

  private isExcluded(path: string): boolean {
    return this.project.settings?.isExcluded(pathFrom(this.project.home, path)) ?? false;
  }
}
