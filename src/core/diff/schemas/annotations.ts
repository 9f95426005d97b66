import { format as assertedFormats } from '@cfworker/json-schema';
import equal from 'fast-deep-equal';
import { unique } from '../../model/collections.js';
import type { Path } from '../../model/json/path.js';
import { isObject, own, sameJson, toPlain, type Json } from '../../model/json/value.js';
import { quote, words } from '../../model/text.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { strings } from '../../schema/query.js';
import { mapPair, type Pair } from '../pair.js';
import { textChange, valueChange } from '../word-diff.js';
import type { Difference } from './comparison.js';
import type { Role } from './place.js';
import { describe, pathOfPlace, subject, type Place } from './place.js';
import { declaredKinds, type Variant } from './variants.js';

const NUMERIC_KEYWORDS = words('minimum maximum exclusiveMinimum exclusiveMaximum multipleOf const enum');

/** What the model reads in a schema though no validator does. */
export function annotationDifferences(place: Place, parts: Pair<NormalSchema[]>, role: Role): Difference[] {
  const differences: Difference[] = [];
  const name = describe(place.name, role);
  const texts = mapPair(parts, descriptionIn);
  if (texts.before !== texts.after) {
    const at = pathTo('description', parts.after, place);
    differences.push({
      kind: 'description-changed',
      place,
      at,
      ...textChange(`The description of ${name}`, texts),
    });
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

/** To JSON Schema `format` is a note, yet Zod, Pydantic and many others refuse a string that does not keep to it. */
export function formatDifferences(place: Place, pair: Pair<Variant>, role: Role): Difference[] {
  const formats = mapPair(pair, ({ parts }) => parts.find(({ format }) => format)?.format ?? null);
  if (formats.before === formats.after) return [];
  const [stricter, looser] = role === 'input' ? [formats.after, pair.before] : [formats.before, pair.after];
  const mayBreak =
    own(assertedFormats, stricter ?? '') &&
    declaredKinds(looser).includes('string') &&
    !looser.parts.some((part) => part.enum);
  return [
    {
      kind: 'format-changed',
      place,
      at: pathTo('format', pair.after.parts, place),
      ...valueChange(`The format of ${describe(place.name, role)}`, formats),
      ...(mayBreak && {
        atLeast: null,
        help: 'It breaks where "format" is enforced, which JSON Schema leaves open.',
      }),
    },
  ];
}

/** The solver counts in doubles, so it cannot see a change in the digits beyond them. */
export function roundingDifferences(place: Place, pair: Pair<Variant>, role: Role): Difference[] {
  return NUMERIC_KEYWORDS.flatMap((keyword) => {
    const { before, after } = mapPair(pair, ({ parts }) => writtenIn(parts, keyword));
    if (sameJson(before, after) || JSON.stringify(before) !== JSON.stringify(after)) return [];
    return {
      kind: 'constraint-changed',
      place,
      at: pathTo(keyword, pair.after.parts, place),
      message: `The ${quote(keyword)} of ${describe(place.name, role)} changed.`,
      help: 'The numbers differ only in digits that a double cannot hold.',
      atLeast: null,
    };
  });
}

export function descriptionIn(parts: NormalSchema[]): string {
  return unique(strings(writtenIn(parts, 'description'))).join('\n');
}

function writtenIn(parts: NormalSchema[], keyword: string): Json[] {
  return parts.flatMap(({ written }) =>
    isObject(written) && written[keyword] !== undefined ? [written[keyword]] : [],
  );
}

function pathTo(keyword: string, parts: NormalSchema[], place: Place): Path {
  const holder = parts.find((part) => writtenIn([part], keyword).length > 0);
  return holder ? [...holder.path, keyword] : pathOfPlace(place);
}
