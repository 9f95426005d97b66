import { join, resolve, sep } from 'node:path';
import type { Wording } from '../../core/model/diagnostic.js';
import { UserError } from '../../core/model/errors.js';
import type { Severity } from '../../core/model/severity.js';
import { quote } from '../../core/model/text.js';
import { isCodeFile } from '../../core/read/code/sniff.js';
import { isTestOrExternal, roleOf, type FileRole } from '../../core/read/file-roles.js';
import type { FoundBy } from '../../core/read/read-tool-set.js';
import { Boundary, outsideProject } from '../files/boundary.js';
import type { Entry, Filter } from '../files/entry.js';
import {
  existsIn,
  EXTENSIONS,
  isWithin,
  KNOWN_EXTENSION,
  pathFrom,
  repositoryRoot,
  statOf,
} from '../files/paths.js';
import type { RunOptions } from '../options.js';
import type { Project } from '../project.js';
import type { RunnableSource } from '../sources/runnable.js';
import { STANDARD_INPUT, STANDARD_INPUT_NAME } from './standard-input.js';

/** A file that the run will look at. */
export interface CandidateFile {
  path: string;
  foundBy: FoundBy;
  /** Its bytes, if it is not on the disk. */
  content?: Uint8Array;
  /** The source that is run instead. */
  runnable?: RunnableSource;
  /** Its name is one that tests have too, so it is skipped if its content is a test's. */
  mayBeTest?: boolean;
  /** It is code outside `include`, so it only stands for the tools that depend on it. */
  isOnlyDependency?: boolean;
  /** Why it is not read. */
  unreadable?: Wording & { severity: Severity; rule?: 'not-checked' };
}

/**
 * The files that the paths of a run select; with no paths, those of the whole project. `withIgnored` adds the
 * git-ignored files that `include` names literally, which no commit has.
 */
export async function findFiles(
  project: Project,
  { withIgnored = false } = {},
): Promise<Map<string, CandidateFile>> {
  const finder = new Finder(project);
  const { options, home } = project;
  const { cwd, paths } = options;
  const isException = (path: string): boolean => path.startsWith('!') && !statOf(resolve(cwd, path));
  const wanted = paths.filter((path) => !isException(path));

  if (wanted.length === 0) {
    // The folder of a config elsewhere is only searched if the config says that tools are there.
    const isElsewhere = project.config.include && !isWithin(home, cwd) && !isWithin(cwd, home);
    for (const folder of isElsewhere ? [cwd, home] : [cwd])
      await finder.addFolder(folder, project.boundary, true);
    if (withIgnored) await finder.addIgnoredIncludes();
  }
  for (const path of wanted) await finder.addPath(path);

  await finder.addSparseFiles();

  if (wanted.length < paths.length) {
    const { matcherFor } = await import('../../core/config/globs.js');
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

/**
 * A file's role by its name, in a search of `folder`. The name of that folder, and the names in `include`, are ignored.
 */
export function roleIn({ settings, home }: Project, path: string, folder: string): FileRole {
  const role = roleOf(pathFrom(folder, path));
  if (role === 'source') return role;
  const included = settings?.includedRole(pathFrom(home, path));
  return included === 'source' || included === 'maybe-test' ? included : role;
}

/** A hook may be given a file that the commit deletes. */
async function isInLastCommit(path: string, cwd: string): Promise<boolean> {
  const { git } = await import('../files/git.js');
  const root = repositoryRoot(cwd);
  return (
    root !== undefined && git(root, ['rev-parse', '--verify', `HEAD:${pathFrom(root, path)}`]) !== undefined
  );
}

class Finder {
  readonly found = new Map<string, CandidateFile>();
  private readonly links = new Map<string, Boundary>();
  private readonly sparse: string[] = [];
  private readonly maybeTests = new Set<string>();
  /** The real paths of the linked folders that were followed. */
  private readonly followed = new Set<string>();

  constructor(private readonly project: Project) {}

  async addPath(given: string): Promise<void> {
    const { options, boundary, files } = this.project;
    if (given === STANDARD_INPUT && options.stdin) {
      const file = standardInputFile(options);
      return void this.found.set(file.path, file);
    }
    const path = resolve(options.cwd, given);
    // A name that exists is never a pattern, whatever brackets it has.
    if (given === '' || !statOf(path, { followLinks: false }))
      return options.ignoreUnknown && (await isInLastCommit(path, options.cwd))
        ? undefined
        : this.addGlob(given);
    if (!options.trustPaths && !boundary.resolve(path)) throw outsideProject(given);
    if (statOf(path)?.isDirectory()) return this.addFolder(path, boundary.with(path), false);
    if (!options.ignoreUnknown) return void this.found.set(path, { path, foundBy: 'named' });
    const isInstalled = this.project.show(path).split('/').includes('node_modules');
    if (isCodeFile(path) && !this.wantsCode(path, options.cwd, true)) return;
    const isSkipped = isCodeFile(path) ? this.isExcluded(path) : this.isLeftOut(path);
    if (isSkipped || isInstalled || (await files.isIgnored(path))) return;
    if (this.isLeftOut(path))
      return void this.found.set(path, { path, foundBy: 'discovered', isOnlyDependency: true });
    if (isWithin(options.cwd, path) && boundary.resolve(path) !== path) this.links.set(path, boundary);
    else this.discover(path);
  }

  async addFolder(folder: string, boundary: Boundary, appliesInclude: boolean): Promise<void> {
    const { settings, home } = this.project;
    await this.search(folder, boundary, {
      wantsFile: (path) =>
        this.wants(path, folder, settings?.isAskedFor(pathFrom(home, path)) ?? false) &&
        !(appliesInclude ? this.isLeftOut(path) : this.isExcluded(path)),
      wantsFolder: (path) => !settings?.isWhollyExcluded(pathFrom(home, path)),
    });
  }

  /** Such as a list of tools that the build writes. */
  async addIgnoredIncludes(): Promise<void> {
    const { config, options, home, files, boundary, settings } = this.project;
    if (!config.include || !this.onlyChecks()) return;
    const { isException, parsePattern } = await import('../../core/config/globs.js');
    for (const pattern of config.include.filter((each) => !isException(each))) {
      const base = resolve(home, parsePattern(pattern.replace(/^\/+/, ''), existsIn(home)).base);
      const stats = base !== home && isWithin(options.cwd, base) && boundary.resolve(base) && statOf(base);
      if (!stats || !(await files.isIgnored(stats.isDirectory() ? join(base, '-') : base))) continue;
      const paths = stats.isDirectory() ? (await import('../files/glob.js')).expandGlob('**', base) : [base];
      for (const path of paths) {
        const isAskedFor = settings?.isAskedFor(pathFrom(home, path)) ?? false;
        if (!this.isLeftOut(path) && this.wants(path, home, isAskedFor)) this.links.set(path, boundary);
      }
    }
  }

  /** Links to folders are followed only to check, because `sync` makes an output's name from its source's path. */
  private async search(folder: string, boundary: Boundary, filter: Filter): Promise<Entry[]> {
    const isWantedFolder = (path: string): boolean =>
      this.onlyChecks() &&
      statOf(path)?.isDirectory() === true &&
      filter.wantsFolder(path) &&
      !isTestOrExternal(`${pathFrom(folder, path)}/`);
    const entries = await this.project.files.under(folder, {
      ...filter,
      wantsLink: (path) =>
        statOf(path, { followLinks: false })?.isSymbolicLink() === true && isWantedFolder(path),
    });
    const isThroughLink = boundary.resolve(folder) !== folder;
    for (const entry of entries) {
      if (entry.kind === 'link' && isWantedFolder(entry.path))
        await this.follow(entry.path, boundary, filter);
      else
        this.addEntry(isThroughLink && entry.kind === 'file' ? { ...entry, kind: 'link' } : entry, boundary);
    }
    return entries;
  }

  private async follow(link: string, boundary: Boundary, filter: Filter): Promise<void> {
    const real = boundary.resolve(link);
    if (real === undefined) {
      if (this.project.config.include === undefined || this.mayLeadToIncluded(link)) this.refuseOutside(link);
    } else if (
      !this.followed.has(real) &&
      !isWithin(real, link) &&
      !real.split(sep).includes('node_modules')
    ) {
      this.followed.add(real);
      await this.search(link, boundary, filter);
    }
  }

  private mayLeadToIncluded(folder: string): boolean {
    return EXTENSIONS.concat('ts', 'js', 'py', 'go').some(
      (end) => !this.isLeftOut(join(folder, `tools.${end}`)),
    );
  }

  private async addGlob(pattern: string): Promise<void> {
    const { options, config } = this.project;
    const { folderMatcher, globMatcher, namesExtension, parsePattern } =
      await import('../../core/config/globs.js');
    const { base, glob } = parsePattern(pattern, existsIn(options.cwd));
    if (glob === '') throw new UserError(`${quote(pattern)} does not exist.`);
    const folder = resolve(options.cwd, base);
    const boundary = options.trustPaths ? this.project.boundary.with(folder) : this.project.boundary;
    if (!boundary.resolve(folder)) throw outsideProject(pattern);
    const [matches, mayHoldMatch] = [globMatcher(glob), folderMatcher(glob)];
    const entries = await this.search(folder, boundary, {
      wantsFile: (path) => {
        if (!matches(pathFrom(folder, path))) return false;
        // A glob that literally contains a test's name selects tests.
        const isAskedFor = roleOf(glob) !== 'source' && config.code !== false && namesExtension(glob);
        return (isAskedFor || this.wants(path, folder, namesExtension(glob))) && !this.isExcluded(path);
      },
      wantsFolder: (path) => mayHoldMatch(pathFrom(folder, path)),
    });
    // A glob that matches only ignored files is not a typo.
    if (entries.length === 0 && (await import('../files/glob.js')).expandGlob(glob, folder).length === 0)
      throw new UserError(`No file matches ${quote(pattern)}.`);
  }

  /** `isAskedFor` says that a pattern names the file's extension. */
  private wants(path: string, folder: string, isAskedFor: boolean): boolean {
    return isCodeFile(path)
      ? this.wantsCode(path, folder, isAskedFor)
      : isAskedFor || KNOWN_EXTENSION.test(path);
  }

  /** A run that converts takes only the code that it is asked for. The searched folder itself may have any name. */
  private wantsCode(path: string, folder: string, isAskedFor: boolean): boolean {
    const { config, home } = this.project;
    if (config.code === false) return false;
    if (!this.onlyChecks() && !isAskedFor && !config.include?.includes(pathFrom(home, path))) return false;
    const role = roleIn(this.project, path, folder);
    if (role === 'maybe-test') this.maybeTests.add(path);
    return role === 'source' || role === 'maybe-test';
  }

  private onlyChecks(): boolean {
    const { command, outDir } = this.project.options;
    return command === 'check' && outDir === undefined;
  }

  /** A submodule that is not checked out is reported only where the config says that tools are. */
  private addEntry(entry: Entry, boundary: Boundary): void {
    const { path, kind } = entry;
    if (kind === 'file') this.discover(path);
    else if (kind === 'sparse') this.sparse.push(path);
    else if (kind === 'link') this.links.set(path, boundary);
    else if (kind === 'unreadable-folder')
      this.refuse(path, 'warning', `This folder cannot be read: ${entry.reason}.`);
    else if (kind === 'absent-submodule' && this.isClaimed(path))
      this.refuse(path, 'warning', 'This submodule is not checked out.');
  }

  /** `sync` reports its own missing sources. */
  async addSparseFiles(): Promise<void> {
    const paths = this.sparse.filter((path) => !this.project.manifest.paths.has(path));
    if (paths.length === 0 || !this.onlyChecks()) return;
    for (const [path, wording] of (await import('./sparse-files.js')).sparseWarnings(paths)) {
      const unreadable = { ...wording, rule: 'not-checked', severity: 'warning' } as const;
      this.found.set(path, { path, foundBy: 'discovered', unreadable });
    }
  }

  /** Links come last, so that a file that was also found under its own name is checked once. */
  withLinks(): Map<string, CandidateFile> {
    const seen = new Set(this.links.size > 0 ? this.found.keys() : []);
    for (const [path, boundary] of this.links) {
      if (!statOf(path) && this.isClaimed(path)) this.refuse(path, 'warning', 'This link is broken.');
      if (!statOf(path)?.isFile()) continue;
      const real = boundary.resolve(path);
      if (real === undefined) this.refuseOutside(path);
      else if (!seen.has(real) && !this.project.manifest.paths.has(real)) this.discover(path);
      seen.add(real ?? path);
    }
    return this.found;
  }

  private discover(path: string): void {
    const { manifest, configPath } = this.project;
    if (manifest.paths.has(path) || path === configPath || this.found.has(path)) return;
    const foundBy = this.isClaimed(path) ? 'claimed' : 'discovered';
    this.found.set(path, { path, foundBy, mayBeTest: this.maybeTests.has(path) });
  }

  private refuseOutside(link: string): void {
    const message = 'This link points outside the project, so it was not read.';
    this.refuse(link, this.isClaimed(link) ? 'warning' : 'notice', message);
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
