import { languageOf } from '../../core/code/syntax/language.js';
import { decode, type DecodedText } from '../../core/documents/decode.js';
import type { ToolSet } from '../../core/model/tool-set.js';
import type { CodeOptions, CodeReading } from '../../core/read/code/read-project.js';
import { mayHoldToolsInCode } from '../../core/read/code/sniff.js';
import { showsToolMarkers } from '../../core/read/sniff.js';
import { isSkippedCode, skippedCode } from '../../core/read/skipped-code.js';
import type { CandidateFile } from '../discovery/find-files.js';
import type { Project } from '../project.js';
import type { CodeTree } from './code-tree.js';
import type { ProjectCode, RelatedFiles } from './project-code.js';

/** Whether a file is interpreted as a part of its project. */
export function isProjectCode({ path, content, runnable, unreadable }: CandidateFile): boolean {
  return languageOf(path) !== undefined && !content && !runnable && !unreadable;
}

/** Gives a run access to its project's code. A run without tools in code never loads the code reader. */
export class CodeFiles {
  private code: Promise<ProjectCode> | undefined;
  private loaded: ProjectCode | undefined;
  /** All of the project's code has been inspected. */
  isWhole = false;
  private readonly withoutTools = new Set<string>();

  /** By default the code is that of the working tree. */
  constructor(
    private readonly project: Project,
    private readonly read: (path: string) => Uint8Array,
    private readonly tree?: CodeTree,
  ) {}

  /** Interprets the code among a run's files, all at once. */
  async open(candidates: readonly CandidateFile[]): Promise<RelatedFiles> {
    // If only some files are named, they may contain a part of a tool that is defined in another file.
    const { paths, command, sources = [] } = this.project.options;
    const isWholeProject = paths.length === 0;
    const files = candidates.filter(
      (file) => isProjectCode(file) || (!isWholeProject && this.mayBeImported(file)),
    );
    this.isWhole = isWholeProject && command === 'check' && sources.length === 0;
    if (files.length > 0 && (!isWholeProject || files.some(({ path }) => this.appearsToDefineTools(path)))) {
      const { affected, sentWith } = await (await this.load()).open(files);
      // Imported JSON may also be an input of the run.
      const own = new Set(candidates.map(({ path }) => path));
      const isOther = (path: string): boolean => !own.has(path);
      return { affected: affected.filter(isOther), sentWith: sentWith.filter(isOther) };
    }
    for (const { path } of files) this.withoutTools.add(path);
    return { affected: [], sentWith: [] };
  }

  /** Whether a file is known to be unrelated to tools, so that it need not be read again. */
  isWithoutTools({ path }: CandidateFile): boolean {
    return this.withoutTools.has(path);
  }

  /** Undefined for a file without tools, unless it was named. */
  async toolSetOf(
    candidate: CandidateFile,
    decoded: DecodedText,
    options: CodeOptions,
  ): Promise<ToolSet | undefined> {
    const name = this.project.show(candidate.path);
    // A source's tools must not be lost silently, so the file is read or the failure is reported.
    const isNeeded =
      options.foundBy === 'named' ||
      options.exact === true ||
      this.loaded?.isUnparsedDependency(candidate.path);
    if (!isNeeded && isSkippedCode(name, decoded, options.foundBy)) return skippedCode(name, decoded.text);
    return (await this.load()).toolSetOf(candidate, options);
  }

  /** All the project's code that has tools, one reading for each language. */
  async allReadings(): Promise<CodeReading[]> {
    if (this.project.config.code === false || (this.isWhole && !this.code)) return [];
    return (await this.load()).allReadings(this.isWhole);
  }

  /** Whether another file's tools may have findings in this one. */
  isShared(path: string): boolean {
    return this.loaded?.isShared(path) ?? false;
  }

  /** The files that the tools of a file may depend on, itself included. */
  dependenciesOf(path: string): string[] {
    return this.loaded?.dependenciesOf(path) ?? [];
  }

  /** A schema in a separate JSON file, which code may use for a tool. */
  private mayBeImported({ path, foundBy, content, runnable }: CandidateFile): boolean {
    if (!path.endsWith('.json') || foundBy === 'named' || content || runnable) return false;
    try {
      const { text } = decode(this.read(path));
      return this.project.config.code !== false && text.includes('"properties"') && !showsToolMarkers(text);
    } catch {
      return false;
    }
  }

  private appearsToDefineTools(path: string): boolean {
    try {
      return mayHoldToolsInCode(decode(this.read(path)).text, path);
    } catch {
      // The error is reported when the file is read again as an input.
      return true;
    }
  }

  private load(): Promise<ProjectCode> {
    return (this.code ??= Promise.all([import('./project-code.js'), import('./code-tree.js')]).then(
      ([{ ProjectCode }, { workingTree }]) =>
        (this.loaded = new ProjectCode(this.project, this.tree ?? workingTree(this.project))),
    ));
  }
}
