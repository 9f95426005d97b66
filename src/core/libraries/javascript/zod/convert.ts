import subset from 'semver/ranges/subset.js';
import { toJSONSchema } from 'zod/v4';
import { zodToJsonSchema } from 'zod-to-json-schema';
import type { Interpreter } from '../../../code/interpret/interpreter.js';
import { commonPartOf, type Data } from '../../../code/interpret/to-json.js';
import { Interruption, unknown, type Unknown } from '../../../code/interpret/value.js';
import { Version } from '../../../code/project/version.js';
import type { Node } from '../../../code/syntax/tree.js';
import { messageOf } from '../../../model/errors.js';
import { versionReason } from '../../../model/unknown-part.js';
import { versionOf } from '../../library.js';
import { conversionFailure, unrepresentable } from './errors.js';
import { locate } from './locate.js';
import {
  isRealSchema,
  madeBy,
  mayBeEither,
  metadataOf,
  shapeOf,
  type Major,
  type RealSchema,
  type Recipe,
} from './recipe.js';
import { OLD_CONVERTER, Release, releasesIn, SHARES_METADATA, type Converted } from './releases.js';
import { Replay } from './replay.js';
import { isTooLarge, MAX_SCHEMAS, TOO_LARGE } from './size.js';
import { NoStandIn } from './stand-ins.js';

/** How a library turns a Zod schema into JSON Schema. */
export interface Conversion {
  /** The options of `zodToJsonSchema`, for Zod 3. */
  zod3?: Record<string, unknown>;
  /** An object schema with the contents of the `definitions` option. */
  definitions?: Recipe | undefined;
  /** The options of `z.toJSONSchema`, for Zod 4. */
  zod4?: Record<string, unknown>;
  /** The only Zod version that the library accepts. It is assumed if the project's version allows both. */
  only?: Major;
  /** The Zod range that the library depends on. It uses its own copy if the project's version is outside this range. */
  ownZod?: string | undefined;
  /** The consequence of a conversion error, as a clause. */
  lost?: string;
  /** The project catches conversion errors, so they are not reported. */
  isCaught?: boolean;
}

const BY_VERSION = versionReason('Zod');
const BY_COPY =
  "the library may convert it with its own copy of Zod, which loses the descriptions of the project's Zod";

/**
 * The JSON Schema that the project's Zod generates, with each part located at the call that causes it. Parts that
 * differ between the project's possible releases are unknown. Call it inside `explore`.
 */
export function convertRecipe(recipe: Recipe, conversion: Conversion, interpreter: Interpreter): Data {
  const { zod } = recipe;
  const majors: Major[] =
    !zod.isSettled && conversion.only ? [conversion.only] : mayBeEither(zod) ? [4, 3] : [zod.major];
  const inReleases = (major: Major, version: Version, options = conversion): Data => {
    const tried: Release[] = [];
    const candidates = releasesIn(version);
    const results = candidates.flatMap((number) => {
      if (tried.some((release) => release.agreesWith(number))) return [];
      const release = new Release(number, candidates);
      tried.push(release);
      return [convertAs(recipe, options, major, release, interpreter)];
    });
    return shared(results, BY_VERSION);
  };
  const inMajor = (major: Major): Data => {
    const { ownZod } = conversion;
    const { range } = zod.version;
    if (major === 3 || !ownZod || !range || subset(range, ownZod)) return inReleases(major, zod.version);
    const both = new Version(`${range} || ${ownZod}`);
    if (both.isAtLeast(SHARES_METADATA)) return inReleases(4, both);
    const withoutMetadata = { ...conversion, zod4: { ...conversion.zod4, metadata: new WeakMap() } };
    return shared([inReleases(4, both), inReleases(4, zod.version, withoutMetadata)], BY_COPY);
  };
  return shared(majors.map(inMajor), BY_VERSION);
}

function shared(results: readonly Data[], reason: string): Data {
  return results.reduce((a, b) => commonPartOf(a, b, (place) => unknown(place, reason)));
}

/** What the samples with different stand-ins have in common. */
function convertAs(
  recipe: Recipe,
  conversion: Conversion,
  major: Major,
  release: Release,
  interpreter: Interpreter,
): Data {
  const convert = (replay: Replay): Data => convertSample(recipe, conversion, replay, interpreter);
  const first = new Replay(interpreter, { standIns: 0, major, release });
  const schema = convert(first);
  const { replaced } = first.standIns;
  if (!replaced[0]) return schema;
  // The reason is that of the unknown argument nearest to the call.
  const reasonAt = (place: Node): Unknown => ({
    ...(replaced.find(({ node }) => node.program === place.program && node.start >= place.start) ??
      (replaced[0] as Unknown)),
    error: undefined,
  });
  return commonPartOf(schema, convert(new Replay(interpreter, { standIns: 1, major, release })), reasonAt);
}

function convertSample(
  recipe: Recipe,
  conversion: Conversion,
  replay: Replay,
  interpreter: Interpreter,
): Data {
  const real = replay.build(recipe);
  if (!isRealSchema(real)) return unknown(recipe.node);
  try {
    if (isTooLarge(real, interpreter)) return unknown(recipe.node, TOO_LARGE);
    const json = real._zod
      ? convertZod4(real, conversion, recipe, replay)
      : convertZod3(real, conversion, recipe, replay, interpreter);
    if (replay.interruption) throw replay.interruption;
    return locate(json, real, recipe.node, replay.standIns);
  } catch (error) {
    if (error instanceof Interruption) throw error;
    if (error instanceof NoStandIn) return error.value;
    return unknown(recipe.node, `Zod cannot convert it (${messageOf(error)})`);
  }
}

function convertZod4(
  real: RealSchema,
  { zod4: options = {}, isCaught, lost }: Conversion,
  root: Recipe,
  { standIns, sample }: Replay,
): unknown {
  const startOf = (schema: RealSchema): Recipe => {
    const made = madeBy.get(schema) ?? root;
    return schema._def.type === 'transform' ? made : (made.calls.at(-1) ?? made);
  };
  const markFailure = ({ zodSchema }: { zodSchema: RealSchema }): object => {
    const { name, node, receiver } = startOf(zodSchema);
    const error = unrepresentable(`${receiver ? '' : 'z'}.${name}()`, String(zodSchema._def.type), lost);
    return { const: standIns.mark('schema', conversionFailure(node, isCaught ? undefined : error)) };
  };
  const notRecorded = (schema: RealSchema): Unknown =>
    unknown(startOf(schema).node, 'tooldef does not know what this version of Zod generates here');
  const adjust = ({
    zodSchema: schema,
    jsonSchema: json,
  }: {
    zodSchema: RealSchema;
    jsonSchema: Converted['json'];
  }): void => {
    const mark = (kind: 'schema' | 'text'): string => standIns.mark(kind, notRecorded(schema));
    const converted = {
      json,
      schema,
      def: schema._def,
      isInput: options.io === 'input',
      unknown: () => mark('text'),
      giveUp(): never {
        throw new NoStandIn(notRecorded(schema));
      },
    };
    if (!sample.release.adjustJson(converted)) json.const = mark('schema');
  };
  return toJSONSchema(
    real as never,
    {
      metadata: { get: metadataOf },
      ...options,
      // With this, the rest of the schema can still be checked.
      unrepresentable: options.unrepresentable === 'any' ? 'any' : markFailure,
      override: adjust,
    } as never,
  );
}

function convertZod3(
  real: RealSchema,
  { zod3, definitions }: Conversion,
  { node }: Recipe,
  replay: Replay,
  interpreter: Interpreter,
): unknown {
  const { standIns } = replay;
  const options = {
    ...zod3,
    ...(definitions && { definitions: shapeOf(replay.build(definitions) as RealSchema) }),
  };
  const isOld = !versionOf('zod-to-json-schema', { interpreter, node }).isAtLeast(OLD_CONVERTER.until);
  let count = 0;
  const postProcess = (json: unknown, { checks }: { checks?: { kind: string }[] }): unknown => {
    // Without references, nested schemas are repeated along every path.
    if (++count > MAX_SCHEMAS) throw new RangeError(TOO_LARGE);
    return isOld && checks?.some(({ kind }) => OLD_CONVERTER.checks.includes(kind))
      ? { const: standIns.mark('schema', unknown(node, versionReason('zod-to-json-schema'))) }
      : json;
  };
  return zodToJsonSchema(real as never, { ...options, postProcess } as never);
}
