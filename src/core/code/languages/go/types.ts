import type { Interpreter } from '../../interpret/interpreter.js';
import {
  unknownFrom,
  type Arguments,
  type Native,
  type ObjectValue,
  type Settled,
  type Unknown,
  type Value,
} from '../../interpret/value.js';
import type { Node } from '../../syntax/tree.js';
import { words } from '../../../model/text.js';
import { unquote } from './nodes.js';

export const INTEGERS = words('int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 uintptr');
export const NUMBERS = [...INTEGERS, 'float32', 'float64'];

/** A Go type. Its parts are functions, since a type may contain itself and most parts are never needed. */
export interface GoType {
  /** As the package `reflect` names it, or `unknown`, or `parameter` for a type parameter that is being inferred. */
  kind: string;
  name?: string | undefined;
  /** The import path of a named type, or its folder in the project. */
  package?: string | undefined;
  /** Where one of the project's types is named. */
  node?: Node;
  element?: () => GoType;
  key?: () => GoType;
  length?: Value;
  fields?: Field[];
  parameters?: () => GoType[];
  results?: () => GoType[];
  typeArguments?: GoType[] | undefined;
  /** The methods that an interface requires. Undefined if they are not all known. */
  requiredMethods?: string[] | undefined;
  /** A method of one of the project's types. */
  methodNamed?: ((name: string) => Value | undefined) | undefined;
  behaviour?: Behaviour | undefined;
  /** Why it is unknown. */
  cause?: Unknown;
}

/** The behaviour of a library's type. */
export interface Behaviour {
  methods?: Record<
    string,
    (self: ObjectValue, args: Arguments, interpreter: Interpreter) => Value | undefined
  >;
  /** Changes the encoding/json output of its fields, as a `MarshalJSON` method does. */
  marshal?: (json: ObjectValue, self: ObjectValue, interpreter: Interpreter) => Value;
  /** Replaces the default decoding from JSON. */
  unmarshal?: (json: Settled, interpreter: Interpreter) => Value;
}

export interface Field {
  name: string;
  type: () => GoType;
  tag: string;
  isEmbedded?: boolean;
  /** Where its name and its tag are written, in the project. */
  node?: Node | undefined;
  tagNode?: Node | undefined;
}

const basic = (name: string): GoType => ({ kind: name, name });
export const [STRING, BOOL, INT, BYTE, FLOAT] = words('string bool int uint8 float64').map(basic) as [
  GoType,
  GoType,
  GoType,
  GoType,
  GoType,
];
export const ANY: GoType = { kind: 'interface', requiredMethods: [] };

export const PREDECLARED: Record<string, GoType> = {
  ...Object.fromEntries(
    [...NUMBERS, 'string', 'bool', 'complex64', 'complex128'].map((name) => [name, basic(name)]),
  ),
  byte: BYTE,
  rune: basic('int32'),
  any: ANY,
  error: { kind: 'interface', name: 'error', requiredMethods: ['Error'] },
};

export const pointerType = (element: GoType): GoType => ({ kind: 'ptr', element: () => element });
export const sliceType = (element: GoType): GoType => ({ kind: 'slice', element: () => element });
export const mapType = (element: GoType): GoType => ({
  kind: 'map',
  key: () => STRING,
  element: () => element,
});

export function isBytes({ kind, element }: GoType): boolean {
  return kind === 'slice' && element?.().kind === 'uint8';
}

export function withoutPointers(type: GoType): GoType {
  for (let depth = 0; type.kind === 'ptr' && type.element && depth < 10; depth++) type = type.element();
  return type;
}

export function fullNameOf({ package: path, name = '' }: GoType): string {
  return path === undefined ? name : `${path}.${name}`;
}

const denoted = new WeakMap<Value, GoType>();

/** A type as the value of an expression. */
export function denote(native: Native, type: GoType): Native {
  denoted.set(native, type);
  return native;
}

export function isType(value: Value): boolean {
  return denoted.has(value);
}

/** The type that an expression denotes. A type from an unsupported package has only its name. */
export function typeIn(value: Value): GoType {
  const known = denoted.get(value);
  if (known) return known;
  const origin = value.kind === 'unknown' ? value.origin : undefined;
  return {
    kind: 'unknown',
    name: origin?.names[0],
    package: origin?.module,
    cause: unknownFrom(value.node, value),
  };
}

/** Undefined where that is unknown. */
export function isSameType(a: GoType, b: GoType, depth = 0): boolean | undefined {
  if (a === b) return true;
  const isUnnamedUnknown = ({ kind, name }: GoType): boolean => kind === 'unknown' && name === undefined;
  if (isUnnamedUnknown(a) || isUnnamedUnknown(b) || depth > 8) return undefined;
  if (fullNameOf(a) !== fullNameOf(b)) return false;
  if (a.name === undefined && a.kind !== b.kind) return false;
  if (
    a.name === undefined &&
    a.kind === 'interface' &&
    (a.requiredMethods?.length !== 0 || b.requiredMethods?.length !== 0)
  )
    return undefined;
  if (
    a.name === undefined &&
    a.fields?.map(({ name }) => name).join() !== b.fields?.map(({ name }) => name).join()
  )
    return false;
  const [left, right] = [a, b].map((type) =>
    type.name === undefined ? partsOf(type) : (type.typeArguments ?? []),
  ) as [GoType[], GoType[]];
  if (left.length !== right.length) return false;
  const results = left.map((part, i) => isSameType(part, right[i] as GoType, depth + 1));
  return results.includes(false) ? false : results.includes(undefined) ? undefined : true;
}

/** The types that a type is built from. */
export function partsOf({ key, element, parameters, results }: GoType): GoType[] {
  return [key?.() ?? [], element?.() ?? [], parameters?.() ?? [], results?.() ?? []].flat();
}

/** The value of a key in a struct tag. As in Go, reading stops at the first part that is malformed. */
export function tagValue(tag: string, key: string): string | undefined {
  for (const [, name, quoted = ''] of tag.matchAll(/ *([^\0- :"\x7f]+):("(?:[^"\\]|\\[^])*")/gy)) {
    if (name !== key) continue;
    const rest = quoted.replace(
      /\\(?:[abfnrtv\\"]|x[\da-fA-F]{2}|[0-7]{3}|u[\da-fA-F]{4}|U[\da-fA-F]{8})/g,
      '',
    );
    return /[\\\n]/.test(rest) ? undefined : unquote(quoted);
  }
  return undefined;
}

export function isExported(name: string): boolean {
  return /^\p{Lu}/u.test(name);
}

/** A struct's fields with those of the structs that it embeds, as `reflect.VisibleFields` lists them. */
export function visibleFields(type: GoType): Field[] {
  const all: { field: Field; depth: number }[] = [];
  const visit = ({ fields = [] }: GoType, around: Field[][]): void => {
    for (const field of around.includes(fields) ? [] : fields) {
      all.push({ field, depth: around.length });
      if (field.isEmbedded) visit(withoutPointers(field.type()), [...around, fields]);
    }
  };
  visit(type, []);
  return all
    .filter(
      (one) =>
        !all.some(
          (other) => other !== one && other.field.name === one.field.name && other.depth <= one.depth,
        ),
    )
    .map(({ field }) => field);
}

export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
