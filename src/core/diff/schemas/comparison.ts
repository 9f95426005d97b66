import type { ChangeDetails, SchemaChangeKind } from '../../model/change.js';
import type { Path } from '../../model/json/path.js';
import { sameJson, type Json, type JsonObject } from '../../model/json/value.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { Validator } from '../../schema/validator.js';
import { WorkLimit } from '../../schema/work-limit.js';
import type { Pair } from '../pair.js';
import type { Answer } from '../solver/answer.js';
import { hasReferences, same } from '../solver/same.js';
import { allOf, not } from '../solver/schemas.js';
import { findValue } from '../solver/solver.js';
import type { Place, Role } from './place.js';

/** Something that differs between two schemas, before it is known whether that breaks anything. */
export interface Difference extends Pick<ChangeDetails, 'message' | 'help' | 'words'> {
  kind: SchemaChangeKind;
  place: Place;
  /** Where it stands in the new schema. */
  at: Path;
  /** What only that side asks of the value at the place. A proof is a value that fails it. */
  demands?: Partial<Pair<NormalSchema>>;
  /** The verdict if validation shows no break, where the schema is not the whole story. */
  atLeast?: true | null;
  /** A name came or went, which the model sees whether or not it changes what is valid. */
  isDeclaration?: true;
  /** The help if there is a proof, where it may come as a surprise. */
  whyBreaking?: string;
  /** A parameter that the old object did not speak of, and so let through with any value. */
  undeclared?: { holder: JsonObject; name: string };
}

const STEPS_PER_QUESTION = 400_000;

/** The questions that one stage of comparing two schemas asks, within one limit on its work. */
export class Comparison {
  readonly work: WorkLimit;

  constructor(
    readonly role: Role,
    steps: number,
    readonly validator = new Validator(),
  ) {
    this.work = new WorkLimit(steps);
  }

  find(...schemas: NormalSchema[]): Answer {
    return findValue(schemas, this.validator, new WorkLimit(STEPS_PER_QUESTION, this.work));
  }

  /** False only if it is proved that no value fits. */
  mayFit(...schemas: NormalSchema[]): boolean {
    return this.find(...schemas).found !== false;
  }

  /** Written the same in every word, without a reference to something that may not be. */
  isUntouched({ before, after }: Pair<NormalSchema[]>): boolean {
    const writing = (schemas: NormalSchema[]): Json => schemas.map(({ written }) => written);
    return sameJson(writing(before), writing(after)) && !before.some(hasReferences);
  }

  /** Written alike, but for annotations and the names of definitions. */
  same({ before, after }: Pair<NormalSchema[]>): boolean {
    return (
      before.length === after.length &&
      before.every((schema, i) => same(schema, after[i] ?? schema, this.work))
    );
  }

  /** Proved to take the same values, however they are written. */
  equivalent(pair: Pair<NormalSchema[]>): boolean {
    const { before, after } = pair;
    return (
      this.same(pair) ||
      !(this.mayFit(...before, not(allOf(...after))) || this.mayFit(...after, not(allOf(...before))))
    );
  }
}
