import { nestedTooDeeply, overLimit, Unparseable } from '../../documents/faults.js';
import { refuseDamagedText } from '../../documents/parse-document.js';
import { LIMITS } from '../../model/input-limits.js';
import { figure } from '../../model/text.js';
import { link } from '../syntax/link.js';
import { programOf } from '../syntax/query.js';
import type { Block, Node, ParsedText, Program } from '../syntax/tree.js';

/** A project's files, on a disk or in a commit. Paths start at its root, and have forward slashes. */
export interface CodeHost {
  /** Excludes installed and ignored files. */
  files: readonly string[];
  has(path: string): boolean;
  /** Undefined for a file that does not exist. */
  read(path: string): string | undefined;
  /** A path as reports show it. */
  show(path: string): string;
}

export interface Parser {
  /** Throws `Unparseable` at an error in the text. */
  parse(text: string, fileName: string): ParsedText;
  /** Names that are assigned in a class body are variables in that body. */
  hasClassScope: boolean;
}

/** Resolves the imports and package versions of one language. It needs no parser. */
export interface ModuleSystem {
  /** The imports that a text appears to have. False positives are harmless. */
  importsIn(text: string): { module: string; name?: string }[];
  /** Resolves a module to a file. Undefined for an external module. */
  resolve(module: string, from: string): string | undefined;
  /** Whether a module that resolves to a file is imported by the name of a package in the workspace. */
  isPackage?(module: string): boolean;
  /** Other files that importing a name runs, such as a package's `__init__.py`. */
  alsoRun?(module: string, name: string, from: string): string[];
  /** The versions of a package that the lock file or the manifest allows, as a semver range. */
  versionsOf(name: string, from: string): string | undefined;
  /** Like `versionsOf`, for languages in which a single file can declare requirements. */
  versionsInFile?(name: string, path: string): string | undefined;
}

interface ResolvedImport {
  module: string;
  name: string;
  files: string[];
}

/** The code of one language in a project. A file is read and parsed when it is first needed, and only once. */
export class CodeProject {
  /** The error for each file that could not be parsed. */
  readonly failures = new Map<string, Unparseable>();
  /** For each file, the files whose names its code has read. */
  readonly reads = new Map<string, Set<string>>();
  private readonly programs = new Map<string, Program | undefined>();
  private readonly imports = new Map<string, readonly ResolvedImport[]>();
  private readonly resolved = new Map<string, string | undefined>();
  private readonly versions = new Map<string, string | undefined>();
  private parsedLength = 0;

  constructor(
    readonly host: CodeHost,
    private readonly system: ModuleSystem,
  ) {}

  /** Resolves a module to a file, for code that reads it. */
  resolve(module: string, from: string): string | undefined {
    const path = this.fileOf(module, from);
    if (path !== undefined) this.reads.set(from, (this.reads.get(from) ?? new Set<string>()).add(path));
    return path;
  }

  private fileOf(module: string, from: string): string | undefined {
    const key = `${from.slice(0, from.lastIndexOf('/') + 1)} ${module}`;
    if (!this.resolved.has(key)) this.resolved.set(key, this.system.resolve(module, from));
    return this.resolved.get(key);
  }

  isPackage(module: string): boolean {
    return this.system.isPackage?.(module) ?? false;
  }

  /** The files that an import runs, in order. */
  filesRunBy(module: string, name: string, from: string): string[] {
    return [this.fileOf(module, from) ?? [], this.system.alsoRun?.(module, name, from) ?? []].flat();
  }

  /** The modules that a file imports, from its text alone. */
  importsOf(path: string): readonly ResolvedImport[] {
    let imports = this.imports.get(path);
    if (!imports) {
      imports = this.system
        .importsIn(this.host.read(path) ?? '')
        .map(({ module, name = '*' }) => ({ module, name, files: this.filesRunBy(module, name, path) }));
      this.imports.set(path, imports);
    }
    return imports;
  }

  versionsOf(name: string, from: string): string | undefined {
    const key = `${from.slice(0, from.lastIndexOf('/') + 1)} ${name}`;
    if (!this.versions.has(key)) this.versions.set(key, this.system.versionsOf(name, from));
    const ofFile = `${from} ${name}`;
    if (!this.versions.has(ofFile))
      this.versions.set(ofFile, this.system.versionsInFile?.(name, from) ?? this.versions.get(key));
    return this.versions.get(ofFile);
  }

  /** Undefined also for a file that does not parse. */
  programAt(path: string, parser: Parser): Program | undefined {
    if (this.programs.has(path)) return this.programs.get(path);
    const text = this.host.read(path);
    let program: Program | undefined;
    try {
      program = text === undefined ? undefined : this.parse(path, text, parser);
    } catch (error) {
      this.recordFailure(path, error);
    }
    this.programs.set(path, program);
    return program;
  }

  /** Parses a deferred function body. After a syntax error, the file counts as failed and the result is unknown. */
  parseBody(block: Block): void {
    const { parseBody, start, end, program } = block;
    block.parseBody = undefined;
    try {
      block.body = parseBody?.() ?? block.body;
    } catch (error) {
      this.recordFailure(programOf(block).path, error);
      const value: Node = { kind: 'other', start, end, program, children: [] };
      block.body = [{ kind: 'jump', start, end, program, to: 'return', value }];
    }
  }

  /** Rethrows an error that is not about the text. */
  private recordFailure(path: string, error: unknown): void {
    if (!(error instanceof Unparseable || error instanceof RangeError)) throw error;
    this.failures.set(path, error instanceof RangeError ? nestedTooDeeply() : error);
  }

  private parse(path: string, text: string, parser: Parser): Program {
    const refuse = (what: string, unit?: string): Unparseable =>
      new Unparseable('limit-exceeded', overLimit(what, unit));
    if (text.length > LIMITS.codeBytes)
      throw refuse(`Larger than ${LIMITS.codeBytes / 2 ** 20} MiB`, 'file of code');
    if (
      text.length > LIMITS.codeValues &&
      text.split(/[,([{]/, LIMITS.codeValues + 1).length > LIMITS.codeValues
    )
      throw refuse(`More than ${figure(LIMITS.codeValues)} values`, 'file of code');
    if ((this.parsedLength += text.length) > LIMITS.projectCodeBytes)
      throw refuse(`More than ${LIMITS.projectCodeBytes / 2 ** 20} MiB of code is related to tools`, 'run');
    try {
      return link({ path, name: this.host.show(path), text }, parser.parse(text, path), parser.hasClassScope);
    } catch (error) {
      // Checked only after a failure, because a string in valid code may contain conflict markers.
      refuseDamagedText(text);
      throw error;
    }
  }
}
