import type { Span } from '../../../model/source-file.js';
import type { Literal, Node } from '../syntax/tree.js';

/** What an expression comes to, as far as that can be told without running it. */
export type Value = Scalar | ObjectValue | ArrayValue | Unknown;

export interface Scalar {
  kind: 'scalar';
  node: Node;
  value: Literal['value'];
}

export interface ObjectValue {
  kind: 'object';
  node: Node;
  members: Map<string, ObjectMember>;
  /** What may add further members, such as a spread of something imported. */
  rest?: Node | undefined;
}

export interface ObjectMember {
  key: Span;
  value: Value;
  /** What may replace this member, such as a spread after it. */
  replacedBy?: Node | undefined;
}

export interface ArrayValue {
  kind: 'array';
  node: Node;
  items: Value[];
  /** What may add or remove items. */
  rest?: Node | undefined;
}

export interface Unknown {
  kind: 'unknown';
  node: Node;
}

export function unknown(node: Node): Unknown {
  return { kind: 'unknown', node };
}

export function scalar(node: Node, value: Scalar['value']): Scalar {
  return { kind: 'scalar', node, value };
}

export function objectOf(node: Node, members: Record<string, ObjectMember>): ObjectValue {
  return { kind: 'object', node, members: new Map(Object.entries(members)) };
}

export function stringIn(value: Value | undefined): string | undefined {
  return value?.kind === 'scalar' && typeof value.value === 'string' ? value.value : undefined;
}

export function memberIn(value: Value | undefined, key: string): Value | undefined {
  return value?.kind === 'object' ? value.members.get(key)?.value : undefined;
}

export function isNothing(value: Value | undefined): boolean {
  return value === undefined || (value.kind === 'scalar' && value.value == null);
}

/** Makes room for members that only running could tell, which may also replace those before them. */
export function open(object: ObjectValue, by: Node): void {
  object.rest ??= by;
  for (const [key, member] of object.members) object.members.set(key, { replacedBy: by, ...member });
}

/** Copies the members of a value into an object, as a spread does. */
export function spreadInto(object: ObjectValue, value: Value): void {
  if (value.kind !== 'object') return isNothing(value) ? undefined : open(object, value.node);
  if (value.rest) open(object, value.rest);
  for (const [key, member] of value.members) object.members.set(key, member);
}
