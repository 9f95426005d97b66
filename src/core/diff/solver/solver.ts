import type { Json } from '../../model/json/value.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import type { Validator } from '../../schema/validator.js';
import { Undecidable, type WorkLimit } from '../../schema/work-limit.js';
import { firstFound, found, NO_EXAMPLE, NONE, orUnknown, type Answer, type Search } from './answer.js';
import { buildArray } from './arrays.js';
import { Demands } from './demands.js';
import { buildNumber } from './numbers.js';
import { buildObject } from './objects.js';
import { idOf, weightOf } from './same.js';
import { ANY, type Kind } from './schemas.js';
import { buildString } from './strings.js';

/**
 * Looks for a value that matches all the schemas, or proves that there is none. With `not`, this decides whether one
 * schema accepts everything that another does. A value is only returned after the validator has accepted it.
 */
export function findValue(schemas: NormalSchema[], validator: Validator, work: WorkLimit): Answer {
  try {
    return new Solver(validator, work).find(schemas);
  } catch (error) {
    if (error instanceof Undecidable) return { found: null, reason: error.message };
    if (error instanceof RangeError) return { found: null, reason: 'references are nested too deeply' };
    throw error;
  }
}

class Solver implements Search {
  private readonly answers = new Map<string, Answer>();
  /** The queries in progress, each with its depth. */
  private readonly open = new Map<string, number>();
  /** The lowest depth of an open query that the current answer depends on. */
  private leansOn = Infinity;

  constructor(
    readonly validator: Validator,
    readonly work: WorkLimit,
  ) {}

  find(schemas: NormalSchema[]): Answer {
    this.work.spend(10 + schemas.length);
    const question = [...new Set(schemas.filter((schema) => schema !== ANY).map(idOf))].sort().join();
    const known = this.answers.get(question);
    if (known) return known;
    const asked = this.open.get(question);
    if (asked !== undefined) {
      // The smallest matching value has no part that also matches, so stopping here misses nothing.
      this.leansOn = Math.min(this.leansOn, asked);
      return NONE;
    }
    const [depth, outer] = [this.open.size, this.leansOn];
    this.open.set(question, depth);
    this.leansOn = Infinity;
    const answer = orUnknown(() => this.search(new Demands(this.work).and(schemas), schemas));
    this.open.delete(question);
    if (answer.found || this.leansOn >= depth) this.answers.set(question, answer);
    this.leansOn = Math.min(outer, this.leansOn);
    return answer;
  }

  accepts(value: Json, schema: NormalSchema): boolean {
    this.work.spend(10 + weightOf(schema));
    return this.validator.accepts(value, schema, this.work);
  }

  /**
   * Builds a value without the choices first, and only branches on a choice that the value does not already satisfy.
   */
  private search(demands: Demands, goal: NormalSchema[]): Answer {
    if (demands.kinds.length === 0) return NONE;
    const fits = (value: Json): boolean => goal.every((schema) => this.accepts(value, schema));
    const members = demands.holding('enum')[0]?.schema.enum;
    const refused = new Set(demands.failing('enum').flatMap(({ schema }) => schema.enum ?? []));
    if (members)
      return firstFound(members, (member) => (!refused.has(member) && fits(member) ? found(member) : NONE));

    let answer = firstFound(demands.kinds, (kind) => this.build(kind, demands, refused));
    if (answer.found === false) return NONE;
    let [choice] = demands.choices;
    if (answer.found) {
      const { value } = answer;
      answer = orUnknown(() => {
        if (fits(value)) return found(value);
        choice = demands.choices.find(({ schema }) => !this.accepts(value, schema)) ?? choice;
        return NO_EXAMPLE;
      });
    }
    if (answer.found || !choice) return answer;
    return firstFound(choice.ways(demands), (way) => this.search(demands.and([way], choice), goal));
  }

  private build(kind: Kind, demands: Demands, refused: Set<Json>): Answer {
    switch (kind) {
      case 'null':
      case 'boolean':
        return firstFound(kind === 'null' ? [null] : [true, false], (value) =>
          refused.has(value) ? NONE : found(value),
        );
      case 'integer':
      case 'number':
        return buildNumber(kind, demands, refused, this);
      case 'string':
        return buildString(demands, refused, this);
      case 'array':
        return buildArray(demands, this);
      case 'object':
        return buildObject(demands, this);
    }
  }
}
