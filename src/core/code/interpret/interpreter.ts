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
 * Works out what a project's code computes, as far as that is possible without its input and its packages. It has
 * no effects outside its own values. `createInterpreter` puts it together from the other files of this folder.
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
  /** How many calls have gone to unknown code. */
  unknownCalls: number;
  /** How many errors the code has thrown, under any condition. */
  throws: number;
  /** How much work has been done. */
  readonly steps: number;
  /** Counts work, and leaves the current call if that has done too much. */
  step(count?: number): void;
  /** Runs a call, or an entry point such as a module, with a limit on its steps. Undefined if it passed the limit. */
  limited<T>(kind: 'call' | 'entry', run: () => T): T | undefined;
  /** Makes sure that steps are left for the next stage, whatever the last one has used. */
  renewSteps(): void;
  evaluate(node: Node, scope: Scope): Value;
  execute(body: readonly Node[], scope: Scope): Flow;
  call(callee: Value, args: Arguments): Value;
  /** An attribute, such as a field or a method. */
  get(owner: Value, key: string, node: Node): Value;
  /** Runs a file of the project, once. Undefined if it cannot be read. */
  load(path: string): Module | undefined;
  /** The value of an import. */
  import(module: string, name: string, node: Node): Value;
  /** A name that a module has at its top level, or gets from a module whose names it passes on. */
  exportOf(module: Module, name: string, node: Node): Value | undefined;
}

/** How a statement ends: the next one runs, or control has left by `return`, `break` or `continue`, or by an error. */
export type Flow = 'next' | 'jumped' | 'threw';

export interface Frame {
  /** Missing for a module. */
  call?: { callee: FunctionValue; args: Arguments };
  /** The conditions at its start. */
  entry: Branch | undefined;
  returns: { when: Condition[]; value: Value }[];
  /** The loops and switches that are running, and how often each has been left. */
  loops: { node: Each | While | Switch; breaks: number; continues: number }[];
  /** What a generator or a comprehension has yielded. */
  yields?: ArrayValue | undefined;
}

export interface Module {
  program: Program;
  scope: Scope;
  /** What it exports by name. A function is called when the name is read. */
  exports: Map<string, Value | (() => Value)>;
  /** The modules whose names it passes on. */
  passesOn: (() => Value)[];
}

/** All that differs between languages. An operation that gives `undefined` has an unknown result. */
export interface Language extends Parser {
  id: LanguageId;
  constructorName: string;
  /** A method gets its object as its first parameter, and an object without a class has items but no attributes. */
  hasExplicitSelf: boolean;
  /** Every name of a file's top level can be imported. */
  exportsAllNames: boolean;
  /** A name that the file does not declare. */
  global(name: Name, module: Module, interpreter: Interpreter): Value | undefined;
  /** An import that the module does not export by name, such as a submodule. `*` is the module as a whole. */
  otherExport(module: Module, name: string, node: Node, interpreter: Interpreter): Value | undefined;
  /** The project's module of this name, in a folder that is no module itself. */
  submodule?(origin: Origin, node: Node, interpreter: Interpreter): Value | undefined;
  /** Syntax that only this language has. */
  evaluate?(node: Other, scope: Scope, interpreter: Interpreter): Value;
  /** An attribute that follows from a value's type. It comes before the interpreter's own rules. */
  attribute?(owner: Settled, key: string, node: Node, interpreter: Interpreter): Value | undefined;
  /** What unknown code may do to its arguments, beyond changing objects and arrays. */
  calledUnknown?(callee: Settled, args: Arguments, interpreter: Interpreter): void;
  /** What a function may have done although it was skipped. */
  skipped?(callee: FunctionValue, args: Arguments, interpreter: Interpreter): void;
  /** An object with only the members that a spread, a loop or JSON gets, in their order. */
  enumerable?(object: ObjectValue, interpreter: Interpreter, withSymbols: boolean): ObjectValue;
  /** What JSON has instead of a value. */
  serialised?(value: Settled, interpreter: Interpreter): Value;
  /** Calls the setter of a member. False if it has none. */
  callSetter?(owner: ObjectValue, key: string, value: Value, node: Node, interpreter: Interpreter): boolean;
  /** The built-in methods and properties of a value. */
  member(owner: Settled, key: string, node: Node, interpreter: Interpreter): Value | undefined;
  /** `owner[key]`, where that is more than a member or an item at a position. */
  index?(owner: Settled, key: Settled, node: Node, interpreter: Interpreter): Value | undefined;
  /** What reading a member that is not there gives. */
  missing(node: Node): Value;
  /** What a loop over a value gets, where that is not the items of an array. */
  iterate(value: Settled, node: Node, interpreter: Interpreter): ArrayValue | undefined;
  /** Whether a known value counts as true. */
  isTruthy(value: Exclude<Settled, Unknown>, interpreter: Interpreter): Truth;
  /** A value as a template writes it. */
  toText(value: Settled, interpreter: Interpreter): string | undefined;
  unary(operator: string, operand: Settled, node: Node, interpreter: Interpreter): Value | undefined;
  /** Any operator but `&&`, `||` and `??`. */
  binary(
    operator: string,
    left: Settled,
    right: Settled,
    node: Node,
    interpreter: Interpreter,
  ): Value | undefined;
  /** Whether a module is part of the language's standard library, whose functions are taken to change no argument. */
  isStandardModule(module: string): boolean;
}

/** What lies outside the project's code: its libraries, and whoever wants to know what the code makes. */
export interface Environment {
  /** Whether a module belongs to a library that tooldef knows. */
  hasLibrary(module: string): boolean;
  /** What such a library exports. */
  external(origin: Origin, node: Node): Value | undefined;
  /** A name that a snippet uses without importing it. */
  undeclared(name: Name): Value | undefined;
  /** A library's method that is called on an unknown object, such as a server that is passed in. */
  method(owner: Unknown, key: string, node: Node): Value | undefined;
  /** Whether importing a file runs it at once. Any other is run when one of its names is first read. */
  isRunOnImport(path: string): boolean;
  /** Whether a function that does input or output may still have to do with tools. If not, it is skipped. */
  mayConcernTools(node: FunctionNode, args: Arguments): boolean;
  /** The code has made a value. */
  made(value: ObjectValue | ArrayValue | FunctionValue | ClassValue): void;
  /** The code has called unknown code, which gave `result`. */
  called(callee: Settled, args: Arguments, result: Unknown): void;
  /** The code has applied an unknown decorator. */
  decorated(target: FunctionValue | ClassValue, decorator: Node, scope: Scope): void;
  /** A decided condition has let these statements run, or kept them from running. */
  decided(test: Node, body: readonly Node[], scope: Scope, isRun: boolean): void;
  /** A function or a module has passed the limit on its steps. */
  abandoned(node: Node): void;
}
