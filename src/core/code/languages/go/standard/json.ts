import { parseTree, type Node as JsonNode, type ParseError } from 'jsonc-parser';
import { memoise } from '../../../../model/collections.js';
import { numberFromText } from '../../../../model/json/value.js';
import { writeMember } from '../../../interpret/collections.js';
import type { Interpreter } from '../../../interpret/interpreter.js';
import {
  absent,
  alternativesOf,
  arrayOf,
  isAbsent,
  isNothing,
  mayBeAbsent,
  numberIn,
  objectOf,
  addUnknownMembers,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  type Member,
  type ObjectValue,
  type Settled,
  type Value,
} from '../../../interpret/value.js';
import { sourceOf } from '../../../syntax/query.js';
import type { Node } from '../../../syntax/tree.js';
import type { GoFunction } from '../built-ins.js';
import {
  ANY,
  BYTE,
  FLOAT,
  fullNameOf,
  isBytes,
  isExported,
  mapType,
  sliceType,
  STRING,
  tagValue,
  withoutPointers,
  type Field,
  type GoType,
} from '../types.js';
import {
  convert,
  isStruct,
  newMap,
  newSlice,
  newStruct,
  nil,
  pointerTo,
  targetOf,
  mapThroughPointer,
  tuple,
  typed,
  typeOf,
  zeroOf,
} from '../values.js';

export const RAW_MESSAGE: GoType = { ...sliceType(BYTE), name: 'RawMessage', package: 'encoding/json' };
export const JSON_NUMBER: GoType = { ...STRING, name: 'Number', package: 'encoding/json' };
const DEEPEST = 100;

/** How encoding/json treats a field. A field without a name is omitted. */
export const jsonFieldOf = memoise(
  ({ name, tag, isEmbedded }: Field): { name: string | undefined; isNamed: boolean; options: string[] } => {
    const written = tagValue(tag, 'json') ?? '';
    const [given = '', ...options] = written.split(',');
    const isLeftOut = written === '-' || !(isExported(name) || isEmbedded);
    return { name: isLeftOut ? undefined : given || name, isNamed: given !== '', options };
  },
);

/** Bytes that contain JSON. The JSON is stored as a value, so that its parts keep their locations. */
export function encoded(json: Value, node: Node, type = RAW_MESSAGE): Value {
  return typed({ kind: 'native', node, name: 'JSON text', asData: () => json }, type);
}

/** The JSON in bytes or in a string. */
export function decoded(bytes: Value, interpreter: Interpreter): Value {
  return interpreter.conditions.fork(bytes, (one) => {
    if (one.kind === 'native' && one.asData) return one.asData();
    const text = stringIn(one);
    if (text === undefined) return isNothing(one) ? one : unknownFrom(one.node, one);
    interpreter.step(text.length >> 4);
    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { disallowComments: true });
    if (root && errors.length === 0) return parsed(root, text, placesIn(one.node, text));
    return {
      ...unknown(one.node, 'it is not valid JSON'),
      error: {
        message: 'The text of the schema is not valid JSON.',
        help: 'Correct the text. JSON has no comments, and no comma before a closing bracket.',
      },
    };
  });
}

/** In a raw string, each part of the JSON has its own location. */
function placesIn(node: Node, text: string): (part: JsonNode) => Node {
  const written = node.kind === 'literal' ? sourceOf(node) : '';
  if (!written.startsWith('`') || written.replaceAll('\r', '').length !== text.length + 2) return () => node;
  // Go drops the carriage returns of a raw string.
  const dropped = Array.from(written.slice(1).matchAll(/\r/g), ({ index }, i) => index - i);
  const offsetOf = (index: number): number =>
    node.start + 1 + index + dropped.filter((at) => at < index).length;
  return ({ offset, length }) => ({
    ...node,
    start: offsetOf(offset),
    end: offsetOf(offset + length),
    parent: node,
  });
}

function parsed(part: JsonNode, text: string, placeOf: (part: JsonNode) => Node): Value {
  const { type, children = [], offset, length } = part;
  const node = placeOf(part);
  if (type === 'array')
    return arrayOf(
      node,
      children.map((item) => parsed(item, text, placeOf)),
    );
  if (type === 'number') return scalar(node, numberFromText(text.slice(offset, offset + length)));
  if (type !== 'object') return scalar(node, part.value as string | boolean | null);
  const object = objectOf(node);
  for (const [key, value] of children.map((property) => property.children as [JsonNode, JsonNode]))
    object.members.set(key.value as string, { key: placeOf(key), value: parsed(value, text, placeOf) });
  return object;
}

/** The output of `json.Marshal` for a value, as plain objects and arrays. */
export function marshal(given: Value, interpreter: Interpreter, depth = 0): Value {
  interpreter.step();
  if (depth > DEEPEST) return unknown(given.node, 'it contains itself');
  return mapThroughPointer(given, interpreter, (value) => {
    if (value.kind === 'unknown' || isNothing(value)) return value;
    const type = typeOf(value);
    const own = type?.methodNamed?.('MarshalJSON');
    if (own?.kind === 'function') {
      const result = interpreter.call({ ...own, self: value }, { node: value.node, values: [] });
      return interpreter.conditions.fork(result, (one) =>
        one.kind === 'array' && one.items[0]
          ? decoded(one.items[0], interpreter)
          : unknownFrom(value.node, one),
      );
    }
    if (type?.methodNamed?.('MarshalText')) return unknown(value.node, 'its type has a MarshalText method');
    // Bytes that contain JSON may be converted to a RawMessage implicitly, as by a function's result type.
    if (value.kind === 'native' ? value.asData : type && fullNameOf(type) === fullNameOf(RAW_MESSAGE))
      return decoded(value, interpreter);
    if (type && isBytes(type)) return unknown(value.node, 'bytes are sent as base64');
    if (type === JSON_NUMBER)
      return stringIn(value) === '' ? scalar(value.node, 0) : decoded(value, interpreter);
    if (value.kind === 'scalar') return value;
    if (value.kind === 'array')
      return { ...value, items: value.items.map((item) => marshal(item, interpreter, depth + 1)) };
    if (value.kind !== 'object') return unknown(value.node);
    if (!value.isMap && !type?.fields) return unknownFrom(value.node, type?.cause);
    const { node, rest, notation, escape } = value;
    const json: ObjectValue = {
      ...objectOf(node),
      rest,
      notation,
      escape,
      born: interpreter.conditions.current,
    };
    if (!value.isMap) addFields(json, value, interpreter, depth);
    else
      for (const [key, member] of value.members)
        json.members.set(key, { ...member, value: marshal(member.value, interpreter, depth + 1) });
    return type?.behaviour?.marshal?.(json, value, interpreter) ?? json;
  });
}

function addFields(json: ObjectValue, struct: ObjectValue, interpreter: Interpreter, depth: number): void {
  const { conditions } = interpreter;
  for (const field of typeOf(struct)?.fields ?? []) {
    const { name, isNamed, options } = jsonFieldOf(field);
    const member = struct.members.get(field.name);
    if (name === undefined || (!member && (struct.rest || options.includes('omitzero')))) continue;
    const { kind } = field.type();
    const omitsEmpty = options.includes('omitempty');
    if (!member && omitsEmpty && kind !== 'struct' && kind !== 'unknown') continue;
    const isOmitted = (one: Settled): boolean => {
      if (isNothing(one)) return omitsEmpty || options.includes('omitzero');
      if (kind === 'interface' || kind === 'ptr') return false;
      if (one.kind === 'scalar')
        return (omitsEmpty || options.includes('omitzero')) && !(numberIn(one) ?? one.value);
      if (isStruct(one)) return options.includes('omitzero') && one.members.size === 0;
      return omitsEmpty && isEmpty(one);
    };
    const value = conditions.fork(member?.value ?? absent(struct.node), (held) => {
      const one = (isAbsent(held) ? zeroOf(field.type(), struct.node, interpreter) : held) as Settled;
      if (isOmitted(one)) return absent(one.node);
      if (options.includes('string')) return unknown(one.node);
      const isRaw = fullNameOf(field.type()) === fullNameOf(RAW_MESSAGE);
      // A constant takes the type of its field.
      const isNamed = one.kind === 'scalar' && field.type().package !== undefined && kind !== 'unknown';
      return isRaw
        ? decoded(one, interpreter)
        : marshal(isNamed ? convert(one, field.type(), one.node, interpreter) : one, interpreter, depth + 1);
    });
    if (field.isEmbedded && !isNamed && ['struct', 'unknown'].includes(withoutPointers(field.type()).kind))
      mergeInto(json, value, interpreter, false);
    else setPresent(json, name, { key: struct.node, ...member, value }, interpreter);
  }
}

export function isEmpty(value: Value): boolean {
  if (value.kind === 'array') return !value.rest && value.items.length === 0;
  return value.kind === 'object' && !value.rest && value.members.size === 0;
}

/** Sets a member if its value is present, and otherwise keeps the existing one. */
export function setPresent(json: ObjectValue, key: string, member: Member, interpreter: Interpreter): void {
  if (isAbsent(member.value)) return;
  if (!json.members.has(key) || !mayBeAbsent(member.value)) json.members.set(key, member);
  else
    interpreter.conditions.forkPresent(
      member.value,
      (value) => (writeMember(json, key, { ...member, value }, interpreter), value),
    );
}

/** Adds the members of other JSON, such as that of an embedded struct. */
export function mergeInto(json: ObjectValue, other: Value, interpreter: Interpreter, replaces = true): void {
  interpreter.conditions.fork(other, (one) => {
    if (one.kind === 'unknown') json.rest ??= one;
    if (one.kind !== 'object') return one;
    for (const [key, member] of one.members)
      if (replaces || !json.members.has(key)) writeMember(json, key, member, interpreter);
    json.rest ??= one.rest;
    return one;
  });
}

/** The result of `json.Unmarshal`, as a new value of a type. */
export function unmarshal(given: Value, type: GoType, interpreter: Interpreter): Value {
  interpreter.step();
  return interpreter.conditions.forkPresent(given, (json) => {
    const { node } = json;
    if (json.kind === 'unknown') return json;
    if (fullNameOf(type) === fullNameOf(RAW_MESSAGE)) return encoded(json, node);
    if (isNothing(json)) return zeroOf(type, node, interpreter);
    if (type.kind === 'ptr' && type.element)
      return pointerTo(unmarshal(json, type.element(), interpreter), interpreter);
    if (type.behaviour?.unmarshal) return type.behaviour.unmarshal(json, interpreter);
    if (type.kind === 'unknown' || type.methodNamed?.('UnmarshalJSON')) return unknownFrom(node, type.cause);
    const isAny = type.kind === 'interface';
    const element = type.element?.() ?? ANY;
    if (json.kind === 'scalar')
      return convert(json, isAny && numberIn(json) !== undefined ? FLOAT : type, node, interpreter);
    if (json.kind === 'array' && (isAny || type.kind === 'slice'))
      return newSlice(
        isAny ? sliceType(ANY) : type,
        node,
        json.items.map((item) => unmarshal(item, element, interpreter)),
        interpreter,
        json.rest,
      );
    if (json.kind !== 'object') return unknown(node);
    if (type.fields) return structFrom(json, type, interpreter);
    const map = Object.assign(newMap(isAny ? mapType(ANY) : type, node, interpreter), {
      rest: json.rest,
      notation: json.notation,
    });
    for (const [key, member] of json.members)
      map.members.set(key, { ...member, value: unmarshal(member.value, element, interpreter) });
    return map;
  });
}

export function structFrom(json: ObjectValue, type: GoType, interpreter: Interpreter): ObjectValue {
  const struct = Object.assign(newStruct(type, json.node, interpreter), {
    rest: json.rest,
    notation: json.notation,
  });
  const byLowerCase = new Map([...json.members].map(([key, member]) => [key.toLowerCase(), member]));
  for (const field of type.fields ?? []) {
    const { name, isNamed } = jsonFieldOf(field);
    if (name === undefined) continue;
    const member =
      field.isEmbedded && !isNamed
        ? { key: json.node, value: json }
        : (json.members.get(name) ?? byLowerCase.get(name.toLowerCase()));
    // Two fields may share a name, one for a list and one for a single value.
    const isList = field.type().kind === 'slice' && !isBytes(field.type());
    const fits =
      field.type().kind === 'interface' ||
      isBytes(field.type()) ||
      !member ||
      alternativesOf(member.value).every(
        (one) => one.kind === 'unknown' || (one.kind === 'array') === isList,
      );
    if (member && fits)
      struct.members.set(field.name, {
        ...member,
        value: unmarshal(member.value, field.type(), interpreter),
      });
  }
  return struct;
}

const marshalFunction: GoFunction = ({ values: [value], node }, interpreter) =>
  value && tuple(node, encoded(marshal(value, interpreter), node, sliceType(BYTE)), nil(node));

export const JSON_FUNCTIONS: Record<string, GoFunction> = {
  Marshal: marshalFunction,
  MarshalIndent: marshalFunction,
  Unmarshal({ values: [bytes, pointer], node }, interpreter) {
    const place = pointer && targetOf(pointer);
    if (!bytes || !place) return undefined;
    const json = decoded(bytes, interpreter);
    const old = place.read();
    const type = old.kind === 'choice' ? undefined : (typeOf(old) ?? (isNothing(old) ? ANY : undefined));
    const value = type ? unmarshal(json, type, interpreter) : unknownFrom(node, old);
    if (old.kind !== 'object' || (isEmpty(old) && value.kind !== 'unknown')) place.write(value);
    else if (value.kind === 'object') mergeInto(old, value, interpreter);
    else
      addUnknownMembers(old, {
        ...unknownFrom(node, value),
        error: value.kind === 'unknown' ? value.error : undefined,
      });
    return json.kind === 'unknown' ? undefined : nil(node);
  },
};
