import { unique } from '../model/collections.js';
import { asNumber, isObject, type Json } from '../model/json/value.js';
import { words } from '../model/text.js';
import { TYPE_NAMES } from './keywords.js';

/**
 * The shape that JSON Schema 2020-12 requires for a keyword's value. A test compares these with the official
 * meta-schema.
 */
export interface Shape {
  /** To follow "must be". */
  description: string;
  /** For the value itself, whatever its members are. */
  fits: (value: Json) => boolean;
  /** For each item of a list, or each value of an object. */
  member?: Shape;
}

const shape = (description: string, fits: Shape['fits'], member?: Shape): Shape => ({
  description,
  fits,
  member,
});

const isFilledList = (value: Json): value is Json[] => Array.isArray(value) && value.length > 0;
const hasNoRepeats = (list: Json[]): boolean => list.length < 2 || unique(list).length === list.length;
export const isTypeName = (value: Json): boolean => typeof value === 'string' && TYPE_NAMES.includes(value);
const matching = (pattern: RegExp) => (value: Json) => typeof value === 'string' && pattern.test(value);

function isCount(value: Json): boolean {
  const number = asNumber(value) ?? -1;
  return number >= 0 && Math.floor(number) === number;
}

/** What is inside a subschema is left to the schema walker, so that one mistake is reported once. */
export const SCHEMA = shape('a schema', (value) => isObject(value) || typeof value === 'boolean');
export const STRING = shape('a string', (value) => typeof value === 'string');
const BOOLEAN = shape('true or false', (value) => typeof value === 'boolean');
const NAMES = shape(
  'a list of names without duplicates',
  (value) => Array.isArray(value) && hasNoRepeats(value),
  STRING,
);
const SCHEMA_OR_NAMES = shape(
  'a schema or a list of names',
  (value) => SCHEMA.fits(value) || fitsWithMembers(NAMES, value),
);

const SHAPES: Record<string, Shape> = {
  'prefixItems allOf anyOf oneOf': shape('a list of one or more schemas', isFilledList, SCHEMA),
  'items contains additionalProperties propertyNames if then else not': SCHEMA,
  'contentSchema unevaluatedItems unevaluatedProperties': SCHEMA,
  'properties patternProperties dependentSchemas $defs definitions': shape(
    'an object that maps names to schemas',
    isObject,
    SCHEMA,
  ),
  dependencies: shape('an object that maps names to schemas', isObject, SCHEMA_OR_NAMES),
  dependentRequired: shape('an object that maps names to lists of names', isObject, NAMES),
  required: NAMES,
  type: shape(
    'a type, or a list of one or more types without duplicates',
    (value) => isTypeName(value) || (isFilledList(value) && value.every(isTypeName) && hasNoRepeats(value)),
  ),
  'title description format pattern contentEncoding contentMediaType $comment': STRING,
  '$schema $ref $dynamicRef $recursiveRef': STRING,
  $id: shape('a URI without a fragment', matching(/^[^#]*#?$/)),
  '$anchor $dynamicAnchor $recursiveAnchor': shape('a plain name', matching(/^[A-Za-z_][\w.-]*$/)),
  $vocabulary: shape('an object', isObject, BOOLEAN),
  'default const': shape('any value', () => true),
  'enum examples': shape('a list', Array.isArray),
  'uniqueItems deprecated readOnly writeOnly': BOOLEAN,
  'minimum maximum exclusiveMinimum exclusiveMaximum': shape(
    'a number',
    (value) => asNumber(value) !== undefined,
  ),
  multipleOf: shape('a number above 0', (value) => (asNumber(value) ?? 0) > 0),
  'minLength maxLength minItems maxItems minProperties maxProperties minContains maxContains': shape(
    'a whole number, 0 or more',
    isCount,
  ),
};

export const KEYWORD_SHAPES: ReadonlyMap<string, Shape> = new Map(
  Object.entries(SHAPES).flatMap(([keywords, each]) => words(keywords).map((keyword) => [keyword, each])),
);

/** Whether a value has the shape, and so has each of its members. */
export function fitsWithMembers({ fits, member }: Shape, value: Json): boolean {
  if (!fits(value)) return false;
  if (!member) return true;
  if (Array.isArray(value)) return value.every((item) => fitsWithMembers(member, item));
  if (isObject(value))
    for (const key in value) if (!fitsWithMembers(member, value[key] ?? null)) return false;
  return true;
}

/** Undefined for a key that is not a keyword. */
export function fitsKeyword(keyword: string, value: Json): boolean | undefined {
  const expected = KEYWORD_SHAPES.get(keyword);
  return expected && fitsWithMembers(expected, value);
}
