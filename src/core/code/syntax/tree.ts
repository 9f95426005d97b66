import type { ExactNumber } from '../../model/json/value.js';
import type { SourceFile, Span } from '../../model/source-file.js';

/** One syntax tree for all languages. Syntax that cannot affect a tool is omitted, or becomes an `Other`. */
export type Node =
  | Literal
  | Template
  | ObjectNode
  | ArrayNode
  | Property
  | Spread
  | Name
  | MemberNode
  | Call
  | Unary
  | Binary
  | Conditional
  | Comprehension
  | Assignment
  | FunctionNode
  | Parameter
  | ClassNode
  | Import
  | Export
  | Block
  | If
  | Switch
  | Each
  | While
  | Try
  | Jump
  | Other;

export type LanguageId = 'javascript' | 'python' | 'go';

/** The languages of a snippet, the page and the library. The parser for Go has to be loaded from files. */
export type SnippetLanguage = Exclude<LanguageId, 'go'>;

/** The result of a parser. */
export interface ParsedText {
  body: Node[];
  /** The span of each comment, including its `#`, `//` or `/*`. */
  comments: () => Span[];
}

/** A parsed file, with its nodes linked to their parents and its names to their bindings. */
export interface Program extends SourceFile {
  /** Relative to the project's root, with forward slashes. */
  path: string;
  root: Block;
  /** The variables of the top level. */
  bindings: ReadonlyMap<string, Binding>;
}

/** One variable. */
export interface Binding {
  name: string;
  scope: ScopeNode;
  /** The functions inside its scope that assign to it. */
  writers?: FunctionNode[];
  visibleFrom?: number | undefined;
}

export type ScopeNode = Block | FunctionNode | ClassNode | Comprehension | Each;

interface Base extends Span {
  parent?: Node;
  program?: Program;
}

/** A `break` or `continue` with a label exits the statement with that label. */
export interface Labelled extends Base {
  label?: string | undefined;
}

export interface Literal extends Base {
  kind: 'literal';
  value: string | number | ExactNumber | boolean | RegExp | null | undefined;
}

/** A template string or an f-string: its text as literals, between its expressions. */
export interface Template extends Base {
  kind: 'template';
  parts: Node[];
}

export interface ObjectNode extends Base {
  kind: 'object';
  members: (Property | Spread)[];
}

export interface ArrayNode extends Base {
  kind: 'array';
  items: Node[];
  collection?: 'tuple' | 'set';
}

/** A member of an object, or a keyword argument. A key that is not computed is a literal. */
export interface Property extends Base {
  kind: 'property';
  key: Node;
  value: Node;
}

/** `...value`, `*value` or `**value`. */
export interface Spread extends Base {
  kind: 'spread';
  value: Node;
}

/** `this` and `super` are names too. A name that the file does not declare has no binding. */
export interface Name extends Base {
  kind: 'name';
  name: string;
  binding?: Binding | undefined;
  /** In a declaration: before this offset, the name still refers to the outer scope. */
  visibleFrom?: number | undefined;
}

/** `object.key`, whose key is a literal, or `object[key]`. */
export interface MemberNode extends Base {
  kind: 'member';
  object: Node;
  key: Node;
  /** It has brackets, in a language where an item is not an attribute. */
  isIndex?: boolean;
  /** It is part of a chain with `?.`. */
  isOptional?: boolean;
}

/** Also `new`, and a tagged template. */
export interface Call extends Base {
  kind: 'call';
  callee: Node;
  args: Node[];
  keywords: (Property | Spread)[];
  isOptional?: boolean;
  isNew?: boolean;
}

/** An operator such as `!`, `-`, `typeof`, `delete`, `await`, `yield` or `yield*`. */
export interface Unary extends Base {
  kind: 'unary';
  operator: string;
  operand: Node;
}

/** Operators use JavaScript's spelling if it has an equivalent: `&&`, `||`, `??`, `==`, `in`, `,`. */
export interface Binary extends Base {
  kind: 'binary';
  operator: string;
  left: Node;
  right: Node;
}

export interface Conditional extends Base {
  kind: 'conditional';
  test: Node;
  then: Node;
  otherwise: Node;
}

/** Collects what its body yields. For an object, that is pairs of a key and a value. */
export interface Comprehension extends Base {
  kind: 'comprehension';
  makes: 'array' | 'set' | 'object';
  body: Node[];
}

/** Sets a variable, a member or a class's field. A target that is an object or an array destructures. */
export interface Assignment extends Base {
  kind: 'assignment';
  target: Node;
  /** Missing in a bare declaration. */
  value?: Node | undefined;
  /** The `+` of `+=`. */
  operator?: string | undefined;
  /** The declared type, in languages whose libraries read it. The interpreter does not evaluate it. */
  annotation?: Node | undefined;
  /** The scope in which the target's names are new. Without it they are looked up. */
  declares?: 'block' | 'function' | undefined;
  /** It is evaluated when its variable is first read, regardless of its position in the scope. */
  isLazy?: boolean;
  /** An instance field, as opposed to a static one. */
  isInstanceField?: boolean;
}

/** Also a method or a lambda. A body that is an expression is one `return`. */
export interface FunctionNode extends Base {
  kind: 'function';
  /** Only where the function declares a name: in its scope, or as a method of its class. */
  name?: Name | undefined;
  decorators: Node[];
  parameters: Parameter[];
  body: Node[];
  /** The declared type of its result. */
  returns?: Node | undefined;
  /** It exists from the start of its scope. */
  isHoisted?: boolean;
  /** It has no `this` of its own. */
  isArrow?: boolean;
  /** An instance method, as opposed to a static one. */
  isInstanceMethod?: boolean;
  isGenerator?: boolean;
  isAsync?: boolean;
  accessor?: 'get' | 'set' | undefined;
  /** Names that Python's `global` and `nonlocal` bind to an outer scope. */
  outerNames?: string[];
}

/** Also a default value inside a pattern, as in `{ a = 1 }`. */
export interface Parameter extends Base {
  kind: 'parameter';
  target: Node;
  annotation?: Node | undefined;
  default?: Node | undefined;
  /** It collects the remaining arguments or keywords, or is keyword-only. */
  takes?: 'arguments' | 'keywords' | 'keyword' | undefined;
  /** A constructor's parameter that is also a field. */
  isField?: boolean;
}

/** Its fields are assignments in `body`, and its methods functions. */
export interface ClassNode extends Base {
  kind: 'class';
  name?: Name | undefined;
  decorators: Node[];
  bases: Node[];
  /** As in `class A(TypedDict, total=False)`. */
  keywords: (Property | Spread)[];
  body: Node[];
}

/** One imported name. */
export interface Import extends Base {
  kind: 'import';
  /** As written: `./a.js`, `zod`, `..models`. */
  module: string;
  /** Its name in that module: `default` for a default import, `*` for the whole module. */
  imported: string;
  /** Missing for an import that is an expression, or that only runs the module. */
  local?: Name | undefined;
}

export interface Export extends Base {
  kind: 'export';
  /** `*` re-exports all the names of a module, as Python's `import *` also does. */
  exported: string;
  value: Node;
}

export interface Block extends Base {
  kind: 'block';
  body: Node[];
  /** For a function's body that is parsed only when it first runs. Throws `Unparseable` at an error. */
  parseBody?: (() => Node[]) | undefined;
}

export interface If extends Base {
  kind: 'if';
  test: Node;
  then: Node[];
  otherwise: Node[];
}

/** A case falls through to the next one until a `break`. The default has no test. */
export interface Switch extends Labelled {
  kind: 'switch';
  subject: Node;
  cases: { test?: Node | undefined; body: Node[] }[];
}

/** A loop over a collection. `variable` has no initial value, and is assigned each item. */
export interface Each extends Labelled {
  kind: 'each';
  variable: Assignment;
  collection: Node;
  /** By default, the loop uses the language's normal iteration. */
  over?: 'keys' | 'entries' | undefined;
  body: Node[];
}

export interface While extends Labelled {
  kind: 'while';
  /** The body runs once before the first test. */
  isTestedLast?: boolean;
  test: Node;
  body: Node[];
  /** Runs after the body, also after `continue`. */
  update: Node[];
}

export interface Try extends Base {
  kind: 'try';
  body: Node[];
  handler: Node[];
  finally: Node[];
}

export interface Jump extends Labelled {
  kind: 'jump';
  to: 'return' | 'break' | 'continue' | 'throw';
  value?: Node | undefined;
}

/** Without a form, its children are evaluated, and its own value is unknown. */
export interface Other extends Base {
  kind: 'other';
  /** Syntax that only one language has, and that the language evaluates itself. */
  form?: string;
  children: Node[];
}
