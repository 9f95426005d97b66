import { deepCopy } from '../../code/interpret/collections.js';
import type { Interpreter } from '../../code/interpret/interpreter.js';
import {
  absent,
  isNothing,
  objectOf,
  scalar,
  unknown,
  unknownFrom,
  writtenMember,
  type ObjectValue,
  type Settled,
  type Value,
} from '../../code/interpret/value.js';
import {
  isEmpty,
  jsonFieldOf,
  marshal,
  mergeInto,
  RAW_MESSAGE,
  setPresent,
  structFrom,
  unmarshal,
} from '../../code/languages/go/standard/json.js';
import { reflectedType } from '../../code/languages/go/standard/reflect.js';
import {
  ANY,
  BOOL,
  FLOAT,
  INT,
  mapType,
  pointerType,
  sliceType,
  STRING,
  type GoType,
} from '../../code/languages/go/types.js';
import {
  fieldOf,
  newStruct,
  nil,
  pointerTo,
  mapThroughPointer,
  tuple,
} from '../../code/languages/go/values.js';
import type { Node } from '../../code/syntax/tree.js';
import { versionOf, type Library, type LibraryContext } from '../library.js';
import {
  memoiseByRelease,
  exportedType,
  goFunction,
  libraryStruct,
  optionalFields,
  type Release,
} from './declare.js';
import { inferSchema, type InferenceOptions } from './infer-schema.js';
import { toPointer } from './pointers.js';

const PATH = 'github.com/google/jsonschema-go';
const SDK = 'github.com/modelcontextprotocol/go-sdk';

function schemaType(release: Release): GoType {
  const one = (): GoType => pointerType(type);
  const [many, named] = [(): GoType => sliceType(one()), (): GoType => mapType(one())];
  const type: GoType = libraryStruct(
    PATH,
    'Schema',
    {
      Type: [STRING, 'type,omitempty'],
      Types: [sliceType(STRING), 'type,omitempty'],
      Properties: [named, 'properties,omitzero'],
      Items: [one, 'items,omitempty'],
      ItemsArray: [many, 'items,omitempty'],
      ID: [STRING, '$id,omitempty'],
      ...optionalFields('Schema Ref Comment Anchor DynamicAnchor DynamicRef', STRING, '$'),
      ...optionalFields('Defs', named, '$'),
      ...optionalFields('Title Description Pattern Format ContentEncoding ContentMediaType', STRING),
      ...optionalFields('Default', RAW_MESSAGE),
      ...optionalFields('Deprecated ReadOnly WriteOnly UniqueItems', BOOL),
      ...optionalFields('Examples Enum', sliceType(ANY)),
      ...optionalFields('Const', pointerType(ANY)),
      ...optionalFields('MultipleOf Minimum Maximum ExclusiveMinimum ExclusiveMaximum', pointerType(FLOAT)),
      ...optionalFields(
        'MinLength MaxLength MinItems MaxItems MinContains MaxContains MinProperties MaxProperties',
        pointerType(INT),
      ),
      ...optionalFields('Required', sliceType(STRING)),
      ...optionalFields('DependentRequired', mapType(sliceType(STRING))),
      ...optionalFields('Definitions PatternProperties DependentSchemas', named),
      ...optionalFields('PrefixItems AllOf AnyOf OneOf', many),
      ...optionalFields(
        'AdditionalItems Contains UnevaluatedItems AdditionalProperties PropertyNames UnevaluatedProperties Not If Then Else ContentSchema',
        one,
      ),
      DependencySchemas: [named, 'dependencies,omitempty'],
      DependencyStrings: [mapType(sliceType(STRING)), 'dependencies,omitempty'],
      Extra: [mapType(ANY)],
      PropertyOrder: [sliceType(STRING)],
    },
    {
      methods: {
        CloneSchemas: (self, _, interpreter) =>
          pointerTo(
            unmarshal(deepCopy(marshal(self, interpreter), interpreter), type, interpreter),
            interpreter,
          ),
        Resolve: () => undefined,
        String: () => undefined,
      },
      marshal: (json, self, interpreter) => marshalSchema(json, self, release, interpreter),
      unmarshal: (json, interpreter) => unmarshalSchema(json, type, interpreter),
    },
  );
  return type;
}

function marshalSchema(
  json: ObjectValue,
  self: ObjectValue,
  release: Release,
  interpreter: Interpreter,
): Value {
  const properties = json.members.get('properties');
  if (properties && isEmpty(properties.value)) {
    json.members.delete('properties');
    const value = release.choose('0.4.2', properties.value, absent(self.node));
    setPresent(json, 'properties', { ...properties, value }, interpreter);
  }
  const extra = writtenMember(self, 'Extra');
  if (extra) mergeInto(json, marshal(extra, interpreter), interpreter);
  const not = writtenMember(json, 'not');
  if (not?.kind === 'scalar' && not.value === true && json.members.size === 1 && !json.rest)
    return scalar(self.node, false);
  return isEmpty(json) ? scalar(self.node, true) : { ...json, notation: json.notation ?? 'go-schema' };
}

function unmarshalSchema(json: Settled, type: GoType, interpreter: Interpreter): Value {
  const { node } = json;
  if (json.kind === 'scalar' && typeof json.value === 'boolean') {
    const not = json.value ? undefined : pointerTo(newStruct(type, node, interpreter), interpreter);
    return newStruct(type, node, interpreter, { Not: not });
  }
  if (json.kind !== 'object') return unknown(node);
  const schema = structFrom(json, type, interpreter);
  const keywords = new Set(type.fields?.map((field) => jsonFieldOf(field).name));
  const others = objectOf(node, Object.fromEntries([...json.members].filter(([key]) => !keywords.has(key))));
  if (others.members.size > 0)
    schema.members.set('Extra', { key: node, value: unmarshal(others, mapType(ANY), interpreter) });
  return Object.assign(schema, { notation: json.notation ?? 'json-schema' });
}

const typesOf = memoiseByRelease(
  PATH,
  (release) => ({ release, schema: schemaType(release) }),
  (context) => {
    const sdk = versionOf(SDK, context);
    // Early versions of the SDK included this package.
    return sdk.isAtLeast('1.3.0') ? undefined : sdk.isAtLeast('0.7.0') ? '0.3.0' : '<=0.3.0';
  },
);

/** The result of `jsonschema.ForType`: a pointer to a schema, or unknown. */
export function schemaForType(
  type: GoType,
  node: Node,
  context: LibraryContext,
  options: InferenceOptions = {},
): Value {
  return inferSchema(type, node, { ...options, ...typesOf(context), interpreter: context.interpreter });
}

function forType(
  type: GoType | undefined,
  given: Value | undefined,
  node: Node,
  context: LibraryContext,
): Value {
  const { interpreter } = context;
  const schema = mapThroughPointer(given ?? nil(node), interpreter, (options) => {
    if (!type || (options.kind !== 'object' && !isNothing(options))) return unknownFrom(node, options);
    if (options.kind !== 'object') return schemaForType(type, node, context);
    const [ignores, overrides] = ['IgnoreInvalidTypes', 'TypeSchemas'].map((name) =>
      fieldOf(options, name, node, interpreter),
    ) as [Value, Value];
    if (
      ignores.kind !== 'scalar' ||
      !(isNothing(overrides) || (overrides.kind === 'object' && !overrides.rest))
    )
      return unknownFrom(node, ignores, overrides);
    const entries = overrides.kind === 'object' ? [...overrides.members.values()] : [];
    const pairs = entries.flatMap(({ keyValue, value }) => {
      const key = reflectedType(keyValue);
      return key ? { type: key, schema: value } : [];
    });
    if (pairs.length < entries.length) return unknown(node);
    return schemaForType(type, node, context, {
      ignoresInvalidTypes: ignores.value === true,
      overrides: pairs,
    });
  });
  // The program may handle the error, so it is never treated as certain here.
  return tuple(node, schema, schema.kind === 'unknown' ? unknownFrom(node, schema) : nil(node));
}

const FOR_OPTIONS = libraryStruct(PATH, 'ForOptions', {
  IgnoreInvalidTypes: [BOOL],
  TypeSchemas: [mapType(ANY)],
});

/** Google's JSON Schema package, which the official SDK uses, and mcp-go from 0.46 on. */
export const jsonschemaGo: Library = {
  id: PATH,
  modules: [PATH, `${SDK}/jsonschema`],
  exports: {
    Schema: exportedType((context) => typesOf(context).schema),
    ForOptions: exportedType(() => FOR_OPTIONS),
    Ptr: toPointer,
    For: goFunction(({ values: [options], node }, context, [type]) => forType(type, options, node, context)),
    ForType: goFunction(({ values: [type, options], node }, context) =>
      forType(reflectedType(type), options, node, context),
    ),
  },
};
