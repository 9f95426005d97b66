import type { Environment, Interpreter } from '../../code/interpret/interpreter.js';
import { createInterpreter } from '../../code/interpret/create-interpreter.js';
import {
  alternativesOf,
  unknown,
  type Arguments,
  type ArrayValue,
  type Branch,
  type ClassValue,
  type FunctionValue,
  type ObjectValue,
  type Origin,
  type Scope,
  type Settled,
  type Unknown,
  type Value,
} from '../../code/interpret/value.js';
import type { CodeProject } from '../../code/project/project.js';
import { programOf, sourceOf } from '../../code/syntax/query.js';
import type { FunctionNode, Name, Node } from '../../code/syntax/tree.js';
import {
  coversModule,
  type LanguageSupport,
  type Library,
  type LibraryContext,
} from '../../libraries/library.js';
import { Registrations } from '../../libraries/registrations.js';
import { memoise } from '../../model/collections.js';
import { own } from '../../model/json/value.js';

export interface UnknownCall {
  callee: Settled;
  args: Arguments;
  result: Unknown;
}

export interface SkippedCode {
  test: Node;
  body: readonly Node[];
  scope: Scope;
  branch: Branch | undefined;
}

const isAboutTools = memoise((node: Node) => /tool|schema|regist|description: *["'`]/i.test(sourceOf(node)));
const startsServer = memoise((node: Node) =>
  /server|mcp|agent|main|start|init|setup|import\(/i.test(sourceOf(node)),
);

/** Connects the interpreter to the libraries, and records the values that the code creates for the tool search. */
export class ProgramEnvironment implements Environment {
  readonly interpreter: Interpreter;
  readonly tools = new Registrations(() => this.interpreter);
  /** The objects, including instances, that were created in the files that are run, in order. */
  readonly objects: ObjectValue[] = [];
  /** The first instance of each class. */
  readonly instances = new Map<ClassValue, ObjectValue>();
  readonly arrays: ArrayValue[] = [];
  readonly classes: ClassValue[] = [];
  /** One value for each function that is defined in those files. */
  readonly functions = new Map<FunctionNode, FunctionValue>();
  readonly unknownCalls: UnknownCall[] = [];
  readonly unknownDecorators: { target: FunctionValue | ClassValue; decorator: Node; scope: Scope }[] = [];
  /** Blocks that a condition has always skipped so far, by their first statement. */
  readonly skipped = new Map<Node, SkippedCode>();
  /** The functions and modules that were aborted at their step limit. */
  readonly abandonedCode = new Set<Node>();
  private keys: Map<Value, { key: Node; name: string }> | undefined;
  private readonly executed = new Set<Node>();
  private readonly assumed = new Map<Unknown, Value>();
  private readonly imported = new Map<string, Library[]>();

  constructor(
    readonly support: LanguageSupport,
    private readonly project: CodeProject,
    readonly files: ReadonlySet<string>,
  ) {
    this.interpreter = createInterpreter(support.language, project, this);
  }

  contextAt(node: Node, origin: Origin = { module: '', names: [] }): LibraryContext {
    return { interpreter: this.interpreter, tools: this.tools, node, origin };
  }

  hasLibrary(module: string): boolean {
    return this.support.libraries.some((library) => coversModule(library, module));
  }

  external(origin: Origin, node: Node): Value | undefined {
    const name = origin.names.at(-1);
    if (name === undefined) return undefined;
    const library = this.support.libraries.find(
      (each) => own(each.exports, name) && coversModule(each, origin.module, origin.names),
    );
    return library?.exports[name]?.(this.contextAt(node, origin));
  }

  /** Only a file without imports counts as a snippet. */
  undeclared(node: Name): Value | undefined {
    const origin = this.support.libraries
      .map(({ snippetNames = {} }) => own(snippetNames, node.name))
      .find(Boolean);
    if (!origin || this.project.resolve(origin.module, programOf(node).path)) return undefined;
    return (
      this.external(origin, node) ?? {
        ...unknown(node, `it comes from the package "${origin.module}"`),
        origin,
      }
    );
  }

  method(owner: Unknown, key: string, node: Node): Value | undefined {
    const offering = this.support.libraries.filter(({ receiver }) => receiver?.methods.includes(key));
    if (offering.length === 0 || (owner.origin && !owner.origin.module.startsWith('.'))) return undefined;
    const inUse = [programOf(node).path, ...this.files].flatMap((path) => this.librariesIn(path));
    // A snippet may import nothing at all.
    const library =
      inUse.find((each) => offering.includes(each)) ??
      offering.find(({ id }) => owner.isArgument && this.project.versionsOf(id, programOf(node).path)) ??
      (this.files.size === 1 && this.importsNoPackage(node) ? offering[0] : undefined);
    if (!library?.receiver) return undefined;
    if (!this.assumed.has(owner)) this.assumed.set(owner, library.receiver.assume(this.contextAt(node)));
    return this.interpreter.get(this.assumed.get(owner) as Value, key, node);
  }

  isRunOnImport(path: string): boolean {
    return this.files.has(path);
  }

  mayConcernTools(node: FunctionNode, { values }: Arguments): boolean {
    const isServer = (value: Value): boolean =>
      value.kind === 'native' && this.tools.groups.some((group) => group === value.data);
    return values.some(isServer) || isAboutTools(node) || (this.isRun(node) && startsServer(node));
  }

  made(value: ObjectValue | ArrayValue | FunctionValue | ClassValue): void {
    if (value.kind === 'object' && (this.isRun(value.node) || value.members.has('name') || value.class))
      this.objects.push(value);
    if (value.kind === 'object' && value.class && !this.instances.has(value.class))
      this.instances.set(value.class, value);
    if (!this.isRun(value.node)) return;
    if (value.kind === 'array') this.arrays.push(value);
    else if (value.kind === 'class') this.classes.push(value);
    else if (value.kind === 'function' && !this.functions.has(value.node))
      this.functions.set(value.node, value);
  }

  called(callee: Settled, args: Arguments, result: Unknown): void {
    if (this.isRun(args.node)) this.unknownCalls.push({ callee, args, result });
  }

  decorated(target: FunctionValue | ClassValue, decorator: Node, scope: Scope): void {
    if (this.isRun(decorator)) this.unknownDecorators.push({ target, decorator, scope });
  }

  decided(test: Node, body: readonly Node[], scope: Scope, isRun: boolean): void {
    const [first] = body;
    if (!first || this.executed.has(first) || !this.isRun(first)) return;
    if (isRun) {
      this.executed.add(first);
      this.skipped.delete(first);
    } else if (!this.skipped.has(first))
      this.skipped.set(first, { test, body, scope, branch: this.interpreter.conditions.current });
  }

  abandoned(node: Node): void {
    this.abandonedCode.add(node);
  }

  /** The first key under which each value is stored in an object. Use it only after the program has ended. */
  holders(): Map<Value, { key: Node; name: string }> {
    if (this.keys) return this.keys;
    this.keys = new Map();
    for (const { members } of this.objects.toReversed())
      for (const [name, { key, value }] of members)
        for (const one of alternativesOf(value)) this.keys.set(one, { key, name });
    return this.keys;
  }

  private isRun(node: Node): boolean {
    return this.files.has(programOf(node).path);
  }

  private librariesIn(path: string): Library[] {
    let libraries = this.imported.get(path);
    if (!libraries) {
      const modules = this.project
        .importsOf(path)
        .filter(({ module, files }) => files.length === 0 || this.project.isPackage(module));
      libraries = this.support.libraries.filter((library) =>
        modules.some(({ module, name }) => coversModule(library, module, [name])),
      );
      this.imported.set(path, libraries);
    }
    return libraries;
  }

  /** Schema libraries do not count, because they do not show which library serves the tools. */
  private importsNoPackage(node: Node): boolean {
    const isNeutral = (module: string): boolean =>
      module.startsWith('.') ||
      this.support.language.isStandardModule(module) ||
      this.support.libraries.some((each) => !each.receiver && coversModule(each, module));
    return this.project.importsOf(programOf(node).path).every(({ module }) => isNeutral(module));
  }
}
