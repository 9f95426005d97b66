import { languageOf } from '../../core/code/syntax/language.js';
import { decode, type DecodedText } from '../../core/documents/decode.js';
import type { ToolSet } from '../../core/model/tool-set.js';
import type { CodeOptions } from '../../core/read/code/read-project.js';
import { mayHoldToolsInCode } from '../../core/read/code/sniff.js';
import { isSkippedCode, skippedCode } from '../../core/read/skipped-code.js';
import type { CandidateFile } from '../discovery/find-files.js';
import type { Project } from '../project.js';
import type { CodeTree } from './code-tree.js';
import type { ProjectCode, RelatedFiles } from './project-code.js';

/** Whether a file is interpreted as a part of its project. */
export function isProjectCode({ path, content, runnable, unreadable }: CandidateFile): boolean {
  return languageOf(path) !== undefined && !content && !runnable && !unreadable;
}

/** The way from a run to its project's code. A run that meets no tools in code loads nothing more. */
export class CodeFiles {
  private code: Promise<ProjectCode> | undefined;
  /** All the project's code has been looked at. */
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
    const files = candidates.filter(isProjectCode);
    // Where only some files are named, they may hold a part of a tool that is defined in another.
    const { paths, command, sources = [] } = this.project.options;
    const isWholeProject = paths.length === 0;
    this.isWhole = isWholeProject && command === 'check' && sources.length === 0;
    if (files.length > 0 && (!isWholeProject || files.some(({ path }) => this.showsTools(path))))
      return (await this.load()).open(files);
    for (const { path } of files) this.withoutTools.add(path);
    return { affected: [], sentWith: [] };
  }

  /** Whether a file is known to have nothing to do with tools, so that it need not be read again. */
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
    // A source's tools must not go missing, so it is read, or told why it cannot be.
    if (options.foundBy !== 'named' && !options.exact && isSkippedCode(name, decoded, options.foundBy))
      return skippedCode(name, decoded.text);
    return (await this.load()).toolSetOf(candidate, options);
  }

  /** The names of the tools that the project's code defines. */
  async toolNames(): Promise<ReadonlySet<string>> {
    if (this.project.config.code === false || (this.isWhole && !this.code)) return new Set();
    return (await this.load()).toolNames(this.isWhole);
  }

  private showsTools(path: string): boolean {
    try {
      return mayHoldToolsInCode(decode(this.read(path)).text, path);
    } catch {
      // It is read again for its own sake, and reported then.
      return true;
    }
  }

  private load(): Promise<ProjectCode> {
    return (this.code ??= Promise.all([import('./project-code.js'), import('./code-tree.js')]).then(
      ([{ ProjectCode }, { workingTree }]) =>
        new ProjectCode(this.project, this.tree ?? workingTree(this.project)),
    ));
  }
}
