import { unique } from '../../model/collections.js';
import { own } from '../../model/json/value.js';
import { schemaForItem } from '../../schema/members.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { mapPair, type Pair } from '../pair.js';
import { anyItems, anyValues, not, schemaOf, withItem, withProperty } from '../solver/schemas.js';
import { OTHER_PROPERTIES, placeInside, type Place } from './place.js';
import { declaredKinds, hasMembers, mayBeObject, propertiesIn, type Variant } from './variants.js';

/** The properties and items that both sides allow a value to have. */
export function* placesInside(place: Place, pair: Pair<Variant>): Generator<Place> {
  const both = [pair.before, pair.after];
  if (both.every(mayBeObject)) yield* propertyPlaces(place, pair);
  if (both.every((variant) => declaredKinds(variant).includes('array'))) yield* itemPlaces(place, pair);
}

function* propertyPlaces(place: Place, pair: Pair<Variant>): Generator<Place> {
  const declared = mapPair(pair, ({ parts }) => propertiesIn(parts));
  for (const [name, after] of declared.after) {
    const before = declared.before.get(name);
    if (before) yield placeInside(place, `.${name}`, { before, after }, (value) => withProperty(name, value));
  }
  const parts = [...pair.before.parts, ...pair.after.parts];
  const patterns = unique(parts.flatMap(({ patternProperties = {} }) => Object.keys(patternProperties)));
  for (const pattern of patterns) {
    const schemas = pick(pair, ({ patternProperties = {} }) => own(patternProperties, pattern));
    // The parameters under a pattern are removed if nothing replaces the pattern.
    const losesParameters = schemas.before.some(hasMembers) && !pair.after.parts.some(describesUndeclared);
    if (schemas.before.length === 0 || (schemas.after.length === 0 && !losesParameters)) continue;
    yield placeInside(place, `./${pattern}/`, schemas, (value) =>
      not(schemaOf({ patternProperties: { [pattern]: not(value) } })),
    );
  }
  const others = pick(pair, (part) => part.additionalProperties);
  if (others.before.length + others.after.length === 0) return;
  const properties = anyValues([...declared.before.keys(), ...declared.after.keys()]);
  yield placeInside(place, OTHER_PROPERTIES, others, (value) =>
    not(schemaOf({ properties, patternProperties: anyValues(patterns), additionalProperties: not(value) })),
  );
}

function describesUndeclared(part: NormalSchema): boolean {
  return (part.patternProperties ?? part.additionalProperties ?? part.unevaluatedProperties) !== undefined;
}

function* itemPlaces(place: Place, pair: Pair<Variant>): Generator<Place> {
  const parts = [...pair.before.parts, ...pair.after.parts];
  const length = Math.max(...parts.map(({ prefixItems = [] }) => prefixItems.length));
  for (let index = 0; index < length; index++) {
    const schemas = pick(pair, (part) => schemaForItem(part, index));
    yield placeInside(place, `[${index}]`, schemas, (item) => withItem(index, item));
  }
  yield placeInside(
    place,
    length > 0 ? `[${length}…]` : '[]',
    pick(pair, ({ items }) => items),
    (item) => not(schemaOf({ prefixItems: anyItems(length), items: not(item) })),
  );
}

function pick(
  pair: Pair<Variant>,
  inner: (part: NormalSchema) => NormalSchema | undefined,
): Pair<NormalSchema[]> {
  return mapPair(pair, ({ parts }) => unique(parts.flatMap((part) => inner(part) ?? [])));
}
