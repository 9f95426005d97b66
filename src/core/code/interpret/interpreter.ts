import type { CodeProject, Parser } from '../project/project.js';
import type {
  Each,
  FunctionNode,
  LanguageId,
  Name,
  Node,
  Other,
  Program,
  Switch,
  While,
} from '../syntax/tree.js';
import type { Conditions, Truth } from './conditions.js';
import type {
  Arguments,
  ArrayValue,
  Branch,
  ClassValue,
  Condition,
  FunctionValue,
  ObjectValue,
  Origin,
  Scope,
  Settled,
  Unknown,
  Value,
} from './value.js';

/**
 * Evaluates a project's code, as far as that is possible without its input and its packages. It has no side effects
 * outside its own values. `createInterpreter` assembles it from the other files in this folder.
 */
export interface Interpreter {
  readonly language: Language;
  readonly project: CodeProject;
  readonly environment: Environment;
  readonly conditions: Conditions;
  /** The modules and functions that are running, the innermost last. */
  readonly frames: Frame[];
  /** Every function that has been called. */
  readonly entered: Set<FunctionNode>;
  /** The number of calls to unknown code. */
  unknownCalls: number;
  /** The number of errors that the code has thrown, under any condition. */
  throws: number;
  /** The number of steps used so far. */
  readonly steps: number;
  /** Counts steps, and aborts the current call if it exceeds its limit. */
  step(count?: number): void;
  /** Runs a call, or an entry point such as a module, with a step limit. Undefined if it exceeded the limit. */
  limited<T>(kind: 'call' | 'entry', run: () => T): T | undefined;
  /** Ensures that the next stage has steps available, however many the previous stage used. */
  renewSteps(): void;
  evaluate(node: Node, scope: Scope): Value;
  execute(body: readonly Node[], scope: Scope): Flow;
  call(callee: Value, args: Arguments): Value;
  /** Reads an attribute, such as a field or a method. */
  get(owner: Value, key: string, node: Node): Value;
  /** Runs a file of the project, once. Undefined if it cannot be read. */
  load(path: string): Module | undefined;
  /** The value of an import. */
  import(module: string, name: string, node: Node): Value;
  /** Looks up a module's top-level name or re-export. */
  exportOf(module: Module, name: string, node: Node): Value | undefined;
}

/** How a statement ends: normally, with a jump (`return`, `break` or `continue`), or with an error. */
export type Flow = 'next' | 'jumped' | 'threw';

export interface Frame {
  /** Missing for a module. */
  call?: { callee: FunctionValue; args: Arguments };
  /** The conditions at its start. */
  entry: Branch | undefined;
  returns: { when: Condition[]; value: Value }[];
  /** The running loops and switches, with the number of jumps out of each. */
  loops: { node: Each | While | Switch; breaks: number; continues: number }[];
  /** What a generator or a comprehension has yielded. */
  yields?: ArrayValue | undefined;
}

export interface Module {
  program: Program;
  scope: Scope;
  /** Its named exports. A function in this map is called when the name is read. */
  exports: Map<string, Value | (() => Value)>;
  /** The modules whose names it re-exports. */
  reExports: (() => Value)[];
}

/** The language-specific part of the interpreter. An operation that returns `undefined` has an unknown result. */
export interface Language extends Parser {
  id: LanguageId;
  constructorName: string;
  /** A method receives its object as its first parameter, and an object without a class has no attributes. */
  hasExplicitSelf: boolean;
  /** Every top-level name of a file can be imported. */
  exportsAllNames: boolean;
  /** Resolves a name that the file does not declare. */
  global(name: Name, module: Module, interpreter: Interpreter): Value | undefined;
  /** Resolves an import that is not a named export, such as a submodule. `*` is the whole module. */
  otherExport(module: Module, name: string, node: Node, interpreter: Interpreter): Value | undefined;
  /** Resolves a module of the project in a folder that is not a module itself. */
  submodule?(origin: Origin, node: Node, interpreter: Interpreter): Value | undefined;
  /** Evaluates syntax that is specific to this language. */
  evaluate?(node: Other, scope: Scope, interpreter: Interpreter): Value;
  /** Reads an attribute that depends on a value's type. It takes precedence over the interpreter's own rules. */
  attribute?(owner: Settled, key: string, node: Node, interpreter: Interpreter): Value | undefined;
  /** Applies the possible side effects of unknown code, other than changes to objects and arrays. */
  calledUnknown?(callee: Settled, args: Arguments, interpreter: Interpreter): void;
  /** Applies the possible side effects of a function that was skipped. */
  skipped?(callee: FunctionValue, args: Arguments, interpreter: Interpreter): void;
  /** Returns an object with only the members that a spread, a loop or JSON sees, in their order. */
  enumerable?(object: ObjectValue, interpreter: Interpreter, withSymbols: boolean): ObjectValue;
  /** The replacement for a value in JSON. */
  serialised?(value: Settled, interpreter: Interpreter): Value;
  /** Calls the setter of a member. False if it has none. */
  callSetter?(owner: ObjectValue, key: string, value: Value, node: Node, interpreter: Interpreter): boolean;
  /** The built-in methods and properties of a value. */
  member(owner: Settled, key: string, node: Node, interpreter: Interpreter): Value | undefined;
  /** Evaluates `owner[key]`, if that is not a plain member or index access. */
  index?(owner: Settled, key: Settled, node: Node, interpreter: Interpreter): Value | undefined;
  /** The result of reading a missing member. */
  missing(node: Node): Value;
  /** The items of a loop over a value that is not iterated as a plain array. */
  iterate(value: Settled, node: Node, interpreter: Interpreter): ArrayValue | undefined;
  /** Whether a known value is truthy. */
  isTruthy(value: Exclude<Settled, Unknown>, interpreter: Interpreter): Truth;
  /** Converts a value to text, as a template does. */
  toText(value: Settled, interpreter: Interpreter): string | undefined;
  unary(operator: string, operand: Settled, node: Node, interpreter: Interpreter): Value | undefined;
  /** Evaluates a binary operator other than `&&`, `||` and `??`. */
  binary(
    operator: string,
    left: Settled,
    right: Settled,
    node: Node,
    interpreter: Interpreter,
  ): Value | undefined;
  /** Whether a module is in the standard library, whose functions are assumed not to change their arguments. */
  isStandardModule(module: string): boolean;
}

/** Connects the interpreter to the outside: it provides the libraries, and observes what the code creates. */
export interface Environment {
  /** Whether a module belongs to a supported library. */
  hasLibrary(module: string): boolean;
  /** Resolves an export of a supported library. */
  external(origin: Origin, node: Node): Value | undefined;
  /** Resolves a name that a snippet uses without importing it. */
  undeclared(name: Name): Value | undefined;
  /** Resolves a library's method on an unknown object, such as a server that is passed as an argument. */
  method(owner: Unknown, key: string, node: Node): Value | undefined;
  /** Whether importing a file runs it immediately. Other files run when one of their names is first read. */
  isRunOnImport(path: string): boolean;
  /** Whether a function that does I/O may be related to tools. If not, it is skipped. */
  mayConcernTools(node: FunctionNode, args: Arguments): boolean;
  /** Called when the code has created a value. */
  made(value: ObjectValue | ArrayValue | FunctionValue | ClassValue): void;
  /** Called after a call to unknown code, which returned `result`. */
  called(callee: Settled, args: Arguments, result: Unknown): void;
  /** Called when the code has applied an unknown decorator. */
  decorated(target: FunctionValue | ClassValue, decorator: Node, scope: Scope): void;
  /** Called when a condition with a known result has run or skipped these statements. */
  decided(test: Node, body: readonly Node[], scope: Scope, isRun: boolean): void;
  /** Called when a function or a module has exceeded its step limit. */
  abandoned(node: Node): void;
}
