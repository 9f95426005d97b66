import { expect, test } from '@jest/globals';
import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { PatternAutomaton } from '../../src/core/schema/pattern-automaton.js';
import { compileValidator } from '../../src/core/schema/validate.js';
import { WorkLimit } from '../../src/core/schema/work-limit.js';
import { inputSchemas, sample } from '../support/schema-arbitraries.js';

const of = (a, more = {}) => ({ type: 'object', properties: { a }, ...more });
const tagged = (kind, more) => ({ properties: { kind: { const: kind }, ...more } });

test.each([
  [of({ type: 'string' }), { a: 1 }, '"a" must be a string'],
  [of({}, { required: ['a', 'b'] }), { a: 1 }, 'it must have "b"'],
  [of({}, { additionalProperties: false }), { b: 1 }, '"b" is not allowed'],
  [of({ items: { enum: ['x', 'y'] } }), { a: ['x', 'z'] }, '"a.1" must be "x" or "y"'],
  [of({ anyOf: [{ type: 'integer', minimum: 1 }, { type: 'null' }] }), { a: 0 }, '"a" must be at least 1'],
  [
    { oneOf: [tagged('a'), tagged('b', { n: { maxLength: 1 } })] },
    { kind: 'b', n: 'xx' },
    '"n" must have at most 1 character',
  ],
  [
    of({ anyOf: [{ type: 'string' }, { type: 'null' }] }),
    { a: 0 },
    '"a" must be a string, or "a" must be null',
  ],
  [{ anyOf: [{ required: ['a'] }, { required: ['b'] }] }, {}, 'it must have "a", or it must have "b"'],
  [{ oneOf: [{}, {}] }, {}, 'it must match exactly one of the schemas in "oneOf"'],
  [
    { oneOf: [{ required: ['a'] }, { required: ['b'] }] },
    { a: 1, b: 1 },
    'it must have exactly one of "a" and "b"',
  ],
  [{ not: { required: ['a', 'b'] } }, { a: 1, b: 1 }, 'it must not match {"required": ["a", "b"]}'],
  [{ dependencies: { a: ['b'] } }, { a: 1 }, 'it must have "b"'],
  [of({ contains: { const: 1 } }), { a: [2] }, '"a" must have an item that matches {"const": 1}'],
  [of({}, { unevaluatedProperties: false }), { b: 1 }, 'it has a property that is not allowed'],
  [of({ $ref: '#' }), { a: { a: 1 } }, '"a.a" must be an object'],
  [of({ minimum: 1, exclusiveMinimum: true }), { a: 1 }, '"a" must be more than 1'],
  [of({ items: [{}], additionalItems: false }), { a: [1, 2] }, '"a.1" is not allowed'],
  [of({ type: 'STRING', nullable: true }), { a: 1 }, '"a" must be a string or null'],
  [of({ pattern: '^(a+)+$' }), { a: `${'a'.repeat(60)}!` }, '"a" must match "^(a+)+$"'],
  [{ patternProperties: { '^x.': { type: 'null' } } }, { y: 1, 'x(': 1 }, '"x(" must be null'],
  [{ required: ['toString'] }, {}, 'it must have "toString"'],
  [
    JSON.parse('{"properties":{"__proto__":{"type":"null"}}}'),
    JSON.parse('{"__proto__":1}'),
    '"__proto__" must be null',
  ],
])('says why a value is refused (%#)', (schema, value, reason) => {
  const before = JSON.stringify([schema, value]);
  expect(compileValidator(schema)(value)).toMatchObject({ valid: false, reason });
  expect(JSON.stringify([schema, value])).toBe(before);
});

test('asserts formats only when asked', () => {
  expect(compileValidator({ format: 'date' })('soon').valid).toBe(true);
  expect(compileValidator({ format: 'date' }, { formats: true })('soon').valid).toBe(false);
});

const doubling = Object.fromEntries(
  Array.from({ length: 50 }, (_, i) => [
    `d${i}`,
    { allOf: [0, 1].map(() => ({ $ref: `#/$defs/d${i + 1}` })) },
  ]),
);

test.each([
  { $ref: '#' },
  { $ref: 'other.json' },
  { pattern: '(a)\\1' },
  { pattern: '(?i)a' },
  { pattern: '(?<=a)a' },
  { $ref: '#/$defs/d0', $defs: { ...doubling, d50: {} } },
])('gives no verdict if it is undecidable (%#)', (schema) => {
  expect(compileValidator(schema)('aa').valid).toBeNull();
});

test.each([
  [0.3, 0.1, true],
  [19.99, 0.01, true],
  [1e21, 1e-7, true],
  [-4.5, 1.5, true],
  [0.00751, 0.0001, false],
  [1e308, 0.123456789, false],
])('whether %d is a multiple of %d', (value, multipleOf, valid) => {
  expect(compileValidator({ multipleOf })(value).valid).toBe(valid);
});

test.each([
  [{ anyOf: [of({ type: 'string' }), { properties: { b: {} } }] }, { a: 'x', b: 1 }, true],
  [{ anyOf: [of({ type: 'string' }), { properties: { b: {} } }] }, { a: 1, b: 1 }, false],
  [{ if: of({ const: 1 }), then: { properties: { b: {} } } }, { a: 1, b: 1 }, true],
  [{ if: of({ const: 1 }) }, { a: 2 }, false],
  [{ not: { not: of({}) } }, { a: 1 }, false],
  [{ $ref: '#/$defs/A', $defs: { A: { patternProperties: { '^a': {} } } } }, { ab: 1 }, true],
  [{ properties: { a: {} }, dependentSchemas: { a: { properties: { b: {} } } } }, { a: 1, b: 1 }, true],
  [{ properties: { a: {} }, allOf: [{ unevaluatedProperties: false }] }, { a: 1 }, false],
  [{ allOf: [{ unevaluatedProperties: true }] }, { a: 1 }, true],
  [{ prefixItems: [{}], contains: { type: 'string' } }, [1, 'a'], true],
  [{ prefixItems: [{}], contains: { type: 'string' } }, [1, 'a', 2], false],
])('knows which members a schema has evaluated (%#)', (schema, value, valid) => {
  const closed = { ...schema, unevaluatedProperties: false, unevaluatedItems: false };
  expect(compileValidator(closed)(value).valid).toBe(valid);
});

test('agrees with Ajv', () => {
  const ajv = new Ajv2020({ strict: false, validateFormats: false, validateSchema: false });
  const verdicts = new Set();
  fc.assert(
    fc.property(inputSchemas, fc.infiniteStream(fc.nat()), (schema, numbers) => {
      const pick = (choices) => choices[numbers.next().value % choices.length];
      const [expected, actual] = [ajv.compile(schema), compileValidator(schema)];
      for (let i = 0; i < 20; i++) {
        const value = sample(schema, schema, pick);
        verdicts.add(expected(value));
        expect(actual(value).valid).toBe(expected(value));
      }
    }),
    { seed: 2, numRuns: 40 },
  );
  expect(verdicts.size).toBe(2);
});

test('matches patterns as RegExp does', () => {
  const { pattern } = fc.letrec((tie) => ({
    pattern: fc.array(tie('part'), { maxLength: 3 }).map((parts) => parts.join('')),
    part: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('a', 'b', '.', '[^a]', '\\w', '^', '$', '\\b', '\\B', '|', '😀', 'a*', '\\-'),
      fc.constantFrom(
        '[)|\\]a]',
        '[]',
        '[^]',
        '\\x61',
        '\\u0062+?',
        '\\u{61}',
        '\\p{L}',
        '(?:b|)',
        'a{0}',
        'b{2,}',
        '\\(',
      ),
      fc
        .tuple(tie('pattern'), fc.constantFrom('', '*', '+', '?', '{2}', '{1,2}?'))
        .map(([inner, times]) => `(${inner})${times}`),
      fc.tuple(fc.constantFrom('=', '!'), tie('pattern')).map(([kind, inner]) => `(?${kind}${inner})`),
    ),
  }));
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '-'), maxLength: 5 });
  fc.assert(
    fc.property(pattern, text, (source, subject) => {
      const expected = new RegExp(source, source.includes('\\-') ? '' : 'u').test(subject);
      expect(new PatternAutomaton(source).matches(subject, new WorkLimit(1e6))).toBe(expected);
    }),
    { seed: 1, numRuns: 1500 },
  );
});
