import { memoise, unique } from '../../model/collections.js';
import { cut, quote } from '../../model/text.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { mapPair, matchByScore, overlap, type Matching, type Pair } from '../pair.js';
import { alwaysApplied, KINDS, kindsOfTypes, type Kind } from '../solver/schemas.js';
import type { Comparison } from './comparison.js';

/** One of the shapes that a value may have: a branch of a union, with the keywords that apply next to it. */
export interface Variant {
  /** The branch, after those that it is nested in. Empty where there is not a union. */
  branches: NormalSchema[];
  /** Every schema that applies, references and `allOf` followed. */
  parts: NormalSchema[];
  /** The lists that the branches were chosen from. */
  unions: NormalSchema[][];
}

/** Less than any other trait adds to the similarity of two variants. */
const TIE_BREAK = 0.001;

export function variantsOf(schemas: NormalSchema[], comparison: Comparison, outer?: Variant): Variant[] {
  const { branches = [], parts = [], unions = [] } = outer ?? {};
  const own = alwaysApplied(schemas).filter((part) => !parts.includes(part));
  comparison.work.spend(10 + (own.length + 1) * (parts.length + 1));
  const variant = { branches: outer ? [...branches, ...schemas] : [], parts: [...parts, ...own], unions };
  const union = own.map(({ anyOf, oneOf }) => anyOf ?? oneOf).find((list) => list?.every(isShape));
  if (!union) return [variant];
  return union.flatMap((branch) =>
    variantsOf([branch], comparison, { ...variant, unions: [...unions, union] }),
  );
}

/** A branch such as `{ required: ["id"] }` is a condition on a shape, not a separate shape. */
function isShape(branch: NormalSchema): boolean {
  return alwaysApplied([branch]).some(
    (part) => part.type ?? part.enum ?? part.properties ?? part.anyOf ?? part.oneOf,
  );
}

export function declaredKinds({ parts }: Variant): Kind[] {
  return KINDS.filter((kind) => parts.every(({ type }) => !type || kindsOfTypes(type).includes(kind)));
}

export function formatOf({ parts }: Variant): string | undefined {
  return parts.find(({ format }) => format)?.format;
}

export function hasMembers(schema: NormalSchema): boolean {
  const { properties, required, patternProperties, additionalProperties, prefixItems, items } = schema;
  return [properties, required, patternProperties, additionalProperties, prefixItems, items].some(Boolean);
}

export function mayBeObject(variant: Variant): boolean {
  return declaredKinds(variant).includes('object');
}

/** The schemas of each property. One that is `false` is not declared, but forbidden. */
export function propertiesIn(parts: NormalSchema[]): Map<string, NormalSchema[]> {
  const properties = new Map<string, NormalSchema[]>();
  for (const [name, schema] of parts.flatMap((part) => Object.entries(part.properties ?? {})))
    if (schema.written !== false) properties.set(name, unique([...(properties.get(name) ?? []), schema]));
  return properties;
}

/** The properties with one possible value, by which the branches of a union are distinguished. */
function tagsOf({ parts }: Variant): Map<string, string> {
  const tags = [...propertiesIn(parts)].flatMap(([name, schemas]) => {
    const members = alwaysApplied(schemas).find((part) => part.enum?.length === 1)?.enum;
    return members ? [[name, JSON.stringify(members[0])] as const] : [];
  });
  return new Map(tags);
}

/** Pairs each old variant with the new one that it became. */
export function matchVariants(variants: Pair<Variant[]>, comparison: Comparison): Matching<Variant> {
  const traitsOf = memoise((variant: Variant) => ({
    kinds: new Set(declaredKinds(variant)),
    names: new Set(propertiesIn(variant.parts).keys()),
    tags: tagsOf(variant),
    format: formatOf(variant),
    members: variant.parts.find((part) => part.enum)?.enum,
  }));
  const isUnion = variants.before.length > 1 || variants.after.length > 1;
  return matchByScore(variants, (before, after) => {
    comparison.work.spend(10);
    const [old, now] = [traitsOf(before), traitsOf(after)];
    const kinds = overlap(old.kinds, now.kinds);
    if (kinds === 0 || !isUnion) return kinds;
    if (comparison.same({ before: before.branches, after: after.branches })) return 4;
    if ([...old.tags].some(([name, value]) => (now.tags.get(name) ?? value) !== value)) return 0;
    if (old.members && now.members) return overlap(new Set(old.members), new Set(now.members)) * 3;
    const names = overlap(old.names, now.names);
    if (names === 0 && old.names.size > 0 && now.names.size > 0) return 0;
    // Between equally similar variants, prefer one with members, because its parameters may have been removed.
    const ties = Number(old.format === now.format) + Number(before.parts.some(hasMembers));
    return kinds + 2 * names + ties * TIE_BREAK;
  });
}

/** A label for a pair of variants, if another variant has the same type and could be confused with it. */
export function nameAlternative(pair: Pair<Variant>, variants: Pair<Variant[]>): string | undefined {
  const { before, after } = mapPair(pair, (variant, side) => {
    const kinds = declaredKinds(variant);
    return variants[side].some(
      (other) => other !== variant && declaredKinds(other).some((kind) => kinds.includes(kind)),
    );
  });
  if (!before && !after) return undefined;
  const tags = mapPair(pair, describeTag);
  return tags.after !== undefined && tags.before === tags.after
    ? `where ${tags.after}`
    : 'in one alternative';
}

/** `"kind" is "card"`. */
export function describeTag(variant: Variant): string | undefined {
  const [tag] = tagsOf(variant);
  return tag && `${quote(cut(tag[0], 20))} is ${cut(tag[1], 30)}`;
}
