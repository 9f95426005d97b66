import type { Interpreter } from '../../code/interpret/interpreter.js';
import {
  absent,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import { jsonFieldOf } from '../../code/languages/go/standard/json.js';
import {
  fullNameOf,
  INTEGERS,
  isSameType,
  tagValue,
  visibleFields,
  withoutPointers,
  type Field,
  type GoType,
} from '../../code/languages/go/types.js';
import { copyOf, newSlice, pointerTo, mapThroughPointer } from '../../code/languages/go/values.js';
import type { Node } from '../../code/syntax/tree.js';
import { own } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import type { Release } from './declare.js';
import { runConversion, JSON_TYPES, throwConversionError, SchemaWriter, unknownType } from './schemas.js';

// Options for how jsonschema-go infers a schema from a Go type.

export interface InferenceOptions {
  ignoresInvalidTypes?: boolean;
  overrides?: { type: GoType; schema: Value }[];
  /** Replaces `readTag`. `depth` is the number of structs that enclose the field's struct. */
  readTags?: (field: Field, depth: number) => FieldWords;
  /** What the caller does with a type that cannot be converted. Completes a sentence. */
  outcome?: string;
}

export interface FieldWords {
  description?: string | undefined;
  values?: string[];
}

interface Settings extends InferenceOptions {
  release: Release;
  schema: GoType;
  interpreter: Interpreter;
}

const STRING_TYPES = ['time.Time', 'log/slog.Level', 'math/big.Rat', 'math/big.Float'];

/** The whole tag is the description. */
export function readTag(
  { name, tag, tagNode }: Field,
  outcome = 'jsonschema-go cannot convert the struct',
): FieldWords {
  const description = tagValue(tag, 'jsonschema');
  const option = /^[^ \t\n]*=/.exec(description ?? '')?.[0];
  if (description !== '' && option === undefined) return { description };
  return throwConversionError(tagNode as Node, {
    message: `The jsonschema tag of ${name} ${option ? `starts with ${quote(option)}` : 'is empty'}, so ${outcome}.`,
    help: 'Write only the description, as in `jsonschema:"The text to find"`. A field without omitempty is required.',
  });
}

/** A pointer to the schema, or unknown. */
export function inferSchema(root: GoType, at: Node, settings: Settings): Value {
  const {
    release,
    interpreter,
    ignoresInvalidTypes,
    overrides = [],
    outcome = 'jsonschema-go cannot convert the struct',
  } = settings;
  const writer = new SchemaWriter(settings.schema, 'go-struct', interpreter);
  const around: GoType[] = [];
  const pointer = (schema: ObjectValue | undefined): Value | undefined =>
    schema && pointerTo(schema, interpreter);
  const opaque = (rest: ObjectValue['rest'], node: Node): ObjectValue =>
    Object.assign(writer.make(node), { rest });

  /** Undefined for a type that is ignored. */
  function convert(given: GoType, node: Node): ObjectValue | undefined {
    interpreter.step(10);
    const type = withoutPointers(given);
    if (type.name && around.some((outer) => isSameType(outer, type)))
      return throwConversionError(node, {
        message: `The type ${type.name} contains itself, so ${outcome}.`,
        help: 'Write out a fixed number of levels, each with a type of its own.',
      });
    const preset = presetFor(type, node);
    around.push(type);
    const schema = preset ?? byKind(type, node);
    around.pop();
    const isNullable = preset && given !== type ? release.isAtLeast('0.4.0') : given !== type;
    if (schema && isNullable !== false) allowNull(schema, isNullable, node);
    return schema;
  }

  function presetFor(type: GoType, node: Node): ObjectValue | undefined {
    const override = overrides.find((one) => isSameType(one.type, type) !== false);
    if (!override)
      return STRING_TYPES.includes(fullNameOf(type)) ? writer.make(node, { Type: 'string' }) : undefined;
    const schema = mapThroughPointer(override.schema, interpreter, (one) => copyOf(one, interpreter));
    return schema.kind === 'object' && isSameType(override.type, type)
      ? schema
      : opaque(unknownFrom(node, schema), node);
  }

  /** `isSure` is undefined if the library's version does not decide it. */
  function allowNull(schema: ObjectValue, isSure: true | undefined, node: Node): void {
    const type = stringIn(writtenMember(schema, 'Type'));
    if (!type) return;
    const types = newSlice(undefined, node, [scalar(node, 'null'), scalar(node, type)], interpreter);
    writer.set(schema, 'Type', absent(node), node);
    writer.set(schema, 'Types', isSure ? types : release.unknownAt(node), node);
  }

  function byKind(type: GoType, node: Node): ObjectValue | undefined {
    const { kind, element, key, length, fields } = type;
    if (own(JSON_TYPES, kind)) return writer.make(node, { Type: JSON_TYPES[kind] });
    if (INTEGERS.includes(kind)) return integer(kind, node);
    if (kind === 'interface') return writer.make(node);
    if (fields) return object(type, node);
    if (['unknown', 'struct', 'parameter'].includes(kind) || key?.().kind === 'unknown')
      return opaque(unknownType(key?.() ?? type, node), node);
    // From 0.4.3 on, a key's type may turn itself into text.
    if (key && key().kind !== 'string' && key().methodNamed?.('MarshalText'))
      return opaque(unknown(node), node);
    if (!element || (key && key().kind !== 'string')) {
      if (ignoresInvalidTypes) return undefined;
      return throwConversionError(node, {
        message: `JSON cannot represent ${key ? 'a map whose keys are not strings' : `a ${kind}`}, so ${outcome}.`,
        help: key ? 'Use a slice of structs with a key and a value.' : 'Omit the field with `json:"-"`.',
      });
    }
    const inner = pointer(convert(element(), node));
    if (!inner) return undefined;
    if (key) return writer.make(node, { Type: 'object', AdditionalProperties: inner });
    const size = length && pointerTo(length, interpreter);
    const schema = writer.make(node, { Type: 'array', Items: inner, MinItems: size, MaxItems: size });
    const isNullable = kind === 'slice' && release.isAtLeast('0.4.0');
    if (isNullable !== false) allowNull(schema, isNullable, node);
    return schema;
  }

  function integer(kind: string, node: Node): ObjectValue {
    const [bits, isUnsigned] = [Number(/(?:8|16|32)$/.exec(kind)?.[0]), kind.startsWith('u')];
    const bound = (value: number): Value | undefined =>
      Number.isNaN(value)
        ? undefined
        : release.choose('0.4.0', pointerTo(scalar(node, value), interpreter), absent(node));
    const size = 2 ** (isUnsigned ? bits : bits - 1);
    return writer.make(node, {
      Type: 'integer',
      Minimum: bound(isUnsigned ? 0 : -size),
      Maximum: bound(size - 1),
    });
  }

  function object(type: GoType, node: Node): ObjectValue {
    const closed = pointer(writer.make(node, { Not: pointer(writer.make(node)) }));
    const schema = writer.make(node, { Type: 'object', AdditionalProperties: closed });
    const properties = writer.map(node);
    const required: Value[] = [];
    const fields = visibleFields(type);
    for (const field of fields) {
      const { name, options } = jsonFieldOf(field);
      const place = field.node ?? node;
      if (field.isEmbedded) {
        const inner = withoutPointers(field.type());
        if (inner.kind === 'unknown' || presetFor(inner, place))
          properties.rest ??= unknownType(inner, place);
        else if (!release.isAtLeast('0.2.3')) return opaque(release.unknownAt(place), node);
      }
      const property = field.isEmbedded || name === undefined ? undefined : convert(field.type(), place);
      if (!property || name === undefined) continue;
      const depth = around.filter(({ kind }) => kind === 'struct').length - 1;
      const { description, values } = settings.readTags?.(field, depth) ?? readTag(field, outcome);
      if (description) writer.set(property, 'Description', description, field.tagNode ?? place);
      if (values?.length) writer.add(property, 'Enum', values, field.tagNode ?? place);
      properties.members.set(name, { key: place, value: pointerTo(property, interpreter) });
      if (!options.includes('omitempty') && !options.includes('omitzero')) required.push(scalar(place, name));
    }
    if (fields.length > 0) writer.set(schema, 'Properties', properties, node);
    writer.add(schema, 'Required', required, node, properties.rest);
    return schema;
  }

  return runConversion(() => {
    const schema = convert(root, withoutPointers(root).node ?? at);
    return schema?.rest ?? pointer(schema) ?? unknown(at);
  });
}
