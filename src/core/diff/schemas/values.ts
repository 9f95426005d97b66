import equal from 'fast-deep-equal';
import { unique } from '../../model/collections.js';
import { isObject, type Json } from '../../model/json/value.js';
import { cut, listOf, quote, withArticle } from '../../model/text.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { mapPair, type Pair } from '../pair.js';
import { alwaysApplied, everApplied, KINDS, not, ofKind, schemaOf, type Kind } from '../solver/schemas.js';
import type { Comparison, Difference } from './comparison.js';
import { pathOfPlace, subject, type Place } from './place.js';
import { declaredKinds, type Variant } from './variants.js';

/** The kinds of value that some variant declares, except those that are proved to have no valid value. */
export function kindsOf(variants: Variant[], schemas: NormalSchema[], comparison: Comparison): Kind[] {
  const declared = variants.flatMap(declaredKinds);
  return KINDS.filter((kind) => declared.includes(kind) && comparison.mayFit(ofKind(kind), ...schemas));
}

/** "a string or null". */
export function describeKinds(kinds: Kind[]): string {
  if (kinds.length === KINDS.length) return 'any value';
  const named = kinds.filter((kind) => kind !== 'integer' || !kinds.includes('number'));
  const word = (kind: Kind): string => (kind === 'number' && !kinds.includes('integer') ? 'fraction' : kind);
  return listOf(named.map(word).map(withArticle), 'or');
}

export function typeDifferences(
  place: Place,
  variants: Pair<Variant[]>,
  comparison: Comparison,
): Difference[] {
  const declared = mapPair(variants, (all) => unique(all.flatMap(declaredKinds)).sort());
  if (equal(declared.before, declared.after)) return [];
  const kinds = mapPair(place.schemas, (schemas, side) => kindsOf(variants[side], schemas, comparison));
  if (kinds.before.join() === kinds.after.join()) return [];
  const { before, after } = mapPair(kinds, describeKinds);
  const change = !after
    ? 'is no longer allowed'
    : !before
      ? 'is now allowed'
      : `is now ${after}; it was ${before}`;
  const typed = alwaysApplied(place.schemas.after).find(({ type }) => type?.length);
  return [
    {
      kind: 'type-changed',
      place,
      at: typed ? [...typed.path, 'type'] : pathOfPlace(place),
      message: `${subject(place.name, comparison.role)} ${change}.`,
      demands: mapPair(kinds, (allowed) =>
        schemaOf({ anyOf: [schemaOf({ type: [] }), ...allowed.map(ofKind)] }),
      ),
    },
  ];
}

/** All the values that the schemas allow, if they list them. */
export function listedValues(
  variants: Variant[],
  schemas: NormalSchema[],
  comparison: Comparison,
): Json[] | undefined {
  const lists = variants.map((variant) => {
    const isNull = declaredKinds(variant).join() === 'null';
    return variant.parts.find((part) => part.enum)?.enum ?? (isNull ? [null] : undefined);
  });
  if (!lists.every((list) => list !== undefined)) return undefined;
  return lists.flat().filter((value) => comparison.mayFit(schemaOf({ enum: [value] }), ...schemas));
}

export function enumDifferences(place: Place, values: Pair<Json[]>, { role }: Comparison): Difference[] {
  const [removed, added] = [lacking(values.before, values.after), lacking(values.after, values.before)];
  const holder = everApplied(place.schemas.after).find((part) => part.enum);
  const at = holder
    ? [...holder.path, isObject(holder.written) && holder.written.enum ? 'enum' : 'const']
    : pathOfPlace(place);
  const name = subject(place.name, role);
  const differences: Difference[] = [];
  if (removed.length > 0) {
    const message = `${name} can no longer be ${quoteSome(removed)}.`;
    differences.push({
      kind: 'enum-value-removed',
      place,
      at,
      message,
      demands: { after: not(schemaOf({ enum: removed })) },
    });
  }
  if (added.length > 0) {
    const message = `${name} can now be ${quoteSome(added)}.`;
    differences.push({
      kind: 'enum-value-added',
      place,
      at,
      message,
      demands: { before: not(schemaOf({ enum: added })) },
    });
  }
  return differences;
}

function lacking(values: Json[], others: Json[]): Json[] {
  const scalars = new Set(others);
  const isAmong = (value: Json): boolean =>
    scalars.has(value) || (typeof value === 'object' && others.some((other) => equal(value, other)));
  return [...new Set(values)].filter((value) => !isAmong(value));
}

/** As many values as a message has room for. */
export function quoteSome(values: Json[], conjunction: 'and' | 'or' = 'or'): string {
  const quoted = values.slice(0, 10).map((value) => cut(quote(value), 40));
  const room = quoted.findLastIndex((_, i) => quoted.slice(0, i + 1).join(', ').length <= 120) + 1;
  return listOf([...quoted, ...values.slice(quoted.length).map(() => '')], conjunction, room);
}
