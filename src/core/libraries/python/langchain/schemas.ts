import { externalBases } from '../../../code/interpret/definitions.js';
import { toData } from '../../../code/interpret/to-json.js';
import {
  arrayOf,
  isNothing,
  objectOf,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type Member,
  type ObjectValue,
  type Value,
} from '../../../code/interpret/value.js';
import { fieldValue, fieldOptionsOf } from '../../../code/languages/python/classes.js';
import type { SignatureParameter } from '../../../code/languages/python/functions.js';
import { formOf, splitAnnotated, typeValue, unionMembers } from '../../../code/languages/python/types.js';
import type { Node } from '../../../code/syntax/tree.js';
import { words } from '../../../model/text.js';
import { versionOf, type LibraryContext } from '../../library.js';
import { parseLikeLangChain } from '../docstrings.js';
import { documentationOf, type Documentation } from '../function-tools.js';
import { schemaOfFields, schemaOfType } from '../pydantic/json-schema.js';
import { modelOf, modelWith, type Field, type Model } from '../pydantic/models.js';
import { inlineReferences, mapMembers, schemaAt, withMembers } from '../schemas.js';
import { ID } from './effect.js';

// The parameters that LangChain generates for a function, a class or a dict, before a chat model changes them.

/** The data of the types that mark a parameter as one that LangChain fills in. */
export const INJECTED = Symbol('injected');

function isMarker(value: Value): boolean {
  const type = (value.kind === 'object' && value.class) || value;
  return (type.kind === 'class' ? externalBases(type) : [type]).some(
    (one) => one.kind === 'native' && one.data === INJECTED,
  );
}

function isInjected({ type }: Field): boolean {
  return type !== undefined && [splitAnnotated(type).type, ...splitAnnotated(type).metadata].some(isMarker);
}

/** LangChain does not descend into lists, so the branches of a union keep their titles. */
function withoutTitles(value: Value, parentKey = ''): Value {
  if (value.kind !== 'object') return value;
  return mapMembers(
    parentKey === 'properties' ? value : withMembers(value, { title: undefined }),
    withoutTitles,
  );
}

/** Inlines references, and drops recursive ones. */
function flatten(schema: Value, context: LibraryContext): Value {
  if (versionOf(ID, context).isAtLeast('0.3.0') === false)
    return unknown(schema.node, 'this version of LangChain uses Pydantic 1');
  const inlined = inlineReferences(schema, (rest) => rest);
  return withoutTitles(withMembers(inlined, { description: undefined }));
}

const LOST_OPTIONS = words(
  'alias validation_alias serialization_alias title examples discriminator deprecated json_schema_extra',
);

/** A tool sends a copy of its model, without the settings and many of the `Field()` options. */
export function schemaOfCopy(model: Model, context: LibraryContext): Value {
  const strip = (value: Value): Value => {
    const options = fieldOptionsOf(value);
    return options
      ? fieldValue(withMembers(options, Object.fromEntries(LOST_OPTIONS.map((key) => [key, undefined]))))
      : value;
  };
  const fields = model.fields
    .filter((field) => !isInjected(field))
    .map((field): Field => {
      const { type, metadata } = splitAnnotated(field.type ?? typeValue(field.key, 'Any'));
      const stripped =
        metadata.length > 0 ? typeValue(type.node, 'Annotated', [type, ...metadata.map(strip)]) : type;
      return { ...field, type: stripped, default: field.default && strip(field.default) };
    });
  return flatten(
    schemaOfFields({ ...modelWith('', model.node, fields), rest: model.rest }, context),
    context,
  );
}

/** The model of a function's parameters. */
export function modelOfParameters(
  parameters: readonly SignatureParameter[],
  docs: Documentation | undefined,
  node: Node,
): Model {
  const fieldOf = (parameter: SignatureParameter): Field => {
    const { name, key, takes, type = typeValue(key, 'Any') } = parameter;
    const described = splitAnnotated(type).metadata.map((one) =>
      stringIn(one) !== undefined || one.node.kind === 'template'
        ? one
        : writtenMember(fieldOptionsOf(one), 'description'),
    );
    const text = described.find(Boolean);
    const field = { ...parameter, description: docs?.of(name) ?? (text && { key: text.node, value: text }) };
    const gathers = takes === 'arguments' || takes === 'keywords';
    if (!gathers && name !== 'args' && name !== 'kwargs') return field;
    // A plain parameter with one of these names is lost, and a Pydantic placeholder appears instead.
    const item = gathers ? type : typeValue(key, 'Any');
    const all =
      takes === 'arguments' || (!gathers && name === 'args')
        ? typeValue(key, 'list', [item])
        : typeValue(key, 'dict', [typeValue(key, 'str'), item]);
    return {
      ...(gathers ? field : { ...parameter, name: `v__${name}` }),
      type: all,
      default: scalar(key, null),
    };
  };
  return modelWith(
    '',
    node,
    parameters.filter(({ name }) => name !== 'run_manager' && name !== 'callbacks').map(fieldOf),
  );
}

/** `args_schema`: a model or a JSON Schema. */
export function schemaOfArguments(given: Value, context: LibraryContext): Value {
  const { interpreter } = context;
  return interpreter.conditions.fork(given, (one) => {
    if (one.kind === 'object') return flatten(toData(one, interpreter, { distrustsEscaped: true }), context);
    const model = modelOf(one, interpreter);
    return model?.kind === 'model'
      ? schemaOfCopy(model, context)
      : unknownFrom(one.node, model?.kind === 'unknown' ? model : one);
  });
}

/** A class that is passed as a tool. */
export function schemaOfClass(type: Value, context: LibraryContext): Value {
  const model = modelOf(type, context.interpreter);
  if (model?.kind === 'model') return flatten(schemaOfType(type, type.node, context), context);
  if (model?.kind === 'typed-dict')
    return withMembers(typedDict(type, model, context, 0), { description: undefined });
  return unknownFrom(type.node, model?.kind === 'unknown' ? model : type);
}

/** A `TypedDict` goes through Pydantic 1, with `Annotated[type, default, description]`. That cannot express null. */
function typedDict(
  type: Value,
  { fields, node, rest }: Model,
  context: LibraryContext,
  depth: number,
): ObjectValue {
  const docs = documentationOf(type, parseLikeLangChain, context.interpreter);
  const properties: ObjectValue = { ...objectOf(node), rest };
  const required = arrayOf(node, [], rest);
  for (const { name, key, place, type: given = unknown(key), isOptional } of fields) {
    const {
      type: plain,
      metadata: [fallback, text],
    } = splitAnnotated(given);
    const description: Member | Value | undefined = docs.of(name) ?? text;
    const isRequired = !fallback || formOf(fallback)?.name === 'Ellipsis';
    const isSimple = !isOptional && (isRequired || fallback.kind === 'scalar');
    let schema = isSimple
      ? oldSchemaOf(plain, place, context, depth)
      : unknown(place, 'LangChain converts it with Pydantic 1');
    const added = {
      ...(description && { description }),
      ...(!isRequired && !isNothing(fallback) && { default: fallback }),
    };
    // Such an object keeps its titles too.
    if (writtenMember(schema, 'properties') && Object.keys(added).length > 0)
      schema = schemaAt(place, {
        allOf: arrayOf(place, [unknown(place, 'LangChain converts it with Pydantic 1')]),
      });
    properties.members.set(name, { key, value: withMembers(schema, added) });
    if (!isSimple) required.rest ??= unknownFrom(place, schema);
    else if (isRequired) required.items.push(scalar(key, name));
  }
  const description = isNothing(docs.text) ? unknown(node, 'it is the docstring of dict') : docs.text;
  return schemaAt(node, {
    description,
    type: 'object',
    properties,
    required: (required.rest ?? required.items[0]) && required,
  });
}

function oldSchemaOf(given: Value, place: Node, context: LibraryContext, depth: number): Value {
  const [type, another] = unionMembers(given).filter((one) => !isNothing(one));
  const { name = '', args = [] } = formOf(type) ?? {};
  const model = type && modelOf(type, context.interpreter);
  if (type && !another && depth < 5) {
    if (model?.kind === 'typed-dict') return typedDict(type, model, context, depth + 1);
    if (words('str int float bool Any').includes(name)) return schemaOfType(type, place, context);
    if (name === 'Literal' && args.every((one) => stringIn(one) !== undefined))
      return schemaAt(place, { enum: arrayOf(place, [...args]), type: 'string' });
    if (name === 'list' || name === 'List')
      return schemaAt(place, {
        type: 'array',
        items: args[0] ? oldSchemaOf(args[0], place, context, depth + 1) : schemaAt(place),
      });
  }
  return unknown(place, 'LangChain converts it with Pydantic 1');
}
