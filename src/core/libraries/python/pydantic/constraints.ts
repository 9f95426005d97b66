import {
  arrayOf,
  isNothing,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  type Member,
  type Native,
  type ObjectValue,
  type Unknown,
  type Value,
} from '../../../code/interpret/value.js';
import { fieldOptionsOf } from '../../../code/languages/python/classes.js';
import { externalBases } from '../../../code/interpret/definitions.js';
import type { Version } from '../../../code/project/version.js';
import type { Node } from '../../../code/syntax/tree.js';
import { own } from '../../../model/json/value.js';
import { words } from '../../../model/text.js';
import { byVersion, schemaAt, withMembers } from '../schemas.js';
import { hasSchemaHook } from './models.js';

/** A schema, and the kind of constraints that its type accepts. `done` means that they were already applied. */
export interface Shape {
  schema: Value;
  kind: 'string' | 'bytes' | 'number' | 'array' | 'object' | 'other' | 'unknown' | 'done';
}

/** What one item of `Annotated[…]` does to the schema. */
export type Marker =
  | { kind: 'limits'; options: ObjectValue }
  | { kind: 'schema'; schema: Value }
  | { kind: 'validator' | 'skip' | 'nothing' }
  | Unknown;

const markers = new WeakMap<Value, Marker>();

export function markerValue(node: Node, marker: Marker): Native {
  const value: Native = { kind: 'native', node, name: 'an annotation' };
  markers.set(value, marker);
  return value;
}

export function markerOf(value: Value): Marker {
  const options = fieldOptionsOf(value);
  if (options) return { kind: 'limits', options };
  const type = value.kind === 'object' ? value.class : value;
  const isPlain =
    type?.kind === 'class'
      ? !hasSchemaHook(type) && externalBases(type).length === 0
      : !['unknown', 'native', 'choice'].includes(value.kind);
  // A string with unknown parts is still a string.
  return (
    markers.get(value) ??
    (isPlain || value.node.kind === 'template' ? { kind: 'nothing' } : unknownFrom(value.node, value))
  );
}

const BOUNDS = {
  gt: 'exclusiveMinimum',
  ge: 'minimum',
  lt: 'exclusiveMaximum',
  le: 'maximum',
  multiple_of: 'multipleOf',
};
const LENGTHS = { min_length: 'minLength', max_length: 'maxLength' };
const ITEMS = { min_length: 'minItems', max_length: 'maxItems' };
const KEYWORDS: Partial<Record<Shape['kind'], Record<string, string>>> = {
  string: { ...LENGTHS, pattern: 'pattern' },
  bytes: LENGTHS,
  number: BOUNDS,
  array: ITEMS,
  object: { min_length: 'minProperties', max_length: 'maxProperties' },
};
const LIMITS = [...Object.keys(BOUNDS), ...Object.keys(LENGTHS), 'pattern'];
const OLD_NAMES: Record<string, string> = { min_items: 'min_length', max_items: 'max_length' };

/**
 * Applies constraints in order. One that does not fit the type, or that follows a validator, is checked by a function.
 * Pydantic then writes it under its Python name, such as `ge`. `addNull` is for an optional type.
 */
export function constrain(
  { schema: plain, kind }: Shape,
  all: readonly Marker[],
  version: Version,
  addNull?: (schema: Value) => Value,
): Value {
  let [schema, isWrapped] = [plain, false];
  for (const marker of all) {
    if (marker.kind === 'validator' && !isWrapped) [schema, isWrapped] = [addNull?.(schema) ?? schema, true];
    if (marker.kind !== 'limits' || (kind === 'done' && !isWrapped)) continue;
    for (const [given, member] of marker.options.members) {
      const name = own(OLD_NAMES, given) ?? given;
      if (!LIMITS.includes(name) || isNothing(member.value)) continue;
      const suited = isWrapped ? undefined : own(KEYWORDS[kind] ?? {}, name);
      const isList =
        kind === 'array' && !addNull && plain.kind === 'object' && !plain.members.has('uniqueItems');
      const isOld = !suited && version.isAtLeast('2.12.0') === false;
      if (kind === 'unknown' || isOld || (!suited && kind === 'array' && !isList))
        return unknown(member.key, 'tooldef does not know how Pydantic converts this constraint');
      const keyword =
        suited ?? own(isList ? ITEMS : LENGTHS, name) ?? (name === 'pattern' ? undefined : name);
      if (keyword) schema = withMembers(schema, { [keyword]: asKeyword(member) });
    }
  }
  return addNull && !isWrapped ? addNull(schema) : schema;
}

function asKeyword({ key, value }: Member): Member {
  return { key, value: value.kind === 'scalar' ? value : unknownFrom(key, value) };
}

const byName = (
  names: string,
  members: Record<string, string | number | boolean>,
): [string, typeof members][] => words(names).map((name) => [name, members]);
const text = (format: string): Record<string, string> => ({ type: 'string', format });

/** By the name of the package and of the type. */
const IMPORTED_TYPES = new Map([
  ...byName(
    'datetime.datetime pydantic.AwareDatetime pydantic.NaiveDatetime pydantic.PastDatetime pydantic.FutureDatetime',
    text('date-time'),
  ),
  ...byName('datetime.date pydantic.PastDate pydantic.FutureDate', text('date')),
  ...byName('datetime.time', text('time')),
  ...byName('datetime.timedelta', text('duration')),
  ...byName('uuid.UUID', text('uuid')),
  ...byName('pydantic.UUID4', text('uuid4')),
  ...byName('pathlib.Path pathlib.PurePath pathlib.PurePosixPath', text('path')),
  ...byName('pydantic.FilePath', text('file-path')),
  ...byName('pydantic.DirectoryPath', text('directory-path')),
  ...byName('ipaddress.IPv4Address', text('ipv4')),
  ...byName('ipaddress.IPv6Address', text('ipv6')),
  ...byName('pydantic.IPvAnyAddress', text('ipvanyaddress')),
  ...byName('pydantic.EmailStr', text('email')),
  ...byName('pydantic.SecretStr', { ...text('password'), writeOnly: true }),
  ...byName('pydantic.AnyUrl pydantic.AnyHttpUrl pydantic.FileUrl', { ...text('uri'), minLength: 1 }),
  ...byName('pydantic.HttpUrl', { ...text('uri'), minLength: 1, maxLength: 2083 }),
]);

/** The types of the standard library and of Pydantic that are represented as strings. */
export function importedSchema(
  name: string,
  place: Node,
  version: Version,
  isOutput = false,
): Shape | undefined {
  const key = name.replace(/\..*\./, '.');
  if (key === 'decimal.Decimal' && !isOutput) {
    const hasPattern = version.range !== undefined && version.allows('>=2.12.0 <2.14.0');
    const pattern = hasPattern ? byVersion(undefined, scalar(place, ''), 'pydantic') : undefined;
    const anyOf = arrayOf(place, [
      schemaAt(place, { type: 'number' }),
      schemaAt(place, { type: 'string', pattern }),
    ]);
    return { kind: 'unknown', schema: schemaAt(place, { anyOf }) };
  }
  const members = IMPORTED_TYPES.get(key);
  return members && { kind: 'unknown', schema: schemaAt(place, members) };
}

export function isText(value: Value | undefined): value is Value {
  return stringIn(value) !== undefined || (value?.kind === 'unknown' && value.node.kind === 'template');
}
