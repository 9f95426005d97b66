import { join, resolve } from 'node:path';
import { projectOf } from '../../core/code/project/module-systems.js';
import type { CodeHost, CodeProject } from '../../core/code/project/project.js';
import { languageOf } from '../../core/code/syntax/language.js';
import type { LanguageId } from '../../core/code/syntax/tree.js';
import { decode } from '../../core/documents/decode.js';
import { groupBy } from '../../core/model/collections.js';
import type { Diagnostic } from '../../core/model/diagnostic.js';
import { emptyDocument } from '../../core/model/document.js';
import { FILE_START } from '../../core/model/source-file.js';
import { failedToolSet, type ToolSet } from '../../core/model/tool-set.js';
import { filesImportedBy, findEntryPoints, findReachableFiles } from '../../core/read/code/entry-points.js';
import type { CodeOptions, CodeReading } from '../../core/read/code/read-project.js';
import { builtKindOf, isTestCode, type FileRole } from '../../core/read/file-roles.js';
import { isWithin, pathFrom, statOf } from '../files/paths.js';
import { roleIn, type CandidateFile } from '../discovery/find-files.js';
import type { Project } from '../project.js';
import { codeRootOf, hostFor, type CodeTree } from './code-tree.js';
import { loadLanguage } from './load-language.js';

/** The source files that are relevant to a run, although its paths do not name them. */
export interface RelatedFiles {
  /**
   * Files that are also checked: their tools use a file of the run, or come from a package that a named directory
   * imports, or the run's tools need them and they have syntax errors.
   */
  affected: string[];
  /** Their tools are sent together with those of the run. They are only needed to check the whole list. */
  sentWith: string[];
}

/** The tools in a project's code. Each language is interpreted once, for all the files of a run. */
export class ProjectCode {
  private readonly root: string;
  /** By absolute path. Undefined for a file that is unrelated to tools. */
  private readonly readings = new Map<string, CodeReading | undefined>();
  /** The files that tools in other files depend on. */
  private readonly used = new Set<string>();
  /** The used files that contain a part of such a tool. */
  private readonly shared = new Set<string>();
  /** The used files that could not be parsed, so that a part of a tool is unknown. */
  private readonly unparsed = new Set<string>();
  private host: CodeHost | undefined;
  private whole: CodeReading[] | undefined;

  constructor(
    private readonly project: Project,
    private readonly tree: CodeTree,
  ) {
    this.root = codeRootOf(project);
  }

  /** Interprets the code that the files of a run are part of. */
  async open(candidates: readonly CandidateFile[]): Promise<RelatedFiles> {
    const related: RelatedFiles = { affected: [], sentWith: [] };
    const host = await hostFor(
      this.project,
      this.tree,
      candidates.map(({ path }) => path),
    );
    this.host = host;
    // Only JavaScript imports JSON.
    for (const [language, files] of groupBy(candidates, ({ path }) => languageOf(path) ?? 'javascript')) {
      const reading = await this.read(language, host, files);
      for (const { path } of files) this.readings.set(path, reading);
      if (reading)
        this.addRelated(reading, new Set(files.map(({ path }) => pathFrom(this.root, path))), related);
    }
    return related;
  }

  async toolSetOf(candidate: CandidateFile, options: CodeOptions): Promise<ToolSet | undefined> {
    if (!this.readings.has(candidate.path)) await this.open([candidate]);
    const path = pathFrom(this.root, candidate.path);
    const foundBy = this.used.has(path) && options.foundBy === 'named' ? 'claimed' : options.foundBy;
    const found = this.readings.get(candidate.path)?.toolSetAt(path, { ...options, foundBy });
    if (found) found.diagnostics.push(...this.encodingProblemsOf(candidate.path, found, options));
    return found ?? (options.exact ? this.syntaxErrorIn(path) : undefined);
  }

  /** Only a tool's own text matters. Python may declare another encoding, so it is an error only for an output. */
  private encodingProblemsOf(path: string, { document }: ToolSet, { exact }: CodeOptions): Diagnostic[] {
    const isDamaged = (text = ''): boolean => text.includes('\ufffd');
    const files = this.dependenciesOf(path).filter((file) =>
      isDamaged(this.host?.read(pathFrom(this.root, file))),
    );
    if (files.length === 0 || !isDamaged(JSON.stringify(document.values))) return [];
    return files.flatMap((file) => {
      const { diagnostic } = decode(this.tree.read(file));
      const message = `A tool here has a character that cannot be read, and ${this.project.show(file)} is not UTF-8.`;
      const elsewhere = file === path ? {} : { message, span: FILE_START };
      return diagnostic
        ? { ...diagnostic, ...elsewhere, document, atMost: exact ? undefined : 'warning' }
        : [];
    });
  }

  /** Whether tools need a file that could not be parsed. */
  isUnparsedDependency(path: string): boolean {
    return this.unparsed.has(pathFrom(this.root, path));
  }

  /** A truncated source may no longer appear to define tools. That must not be mistaken for their removal. */
  private async syntaxErrorIn(path: string): Promise<ToolSet | undefined> {
    const [language, { host }] = [languageOf(path), this];
    const text = host?.read(path) ?? '';
    if (!language || !host || !/tool/i.test(text)) return undefined;
    const code = projectOf(language, host);
    code.programAt(path, (await loadLanguage(language)).language);
    const failure = code.failures.get(path)?.diagnostic;
    return failure && failedToolSet(emptyDocument(host.show(path), text), failure);
  }

  /** Interprets all the code, unless `isWhole` says that `open` has already done so. */
  async allReadings(isWhole: boolean): Promise<CodeReading[]> {
    if (this.whole) return this.whole;
    const readings = isWhole ? [...new Set(this.readings.values())] : [];
    if (!isWhole) {
      const host = await hostFor(this.project, this.tree, []);
      for (const language of new Set(host.files.flatMap((path) => languageOf(path) ?? [])))
        readings.push(await this.read(language, host));
    }
    return (this.whole = readings.flatMap((reading) => reading ?? []));
  }

  /** Whether another file's tools may have findings in this one. */
  isShared(path: string): boolean {
    return this.shared.has(pathFrom(this.root, path));
  }

  dependenciesOf(path: string): string[] {
    const files = this.readings.get(path)?.dependenciesOf(pathFrom(this.root, path)) ?? [];
    return [...files].map((file) => join(this.root, file));
  }

  private async read(
    language: LanguageId,
    host: CodeHost,
    files: readonly CandidateFile[] = [],
  ): Promise<CodeReading | undefined> {
    const code = projectOf(language, host);
    const relative = ({ path }: CandidateFile): string => pathFrom(this.root, path);
    const asked = new Map(files.map((file) => [relative(file), file]));
    const own = host.files.filter(
      (path) => languageOf(path) === language && this.isOwn(path, host, asked.get(path)),
    );
    const entryPoints = findEntryPoints(code, own, {
      wanted: files.length === 0 || own.every((path) => asked.has(path)) ? undefined : [...asked.keys()],
      named: files.filter(({ foundBy }) => foundBy === 'named').map(relative),
    });
    if (entryPoints.files.length === 0) return undefined;
    const [{ CodeReading }, support] = await Promise.all([
      import('../../core/read/code/read-project.js'),
      loadLanguage(language),
    ]);
    return new CodeReading(code, support, entryPoints);
  }

  /** Whether a file may be run as an entry point. Other files are still read when they are imported. */
  private isOwn(path: string, host: CodeHost, asked: CandidateFile | undefined): boolean {
    const { project, root } = this;
    const absolute = join(root, path);
    if (asked?.foundBy === 'named') return true;
    const role = asked ? (asked.mayBeTest ? 'maybe-test' : 'source') : roleIn(project, absolute, root);
    if (role === 'test' || role === 'external') return false;
    if (!asked && project.settings?.isExcluded(pathFrom(project.home, absolute))) return false;
    const text = host.read(path) ?? '';
    return (
      !(role === 'maybe-test' && isTestCode(text)) &&
      (asked?.foundBy === 'claimed' || !builtKindOf(path, text))
    );
  }

  private addRelated(reading: CodeReading, asked: ReadonlySet<string>, related: RelatedFiles): void {
    const { project, root } = this;
    const imported = this.packagesImportedByDirectories(reading.project, asked);
    const roleOf = (path: string): FileRole => roleIn(project, join(root, path), root);
    const isSource = (path: string): boolean => !['test', 'external'].includes(roleOf(path));
    // A file with a test-like name, such as fixtures.ts, is not a test if the project's own server serves its tools.
    const isServed = (path: string): boolean =>
      roleOf(path) === 'test' && reading.serversOf(path).some(isSource);
    const isWanted = (path: string): boolean => {
      const absolute = join(root, path);
      const isLeftOut = project.settings?.isLeftOut(pathFrom(project.home, absolute)) ?? false;
      return !isLeftOut && (isSource(path) || isServed(path));
    };
    const affected = reading.paths().filter((path) => {
      for (const other of reading.filesUsedBy(path)) if (other !== path) this.shared.add(other);
      const used = [...reading.dependenciesOf(path)].filter((other) => other !== path && asked.has(other));
      for (const other of used) this.used.add(other);
      const isOther = !asked.has(path) && isWanted(path);
      return isOther && (used.length > 0 || imported.has(path));
    });
    const unparsed = [...asked, ...affected].flatMap((path) => reading.unparsedDependenciesOf(path));
    for (const path of unparsed) this.unparsed.add(path);
    affected.push(
      ...new Set(unparsed.filter((path) => !asked.has(path) && isWanted(path) && languageOf(path))),
    );
    const checked = new Set([...asked, ...affected]);
    const sentWith = reading
      .paths()
      .filter(
        (path) => !checked.has(path) && reading.filesSentWith(path).some((other) => checked.has(other)),
      );
    for (const [kind, paths] of [
      ['affected', affected],
      ['sentWith', sentWith],
    ] as const) {
      for (const path of paths.map((each) => join(root, each))) {
        related[kind].push(path);
        this.readings.set(path, reading);
      }
    }
  }

  /** A directory that is a package also includes the workspace packages that it imports. */
  private packagesImportedByDirectories(code: CodeProject, asked: ReadonlySet<string>): Set<string> {
    const { cwd, paths } = this.project.options;
    const packages = (paths.length > 0 ? paths : ['.'])
      .map((path) => resolve(cwd, path))
      .filter((path) => path !== this.root && statOf(join(path, 'package.json')));
    const inside = [...asked].filter((path) =>
      packages.some((folder) => isWithin(folder, join(this.root, path))),
    );
    return findReachableFiles(inside, (path) => filesImportedBy(path, code));
  }
}
