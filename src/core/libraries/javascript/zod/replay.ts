import { valueFromData } from '../../../code/interpret/collections.js';
import type { Interpreter } from '../../../code/interpret/interpreter.js';
import { isSafeToRun } from '../../../code/interpret/patterns.js';
import { knownJson } from '../../../code/interpret/to-json.js';
import {
  alternativesOf,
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
import { toPlain } from '../../../model/json/value.js';
import { words } from '../../../model/text.js';
import * as zod3 from './builders-3.js';
import * as zod4 from './builders-4.js';
import { isRealSchema, recipeOf, type RealSchema, type Recipe, type Zod } from './recipe.js';

export const BUILDERS: Record<Zod['major'], Record<string, unknown>> = { 3: zod3, 4: zod4 };

/** What a call expects of an argument, which decides what can stand in for an unknown one. */
type Slot = 'schema' | 'schemas' | 'shape' | 'members' | 'number' | 'pattern' | 'data' | 'exact';

const slots = (names: string, ...expected: Slot[]): [string, Slot[]][] =>
  words(names).map((name) => [name, expected]);
const SLOTS = new Map([
  ...slots(
    'array optional nullable nullish readonly promise set or and pipe catchall rest nonoptional',
    'schema',
    'data',
  ),
  ...slots('record partialRecord looseRecord map intersection codec', 'schema', 'schema'),
  ...slots('preprocess', 'data', 'schema'),
  ...slots('union xor tuple', 'schemas', 'schema'),
  ...slots('discriminatedUnion', 'exact', 'schemas'),
  ...slots('object strictObject looseObject extend safeExtend', 'shape'),
  ...slots('enum', 'members'),
  ...slots('min max length gt gte lt lte multipleOf step minLength maxLength', 'number'),
  ...slots('regex', 'pattern'),
  ...slots(
    'merge pick omit partial required extract exclude check meta nativeEnum literal datetime',
    'exact',
  ),
]);

/** Stands at the start of the text that replaces something unknown, and is followed by its number. */
const MARK = '\u{F8FF}unknown';
const MARKED = new RegExp(`^${MARK}(schema|text)(\\d+)`);

/** Which call made a real schema, and where each of an object's keys is written. */
export const madeBy = new WeakMap<object, Recipe>();
export const keysOf = new WeakMap<object, Map<string, Node>>();

/** An argument for which nothing can stand in. */
class NoStandIn extends Error {
  constructor(readonly value: Unknown) {
    super(value.reason);
  }
}

/**
 * Makes real schemas of recipes. Anything unknown gets a stand-in, which differs between the first and the second
 * sample. So what is the same in the results of both does not depend on it.
 */
export class Replay {
  /** What the stand-ins stand for. */
  readonly unknowns: Unknown[] = [];
  /** A function whose result decides whether a parameter is optional could not be followed. */
  unsureOfRequired: Unknown | undefined;
  private readonly built = new Map<Recipe, { real: unknown; standIns: number; choices: number }>();
  /** The stand-ins for whole schemas. A method of one gives no more than another. */
  private readonly failures = new WeakMap<object, Unknown>();
  private standIns = 0;
  private choices = 0;

  constructor(
    private readonly interpreter: Interpreter,
    private readonly sample: 0 | 1,
  ) {}

  /** What a text stands for, if it is a stand-in. */
  marked(text: unknown): { isSchema: boolean; unknown: Unknown } | undefined {
    const [, kind, index] = (typeof text === 'string' && MARKED.exec(text)) || [];
    const value = this.unknowns[Number(index)];
    return value && { isSchema: kind === 'schema', unknown: value };
  }

  isStandIn(real: object): boolean {
    return this.failures.has(real);
  }

  build(recipe: Recipe): unknown {
    if (recipe.settled) return recipe.settled.real;
    const known = this.built.get(recipe);
    if (known) {
      this.standIns += known.standIns;
      this.choices += known.choices;
      return known.real;
    }
    this.interpreter.step(10);
    const before = { standIns: this.standIns, choices: this.choices };
    let real: unknown;
    try {
      real = this.run(recipe, before.standIns);
    } catch (error) {
      if (!(error instanceof NoStandIn)) throw error;
      real = this.standIn('schema', error.value, recipe.zod);
    }
    if (isRealSchema(real) && !madeBy.has(real)) madeBy.set(real, recipe);
    const [standIns, choices] = [this.standIns - before.standIns, this.choices - before.choices];
    if (standIns + choices === 0) recipe.settled = { real };
    else this.built.set(recipe, { real, standIns, choices });
    return real;
  }

  private run(recipe: Recipe, standInsBefore: number): unknown {
    const { zod, name, receiver, args, node } = recipe;
    const [first = '', second] = name.split('.');
    const self = receiver ? this.build(receiver) : second ? BUILDERS[zod.major][first] : BUILDERS[zod.major];
    const failed = isRealSchema(self) ? this.failures.get(self) : undefined;
    if (failed) throw new NoStandIn(failed);
    const member = (self as Record<string, unknown> | undefined)?.[second ?? first];
    if (!args) return member;
    const given = args.map((value, i) => this.toReal(value, SLOTS.get(name)?.[i] ?? 'data', recipe));
    let real: unknown;
    try {
      real = (member as (...all: unknown[]) => unknown).apply(self, given);
    } catch (error) {
      throw new NoStandIn(unknown(node, `Zod ${zod.major} refuses this call (${messageOf(error)})`));
    }
    if (!isRealSchema(real)) return real;
    // Zod 3 finds out that a parameter with a default is optional by validating the default, which a stand-in would fail.
    if (zod.major === 3 && name === 'default' && this.standIns > standInsBefore)
      real._def.innerType = Object.assign(Object.create(self as object) as object, {
        _parse: ({ data }: { data: unknown }) => ({ status: 'valid', value: data }),
      });
    const keys = [self, ...given].flatMap((part) => [
      ...((typeof part === 'object' && part && keysOf.get(part)) || []),
    ]);
    if (keys.length > 0 && real !== self) keysOf.set(real, new Map(keys));
    return real;
  }

  private toReal(given: Value, slot: Slot, recipe: Recipe): unknown {
    const value = this.settle(given);
    const inner = recipeOf(value);
    if (inner) return this.build(inner);
    switch (value.kind) {
      case 'scalar':
        return value.value instanceof RegExp
          ? withBoundedTest(value.value)
          : (numberIn(value) ?? value.value);
      case 'array':
        return this.arrayToReal(value, slot, recipe);
      case 'object':
        return this.objectToReal(value, slot, recipe);
      case 'function':
        return this.functionToReal(value, recipe);
      default:
        return this.standIn(
          slot,
          value.kind === 'unknown' ? value : unknownFrom(value.node, value),
          recipe.zod,
        );
    }
  }

  /** A choice of schemas gives the tool two versions. A choice of texts or numbers is only an unknown part. */
  private settle(given: Value): Value {
    if (given.kind !== 'choice') return given;
    this.choices++;
    const { conditions } = this.interpreter;
    return alternativesOf(given).every(({ kind }) => kind === 'scalar' || kind === 'unknown')
      ? conditions.narrow(given)
      : conditions.settle(given);
  }

  private arrayToReal({ items, rest, reorderedBy }: ArrayValue, slot: Slot, recipe: Recipe): unknown {
    const settled = items.map((item) => this.settle(item)).filter((item) => !isAbsent(item));
    const unsure = settled.find(mayBeAbsent);
    const doubt = rest ?? reorderedBy ?? (unsure && unknownFrom(unsure.node, unsure));
    if (doubt) return this.standIn(slot, doubt, recipe.zod);
    return settled.map((item) =>
      this.toReal(item, slot === 'schemas' ? 'schema' : slot === 'exact' ? slot : 'data', recipe),
    );
  }

  private objectToReal(object: ObjectValue, slot: Slot, recipe: Recipe): unknown {
    const isShape = slot === 'shape';
    const doubt = object.rest ?? (object.escape?.to === 'function' ? object.escape.by : undefined);
    if (doubt && !isShape)
      return this.standIn(slot === 'data' && recipe.name !== 'default' ? 'exact' : slot, doubt, recipe.zod);
    const real: Record<string, unknown> = {};
    const keys = new Map<string, Node>();
    for (const [key, member] of object.members) {
      const value = member.replacedBy ?? this.settle(member.value);
      if (isAbsent(value) || (isShape && value.kind === 'scalar')) continue;
      const held = (): unknown =>
        this.toReal(
          value,
          isShape ? 'schema' : recipe.name === 'meta' ? 'data' : slot === 'exact' ? slot : 'data',
          recipe,
        );
      const isGetter = value.kind === 'function' && value.role === 'getter';
      const property = isGetter ? { get: this.lazy(value, recipe) } : { value: held() };
      Object.defineProperty(real, key, { ...property, enumerable: true, configurable: true });
      keys.set(key, member.key);
    }
    if (isShape) keysOf.set(real, keys);
    return doubt
      ? Object.defineProperties(
          real,
          Object.getOwnPropertyDescriptors(this.standIn('shape', doubt, recipe.zod)),
        )
      : real;
  }

  /** The schemas that a function gives are only built while converting, so nothing around it may be kept. */
  private lazy(callee: FunctionValue, recipe: Recipe): () => unknown {
    this.choices++;
    let real: unknown;
    return () => (real ??= this.toReal(resultOf(callee, this.interpreter), 'schema', recipe));
  }

  /** No user's function is run. Where Zod 3 calls one to find out whether a parameter is optional, it is interpreted. */
  private functionToReal(callee: FunctionValue, recipe: Recipe): unknown {
    const { name, node, zod } = recipe;
    if (name === 'lazy') return this.lazy(callee, recipe);
    if (['default', 'prefault', 'catch'].includes(name))
      return this.toReal(resultOf(callee, this.interpreter), 'data', recipe);
    if (zod.major === 4 || !['preprocess', 'refine', 'custom'].includes(name))
      return name.match(/refine|custom|check/i) ? () => true : (input: unknown) => input;
    this.choices++;
    return (input: unknown) => {
      if (input !== undefined) return name === 'preprocess' ? input : true;
      const result = this.interpreter.call(callee, {
        node,
        values: [valueFromData(input, node), unknown(node)],
      });
      if (result.kind === 'scalar') return numberIn(result) ?? result.value;
      if (result.kind === 'unknown' && result.isUnreachable) throw new TypeError('The function throws.');
      const json = knownJson(result, this.interpreter);
      if (json === undefined) this.unsureOfRequired = unknownFrom(node, result);
      return json === undefined ? undefined : toPlain(json);
    };
  }

  private standIn(slot: Slot, value: Unknown, zod: Zod): unknown {
    if (slot === 'exact' || slot === 'schemas') throw new NoStandIn(value);
    this.standIns++;
    const { sample } = this;
    const text = (kind: string): string =>
      `${MARK}${kind}${this.unknowns.push(value) - 1}${kind === 'text' ? `-${sample}` : ''}`;
    const z = (zod.major === 3 ? zod3 : zod4) as unknown as Record<
      'literal',
      (text: string) => RealSchema & { optional(): RealSchema }
    >;
    switch (slot) {
      case 'number':
        text('text');
        return sample + 1;
      case 'pattern':
        return new RegExp(text('text'));
      case 'members':
        return [text('text'), text('text')];
      case 'shape':
        return { [text('schema')]: this.standIn('schema', value, zod) };
      case 'schema': {
        const literal = z.literal(text('schema'));
        const real = sample === 0 ? literal : literal.optional();
        this.failures.set(real, value);
        return real;
      }
      default:
        return text('text');
    }
  }
}

const results = new WeakMap<FunctionValue, Value>();

/** A recursive schema must be the very same one each time that its function is called. */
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
