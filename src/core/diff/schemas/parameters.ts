import type { Path } from '../../model/json/path.js';
import { isObject } from '../../model/json/value.js';
import { cut, likelyMeant, quote } from '../../model/text.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { listAt } from '../../schema/query.js';
import { mapPair, matchByScore, OTHER_SIDE, type Pair, type Side } from '../pair.js';
import {
  allOf,
  alwaysApplied,
  everApplied,
  schemaOf,
  withoutProperty,
  withProperty,
} from '../solver/schemas.js';
import { wordDiff } from '../word-diff.js';
import type { Comparison, Difference } from './comparison.js';
import type { Role } from './place.js';
import { describePlace, nameInside, pathOfPlace, placeInside, subject, type Place } from './place.js';
import { textIn } from './texts.js';
import { undeclaredIn } from './undeclared.js';
import { mayBeObject, propertiesIn, type Variant } from './variants.js';

/** What the two versions of an object say of its properties. */
interface Properties {
  place: Place;
  role: Role;
  declared: Pair<Map<string, NormalSchema[]>>;
  required: Pair<Set<string>>;
}

const WHY_ADDING_BREAKS: Record<Role, string> = {
  input: 'The old schema allowed undeclared properties, so a call may have used this name for another value.',
  output: 'A client that has the old schema refuses a result with this field.',
};

/**
 * The properties of an object that were added, removed or renamed, and changes to which are required. A renamed
 * property is returned as a place to visit.
 */
export function parameterDifferences(
  place: Place,
  pair: Pair<Variant>,
  variants: Pair<Variant[]>,
  comparison: Comparison,
): { differences: Difference[]; renamed: Place[] } {
  if (!mayBeObject(pair.before) || !mayBeObject(pair.after)) return { differences: [], renamed: [] };
  const declared = mapPair(pair, ({ parts }, side) =>
    propertiesIn(variants[side].length > 1 ? parts : everApplied(parts)),
  );
  const required = mapPair(pair, ({ parts }) => new Set(parts.flatMap((part) => part.required ?? [])));
  const properties: Properties = { place, role: comparison.role, declared, required };

  // Where an object became a union or a union an object, a name may have gone to any branch.
  const isReshaped = [variants.before, variants.after].some((all) => all.filter(mayBeObject).length < 2);
  const known = isReshaped
    ? mapPair(place.schemas, (schemas) => propertiesIn(everApplied(schemas)))
    : declared;
  const only = mapPair(declared, (names, side) =>
    [...names.keys()].filter((name) => !known[OTHER_SIDE[side]].has(name)),
  );
  const schemasOf = (names: Pair<string>): Pair<NormalSchema[]> =>
    mapPair(names, (name, side) => declared[side].get(name) ?? []);
  const { pairs: renamed, rest } = matchByScore(only, (before, after) => {
    const schemas = schemasOf({ before, after });
    comparison.work.spend(10);
    return Number(seemsRenamed({ before, after }, schemas) && comparison.same(schemas));
  });
  const requiredOnly = (side: Side): string[] =>
    [...required[side]].filter((name) => !required[OTHER_SIDE[side]].has(name) && !only[side].includes(name));
  const undeclared = (name: string): Difference['undeclared'] =>
    undeclaredIn(place, pair.before, variants.before, name);

  const differences = [
    ...renamed.map((names) => ({ ...renaming(properties, names), undeclared: undeclared(names.after) })),
    ...rest.before.map((name) => removal(properties, name)),
    ...rest.after.map((name) => ({ ...addition(properties, name), undeclared: undeclared(name) })),
    ...requiredOnly('after').map((name): Difference => ({
      kind: 'parameter-required',
      place,
      at: atRequired(pair.after, name) ?? pathOfPlace(place),
      message: `${describeProperty(properties, name)} is now required.`,
      demands: { after: requiring(name) },
    })),
    ...requiredOnly('before').map((name): Difference => ({
      kind: 'parameter-optional',
      place,
      at: atProperty(properties, name),
      message: `${describeProperty(properties, name)} is no longer required.`,
      demands: { before: requiring(name) },
    })),
  ];
  const placeOf = (names: Pair<string>): Place =>
    placeInside(place, `.${names.after}`, schemasOf(names), (value) => withProperty(names.after, value));
  return { differences, renamed: renamed.map(placeOf) };
}

function renaming(properties: Properties, { before, after }: Pair<string>): Difference {
  return {
    ...removal(properties, before),
    kind: 'parameter-renamed',
    at: atProperty(properties, after),
    message: `${describeProperty(properties, before)} was renamed to ${quote(cut(after, 48))}.`,
    demands: demandsOn(properties, before, after),
  };
}

function removal(properties: Properties, name: string): Difference {
  const { place, role } = properties;
  return {
    kind: 'parameter-removed',
    place,
    at: pathOfPlace(place),
    message: `${describeProperty(properties, name)} was removed.`,
    demands: demandsOn(properties, name),
    isDeclaration: true,
    atLeast: role === 'input' ? true : undefined,
  };
}

function addition(properties: Properties, name: string): Difference {
  const { place, role, declared, required } = properties;
  const isRequired = required.after.has(name);
  const mustBeSent = isRequired && role === 'input';
  const description = textIn(alwaysApplied(declared.after.get(name) ?? []), 'description');
  return {
    kind: mustBeSent ? 'parameter-required' : 'parameter-added',
    place,
    at: atProperty(properties, name),
    message: `${isRequired ? 'Required' : 'Optional'} ${describePlace(nameInside(place, `.${name}`), role)} was added.`,
    words: wordDiff({ before: '', after: description }),
    demands: demandsOn(properties, name),
    isDeclaration: true,
    whyBreaking: mustBeSent ? undefined : WHY_ADDING_BREAKS[role],
  };
}

/** A proof either sends one of the names, or lacks one that is required. */
function demandsOn({ declared, required }: Properties, ...names: string[]): Pair<NormalSchema> {
  return mapPair(required, (all, side) => {
    const values = names.map((name) => {
      const schemas = declared[side].get(name);
      return schemas ? schemaOf({ properties: { [name]: allOf(...schemas) } }) : withoutProperty(name);
    });
    return allOf(...names.filter((name) => all.has(name)).map(requiring), ...values);
  });
}

function requiring(name: string): NormalSchema {
  return schemaOf({ required: [name] });
}

function seemsRenamed(names: Pair<string>, schemas: Pair<NormalSchema[]>): boolean {
  const { before, after } = mapPair(schemas, (all) => textIn(everApplied(all), 'description'));
  return (before !== '' && before === after) || likelyMeant(names.before, [names.after]) !== undefined;
}

function describeProperty({ place, role }: Properties, name: string): string {
  return subject(nameInside(place, `.${name}`), role);
}

function atProperty({ place, declared }: Properties, name: string): Path {
  return declared.after.get(name)?.[0]?.path ?? pathOfPlace(place);
}

function atRequired({ parts }: Variant, name: string): Path | undefined {
  const { path, written } = parts.find(({ required }) => required?.includes(name)) ?? {};
  return path && isObject(written)
    ? [...path, 'required', listAt(written, 'required').indexOf(name)]
    : undefined;
}
