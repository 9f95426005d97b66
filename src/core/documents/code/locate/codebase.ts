import type { SourceFile, SourceRange } from '../../../model/source-file.js';
import { Unparseable } from '../../faults.js';
import { outlineGo } from '../syntax/go/parse.js';
import { languageOf } from '../syntax/language.js';
import type { Language, Node, Program, ProgramParser } from '../syntax/tree.js';

/** How the search gets at code. Paths are as reports show them. */
export interface CodeHost {
  /** Undefined for what is no file, or may not be read. */
  read(path: string): string | undefined;
  parsers: Partial<Record<Language, ProgramParser>>;
  /** The files to search, the author's own first. A later group is listed only for a tool that is in no earlier one. */
  groups: readonly (() => readonly string[])[];
  /** The files that the source starts from, as far as that is known. */
  entries: readonly string[];
  /** The project's package.json files. */
  manifests: readonly string[];
}

export interface CodeFile extends SourceFile {
  language: Language | 'go';
  program: Program;
}

export function parsedLanguageOf(path: string): CodeFile['language'] | undefined {
  return path.endsWith('.go') ? 'go' : languageOf(path);
}

/** A project's code. A file is read and parsed when it is first needed, and only once. */
export class Codebase {
  private readonly texts = new Map<string, string | undefined>();
  private readonly files = new Map<string, CodeFile | undefined>();
  private readonly byRoot = new Map<Node, CodeFile>();

  constructor(readonly host: CodeHost) {}

  textAt(path: string): string | undefined {
    if (!this.texts.has(path)) this.texts.set(path, this.host.read(path));
    return this.texts.get(path);
  }

  /** Undefined also for a file that does not parse. */
  fileAt(path: string): CodeFile | undefined {
    if (!this.files.has(path)) this.files.set(path, this.parse(path));
    return this.files.get(path);
  }

  fileOf(node: Node): CodeFile {
    let root = node;
    while (root.parent) root = root.parent;
    return this.byRoot.get(root) as CodeFile;
  }

  rangeOf(node: Node): SourceRange {
    return { file: this.fileOf(node), span: { start: node.start, end: node.end } };
  }

  private parse(name: string): CodeFile | undefined {
    const [text, language] = [this.textAt(name), parsedLanguageOf(name)];
    const parser = language === 'go' ? outlineGo : language && this.host.parsers[language];
    if (text === undefined || !language || !parser) return undefined;
    try {
      const program = parser(text, name);
      const file = { name, text, comments: program.comments, language, program };
      this.byRoot.set(program.root, file);
      return file;
    } catch (error) {
      if (error instanceof Unparseable || error instanceof RangeError) return undefined;
      throw error;
    }
  }
}
