import { valueFromData } from '../../../code/interpret/collections.js';
import type { Data, DataObject } from '../../../code/interpret/to-json.js';
import type { Unknown } from '../../../code/interpret/value.js';
import type { Node } from '../../../code/syntax/tree.js';
import { own } from '../../../model/json/value.js';
import { words } from '../../../model/text.js';
import { isRealSchema, keysOf, madeBy, shapeOf, type RealSchema, type Recipe } from './recipe.js';
import type { StandIns } from './stand-ins.js';

type Json = Record<string, unknown>;

const FORMATS =
  'email url uuid guid datetime date time duration base64 base64url cuid cuid2 ulid nanoid emoji jwt ip';

/** The calls that cause a keyword, the likeliest first. Any other keyword comes from the call that starts the chain. */
const CAUSES: Record<string, string[][]> = Object.fromEntries(
  Object.entries({
    description: ['describe meta'],
    default: ['default prefault catch'],
    'type anyOf nullable': ['nullable nullish'],
    minimum: ['min gte nonnegative', 'int safe'],
    maximum: ['max lte nonpositive', 'int safe'],
    exclusiveMinimum: ['gt positive'],
    exclusiveMaximum: ['lt negative'],
    'minLength minItems': ['min length nonempty'],
    'maxLength maxItems': ['max length'],
    multipleOf: ['multipleOf step'],
    pattern: ['regex startsWith endsWith includes', FORMATS],
    'format contentEncoding': [FORMATS, 'startsWith endsWith includes'],
    allOf: ['and intersection', 'pipe regex startsWith endsWith includes'],
    additionalProperties: ['strict passthrough loose catchall'],
    readOnly: ['readonly'],
    not: ['never', 'nullable'],
    'title examples deprecated id': ['meta'],
  }).flatMap(([keywords, calls]) => words(keywords).map((keyword) => [keyword, calls.map(words)])),
);

/** The methods that create a schema of another type. The calls before them belong to a subschema. */
const STARTS = new Set(words('array or and keyof'));
const COMBINATORS = ['anyOf', 'oneOf', 'allOf'];
const LISTED = [...COMBINATORS, 'prefixItems', 'items'];
const NAMED = ['properties', 'patternProperties', '$defs', 'definitions'];
const SINGLE = ['items', 'additionalItems', 'additionalProperties', 'propertyNames', 'not'];

/** Walks a real schema and its JSON Schema together, to locate each part at the call that causes it. */
export function locate(root: unknown, rootSchema: RealSchema, rootNode: Node, standIns: StandIns): Data {
  /** By the last step of the reference. */
  const referenced = new Map<string, RealSchema>();

  function schemaAt(json: unknown, real: RealSchema | undefined, around: Node): Data {
    if (!isJsonObject(json)) return plain(json, around);
    const standIn = standIns.hasMarks && unknownIn(json);
    if (standIn) return standIn;

    const layers = layersOf(real);
    const calls = callsOf(layers);
    const node = calls.at(-1)?.node ?? around;
    const object: DataObject = { kind: 'object', node, members: new Map(), notation: 'zod' };
    for (const [keyword, held] of Object.entries(json)) {
      if (held === undefined) continue;
      const isPlainType = keyword === 'type' && !(Array.isArray(held) && held.length === 2);
      const cause = isPlainType ? undefined : causeOf(keyword, calls);
      const key = keyword === '$ref' ? around : (cause?.node ?? node);
      if (keyword === '$ref' && typeof held === 'string' && real)
        referenced.set(held.replace(/.*\//, ''), real);
      const inner = (part: unknown, position?: number): Data =>
        schemaAt(part, partOf(layers, keyword, position), key);
      let value: Data;
      if (NAMED.includes(keyword) && isJsonObject(held))
        value = namedSchemas(held, keyword === 'properties' ? layers.at(-1) : undefined, key);
      else if (LISTED.includes(keyword) && Array.isArray(held))
        value = { kind: 'array', node: key, items: held.map(inner) };
      else if (SINGLE.includes(keyword)) value = inner(held);
      else value = plain(held, (keyword === 'description' && cause?.args?.[0]?.node) || key);
      const isAdded = isAddedByZod(keyword, held, cause ?? calls.at(-1));
      object.members.set(keyword, { key, value, addedBy: isAdded ? 'Zod' : undefined });
    }
    return object;
  }

  /** The unknown value behind a schema. A union with an unknown member is also unknown, because its form may differ. */
  function unknownIn(json: Json): Unknown | undefined {
    const marked = [json.const, json.enum].flat().map((held) => standIns.marked(held));
    const members = COMBINATORS.flatMap((keyword) => json[keyword] ?? []).filter(isJsonObject);
    const all = [
      ...marked.map((one) => (one?.isSchema ? one.unknown : undefined)),
      ...members.map(unknownIn),
    ];
    return all.find((one) => one?.error) ?? all.find(Boolean);
  }

  function namedSchemas(json: Json, real: RealSchema | undefined, node: Node): Data {
    const object: DataObject = { kind: 'object', node, members: new Map(), notation: 'zod' };
    const [shape, keys] = [shapeOf(real), real && keysOf.get(real)];
    for (const [name, held] of Object.entries(json)) {
      const part = shape ? own(shape, name) : referenced.get(name);
      const key = keys?.get(name) ?? node;
      const standIn = standIns.marked(name);
      if (standIn) object.rest = standIn.unknown;
      else
        object.members.set(name, { key, value: schemaAt(held, isRealSchema(part) ? part : undefined, key) });
    }
    return object;
  }

  /** A keyword's value. It is entirely unknown if it contains a stand-in. */
  function plain(json: unknown, node: Node): Data {
    return standIns.markedWithin(json) ?? (valueFromData(json, node) as Data);
  }

  return schemaAt(root, rootSchema, rootNode);
}

/** Whether Zod adds a keyword by itself, so that it is the same in all tools. */
function isAddedByZod(keyword: string, held: unknown, cause: Recipe | undefined): boolean {
  if (keyword === 'additionalProperties') return held === false && !cause?.name.startsWith('strict');
  if (keyword === 'minimum' || keyword === 'maximum')
    return cause?.name === 'int' && Math.abs(held as number) === Number.MAX_SAFE_INTEGER;
  return keyword === '$schema';
}

function isJsonObject(json: unknown): json is Json {
  return typeof json === 'object' && json !== null && !Array.isArray(json);
}

/** The calls that created a schema, the last first. */
function callsOf(layers: readonly RealSchema[]): Recipe[] {
  const calls = layers.flatMap((layer) => madeBy.get(layer)?.calls ?? []);
  const start = calls.findIndex(({ name, receiver }) => receiver && STARTS.has(name));
  return start < 0 ? calls : calls.slice(0, start + 1);
}

function causeOf(keyword: string, calls: readonly Recipe[]): Recipe | undefined {
  return own(CAUSES, keyword)
    ?.map((names) => calls.find(({ name }) => names.includes(name)))
    .find(Boolean);
}

/** A schema and those that it wraps, such as the string inside an optional string. */
function layersOf(real: RealSchema | undefined, depth = 0): RealSchema[] {
  if (!real || depth > 20) return [];
  const { innerType, schema, in: input, out, getter, typeName, type } = real._def;
  const piped = isRealSchema(input) && input._def.type === 'transform' ? out : input;
  const branded = typeName === 'ZodBranded' ? type : undefined;
  const inner =
    innerType ??
    schema ??
    piped ??
    branded ??
    (typeof getter === 'function' ? (getter as () => unknown)() : undefined);
  return [real, ...layersOf(isRealSchema(inner) ? inner : undefined, depth + 1)];
}

/** The real schema behind a subschema. */
function partOf(
  layers: readonly RealSchema[],
  keyword: string,
  position: number | undefined,
): RealSchema | undefined {
  const core = layers.at(-1);
  const { options, items, rest, left, right, element, type, valueType, catchall, keyType } = core?._def ?? {};
  const nullable = layers.find(({ _def }) => _def.typeName === 'ZodNullable' || _def.type === 'nullable');
  const listed =
    keyword === 'anyOf' && nullable
      ? [nullable._def.innerType]
      : (options ?? items ?? (left ? [left, right] : keyword === 'anyOf' && [undefined, core]));
  const single = {
    items: element ?? rest ?? type,
    additionalItems: rest,
    additionalProperties: valueType ?? catchall,
    propertyNames: keyType,
  }[keyword];
  const part: unknown = position === undefined ? single : Array.isArray(listed) && listed[position];
  return isRealSchema(part) ? part : undefined;
}
