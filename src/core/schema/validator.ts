import { deepCompareStrict, format as FORMAT_CHECKS, ucs2length } from '@cfworker/json-schema';
import { isObject, jsonType, own, type Json, type JsonObject } from '../model/json/value.js';
import { quote } from '../model/text.js';
import { schemaForItem, schemasForProperty } from './members.js';
import type { NormalSchema } from './normal-schema.js';
import { PatternAutomaton } from './pattern-automaton.js';
import { compiledPattern } from './regex.js';
import { Undecidable, type WorkLimit } from './work-limit.js';

export interface ValidatorOptions {
  /** Whether `format` is asserted. JSON Schema makes it an annotation. */
  formats?: boolean;
  /**
   * Check what can be checked instead of throwing `Undecidable`. A reference that leads nowhere and a pattern of
   * another language then allow anything, and lookbehind and backreferences are left to `RegExp`.
   */
  bestEffort?: boolean;
}

type Matcher = Pick<PatternAutomaton, 'matches'>;

/** The names or indexes of a value that some keyword has checked. `unevaluated*` applies to the others. */
type Evaluated = Set<string | number>;

/** A step is about a tenth of a microsecond. */
const STEPS_PER_REFERENCE = 50;
/**
 * JSON Schema has no "url", and the library's check refuses private addresses and can backtrack without end.
 * A "regex" is for the tool's own engine, which may not be JavaScript's.
 */
const UNCHECKED_FORMATS = ['url', 'regex'];

/**
 * Validates plain values against any part of any schema, or throws `Undecidable`. Validation libraries cannot be
 * stopped in the two places where the work has no bound, patterns and references. This one counts its steps there.
 */
export class Validator {
  private readonly automata = new Map<string, PatternAutomaton>();
  private readonly matchers = new Map<string, Matcher>();

  constructor(readonly options: ValidatorOptions = {}) {}

  accepts(value: Json, schema: NormalSchema, work: WorkLimit): boolean {
    try {
      return new Validation(this, work).fits(value, schema);
    } catch (error) {
      if (error instanceof RangeError) throw new Undecidable('references are nested too deeply');
      throw error;
    }
  }

  matches(pattern: string, text: string, work: WorkLimit): boolean {
    let matcher = this.matchers.get(pattern);
    if (!matcher) this.matchers.set(pattern, (matcher = this.matcherFor(pattern)));
    return matcher.matches(text, work);
  }

  automaton(pattern: string): PatternAutomaton {
    let automaton = this.automata.get(pattern);
    if (!automaton) this.automata.set(pattern, (automaton = new PatternAutomaton(pattern)));
    return automaton;
  }

  private matcherFor(pattern: string): Matcher {
    try {
      return this.automaton(pattern);
    } catch (error) {
      if (!this.options.bestEffort) throw error;
      const expression = compiledPattern(pattern);
      return { matches: (text) => expression?.test(text) ?? true };
    }
  }
}

/** The validation of one value, within one work limit. */
class Validation {
  constructor(
    private readonly validator: Validator,
    private readonly work: WorkLimit,
  ) {}

  /** If the value fits, adds what the schema evaluated to `outer`. */
  fits(value: Json, schema: NormalSchema, outer?: Evaluated): boolean {
    const isTracked = outer ?? schema.unevaluatedProperties ?? schema.unevaluatedItems;
    const evaluated: Evaluated | undefined = isTracked && new Set();
    const fits =
      fitsTypeAndEnum(value, schema) &&
      this.fitsKeywordsOfType(value, schema, evaluated) &&
      this.fitsReferences(value, schema, evaluated) &&
      this.fitsCombinators(value, schema, evaluated) &&
      (!evaluated || this.fitsUnevaluated(value, schema, evaluated));
    if (fits && outer) for (const key of evaluated ?? []) outer.add(key);
    return fits;
  }

  private fitsKeywordsOfType(value: Json, schema: NormalSchema, evaluated?: Evaluated): boolean {
    if (typeof value === 'number') return fitsNumber(value, schema);
    if (typeof value === 'string') return this.fitsString(value, schema);
    if (Array.isArray(value)) return this.fitsArray(value, schema, evaluated);
    return !isObject(value) || this.fitsObject(value, schema, evaluated);
  }

  private fitsString(text: string, { minLength, maxLength, format = '', pattern }: NormalSchema): boolean {
    const checksFormat = this.validator.options.formats && !UNCHECKED_FORMATS.includes(format);
    return (
      isBetween(ucs2length(text), minLength, maxLength) &&
      (!checksFormat || (own(FORMAT_CHECKS, format)?.(text) ?? true)) &&
      (pattern === undefined || this.matches(pattern, text))
    );
  }

  private fitsArray(items: Json[], schema: NormalSchema, evaluated?: Evaluated): boolean {
    const { minItems, maxItems, uniqueItems, contains, minContains = 1, maxContains } = schema;
    if (!isBetween(items.length, minItems, maxItems) || (uniqueItems && hasRepeats(items))) return false;
    let contained = 0;
    for (const [index, item] of items.entries()) {
      const inner = schemaForItem(schema, index);
      if (inner && !this.fits(item, inner)) return false;
      const isContained = contains && this.fits(item, contains);
      if (isContained) contained++;
      if (inner ?? isContained) evaluated?.add(index);
    }
    return !contains || isBetween(contained, minContains, maxContains);
  }

  private fitsObject(object: JsonObject, schema: NormalSchema, evaluated?: Evaluated): boolean {
    const { required = [], dependentRequired = {}, dependentSchemas = {}, propertyNames } = schema;
    const has = (name: string): boolean => Object.hasOwn(object, name);
    const members = Object.entries(object);
    if (!required.every(has) || !isBetween(members.length, schema.minProperties, schema.maxProperties))
      return false;
    return members.every(([name, member]) => {
      const inner = schemasForProperty(schema, name, this.matches);
      const dependent = own(dependentSchemas, name);
      if (inner.length > 0) evaluated?.add(name);
      return (
        (own(dependentRequired, name) ?? []).every(has) &&
        (!propertyNames || this.fits(name, propertyNames)) &&
        inner.every((each) => this.fits(member, each)) &&
        (!dependent || this.fits(object, dependent, evaluated))
      );
    });
  }

  private fitsReferences(value: Json, schema: NormalSchema, evaluated?: Evaluated): boolean {
    const { referenced = [], unresolved } = schema;
    if (unresolved !== undefined && !this.validator.options.bestEffort)
      throw new Undecidable(`${quote(unresolved)} cannot be resolved in the schema`);
    return referenced.every((target) => {
      this.work.spend(STEPS_PER_REFERENCE);
      return this.fits(value, target, evaluated);
    });
  }

  private fitsCombinators(value: Json, schema: NormalSchema, evaluated?: Evaluated): boolean {
    const { allOf = [], anyOf, oneOf, not } = schema;
    const fits = (inner: NormalSchema): boolean => this.fits(value, inner, evaluated);
    if (!allOf.every(fits) || (not && this.fits(value, not))) return false;
    // Every branch that fits counts as evaluated, so the first is then not enough.
    if (anyOf && !(evaluated ? anyOf.filter(fits).length > 0 : anyOf.some(fits))) return false;
    if (oneOf && oneOf.filter(fits).length !== 1) return false;
    const branch = schema.if && (fits(schema.if) ? schema.then : schema.else);
    return !branch || fits(branch);
  }

  private fitsUnevaluated(value: Json, schema: NormalSchema, evaluated: Evaluated): boolean {
    const [rest, members] = Array.isArray(value)
      ? [schema.unevaluatedItems, [...value.entries()]]
      : [schema.unevaluatedProperties, isObject(value) ? Object.entries(value) : []];
    if (!rest) return true;
    for (const [key, member] of members) {
      if (!evaluated.has(key) && !this.fits(member, rest)) return false;
      evaluated.add(key);
    }
    return true;
  }

  private readonly matches = (pattern: string, text: string): boolean =>
    this.validator.matches(pattern, text, this.work);
}

function fitsTypeAndEnum(value: Json, { type, enum: members }: NormalSchema): boolean {
  const fitsType =
    !type || type.includes(jsonType(value)) || (Number.isInteger(value) && type.includes('integer'));
  return fitsType && (members?.some((member) => deepCompareStrict(member, value)) ?? true);
}

function fitsNumber(number: number, schema: NormalSchema): boolean {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = schema;
  return (
    isBetween(number, minimum, maximum) &&
    (exclusiveMinimum === undefined || number > exclusiveMinimum) &&
    (exclusiveMaximum === undefined || number < exclusiveMaximum) &&
    (multipleOf === undefined || isMultiple(number, multipleOf))
  );
}

function isBetween(number: number, least = -Infinity, most = Infinity): boolean {
  return number >= least && number <= most;
}

function hasRepeats(items: readonly Json[]): boolean {
  return items.some((item, i) => items.findIndex((other) => deepCompareStrict(item, other)) < i);
}

/** Divides the numbers as they are written in decimal: as doubles, 0.3 is not a multiple of 0.1. */
function isMultiple(number: number, step: number): boolean {
  if (!Number.isFinite(number) || !Number.isFinite(step) || step <= 0) return false;
  const [a, b] = [asDecimal(number), asDecimal(step)];
  const least = Math.min(a.exponent, b.exponent);
  const scaled = ({ digits, exponent }: typeof a): bigint => digits * 10n ** BigInt(exponent - least);
  return scaled(a) % scaled(b) === 0n;
}

function asDecimal(number: number): { digits: bigint; exponent: number } {
  const [mantissa = '', exponent = 0] = String(number).split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}
