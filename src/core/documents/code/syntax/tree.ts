import type { ExactNumber } from '../../../model/json/value.js';
import type { Span } from '../../../model/source-file.js';

/**
 * One syntax tree for TypeScript, JavaScript and Python. It spells out what builds values and names them.
 * Types, parentheses, `as const` and `satisfies` are left out; all other syntax is an `Other`.
 */
export type Node =
  | Literal
  | Template
  | ObjectNode
  | ArrayNode
  | Property
  | Spread
  | Name
  | Member
  | Call
  | Binary
  | Assignment
  | FunctionNode
  | Parameter
  | Return
  | ClassNode
  | Import
  | Export
  | Block
  | Other;

export type Language = 'javascript' | 'python';

export interface Program {
  language: Language;
  text: string;
  root: Block;
  /** Every node, each before those inside it. */
  nodes: readonly Node[];
  /** The names that the file's top level declares. */
  bindings: ReadonlyMap<string, Binding>;
  /** Where each comment is written, from its `#`, `//` or `/*` on. */
  comments: () => Span[];
}

/** Throws `Unparseable` at a fault in the text. */
export type ProgramParser = (text: string, fileName: string) => Program;

/** One variable, with everything in the file that sets or reads it. */
export interface Binding {
  writes: (Assignment | FunctionNode | Parameter | ClassNode | Import)[];
  reads: Name[];
}

interface Base extends Span {
  parent?: Node;
}

export interface Literal extends Base {
  kind: 'literal';
  value: string | number | ExactNumber | boolean | null | undefined;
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

/** An array, a list or a tuple. */
export interface ArrayNode extends Base {
  kind: 'array';
  items: Node[];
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

/** `this` is a name too. A name that the file does not declare has no binding. */
export interface Name extends Base {
  kind: 'name';
  name: string;
  binding?: Binding;
}

/** `object.key`, whose key is a literal, or `object[key]`. */
export interface Member extends Base {
  kind: 'member';
  object: Node;
  key: Node;
}

/** Also `new`, and a tagged template, whose one argument is the template. */
export interface Call extends Base {
  kind: 'call';
  callee: Node;
  args: Node[];
  keywords: (Property | Spread)[];
}

export interface Binary extends Base {
  kind: 'binary';
  operator: string;
  left: Node;
  right: Node;
}

/** Whatever sets a variable, a member or a class's field. A target that is an object or an array destructures. */
export interface Assignment extends Base {
  kind: 'assignment';
  target: Node;
  /** Missing where the text does not give it: a bare declaration, `with … as`, `del`. */
  value?: Node;
  /** `+=` and its like, which change what is there. */
  isUpdate?: boolean;
  /** Python only. */
  annotation?: Node;
  /** The scope in which the target's names are new. Without it they are looked up. */
  declares?: 'block' | 'function';
}

/** Also a method or a lambda. A body that is an expression is one `Return`. */
export interface FunctionNode extends Base {
  kind: 'function';
  /** Only where the function declares a name: in its scope, or as a method of its class. */
  name?: Name;
  decorators: Node[];
  parameters: Parameter[];
  body: Node[];
  /** Names that Python's `global` and `nonlocal` leave to an outer scope. */
  outerNames?: string[];
}

export interface Parameter extends Base {
  kind: 'parameter';
  target: Node;
  /** Python only. */
  annotation?: Node;
  default?: Node;
}

export interface Return extends Base {
  kind: 'return';
  value?: Node;
}

/** Its fields are assignments in `body`, and its methods functions. */
export interface ClassNode extends Base {
  kind: 'class';
  name?: Name;
  decorators: Node[];
  bases: Node[];
  body: Node[];
}

/** One imported name. */
export interface Import extends Base {
  kind: 'import';
  /** As written: `./a.js`, `zod`, `..models`. */
  module: string;
  /** Its name in that module: `default` for a default import, `*` for the whole module. */
  imported: string;
  /** Missing for what is only passed on, and for Python's `import *`. */
  local?: Name;
}

/** `export default`, `export { a as b }` and `export … from`. An exported declaration is only a declaration. */
export interface Export extends Base {
  kind: 'export';
  /** `*` passes on all of another module's names. */
  exported: string;
  value: Node;
}

/** A scope that is no function or class: the file, a JavaScript block or loop, a comprehension. */
export interface Block extends Base {
  kind: 'block';
  body: Node[];
}

export interface Other extends Base {
  kind: 'other';
  /** A choice (`?:`, `??`, `or`) has the value of one of its children. */
  isChoice?: boolean;
  children: Node[];
}
