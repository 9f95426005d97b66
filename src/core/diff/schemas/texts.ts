import { byCodeUnit, unique } from '../../model/collections.js';
import { isObject, type Json } from '../../model/json/value.js';
import { words } from '../../model/text.js';
import type { NormalSchema } from '../../schema/normal-schema.js';
import { strings } from '../../schema/query.js';
import { KEYWORD_SHAPES } from '../../schema/shapes.js';
import type { WorkLimit } from '../../schema/work-limit.js';
import { everyPart } from '../solver/same.js';

/** The JSON Schema keywords that contain only prose. */
const TEXT_KEYWORDS = words('description title $comment contentMediaType contentEncoding');
/** Keywords of other dialects that contain names, not prose. */
const NAME_KEYWORDS = words('id discriminator propertyOrdering property_ordering');
const CLASS_NAME = /^[\w.[\]]{1,48}$/;

export function writtenIn(parts: NormalSchema[], keyword: string): Json[] {
  return parts.flatMap(({ written }) =>
    isObject(written) && written[keyword] !== undefined ? [written[keyword]] : [],
  );
}

/** The keywords that may contain prose for the model, including non-standard ones such as `enumDescriptions`. */
export function textKeywordsIn(parts: NormalSchema[]): string[] {
  return unique(parts.flatMap(({ written }) => (isObject(written) ? Object.keys(written) : []))).filter(
    (key) => TEXT_KEYWORDS.includes(key) || !(KEYWORD_SHAPES.has(key) || NAME_KEYWORDS.includes(key)),
  );
}

/** The text under a keyword: a string, or a list or map of strings. */
export function textIn(parts: NormalSchema[], keyword: string): string {
  const members = writtenIn(parts, keyword).flatMap((value) =>
    isObject(value) ? Object.values(value) : value,
  );
  return unique(strings(members)).join('\n');
}

/** Whether a title, if there is one, only repeats the name of its property or class, as those of Pydantic do. */
export function hasNoOwnTitle(schema: NormalSchema): boolean {
  const title = textIn([schema], 'title');
  const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
  if (title === '' || letters(title) === letters(String(schema.path.at(-1) ?? ''))) return true;
  const isClass = schema.properties !== undefined || (schema.enum?.length ?? 0) > 1;
  return isClass && CLASS_NAME.test(title);
}

/** All the texts in some schemas, at any depth, in an order that does not depend on theirs. */
export function textsWithin(schemas: NormalSchema[], work: WorkLimit): string[] {
  if (schemas.length === 0) return [];
  const parts = everyPart(schemas);
  work.spend(10 * parts.length);
  const texts = parts.flatMap((part) =>
    textKeywordsIn([part])
      .filter((keyword) => keyword !== 'title' || !hasNoOwnTitle(part))
      .map((keyword) => textIn([part], keyword)),
  );
  return unique(texts.filter(Boolean)).sort(byCodeUnit);
}
