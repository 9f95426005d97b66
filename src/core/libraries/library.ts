import type { Interpreter, Language } from '../code/interpret/interpreter.js';
import {
  nativeFunction,
  type Arguments,
  type Native,
  type ObjectValue,
  type Origin,
  type Value,
} from '../code/interpret/value.js';
import { Version } from '../code/project/version.js';
import { programOf } from '../code/syntax/query.js';
import type { Node } from '../code/syntax/tree.js';
import { own } from '../model/json/value.js';
import type { Registrations } from './registrations.js';

/** The model of one package: how its exports behave, as far as tools are concerned. */
export interface Library {
  /** The package's name, as `list` shows it. */
  id: string;
  /** The modules that it is imported from. Each also matches its submodules. */
  modules: readonly string[];
  /** By export name, in any of those modules. Any other export is unknown. */
  exports: Record<string, (context: LibraryContext) => Value | undefined>;
  /**
   * The library's object that has these methods, such as a server. In a project that imports the library, an unknown
   * object is assumed to be this object when one of them is called.
   */
  receiver?: { methods: readonly string[]; assume: (context: LibraryContext) => Value };
  /** Resolves the names that a snippet uses without importing them. */
  snippetNames?: Record<string, Origin>;
}

export interface LibraryContext {
  interpreter: Interpreter;
  tools: Registrations;
  /** The import or the member that names the export. */
  node: Node;
  origin: Origin;
}

/** A language with its libraries. It is loaded only for a project that has tools in that language. */
export interface LanguageSupport {
  language: Language;
  libraries: readonly Library[];
  /** The JSON Schema of a schema library's value, for when no other library specifies the conversion. */
  defaultSchemaOf(value: Value, context: LibraryContext): Value | undefined;
  /** Adds the tools that the language's libraries can only find after the program has ended. */
  finish?(program: EndedProgram): void;
}

export interface EndedProgram extends Pick<LibraryContext, 'interpreter' | 'tools'> {
  /** The files that were run. */
  files: ReadonlySet<string>;
  objects: readonly ObjectValue[];
}

export function coversModule({ modules }: Library, module: string, names: readonly string[] = []): boolean {
  // In Python a submodule may be reached as a member, as in `from google import genai`.
  const path = `${[module, ...names].join('.')}.`;
  return modules.some((name) => path.startsWith(`${name}/`) || path.startsWith(`${name}.`));
}

/** The project's versions of a package, at the file that imports the library. */
export function versionOf(
  name: string,
  { interpreter, node }: Pick<LibraryContext, 'interpreter' | 'node'>,
): Version {
  return new Version(interpreter.project.versionsOf(name, programOf(node).path));
}

export type Method = (args: Arguments) => Value | undefined;

/** An export that is a function or a class. */
export function exportedFunction(
  call: (args: Arguments, context: LibraryContext) => Value | undefined,
): Library['exports'][string] {
  return (context) =>
    nativeFunction(context.node, context.origin.names.at(-1) ?? context.origin.module, (args) =>
      call(args, context),
    );
}

/** An object of a library, with these methods and fields. Any other member is unknown. */
export function libraryObject(
  node: Node,
  name: string,
  members: Record<string, Method | Value | undefined>,
  data?: unknown,
): Native {
  const get = (key: string, place: Node): Value | undefined => {
    const member = own(members, key);
    return typeof member === 'function' ? nativeFunction(place, `${name}.${key}`, member) : member;
  };
  return { kind: 'native', node, name, get, data };
}
