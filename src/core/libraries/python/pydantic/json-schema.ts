import { deepCopy } from '../../../code/interpret/collections.js';
import type { Interpreter } from '../../../code/interpret/interpreter.js';
import { knownJson } from '../../../code/interpret/to-json.js';
import {
  arrayOf,
  isNothing,
  knownItems,
  objectOf,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type Member,
  type ObjectValue,
  type Unknown,
  type Value,
} from '../../../code/interpret/value.js';
import { fieldOptionsOf, membersOfEnum } from '../../../code/languages/python/classes.js';
import { listFrom, sort } from '../../../code/languages/python/containers.js';
import { docstringOf } from '../../../code/languages/python/functions.js';
import { cleanDocstring, isFloat, titleCase } from '../../../code/languages/python/strings.js';
import {
  formOf,
  importedName,
  splitAnnotated,
  typeValue,
  unionMembers,
} from '../../../code/languages/python/types.js';
import type { Version } from '../../../code/project/version.js';
import { labelOf } from '../../../code/syntax/query.js';
import type { Node } from '../../../code/syntax/tree.js';
import { unique } from '../../../model/collections.js';
import { own } from '../../../model/json/value.js';
import { versionOf, type LibraryContext } from '../../library.js';
import {
  byVersion,
  definitionName,
  rejectedByLibrary,
  schemaAt,
  withMembers,
  withSortedKeys,
} from '../schemas.js';
import { constrain, importedSchema, markerOf, type Shape } from './constraints.js';
import { hasSchemaHook, modelOf, type Field, type Model } from './models.js';

const PLAIN_TYPES: Record<string, string> = {
  str: 'string',
  LiteralString: 'string',
  int: 'integer',
  float: 'number',
  bool: 'boolean',
  None: 'null',
};
const LISTS = ['list', 'List', 'Sequence', 'MutableSequence', 'Iterable'];
const SETS = ['set', 'Set', 'frozenset', 'FrozenSet'];
const DICTS = ['dict', 'Dict', 'Mapping', 'MutableMapping'];
const INHERITED_SETTINGS = ['alias_generator', 'extra'];

interface Options {
  /** Generates the serialisation schema instead of the validation schema. */
  isOutput?: boolean;
  ignoresAliases?: boolean;
}

/** The JSON Schema of a type, as by `model_json_schema()` or a `TypeAdapter`. */
export function schemaOfType(
  type: Value,
  place: Node,
  context: LibraryContext,
  options: Options = {},
): Value {
  const writer = new SchemaWriter(context, options);
  return writer.finish(writer.annotated(type, place) ?? unknown(place));
}

/** The JSON Schema of a model that a library creates from a function's parameters. Without a name it has no title. */
export function schemaOfFields(model: Model, context: LibraryContext, options: Options = {}): Value {
  const writer = new SchemaWriter(context, options);
  const schema = writer.model(model);
  return writer.finish(schema.kind === 'object' ? { ...schema, notation: 'signature' } : schema);
}

/** Converts types as Pydantic 2 does. Each part of the result is located at the code that causes it. */
class SchemaWriter {
  private readonly interpreter: Interpreter;
  private readonly version: Version;
  private readonly definitions = new Map<string, { owner: Node; schema?: Value; uses: number }>();
  /** The settings of the current model, and those with which each other class was converted. */
  private around: ObjectValue | undefined;
  private readonly writtenUnder = new Map<Node, ObjectValue | undefined>();

  constructor(
    context: LibraryContext,
    private readonly options: Options,
  ) {
    this.interpreter = context.interpreter;
    this.version = versionOf('pydantic', context);
  }

  finish(given: Value): Value {
    if (this.version.isAtLeast('2.0.0') === false)
      return unknown(given.node, 'tooldef does not support Pydantic 1');
    let root = given;
    const name = root.kind === 'object' && root.members.size === 1 ? definitionName(root) : undefined;
    const definition = this.definitions.get(name ?? '');
    if (definition?.uses === 1 && definition.schema) {
      root = definition.schema;
      this.definitions.delete(name ?? '');
    }
    const all = Object.fromEntries([...this.definitions].map(([key, { schema }]) => [key, schema]));
    return withSortedKeys(
      this.definitions.size > 0 ? withMembers(root, { $defs: objectOf(root.node, all) }) : root,
    );
  }

  model(model: Model): Value {
    const { node, config, kind } = model;
    if (this.options.isOutput && (model.hasSerializer ?? false))
      return unknown(node, 'the class changes its own schema');
    const [root] = model.isRoot ? model.fields : [];
    const body = root ? (this.field(root, model)?.schema ?? unknown(node)) : this.properties(model);
    const docstring = stringIn(model.docstring) && model.docstring;
    const hasDocstring =
      kind === 'model' || this.version.isAtLeast(kind === 'dataclass' ? '2.13.0' : '2.8.0');
    const extra = writtenMember(config, 'extra');
    const isOpen =
      stringIn(extra) === undefined ? extra : own({ allow: true, forbid: false }, stringIn(extra) ?? '');
    const schema = withMembers(body, {
      title: config.members.get('title') ?? (model.name || undefined),
      ...(docstring && { description: byVersion(hasDocstring, cleaned(docstring), 'pydantic') }),
      ...(extra && {
        additionalProperties:
          typeof isOpen === 'boolean' ? scalar(extra.node, isOpen) : isOpen && unknownFrom(node, isOpen),
      }),
    });
    return this.withExtra(schema, writtenMember(config, 'json_schema_extra'));
  }

  /** Undefined for a type that is omitted from schemas. */
  annotated(given: Value, place: Node): Value | undefined {
    const { type, metadata } = splitAnnotated(given);
    const schema = this.constrained(type, place, metadata);
    return schema && this.described(schema, mergedOptions(metadata, place));
  }

  private properties(model: Model): Value {
    const properties: ObjectValue = { ...objectOf(model.node), rest: model.rest };
    const required = arrayOf(model.node, [], model.rest);
    for (const field of model.fields) {
      const written = this.field(field, model);
      const name = stringIn(written?.name);
      if (!written) continue;
      if (name === undefined) required.rest = properties.rest = unknownFrom(field.key, written.name);
      else {
        const title = written.hasTitle ? undefined : titleCase(name).replaceAll('_', ' ').trim();
        properties.members.set(name, {
          key: field.key,
          value: title === undefined ? written.schema : withMembers(written.schema, { title }),
        });
        if (written.isRequired === true) required.items.push(scalar(field.key, name));
        else required.rest ??= written.isRequired || undefined;
      }
    }
    const hasRequired = required.items.length > 0 || required.rest !== undefined;
    return schemaAt(model.node, { type: 'object', properties, required: hasRequired ? required : undefined });
  }

  private field(
    field: Field,
    { config }: Model,
  ): { name: Value; schema: Value; isRequired: boolean | Unknown; hasTitle: boolean } | undefined {
    const { key, place } = field;
    const { type, metadata } = splitAnnotated(field.type ?? typeValue(place, 'Any'));
    const given = field.default && this.interpreter.conditions.narrow(field.default);
    const assigned = fieldOptionsOf(given) ? [given as Value] : [];
    const options = mergedOptions([...metadata, ...assigned], place);
    if (given && assigned.length === 0 && formOf(given)?.name !== 'Ellipsis')
      options.members.set('default', { key: given.node, value: given });
    const description = field.description ?? options.members.get('description') ?? field.otherDescription;
    if (description) options.members.set('description', description);

    const name = this.nameOf(field, options, config);
    // A default that another package creates may itself be a `Field()`.
    const hidden = options.rest ?? (given?.kind === 'unknown' && mayBeField(given) ? given : undefined);
    if (hidden)
      return {
        name,
        schema: unknownFrom(place, hidden),
        isRequired: unknownFrom(place, hidden),
        hasTitle: true,
      };
    if (this.options.isOutput && options.members.has('exclude'))
      return { name: unknown(key), schema: unknown(key), isRequired: false, hasTitle: true };
    const plain = this.constrained(type, place, [...assigned, ...metadata]);
    if (!plain) return undefined;

    const isRequired =
      !field.isOptional && !options.members.has('default') && !options.members.has('default_factory');
    const hasTitle = options.members.has('title') || isReference(plain);
    let schema = this.described(plain, options);
    if (schema.kind === 'object' && schema.members.has('$ref')) schema = this.withReferenceSiblings(schema);
    // An unknown type may also prevent this from being a parameter.
    const doubt = plain.kind === 'unknown' && type.kind === 'unknown' && !type.origin ? plain : undefined;
    return {
      name,
      schema,
      isRequired: isRequired && (doubt ?? true),
      hasTitle: hasTitle || writtenMember(schema, 'title') !== undefined,
    };
  }

  private nameOf({ name, key }: Field, options: ObjectValue, config: ObjectValue): Value {
    const plain = scalar(key, name);
    if (this.options.ignoresAliases) return plain;
    const alias =
      writtenMember(options, this.options.isOutput ? 'serialization_alias' : 'validation_alias') ??
      writtenMember(options, 'alias');
    const generator = writtenMember(config, 'alias_generator');
    return (
      alias ??
      (generator && !isNothing(generator)
        ? this.interpreter.call(generator, { node: key, values: [plain] })
        : plain)
    );
  }

  /** Keywords that a reference's target already has are not repeated. Before 2.9 a reference had no siblings. */
  private withReferenceSiblings(given: ObjectValue): Value {
    const target = this.definitions.get(definitionName(given) ?? '')?.schema;
    const repeated = ['title', 'description'].filter(
      (key) => stringIn(writtenMember(target, key)) === (stringIn(writtenMember(given, key)) ?? null),
    );
    const schema = withMembers(given, Object.fromEntries(repeated.map((key) => [key, undefined])));
    if (schema.members.size === 1 || this.version.isAtLeast('2.9.0') !== false) return schema;
    return withMembers(schema, {
      $ref: undefined,
      allOf: arrayOf(schema.node, [schemaAt(schema.node, { $ref: schema.members.get('$ref') })]),
    });
  }

  /** Adds the annotations from `Field()`, which do not constrain the value. */
  private described(schema: Value, options: ObjectValue): Value {
    if (options.rest) return unknownFrom(schema.node, options.rest);
    const added: Record<string, Member> = {};
    for (const key of ['title', 'description', 'examples', 'default', 'deprecated']) {
      const member = options.members.get(key);
      if (!member) continue;
      const value =
        key === 'deprecated' && stringIn(member.value) !== undefined
          ? scalar(member.key, true)
          : this.asJson(member.value);
      added[key] = { key: member.key, value };
    }
    return this.withExtra(withMembers(schema, added), writtenMember(options, 'json_schema_extra'));
  }

  private withExtra(schema: Value, extra: Value | undefined): Value {
    if (!extra || isNothing(extra)) return schema;
    if (extra.kind !== 'object' || extra.rest) return unknown(extra.node, 'json_schema_extra changes it');
    return withMembers(
      schema,
      Object.fromEntries((deepCopy(extra, this.interpreter) as ObjectValue).members),
    );
  }

  private asJson(value: Value): Value {
    const { interpreter } = this;
    const { node } = value;
    if (value.kind === 'array' && value.collection === 'set' && this.version.isAtLeast('2.13.0'))
      return sort(listFrom(value, node, interpreter), { node, values: [] }, interpreter);
    if (value.kind === 'array' && value.collection === 'set') return listFrom(value, node, interpreter);
    const isData =
      ['scalar', 'array', 'choice', 'unknown'].includes(value.kind) ||
      (value.kind === 'object' && !value.class);
    return isData ? deepCopy(value, interpreter) : unknown(node);
  }

  /** A type with the constraints from its metadata. For an optional type, they apply to the inner type. */
  private constrained(type: Value, place: Node, metadata: readonly Value[]): Value | undefined {
    this.interpreter.step();
    const markers = metadata.map(markerOf);
    const blocker = markers.find((marker) => marker.kind === 'unknown');
    if (blocker) return blocker;
    if (markers.some(({ kind }) => kind === 'skip')) return undefined;
    const replacement = markers.findLast((marker) => marker.kind === 'schema');
    if (replacement) return deepCopy(replacement.schema, this.interpreter);

    const members = unionMembers(type);
    const others = members.filter((member) => !isNothing(member));
    const [only] = others;
    const discriminator = mergedOptions(metadata, place).members.get('discriminator');
    let shape: Shape | undefined;
    if (only && others.length === 1 && members.length > 1) {
      const inner = splitAnnotated(only);
      const schema = this.constrained(inner.type, place, [
        ...inner.metadata,
        ...metadata.filter((_, i) => !markers.slice(0, i + 1).some(({ kind }) => kind === 'validator')),
      ]);
      shape = schema && {
        schema: this.described(schema, mergedOptions(inner.metadata, place)),
        kind: 'done',
      };
    } else if (others.length > 1)
      shape = {
        schema: discriminator
          ? this.taggedUnion(others, discriminator, place)
          : this.union(
              others.map((one) => this.annotated(one, place)),
              place,
            ),
        kind: 'other',
      };
    else shape = this.plain(only ?? type, place);

    const isNullable = only !== undefined && others.length < members.length;
    const addNull = (schema: Value | undefined): Value =>
      this.union([schema, schemaAt(place, { type: 'null' })], place);
    return shape
      ? constrain(shape, markers, this.version, isNullable ? addNull : undefined)
      : addNull(undefined);
  }

  private union(given: readonly (Value | undefined)[], place: Node): Value {
    const schemas = given.flatMap(
      (schema) =>
        (schema?.kind === 'object' && schema.members.size === 1
          ? knownItems(writtenMember(schema, 'anyOf'))
          : undefined) ??
        schema ??
        [],
    );
    // Pydantic may skip a member that it cannot convert.
    const failed = schemas.find((schema) => schema.kind === 'unknown' && schema.error);
    if (failed) return unknownFrom(place, failed);
    const byText = new Map<unknown, Value>();
    for (const schema of schemas) {
      const key = JSON.stringify(knownJson(withSortedKeys(schema), this.interpreter)) ?? schema;
      if (!byText.has(key)) byText.set(key, schema);
    }
    const distinct = [...byText.values()];
    return distinct.length === 1
      ? (distinct[0] as Value)
      : schemaAt(place, { anyOf: arrayOf(place, distinct) });
  }

  private taggedUnion(members: readonly Value[], { key, value: tag }: Member, place: Node): Value {
    const [schemas, mapping] = [
      members.map((member) => this.annotated(member, place) ?? unknown(place)),
      objectOf(key),
    ];
    for (const schema of schemas) {
      const property = writtenMember(
        writtenMember(this.definitions.get(definitionName(schema) ?? '')?.schema, 'properties'),
        stringIn(tag) ?? '',
      );
      const constant = writtenMember(property, 'const');
      const tags = (constant ? [constant] : knownItems(writtenMember(property, 'enum')))?.map(stringIn);
      if (!tags?.every((one) => one !== undefined))
        return unknown(key, 'tooldef cannot distinguish the members of this union');
      for (const name of tags)
        mapping.members.set(name, { key, value: writtenMember(schema, '$ref') as Value });
    }
    return schemaAt(key, {
      oneOf: arrayOf(key, schemas),
      discriminator: objectOf(key, { propertyName: tag, mapping }),
    });
  }

  private plain(type: Value, usedAt: Node): Shape {
    const form = formOf(type);
    const place = form && type.node.kind !== 'import' ? type.node : usedAt;
    const { name, args } = form ?? { name: isNothing(type) ? 'None' : '', args: [] };
    const inner = (one: Value | undefined): Value =>
      one ? (this.annotated(one, place) ?? unknown(place)) : schemaAt(place);
    const shape = (kind: Shape['kind'], members: Parameters<typeof schemaAt>[1]): Shape => ({
      kind,
      schema: schemaAt(place, members),
    });

    const plainType = own(PLAIN_TYPES, name);
    if (plainType)
      return shape(
        plainType === 'string' ? 'string' : name === 'int' || name === 'float' ? 'number' : 'other',
        { type: plainType },
      );
    if (name === 'Any' || name === 'object') return shape('other', {});
    if (name === 'bytes') return shape('bytes', { type: 'string', format: 'binary' });
    if (name === 'Literal') return { kind: 'other', schema: this.literal(args, place) };
    if (LISTS.includes(name)) return shape('array', { type: 'array', items: inner(args[0]) });
    if (SETS.includes(name))
      return shape('array', { type: 'array', items: inner(args[0]), uniqueItems: true });
    if (name === 'tuple' || name === 'Tuple') {
      if (args.length === 0 || formOf(args[1])?.name === 'Ellipsis')
        return shape('array', { type: 'array', items: inner(args[0]) });
      return shape('array', {
        type: 'array',
        prefixItems: arrayOf(place, args.map(inner)),
        minItems: args.length,
        maxItems: args.length,
      });
    }
    if (DICTS.includes(name))
      return { kind: 'object', schema: this.dict(inner(args[0]), inner(args[1]), place) };
    if (name === 'TypeAlias')
      return {
        kind: 'unknown',
        schema: this.reference(labelOf(type.node) ?? '', type.node, usedAt, () => inner(args[0])),
      };
    if (type.kind === 'unknown')
      return (
        importedSchema(importedName(type) ?? '', place, this.version, this.options.isOutput) ?? {
          kind: 'unknown',
          schema: unknownFrom(place, type),
        }
      );
    return { kind: 'unknown', schema: this.named(type, place) };
  }

  private literal(args: readonly Value[], place: Node): Value {
    const flatten = (value: Value): readonly Value[] =>
      formOf(value)?.name === 'Literal' ? (formOf(value)?.args.flatMap(flatten) ?? []) : [value];
    const all = args.flatMap(flatten);
    if (all.length === 0 || !all.every((one) => one.kind === 'scalar')) return unknownFrom(place, ...all);
    const values = [...new Map(all.toReversed().map((one) => [one.value, one])).values()].sort(
      (a, b) => all.indexOf(a) - all.indexOf(b),
    );
    const [list, isSingle] = [arrayOf(place, values), values.length === 1];
    const hasList =
      !isSingle || (this.version.isAtLeast('2.7.0') && this.version.isAtLeast('2.10.0') === false);
    return schemaAt(place, {
      const: isSingle ? { key: place, value: values[0] as Value } : undefined,
      enum: hasList ? list : undefined,
      type: commonType(values),
    });
  }

  private dict(keys: Value, given: Value, place: Node): Value {
    if (keys.kind !== 'object') return unknownFrom(place, keys);
    const [values, pattern] = [withMembers(given, { title: undefined }), keys.members.get('pattern')];
    const names = withMembers(keys, { pattern: undefined, title: undefined });
    const isLimited =
      names.members.has('$ref') ||
      (stringIn(writtenMember(names, 'type')) === 'string' && names.members.size > 1);
    const isAny = values.kind === 'object' && values.members.size === 0;
    if (pattern && stringIn(pattern.value) === undefined) return unknownFrom(place, pattern.value);
    return schemaAt(place, {
      type: 'object',
      patternProperties: pattern && objectOf(place, { [stringIn(pattern.value) ?? '']: values }),
      additionalProperties: pattern
        ? undefined
        : isAny
          ? byVersion(this.version.isAtLeast('2.11.0'), scalar(place, true), 'pydantic')
          : { key: place, value: values },
      propertyNames: isLimited
        ? byVersion(this.version.isAtLeast('2.10.0'), withMembers(names, { type: undefined }), 'pydantic')
        : undefined,
    });
  }

  /** An enum, a model, a dataclass or a `TypedDict`. */
  private named(type: Value, place: Node): Value {
    const name = type.kind === 'native' ? type.name : (labelOf(type.node) ?? '');
    const node = type.kind === 'class' ? (type.node.name ?? type.node) : type.node;
    const members = membersOfEnum(type);
    if (type.kind === 'class' && hasSchemaHook(type))
      return unknown(place, 'the class changes its own schema');
    if (members) {
      const docstring = type.kind === 'class' ? docstringOf(type, this.interpreter) : undefined;
      if (members.some(({ kind }) => kind !== 'scalar')) return unknownFrom(place, ...members);
      return this.reference(name, node, place, () =>
        schemaAt(node, {
          title: name,
          description: docstring && stringIn(docstring) ? cleaned(docstring) : undefined,
          enum: arrayOf(node, members),
          type: commonType(members),
        }),
      );
    }
    const known = this.definitions.get(name)?.owner === node;
    if (this.writtenUnder.has(node) && this.writtenUnder.get(node) !== this.around)
      Object.assign(this.definitions.get(name) ?? {}, {
        schema: unknown(node, 'it is used in models with different settings'),
      });
    const model = known ? undefined : modelOf(type, this.interpreter);
    if (model?.kind === 'unknown') return unknownFrom(place, model);
    if (known || model) return this.reference(name, node, place, () => this.nested(model as Model));
    if (type.kind !== 'class' || type.bases.length > 0 || type.keywords.members.size > 0)
      return unknownFrom(place, type);
    return rejectedByLibrary(
      place,
      `Pydantic throws an error for ${name}, because a plain class has no schema.`,
      `Make ${name} a Pydantic model or a dataclass.`,
    );
  }

  /** A dataclass or a `TypedDict` without its own settings inherits some from the model that contains it. */
  private nested(model: Model): Value {
    const { around } = this;
    const { node, kind, config } = model;
    const inherits = kind !== 'model' && [...config.members.keys()].every((key) => key === 'total');
    if (inherits) this.writtenUnder.set(node, around);
    else this.around = INHERITED_SETTINGS.some((key) => config.members.has(key)) ? config : undefined;
    const [generator, extra] = INHERITED_SETTINGS.map((key) => around?.members.get(key));
    const settings = {
      alias_generator: generator,
      extra: byVersion(this.version.isAtLeast('2.14.0') || undefined, extra, 'pydantic'),
    };
    const schema = this.model(inherits ? { ...model, config: objectOf(node, settings) } : model);
    this.around = around;
    return schema;
  }

  private reference(name: string, owner: Node, place: Node, write: () => Value): Value {
    let definition = this.definitions.get(name);
    if (definition && definition.owner !== owner)
      return unknown(place, `another class is also named ${name}`);
    if (!definition) {
      this.definitions.set(name, (definition = { owner, uses: 0 }));
      const schema = write();
      definition.schema ??= schema;
    }
    definition.uses++;
    return schemaAt(place, { $ref: `#/$defs/${name}` });
  }
}

/** The options of every `Field()` in an annotation's metadata. The last value of an option wins. */
function mergedOptions(metadata: readonly Value[], place: Node): ObjectValue {
  const merged = objectOf(place);
  for (const options of metadata.flatMap((one) => fieldOptionsOf(one) ?? [])) {
    merged.rest ??= options.rest;
    for (const [key, member] of options.members) {
      const isGiven =
        key === 'default' ? formOf(member.value)?.name !== 'Ellipsis' : !isNothing(member.value);
      const old = merged.members.get(key)?.value;
      const value =
        key === 'json_schema_extra' && old && member.value.kind === 'object'
          ? withMembers(old, Object.fromEntries(member.value.members))
          : member.value;
      if (isGiven) merged.members.set(key, { ...member, value });
    }
  }
  return merged;
}

function mayBeField({ node, reason }: Unknown): boolean {
  return node.kind === 'call' && reason.includes('the package');
}

/** Pydantic adds no title to a reference, even a nullable one. */
function isReference(schema: Value): boolean {
  const [first, second, third] = knownItems(writtenMember(schema, 'anyOf')) ?? [];
  const isOptional = !third && stringIn(writtenMember(second, 'type')) === 'null';
  return writtenMember(isOptional ? first : schema, '$ref') !== undefined;
}

function cleaned(docstring: Value): Value {
  return scalar(docstring.node, cleanDocstring(stringIn(docstring) ?? ''));
}

function commonType(values: readonly Value[]): string | undefined {
  const typeOf = (value: Value): string => {
    const held = value.kind === 'scalar' ? value.value : undefined;
    if (typeof held === 'string' || typeof held === 'boolean') return typeof held;
    return held === null ? 'null' : isFloat(value) ? 'number' : 'integer';
  };
  const [only, another] = unique(values.map(typeOf));
  return another ? undefined : only;
}
