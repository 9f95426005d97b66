import { nativeFunction, type Native, type Settled, type Value } from '../../../code/interpret/value.js';
import { own } from '../../../model/json/value.js';
import { words } from '../../../model/text.js';
import { exportedFunction, versionOf, type Library, type LibraryContext } from '../../library.js';
import { isRealSchema, mayBeEither, recipeOf, type Zod } from './recipe.js';
import { BUILDERS } from './replay.js';
import { builder, replayOf, toJsonSchema } from './schemas.js';

/** An import of `zod/v3` or `zod/v4` selects the version. Otherwise the project's version does. */
export function zodOf(context: LibraryContext, module = 'zod'): Zod {
  const version = versionOf('zod', context);
  const isMini = module.endsWith('mini');
  if (module !== 'zod') return { major: module === 'zod/v3' ? 3 : 4, isSettled: true, version, isMini };
  const isZod4 = version.isAtLeast('4.0.0');
  const isSettled = isZod4 !== undefined && version.range !== undefined;
  return { major: isZod4 === false ? 3 : 4, isSettled, version, isMini };
}

/** The functions of Zod Mini that are methods of their first argument in Zod. */
const MINI_METHODS: Record<string, string> = {
  ...Object.fromEntries(
    words('extend safeExtend merge pick omit partial required catchall keyof catch prefault').map((name) => [
      name,
      name,
    ]),
  ),
  _default: 'default',
};
const MINI_ALIASES: Record<string, string> = { minimum: 'gte', maximum: 'lte' };

function builderNamed(name: string, context: LibraryContext): Value | undefined {
  const { interpreter, node, origin } = context;
  const zod = zodOf(context, origin.module);
  const real = BUILDERS[zod.major][name];
  const method = zod.isMini ? own(MINI_METHODS, name) : undefined;
  if (method)
    return nativeFunction(node, `z.${name}`, ({ values: [schema, ...values], node: call, rest }) => {
      const receiver = recipeOf(schema);
      const written = call.kind === 'call' ? call.callee : call;
      return (
        receiver && builder(zod, method, written, receiver, interpreter).call?.({ node: call, values, rest })
      );
    });
  const alias = own(MINI_ALIASES, name);
  if (alias) return builder(zod, alias, node, undefined, interpreter);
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
    if (mayBeEither(recipe.zod)) return undefined;
    const replay = replayOf(recipe, interpreter);
    const real = interpreter.conditions.withoutExploring(() => replay.build(recipe));
    if (!isRealSchema(real) || replay.standIns.behind(real)) return undefined;
    return real._zod ? real._zod.traits.has(name) : real._def.typeName === name;
  };
  return { ...nativeFunction(node, `z.${name}`, () => undefined), hasInstance };
}

const CLASSES =
  'Type Schema Any Array Boolean Default Effects Enum Literal Nullable Number Object Optional Pipe Record String Union Lazy Tuple Intersection DiscriminatedUnion NativeEnum Date Unknown Null Catch Readonly Pipeline Branded';

export const zod: Library = {
  id: 'zod',
  modules: ['zod'],
  exports: {
    ...Object.fromEntries(
      Object.keys({ ...BUILDERS[3], ...BUILDERS[4], ...MINI_METHODS, ...MINI_ALIASES }).map((name) => [
        name,
        (context: LibraryContext) => builderNamed(name, context),
      ]),
    ),
    ...Object.fromEntries(
      words(CLASSES).map((name) => [
        `Zod${name}`,
        (context: LibraryContext) => classNamed(`Zod${name}`, context),
      ]),
    ),
    toJSONSchema: exportedFunction((args, { interpreter }) => toJsonSchema(args, 4, interpreter)),
  },
  snippetNames: { z: { module: 'zod', names: [] } },
};

const zodToJsonSchema = exportedFunction((args, { interpreter }) => toJsonSchema(args, 3, interpreter));

export const zodToJsonSchemaPackage: Library = {
  id: 'zod-to-json-schema',
  modules: ['zod-to-json-schema'],
  exports: { zodToJsonSchema, default: zodToJsonSchema },
  snippetNames: { zodToJsonSchema: { module: 'zod-to-json-schema', names: ['zodToJsonSchema'] } },
};
