import { copyObject } from '../../../code/interpret/collections.js';
import type { Interpreter } from '../../../code/interpret/interpreter.js';
import {
  alternativesOf,
  arrayOf,
  isNothing,
  nativeFunction,
  objectOf,
  scalar,
  unknown,
  unknownFrom,
  writtenMember,
  type Arguments,
  type Native,
  type Value,
} from '../../../code/interpret/value.js';
import { knownJson } from '../../../code/interpret/to-json.js';
import { enclosing } from '../../../code/syntax/query.js';
import type { Node } from '../../../code/syntax/tree.js';
import { isObject, toPlain } from '../../../model/json/value.js';
import { words } from '../../../model/text.js';
import { versionReason } from '../../../model/unknown-part.js';
import { convertRecipe, type Conversion } from './convert.js';
import { conversionFailure, ZOD_3_TO_NEW_CONVERTER, ZOD_4_TO_OLD_CONVERTER } from './errors.js';
import {
  isRealSchema,
  keysOf,
  madeBy,
  mayBeEither,
  Recipe,
  recipeOf,
  type Major,
  type Zod,
} from './recipe.js';
import { Release, releasesIn } from './releases.js';
import { Replay } from './replay.js';

/** The methods that derive one schema from another. */
const METHODS = new Set(
  words(`and array base64 base64url brand catch catchall check cidr cuid cuid2 date datetime deepPartial default describe
  duration email emoji endsWith exactOptional exclude extend extract finite gt gte guid includes innerType int ip ipv4
  ipv6 jwt keyof length loose lowercase lt lte max merge meta min multipleOf nanoid negative nonempty nonnegative
  nonoptional nonpositive nullable nullish omit optional or overwrite partial passthrough pick pipe positive prefault
  readonly refine regex removeDefault required rest safe safeExtend size startsWith step strict strip superRefine time
  toLowerCase toUpperCase transform trim ulid unwrap uppercase url uuid uuidv4 uuidv6 uuidv7 cidrv4 cidrv6 e164 ksuid xid normalize mime removeCatch sourceType`),
);

/** The methods of a schema, or of its definition in Zod 3, that only query it. */
const QUERY_METHODS = new Set(words('isOptional isNullable shape getter defaultValue'));
/** The members that code uses to distinguish Zod 3 from Zod 4. */
const INTERNALS = new Set(words('_def _zod def'));

/** The value that represents a schema in the program. */
function schemaValue(recipe: Recipe, node: Node, interpreter: Interpreter): Native {
  const get = (key: string, place: Node): Value | undefined => {
    const name = place.kind === 'member' ? place.key : place;
    const isCalled = place.parent?.kind === 'call' && place.parent.callee === place;
    if (isCalled && key === 'meta' && place.parent?.kind === 'call' && place.parent.args.length === 0)
      return queryMethod(recipe, key, place, interpreter);
    if (isCalled && METHODS.has(key)) return builder(recipe.zod, key, name, recipe, interpreter);
    if (isCalled && key === 'toJSONSchema')
      return nativeFunction(place, key, (args) =>
        toJsonSchema({ ...args, values: [value, ...args.values] }, 4, interpreter),
      );
    if (isCalled) return queryMethod(recipe, key, place, interpreter);
    if (INTERNALS.has(key) && mayBeEither(recipe.zod)) return unknown(place, versionReason('Zod'));
    return key in Object.prototype
      ? undefined
      : valueOf(new Recipe(recipe.zod, name, key, recipe, undefined), place, interpreter);
  };
  const value: Native = { kind: 'native', node, name: 'a Zod schema', data: recipe, get };
  return value;
}

/** A method that does not create a schema. Most, such as `parse`, return unknown data and change nothing. */
function queryMethod(owner: Recipe, key: string, place: Node, interpreter: Interpreter): Native {
  const call = ({ node }: Arguments): Value =>
    QUERY_METHODS.has(key) || key === 'meta'
      ? valueOf(new Recipe(owner.zod, node, key, owner, []), node, interpreter)
      : unknown(node, `tooldef does not support Zod's ${key}()`);
  return nativeFunction(place, key, call, true);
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
    // The program may later change a shape or a list that it has passed.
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

/** A replay for inspecting a schema, on the newest Zod that the project may have. */
export function replayOf({ zod }: Recipe, interpreter: Interpreter, standIns: 0 | 1 = 0): Replay {
  const candidates = releasesIn(zod.version);
  const release = new Release(candidates[0] as string, candidates);
  return new Replay(interpreter, { standIns, major: zod.major, release });
}

/** The value that the program sees when it inspects a schema, as with `.shape` or `.options`. */
function valueOf(recipe: Recipe, node: Node, interpreter: Interpreter): Value {
  return interpreter.conditions.explore(() => {
    const replay = replayOf(recipe, interpreter);
    const { standIns } = replay;
    const root = replay.build(recipe);
    if (replay.interruption) throw replay.interruption;
    const [doubt] = standIns.replaced;
    if (doubt && typeof root === 'boolean' && replayOf(recipe, interpreter, 1).build(recipe) !== root)
      return doubt;

    const describe = (real: unknown, path: Recipe, depth: number): Value => {
      const standIn = standIns.marked(real)?.unknown;
      if (standIn) return standIn;
      const made = isRealSchema(real) ? madeBy.get(real) : undefined;
      if (made?.args) return schemaValue(made, node, interpreter);
      if (isRealSchema(real)) return standIns.behind(real) ?? schemaValue(path, node, interpreter);
      if (typeof real === 'number' && doubt) return doubt;
      if (typeof real === 'function' && path.receiver && !METHODS.has(path.name))
        return queryMethod(path.receiver, path.name, node, interpreter);
      if (typeof real === 'function' || typeof real === 'bigint' || depth > 3) return unknown(node);
      if (typeof real !== 'object' || real === null || real instanceof RegExp)
        return scalar(node, real as string);
      if (real instanceof Set || real instanceof Map) return unknown(node);

      const inner = (key: string): Value =>
        describe(
          (real as Record<string, unknown>)[key],
          new Recipe(path.zod, path.node, key, path, undefined),
          depth + 1,
        );
      // Zod 4's internals differ between its releases, and reading them would compute them.
      if (path.name === '_zod') return { ...objectOf(node, { def: inner('def') }), rest: unknown(node) };
      const keys = Object.keys(real);
      const rest = [...keys, ...(Array.isArray(real) ? (real as unknown[]) : [])]
        .map((key) => standIns.marked(key))
        .find(Boolean)?.unknown;
      if (Array.isArray(real)) return rest ?? arrayOf(node, keys.map(inner));
      const owner = path.receiver && replay.build(path.receiver);
      const places = keysOf.get(real) ?? (isRealSchema(owner) ? keysOf.get(owner) : undefined);
      const object = { ...objectOf(node), rest };
      for (const key of keys)
        if (!standIns.marked(key))
          object.members.set(key, { key: places?.get(key) ?? node, value: inner(key) });
      return copyObject(object, node, interpreter);
    };
    const value = (recipe.args && standIns.behind(root)) || describe(root, recipe, 0);
    if (value.kind === 'object') recipe.receiver?.calls[0]?.expose(value);
    return value;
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
 * The JSON Schema of a Zod schema, or of a choice of them. With `shapeZod`, any object is treated as a shape, and
 * `shapeZod` is its version unless a member shows another. Anything else is unknown.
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

/** The Zod of a schema or of a shape. */
export function zodIn(value: Value): Zod | undefined {
  return recipeOf(value)?.zod ?? zodOfShape(value);
}

/** Its major version, if the import or the project's version determines it. */
export function majorOf(value: Value): Major | undefined {
  const zod = zodIn(value);
  return zod?.isSettled ? zod.major : undefined;
}

/** The location for a finding about a whole schema: the last call that changes its type. */
export function lastCallOf(value: Value): Node {
  return (
    recipeOf(value)?.calls.find(({ name }) => name !== 'describe' && name !== 'meta')?.node ?? value.node
  );
}

/** Whether a schema is a Zod object, and not a union or a refined Zod 3 object. Undefined if unknown. */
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

/** A call of `zodToJsonSchema` for Zod 3, or of `z.toJSONSchema` for Zod 4, with the project's own options. */
export function toJsonSchema(
  { values: [schema, given], node }: Arguments,
  only: Major,
  interpreter: Interpreter,
): Value | undefined {
  const members = given?.kind === 'object' ? [...given.members] : [];
  const hasFunction = members.some(([, { value }]) => value.kind === 'function');
  const shared = writtenMember(given, 'definitions');
  const zod = shared && zodOfShape(shared);
  const definitions = zod && new Recipe(zod, shared.node, 'object', undefined, [shared]);
  const others =
    definitions && given?.kind === 'object'
      ? { ...given, members: new Map(members.filter(([key]) => key !== 'definitions')) }
      : given;
  const json = !others || isNothing(others) ? {} : hasFunction ? undefined : knownJson(others, interpreter);
  if (!schema) return undefined;
  if (json === undefined) return unknownFrom(node, given);
  const options = isObject(json) ? (toPlain(json) as Record<string, unknown>) : { name: json };
  const { conditions, frames } = interpreter;
  // The code may catch the error, or may have selected this converter with a test that was not analyzed.
  const isCaught = [node, frames.at(-1)?.call?.args.node].some(
    (call) => call && enclosing(call, 'try')?.handler.length,
  );
  const isPicked = conditions.current !== frames.at(-1)?.entry;
  return conditions.fork(schema, (one) => {
    if (recipeOf(one) && (majorOf(one) ?? only) !== only)
      return conversionFailure(
        node,
        isCaught || isPicked ? undefined : only === 3 ? ZOD_4_TO_OLD_CONVERTER : ZOD_3_TO_NEW_CONVERTER,
      );
    return convertZod(one, { zod3: options, zod4: options, definitions, only, isCaught }, interpreter);
  });
}
