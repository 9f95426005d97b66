import type { Interpreter } from '../../code/interpret/interpreter.js';
import {
  absent,
  objectOf,
  scalar,
  stringIn,
  unknown,
  writtenMember,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import { JSON_NUMBER } from '../../code/languages/go/standard/json.js';
import { tagValue, type Field } from '../../code/languages/go/types.js';
import { pointerTo, targetOf, typed } from '../../code/languages/go/values.js';
import type { Node } from '../../code/syntax/tree.js';
import { capitalise, words } from '../../model/text.js';
import type { Release } from './declare.js';
import type { SchemaWriter } from './schemas.js';

// Reads a field's tags as invopop's library does. Options that do not apply to the field's type are ignored.

export interface TagContext {
  writer: SchemaWriter;
  release: Release;
  interpreter: Interpreter;
}

type Option = [name: string, value: string];

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
const BOUNDS = words('multipleOf minimum maximum exclusiveMinimum exclusiveMaximum');
const LISTS: Record<string, string> = { enum: 'Enum', example: 'Examples' };
const OLD_FORMATS = words('date-time email hostname ipv4 ipv6 uri uuid');

function optionsIn(tag: string | undefined, hasEscapes = true): Option[] {
  return (tag ?? '').split(hasEscapes ? /(?<!\\),/ : ',').flatMap((part): Option[] => {
    const [, name, value = ''] = /^([^=]*)=([^]*)/.exec(part.replaceAll('\\,', ',')) ?? [];
    return name === undefined ? [] : [[name, value]];
  });
}

export function applyTags(
  field: Field,
  name: string,
  schema: ObjectValue,
  parent: ObjectValue,
  node: Node,
  context: TagContext,
): void {
  const { writer, release, interpreter } = context;
  const options = optionsIn(tagValue(field.tag, 'jsonschema'));
  writer.set(schema, 'Description', tagValue(field.tag, 'jsonschema_description') || absent(node), node);
  for (const [option, value] of options) {
    const [, keyword = '', part] = /^(one|any)of_(required|ref|type)$/.exec(option) ?? [];
    const list = `${capitalise(keyword)}Of`;
    if (['title', 'description', 'type', 'anchor'].includes(option))
      writer.set(schema, capitalise(option), value, node);
    else if (part === 'ref') schema.rest = unknown(node);
    else if (part === 'type') {
      writer.set(schema, 'Type', absent(node), node);
      writer.add(
        schema,
        list,
        value.split(';').map((Type) => pointerTo(writer.make(node, { Type }), interpreter)),
        node,
      );
    } else if (part) {
      const held = writtenMember(parent, list);
      const groups = (held?.kind === 'array' ? held.items : []).map(dereferenceSchema);
      let group = groups.find((one) => stringIn(writtenMember(one, 'Title')) === value);
      if (!group)
        writer.add(
          parent,
          list,
          [pointerTo((group = writer.make(node, { Title: value })), interpreter)],
          node,
        );
      writer.add(group, 'Required', [name], node);
    }
  }
  const isQuoted = tagValue(field.tag, 'json')?.split(',').includes('string', 1);
  if (isQuoted && ['integer', 'number', 'boolean'].includes(schemaTypeOf(schema)))
    writer.set(
      schema,
      'Type',
      release.choose('0.14.0', scalar(node, 'string'), scalar(node, schemaTypeOf(schema))),
      node,
    );
  if (schemaTypeOf(schema) === 'array') applyToArray(options, schema, node, context);
  else applyToScalar(options, schema, node, context);

  const extras = objectOf(node);
  for (const [key, text] of optionsIn(
    tagValue(field.tag, 'jsonschema_extras'),
    release.isAtLeast('0.14.0'),
  )) {
    const first =
      key === 'minimum'
        ? Number(/^-?\d+$/.test(text) && text)
        : text === 'true' || (text !== 'false' && text);
    const old = extras.members.get(key)?.value;
    const texts =
      old?.kind === 'array' ? old.items : stringIn(old) === undefined ? undefined : [old as Value];
    const value: Value = texts
      ? { kind: 'array', node, items: [...texts, scalar(node, text)] }
      : scalar(node, first);
    extras.members.set(key, { key: node, value });
  }
  if (extras.members.size > 0) writer.set(schema, 'Extras', { ...extras, isMap: true }, node);
}

function schemaTypeOf(schema: ObjectValue): string {
  return stringIn(writtenMember(schema, 'Type')) ?? '';
}

export function dereferenceSchema(pointer: Value | undefined): ObjectValue | undefined {
  const target = pointer && targetOf(pointer)?.read();
  return target?.kind === 'object' ? target : undefined;
}

function count(text: string, node: Node, interpreter: Interpreter): Value {
  return /^\d+$/.test(text) ? pointerTo(scalar(node, Number(text)), interpreter) : absent(node);
}

function applyToScalar(
  options: Option[],
  schema: ObjectValue,
  node: Node,
  { writer, release, interpreter }: TagContext,
): void {
  const type = schemaTypeOf(schema);
  for (const [option, text] of options) {
    const set = (value: Value | string | boolean): void =>
      Object.hasOwn(LISTS, option)
        ? writer.add(schema, LISTS[option] as string, [value], node)
        : writer.set(schema, capitalise(option), value, node);
    if (type === 'boolean') {
      if (option === 'default' && /^(true|false)$/.test(text)) set(text === 'true');
    } else if (type === 'number' || type === 'integer') {
      if ([...BOUNDS, 'default', 'enum', 'example'].includes(option) && NUMBER.test(text))
        set(typed(scalar(node, text), JSON_NUMBER));
    } else if (type !== 'string') return;
    else if (['pattern', 'default', 'enum', 'example'].includes(option)) set(text);
    else if (option === 'format')
      set(OLD_FORMATS.includes(text) ? text : release.choose('0.13.0', scalar(node, text), absent(node)));
    else if (option === 'minLength' || option === 'maxLength') set(count(text, node, interpreter));
    else if (option === 'readOnly' || option === 'writeOnly') set(/^(1|t|T|true|True|TRUE)$/.test(text));
  }
}

function applyToArray(options: Option[], schema: ObjectValue, node: Node, context: TagContext): void {
  const { writer, interpreter } = context;
  const items = dereferenceSchema(writtenMember(schema, 'Items'));
  for (const [option, text] of options.filter(([, value]) => !value.includes('='))) {
    if (option === 'minItems' || option === 'maxItems')
      writer.set(schema, capitalise(option), count(text, node, interpreter), node);
    else if (option === 'uniqueItems') writer.set(schema, 'UniqueItems', true, node);
    else if (option === 'default') writer.add(schema, 'Default', [text], node);
    else if (items && (option === 'format' || option === 'pattern'))
      writer.set(items, capitalise(option), text, node);
    else if (items) applyToScalar([[option, text]], items, node, context);
  }
}
