import type { Interpreter } from '../../code/interpret/interpreter.js';
import {
  nativeFunction,
  unknown,
  type Arguments,
  type Native,
  type Unknown,
  type Value,
} from '../../code/interpret/value.js';
import { generic } from '../../code/languages/go/generics.js';
import type { Behaviour, GoType } from '../../code/languages/go/types.js';
import { typeValue } from '../../code/languages/go/values.js';
import { Version } from '../../code/project/version.js';
import type { Node } from '../../code/syntax/tree.js';
import { versionReason } from '../../model/unknown-part.js';
import { versionOf, type Library, type LibraryContext } from '../library.js';

// Helpers with which a Go library's module declares its types and functions.

type Export = Library['exports'][string];

/** Declares a struct from the types and `json` tags of its fields. A recursive type is given as a function. */
export function libraryStruct(
  path: string,
  name: string,
  fields: Record<string, [type: GoType | (() => GoType), json?: string]>,
  behaviour: Behaviour = {},
): GoType {
  return {
    kind: 'struct',
    name,
    package: path,
    behaviour,
    fields: Object.entries(fields).map(([field, [type, json = '-']]) => ({
      name: field,
      type: typeof type === 'function' ? type : () => type,
      tag: `json:"${json}"`,
    })),
  };
}

/** Fields of one type that are omitted when empty. Their keys are their names with a lowercase first letter. */
export function optionalFields(
  names: string,
  type: GoType | (() => GoType),
  prefix = '',
): Parameters<typeof libraryStruct>[2] {
  const tagOf = (name: string): string =>
    `${prefix}${name.charAt(0).toLowerCase()}${name.slice(1)},omitempty`;
  return Object.fromEntries(names.split(' ').map((name) => [name, [type, tagOf(name)]]));
}

/** The release of a module that a project uses. A commit between two releases may behave like either. */
export class Release {
  private readonly answers = new Map<string, boolean | undefined>();

  constructor(
    private readonly path: string,
    private readonly version: Version,
  ) {}

  isAtLeast(release: string): boolean | undefined {
    if (!this.answers.has(release)) this.answers.set(release, this.version.isAtLeast(release));
    return this.answers.get(release);
  }

  /** `newer` from a release on, and `older` before it. */
  choose(release: string, newer: Value, older: Value): Value {
    const isNewer = this.isAtLeast(release);
    return isNewer || newer === older ? newer : isNewer === false ? older : this.unknownAt(newer.node);
  }

  unknownAt(node: Node): Unknown {
    return unknown(node, versionReason(this.path));
  }
}

/** Creates a module's types once for each release. `fallback` is used if go.mod does not list the module. */
export function memoiseByRelease<T>(
  path: string,
  make: (release: Release) => T,
  fallback?: (context: LibraryContext) => string | undefined,
): (context: LibraryContext) => T {
  const made = new Map<string | undefined, T>();
  return (context) => {
    const range = versionOf(path, context).range ?? fallback?.(context);
    if (!made.has(range)) made.set(range, make(new Release(path, new Version(range))));
    return made.get(range) as T;
  };
}

export function exportedType(typeOf: (context: LibraryContext) => GoType): Export {
  return (context) => typeValue(typeOf(context), context.node, context.interpreter);
}

/** A function that receives its arguments unchanged, including choices, and any explicit type arguments. */
export function goFunction(
  call: (args: Arguments, context: LibraryContext, types: GoType[]) => Value | undefined,
): Export {
  return (context) => {
    const instance = (types: GoType[]): Native =>
      nativeFunction(
        context.node,
        context.origin.names.join('.'),
        (args) => call(args, context, types),
        true,
      );
    return generic(instance([]), instance);
  };
}

/** Applies functional options to `argument`, each under its conditions. */
export function applyOptions(
  { values, rest, node }: Pick<Arguments, 'values' | 'rest' | 'node'>,
  argument: Value,
  interpreter: Interpreter,
  whenUnknown: (by: Unknown) => void,
): void {
  for (const value of values) {
    interpreter.conditions.forkPresent(value, (one) => {
      if (one.kind !== 'unknown') interpreter.call(one, { node, values: [argument] });
      else if (!one.isUnreachable) whenUnknown(one);
      return one;
    });
  }
  if (rest) whenUnknown(rest);
}
