import { describe, expect, test } from '@jest/globals';
import { briefly, closed, many, mcp, named, object, text } from '../support/tools.js';

// What people believe is refused, and is not. None of it may be an error.

const one = (schema: unknown) => mcp(object({ value: schema }));
const strictOne = (schema: unknown, rest = {}) => mcp(closed({ value: schema }, rest));
const nested = (levels: number) => (levels === 0 ? text : closed({ inner: nested(levels - 1) }));
const list = (rest = {}) => ({ type: 'array', items: text, ...rest });
const union = [text, { type: 'integer' }];
const tree = mcp(object({ children: { type: 'array', items: { $ref: '#' } } }, { required: ['children'] }));
const rootUnion = mcp(object({ a: text, b: text }, { oneOf: [{ required: ['a'] }, { required: ['b'] }] }));

const ACCEPTED = {
  'openai-chat:strict': {
    'numeric bounds': strictOne({ type: 'number', minimum: 0, exclusiveMaximum: 9, multipleOf: 3 }),
    'a pattern, a listed format and lengths': strictOne({
      ...text,
      pattern: '^a+$',
      format: 'email',
      minLength: 1,
      maxLength: 9,
    }),
    'any format on a number': strictOne({ type: 'integer', format: 'int64' }),
    'item counts': strictOne(list({ minItems: 2, maxItems: 5 })),
    'a default and $schema': strictOne(
      { ...text, default: 'a' },
      { $schema: 'http://json-schema.org/draft-07/schema#' },
    ),
    'a nullable enum without null in it': strictOne({ type: ['string', 'null'], enum: ['a'] }),
    recursion: strictOne({ type: 'array', items: { $ref: '#' } }),
    'ten levels': mcp(nested(10)),
    'more than 100 properties': mcp(closed(Object.fromEntries(many(150).map(({ name }) => [name, text])))),
  },
  'openai-chat': {
    'nested combinators': mcp(object({ a: { oneOf: union }, b: { anyOf: union }, c: { allOf: [text] } })),
    'an open object': one({ type: 'object' }),
    'items of any type': one({ type: 'array', items: {} }),
    'no description': mcp(undefined, { description: undefined }),
    'an empty description': mcp(undefined, { description: '' }),
    'a long description': mcp(undefined, { description: 'x'.repeat(5000) }),
    'a name of 128 characters': named('a'.repeat(128)),
    'an escaped backslash before p{': one({ ...text, pattern: '\\\\p{2}' }),
  },
  'openai-responses': {
    'a name of 128 characters': named('a'.repeat(128)),
    'more than 128 tools': many(129),
    'a root union': rootUnion,
    'an array without items': one({ type: 'array' }),
  },
  anthropic: {
    'a name of 128 characters': named('a'.repeat(128)),
    '200 tools': many(200),
    'dots in a key': mcp(object({ 'a.b': text })),
    'any key below the top level': one(object({ '$a[]': text })),
    'a root without properties': mcp({ type: 'object' }),
    'not and if at the root': mcp(object({ a: text }, { not: { required: ['b'] }, if: { required: ['a'] } })),
    recursion: tree,
    'an array without items': one({ type: 'array' }),
    'property escapes and lookahead': one({ ...text, pattern: '^(?=\\p{L})' }),
    'patternProperties, {} and type lists': one({
      type: ['object', 'null'],
      patternProperties: { '^a': {} },
    }),
    'a dangling reference': one({ $ref: '#/$defs/Gone' }),
  },
  'anthropic:strict': {
    'optional properties': mcp(closed({ a: text }, { required: [] })),
    'default, pattern, uri and lengths': strictOne({
      ...text,
      default: 'a',
      pattern: '^a{1,3}$',
      format: 'uri',
      minLength: 1,
      maxLength: 3,
    }),
    'a plain allOf': strictOne({ allOf: [text, { ...text, pattern: '^a' }] }),
    'a description next to $ref': strictOne({ $ref: '#/$defs/A', description: 'A.' }, { $defs: { A: text } }),
    'minItems 1': strictOne(list({ minItems: 1 })),
    'budgets that are exactly full': [
      ...many(19, closed({})),
      named(
        'last',
        closed(Object.fromEntries(many(24).map(({ name }, i) => [name, i < 16 ? { anyOf: union } : text])), {
          required: [],
        }),
      ),
    ],
  },
  bedrock: {
    'a hyphen and a leading digit': named('1-a'),
    'an empty description, which is omitted': mcp(undefined, { description: '' }),
  },
  'bedrock:strict': {
    'bounds and lengths': mcp(closed({ a: { type: 'number', minimum: 1 }, b: { ...text, maxLength: 3 } })),
    'an object that is not closed': mcp(),
  },
  'gemini-declarations:openapi': {
    'a long name with dots, colons and hyphens': named(`a.b:c-${'d'.repeat(100)}`),
    '512 tools': many(512),
    'a hyphenated parameter': mcp(object({ 'a-b': text })),
    'default, title, pattern and any format': one({
      ...text,
      default: 'a',
      title: 'A',
      pattern: '^a',
      format: 'uri',
    }),
    'bounds and item counts': mcp(object({ a: { type: 'number', minimum: 1 }, b: list({ minItems: 1 }) })),
    combinators: mcp(
      object({ a: { oneOf: union }, b: { anyOf: union }, c: { allOf: [text] }, d: { not: text } }),
    ),
    'a nullable type': one({ type: ['string', 'null'], enum: ['a', null] }),
    'empty properties': mcp(object({})),
  },
  'gemini-declarations': {
    '$schema, $ref and additionalProperties': mcp(
      closed(
        { a: { $ref: '#/$defs/A' } },
        { $schema: 'https://json-schema.org/draft/2020-12/schema', $defs: { A: text } },
      ),
    ),
    'const, type lists and numeric enums': mcp(
      object({ a: { const: 1 }, b: { type: ['string', 'integer'] }, c: { enum: [1, 2] } }),
    ),
    'an array without items': one({ type: 'array' }),
    'recursion through an array that may be empty': tree,
    'recursion through an optional property': one({ $ref: '#' }),
  },
  gemini: { 'keywords that it ignores': one(list({ uniqueItems: true, items: { ...text, minLength: 1 } })) },
  mcp: {
    'any name': named(`1 a/b.${'c'.repeat(200)}`),
    'unknown keys and execution': mcp(undefined, { handler: 'x', execution: { taskSupport: 'optional' } }),
    'a root union': rootUnion,
    'a draft-07 tuple under its $schema': mcp(
      object(
        { a: { type: 'array', items: [text, text] } },
        { $schema: 'http://json-schema.org/draft-07/schema#' },
      ),
    ),
    'an array as output': mcp(undefined, { outputSchema: list() }),
  },
};

describe.each(Object.entries(ACCEPTED))('%s accepts', (target, cases) => {
  test.each(Object.entries(cases).map(([name, document]) => ({ name, document })))(
    '$name',
    async ({ document }) => {
      expect((await briefly(document, target)).filter((finding) => finding.startsWith('error'))).toEqual([]);
    },
  );
});
