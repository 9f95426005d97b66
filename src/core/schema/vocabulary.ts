import { isObject, type Json } from '../model/json/value.js';
import { words } from '../model/text.js';
import { typesOf } from './query.js';
import { SUBSCHEMA_KEYWORDS, TYPE_NAMES } from './keywords.js';
import type { SchemaIndex } from './schema-index.js';
import { KEYWORD_SHAPES } from './shapes.js';

/** Every keyword of JSON Schema 2020-12. */
export const KEYWORDS: readonly string[] = [...KEYWORD_SHAPES.keys()];

/** Keywords of older drafts, OpenAPI and Gemini, which are non-standard but not typos. */
const BORROWED = new Set(
  words(`additionalItems id nullable example discriminator xml externalDocs propertyOrdering schema comment`),
);

/** The keys in a schema that mean nothing to JSON Schema, and are not marked as an extension. */
export function unknownKeywordsIn(index: SchemaIndex): string[] {
  return index.deviations.foreign.filter((key) => !isExtension(key));
}

export function isBorrowedKeyword(key: string): boolean {
  return BORROWED.has(key);
}

function isExtension(key: string): boolean {
  return key.startsWith('x-') || key.startsWith('_');
}

export function isTypedSchema(value: Json | undefined): boolean {
  return isObject(value) && typesOf(value).some((type) => TYPE_NAMES.includes(type));
}

/** A member that can only be meant as a parameter: it contains a schema, under a key that takes neither schemas nor data. */
export function isMisplacedParameter(key: string, value: Json | undefined): boolean {
  const takesObject =
    SUBSCHEMA_KEYWORDS['json-schema'].has(key) || ['default', 'const', 'example', 'schema'].includes(key);
  return !takesObject && !isExtension(key) && isTypedSchema(value);
}
