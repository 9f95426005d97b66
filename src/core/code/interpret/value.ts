import { asNumber, ExactNumber } from '../../model/json/value.js';
import type { Notation } from '../../model/source-file.js';
import type { Binding, ClassNode, FunctionNode, Literal, Node, Parameter } from '../syntax/tree.js';

/**
 * The result of evaluating an expression. Each value has the node that created it. An unknown one also has a reason.
 */
export type Value =
  Scalar | ObjectValue | ArrayValue | FunctionValue | ClassValue | Native | Choice | Unknown;

/** A value that is not a choice. Its members and items may still be choices. */
export type Settled = Exclude<Value, Choice>;

export interface Scalar {
  kind: 'scalar';
  node: Node;
  value: Literal['value'];
  /** Marks a missing member or item, as one alternative of a choice. */
  isAbsent?: boolean;
}

interface Container {
  node: Node;
  /** Set if unknown code may have added members or items. */
  rest?: Unknown | undefined;
  /** The conditions under which it was created. A write under additional conditions stores a choice. */
  born?: Branch | undefined;
  /** Set if it was passed to unknown code. */
  escape?: Escape | undefined;
}

/** An object, a dict, a map, or an instance of one of the project's classes. */
export interface ObjectValue extends Container {
  kind: 'object';
  members: Map<string, Member>;
  class?: ClassValue | undefined;
  /** The result of the constructor of an external base class. */
  base?: Value | undefined;
  /** Its members are entries instead of attributes, as in a JavaScript `Map`. */
  isMap?: boolean | undefined;
  /** The library type that created it, such as a Pydantic model or a struct. Its members are also attributes. */
  type?: { library: string; name: string } | undefined;
  /** For a schema that a library generated, the notation in which the author wrote it. */
  notation?: Notation | undefined;
  /** Set if the library silently dropped a part of that schema. */
  loss?: LibraryError | undefined;
}

export interface Member {
  /** The node of its name. */
  key: Node;
  value: Value;
  /** The key, if it is not a string. */
  keyValue?: Value | undefined;
  /** Set if unknown code may have replaced or removed it, such as a later spread of an unknown value. */
  replacedBy?: Unknown | undefined;
  /** It is not enumerable. */
  isHidden?: boolean | undefined;
  /** The library that adds this member to every tool. The author cannot change it. */
  addedBy?: string | undefined;
}

export interface ArrayValue extends Container {
  kind: 'array';
  /** A conditional item is a choice with an absent alternative. */
  items: Value[];
  collection?: 'tuple' | 'set' | undefined;
  /** Set if unknown code may have reordered the items. */
  reorderedBy?: Unknown | undefined;
  /** The code selects single items from it, so the items may never be used together. */
  isSelectedFrom?: boolean;
}

/**
 * How a value reached unknown code. `method`: as an argument of an unknown object's method. `function`: as an argument
 * of an imported function whose result is used.
 */
export interface Escape {
  to: 'method' | 'function';
  by: Unknown;
}

interface HasAttributes {
  /** The attributes that the project's code assigned to it. */
  attributes?: ObjectValue | undefined;
}

export interface FunctionValue extends HasAttributes {
  kind: 'function';
  node: FunctionNode;
  scope: Scope;
  /** For a method, its class. */
  owner?: ClassValue | undefined;
  /** What a method is bound to: the instance (the default), the class or nothing. A getter is called when read. */
  role?: 'getter' | 'class' | 'static' | undefined;
  self?: Value | undefined;
  /** For a bound or decorated copy, the original function. */
  original?: FunctionValue | undefined;
  /** Defaults that were evaluated at definition time. */
  defaults?: Map<Parameter, Value>;
  /** An unknown decorator, which may have changed its signature. */
  decoratedBy?: Unknown | undefined;
}

export interface ClassValue extends HasAttributes {
  kind: 'class';
  node: ClassNode;
  /** The scope of its body, in which its annotations are evaluated. */
  scope: Scope;
  bases: Settled[];
  keywords: ObjectValue;
  /** Its methods and static fields. */
  attributes: ObjectValue;
  decoratedBy?: Unknown | undefined;
  /** Models a constructor that a library generates. */
  initialise?: ((instance: ObjectValue, args: Arguments) => void) | undefined;
  /** Replaces instantiation. For example, calling an enum looks up a member. */
  call?: ((args: Arguments) => Value) | undefined;
  /** Library-specific data, such as that it is a dataclass. */
  data?: unknown;
}

/** A built-in or a library object whose behaviour tooldef implements. A missing member is unknown. */
export interface Native extends HasAttributes {
  kind: 'native';
  node: Node;
  name: string;
  /** Natives with the same identity are the same object, such as all references to a built-in type. */
  identity?: string | undefined;
  /** As a base class, it adds no members. */
  isEmptyBase?: boolean;
  get?: ((key: string, node: Node) => Value | undefined) | undefined;
  /** Evaluates `native[key]`, if items differ from attributes. */
  index?: ((key: Value, node: Node) => Value | undefined) | undefined;
  /** Called once for each alternative of a choice in its arguments, unless `takesChoices` is set. */
  call?: ((args: Arguments) => Value | undefined) | undefined;
  takesChoices?: boolean | undefined;
  /** Its members, for a spread or a loop. */
  contents?: (() => ObjectValue | ArrayValue) | undefined;
  /** Whether a value is one of its instances. Undefined if that is unknown. */
  hasInstance?: ((value: Settled) => boolean | undefined) | undefined;
  /** Called when one of the project's classes extends it, directly or indirectly. */
  subclass?: ((subclass: ClassValue) => void) | undefined;
  /** As a class field, the initial value for each instance. */
  initial?: (() => Value) | undefined;
  /** Its JSON representation. */
  asData?: (() => Value) | undefined;
  /** Library-specific data. */
  data?: unknown;
}

/** One of two values, depending on conditions that could not be decided. */
export interface Choice {
  kind: 'choice';
  node: Node;
  when: Condition[];
  then: Value;
  otherwise: Value;
  /** The number of alternatives, including nested ones. */
  size: number;
}

export interface Unknown {
  kind: 'unknown';
  node: Node;
  /** Completes "It is unknown because …". */
  reason: string;
  /** Set for an import from outside the project, and for its members. */
  origin?: Origin | undefined;
  /** It comes from a parameter of a function that no known code calls. */
  isArgument?: boolean | undefined;
  /** Set if a library is certain to throw an error or drop the schema here, as for a type that it cannot convert. */
  error?: LibraryError | undefined;
  /** The code throws an error before it produces this value. */
  isUnreachable?: boolean;
  /** The known values that it may refer to. A write to it may affect any of them. */
  candidates?: (() => Value[]) | undefined;
  /** Caches its members and comparisons, so that the same operation always returns the identical value. */
  derived?: Map<string, Value>;
}

/** The content of a `conversion-error` finding, specific to the library. */
export interface LibraryError {
  message: string;
  help: string;
}

export interface Origin {
  module: string;
  /** The export's name, followed by member names. Empty for the module itself. */
  names: string[];
}

/** The assumption that an undecided `test` is true or false. A list as the test means that all its conditions hold. */
export interface Condition {
  test: object | Condition[];
  isTrue: boolean;
  node: Node;
}

/** The conditions that hold at a point of the code, the innermost first. */
export interface Branch {
  condition: Condition;
  outer: Branch | undefined;
  depth: number;
}

export interface Arguments {
  /** The node of the call. */
  node: Node;
  values: Value[];
  keywords?: ObjectValue | undefined;
  /** A spread of an unknown value, which may add arguments. */
  rest?: Unknown | undefined;
  /** The object whose method is called. */
  self?: Value | undefined;
}

/** The variables of one run of a module, a function or a block. */
export interface Scope {
  node: Node;
  outer: Scope | undefined;
  /** A function in this map is a lazy value, which is evaluated when it is read. */
  variables: Map<Binding, Value | (() => Value)>;
  born: Branch | undefined;
  /** Set for a method. */
  self?: Value | undefined;
  owner?: ClassValue | undefined;
}

/** Thrown to abort the current evaluation. Code that catches a library's errors must rethrow it. */
export class Interruption extends Error {}

export function scalar(node: Node, value: Scalar['value']): Scalar {
  return { kind: 'scalar', node, value };
}

export function absent(node: Node): Scalar {
  return { kind: 'scalar', node, value: undefined, isAbsent: true };
}

const DEFAULT_REASON = 'tooldef cannot analyze this code';

export function unknown(node: Node, reason = DEFAULT_REASON): Unknown {
  return { kind: 'unknown', node, reason };
}

export function unreachable(node: Node): Unknown {
  return { ...unknown(node, 'this code throws an error'), isUnreachable: true };
}

/** The unknown result of an operation, with the reason of the first operand that caused it. */
export function unknownFrom(node: Node, ...operands: (Value | undefined)[]): Unknown {
  for (const operand of operands) {
    if (operand?.kind === 'unknown')
      return { ...unknown(node, operand.reason), isArgument: operand.isArgument };
    if (operand?.kind === 'choice') return unknown(node, 'it depends on a condition');
    if (operand && 'rest' in operand && operand.rest) return unknownFrom(node, operand.rest);
  }
  return unknown(node);
}

/** Creates an object. Each member's key is located at its value. Members that are `undefined` are omitted. */
export function objectOf(node: Node, members: Record<string, Value | Member | undefined> = {}): ObjectValue {
  const object: ObjectValue = { kind: 'object', node, members: new Map() };
  for (const [key, member] of Object.entries(members))
    if (member) object.members.set(key, 'kind' in member ? { key: member.node, value: member } : member);
  return object;
}

export function arrayOf(node: Node, items: Value[], rest?: Unknown): ArrayValue {
  return { kind: 'array', node, items, rest };
}

export function nativeFunction(node: Node, name: string, call: Native['call'], takesChoices = false): Native {
  return { kind: 'native', node, name, call, takesChoices };
}

/** The values of a call's positional and keyword arguments. */
export function argumentValues({ values, keywords }: Pick<Arguments, 'values' | 'keywords'>): Value[] {
  return [...values, ...[...(keywords?.members.values() ?? [])].map(({ value }) => value)];
}

export function stringIn(value: Value | undefined): string | undefined {
  return value?.kind === 'scalar' && typeof value.value === 'string' ? value.value : undefined;
}

export function numberIn(value: Value | undefined): number | undefined {
  const held = value?.kind === 'scalar' ? value.value : undefined;
  return typeof held === 'number' || held instanceof ExactNumber ? asNumber(held) : undefined;
}

/** An object's own member as written, even if unknown code may have replaced it. */
export function writtenMember(value: Value | undefined, key: string): Value | undefined {
  const member = value?.kind === 'object' ? value.members.get(key)?.value : undefined;
  return member && !isAbsent(member) ? member : undefined;
}

export function isAbsent(value: Value): boolean {
  return value.kind === 'scalar' && value.isAbsent === true;
}

/** Missing, `undefined`, `null` or `None`. */
export function isNothing(value: Value | undefined): boolean {
  return value === undefined || (value.kind === 'scalar' && value.value == null);
}

/** All alternatives of a value, including nested ones. */
export function alternativesOf(value: Value): Settled[] {
  if (value.kind === 'choice') return [...new Set([value.then, value.otherwise].flatMap(alternativesOf))];
  return isAbsent(value) ? [] : [value];
}

/** The items of an array, if it is certain to contain exactly these. */
export function knownItems(value: Value | undefined): Value[] | undefined {
  if (value?.kind !== 'array' || value.rest || value.reorderedBy) return undefined;
  return value.items.some(mayBeAbsent) ? undefined : value.items;
}

export function mayBeAbsent(value: Value): boolean {
  return value.kind === 'choice' ? mayBeAbsent(value.then) || mayBeAbsent(value.otherwise) : isAbsent(value);
}

/** Marks an object as having unknown members, which may also replace its existing members. */
export function addUnknownMembers(object: ObjectValue, by: Unknown): void {
  object.rest ??= by;
  for (const [key, member] of object.members)
    if (!member.replacedBy) object.members.set(key, { ...member, replacedBy: by });
}
