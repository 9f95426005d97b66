import type { ChangeDetails } from '../../model/change.js';
import { groupBy } from '../../model/collections.js';
import type { Path } from '../../model/json/path.js';
import type { JsonObject } from '../../model/json/value.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { normalise } from '../../schema/normalise.js';
import { Undecidable } from '../../schema/work-limit.js';
import { mapPair, OTHER_SIDE, type Pair, type Side } from '../pair.js';
import { NO_EXAMPLE, NONE, type Answer } from '../solver/answer.js';
import { ANY, NEVER, not, ofKind, schemaOf } from '../solver/schemas.js';
import { Comparison, type Difference } from './comparison.js';
import { leadingTo, type Place, type Role } from './place.js';
import { declaredOnly } from './undeclared.js';
import { SchemaWalk, unnamedDifference } from './find-differences.js';

export interface SchemaChange extends ChangeDetails {
  /** Its location in the new schema. */
  at: Path;
}

interface Judged {
  difference: Difference;
  proof: Answer;
}

/** For naming the differences, and again for proving them. Both together take about half a second at most. */
const STEPS_PER_STAGE = 1_000_000;

const UNFINISHED = { found: null, reason: 'the work limit was reached' } as const;

/**
 * The changes between two schemas of a tool. The walk only describes changes. One query on the whole schema decides
 * whether anything breaks, so a change that the walk misses cannot be reported as compatible.
 */
export function compareSchemas(roots: Pair<JsonObject>, role: Role): SchemaChange[] {
  const always = role === 'input' ? [ofKind('object')] : [];
  const root: Place = { name: '', schemas: mapPair(roots, (schema) => [normalise(schema), ...always]) };
  const both = [roots.before, roots.after];
  const naming = new Comparison(role, both, STEPS_PER_STAGE);
  const { differences, complete } = differencesAt(root, naming);

  const sent = role === 'input' ? declaredOnly(roots.before, differences) : undefined;
  const judge = new Judge(root, new Comparison(role, both, STEPS_PER_STAGE, naming.validator), sent);
  const { whole } = judge;
  const answered = differences
    .map((difference): Judged => ({ difference, proof: judge.proofOf(difference) }))
    .filter((each) => hasEffect(each, judge));

  const unnamed = unnamedDifference(root, naming);
  const isAccountedFor = answered.some(({ proof }) => (whole.found ? proof.found : proof.found !== false));
  const lostItsName =
    answered.length < differences.length && !answered.some(({ difference }) => difference.demands);
  if (whole.found !== false && !isAccountedFor) answered.push({ difference: unnamed, proof: whole });
  else if (!complete) answered.push({ difference: unnamed, proof: UNFINISHED });
  else if (lostItsName && judge.mayRelax(unnamed)) answered.push({ difference: unnamed, proof: NONE });
  return oneOfEach(answered, role);
}

function differencesAt(
  root: Place,
  comparison: Comparison,
): { differences: Difference[]; complete: boolean } {
  const walk = new SchemaWalk(comparison);
  try {
    walk.visit(root);
    return { differences: walk.differences, complete: true };
  } catch (error) {
    if (!(error instanceof Undecidable || error instanceof RangeError)) throw error;
    return { differences: walk.differences, complete: false };
  }
}

/** A difference in one place may be cancelled by another, as when a value moves to another branch of a union. */
function hasEffect({ difference, proof }: Judged, judge: Judge): boolean {
  const { demands, isDeclaration, atLeast } = difference;
  return (
    !demands ||
    isDeclaration === true ||
    atLeast !== undefined ||
    proof.found !== false ||
    judge.mayRelax(difference)
  );
}

/** Keywords next to a union are compared once with each branch, and then belong to no particular branch. */
function oneOfEach(answered: Judged[], role: Role): SchemaChange[] {
  const groups = groupBy(answered, ({ difference: { message, at } }) => JSON.stringify([message, at]));
  return [...groups.values()].flatMap((group) => {
    const changes = group.map((each) => toChange(each, role, group.length === 1));
    return (
      changes.find(({ breaking }) => breaking) ??
      changes.find(({ breaking }) => breaking === null) ??
      changes.slice(0, 1)
    );
  });
}

function toChange({ difference, proof }: Judged, role: Role, namesAlternative: boolean): SchemaChange {
  const { kind, place, at, message, help, whyBreaking, words, atLeast = false } = difference;
  const breaking = proof.found === false || atLeast === true ? atLeast : proof.found;
  const doubt =
    proof.found === null && breaking === null && `A break could not be ruled out, because ${proof.reason}.`;
  return {
    kind: role === 'input' ? kind : `output-${kind.replace('parameter', 'field')}`,
    breaking,
    message:
      namesAlternative && place.alternative ? `${message.slice(0, -1)} (${place.alternative}).` : message,
    at,
    parameter: place.name || undefined,
    words,
    help: doubt || (proof.found ? whyBreaking : help),
    example: proof.found ? proof.value : undefined,
  };
}

/** Looks for values that prove a breaking change: one side accepts them and the other rejects them. */
class Judge {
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
