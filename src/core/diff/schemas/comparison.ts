import type { ChangeDetails, SchemaChangeKind } from '../../model/change.js';
import type { Path } from '../../model/json/path.js';
import { sameJson, type Json, type JsonObject } from '../../model/json/value.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { Validator } from '../../schema/validator.js';
import { WorkLimit } from '../../schema/work-limit.js';
import type { Pair } from '../pair.js';
import type { Answer } from '../solver/answer.js';
import { withFormats, withoutFormats, withPlainFormats } from '../solver/formats.js';
import { hasReferences, same } from '../solver/same.js';
import { allOf, not } from '../solver/schemas.js';
import { findValue } from '../solver/solver.js';
import type { Place, Role } from './place.js';

/** Something that differs between two schemas, before it is known whether that breaks anything. */
export interface Difference extends Pick<ChangeDetails, 'message' | 'help' | 'words'> {
  kind: SchemaChangeKind;
  place: Place;
  /** Its location in the new schema. */
  at: Path;
  /** The constraint that only that side has at this place. A proof is a value that violates it. */
  demands?: Partial<Pair<NormalSchema>>;
  /** The verdict if validation finds no break, for changes that validation does not fully cover. */
  atLeast?: true | null;
  /** A name or format was added or removed. The model sees that even if the valid values are the same. */
  isDeclaration?: true;
  /** The help to show with a proof that may be surprising. */
  whyBreaking?: string;
  /** A parameter that the old object did not declare, and so allowed with any value. */
  undeclared?: { holder: JsonObject; name: string };
}

const STEPS_PER_QUESTION = 400_000;

const DEPENDS_ON_FORMAT = {
  found: null,
  reason: 'it depends on "format", which some validators enforce and some do not',
} as const;

/** The solver queries of one stage of a schema comparison, with a shared work limit. */
export class Comparison {
  readonly work: WorkLimit;
  /** A separate limit for repeating a query with formats enforced, so that it does not use up the first one. */
  private readonly formatWork: WorkLimit | undefined;

  /** `roots` are the schemas that all queries are about. */
  constructor(
    readonly role: Role,
    roots: JsonObject[],
    steps: number,
    readonly validator = new Validator({ formats: true }),
  ) {
    this.work = new WorkLimit(steps);
    this.formatWork = JSON.stringify(roots).includes('"format":') ? new WorkLimit(steps) : undefined;
  }

  /** A matching value, or a proof that there is none. Either is valid whether or not formats are enforced. */
  find(...schemas: NormalSchema[]): Answer {
    if (!this.formatWork) return this.ask(schemas, this.work);
    const lenient = schemas.map(withoutFormats);
    const answer = this.ask(lenient, this.work);
    if (answer.found === null) return answer;
    const strict = answer.found ? [...schemas.map(withPlainFormats), ...lenient] : schemas.map(withFormats);
    const second = this.ask(strict, this.formatWork);
    return second.found === answer.found ? second : DEPENDS_ON_FORMAT;
  }

  /** False only if it is proved that no value fits. */
  mayFit(...schemas: NormalSchema[]): boolean {
    if (!this.formatWork) return this.ask(schemas, this.work).found !== false;
    return (
      this.ask(schemas.map(withoutFormats), this.work).found !== false ||
      this.ask(schemas.map(withFormats), this.formatWork).found !== false
    );
  }

  private ask(schemas: NormalSchema[], work: WorkLimit): Answer {
    return findValue(schemas, this.validator, new WorkLimit(STEPS_PER_QUESTION, work));
  }

  /** Identical, and without a reference to something that may have changed. */
  isUntouched({ before, after }: Pair<NormalSchema[]>): boolean {
    const writing = (schemas: NormalSchema[]): Json => schemas.map(({ written }) => written);
    return sameJson(writing(before), writing(after)) && !before.some(hasReferences);
  }

  /** Identical except for annotations and the names of definitions. */
  same({ before, after }: Pair<NormalSchema[]>): boolean {
    return (
      before.length === after.length &&
      before.every((schema, i) => same(schema, after[i] ?? schema, this.work))
    );
  }

  /** Proved to accept the same values, however they are written. */
  equivalent(pair: Pair<NormalSchema[]>): boolean {
    const { before, after } = pair;
    return (
      this.same(pair) ||
      !(this.mayFit(...before, not(allOf(...after))) || this.mayFit(...after, not(allOf(...before))))
    );
  }
}
