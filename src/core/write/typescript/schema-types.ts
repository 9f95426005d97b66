import { unique } from '../../model/collections.js';
import { isObject, type JsonObject } from '../../model/json/value.js';
import { capitalise } from '../../model/text.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { normalise } from '../../schema/normalise.js';
import { fitsType } from '../../schema/query.js';
import { block, docComment, literal, propertyKey } from './text.js';

/** The members of a union. None is `never`. */
type Union = string[];

const UNKNOWN = 'unknown';
export const NO_PROPERTIES = '{ [key: string]: never }';

/** Writes the TypeScript types of schemas. What a type cannot express, such as a bound or a condition, is omitted. */
export class SchemaTypes {
  private readonly aliases = new Map<NormalSchema, string>();
  private readonly declarations: string[] = [];
  private readonly taken: Set<string>;
  private toolName = '';

  constructor(reservedNames: readonly string[]) {
    this.taken = new Set(reservedNames);
  }

  of(toolName: string, root: JsonObject): string {
    this.toolName = toolName;
    this.aliases.clear();
    const type = this.typeOf(normalise(root));
    // The map grows as definitions refer to others.
    for (const [schema, name] of this.aliases)
      this.declarations.push(`type ${name} = ${this.typeOf(schema)};`);
    return type;
  }

  /** One for each schema that a reference points to. */
  get aliasDeclarations(): readonly string[] {
    return this.declarations;
  }

  private typeOf(schema: NormalSchema | undefined): string {
    const members = schema ? this.unionOf(schema) : [UNKNOWN];
    return members.join(' | ') || 'never';
  }

  /** For a place where `|` would bind too loosely. */
  private operand(schema: NormalSchema | undefined): string {
    const members = schema ? this.unionOf(schema) : [UNKNOWN];
    const isCompound = members.length > 1 || members[0]?.includes(' & ');
    return isCompound ? `(${members.join(' | ')})` : (members[0] ?? 'never');
  }

  private unionOf(schema: NormalSchema): Union {
    const { referenced = [], allOf = [], anyOf, oneOf, written } = schema;
    const parts = [
      this.ownUnionOf(schema),
      ...referenced.map((target) => [this.aliasFor(target)]),
      ...allOf.map((part) => this.unionOf(part)),
      ...[anyOf, oneOf].map((branches) => branches?.flatMap((branch) => this.unionOf(branch)) ?? [UNKNOWN]),
    ]
      .filter((members) => !members.includes(UNKNOWN))
      .map(unique);
    const [first = [UNKNOWN]] = parts;
    const grouped = parts.map((members) =>
      members.length > 1 ? `(${members.join(' | ')})` : (members[0] ?? 'never'),
    );
    const members = parts.length > 1 ? [grouped.join(' & ')] : first;
    return isObject(written) && written.nullable === true ? unique([...members, 'null']) : members;
  }

  private ownUnionOf(schema: NormalSchema): Union {
    const { type, enum: values, properties, items, prefixItems } = schema;
    if (values)
      return values.filter((value) => fitsType(value, { type: type ?? [] })).map((value) => literal(value));
    const implied = properties ? 'object' : (items ?? prefixItems) ? 'array' : UNKNOWN;
    return (type ?? [implied]).map((name) => {
      if (name === 'object') return this.objectType(schema);
      if (name === 'array') return this.arrayType(schema);
      return name === 'integer' ? 'number' : name;
    });
  }

  private objectType(schema: NormalSchema): string {
    const { properties = {}, required = [], additionalProperties: rest, patternProperties } = schema;
    const members = Object.entries(properties).flatMap(([name, inner]) => [
      ...docComment(isObject(inner.written) ? inner.written.description : undefined),
      `${propertyKey(name)}${required.includes(name) ? '' : '?'}: ${this.typeOf(inner)};`,
    ]);
    const isClosed = rest?.written === false && !patternProperties;
    const hasParts = (schema.referenced ?? schema.allOf ?? schema.anyOf ?? schema.oneOf) !== undefined;
    if (members.length === 0 && hasParts) return 'object';
    if (members.length === 0)
      return isClosed
        ? NO_PROPERTIES
        : `{ [key: string]: ${this.typeOf(patternProperties ? undefined : rest)} }`;
    // An index signature must also cover the declared properties.
    const isMap = !isClosed && (rest ?? patternProperties) !== undefined;
    return block([...members, ...(isMap ? ['[key: string]: unknown;'] : [])]);
  }

  private arrayType({ prefixItems, items, minItems = 0, maxItems = Infinity }: NormalSchema): string {
    if (!prefixItems) return `${this.operand(items)}[]`;
    const positions = prefixItems.map((item, i) => `${this.operand(item)}${i < minItems ? '' : '?'}`);
    const hasRest = items?.written !== false && maxItems > positions.length;
    return `[${[...positions, ...(hasRest ? [`...${this.operand(items)}[]`] : [])].join(', ')}]`;
  }

  private aliasFor(target: NormalSchema): string {
    let name = this.aliases.get(target);
    if (name !== undefined) return name;
    if (isItsOwnPart(target)) return UNKNOWN;
    const words = `${this.toolName} ${target.path.at(-1) ?? 'arguments'}`.split(/[^A-Za-z\d]+/);
    const stem = words
      .map(capitalise)
      .join('')
      .replace(/^(?![A-Z])/, 'T');
    name = stem;
    for (let suffix = 2; this.taken.has(name); suffix++) name = `${stem}${suffix}`;
    this.taken.add(name);
    this.aliases.set(target, name);
    return name;
  }
}

/** An alias may refer to itself only inside an object or an array. */
function isItsOwnPart(schema: NormalSchema): boolean {
  const partsOf = ({ referenced = [], allOf = [], anyOf = [], oneOf = [] }: NormalSchema): NormalSchema[] => [
    ...referenced,
    ...allOf,
    ...anyOf,
    ...oneOf,
  ];
  const reached = new Set(partsOf(schema));
  for (const part of reached) for (const inner of partsOf(part)) reached.add(inner);
  return reached.has(schema);
}
