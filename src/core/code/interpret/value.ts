import { asNumber, ExactNumber } from '../../model/json/value.js';
import type { Notation } from '../../model/source-file.js';
import type { Binding, ClassNode, FunctionNode, Literal, Node, Parameter } from '../syntax/tree.js';

/** What an expression comes to. Each value has the node that made it, and an unknown one also has the reason. */
export type Value =
  Scalar | ObjectValue | ArrayValue | FunctionValue | ClassValue | Native | Choice | Unknown;

/** A value that does not depend on an undecided condition at its top level. */
export type Settled = Exclude<Value, Choice>;

export interface Scalar {
  kind: 'scalar';
  node: Node;
  value: Literal['value'];
  /** It stands for a member or an item that is not there, as one side of a choice. */
  isAbsent?: boolean;
}

interface Container {
  node: Node;
  /** What may have added to it. */
  rest?: Unknown | undefined;
  /** The conditions under which it was made. A change under further conditions becomes a choice. */
  born?: Branch | undefined;
  /** Unknown code that has had it. */
  escape?: Escape | undefined;
}

/** An object, a dict, a map, or an instance of one of the project's classes. */
export interface ObjectValue extends Container {
  kind: 'object';
  members: Map<string, Member>;
  class?: ClassValue | undefined;
  /** What the constructor of a base class from outside the project made. */
  base?: Value | undefined;
  /** Its members are entries, and not attributes, as in a JavaScript `Map`. */
  isMap?: boolean | undefined;
  /** The library's type that made it, such as a Pydantic model or a struct. Its members are attributes too. */
  type?: { library: string; name: string } | undefined;
  /** For a schema that a library has made, what the author wrote it in. */
  notation?: Notation | undefined;
  /** What the library has left out of that schema, without an error. */
  loss?: LibraryError | undefined;
}

export interface Member {
  /** Where its name is written. */
  key: Node;
  value: Value;
  /** A key that is not a string. */
  keyValue?: Value | undefined;
  /** What may have replaced or removed it, such as an unknown spread after it. */
  replacedBy?: Unknown | undefined;
  /** It is not enumerable. */
  isHidden?: boolean | undefined;
  /** The library that writes this into every tool, whatever the author does. */
  addedBy?: string | undefined;
}

export interface ArrayValue extends Container {
  kind: 'array';
  /** An item that is only there under a condition is a choice with an absent side. */
  items: Value[];
  collection?: 'tuple' | 'set' | undefined;
  /** What may have put the items in another order. */
  reorderedBy?: Unknown | undefined;
  /** The code selects from it, so its items need not be used together. */
  isSelectedFrom?: boolean;
}

/** `method`: given to a method of an unknown object. `function`: to an imported function, whose result is used. */
export interface Escape {
  to: 'method' | 'function';
  by: Unknown;
}

interface HasAttributes {
  /** What the project's code has assigned to it. */
  attributes?: ObjectValue | undefined;
}

export interface FunctionValue extends HasAttributes {
  kind: 'function';
  node: FunctionNode;
  scope: Scope;
  /** The class that it is a method of. */
  owner?: ClassValue | undefined;
  /** What it gets as a class's member: the instance by default, or the class, or nothing. A getter is called. */
  role?: 'getter' | 'class' | 'static' | undefined;
  self?: Value | undefined;
  /** The function that this is a bound or decorated copy of. */
  original?: FunctionValue | undefined;
  /** Defaults that were worked out when it was defined. */
  defaults?: Map<Parameter, Value>;
  /** An unknown decorator, which may have changed its signature. */
  decoratedBy?: Unknown | undefined;
}

export interface ClassValue extends HasAttributes {
  kind: 'class';
  node: ClassNode;
  /** That of its body, in which its annotations are evaluated. */
  scope: Scope;
  bases: Settled[];
  keywords: ObjectValue;
  /** Its methods and static fields. */
  attributes: ObjectValue;
  decoratedBy?: Unknown | undefined;
  /** Stands in for a constructor that a library generates. */
  initialise?: ((instance: ObjectValue, args: Arguments) => void) | undefined;
  /** Stands in for making an instance, as an enum finds a member. */
  call?: ((args: Arguments) => Value) | undefined;
  /** What a library has noted about it, such as that it is a dataclass. */
  data?: unknown;
}

/** A part of the language or of a library, whose behaviour tooldef provides. A missing member is unknown. */
export interface Native extends HasAttributes {
  kind: 'native';
  node: Node;
  name: string;
  /** Those with the same one are the same object, such as a built-in type wherever it is named. */
  identity?: string | undefined;
  /** A class that extends it gains nothing. */
  isEmptyBase?: boolean;
  get?: ((key: string, node: Node) => Value | undefined) | undefined;
  /** `native[key]`, where an item is not an attribute. */
  index?: ((key: Value, node: Node) => Value | undefined) | undefined;
  /** It is called once for each alternative of a choice among its arguments, unless it `takesChoices`. */
  call?: ((args: Arguments) => Value | undefined) | undefined;
  takesChoices?: boolean | undefined;
  /** Its members, for a spread or a loop. */
  contents?: (() => ObjectValue | ArrayValue) | undefined;
  /** Whether a value is one of its instances. Undefined if that is unknown. */
  hasInstance?: ((value: Settled) => boolean | undefined) | undefined;
  /** Runs when one of the project's classes extends it, directly or not. */
  subclass?: ((subclass: ClassValue) => void) | undefined;
  /** As a class's field, what an instance starts with. */
  initial?: (() => Value) | undefined;
  /** What it is as JSON, where the program sends it on. */
  asData?: (() => Value) | undefined;
  /** What its library knows about it. */
  data?: unknown;
}

/** One of two values, by conditions that could not be decided. */
export interface Choice {
  kind: 'choice';
  node: Node;
  when: Condition[];
  then: Value;
  otherwise: Value;
  /** How many alternatives it has at any depth. */
  size: number;
}

export interface Unknown {
  kind: 'unknown';
  node: Node;
  /** Completes "It is unknown because …". */
  reason: string;
  /** For what is imported from outside the project, and its members. */
  origin?: Origin | undefined;
  /** It comes from a parameter of a function that no known code calls. */
  isArgument?: boolean | undefined;
  /** A library surely throws an error here, or loses the schema, as for a type that it cannot convert. */
  error?: LibraryError | undefined;
  /** The code that would give it throws an error instead. */
  isUnreachable?: boolean;
  /** The known values that it may be, which a change to it may reach. */
  candidates?: (() => Value[]) | undefined;
  /** Its members and comparisons, so that the same question always gives the very same value. */
  derived?: Map<string, Value>;
}

/** A finding of the rule `conversion-error`, in the library's own terms. */
export interface LibraryError {
  message: string;
  help: string;
}

export interface Origin {
  module: string;
  /** The export and its members. Empty for the module itself. */
  names: string[];
}

/** That an undecided `test` is true or false. A test that is a list stands for all of its conditions together. */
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
  /** The call. */
  node: Node;
  values: Value[];
  keywords?: ObjectValue | undefined;
  /** An unknown spread, which may give further arguments. */
  rest?: Unknown | undefined;
  /** The object whose method is called. */
  self?: Value | undefined;
}

/** The variables of one run of a module, a function or a block. */
export interface Scope {
  node: Node;
  outer: Scope | undefined;
  /** A function stands for a value that is worked out when it is read. */
  variables: Map<Binding, Value | (() => Value)>;
  born: Branch | undefined;
  /** Set for a method. */
  self?: Value | undefined;
  owner?: ClassValue | undefined;
}

/** Thrown to leave the work that is in progress. Code that catches a library's errors must let it through. */
export class Interruption extends Error {}

export function scalar(node: Node, value: Scalar['value']): Scalar {
  return { kind: 'scalar', node, value };
}

export function absent(node: Node): Scalar {
  return { kind: 'scalar', node, value: undefined, isAbsent: true };
}

export const NOT_FOLLOWED = 'tooldef cannot analyze this code';

export function unknown(node: Node, reason = NOT_FOLLOWED): Unknown {
  return { kind: 'unknown', node, reason };
}

export function unreachable(node: Node): Unknown {
  return { ...unknown(node, 'this code throws an error'), isUnreachable: true };
}

/** The result of an operation that could not be done, with the reason of the first operand that is to blame. */
export function unknownFrom(node: Node, ...operands: (Value | undefined)[]): Unknown {
  for (const operand of operands) {
    if (operand?.kind === 'unknown')
      return { ...unknown(node, operand.reason), isArgument: operand.isArgument };
    if (operand?.kind === 'choice') return unknown(node, 'it depends on a condition');
    if (operand && 'rest' in operand && operand.rest) return unknownFrom(node, operand.rest);
  }
  return unknown(node);
}

/** An object of these members, each written where its value is. Those that are `undefined` are left out. */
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

export function stringIn(value: Value | undefined): string | undefined {
  return value?.kind === 'scalar' && typeof value.value === 'string' ? value.value : undefined;
}

export function numberIn(value: Value | undefined): number | undefined {
  const held = value?.kind === 'scalar' ? value.value : undefined;
  return typeof held === 'number' || held instanceof ExactNumber ? asNumber(held) : undefined;
}

/** An object's own member as it was written, even if something may have replaced it. */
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

/** Every value that this may be. */
export function alternativesOf(value: Value): Settled[] {
  if (value.kind === 'choice') return [...new Set([value.then, value.otherwise].flatMap(alternativesOf))];
  return isAbsent(value) ? [] : [value];
}

/** The items of an array, if it surely has these and no others. */
export function knownItems(value: Value | undefined): Value[] | undefined {
  if (value?.kind !== 'array' || value.rest || value.reorderedBy) return undefined;
  return value.items.some(mayBeAbsent) ? undefined : value.items;
}

export function mayBeAbsent(value: Value): boolean {
  return value.kind === 'choice' ? mayBeAbsent(value.then) || mayBeAbsent(value.otherwise) : isAbsent(value);
}

/** Makes room for members that are unknown, which may also replace those that the object has. */
export function open(object: ObjectValue, by: Unknown): void {
  object.rest ??= by;
  for (const [key, member] of object.members)
    if (!member.replacedBy) object.members.set(key, { ...member, replacedBy: by });
}
