import { format as formats, validate, type Schema } from '@cfworker/json-schema';
import { isObject, own, type Json } from '../model/json/value.js';
import { quote } from '../model/text.js';
import { keywordsOf, type NormalSchema } from './normal-schema.js';
import { PatternAutomaton } from './pattern-automaton.js';
import { compiledPattern, escapeRegExp } from './regex.js';
import { Undecidable, WorkLimit } from './work-limit.js';

export interface ValidatorOptions {
  /** Whether `format` is asserted. JSON Schema makes it an annotation. */
  formats?: boolean;
  /**
   * Check all that can be checked, where there would be no telling. A reference that leads nowhere and a pattern
   * of another language then allow anything, and lookbehind and backreferences are left to `RegExp`.
   */
  bestEffort?: boolean;
}

type Matcher = Pick<PatternAutomaton, 'matches'>;

/** A step is about a tenth of a microsecond. */
const STEPS_PER_REFERENCE = 50;
const PATTERN_FORMAT = 'tooldef-pattern';
/**
 * JSON Schema has no "url", and the library's refuses private addresses and can backtrack without end.
 * A "regex" is for the tool's own engine, which may not be JavaScript's.
 */
const UNCHECKED_FORMATS = ['url', 'regex'];

/**
 * Validates plain values against any part of any schema, or throws `Undecidable`.
 * The library can run without end in two places, patterns and references, so both are routed through here.
 */
export class Validator {
  private readonly translated = new WeakMap<NormalSchema, Schema>();
  private readonly automata = new Map<string, PatternAutomaton>();
  private readonly matchers = new Map<string, Matcher>();
  private readonly lookup: Record<string, Schema> = {};
  private references = 0;
  private work = new WorkLimit(0);
  private keys = (): string[] => [];

  constructor(private readonly options: ValidatorOptions = {}) {}

  accepts(value: Json, schema: NormalSchema, work: WorkLimit): boolean {
    let keys: string[] | undefined;
    this.keys = () => (keys ??= [...new Set(keysIn(value))]);
    this.work = work;
    try {
      return validate(value, this.translate(schema), '2020-12', this.lookup).valid;
    } catch (error) {
      if (error instanceof RangeError) throw new Undecidable('references lead too deep');
      if (error instanceof URIError) throw new Undecidable('a name is not valid Unicode');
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

  private translate(schema: NormalSchema): Schema {
    let result = this.translated.get(schema);
    if (result) return result;
    const keywords = keywordsOf({ ...schema, referenced: undefined }, (inner) => this.translate(inner));
    this.translated.set(schema, (result = keywords as Schema));
    const { format = '', pattern, referenced = [], unresolved } = schema;
    const parts = referenced.map((target) => this.reference(() => this.translate(target)));
    if (unresolved !== undefined && !this.options.bestEffort) {
      parts.push(
        this.reference(() => {
          throw new Undecidable(`${quote(unresolved)} leads nowhere in the schema`);
        }),
      );
    }
    if (pattern !== undefined) parts.push(this.patternCheck(pattern));
    if (parts.length > 0) result.allOf = [...parts, ...(result.allOf ?? [])];
    // Left bare, an `if` that fails would still count its properties as evaluated.
    if (result.if) result.if = { allOf: [result.if] };
    delete result.pattern;
    if (!this.options.formats || !own(formats, format) || UNCHECKED_FORMATS.includes(format))
      delete result.format;
    if (schema.patternProperties) this.spellOutNames(result);
    return result;
  }

  private reference(target: () => Schema): Schema {
    const $ref = String(this.references++);
    const get = (): Schema => {
      this.work.spend(STEPS_PER_REFERENCE);
      return target();
    };
    Object.defineProperty(this.lookup, $ref, { get });
    return { $ref };
  }

  /** A format is the library's one way to call out, so a pattern becomes a reference that sets one up. */
  private patternCheck(pattern: string): Schema {
    const matches = (text: string): boolean => this.matches(pattern, text, this.work);
    return this.reference(() => {
      formats[PATTERN_FORMAT] = matches;
      return { format: PATTERN_FORMAT };
    });
  }

  /** Replaces each pattern of `patternProperties` with the list of the value's keys that match it. */
  private spellOutNames(schema: Schema): void {
    const members = Object.entries(schema.patternProperties ?? {});
    const spelt = new WeakMap<string[], Schema['patternProperties']>();
    const get = (): Schema['patternProperties'] => {
      const keys = this.keys();
      if (!spelt.has(keys)) {
        const entries = members.map(([pattern, inner], i) => {
          const names = keys.filter((key) => this.matches(pattern, key, this.work)).map(escapeRegExp);
          // The first alternative matches nothing, and keeps two equal lists apart.
          return [`^(?:${[`[]${i}`, ...names].join('|')})$`, inner] as const;
        });
        spelt.set(keys, Object.fromEntries(entries));
      }
      return spelt.get(keys);
    };
    Object.defineProperty(schema, 'patternProperties', { get });
  }
}

function keysIn(value: Json): string[] {
  if (Array.isArray(value)) return value.flatMap(keysIn);
  return isObject(value) ? Object.entries(value).flatMap(([key, item]) => [key, ...keysIn(item)]) : [];
}
