import type { ChangeDetails } from '../../model/change.js';
import { groupBy } from '../../model/collections.js';
import type { Path } from '../../model/json/path.js';
import type { JsonObject } from '../../model/json/value.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { normalise } from '../../schema/normalise.js';
import { Undecidable } from '../../schema/work-limit.js';
import { mapPair, OTHER_SIDE, type Pair } from '../pair.js';
import { NO_EXAMPLE, NONE, type Answer } from '../solver/answer.js';
import { NEVER, not, ofKind, schemaOf } from '../solver/schemas.js';
import { Comparison, type Difference, type Role } from './comparison.js';
import { leadingTo, type Place } from './place.js';
import { declaredOnly } from './undeclared.js';
import { SchemaWalk, unnamedDifference } from './walk.js';

export interface SchemaChange extends ChangeDetails {
  /** Where it stands in the new schema. */
  at: Path;
}

/** For naming the differences, and again for judging them. Both together take about half a second at most. */
const STEPS_PER_STAGE = 1_000_000;

/**
 * What changes between two schemas of a tool. An input breaks when the new schema refuses what the old one
 * took, an output the other way round. The walk only names changes: whether anything breaks is settled by one
 * question about the whole, so nothing that the walk overlooks can pass as compatible.
 */
export function compareSchemas(roots: Pair<JsonObject>, role: Role): SchemaChange[] {
  const always = role === 'input' ? [ofKind('object')] : [];
  const root: Place = { name: '', schemas: mapPair(roots, (schema) => [normalise(schema), ...always]) };
  const naming = new Comparison(role, STEPS_PER_STAGE);
  const { differences, complete } = differencesAt(root, naming);

  const judging = new Comparison(role, STEPS_PER_STAGE, naming.validator);
  const side = role === 'input' ? 'before' : 'after';
  const accepted = root.schemas[side];
  const sent = role === 'input' ? declaredOnly(roots.before, differences) : undefined;
  const prove = (place: Place, demand: NormalSchema): Answer => {
    const answer = judging.find(
      ...(sent ? [sent, ...always] : accepted),
      leadingTo(place, side, not(demand)),
    );
    if (!answer.found || !sent) return answer;
    return judging.find(schemaOf({ enum: [answer.value] }), ...accepted).found ? answer : NO_EXAMPLE;
  };
  const whole = prove(root, NEVER);

  const judged = differences.map((difference) => {
    const demand = difference.demands?.[OTHER_SIDE[side]];
    return { difference, answer: demand && whole.found !== false ? prove(difference.place, demand) : NONE };
  });
  const isAccountedFor = judged.some(({ answer }) => (whole.found ? answer.found : answer.found !== false));
  const unnamed = unnamedDifference(root, judging);
  if (whole.found !== false && !isAccountedFor) judged.push({ difference: unnamed, answer: whole });
  else if (!complete && !whole.found) judged.push({ difference: unnamed, answer: UNFINISHED });
  return worstOfEach(judged.map(({ difference, answer }) => toChange(difference, answer, role)));
}

const UNFINISHED = { found: null, reason: 'it takes too much work' } as const;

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

function toChange(difference: Difference, answer: Answer, role: Role): SchemaChange {
  const { kind, at, message, help, words, atLeast = false } = difference;
  const breaking = answer.found === false || atLeast === true ? atLeast : answer.found;
  return {
    kind: role === 'input' ? kind : `output-${kind.replace('parameter', 'field')}`,
    breaking,
    message,
    at,
    words,
    help:
      answer.found === null && breaking === null
        ? `A break could not be ruled out, because ${answer.reason}.`
        : help,
    example: answer.found ? answer.value : undefined,
  };
}

/** What stands beside a union is compared once with each branch. */
function worstOfEach(changes: SchemaChange[]): SchemaChange[] {
  const groups = groupBy(changes, ({ message, at }) => JSON.stringify([message, at]));
  return [...groups.values()].flatMap(
    (group) =>
      group.find(({ breaking }) => breaking) ??
      group.find(({ breaking }) => breaking === null) ??
      group.slice(0, 1),
  );
}
