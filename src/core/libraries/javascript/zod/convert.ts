import { toJSONSchema } from 'zod/v4';
import { zodToJsonSchema } from 'zod-to-json-schema';
import { valueFromData } from '../../../code/interpret/collections.js';
import type { Interpreter } from '../../../code/interpret/interpreter.js';
import { common, type Data, type DataObject } from '../../../code/interpret/to-json.js';
import { Interruption, unknown, type Unknown, type Value } from '../../../code/interpret/value.js';
import type { Node } from '../../../code/syntax/tree.js';
import { messageOf } from '../../../model/errors.js';
import { own } from '../../../model/json/value.js';
import { words } from '../../../model/text.js';
import { isRealSchema, type RealSchema, type Recipe } from './recipe.js';
import { keysOf, madeBy, Replay } from './replay.js';

/** The options with which a library calls `zodToJsonSchema` for Zod 3, and `z.toJSONSchema` for Zod 4. */
export interface Conversion {
  zod3?: Record<string, unknown>;
  zod4?: Record<string, unknown>;
}

/** The calls that cause a keyword. Any other keyword comes from the call that starts the chain. */
const CAUSES: Record<string, string[]> = Object.fromEntries(
  Object.entries({
    description: 'describe meta',
    default: 'default prefault catch',
    'type anyOf nullable': 'nullable nullish or array',
    'minimum exclusiveMinimum': 'min gt gte positive nonnegative int',
    'maximum exclusiveMaximum': 'max lt lte negative nonpositive int',
    'minLength minItems': 'min length nonempty',
    'maxLength maxItems': 'max length',
    multipleOf: 'multipleOf step',
    'pattern format': 'regex startsWith endsWith includes email url uuid datetime date time duration base64',
    allOf: 'and regex pipe',
    additionalProperties: 'strict passthrough loose catchall',
    'title examples deprecated': 'meta',
  }).flatMap(([keywords, calls]) => words(keywords).map((keyword) => [keyword, words(calls)])),
);

/** The JSON Schema that the real Zod gives, with each part at the call that causes it. Call it inside `explore`. */
export function convertRecipe(recipe: Recipe, conversion: Conversion, interpreter: Interpreter): Value {
  const first = new Replay(interpreter, 0);
  const schema = convertSample(recipe, conversion, first);
  if (first.unknowns.length === 0) return schema;
  const second = convertSample(recipe, conversion, new Replay(interpreter, 1));
  // The reason is that of the unknown argument nearest to the call.
  const reasonAt = (place: Node): Unknown =>
    first.unknowns.find(({ node }) => node.program === place.program && node.start >= place.start) ??
    (first.unknowns[0] as Unknown);
  return common(schema, second, reasonAt);
}

function convertSample(recipe: Recipe, conversion: Conversion, replay: Replay): Data {
  const real = replay.build(recipe);
  if (!isRealSchema(real)) return unknown(recipe.node);
  const isZod4 = '_zod' in real;
  const convert = (schema: RealSchema): unknown =>
    isZod4
      ? toJSONSchema(schema as never, conversion.zod4)
      : zodToJsonSchema(schema as never, conversion.zod3);
  try {
    const schema = toValue(convert(real), real, recipe.node, replay);
    const version = schema.kind === 'object' ? schema.members.get('$schema') : undefined;
    if (version) version.addedBy = 'Zod';
    return schema;
  } catch (error) {
    if (error instanceof Interruption) throw error;
    const cause = madeBy.get(innermostFailing(real, convert)) ?? recipe;
    const failure = unknown(startOf(cause).node, `Zod cannot convert it (${messageOf(error)})`);
    return {
      ...failure,
      error: /cannot be represented/.test(messageOf(error))
        ? { message: `${messageOf(error)}.`, help: 'Use a type that JSON has.' }
        : undefined,
    };
  }
}

function innermostFailing(
  real: RealSchema,
  convert: (schema: RealSchema) => unknown,
  seen = new Set<unknown>(),
): RealSchema {
  seen.add(real);
  const parts = [real._def, shapeOf(real)].flatMap((holder) => Object.values(holder ?? {})).flat();
  const failing = parts.filter(isRealSchema).find((part) => {
    try {
      return !seen.has(part) && !convert(part);
    } catch {
      return true;
    }
  });
  return failing ? innermostFailing(failing, convert, seen) : real;
}

function startOf(recipe: Recipe): Recipe {
  return recipe.chain.findLast(({ args }) => args !== undefined) ?? recipe;
}

/** Follows the real schema beside its JSON Schema, to find the call behind each part. */
function toValue(json: unknown, real: RealSchema | undefined, around: Node, replay: Replay): Data {
  if (typeof json !== 'object' || json === null || Array.isArray(json))
    return plainValue(json, around, replay);
  const entries = Object.entries(json as Record<string, unknown>).filter(([, held]) => held !== undefined);
  const standIn = entries
    .flatMap(([key, held]) => (key === 'const' || key === 'enum' ? held : []))
    .map((held) => replay.marked(held))
    .find((one) => one?.isSchema);
  if (standIn) return standIn.unknown;

  const layers = layersOf(real);
  const core = layers.at(-1);
  const chain = layers
    .flatMap((layer) => madeBy.get(layer)?.chain ?? [])
    .filter(({ args }) => args !== undefined);
  const node = chain.at(-1)?.node ?? around;
  const object: DataObject = { kind: 'object', node, members: new Map(), notation: 'zod' };
  for (const [keyword, held] of entries) {
    const cause = chain.find(({ name }) => own(CAUSES, keyword)?.includes(name));
    const key = cause?.node ?? node;
    const inner = (part: unknown, position?: number): Data =>
      toValue(part, partOf(layers, keyword, position), key, replay);
    let value: Data;
    if (['properties', '$defs', 'definitions'].includes(keyword))
      value = namedSchemas(held, keyword === 'properties' ? core : undefined, key, replay);
    else if (['anyOf', 'oneOf', 'allOf', 'prefixItems', 'items'].includes(keyword) && Array.isArray(held))
      value = { kind: 'array', node: key, items: held.map(inner) };
    else if (['items', 'additionalProperties', 'propertyNames', 'not'].includes(keyword)) value = inner(held);
    else value = plainValue(held, (keyword === 'description' && cause?.args?.[0]?.node) || key, replay);
    const isAdded =
      keyword === 'additionalProperties' && held === false && !cause && chain.at(-1)?.name !== 'strictObject';
    object.members.set(keyword, { key, value, addedBy: isAdded ? 'Zod' : undefined });
  }
  if (replay.unsureOfRequired && object.members.has('properties'))
    object.members.set('required', { key: node, value: replay.unsureOfRequired });
  return object;
}

function namedSchemas(json: unknown, real: RealSchema | undefined, node: Node, replay: Replay): Data {
  const object: DataObject = { kind: 'object', node, members: new Map(), notation: 'zod' };
  const [shape, keys] = [shapeOf(real) ?? {}, real && keysOf.get(real)];
  for (const [name, held] of Object.entries(json as Record<string, unknown>)) {
    const part = own(shape, name);
    const key = keys?.get(name) ?? node;
    const standIn = replay.marked(name);
    if (standIn) object.rest = standIn.unknown;
    else
      object.members.set(name, {
        key,
        value: toValue(held, isRealSchema(part) ? part : undefined, key, replay),
      });
  }
  return object;
}

/** A keyword's value. It is unknown as a whole if it holds a stand-in. */
function plainValue(json: unknown, node: Node, replay: Replay): Data {
  const standIn = [json]
    .flat()
    .map((held) => replay.marked(held))
    .find(Boolean);
  return standIn?.unknown ?? (valueFromData(json, node) as Data);
}

/** A schema and those that it wraps, such as the string inside an optional string. */
function layersOf(real: RealSchema | undefined, depth = 0): RealSchema[] {
  if (!real || depth > 20) return [];
  const { innerType, schema, in: input, out, getter } = real._def;
  const piped = isRealSchema(input) && input._def.type === 'transform' ? out : input;
  const inner =
    innerType ?? schema ?? piped ?? (typeof getter === 'function' ? (getter as () => unknown)() : undefined);
  return [real, ...layersOf(isRealSchema(inner) ? inner : undefined, depth + 1)];
}

function shapeOf(real: RealSchema | undefined): Record<string, unknown> | undefined {
  return real?._def.shape === undefined ? undefined : (real.shape as Record<string, unknown>);
}

function partOf(
  layers: readonly RealSchema[],
  keyword: string,
  position: number | undefined,
): RealSchema | undefined {
  const core = layers.at(-1);
  const { options, items, left, right, element, type, valueType, catchall, keyType } = core?._def ?? {};
  const isNullable =
    keyword === 'anyOf' && layers.some(({ _def }) => /nullable/i.test(String(_def.typeName ?? _def.type)));
  const listed = isNullable ? [core] : (options ?? items ?? [left, right]);
  const single = {
    items: element ?? type,
    additionalProperties: valueType ?? catchall,
    propertyNames: keyType,
  }[keyword];
  const part: unknown = position === undefined ? single : Array.isArray(listed) && listed[position];
  return isRealSchema(part) ? part : undefined;
}
