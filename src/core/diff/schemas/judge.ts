import type { NormalSchema } from '../../schema/normal-schema.js';
import { OTHER_SIDE, type Side } from '../pair.js';
import { NO_EXAMPLE, NONE, type Answer } from '../solver/answer.js';
import { ANY, NEVER, not, ofKind, schemaOf } from '../solver/schemas.js';
import type { Comparison, Difference } from './comparison.js';
import { leadingTo, type Place } from './place.js';

/** Looks for values that prove a breaking change: one side accepts them and the other rejects them. */
export class Judge {
  /**
   * An input is broken by values that only the old schema accepts, and an output by values that only the new one
   * accepts.
   */
  private readonly side: Side;
  /** Whether anything breaks at all. */
  readonly whole: Answer;

  /** `sent` is the old input schema restricted to what a model would send, if that is less than it accepts. */
  constructor(
    private readonly root: Place,
    private readonly comparison: Comparison,
    private readonly sent?: NormalSchema,
  ) {
    this.side = comparison.role === 'input' ? 'before' : 'after';
    this.whole = this.findBreak(root, NEVER);
  }

  /** A value that shows the difference to be breaking. */
  proofOf({ place, demands }: Difference): Answer {
    const demand = demands?.[OTHER_SIDE[this.side]];
    return demand && demand !== ANY && this.whole.found !== false ? this.findBreak(place, demand) : NONE;
  }

  /** Whether the difference may change, in the harmless direction, which values are valid. */
  mayRelax({ place, demands }: Difference): boolean {
    const [demand, side] = [demands?.[this.side], OTHER_SIDE[this.side]];
    return (
      demand !== undefined &&
      this.comparison.mayFit(...this.root.schemas[side], leadingTo(place, side, not(demand)))
    );
  }

  private findBreak(place: Place, demand: NormalSchema): Answer {
    const { comparison, sent, side } = this;
    const [accepted, failing] = [this.root.schemas[side], leadingTo(place, side, not(demand))];
    if (!sent) return comparison.find(...accepted, failing);
    const answer = comparison.find(sent, ofKind('object'), failing);
    return !answer.found || comparison.find(schemaOf({ enum: [answer.value] }), ...accepted).found
      ? answer
      : NO_EXAMPLE;
  }
}
