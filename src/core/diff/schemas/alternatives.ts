import { quote } from '../../model/text.js';
import { mapPair, OTHER_SIDE, type Pair, type Side } from '../pair.js';
import { allOf, everApplied, not } from '../solver/schemas.js';
import type { Comparison, Difference } from './comparison.js';
import { pathOfPlace, subject, type Place } from './place.js';
import { describeKinds, kindsOf, quoteSome } from './values.js';
import { describeTag, formatOf, propertiesIn, type Variant } from './variants.js';

/** The branches of a union that were added or removed. Adding or removing a whole type is a type change. */
export function alternativeDifferences(
  place: Place,
  variants: Pair<Variant[]>,
  unpaired: Pair<Variant[]>,
  comparison: Comparison,
): Difference[] {
  const difference = (variant: Variant, side: Side): Difference[] => {
    const others = place.schemas[OTHER_SIDE[side]];
    const kinds = kindsOf([variant], variant.parts, comparison);
    if (variants[side].length + variants[OTHER_SIDE[side]].length === 2) return [];
    if (!kindsOf(variants[OTHER_SIDE[side]], others, comparison).some((kind) => kinds.includes(kind)))
      return [];
    const stillDeclared = propertiesIn(everApplied(others));
    const losesNames =
      side === 'before' && [...propertiesIn(variant.parts).keys()].some((name) => !stillDeclared.has(name));
    if (!losesNames && !comparison.mayFit(...variant.parts, not(allOf(...others)))) return [];
    const verb = side === 'before' ? 'can no longer be' : 'can now be';
    const outside = not(allOf(...variant.branches));
    return [
      {
        kind: side === 'before' ? 'alternative-removed' : 'alternative-added',
        place,
        at: (side === 'after' ? variant.branches.at(-1)?.path : undefined) ?? pathOfPlace(place),
        message: `${subject(place.name, comparison.role)} ${verb} ${describeVariant(variant, describeKinds(kinds))}.`,
        // Under `oneOf` a branch also rejects the values that it shares with another, so either side may be stricter.
        demands: { before: outside, after: outside },
        atLeast: losesNames && comparison.role === 'input' ? true : undefined,
      },
    ];
  };
  const { before, after } = mapPair(unpaired, (rest, side) =>
    rest.flatMap((variant) => difference(variant, side)),
  );
  return [...before, ...after];
}

function describeVariant(variant: Variant, kinds: string): string {
  const members = variant.parts.find((part) => part.enum)?.enum;
  if (members) return quoteSome(members);
  const tag = describeTag(variant);
  if (tag !== undefined) return `an object whose ${tag}`;
  const format = formatOf(variant);
  if (format !== undefined) return `${kinds} of format ${quote(format)}`;
  const names = [...propertiesIn(variant.parts).keys()];
  return names.length > 0 ? `an object with ${quoteSome(names, 'and')}` : `${kinds} of one kind`;
}
