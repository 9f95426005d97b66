import { deepCopy, newObject, spreadInto, writeMember } from '../../../code/interpret/collections.js';
import type { Interpreter } from '../../../code/interpret/interpreter.js';
import {
  isNothing,
  knownItems,
  nativeFunction,
  objectOf,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type Arguments,
  type ClassValue,
  type Native,
  type ObjectValue,
  type Value,
} from '../../../code/interpret/value.js';
import { ancestryOf, declaredFields, fieldValue, setFields } from '../../../code/languages/python/classes.js';
import { argument, namedArguments } from '../../../code/languages/python/functions.js';
import { titleCase } from '../../../code/languages/python/strings.js';
import { formOf, typeValue } from '../../../code/languages/python/types.js';
import type { Node } from '../../../code/syntax/tree.js';
import { words } from '../../../model/text.js';
import { versionReason } from '../../../model/unknown-part.js';
import {
  exportedFunction,
  libraryObject,
  versionOf,
  type Library,
  type LibraryContext,
} from '../../library.js';
import { withMembers } from '../schemas.js';
import { dataclass, decorator, exportEach } from '../standard-library.js';
import { markerValue, type Marker } from './constraints.js';
import { schemaOfType } from './json-schema.js';
import { createdModels, modelOf, modelWith, schemaChanges, type Field } from './models.js';

type Export = Library['exports'][string];

/** The keywords of `Field()`. Any other keyword is copied into the schema. */
const FIELD_OPTIONS =
  words(`default default_factory alias alias_priority validation_alias serialization_alias title
  field_title_generator description examples exclude exclude_if discriminator deprecated json_schema_extra frozen
  validate_default repr init init_var kw_only pattern strict coerce_numbers_to_str gt ge lt le multiple_of allow_inf_nan
  max_digits decimal_places min_length max_length union_mode fail_fast min_items max_items allow_mutation include`);

function field(args: Arguments, interpreter: Interpreter): Value {
  const options = namedArguments(args, 'default', true);
  const extra = [...options.members].filter(([key]) => !FIELD_OPTIONS.includes(key));
  if (extra.length > 0 && !options.members.has('json_schema_extra'))
    options.members.set('json_schema_extra', {
      key: args.node,
      value: objectOf(args.node, Object.fromEntries(extra)),
    });
  if (options.members.has('field_title_generator'))
    options.members.set('title', { key: args.node, value: unknown(args.node) });
  return fieldValue(options, interpreter);
}

const limits = (names: string): Export =>
  exportedFunction((args) =>
    markerValue(args.node, { kind: 'limits', options: namedArguments(args, names) }),
  );
const marker = (kind: 'validator' | 'nothing'): Export =>
  exportedFunction(({ node, keywords }) =>
    markerValue(node, keywords?.members.has('json_schema_input_type') ? unknown(node) : { kind }),
  );
const annotated = (node: Node, type: Value, added: Marker): Value =>
  typeValue(node, 'Annotated', [type, markerValue(node, added)]);

/** `conint(ge=1)`, `conlist(str, min_length=1)`. */
const constrainedType = (name: string): Export =>
  exportedFunction((args) =>
    annotated(args.node, typeValue(args.node, name, args.values), {
      kind: 'limits',
      options: namedArguments(args, ''),
    }),
  );

/** `PositiveInt` and similar types. Each is located where it is used. */
const boundedType =
  (name: string): Export =>
  ({ node }) => {
    const bound = `${/^(Positive|NonNegative)/.test(name) ? 'g' : 'l'}${name.startsWith('Non') ? 'e' : 't'}`;
    return annotated(node, typeValue(node, name.endsWith('Int') ? 'int' : 'float'), {
      kind: 'limits',
      options: objectOf(node, { [bound]: scalar(node, 0) }),
    });
  };

/** `model_json_schema()` and `json_schema()`. */
function jsonSchema(type: Value | undefined, args: Arguments, context: LibraryContext): Value | undefined {
  const options = namedArguments(args, 'by_alias ref_template');
  const [mode, byAlias] = [argument(options, 'mode'), argument(options, 'by_alias')];
  const hasOthers =
    options.rest ?? [...options.members.keys()].some((key) => key !== 'mode' && key !== 'by_alias');
  if (!type || hasOthers || (mode && stringIn(mode) === undefined) || (byAlias && byAlias.kind !== 'scalar'))
    return undefined;
  const schema = schemaOfType(
    type,
    args.node,
    { ...context, node: args.node },
    {
      isOutput: stringIn(mode) === 'serialization',
      ignoresAliases: byAlias?.kind === 'scalar' && !byAlias.value,
    },
  );
  return deepCopy(schema, context.interpreter);
}

function modelMethods(node: Node, name: string, context: LibraryContext): Native {
  const schema = ({ self, ...args }: Arguments): Value | undefined =>
    jsonSchema(self?.kind === 'object' ? self.class : self, args, context);
  return libraryObject(node, name, {
    model_json_schema: schema,
    schema,
    model_rebuild: (args) => scalar(args.node, null),
  });
}

/** The base of classes whose constructor accepts their fields as keywords. */
export function modelBase(
  name: string,
  context: LibraryContext,
  made?: (instance: ObjectValue & { class: ClassValue }) => void,
): Native {
  const { node, interpreter } = context;
  const methods = modelMethods(node, name, context);
  return {
    ...methods,
    call(args) {
      const { self, keywords } = args;
      if (self?.kind !== 'object' || !self.class) return undefined;
      if (keywords) spreadInto(self, { ...keywords, rest: undefined }, interpreter);
      setFields(self, declaredFields(ancestryOf(self.class)).values(), { ...args, values: [] }, interpreter);
      made?.(self as ObjectValue & { class: ClassValue });
      return methods;
    },
  };
}

function createModel(args: Arguments, context: LibraryContext): Value | undefined {
  const { node } = args;
  const options = namedArguments(args, '__model_name', true);
  const [name, base] = [stringIn(argument(options, '__model_name')), writtenMember(options, '__base__')];
  const isPlain = !base || isNothing(base) || (base.kind === 'native' && base.name === 'BaseModel');
  const inherited = isPlain ? modelWith('', node, []) : modelOf(base, context.interpreter);
  if (name === undefined || inherited?.kind !== 'model') return undefined;
  const fields = new Map(inherited.fields.map((one) => [one.name, one]));
  let rest = options.rest ?? inherited.rest;
  for (const [key, member] of options.members) {
    if (key.startsWith('_')) continue;
    if (member.value.kind === 'choice') rest ??= unknownFrom(member.key, member.value);
    const [type, fallback] = knownItems(member.value) ?? [member.value];
    if (member.value.kind !== 'choice')
      fields.set(key, {
        name: key,
        key: member.key,
        place: member.value.node,
        type,
        default: member.value.kind === 'unknown' ? undefined : fallback,
      } satisfies Field);
  }
  const settings = writtenMember(options, '__config__');
  const config =
    settings?.kind === 'object'
      ? withMembers(inherited.config, Object.fromEntries(settings.members))
      : inherited.config;
  const type = modelMethods(node, name, context);
  type.attributes = objectOf(node, {
    __name__: scalar(node, name),
    __doc__: writtenMember(options, '__doc__') ?? scalar(node, null),
  });
  createdModels.set(type, {
    ...modelWith(name, node, [...fields.values()]),
    rest,
    config,
    docstring: writtenMember(options, '__doc__'),
  });
  return type;
}

const changesSchema = (
  part: 'input' | 'output',
  applies: (options: ObjectValue) => boolean = () => true,
): Export => decorator((method, options) => applies(options) && schemaChanges.set(method.node, part));

const caseChange = (change: (name: string) => string): Export =>
  exportedFunction(({ values: [name], node }) => {
    const text = stringIn(name);
    return text !== undefined && /^[a-z]+(_[a-z]+)*$/.test(text) ? scalar(node, change(text)) : undefined;
  });
const toPascal = (name: string): string => titleCase(name).replaceAll('_', '');

const EXPORTS: Library['exports'] = {
  BaseModel: (context) => modelBase('BaseModel', context),
  RootModel: (context) =>
    typeValue(context.node, 'RootModel', [], { get: modelMethods(context.node, 'RootModel', context).get }),
  Field: ({ node, interpreter }) => nativeFunction(node, 'Field', (args) => field(args, interpreter), true),
  ConfigDict: exportedFunction(
    ({ keywords, node }, { interpreter }) => keywords ?? newObject(node, interpreter),
  ),
  TypeAdapter: exportedFunction(({ values: [type], node }, context) =>
    libraryObject(node, 'TypeAdapter', { json_schema: (args) => jsonSchema(type, args, context) }),
  ),
  create_model: exportedFunction(createModel),
  dataclass,
  AliasChoices: exportedFunction(({ values: [first] }) =>
    stringIn(first) === undefined ? undefined : first,
  ),
  to_pascal: caseChange(toPascal),
  to_camel: caseChange((name) => name.charAt(0) + toPascal(name).slice(1)),
  ...exportEach('validate_call model_validator validator root_validator', () => decorator()),
  field_validator: changesSchema(
    'input',
    (options) =>
      stringIn(writtenMember(options, 'mode')) === 'plain' || options.members.has('json_schema_input_type'),
  ),
  ...exportEach('computed_field field_serializer model_serializer', () => changesSchema('output')),
  ...exportEach('BeforeValidator AfterValidator WrapValidator', () => marker('validator')),
  ...exportEach('Strict AllowInfNan FailFast Tag', () => marker('nothing')),
  StringConstraints: limits(''),
  WithJsonSchema: exportedFunction(({ values: [schema], keywords, node }) =>
    schema?.kind === 'object' && !keywords ? markerValue(node, { kind: 'schema', schema }) : undefined,
  ),
  SkipJsonSchema: ({ node }) => ({
    ...nativeFunction(node, 'SkipJsonSchema', (args) => markerValue(args.node, { kind: 'skip' })),
    index: (type, place) => annotated(place, type, { kind: 'skip' }),
  }),
  SkipValidation: ({ node }) => ({ ...markerValue(node, { kind: 'nothing' }), index: (type) => type }),
  ...exportEach('conint confloat constr conlist conset', (name) => constrainedType(name.slice(3))),
  ...exportEach(
    'StrictStr StrictInt StrictFloat StrictBool FiniteFloat',
    (name) =>
      ({ node }) =>
        typeValue(node, name.slice(6).toLowerCase()),
  ),
  ...exportEach(
    'PositiveInt NegativeInt NonNegativeInt NonPositiveInt PositiveFloat NegativeFloat NonNegativeFloat NonPositiveFloat',
    boundedType,
  ),
};

export const pydantic: Library = {
  id: 'pydantic',
  modules: ['pydantic'],
  // `pydantic.v1` is the old library, which generates different schemas.
  exports: Object.fromEntries(
    Object.entries(EXPORTS).map(([name, make]): [string, Export] => [
      name,
      (context) =>
        [context.origin.module, ...context.origin.names].join('.').startsWith('pydantic.v1')
          ? undefined
          : make(context),
    ]),
  ),
  snippetNames: Object.fromEntries(
    words('BaseModel Field').map((name) => [name, { module: 'pydantic', names: [name] }]),
  ),
};

/** FastAPI's parameter markers are subclasses of `Field()`. Until 0.124.4 their alias did not reach the schema. */
const fastapiMarker: Export = (context) => {
  const call = (args: Arguments): Value => {
    const options = namedArguments(args, 'default', true);
    const hasAlias = options.members.has('alias') && versionOf('fastapi', context).isAtLeast('0.124.4');
    const isKnown =
      hasAlias !== undefined && [...options.members.keys()].every((key) => FIELD_OPTIONS.includes(key));
    if (!hasAlias) options.members.delete('alias');
    const given = options.members.get('default');
    // Some combinations of the two libraries' releases omit the default from the schema.
    if (given && formOf(given.value)?.name !== 'Ellipsis')
      options.members.set('default', {
        ...given,
        value: unknown(given.key, versionReason('FastAPI')),
      });
    if (!isKnown)
      options.rest = unknown(args.node, 'tooldef does not know how this version of FastAPI converts it');
    return fieldValue(options, context.interpreter);
  };
  return nativeFunction(context.node, 'Field', call, true);
};

export const fastapi: Library = {
  id: 'fastapi',
  modules: ['fastapi'],
  exports: exportEach('Query Path Header Cookie Body Form', () => fastapiMarker),
};

export const annotatedTypes: Library = {
  id: 'annotated-types',
  modules: ['annotated_types'],
  exports: {
    ...exportEach('Gt Ge Lt Le', (name) => limits(name.toLowerCase())),
    Interval: limits(''),
    MultipleOf: limits('multiple_of'),
    MinLen: limits('min_length'),
    MaxLen: limits('max_length'),
    Len: limits('min_length max_length'),
  },
};

/** Any setting may come from the environment, whatever its default is. */
export const pydanticSettings: Library = {
  id: 'pydantic-settings',
  modules: ['pydantic_settings'],
  exports: {
    BaseSettings: (context) =>
      modelBase('BaseSettings', context, (instance) => {
        for (const [name, { key }] of instance.members)
          writeMember(instance, name, { key, value: unknown(key, 'it is a setting') }, context.interpreter);
      }),
  },
};
