import { literal as literal3 } from 'zod/v3';
import { literal as literal4, type ZodOptional } from 'zod/v4';
import type { Unknown } from '../../../code/interpret/value.js';
import type { Major } from './recipe.js';

/** The kind of argument that a call expects, which selects the stand-in for an unknown one. `exact` has none. */
export type Slot =
  'schema' | 'schemas' | 'shape' | 'members' | 'number' | 'pattern' | 'options' | 'data' | 'exact';

/** Thrown for an argument that has no possible stand-in. The whole call is then unknown. */
export class NoStandIn extends Error {
  constructor(readonly value: Unknown) {
    super(value.reason);
  }
}

/** The prefix of a string that replaces an unknown value. No real text starts with this private-use character. */
const MARK = '\u{F8FF}unknown';
const MARKED = new RegExp(`^${MARK}(schema|text)(\\d+)`);

/** Lower and higher than any real bound, so that each of them decides a minimum or a maximum in one sample. */
const NUMBERS = [-(2 ** 40), 2 ** 41];

/**
 * Real values that replace unknown ones. They differ as much as possible between the two samples, so the parts that are
 * equal in both results do not depend on them.
 */
export class StandIns {
  /** What has been replaced so far. If it is empty, no second sample is needed. */
  readonly replaced: Unknown[] = [];
  private readonly marks: Unknown[] = [];
  private readonly schemas = new WeakMap<object, Unknown>();

  constructor(readonly sample: 0 | 1) {}

  /** A marker string that identifies an unknown schema or keyword value in the result. */
  mark(kind: 'schema' | 'text', value: Unknown): string {
    return `${MARK}${kind}${this.marks.push(value) - 1}-${this.sample}`;
  }

  get hasMarks(): boolean {
    return this.marks.length > 0;
  }

  marked(text: unknown): { isSchema: boolean; unknown: Unknown } | undefined {
    const [, kind, index] = (typeof text === 'string' && MARKED.exec(text)) || [];
    const value = this.marks[Number(index)];
    return value && { isSchema: kind === 'schema', unknown: value };
  }

  /** The unknown value behind the first marker at any depth of a JSON value. */
  markedWithin(json: unknown): Unknown | undefined {
    if (!this.hasMarks) return undefined;
    if (typeof json !== 'object' || json === null) return this.marked(json)?.unknown;
    return Object.values(json)
      .map((part) => this.markedWithin(part))
      .find(Boolean);
  }

  /** The unknown value behind a real schema, if it is a stand-in. */
  behind(real: unknown): Unknown | undefined {
    return typeof real === 'object' && real !== null ? this.schemas.get(real) : undefined;
  }

  /** Records that a schema, such as an optional stand-in, is also unknown. */
  add(real: object, value: Unknown): void {
    this.schemas.set(real, value);
  }

  make(slot: Slot, value: Unknown, major: Major): unknown {
    if (slot === 'exact' || slot === 'schemas') throw new NoStandIn(value);
    this.replaced.push(value);
    switch (slot) {
      case 'number':
        return NUMBERS[this.sample];
      case 'pattern':
        return new RegExp(this.mark('text', value));
      case 'members':
        return [this.mark('text', value), this.mark('text', value)];
      case 'options':
        return { description: this.mark('text', value) };
      case 'shape':
        return { [this.mark('schema', value)]: this.make('schema', { ...value, error: undefined }, major) };
      case 'schema':
        return this.schema(value, major);
      case 'data':
        return this.mark('text', value);
    }
  }

  /** The second is optional. In Zod 4 it also transforms, which removes the defaults around it. */
  private schema(value: Unknown, major: Major): object {
    const text = this.mark('schema', value);
    const optional4 = (): ZodOptional => literal4(text).optional();
    const second = (): object =>
      major === 3
        ? literal3(text).optional()
        : optional4()
            .transform((input) => input)
            .pipe(optional4());
    const real = this.sample === 1 ? second() : major === 3 ? literal3(text) : literal4(text);
    this.add(real, value);
    return real;
  }
}
