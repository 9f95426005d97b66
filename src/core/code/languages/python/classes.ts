import { memoise, unique } from '../../../model/collections.js';
import { readMember, writeMember } from '../../interpret/collections.js';
import type { Interpreter } from '../../interpret/interpreter.js';
import {
  numberIn,
  objectOf,
  scalar,
  unknown,
  unknownFrom,
  type Arguments,
  type ClassValue,
  type Native,
  type ObjectValue,
  type Scalar,
  type Value,
} from '../../interpret/value.js';
import { lastWordOf } from '../../syntax/query.js';
import type { Name, Node } from '../../syntax/tree.js';

/** A class and those of its bases that are in the project, in the order in which Python searches them. */
export const ancestryOf = memoise((type: ClassValue): ClassValue[] => {
  const all = [type, ...type.bases.flatMap((base) => (base.kind === 'class' ? ancestryOf(base) : []))];
  return unique(all.toReversed()).reverse();
});

/** An annotated name in the body of a class. */
export interface DeclaredField {
  key: Name;
  annotation: Node;
  owner: ClassValue;
  /** What the body assigns to it. */
  assigned: Value | undefined;
}

/** The fields of these classes by name, those of the bases first. */
export function declaredFields(ancestry: readonly ClassValue[]): Map<string, DeclaredField> {
  const fields = new Map<string, DeclaredField>();
  for (const owner of ancestry.toReversed()) {
    for (const node of owner.node.body) {
      if (node.kind !== 'assignment' || !node.annotation || node.target.kind !== 'name') continue;
      const { target: key, annotation } = node;
      const assigned = node.value && owner.attributes.members.get(key.name)?.value;
      fields.set(key.name, { key, annotation, owner, assigned });
    }
  }
  return fields;
}

/** What `dataclasses.field()` and Pydantic's `Field()` return. */
class FieldOptions {
  constructor(readonly options: ObjectValue) {}
}

export function fieldValue(options: ObjectValue, interpreter?: Interpreter): Native {
  const { node, members, rest } = options;
  const isEllipsis = (value: Value): boolean => value.kind === 'native' && value.identity === 'Ellipsis';
  const initial = (): Value => {
    const factory = members.get('default_factory')?.value;
    const value = factory ? interpreter?.call(factory, { node, values: [] }) : members.get('default')?.value;
    return value && !members.has('alias') && !isEllipsis(value) ? value : unknownFrom(node, rest);
  };
  return { kind: 'native', node, name: 'Field', data: new FieldOptions(options), initial };
}

export function fieldOptionsOf(value: Value | undefined): ObjectValue | undefined {
  return value?.kind === 'native' && value.data instanceof FieldOptions ? value.data.options : undefined;
}

/** What a generated constructor does: it gives each field its argument or its default. */
export function setFields(
  instance: ObjectValue,
  fields: Iterable<DeclaredField>,
  args: Arguments,
  interpreter: Interpreter,
): void {
  const { values, keywords, rest, node } = args;
  let position = 0;
  for (const { key, assigned, annotation } of fields) {
    if (annotation.kind === 'member' && lastWordOf(annotation.object) === 'ClassVar') continue;
    const omitted = (): Value => {
      if (rest) return unknownFrom(node, rest);
      const initial = assigned?.kind === 'native' ? assigned.initial?.() : undefined;
      return initial ?? assigned ?? unknown(node, `${key.name} is not given`);
    };
    const value =
      values[position++] ??
      (keywords ? readMember(keywords, key.name, node, interpreter, omitted) : omitted());
    writeMember(instance, key.name, { key: keywords?.members.get(key.name)?.key ?? key, value }, interpreter);
  }
}

export interface EnumMember {
  type: ClassValue | Native;
  name: Scalar;
  value: Value;
  /** As text it is its value, in every version of Python. */
  printsValue: boolean;
}

const enumMembers = new WeakMap<Value, EnumMember>();
const enums = new WeakMap<Value, Value[]>();

/** An enum member is a scalar with its value, so that it can be used as that value wherever Python allows it. */
export function enumMemberOf(value: Value): EnumMember | undefined {
  return enumMembers.get(value);
}

/** Undefined if the type is not an enum. */
export function membersOfEnum(type: Value): Value[] | undefined {
  return enums.get(type);
}

export const AUTO = 'enum.auto';

/** Turns an enum's attributes into members, in place. */
export function defineEnum(type: ClassValue | Native, attributes: ObjectValue, base: string): void {
  const members: Value[] = [];
  let last = 0;
  for (const [name, member] of attributes.members) {
    const { key } = member;
    if (name.startsWith('_') || member.value.kind === 'function' || member.value.kind === 'class') continue;
    const isAutomatic = member.value.kind === 'native' && member.value.name === AUTO;
    const isCustom = attributes.members.has('_generate_next_value_') || attributes.members.has('__new__');
    const automatic = scalar(key, base === 'StrEnum' ? name.toLowerCase() : last + 1);
    const value = isCustom ? unknown(key) : isAutomatic ? automatic : member.value;
    last = numberIn(value) ?? last;
    const held = value.kind === 'scalar' ? { ...value } : unknownFrom(key, value);
    const first = members.find(
      (one) => one.kind === 'scalar' && held.kind === 'scalar' && one.value === held.value,
    );
    attributes.members.set(name, { key, value: first ?? held });
    if (first) continue;
    enumMembers.set(held, { type, name: scalar(key, name), value, printsValue: base !== 'Enum' });
    members.push(held);
  }
  enums.set(type, members);
  const byName = [...attributes.members].filter(([, { value }]) => members.includes(value));
  attributes.members.set('__members__', {
    key: type.node,
    value: objectOf(type.node, Object.fromEntries(byName)),
  });
  type.call = ({ values: [given], node }: Arguments): Value =>
    members.find((one) => one.kind === 'scalar' && given?.kind === 'scalar' && one.value === given.value) ??
    unknownFrom(node, given);
}
