import { externalBases } from '../../../code/interpret/definitions.js';
import type { Interpreter } from '../../../code/interpret/interpreter.js';
import {
  objectOf,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type ClassValue,
  type Member,
  type Native,
  type ObjectValue,
  type Unknown,
  type Value,
} from '../../../code/interpret/value.js';
import { ancestryOf, declaredFields, type DeclaredField } from '../../../code/languages/python/classes.js';
import { docstringOf, type SignatureParameter } from '../../../code/languages/python/functions.js';
import { cleanDocstring } from '../../../code/languages/python/strings.js';
import { evaluateAnnotation, formOf, typeValue } from '../../../code/languages/python/types.js';
import { labelOf, literalText } from '../../../code/syntax/query.js';
import type { Node } from '../../../code/syntax/tree.js';
import { words } from '../../../model/text.js';
import { isDataclass } from '../standard-library.js';

/** A field of a model, or a function's parameter. */
export interface Field extends Omit<SignatureParameter, 'takes'> {
  /** Overrides the description in `Field()`. */
  description?: Member | undefined;
  /** Used if `Field()` has no description. */
  otherDescription?: Member | undefined;
  /** For a key of a `TypedDict`, which has no default. */
  isOptional?: boolean | undefined;
}

/** Anything with named fields that Pydantic converts to an object. */
export interface Model {
  kind: 'model' | 'dataclass' | 'typed-dict';
  name: string;
  node: Node;
  docstring?: Value | undefined;
  fields: Field[];
  /** Set if unknown code may add more fields. */
  rest?: Unknown | undefined;
  config: ObjectValue;
  /** It is serialised as its `root` field. */
  isRoot?: boolean;
  /** Its output schema differs from its input schema. */
  hasSerializer?: boolean;
}

/** The models that `create_model` has created. */
export const createdModels = new WeakMap<Value, Model>();
/** Methods whose decorator changes a model's input or output schema. */
export const schemaChanges = new WeakMap<Node, 'input' | 'output'>();

const HOOKS = words(
  '__get_pydantic_core_schema__ __get_pydantic_json_schema__ __get_validators__ __class_getitem__',
);
const UNREAD_SETTINGS =
  words(`str_min_length str_max_length field_title_generator model_title_generator validate_by_alias
  json_schema_mode_override schema_generator ser_json_bytes ser_json_timedelta ser_json_temporal`);

export function hasSchemaHook(type: ClassValue): boolean {
  return ancestryOf(type).some(({ attributes }) => HOOKS.some((name) => attributes.members.has(name)));
}

export function isPydanticModel(type: Value): boolean {
  return createdModels.has(type) || (type.kind === 'class' && externalBases(type).some(isModelBase));
}

function isModelBase(base: Value): base is Native {
  return (
    base.kind === 'native' &&
    (base.name === 'BaseModel' || base.name === 'RootModel' || createdModels.has(base))
  );
}

/** Undefined for a type that has no fields. */
export function modelOf(type: Value, interpreter: Interpreter): Model | Unknown | undefined {
  if (type.kind !== 'class') return createdModels.get(type);
  const [ancestry, bases] = [ancestryOf(type), externalBases(type)];
  const isTypedDict = bases.some((base) => base.kind === 'native' && base.name === 'TypedDict');
  const kind = isPydanticModel(type)
    ? 'model'
    : isTypedDict
      ? 'typed-dict'
      : ancestry.some(isDataclass)
        ? 'dataclass'
        : undefined;
  const node = type.node.name ?? type.node;
  const unknownPart =
    bases.find((base) => base.kind === 'unknown') ??
    ancestry.find(({ decoratedBy }) => decoratedBy)?.decoratedBy;
  if (unknownPart) return unknownFrom(node, unknownPart);
  if (!kind) return undefined;

  const config = configOf(ancestry, node);
  const changes = ancestry.flatMap(({ node }) => node.body.map((member) => schemaChanges.get(member)));
  if (hasSchemaHook(type) || changes.includes('input'))
    return unknown(node, 'the class changes its own schema');
  if (config.rest ?? UNREAD_SETTINGS.some((key) => config.members.has(key)))
    return unknown(node, 'its settings change its schema');

  const declared = [
    ...declaredFields(kind === 'dataclass' ? ancestry.filter(isDataclass) : ancestry).values(),
  ];
  const inherited = bases.flatMap((base) => createdModels.get(base)?.fields ?? []);
  const fields = new Map(inherited.map((field) => [field.name, field]));
  const root = bases.find((base) => base.kind === 'native' && base.name === 'RootModel');
  const [rootType] = formOf(root)?.args ?? [];
  if (rootType)
    fields.set('root', { name: 'root', key: node, place: node, type: rootType, default: undefined });
  for (const one of declared) {
    const isPrivate = kind === 'model' && (one.key.name.startsWith('_') || one.key.name === 'model_config');
    const field = isPrivate ? undefined : fieldOf(one, kind, config, interpreter);
    if (field) fields.set(field.name, field);
  }
  const conditional = ancestry
    .flatMap(({ node }) => node.body)
    .find(({ kind }) => kind === 'if' || kind === 'try');
  return {
    kind,
    name: labelOf(type.node) ?? '',
    node,
    docstring: docstringOf(type, interpreter),
    fields: [...fields.values()],
    rest: conditional && unknown(conditional, 'it depends on a condition'),
    config,
    isRoot: root !== undefined,
    hasSerializer: changes.includes('output'),
  };
}

function configOf(ancestry: readonly ClassValue[], node: Node): ObjectValue {
  const config = objectOf(node);
  for (const { attributes, keywords } of ancestry.toReversed()) {
    for (const given of [
      ...words('Config model_config __pydantic_config__').map((key) => writtenMember(attributes, key)),
      keywords,
    ]) {
      const settings = given?.kind === 'class' ? given.attributes : given;
      if (settings?.kind === 'object')
        for (const [key, member] of settings.members) config.members.set(key, member);
      if (settings && (settings.kind !== 'object' || settings.rest))
        config.rest = unknownFrom(node, settings);
    }
  }
  return config;
}

function fieldOf(
  { key, annotation, owner, assigned }: DeclaredField,
  kind: Model['kind'],
  config: ObjectValue,
  interpreter: Interpreter,
): Field | undefined {
  const total = writtenMember(owner.keywords, 'total');
  let isOptional = kind === 'typed-dict' && total?.kind === 'scalar' && total.value === false;
  const withoutQualifiers = (type: Value): Value | undefined => {
    const { name = '', args: [inner, ...metadata] = [] } = formOf(type) ?? {};
    if (name === 'ClassVar' || (name === 'Final' && kind === 'model' && assigned)) return undefined;
    if (name === 'Required' || name === 'NotRequired') isOptional = name === 'NotRequired';
    if (!inner || !['Required', 'NotRequired', 'ReadOnly', 'Final', 'Annotated'].includes(name)) return type;
    const plain = withoutQualifiers(inner);
    if (name !== 'Annotated' || !plain || plain === inner)
      return name === 'Annotated' && plain ? type : plain;
    return typeValue(type.node, name, [plain, ...metadata]);
  };
  const type = withoutQualifiers(evaluateAnnotation(annotation, owner.scope, interpreter));
  const { body } = owner.node;
  const next = config.members.has('use_attribute_docstrings')
    ? body[body.indexOf(key.parent as Node) + 1]
    : undefined;
  const text = literalText(next);
  const otherDescription =
    next && text !== undefined ? { key: next, value: scalar(next, cleanDocstring(text)) } : undefined;
  return (
    type && { name: key.name, key, type, place: annotation, default: assigned, isOptional, otherDescription }
  );
}

/** A model with these fields, like those that libraries create from a function's parameters. */
export function modelWith(name: Value | string, node: Node, fields: Field[]): Model {
  return {
    kind: 'model',
    name: typeof name === 'string' ? name : (stringIn(name) ?? ''),
    node,
    fields,
    config: objectOf(node),
  };
}
