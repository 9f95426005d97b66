import type { Json } from '../../model/json/value.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { mapPair, type Pair } from '../pair.js';
import { clausesOf } from '../solver/clauses.js';
import { idOf } from '../solver/same.js';
import { allOf, alwaysApplied } from '../solver/schemas.js';
import { alternativeDifferences } from './alternatives.js';
import {
  annotationDifferences,
  branchTextDifferences,
  formatDifferences,
  innerTextDifferences,
  roundingDifferences,
} from './annotations.js';
import type { Comparison, Difference } from './comparison.js';
import { constraintDifferences } from './constraints.js';
import { placesInside } from './inner-places.js';
import { parameterDifferences } from './parameters.js';
import { describePlace, pathOfPlace, type Place } from './place.js';
import { enumDifferences, listedValues, typeDifferences } from './values.js';
import {
  declaredKinds,
  hasMembers,
  matchVariants,
  nameAlternative,
  variantsOf,
  type Variant,
} from './variants.js';

/** Walks two schemas in parallel, by the parts of the value, and describes the differences in meaning. */
export class SchemaWalk {
  readonly differences: Difference[] = [];
  /** The objects and arrays that were entered. A definition that is used twice is compared once. */
  private readonly entered = new Set<string>();
  /** Incremented whenever a reported difference explains a change in the valid values. */
  private explanations = 0;

  constructor(private readonly comparison: Comparison) {}

  visit(place: Place): void {
    const { comparison, explanations } = this;
    comparison.work.spend(50);
    if (comparison.isUntouched(place.schemas)) return;
    const variants = mapPair(place.schemas, (schemas) => variantsOf(schemas, comparison));
    const { pairs, rest } = matchVariants(variants, comparison);
    const differs = !comparison.same(place.schemas);
    const values = mapPair(
      variants,
      (all, side) => differs && listedValues(all, place.schemas[side], comparison),
    );
    const isBlank = mapPair(place.schemas, (all) => all.every((one) => clausesOf(one).length === 0));
    const isListed = values.before && values.after;
    if (values.before && values.after) this.add(enumDifferences(place, values as Pair<Json[]>, comparison));
    else if (differs) {
      this.add(typeDifferences(place, variants, comparison));
      if (!isBlank.after) this.add(alternativeDifferences(place, variants, rest, comparison));
    }
    const main = mapPair(variants, (all, side) => mainParts(all, place.schemas[side]));
    this.add(annotationDifferences(place, main, comparison.role));
    const isExplained = this.explanations > explanations;
    // Text that is added or removed with its branch is not reported separately.
    this.add(branchTextDifferences(place, isExplained ? { ...rest, before: [] } : rest, comparison));

    // A change from or to an empty schema is only a type change, unless parameters were removed.
    if (isExplained && (isBlank.before || isBlank.after)) {
      if (isBlank.after && comparison.role === 'input') this.addLostParameters(place, variants);
      return;
    }
    for (const pair of pairs) {
      const alternative = nameAlternative(pair, variants) ?? place.alternative;
      const here = { ...place, alternative, branches: mapPair(pair, ({ branches }) => branches) };
      const own = mapPair(pair, ({ parts }, side) => parts.filter((part) => !main[side].includes(part)));
      this.add(annotationDifferences(here, own, comparison.role));
      this.add([
        ...innerTextDifferences(here, pair, comparison),
        ...formatDifferences(here, pair, comparison.role),
        ...roundingDifferences(here, pair, comparison.role),
      ]);
      if (isListed) continue;
      if (differs) this.add(constraintDifferences(here, pair, comparison));
      this.enter(here, pair, variants, differs);
    }
    if (differs && this.explanations === explanations && !comparison.equivalent(place.schemas))
      this.add([unnamedDifference(place, comparison)]);
  }

  private enter(place: Place, pair: Pair<Variant>, variants: Pair<Variant[]>, differs: boolean): void {
    const key = JSON.stringify(mapPair(pair, ({ parts }) => parts.filter(hasMembers).map(idOf)));
    if (!pair.before.parts.some(hasMembers) && !pair.after.parts.some(hasMembers)) return;
    if (this.entered.has(key)) {
      this.explanations += Number(differs);
      return;
    }
    this.entered.add(key);
    const named = differs ? parameterDifferences(place, pair, variants, this.comparison) : undefined;
    this.add(named?.differences ?? []);
    for (const inner of [...(named?.renamed ?? []), ...placesInside(place, pair)]) this.visit(inner);
  }

  /** The parameters, at any depth, of each shape that the value had. */
  private addLostParameters(place: Place, variants: Pair<Variant[]>): void {
    const start = this.differences.length;
    for (const before of variants.before)
      for (const after of variants.after) this.enter(place, { before, after }, variants, true);
    this.add(this.differences.splice(start).filter(({ kind }) => kind === 'parameter-removed'));
  }

  private add(differences: Difference[]): void {
    for (const difference of differences) {
      this.differences.push(difference);
      if (difference.demands) this.explanations++;
    }
  }
}

/** What describes the value as a whole: the full schema if it is not a union, or if the union only adds null. */
function mainParts(variants: Variant[], schemas: NormalSchema[]): NormalSchema[] {
  const [only, ...others] = variants.filter((variant) =>
    declaredKinds(variant).some((kind) => kind !== 'null'),
  );
  return only && others.length === 0 ? only.parts : alwaysApplied(schemas);
}

export function unnamedDifference(place: Place, { role }: Comparison): Difference {
  return {
    kind: 'schema-changed',
    place,
    at: pathOfPlace(place),
    message: `The schema of ${describePlace(place.name, role)} changed.`,
    demands: mapPair(place.schemas, (schemas) => allOf(...schemas)),
  };
}
