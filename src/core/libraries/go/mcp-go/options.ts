import { writeEntry } from '../../../code/interpret/collections.js';
import type { Interpreter } from '../../../code/interpret/interpreter.js';
import {
  absent,
  nativeFunction,
  addUnknownMembers,
  scalar,
  unknown,
  unknownFrom,
  writtenMember,
  type Arguments,
  type ObjectValue,
  type Unknown,
  type Value,
} from '../../../code/interpret/value.js';
import { encoded, unmarshal } from '../../../code/languages/go/standard/json.js';
import { ANY, mapType, sliceType, STRING, type GoType } from '../../../code/languages/go/types.js';
import {
  appendTo,
  copyOf,
  fieldOf,
  fieldPlace,
  newMap,
  newSlice,
  newStruct,
  pointerTo,
  mapThroughPointer,
} from '../../../code/languages/go/values.js';
import type { Node } from '../../../code/syntax/tree.js';
import { words } from '../../../model/text.js';
import type { Library, LibraryContext } from '../../library.js';
import { applyOptions, goFunction } from '../declare.js';
import { placeOfName } from '../servers.js';
import { structSchema } from './struct-schema.js';
import { EXECUTION, typesOf } from './types.js';

// An option is a function that changes a tool or a parameter's schema map. Programs also define their own options.

type Export = Library['exports'][string];

interface Given extends Arguments {
  first: Value;
  /** The option's name, as in `mcp.WithString`. */
  key: Node;
  types: GoType[];
}

function option(apply: (target: ObjectValue, given: Given, context: LibraryContext) => void): Export {
  return goFunction((args, context, types) => {
    const { node, values, rest } = args;
    const given = { ...args, first: values[0] ?? unknownFrom(node, rest), key: context.node, types };
    return nativeFunction(
      node,
      'an option',
      ({ values: [target] }) =>
        target &&
        mapThroughPointer(
          target,
          context.interpreter,
          (one) => (one.kind === 'object' && apply(one, given, context), one),
        ),
      true,
    );
  });
}

/** Applies a callback to the struct or the map in a field. */
function inField(
  struct: ObjectValue,
  field: string,
  node: Node,
  interpreter: Interpreter,
  apply: (inner: ObjectValue) => void,
): void {
  mapThroughPointer(
    fieldOf(struct, field, node, interpreter),
    interpreter,
    (one) => (one.kind === 'object' && apply(one), one),
  );
}

/** Sets a field of the tool, such as `Title` or `Annotations.Title`. */
function setsField(
  path: string,
  valueOf: (given: Given, context: LibraryContext) => Value = ({ first }) => first,
): Export {
  const [outer = '', inner] = path.split('.');
  return option((tool, given, context) => {
    const { interpreter } = context;
    const write = (struct: ObjectValue): void =>
      fieldPlace(struct, inner ?? outer, given.key, interpreter).write(
        copyOf(valueOf(given, context), interpreter),
      );
    if (inner) inField(tool, outer, given.key, interpreter, write);
    else write(tool);
  });
}

function setsKeyword(
  keyword: string,
  valueOf: (given: Given, context: LibraryContext) => Value = ({ first }) => first,
): Export {
  return option((schema, given, context) =>
    writeEntry(schema, scalar(given.key, keyword), valueOf(given, context), given.key, context.interpreter),
  );
}

function newSchema(
  type: string | undefined,
  options: Arguments,
  node: Node,
  interpreter: Interpreter,
): ObjectValue {
  const map = (entries?: Record<string, Value | undefined>): ObjectValue =>
    Object.assign(newMap(mapType(ANY), node, interpreter, entries), { notation: 'mcp-go' as const });
  const schema = map({
    type: type === undefined ? undefined : scalar(node, type),
    properties: type === 'object' ? map() : undefined,
  });
  applyOptions(options, schema, interpreter, (by) => (schema.rest ??= unknownFrom(node, by)));
  return schema;
}

/** `Required()` leaves a marker in the schema. This removes it, and calls `then` if it was present. */
function takeRequired(schema: ObjectValue, interpreter: Interpreter, then: (rest?: Unknown) => void): void {
  const mark = schema.members.get('required');
  if (!mark) return schema.rest && then(schema.rest);
  interpreter.conditions.fork(mark.value, (one) => {
    if (one.kind === 'unknown') then(one);
    else if (one.kind === 'scalar' && one.value === true) {
      writeEntry(schema, scalar(mark.key, 'required'), absent(mark.key), mark.key, interpreter);
      then();
    }
    return one;
  });
}

function addsParameter(type: string | undefined): Export {
  return option((tool, { first: name, values, rest, node, key }, { interpreter }) => {
    const schema = newSchema(type, { values: values.slice(1), rest, node }, key, interpreter);
    const place = placeOfName(name, (node.kind === 'call' && node.args[0]) || node);
    inField(tool, 'InputSchema', key, interpreter, (input) => {
      takeRequired(schema, interpreter, (doubt) =>
        appendTo(
          fieldPlace(input, 'Required', key, interpreter),
          { items: doubt ? [] : [name], rest: doubt },
          key,
          interpreter,
        ),
      );
      inField(input, 'Properties', key, interpreter, (properties) =>
        writeEntry(properties, name, schema, place, interpreter),
      );
    });
  });
}

function setsItems(type: string): Export {
  return setsKeyword('items', (given, { interpreter }) => {
    const items = newSchema(type, given, given.key, interpreter);
    if (type === 'integer') takeRequired(items, interpreter, () => undefined);
    return items;
  });
}

function variadic({ values, rest, key }: Given, { interpreter }: LibraryContext): Value {
  // An empty list may be nil, which is sent as null.
  return values.length > 0
    ? newSlice(sliceType(STRING), key, values, interpreter, rest)
    : unknownFrom(key, rest);
}

function hint(value: Value, context: LibraryContext): Value {
  return typesOf(context).hasPointers ? pointerTo(value, context.interpreter) : value;
}

const withInputSchema = option((tool, { types: [type], key }, context) => {
  const { interpreter } = context;
  inField(tool, 'InputSchema', key, interpreter, (input) =>
    fieldPlace(input, 'Type', key, interpreter).write(scalar(key, '')),
  );
  fieldPlace(tool, 'RawInputSchema', key, interpreter).write(
    encoded(type ? structSchema(type, key, context) : unknown(key), key),
  );
});

const withOutputSchema = option((tool, { types: [type], key }, context) => {
  const { interpreter } = context;
  const { release, output } = typesOf(context);
  const json = type ? structSchema(type, key, context) : unknown(key);
  // If the type cannot be converted, the tool only loses its output schema.
  if (json.kind === 'unknown' && json.error) return;
  const schema = release.isAtLeast('0.39.0') ? unmarshal(json, output, interpreter) : undefined;
  if (schema?.kind === 'object') fieldPlace(schema, 'Type', key, interpreter).write(scalar(key, 'object'));
  fieldPlace(tool, schema ? 'OutputSchema' : 'RawOutputSchema', key, interpreter).write(
    schema ?? encoded(json, key),
  );
});

/** An unknown option may set anything. It is assumed to keep the name and the results of earlier options. */
function applyUnknown(tool: ObjectValue, by: Unknown, interpreter: Interpreter): void {
  const { node } = by;
  if (!tool.members.has('Description')) fieldPlace(tool, 'Description', node, interpreter).write(by);
  inField(tool, 'Annotations', node, interpreter, (annotations) => addUnknownMembers(annotations, by));
  inField(tool, 'InputSchema', node, interpreter, (input) => {
    inField(input, 'Properties', node, interpreter, (properties) => (properties.rest ??= by));
    appendTo(fieldPlace(input, 'Required', node, interpreter), { items: [], rest: by }, node, interpreter);
  });
}

export function newTool(
  args: Arguments,
  context: LibraryContext,
  fields: Record<string, Value | undefined>,
): ObjectValue {
  const {
    node,
    values: [name],
    rest,
  } = args;
  const key = (node.kind === 'call' && node.args[0]) || node;
  return newStruct(typesOf(context).tool, node, context.interpreter, {
    Name: { key, value: name ?? unknownFrom(node, rest) },
    ...fields,
  });
}

export function newToolWithOptions(args: Arguments, context: LibraryContext): ObjectValue {
  const { interpreter, node } = context;
  const types = typesOf(context);
  const hints = { ReadOnlyHint: false, DestructiveHint: true, IdempotentHint: false, OpenWorldHint: true };
  const input = newStruct(types.input, node, interpreter, {
    Type: scalar(node, 'object'),
    Properties: newMap(mapType(ANY), node, interpreter),
  });
  const tool = newTool(args, context, {
    InputSchema: input,
    Annotations: newStruct(
      types.annotations,
      node,
      interpreter,
      Object.fromEntries(
        Object.entries(hints).map(([name, value]) => [name, hint(scalar(node, value), context)]),
      ),
    ),
  });
  for (const part of [tool, writtenMember(tool, 'InputSchema'), writtenMember(tool, 'Annotations')])
    if (part?.kind === 'object') part.notation = 'mcp-go';
  applyOptions({ ...args, values: args.values.slice(1) }, pointerTo(tool, interpreter), interpreter, (by) =>
    applyUnknown(tool, by, interpreter),
  );
  return tool;
}

const each = (names: string, make: (name: string) => [string, Export]): Record<string, Export> =>
  Object.fromEntries(words(names).map(make));

export const OPTIONS: Record<string, Export> = {
  WithDescription: setsField('Description'),
  WithToolTitle: setsField('Title'),
  WithDeferLoading: setsField('DeferLoading'),
  WithToolIcons: setsField('Icons', variadic),
  WithTaskSupport: setsField('Execution', ({ first, key }, { interpreter }) =>
    pointerTo(newStruct(EXECUTION, key, interpreter, { TaskSupport: first }), interpreter),
  ),
  WithInputSchema: withInputSchema,
  WithCachedInputSchema: withInputSchema,
  WithOutputSchema: withOutputSchema,
  WithCachedOutputSchema: withOutputSchema,
  WithRawInputSchema: setsField('RawInputSchema'),
  WithRawOutputSchema: setsField('RawOutputSchema'),
  WithSchemaAdditionalProperties: setsField('InputSchema.AdditionalProperties'),
  WithToolAnnotation: setsField('Annotations'),
  WithTitleAnnotation: setsField('Annotations.Title'),
  ...each('ReadOnly Destructive Idempotent OpenWorld', (name) => [
    `With${name}HintAnnotation`,
    setsField(`Annotations.${name}Hint`, ({ first }, context) => hint(first, context)),
  ]),

  ...each('String Number Integer Boolean Object Array', (type) => [
    `With${type}`,
    addsParameter(type.toLowerCase()),
  ]),
  WithAny: addsParameter(undefined),

  ...each(
    'Description Title Pattern MinLength MaxLength MultipleOf Properties AdditionalProperties MinProperties MaxProperties PropertyNames Items MinItems MaxItems UniqueItems',
    (name) => [name, setsKeyword(name.charAt(0).toLowerCase() + name.slice(1))],
  ),
  ...each('String Number Bool Array', (type) => [`Default${type}`, setsKeyword('default')]),
  ...each('String Number Integer Boolean', (type) => [`With${type}Items`, setsItems(type.toLowerCase())]),
  Min: setsKeyword('minimum'),
  Max: setsKeyword('maximum'),
  Enum: setsKeyword('enum', variadic),
  Required: setsKeyword('required', ({ key }) => scalar(key, true)),
  WithStringEnumItems: setsKeyword('items', ({ first, key }, { interpreter }) =>
    newMap(mapType(ANY), key, interpreter, { type: scalar(key, 'string'), enum: first }),
  ),
};
