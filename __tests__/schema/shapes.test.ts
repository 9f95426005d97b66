import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { ExactNumber, type Json } from '../../src/core/model/json/value.js';
import { fitsKeyword, KEYWORD_SHAPES } from '../../src/core/schema/shapes.js';

const META_SCHEMA = 'node_modules/ajv/dist/refs/json-schema-2020-12';

const SCALARS: Json[] = [
  null,
  true,
  false,
  -1,
  0,
  0.5,
  2,
  '',
  'a',
  'string',
  'a b',
  'a#',
  'a#b',
  '1a',
  '_a.-',
];
const LISTS: Json[] = [
  [],
  ['a', 'b'],
  ['a', 'a'],
  ['string', 'null'],
  ['string', 'string'],
  ['a', 1],
  [{}, {}],
];
const MEMBERS: Json[] = [...SCALARS, ...LISTS, {}];
const VALUES: Json[] = [...MEMBERS, ...MEMBERS.flatMap((member) => [[member], { a: member }])];

test('the keywords are those of the meta-schema', () => {
  const files = ['schema.json', ...readdirSync(`${META_SCHEMA}/meta`).map((name) => `meta/${name}`)];
  const keywords = files.flatMap((file) =>
    Object.keys(
      (JSON.parse(readFileSync(`${META_SCHEMA}/${file}`, 'utf8')) as { properties: object }).properties,
    ),
  );
  expect([...KEYWORD_SHAPES.keys()].sort()).toEqual(keywords.sort());
});

const ajv = new Ajv2020({ strict: false, validateFormats: false });

test.each([...KEYWORD_SHAPES.keys()])('"%s" accepts the values that the meta-schema accepts', (keyword) => {
  const isValid = (value: Json): boolean =>
    ajv.validate('https://json-schema.org/draft/2020-12/schema', { [keyword]: value });
  expect(VALUES.filter((value) => fitsKeyword(keyword, value))).toEqual(VALUES.filter(isValid));
});

test('a number that keeps its spelling is a number, and no schema', () => {
  const one = new ExactNumber('1.0');
  expect(fitsKeyword('minItems', one)).toBe(true);
  expect(fitsKeyword('properties', { a: one })).toBe(false);
});
