import { config } from 'zod/v4';
import type { Interpreter } from '../../../code/interpret/interpreter.js';
import { isSafeToRun } from '../../../code/interpret/patterns.js';
import {
  alternativesOf,
  Interruption,
  isAbsent,
  mayBeAbsent,
  numberIn,
  unknown,
  unknownFrom,
  type ArrayValue,
  type FunctionValue,
  type ObjectValue,
  type Unknown,
  type Value,
} from '../../../code/interpret/value.js';
import type { Node } from '../../../code/syntax/tree.js';
import { messageOf } from '../../../model/errors.js';
import { words } from '../../../model/text.js';
import * as zod3 from './builders-3.js';
import * as zod4 from './builders-4.js';
import { Callbacks } from './callbacks.js';
import { conversionFailure, MIXED_VERSIONS, RECORD_WITHOUT_KEYS } from './errors.js';
import {
  invoke,
  isRealSchema,
  keysOf,
  madeBy,
  metadataOf,
  ownMetadata,
  recipeOf,
  shapeOf,
  type Major,
  type RealSchema,
  type Recipe,
  type Zod,
} from './recipe.js';
import type { Release } from './releases.js';
import { isTooLarge, TOO_LARGE } from './size.js';
import { NoStandIn, StandIns, type Slot } from './stand-ins.js';

export const BUILDERS: Record<Major, Record<string, unknown>> = { 3: zod3, 4: zod4 };

const slots = (names: string, ...expected: Slot[]): [string, Slot[]][] =>
  words(names).map((name) => [name, expected]);
/** What the calls expect of their arguments. Any other argument is `data`. */
const SLOTS = new Map([
  ...slots('array optional nullable nullish readonly promise set or and catchall rest nonoptional', 'schema'),
  ...slots('map intersection codec pipe', 'schema', 'schema'),
  ...slots('record partialRecord looseRecord', 'exact', 'schema'),
  ...slots('preprocess', 'data', 'schema'),
  ...slots('union xor tuple', 'schemas', 'schema'),
  ...slots('discriminatedUnion', 'exact', 'schemas'),
  ...slots('object strictObject looseObject extend safeExtend', 'shape'),
  ...slots('string number boolean any unknown', 'options'),
  ...slots('enum', 'members'),
  ...slots('min max length gt gte lt lte multipleOf step minLength maxLength', 'number'),
  ...slots('regex', 'pattern'),
  ...slots(
    'merge pick omit partial required extract exclude meta nativeEnum literal templateLiteral',
    'exact',
  ),
  ...slots('datetime time iso.datetime iso.time ip cidr', 'exact'),
]);
/** The methods whose effect on a schema is known even if the schema is not. */
const WRAPPERS = new Set(words('optional nullish nullable default describe array'));
/** The calls whose first argument is a function that runs during parsing. */
const CALLBACKS = new Set(words('refine superRefine custom preprocess transform overwrite'));

/** The methods that accept a value, or a function that returns one. */
const DEFAULTS = new Set(words('default prefault catch'));
/** The calls that traverse a whole schema. */
const WALKS = new Set(words('deepPartial isOptional isNullable templateLiteral'));

/** The result of `z.describe()` or `z.meta()`, which is passed to `.check()`. */
class Metadata {
  constructor(readonly data: Record<string, unknown>) {}
}

/** The settings of one replay. */
export interface Sample {
  standIns: 0 | 1;
  /** The version to use for an import that may be either. */
  major: Major;
  release: Release;
}

/** Builds real schemas from recipes, with stand-ins for unknown values. None of the project's code is run. */
export class Replay {
  readonly standIns: StandIns;
  /** An interruption that was thrown through Zod, which may have caught it. */
  interruption: Interruption | undefined;
  private readonly callbacks: Callbacks;
  private readonly built = new Map<Recipe, { real: unknown; hasStandIns: boolean; isDependent: boolean }>();
  /** Counters for what makes a result specific to this replay: stand-ins, and other causes. */
  private standInUses = 0;
  private dependencies = 0;

  constructor(
    private readonly interpreter: Interpreter,
    readonly sample: Sample,
  ) {
    this.standIns = new StandIns(sample.standIns);
    this.callbacks = new Callbacks(interpreter, this.standIns);
  }

  majorOf({ major, isSettled }: Zod): Major {
    return isSettled ? major : this.sample.major;
  }

  build(recipe: Recipe): unknown {
    const { major } = this.sample;
    if (recipe.isChanged())
      return this.standIn('schema', unknown(recipe.node, 'the code changes this schema in place'), recipe);
    if (recipe.kept?.has(major)) return recipe.kept.get(major);
    const known = this.built.get(recipe);
    if (known) {
      if (known.hasStandIns) this.standInUses++;
      if (known.isDependent) this.dependencies++;
      return known.real;
    }
    this.interpreter.step(10);
    const { standInUses, dependencies } = this;
    let real: unknown;
    try {
      real = this.run(recipe);
    } catch (error) {
      if (!(error instanceof NoStandIn)) throw error;
      real = this.standIn('schema', error.value, recipe);
    }
    if (isRealSchema(real) && !madeBy.has(real)) madeBy.set(real, recipe);
    const hasStandIns = this.standInUses > standInUses;
    const isDependent = hasStandIns || this.dependencies > dependencies;
    this.built.set(recipe, { real, hasStandIns, isDependent });
    // Most schemas belong to one tool, and real ones use a lot of memory.
    if (!isDependent && recipe.wasReplayed) (recipe.kept ??= new Map()).set(major, real);
    recipe.wasReplayed = true;
    return real;
  }

  private run(recipe: Recipe): unknown {
    const { name, receiver, args, node } = recipe;
    const major = this.majorOf(recipe.zod);
    const { standInUses } = this;
    const [method = name, namespace] = receiver ? [] : name.split('.').reverse();
    const self = receiver ? this.build(receiver) : namespace ? BUILDERS[major][namespace] : BUILDERS[major];
    const unknownSelf = this.standIns.behind(self);
    if (unknownSelf && !(args && WRAPPERS.has(name))) throw new NoStandIn(unknownSelf);
    if (!args) {
      if (name === 'description' && isRealSchema(self) && self._zod) return metadataOf(self)?.description;
      return (self as Record<string, unknown> | undefined)?.[name];
    }
    const given = this.argumentsOf(recipe, args);
    this.rejectUnreliableCall(recipe, self, given);
    let real: unknown;
    try {
      real = major === 4 ? callZod4(self, method, given) : invoke(self, method, ...given);
    } catch (error) {
      if (error instanceof Interruption) throw error;
      throw new NoStandIn(unknown(node, `Zod ${major} rejects this call (${messageOf(error)})`));
    }
    if (!isRealSchema(real) || real === self || madeBy.has(real)) return real;

    if (unknownSelf && name !== 'array') this.standIns.add(real, unknownSelf);
    if (this.sample.release.adjustSchema(real, name, self)) this.dependencies++;
    if (major === 4 && name === 'transform' && receiver) madeBy.set(real._def.out as object, recipe);
    if (major === 3 && name === 'pipe') {
      this.dependencies++;
      this.callbacks.watch(real);
    }
    // The pattern of emoji() may take exponential time on a default, so the default is assumed to match.
    if (
      major === 3 &&
      (real._def.checks as { kind: string }[] | undefined)?.some(({ kind }) => kind === 'emoji')
    )
      real._parse = (input: unknown): unknown => invoke(zod3.string(), '_parse', input);
    // Zod 3 finds out that a parameter with a default is optional by validating the default, which a stand-in would fail.
    if (major === 3 && name === 'default' && this.standInUses > standInUses)
      real._def.innerType = Object.assign(Object.create(self as object) as object, {
        _parse: ({ data }: { data: unknown }) => ({ status: 'valid', value: data }),
      });
    const keys = [self, ...given]
      .map((part) => keysOf.get(part as object))
      .filter((map) => map !== undefined);
    if (keys[0]) keysOf.set(real, keys.length === 1 ? keys[0] : new Map(keys.flatMap((map) => [...map])));
    return real;
  }

  private argumentsOf(recipe: Recipe, args: readonly Value[]): unknown[] {
    const { name } = recipe;
    const expected = name === 'record' && args.length === 1 ? ['schema' as const] : SLOTS.get(name);
    return args.map((value, i) => {
      if (i > 0 || !CALLBACKS.has(name))
        return this.toReal(value, name === 'check' ? 'exact' : (expected?.[i] ?? 'data'), recipe);
      // Zod 4 parses nothing to convert a schema.
      if (this.majorOf(recipe.zod) === 4) return (input: unknown) => input;
      this.dependencies++;
      return this.guarded(this.callbacks.make(value, recipe));
    });
  }

  /** Throws if the bundled Zod would accept a call, but would be too slow or differ from the project's Zod. */
  private rejectUnreliableCall({ name, node, zod }: Recipe, self: unknown, given: unknown[]): void {
    if (name === 'record' && given.length === 1 && this.majorOf(zod) === 4) {
      this.dependencies++;
      if (this.sample.release.recordNeedsKeys)
        throw new NoStandIn(conversionFailure(node, RECORD_WITHOUT_KEYS));
    }
    const walked = WALKS.has(name) ? [self, ...given.flat()].filter(isRealSchema) : [];
    if (walked.some((real) => isTooLarge(real, this.interpreter)))
      throw new NoStandIn(unknown(node, TOO_LARGE));
    if (name !== 'pick' || !isRealSchema(self)) return;
    const names = Object.keys(shapeOf(self) ?? {});
    const rest = names.map((key) => this.standIns.marked(key)).find(Boolean);
    if (rest && Object.keys(given[0] ?? {}).some((key) => !names.includes(key)))
      throw new NoStandIn(rest.unknown);
  }

  private toReal(given: Value, slot: Slot, recipe: Recipe): unknown {
    const value = this.settle(given);
    const inner = recipeOf(value);
    if (inner) return this.schemaToReal(inner, slot, recipe);
    switch (value.kind) {
      case 'scalar':
        return value.value instanceof RegExp
          ? withBoundedTest(value.value)
          : (numberIn(value) ?? value.value);
      case 'array':
        return this.arrayToReal(value, slot, recipe);
      case 'object':
        return slot === 'schema'
          ? this.standIn(slot, unknown(value.node), recipe)
          : this.objectToReal(value, slot, recipe);
      case 'function':
        if (recipe.name === 'lazy') return this.lazy(value, recipe);
        if (!DEFAULTS.has(recipe.name)) return errorMap;
        return this.toReal(resultOf(value, this.interpreter), 'data', recipe);
      default:
        return this.standIn(
          recipe.name === 'lazy' ? 'exact' : slot,
          value.kind === 'unknown' ? value : unknownFrom(value.node, value),
          recipe,
        );
    }
  }

  private schemaToReal(inner: Recipe, slot: Slot, outer: Recipe): unknown {
    if (this.majorOf(inner.zod) !== this.majorOf(outer.zod)) {
      const error = inner.zod.isSettled && outer.zod.isSettled ? MIXED_VERSIONS : undefined;
      const { node } = inner.calls.at(-1) ?? inner;
      return this.standIn(slot, { ...unknown(node, 'it is from another version of Zod'), error }, outer);
    }
    const real = this.build(inner);
    const behind = slot === 'exact' && this.standIns.behind(real);
    if (behind) throw new NoStandIn(behind);
    return real;
  }

  /** A choice of schemas gives the tool two versions. A choice of strings or numbers is only an unknown part. */
  private settle(given: Value): Value {
    if (given.kind !== 'choice') return given;
    this.dependencies++;
    const { conditions } = this.interpreter;
    return alternativesOf(given).every(({ kind }) => kind === 'scalar' || kind === 'unknown')
      ? conditions.narrow(given)
      : conditions.settle(given);
  }

  private arrayToReal({ items, rest, reorderedBy }: ArrayValue, slot: Slot, recipe: Recipe): unknown {
    const settled = items.map((item) => this.settle(item)).filter((item) => !isAbsent(item));
    const unsure = settled.find(mayBeAbsent);
    const doubt = rest ?? reorderedBy ?? (unsure && unknownFrom(unsure.node, unsure));
    if (doubt) return this.standIn(slot, doubt, recipe);
    const itemSlot = slot === 'schemas' ? 'schema' : slot === 'exact' ? slot : 'data';
    return settled.map((item) => this.toReal(item, itemSlot, recipe));
  }

  private objectToReal(object: ObjectValue, slot: Slot, recipe: Recipe): unknown {
    const isShape = slot === 'shape';
    const doubt = object.rest ?? (object.escape?.to === 'function' ? object.escape.by : undefined);
    if (doubt && !isShape)
      return this.standIn(slot === 'data' && recipe.name !== 'default' ? 'exact' : slot, doubt, recipe);
    const real: Record<string, unknown> = {};
    const keys = new Map<string, Node>();
    const slotOf = (key: string): Slot => {
      if (isShape) return 'schema';
      if (recipe.name === 'meta' || DEFAULTS.has(recipe.name)) return 'data';
      return slot === 'exact' ? slot : key === 'pattern' ? key : 'data';
    };
    for (const [key, member] of object.members) {
      const value = member.replacedBy ?? this.settle(member.value);
      if (isAbsent(value) || (isShape && value.kind === 'scalar')) continue;
      const isGetter = value.kind === 'function' && value.role === 'getter';
      const property = isGetter
        ? { get: this.lazy(value, recipe) }
        : { value: key === 'errorMap' && !isShape ? errorMap : this.toReal(value, slotOf(key), recipe) };
      Object.defineProperty(real, key, { ...property, enumerable: true, configurable: true });
      keys.set(key, member.key);
      // A parameter that may be missing is treated as one of the unknown ones.
      if (isShape && mayBeAbsent(value))
        Object.assign(real, this.standIn('shape', unknownFrom(value.node, value), recipe));
    }
    if (isShape) keysOf.set(real, keys);
    return doubt ? Object.assign(real, this.standIn('shape', doubt, recipe)) : real;
  }

  /** A lazy schema is only built during conversion, so the schemas that contain it must not be cached. */
  private lazy(callee: FunctionValue, recipe: Recipe): () => unknown {
    this.dependencies++;
    let real: unknown;
    return this.guarded(() => (real ??= this.toReal(resultOf(callee, this.interpreter), 'schema', recipe)));
  }

  private guarded<Args extends unknown[]>(run: (...args: Args) => unknown): (...args: Args) => unknown {
    return (...args) => {
      if (this.interruption) throw this.interruption;
      try {
        return run(...args);
      } catch (error) {
        if (error instanceof Interruption) this.interruption = error;
        throw error;
      }
    };
  }

  private standIn(slot: Slot, value: Unknown, { zod }: Recipe): unknown {
    this.standInUses++;
    return this.standIns.make(slot, value, this.majorOf(zod));
  }
}

/** Calls Zod without changing its global state, and without letting it compile code. */
function callZod4(self: unknown, name: string, given: unknown[]): unknown {
  if (name === 'meta' && given.length === 0) return metadataOf(self as RealSchema);
  if (name === 'meta' || name === 'describe') {
    const data = name === 'meta' ? (given[0] as Metadata['data']) : { description: given[0] };
    if (!isRealSchema(self)) return new Metadata(data);
    const real = invoke(self, 'clone') as RealSchema;
    ownMetadata.set(real, data);
    return real;
  }
  const settings = config();
  const { jitless } = settings;
  settings.jitless = true;
  try {
    const metadata = given.filter((one) => one instanceof Metadata);
    const real = invoke(self, name, ...given.filter((one) => !(one instanceof Metadata)));
    for (const { data } of metadata)
      ownMetadata.set(real as object, { ...ownMetadata.get(real as object), ...data });
    return real;
  } finally {
    if (jitless === undefined) delete settings.jitless;
    else settings.jitless = jitless;
  }
}

/** Replaces any function that only formats an error message. */
function errorMap(): { message: string } {
  return { message: '' };
}

const results = new WeakMap<FunctionValue, Value>();

/** The function of a recursive schema must return the identical schema on each call. */
function resultOf(callee: FunctionValue, interpreter: Interpreter): Value {
  if (!results.has(callee))
    results.set(callee, interpreter.call({ ...callee, role: undefined }, { node: callee.node, values: [] }));
  return results.get(callee) as Value;
}

/** Zod 3 tests a default against its pattern, which must not take forever. */
function withBoundedTest(pattern: RegExp): RegExp {
  const test = (text: string): boolean => !isSafeToRun(pattern, text) || new RegExp(pattern).test(text);
  return Object.assign(new RegExp(pattern), { test });
}
