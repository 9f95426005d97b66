import type { Path } from '../../model/json/path.js';
import { capitalise, quote } from '../../model/text.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { OTHER_SIDE, type Pair, type Side } from '../pair.js';
import { allOf, not } from '../solver/schemas.js';

export type Role = 'input' | 'output';

/** A part of a call or result, and the schemas that each side holds it to. */
export interface Place {
  /** Such as `lines[].sku`. Empty for the whole. */
  name: string;
  schemas: Pair<NormalSchema[]>;
  /** The branches of unions that are being compared here. */
  branches?: Pair<NormalSchema[]>;
  /** Which branch, where the place or one around it is one of several shapes: `where "kind" is "card"`. */
  alternative?: string;
  /** The place around this one, and how to ask there for a part that fits a schema. */
  within?: { place: Place; having: (part: NormalSchema) => NormalSchema };
}

/** The step to the properties that an object does not declare. */
export const OTHER_PROPERTIES = '.*';

const LONGEST_NAME = 48;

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

/** Asks for a whole value that fits `part` at the place, and that the other side refuses all the way down to it. */
export function leadingTo(place: Place, side: Side, part: NormalSchema): NormalSchema {
  const here = allOf(part, ...(place.branches?.[side] ?? []), not(allOf(...place.schemas[OTHER_SIDE[side]])));
  return place.within ? leadingTo(place.within.place, side, place.within.having(here)) : here;
}

/** `parameter "address.zip"`, `the result`. */
export function describe(name: string, role: Role): string {
  if (name === '') return role === 'input' ? 'the input' : 'the result';
  const noun = role === 'input' ? 'parameter' : 'result field';
  if (name === '*') return `an undeclared ${noun}`;
  if (name.endsWith(OTHER_PROPERTIES))
    return `an undeclared property of ${describe(name.slice(0, -2), role)}`;
  const short = name.length > LONGEST_NAME ? `…${[...name].slice(-LONGEST_NAME).join('')}` : name;
  return `${noun} ${quote(short)}`;
}

/** As `describe`, to start a sentence. */
export function subject(name: string, role: Role): string {
  return capitalise(describe(name, role));
}

/** Where the new schema speaks of the place or, if it does not, of the nearest one around it. */
export function pathOfPlace({ schemas, branches, within }: Place): Path {
  const schema = branches?.after.at(-1) ?? schemas.after[0];
  return schema?.path ?? (within ? pathOfPlace(within.place) : []);
}
