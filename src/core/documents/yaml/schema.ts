import {
  CORE_SCHEMA,
  defineMappingTag,
  defineScalarTag,
  floatCoreTag,
  intCoreTag,
  mergeTag,
  NOT_RESOLVED,
  type ScalarTagDefinition,
} from 'js-yaml';
import { toJsonText } from '../../model/json/text.js';
import {
  ExactNumber,
  isObject,
  numberFromText,
  objectFrom,
  own,
  type Json,
  type JsonObject,
} from '../../model/json/value.js';

const DECIMAL = /^([-+]?)0*(\d*)(?:\.(\d*))?([eE][-+]?\d+)?$/;

/** YAML also allows `+1`, `.5`, `007` and `0xff`. This is the same number, digit for digit, as JSON spells it. */
function jsonSpelling(source: string): string | undefined {
  const [, sign, whole, fraction, exponent = ''] = DECIMAL.exec(source) ?? [];
  if (whole !== undefined)
    return `${sign === '-' ? '-' : ''}${whole || '0'}${fraction ? `.${fraction}` : ''}${exponent}`;
  return /^0[xo][\da-f]+$/i.test(source) ? BigInt(source).toString() : undefined;
}

function exact(tag: ScalarTagDefinition<number>): ScalarTagDefinition<number | ExactNumber> {
  return defineScalarTag(tag.tagName, {
    ...tag,
    resolve(source, isExplicit, tagName) {
      const value = tag.resolve(source, isExplicit, tagName);
      const spelling = value === NOT_RESOLVED ? undefined : jsonSpelling(source);
      return spelling === undefined ? value : numberFromText(spelling);
    },
  });
}

function keyText(key: unknown): string {
  return typeof key === 'string' ? key : toJsonText(key as Json, '');
}

const orderedMap = defineMappingTag<Map<string, Json>, JsonObject>('tag:yaml.org,2002:map', {
  create: () => new Map(),
  addPair(members, key, value) {
    if (isObject(key) || Array.isArray(key)) return 'a key must be text, not a list or a mapping';
    members.set(keyText(key), value as Json);
    return '';
  },
  has: (members, key) => !isObject(key) && !Array.isArray(key) && members.has(keyText(key)),
  keys: (object) => Object.keys(object),
  get: (object, key) => own(object, keyText(key)),
  finalize: objectFrom,
  identify: () => false,
});

/** Recorded requests contain these. JSON also represents bytes as Base64. */
const binaryAsText = defineScalarTag<string>('tag:yaml.org,2002:binary', {
  resolve: (source) => source.replace(/\s+/g, ''),
  identify: () => false,
});

/** YAML 1.2 with merge keys, read into exact JSON values. */
export const JSON_VALUES = CORE_SCHEMA.withTags(
  mergeTag,
  binaryAsText,
  orderedMap,
  exact(intCoreTag),
  exact(floatCoreTag),
);
