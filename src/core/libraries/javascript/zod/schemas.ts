import { copyObject, valueFromData } from '../../../code/interpret/collections.js';
import type { Interpreter } from '../../../code/interpret/interpreter.js';
import { knownJson } from '../../../code/interpret/to-json.js';
import {
  alternativesOf,
  arrayOf,
  isNothing,
  nativeFunction,
  objectOf,
  scalar,
  unknown,
  unknownFrom,
  type Arguments,
  type Native,
  type Value,
} from '../../../code/interpret/value.js';
import type { Node } from '../../../code/syntax/tree.js';
import { isObject, toPlain } from '../../../model/json/value.js';
import { words } from '../../../model/text.js';
import { convertRecipe, type Conversion } from './convert.js';
import { isRealSchema, Recipe, recipeOf, type Zod } from './recipe.js';
import { keysOf, madeBy, Replay } from './replay.js';

/** The methods that make one schema of another. */
const METHODS = new Set(
  words(`and array base64 base64url brand catch catchall check cidr cuid cuid2 date datetime deepPartial default describe
  duration email emoji endsWith exactOptional exclude extend extract finite gt gte guid includes innerType int ip ipv4
  ipv6 jwt keyof length loose lowercase lt lte max merge meta min multipleOf nanoid negative nonempty nonnegative
  nonoptional nonpositive nullable nullish omit optional or overwrite partial passthrough pick pipe positive prefault
  readonly refine regex removeDefault required rest safe safeExtend size startsWith step strict strip superRefine time
  toLowerCase toUpperCase transform trim ulid unwrap uppercase url uuid`),
);

/** A schema as the program holds it. */
export function schemaValue(recipe: Recipe, node: Node, interpreter: Interpreter): Native {
  const get = (key: string, place: Node): Value | undefined => {
    const name = place.kind === 'member' ? place.key : place;
    const isCalled = place.parent?.kind === 'call' && place.parent.callee === place;
    if (isCalled && METHODS.has(key)) return builder(recipe.zod, key, name, recipe, interpreter);
    if (key === 'toJSONSchema')
      return nativeFunction(place, key, (args) =>
        toJsonSchema({ ...args, values: [value, ...args.values] }, 'zod4', interpreter),
      );
    if (key === 'isOptional' || key === 'isNullable')
      return nativeFunction(place, key, ({ node: call }) =>
        valueOf(new Recipe(recipe.zod, call, key, recipe, []), call, interpreter),
      );
    // Parsing gives unknown data, and changes nothing.
    if (isCalled)
      return nativeFunction(
        place,
        key,
        ({ node: call }) => unknown(call, `tooldef does not follow Zod's ${key}()`),
        true,
      );
    return key in Object.prototype
      ? undefined
      : valueOf(new Recipe(recipe.zod, name, key, recipe, undefined), place, interpreter);
  };
  const value: Native = { kind: 'native', node, name: 'a Zod schema', data: recipe, get };
  return value;
}

/** A function or a method of Zod. */
export function builder(
  zod: Zod,
  name: string,
  node: Node,
  receiver: Recipe | undefined,
  interpreter: Interpreter,
): Native {
  const call = ({ values, rest, node: place }: Arguments): Value => {
    if (rest) return rest;
    // The program may go on to change a shape or a list that it has passed.
    const args = values.map((value) =>
      value.kind === 'object'
        ? { ...value, members: new Map(value.members) }
        : value.kind === 'array'
          ? { ...value, items: [...value.items] }
          : value,
    );
    const written = !receiver && place.kind === 'call' ? place.callee : node;
    return schemaValue(new Recipe(zod, written, name, receiver, args), place, interpreter);
  };
  return nativeFunction(node, `z.${name}`, call, true);
}

/** What the program sees when it looks into a schema, as with `.shape` or `.options`. */
function valueOf(recipe: Recipe, node: Node, interpreter: Interpreter): Value {
  return interpreter.conditions.explore(() => {
    const replay = new Replay(interpreter, 0);
    const root = replay.build(recipe);
    const describe = (real: unknown, path: Recipe, depth: number): Value => {
      const standIn =
        replay.marked(real) ??
        (isRealSchema(real)
          ? replay.marked([real._def.value, real._def.values].flat().find(Boolean))
          : undefined);
      if (standIn) return standIn.unknown;
      if (isRealSchema(real))
        return schemaValue(madeBy.get(real)?.args ? (madeBy.get(real) as Recipe) : path, node, interpreter);
      if (typeof real === 'number' && replay.unknowns[0]) return replay.unknowns[0];
      if (typeof real === 'function' || depth > 3) return unknown(node);
      if (typeof real !== 'object' || real === null || real instanceof RegExp)
        return scalar(node, real as string);
      const inner = (key: string): Value =>
        describe(
          (real as Record<string, unknown>)[key],
          new Recipe(path.zod, path.node, key, path, undefined),
          depth + 1,
        );
      const keys = Object.keys(real);
      const rest = [...keys, ...(Array.isArray(real) ? (real as unknown[]) : [])]
        .map((key) => replay.marked(key))
        .find(Boolean)?.unknown;
      if (Array.isArray(real)) return rest ?? arrayOf(node, keys.map(inner));
      const owner = path.receiver && replay.build(path.receiver);
      const places = isRealSchema(owner) ? keysOf.get(owner) : undefined;
      const object = { ...objectOf(node), rest };
      for (const key of keys)
        if (!replay.marked(key))
          object.members.set(key, { key: places?.get(key) ?? node, value: inner(key) });
      return copyObject(object, node, interpreter);
    };
    return describe(root, recipe, 0);
  });
}

export function isZodSchema(value: Value | undefined): boolean {
  return value !== undefined && alternativesOf(value).some((one) => recipeOf(one) !== undefined);
}

/** The Zod of an object whose members are schemas. */
function zodOfShape(value: Value): Zod | undefined {
  const members = value.kind === 'object' ? [...value.members.values()] : [];
  return members.flatMap((member) =>
    alternativesOf(member.value).flatMap((one) => recipeOf(one)?.zod ?? []),
  )[0];
}

export function isZodShape(value: Value | undefined): boolean {
  return value !== undefined && alternativesOf(value).some((one) => zodOfShape(one) !== undefined);
}

/**
 * The JSON Schema of a Zod schema, or a choice of them. With `shapeZod`, any object is taken for a shape, of that Zod
 * if it has no schema that tells. Anything else is unknown.
 */
export function convertZod(
  value: Value,
  conversion: Conversion,
  interpreter: Interpreter,
  shapeZod?: Zod,
): Value {
  return interpreter.conditions.fork(value, (one) => {
    const zod = one.kind === 'object' && shapeZod && (zodOfShape(one) ?? shapeZod);
    const recipe = zod ? new Recipe(zod, one.node, 'object', undefined, [one]) : recipeOf(one);
    if (recipe) return interpreter.conditions.explore(() => convertRecipe(recipe, conversion, interpreter));
    return one.kind === 'unknown' ? one : unknown(one.node, 'it is not a Zod schema');
  });
}

/** Whether a schema is an object of Zod's, as opposed to a union or a refined object of Zod 3. Undefined if unknown. */
export function isZodObject(value: Value, interpreter: Interpreter): boolean | undefined {
  const recipe = recipeOf(value);
  const shape =
    recipe &&
    valueOf(new Recipe(recipe.zod, recipe.node, 'shape', recipe, undefined), value.node, interpreter);
  const kinds = shape ? alternativesOf(shape).map(({ kind }) => kind) : [];
  return kinds.length > 0 && kinds.every((kind) => kind === 'object')
    ? true
    : isNothing(shape) && recipe
      ? false
      : undefined;
}

/** A call of `zodToJsonSchema` or `z.toJSONSchema` with the project's own options. */
export function toJsonSchema(
  { values: [schema, given], node }: Arguments,
  converter: keyof Conversion,
  interpreter: Interpreter,
): Value | undefined {
  const hasFunction =
    given?.kind === 'object' && [...given.members.values()].some(({ value }) => value.kind === 'function');
  const json = !given || isNothing(given) ? {} : hasFunction ? undefined : knownJson(given, interpreter);
  if (!schema) return undefined;
  if (json === undefined) return unknownFrom(node, given);
  const options = isObject(json) ? (toPlain(json) as Record<string, unknown>) : { name: json };
  return interpreter.conditions.fork(schema, (one) => {
    const major = recipeOf(one)?.zod.major;
    if (major === 3 && converter === 'zod4')
      return unknown(node, 'z.toJSONSchema() does not take a schema of Zod 3');
    // It does not understand Zod 4, and gives a schema without any parameter.
    if (major === 4 && converter === 'zod3')
      return Object.keys(options).length === 0
        ? valueFromData({ $schema: 'http://json-schema.org/draft-07/schema#' }, node)
        : unknown(node, 'zodToJsonSchema() does not take a schema of Zod 4');
    return convertZod(one, { [converter]: options }, interpreter);
  });
}
