import type { Interpreter } from '../../code/interpret/interpreter.js';
import {
  absent,
  isNothing,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type Arguments,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import {
  isEmpty,
  JSON_NUMBER,
  marshal,
  mergeInto,
  structFrom,
} from '../../code/languages/go/standard/json.js';
import { reflectedType, reflection } from '../../code/languages/go/standard/reflect.js';
import {
  ANY,
  BOOL,
  fullNameOf,
  INT,
  INTEGERS,
  isBytes,
  isExported,
  isSameType,
  mapType,
  pointerType,
  sliceType,
  STRING,
  tagValue,
  withoutPointers,
  type GoType,
} from '../../code/languages/go/types.js';
import { embeddingOf, newStruct, pointerTo, typeOf, zeroOf } from '../../code/languages/go/values.js';
import { sourceOf } from '../../code/syntax/query.js';
import type { Node } from '../../code/syntax/tree.js';
import { own } from '../../model/json/value.js';
import { words } from '../../model/text.js';
import type { Library, LibraryContext } from '../library.js';
import {
  memoiseByRelease,
  exportedType,
  goFunction,
  libraryStruct,
  optionalFields,
  type Release,
} from './declare.js';
import { applyTags, dereferenceSchema } from './invopop-tags.js';
import { newOrderedMap, orderedMapType } from './ordered-map.js';
import {
  runConversion,
  JSON_TYPES,
  throwConversionError,
  SchemaWriter,
  Unconverted,
  unknownType,
} from './schemas.js';

const PATH = 'github.com/invopop/jsonschema';

const one = (): GoType => pointerType(SCHEMA);
const [many, named] = [(): GoType => sliceType(one()), (): GoType => mapType(one())];

const SCHEMA: GoType = libraryStruct(
  PATH,
  'Schema',
  {
    Version: [STRING, '$schema,omitempty'],
    ID: [STRING, '$id,omitempty'],
    ...optionalFields('Anchor Ref DynamicRef', STRING, '$'),
    Definitions: [named, '$defs,omitempty'],
    Comments: [STRING, '$comment,omitempty'],
    ...optionalFields('AllOf AnyOf OneOf PrefixItems', many),
    ...optionalFields('Properties', pointerType(orderedMapType(one))),
    ...optionalFields(
      'Not If Then Else Items Contains AdditionalProperties PropertyNames ContentSchema',
      one,
    ),
    ...optionalFields('DependentSchemas PatternProperties', named),
    ...optionalFields('Type Pattern Format ContentEncoding ContentMediaType Title Description', STRING),
    ...optionalFields('Enum Examples', sliceType(ANY)),
    ...optionalFields('Const Default', ANY),
    ...optionalFields('MultipleOf Maximum ExclusiveMaximum Minimum ExclusiveMinimum', JSON_NUMBER),
    ...optionalFields(
      'MaxLength MinLength MaxItems MinItems MaxContains MinContains MaxProperties MinProperties',
      pointerType(INT),
    ),
    ...optionalFields('UniqueItems Deprecated ReadOnly WriteOnly', BOOL),
    ...optionalFields('Required', sliceType(STRING)),
    ...optionalFields('DependentRequired', mapType(sliceType(STRING))),
    Extras: [mapType(ANY)],
    boolean: [pointerType(BOOL)],
  },
  {
    marshal(json, self, interpreter) {
      const extras = writtenMember(self, 'Extras');
      if (extras) mergeInto(json, marshal(extras, interpreter), interpreter);
      if (isEmpty(json) && isNothing(extras))
        return writtenMember(self, 'boolean') ?? scalar(self.node, true);
      return { ...json, notation: json.notation ?? 'go-schema' };
    },
    unmarshal: (json, interpreter) =>
      json.kind === 'object'
        ? structFrom(json, SCHEMA, interpreter)
        : newStruct(SCHEMA, json.node, interpreter, { boolean: json }),
  },
);

function booleanSchema(value: boolean, node: Node, interpreter: Interpreter): Value {
  return pointerTo(newStruct(SCHEMA, node, interpreter, { boolean: scalar(node, value) }), interpreter);
}

const FLAGS = words(
  'Anonymous AllowAdditionalProperties RequiredFromJSONSchemaTags DoNotReference ExpandedStruct',
);
const FORMATS: Record<string, string> = { 'time.Time': 'date-time', 'net/url.URL': 'uri', 'net.IP': 'ipv4' };
/** Methods with which a type changes its schema in ways that tooldef does not analyze. */
const OTHER_HOOKS = words('JSONSchemaAlias JSONSchemaProperty GetFieldDocString EnumDescriptor');

export interface Reflector {
  /** The names of the flags that are set. */
  flags: readonly string[];
  mapper?: Value | undefined;
}

const releaseOf = memoiseByRelease(PATH, (release): Release => release);

/** The result of a `Reflector` for a type: a pointer to a schema, or unknown. */
export function reflectSchema(
  root: GoType,
  { flags, mapper }: Reflector,
  at: Node,
  context: LibraryContext,
): Value {
  const { interpreter } = context;
  const writer = new SchemaWriter(SCHEMA, 'invopop', interpreter);
  const release = releaseOf(context);
  const definitions = writer.map(at);
  const refers = !flags.includes('DoNotReference');
  const around: GoType[] = [];
  const pointer = (schema: ObjectValue): Value => pointerTo(schema, interpreter);
  const opaque = (rest: ObjectValue['rest'], node: Node): ObjectValue =>
    Object.assign(writer.make(node), { rest });
  const referenceTo = ({ name }: GoType, node: Node): ObjectValue | undefined =>
    refers && name && definitions.members.has(name)
      ? writer.make(node, { Ref: `#/$defs/${name}` })
      : undefined;

  function define({ name, typeArguments, node = at }: GoType, schema: ObjectValue): void {
    if (refers && typeArguments)
      throw new Unconverted(unknown(node, 'tooldef cannot determine the name of a generic type'));
    if (name) definitions.members.set(name, { key: node, value: pointer(schema) });
  }

  /** Only a method with a value receiver counts, and not one with a pointer receiver. */
  function callHook(type: GoType, name: string, node: Node, ...values: Value[]): Value | undefined {
    const method = type.methodNamed?.(name);
    if (method?.kind !== 'function' || /^func *\([^)]*\*/.test(sourceOf(method.node))) return undefined;
    return interpreter.call({ ...method, self: zeroOf(type, node, interpreter) }, { node, values });
  }

  function convert(given: GoType, node: Node): ObjectValue {
    interpreter.step(10);
    const type = withoutPointers(given);
    const known = referenceTo(type, node);
    if (known) return known;
    const isInherited = (name: string): boolean => embeddingOf(type, name)?.isSure === true;
    if (
      OTHER_HOOKS.some((name) => type.methodNamed?.(name)) ||
      [...OTHER_HOOKS, 'JSONSchema', 'JSONSchemaExtend'].some(isInherited)
    )
      return opaque(unknown(node, 'a method of its type changes the schema'), node);
    const mapped =
      mapper && interpreter.call(mapper, { node, values: [reflection(type, node, interpreter)] });
    const custom = isNothing(mapped) ? callHook(type, 'JSONSchema', node) : mapped;
    if (!custom && type.name && around.some((outer) => isSameType(outer, type)))
      return throwConversionError(node, {
        message: `The type ${type.name} contains itself, so the program overflows its stack when it generates the schema.`,
        help: 'Write out a fixed number of levels, each with a type of its own.',
      });
    around.push(type);
    const schema = custom
      ? (dereferenceSchema(custom) ?? opaque(unknownFrom(node, type.cause, custom), node))
      : byKind(type, node);
    around.pop();
    if (!custom) callHook(type, 'JSONSchemaExtend', node, pointer(schema));
    else if (custom !== mapped) define(type, schema);
    else Object.assign(schema, { node, notation: 'invopop' });
    return referenceTo(type, node) ?? schema;
  }

  function byKind(type: GoType, place: Node): ObjectValue {
    const { kind, element, key, length, fields } = type;
    const format = own(FORMATS, fullNameOf(type));
    if (format) return writer.make(place, { Type: 'string', Format: format });
    if (own(JSON_TYPES, kind) ?? INTEGERS.includes(kind))
      return writer.make(place, { Type: own(JSON_TYPES, kind) ?? 'integer' });
    if (kind === 'interface' || fullNameOf(type) === 'encoding/json.RawMessage') return writer.make(place);
    if (!(fields ?? element) || key?.().kind === 'unknown') return opaque(unknownType(type, place), place);

    const node = (refers && type.node) || place;
    const schema = writer.make(node, { Type: isBytes(type) ? 'string' : fields || key ? 'object' : 'array' });
    const set = (field: string, value: Value | string | undefined): void =>
      writer.set(schema, field, value ?? absent(node), node);
    define(type, schema);
    if (!element) {
      const properties = writer.map(node);
      addFields(type, schema, properties);
      set('Properties', newOrderedMap(node, interpreter, properties));
      if (!flags.includes('AllowAdditionalProperties'))
        set('AdditionalProperties', booleanSchema(false, node, interpreter));
    } else if (isBytes(type)) set('ContentEncoding', 'base64');
    else if (!key) {
      set('Items', pointer(convert(element(), node)));
      for (const field of ['MinItems', 'MaxItems']) set(field, length && pointerTo(length, interpreter));
    } else if (/^int\d*$/.test(key().kind)) {
      const patterns = writer.map(node);
      patterns.members.set('^[0-9]+$', { key: node, value: pointer(convert(element(), node)) });
      set('PatternProperties', patterns);
      set('AdditionalProperties', booleanSchema(false, node, interpreter));
    } else if (element().kind !== 'interface') set('AdditionalProperties', pointer(convert(element(), node)));
    return schema;
  }

  function addFields({ fields = [] }: GoType, schema: ObjectValue, properties: ObjectValue): void {
    for (const field of fields) {
      const [given = '', ...options] = tagValue(field.tag, 'json')?.split(',') ?? [];
      const tags = tagValue(field.tag, 'jsonschema')?.split(',') ?? [];
      if (given === '-' || tags[0] === '-' || !(field.isEmbedded || isExported(field.name))) continue;
      const [inner, node, name] = [withoutPointers(field.type()), field.node ?? at, given || field.name];
      const isInlined = options.includes('inline') && release.isAtLeast('0.13.0') !== false;
      if (isInlined || (field.isEmbedded && !given && ['struct', 'unknown'].includes(inner.kind))) {
        if (inner.kind === 'unknown')
          writer.add(schema, 'Required', [], node, (properties.rest ??= unknownType(inner, node)));
        addFields(inner, schema, properties);
        continue;
      }
      let property = convert(field.type(), node);
      applyTags(field, name, property, schema, field.tagNode ?? node, { writer, release, interpreter });
      if (tags.includes('nullable')) {
        const sides = [property, writer.make(node, { Type: 'null' })].map(pointer);
        writer.add((property = writer.make(node)), 'OneOf', sides, node);
      }
      const isOptional =
        flags.includes('RequiredFromJSONSchemaTags') ||
        options.includes('omitempty') ||
        (options.includes('omitzero') && release.isAtLeast('0.14.0'));
      if (!properties.members.has(name) && (tags.includes('required') || !isOptional))
        writer.add(schema, 'Required', [name], node);
      properties.members.set(name, { key: node, value: pointer(property) });
    }
  }

  return runConversion(() => {
    const { name = '', node = at } = withoutPointers(root);
    let schema = convert(root, node);
    if (schema.rest) return schema.rest;
    if (flags.includes('ExpandedStruct')) {
      schema = dereferenceSchema(writtenMember(definitions, name)) ?? schema;
      definitions.members.delete(name);
    }
    if (!flags.includes('Anonymous'))
      writer.set(schema, 'ID', unknown(node, 'it is derived from the package path'), node);
    writer.set(schema, 'Version', 'https://json-schema.org/draft/2020-12/schema', node);
    if (refers) writer.set(schema, 'Definitions', definitions, node);
    return pointer(schema);
  });
}

/** Any other reflector setting changes the schema in a way that tooldef does not analyze. */
function reflectWith(
  reflector: ObjectValue | undefined,
  type: GoType | undefined,
  { node, values }: Arguments,
  context: LibraryContext,
): Value {
  const isSet = (value: Value): boolean => value.kind !== 'scalar' || Boolean(value.value);
  const set = [...(reflector?.members ?? [])].filter(([, { value }]) => isSet(value));
  const other = set.find(
    ([name, { value }]) =>
      name !== 'Mapper' && !(FLAGS.includes(name) && value.kind === 'scalar') && stringIn(value) !== 'json',
  );
  if (other) return unknown(other[1].key, `tooldef does not support the reflector's ${other[0]}`);
  if (!type || reflector?.rest) return unknownFrom(node, reflector, values[0]);
  const mapper = set.find(([name]) => name === 'Mapper')?.[1].value;
  return reflectSchema(type, { flags: set.map(([name]) => name), mapper }, node, context);
}

function typeOfFirst({ values: [value] }: Arguments): GoType | undefined {
  return value && value.kind !== 'choice' ? typeOf(value) : undefined;
}

function reflectorType(context: LibraryContext): GoType {
  return libraryStruct(PATH, 'Reflector', optionalFields(FLAGS.join(' '), BOOL), {
    methods: {
      Reflect: (self, args) => reflectWith(self, typeOfFirst(args), args, context),
      ReflectFromType: (self, args) => reflectWith(self, reflectedType(args.values[0]), args, context),
    },
  });
}

/** The library that reads options from tags, as in `jsonschema:"required,description=…"`. */
export const invopop: Library = {
  id: PATH,
  modules: [PATH],
  exports: {
    Schema: exportedType(() => SCHEMA),
    Definitions: exportedType(named),
    Reflector: exportedType(reflectorType),
    TrueSchema: ({ node, interpreter }) => booleanSchema(true, node, interpreter),
    FalseSchema: ({ node, interpreter }) => booleanSchema(false, node, interpreter),
    NewProperties: goFunction(({ node }, { interpreter }) => newOrderedMap(node, interpreter)),
    Reflect: goFunction((args, context) => reflectWith(undefined, typeOfFirst(args), args, context)),
    ReflectFromType: goFunction((args, context) =>
      reflectWith(undefined, reflectedType(args.values[0]), args, context),
    ),
  },
};
