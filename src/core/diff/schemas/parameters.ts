import type { Path } from '../../model/json/path.js';
import { isObject } from '../../model/json/value.js';
import { cut, likelyMeant, quote } from '../../model/text.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { listAt } from '../../schema/query.js';
import { mapPair, matchByScore, OTHER_SIDE, type Pair } from '../pair.js';
import { allOf, everApplied, schemaOf, withoutProperty } from '../solver/schemas.js';
import { descriptionIn } from './annotations.js';
import type { Comparison, Difference } from './comparison.js';
import { describe, nameInside, pathOfPlace, subject, type Place } from './place.js';
import { undeclaredIn } from './undeclared.js';
import { mayBeObject, propertiesIn, type Variant } from './variants.js';

/** The properties of an object that came, went or were renamed, and those that it requires. */
export function parameterDifferences(
  place: Place,
  pair: Pair<Variant>,
  variants: Pair<Variant[]>,
  comparison: Comparison,
): Difference[] {
  if (!mayBeObject(pair.before) || !mayBeObject(pair.after)) return [];
  const { role } = comparison;
  const declared = mapPair(pair, ({ parts }, side) =>
    propertiesIn(variants[side].length > 1 ? parts : everApplied(parts)),
  );
  // Where an object became a union or a union an object, a name may have gone to any branch.
  const isReshaped = [variants.before, variants.after].some((all) => all.filter(mayBeObject).length < 2);
  const known = isReshaped
    ? mapPair(place.schemas, (schemas) => propertiesIn(everApplied(schemas)))
    : declared;
  const only = mapPair(declared, (names, side) =>
    [...names.keys()].filter((name) => !known[OTHER_SIDE[side]].has(name)),
  );
  const required = mapPair(pair, ({ parts }) => new Set(parts.flatMap((part) => part.required ?? [])));
  const { pairs: renamed, rest } = matchByScore(only, (before, after) => {
    const schemas = { before: declared.before.get(before) ?? [], after: declared.after.get(after) ?? [] };
    comparison.work.spend(10);
    return Number(seemsRenamed({ before, after }, schemas) && comparison.same(schemas));
  });

  const [named, atObject] = [(name: string): string => nameInside(place, `.${name}`), pathOfPlace(place)];
  const atProperty = (name: string): Path => declared.after.get(name)?.[0]?.path ?? atObject;
  const requiring = (name: string): NormalSchema => schemaOf({ required: [name] });
  /** A proof either sends one of the names, or lacks one that is required. */
  const demandsOn = (...names: string[]): Pair<NormalSchema> =>
    mapPair(required, (all, side) => {
      const present = names.filter((name) => all.has(name)).map(requiring);
      const values = names.map((name) => {
        const schemas = declared[side].get(name);
        return schemas ? schemaOf({ properties: { [name]: allOf(...schemas) } }) : withoutProperty(name);
      });
      return allOf(...present, ...values);
    });
  const gone = role === 'input' ? true : undefined;
  const undeclared = (name: string): Difference['undeclared'] =>
    undeclaredIn(place, pair.before, variants.before, name);
  const isNew = (name: string): boolean => only.after.includes(name);

  return [
    ...renamed.map(({ before, after }): Difference => ({
      kind: 'parameter-renamed',
      place,
      at: atProperty(after),
      message: `${subject(named(before), role)} was renamed to ${quote(cut(after, 48))}.`,
      demands: demandsOn(before, after),
      atLeast: gone,
      undeclared: undeclared(after),
    })),
    ...rest.before.map((name): Difference => ({
      kind: 'parameter-removed',
      place,
      at: atObject,
      message: `${subject(named(name), role)} was removed.`,
      demands: demandsOn(name),
      atLeast: gone,
    })),
    ...rest.after.map((name): Difference => ({
      kind: required.after.has(name) && role === 'input' ? 'parameter-required' : 'parameter-added',
      place,
      at: atProperty(name),
      message: `${required.after.has(name) ? 'Required' : 'Optional'} ${describe(named(name), role)} was added.`,
      demands: demandsOn(name),
      undeclared: undeclared(name),
    })),
    ...[...required.after]
      .filter((name) => !required.before.has(name) && !isNew(name))
      .map((name): Difference => ({
        kind: 'parameter-required',
        place,
        at: atRequired(pair.after, name) ?? atObject,
        message: `${subject(named(name), role)} is now required.`,
        demands: { after: requiring(name) },
      })),
    ...[...required.before]
      .filter((name) => !required.after.has(name) && !only.before.includes(name))
      .map((name): Difference => ({
        kind: 'parameter-optional',
        place,
        at: atProperty(name),
        message: `${subject(named(name), role)} is no longer required.`,
        demands: { before: requiring(name) },
      })),
  ];
}

function seemsRenamed(names: Pair<string>, schemas: Pair<NormalSchema[]>): boolean {
  const { before, after } = mapPair(schemas, (all) => descriptionIn(everApplied(all)));
  return (before !== '' && before === after) || likelyMeant(names.before, [names.after]) !== undefined;
}

function atRequired({ parts }: Variant, name: string): Path | undefined {
  const { path, written } = parts.find(({ required }) => required?.includes(name)) ?? {};
  return path && isObject(written)
    ? [...path, 'required', listAt(written, 'required').indexOf(name)]
    : undefined;
}
