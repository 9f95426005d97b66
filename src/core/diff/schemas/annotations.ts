import equal from 'fast-deep-equal';
import type { Path } from '../../model/json/path.js';
import { sameJson, toPlain } from '../../model/json/value.js';
import { quote, words } from '../../model/text.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { mapPair, OTHER_SIDE, type Pair } from '../pair.js';
import { schemaOf } from '../solver/schemas.js';
import { textChange, valueChange } from '../word-diff.js';
import type { Comparison, Difference } from './comparison.js';
import type { Role } from './place.js';
import { describePlace, pathOfPlace, subject, type Place } from './place.js';
import { hasNoOwnTitle, textIn, textKeywordsIn, textsWithin, writtenIn } from './texts.js';
import { formatOf, type Variant } from './variants.js';

const NUMERIC_KEYWORDS = words('minimum maximum exclusiveMinimum exclusiveMaximum multipleOf const enum');

/** Keywords whose schemas do not describe one particular part of a value. The walk does not enter them. */
const NOT_ENTERED = [
  'contains',
  'propertyNames',
  'not',
  'if',
  'then',
  'else',
  'dependentSchemas',
  'unevaluatedProperties',
  'unevaluatedItems',
  'anyOf',
  'oneOf',
] as const;

/** Changes to annotations, which the model reads and validators ignore. */
export function annotationDifferences(place: Place, parts: Pair<NormalSchema[]>, role: Role): Difference[] {
  const differences: Difference[] = [];
  const name = describePlace(place.name, role);
  const both = [...parts.after, ...parts.before];
  for (const keyword of textKeywordsIn(both)) {
    if (keyword === 'title' && both.every(hasNoOwnTitle)) continue;
    differences.push(...settingDifferences(keyword, place, parts, name));
    const noun = keyword === 'description' || keyword === 'title' ? keyword : quote(keyword);
    const texts = mapPair(parts, (all) => textIn(all, keyword));
    differences.push(
      ...textDifferences(place, pathTo(keyword, parts.after, place), `The ${noun} of ${name}`, texts),
    );
  }
  for (const keyword of ['default', 'examples', 'deprecated'] as const) {
    const values = mapPair(parts, (all) => toPlain(writtenIn(all, keyword)[0] ?? null));
    if (keyword === 'deprecated' ? !values.before === !values.after : equal(values.before, values.after))
      continue;
    const wording =
      keyword === 'deprecated'
        ? { message: `${subject(place.name, role)} is ${values.after ? 'now' : 'no longer'} deprecated.` }
        : valueChange(`The ${keyword === 'default' ? keyword : 'list of examples'} of ${name}`, values);
    differences.push({
      kind: `${keyword}-changed`,
      place,
      at: pathTo(keyword, parts.after, place),
      ...wording,
    });
  }
  return differences;
}

/** A flag or number under a keyword that JSON Schema does not have, such as `optional`. Some clients refuse these. */
function settingDifferences(
  keyword: string,
  place: Place,
  parts: Pair<NormalSchema[]>,
  name: string,
): Difference[] {
  const values = mapPair(
    parts,
    (all) => writtenIn(all, keyword).find((value) => ['boolean', 'number'].includes(typeof value)) ?? null,
  );
  // "nullable" is compared by the values that it allows.
  if (keyword === 'nullable' || values.before === values.after) return [];
  const at = pathTo(keyword, parts.after, place);
  return [
    {
      kind: 'keyword-changed',
      place,
      at,
      ...valueChange(`The keyword ${quote(keyword)} of ${name}`, values),
    },
  ];
}

/** The texts inside conditions and similar keywords, combined for each keyword. */
export function innerTextDifferences(
  place: Place,
  pair: Pair<Variant>,
  { role, work }: Comparison,
): Difference[] {
  return NOT_ENTERED.flatMap((keyword) => {
    const texts = mapPair(pair, (variant) => textsWithin(schemasUnder(keyword, variant), work).join('\n'));
    const subject = `The text under ${quote(keyword)} of ${describePlace(place.name, role)}`;
    return textDifferences(place, pathTo(keyword, pair.after.parts, place), subject, texts);
  });
}

/** Omits a union that the variant is a branch of. */
function schemasUnder(keyword: (typeof NOT_ENTERED)[number], { parts, unions }: Variant): NormalSchema[] {
  return parts.flatMap((part) => {
    if (keyword === 'dependentSchemas') return Object.values(part[keyword] ?? {});
    return unions.some((union) => union === part[keyword]) ? [] : (part[keyword] ?? []);
  });
}

/** The texts of the branches that have no counterpart, except those that the other side also has. */
export function branchTextDifferences(
  place: Place,
  unpaired: Pair<Variant[]>,
  { role, work }: Comparison,
): Difference[] {
  const texts = mapPair(unpaired, (variants, side) => {
    const own = textsWithin(
      variants.flatMap(({ branches }) => branches.slice(-1)),
      work,
    );
    const others = new Set(own.length > 0 ? textsWithin(place.schemas[OTHER_SIDE[side]], work) : []);
    return own.filter((text) => !others.has(text)).join('\n');
  });
  const subject = `The text of an alternative of ${describePlace(place.name, role)}`;
  return textDifferences(place, pathOfPlace(place), subject, texts);
}

function textDifferences(place: Place, at: Path, subject: string, texts: Pair<string>): Difference[] {
  return texts.before === texts.after
    ? []
    : [{ kind: 'description-changed', place, at, ...textChange(subject, texts) }];
}

export function formatDifferences(place: Place, pair: Pair<Variant>, role: Role): Difference[] {
  const formats = mapPair(pair, (variant) => formatOf(variant) ?? null);
  if (formats.before === formats.after) return [];
  return [
    {
      kind: 'format-changed',
      place,
      at: pathTo('format', pair.after.parts, place),
      ...valueChange(`The format of ${describePlace(place.name, role)}`, formats),
      demands: mapPair(formats, (format) => schemaOf({ format: format ?? undefined })),
      isDeclaration: true,
    },
  ];
}

/** The solver uses doubles, so it cannot see a change in digits beyond their precision. */
export function roundingDifferences(place: Place, pair: Pair<Variant>, role: Role): Difference[] {
  return NUMERIC_KEYWORDS.flatMap((keyword) => {
    const { before, after } = mapPair(pair, ({ parts }) => writtenIn(parts, keyword));
    if (sameJson(before, after) || JSON.stringify(before) !== JSON.stringify(after)) return [];
    return {
      kind: 'constraint-changed',
      place,
      at: pathTo(keyword, pair.after.parts, place),
      message: `The ${quote(keyword)} of ${describePlace(place.name, role)} changed.`,
      help: 'The numbers differ only in digits that a double cannot hold.',
      atLeast: null,
    };
  });
}

function pathTo(keyword: string, parts: NormalSchema[], place: Place): Path {
  const holder = parts.find((part) => writtenIn([part], keyword).length > 0);
  return holder ? [...holder.path, keyword] : pathOfPlace(place);
}
