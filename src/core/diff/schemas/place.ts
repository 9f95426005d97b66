import type { Path } from '../../model/json/path.js';
import { capitalise, quote } from '../../model/text.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { OTHER_SIDE, type Pair, type Side } from '../pair.js';
import { allOf, not } from '../solver/schemas.js';

export type Role = 'input' | 'output';

/** A part of a call or result, with the schemas that apply to it on each side. */
export interface Place {
  /** Such as `lines[].sku`. Empty for the whole. */
  name: string;
  schemas: Pair<NormalSchema[]>;
  /** The branches of unions that are being compared here. */
  branches?: Pair<NormalSchema[]>;
  /** Which branch, where the place or one around it is one of several shapes: `where "kind" is "card"`. */
  alternative?: string;
  /** The enclosing place, and how to require there that this part matches a schema. */
  within?: { place: Place; having: (part: NormalSchema) => NormalSchema };
}

/** The step to the properties that an object does not declare. */
export const OTHER_PROPERTIES = '.*';

const MAX_NAME_LENGTH = 48;

export function placeInside(
  place: Place,
  step: string,
  schemas: Pair<NormalSchema[]>,
  having: (part: NormalSchema) => NormalSchema,
): Place {
  return {
    name: nameInside(place, step),
    schemas,
    alternative: place.alternative,
    within: { place, having },
  };
}

export function nameInside({ name }: Place, step: string): string {
  return name === '' ? step.replace(/^\./, '') : name + step;
}

/**
 * A query for a whole value that matches `part` at the place, and that the other side rejects at every level down to
 * it.
 */
export function leadingTo(place: Place, side: Side, part: NormalSchema): NormalSchema {
  const here = allOf(part, ...(place.branches?.[side] ?? []), not(allOf(...place.schemas[OTHER_SIDE[side]])));
  return place.within ? leadingTo(place.within.place, side, place.within.having(here)) : here;
}

/** `parameter "address.zip"`, `the result`. */
export function describePlace(name: string, role: Role): string {
  if (name === '') return role === 'input' ? 'the input' : 'the result';
  const noun = role === 'input' ? 'parameter' : 'result field';
  if (name === '*') return `an undeclared ${noun}`;
  if (name.endsWith(OTHER_PROPERTIES))
    return `an undeclared property of ${describePlace(name.slice(0, -2), role)}`;
  const short = name.length > MAX_NAME_LENGTH ? `…${[...name].slice(-MAX_NAME_LENGTH).join('')}` : name;
  return `${noun} ${quote(short)}`;
}

/** As `describePlace`, to start a sentence. */
export function subject(name: string, role: Role): string {
  return capitalise(describePlace(name, role));
}

/** The location of the place in the new schema or, if it has none, of the nearest enclosing place. */
export function pathOfPlace({ schemas, branches, within }: Place): Path {
  const schema = branches?.after.at(-1) ?? schemas.after[0];
  return schema?.path ?? (within ? pathOfPlace(within.place) : []);
}
