import { nativeFunction, type Native, type Settled, type Value } from '../../../code/interpret/value.js';
import { exportedFunction, versionOf, type Library, type LibraryContext } from '../../library.js';
import { isRealSchema, recipeOf, type Zod } from './recipe.js';
import { BUILDERS, Replay } from './replay.js';
import { builder, toJsonSchema } from './schemas.js';

/** An import of `zod/v3` or `zod/v4` says which Zod it is. Otherwise the project's version does. */
export function zodOf(context: LibraryContext, module = 'zod'): Zod {
  const version = versionOf('zod', context);
  const isZod3 = module === 'zod/v3' || (module === 'zod' && version.isAtLeast('4.0.0') === false);
  return { major: isZod3 ? 3 : 4, version };
}

function builderNamed(name: string, context: LibraryContext): Value | undefined {
  const { interpreter, node, origin } = context;
  const zod = zodOf(context, origin.module);
  const real = BUILDERS[zod.major][name];
  if (typeof real !== 'object' || real === null)
    return real ? builder(zod, name, node, undefined, interpreter) : undefined;
  const get: Native['get'] = (key, place) =>
    Object.hasOwn(real, key) ? builder(zod, `${name}.${key}`, place, undefined, interpreter) : undefined;
  return { kind: 'native', node, name: `z.${name}`, get };
}

/** A class such as `z.ZodOptional`, for `instanceof`. */
function classNamed(name: string, { interpreter, node }: LibraryContext): Native {
  const hasInstance = (value: Settled): boolean | undefined => {
    const recipe = recipeOf(value);
    if (!recipe) return value.kind === 'unknown' ? undefined : false;
    if (name === 'ZodType' || name === 'ZodSchema') return true;
    const replay = new Replay(interpreter, 0);
    const real = interpreter.conditions.withoutExploring(() => replay.build(recipe));
    if (!isRealSchema(real) || replay.isStandIn(real)) return undefined;
    return '_zod' in real
      ? (real._zod as { traits: Set<string> }).traits.has(name)
      : real._def.typeName === name;
  };
  return { ...nativeFunction(node, `z.${name}`, () => undefined), hasInstance };
}

const CLASSES =
  'Type Schema Any Array Boolean Default Effects Enum Literal Nullable Number Object Optional Pipe Record String Union';

export const zod: Library = {
  id: 'zod',
  modules: ['zod'],
  exports: {
    ...Object.fromEntries(
      Object.keys({ ...BUILDERS[3], ...BUILDERS[4] }).map((name) => [
        name,
        (context: LibraryContext) => builderNamed(name, context),
      ]),
    ),
    ...Object.fromEntries(
      CLASSES.split(' ').map((name) => [
        `Zod${name}`,
        (context: LibraryContext) => classNamed(`Zod${name}`, context),
      ]),
    ),
    toJSONSchema: exportedFunction((args, { interpreter }) => toJsonSchema(args, 'zod4', interpreter)),
  },
  snippetNames: { z: { module: 'zod', names: [] } },
};

const zodToJsonSchema = exportedFunction((args, { interpreter }) => toJsonSchema(args, 'zod3', interpreter));

export const zodToJsonSchemaPackage: Library = {
  id: 'zod-to-json-schema',
  modules: ['zod-to-json-schema'],
  exports: { zodToJsonSchema, default: zodToJsonSchema },
  snippetNames: { zodToJsonSchema: { module: 'zod-to-json-schema', names: ['zodToJsonSchema'] } },
};
