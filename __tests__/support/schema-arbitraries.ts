import fc from 'fast-check';
import { SchemaIndex } from '../../src/core/schema/schema-index.js';
import { mapSubschemas } from '../../src/core/schema/walk.js';

/** Few names and values, so that parts of a schema often speak of the same property and often agree. */
const NAMES = ['a', 'b', 'type', 'properties', 'title', 'pattern'];
const STRINGS = ['', 'a', 'ab', 'B1', 'say "a"', '2026-01-02', 'https://example.com/'];
const NUMBERS = [-1, 0, 1, 1.5, 2, 3, 10];
const PATTERNS = ['^a', 'b$', '^(?!b)', '^\\p{L}+$', '^(?<first>a)', '\\ba'];

const some = (values, minLength = 1) => fc.shuffledSubarray(values, { minLength, maxLength: 3 });
const rarely = (arbitrary, oneIn = 5) =>
  fc.oneof({ weight: oneIn - 1, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
const defined = (object) => Object.fromEntries(Object.entries(object).filter(([, v]) => v !== undefined));
const node = (fields) => fc.record(fields, { noNullPrototype: true }).map(defined);
const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const both = (a, b) => fc.tuple(a, b).map(([first, second]) => ({ ...first, ...second }));
const typed = (type) => weighted([8, fc.constant(type)], [2, fc.constant([type, 'null'])]);

const annotations = node({
  description: rarely(fc.constantFrom('One.', 'Two.'), 3),
  default: rarely(fc.constantFrom(null, { type: 'object', const: 1 }), 12),
  examples: rarely(fc.constant([{ oneOf: [] }]), 20),
  'x-note': rarely(fc.constant(1), 30),
});

const scalar = weighted(
  [
    4,
    node({
      type: typed('string'),
      minLength: rarely(fc.constant(1)),
      pattern: rarely(fc.constantFrom(...PATTERNS)),
      format: rarely(fc.constantFrom('date', 'uri'), 10),
    }),
  ],
  [
    4,
    node({
      type: fc.oneof(typed('integer'), typed('number')),
      minimum: rarely(fc.constantFrom(0, 1)),
      exclusiveMinimum: rarely(fc.constantFrom(-1, 0, 1.5), 8),
      exclusiveMaximum: rarely(fc.constantFrom(3, 2.5), 8),
      multipleOf: rarely(fc.constant(2), 12),
    }),
  ],
  [1, node({ type: fc.constantFrom('boolean', 'null') })],
  [2, node({ type: rarely(typed('string'), 2), enum: some(STRINGS) })],
  [1, node({ enum: some([...STRINGS.slice(0, 3), ...NUMBERS.slice(1, 4), null, true]) })],
  [2, node({ const: fc.constantFrom('a', 'ab', 1, true, null) })],
  [1, node({ type: some(['string', 'integer', 'boolean', 'null']), minLength: rarely(fc.constant(1)) })],
);

const reference = node({
  $ref: fc.constantFrom('#/$defs/A', '#/$defs/A', '#/$defs/B', '#/$defs/B/properties/a', '#'),
});

function objectOf(value) {
  return fc
    .tuple(
      fc.uniqueArray(fc.tuple(fc.constantFrom(...NAMES), value), {
        selector: ([name]) => name,
        minLength: 1,
        maxLength: 3,
      }),
      fc.nat(3),
      rarely(weighted([12, fc.constant(false)], [1, fc.constant(true)], [1, scalar])),
    )
    .map(([entries, required, additionalProperties]) =>
      defined({
        type: 'object',
        properties: Object.fromEntries(entries),
        required: required === 0 ? undefined : entries.slice(0, required).map(([name]) => name),
        additionalProperties,
      }),
    );
}

const combinator = (member, keywords = ['anyOf', 'oneOf', 'allOf']) =>
  fc
    .tuple(fc.constantFrom(...keywords), fc.array(member, { minLength: 1, maxLength: 3 }))
    .map(([keyword, members]) => ({ [keyword]: members }));

/** An object with parts that apply to the same value. */
function composedOf(value, leaf) {
  const plain = objectOf(value);
  const part = weighted([6, plain], [1, leaf.filter(({ $ref }) => $ref === '#/$defs/A')]);
  const eitherRequired = plain.map((schema) => ({
    ...schema,
    anyOf: Object.keys(schema.properties).map((name) => ({ required: [name] })),
  }));
  const conditional = both(plain, node({ if: plain, then: plain, else: rarely(plain) }));
  return weighted(
    [10, plain],
    [3, both(fc.constant({ type: 'object' }), combinator(part))],
    [2, both(plain, combinator(plain))],
    [1, eitherRequired],
    [1, conditional],
  );
}

function valueOf(depth, leaf) {
  if (depth === 0) return both(leaf, annotations);
  const inner = valueOf(depth - 1, leaf);
  const array = node({
    type: typed('array'),
    items: inner,
    minItems: rarely(fc.constantFrom(1, 2)),
    maxItems: rarely(fc.constant(2)),
    uniqueItems: rarely(fc.boolean(), 10),
  });
  const tuple = node({
    type: fc.constant('array'),
    prefixItems: fc.array(inner, { minLength: 1, maxLength: 2 }),
    items: rarely(fc.oneof(fc.constant(false), scalar), 2),
  });
  const shape = weighted(
    [30, leaf],
    [8, array],
    [2, tuple],
    [12, composedOf(inner, fc.oneof(leaf, reference))],
    [6, combinator(inner, ['anyOf', 'oneOf'])],
    [2, both(scalar, combinator(scalar))],
    [1, both(scalar, node({ not: scalar }))],
    [1, fc.constantFrom({}, { type: 'object' }, { type: 'array' })],
  );
  return both(shape, annotations);
}

const leaf = weighted([6, scalar], [1, reference]);
const withA = (schema) => ({ ...schema, properties: { a: { type: 'string' }, ...schema.properties } });

/** A well-formed input schema with most of what JSON Schema can say. Its definitions may be recursive. */
export const inputSchemas = fc
  .tuple(
    composedOf(valueOf(2, leaf), reference),
    objectOf(valueOf(0, leaf)),
    objectOf(valueOf(0, scalar)).map(withA),
  )
  .map(([root, A, B]) => (JSON.stringify(root).includes('#/$defs') ? { ...root, $defs: { A, B } } : root));

const KEYWORDS = `type properties required items prefixItems additionalProperties patternProperties enum const anyOf oneOf
  allOf not if then dependencies $ref $defs $id $schema description nullable pattern minItems exclusiveMinimum __proto__`;
const JUNK = [
  null,
  true,
  false,
  0,
  '',
  'object',
  '#',
  '#/properties',
  '#/$defs/A',
  '(',
  [],
  [null],
  ['a'],
  [{}],
  [true],
  {},
  { a: 1 },
  { $ref: '#' },
];

/** The same with a few keywords set to values of any shape. */
export const brokenSchemas = fc
  .tuple(
    inputSchemas,
    fc.array(fc.tuple(fc.nat(), fc.constantFrom(...KEYWORDS.split(/\s+/)), fc.constantFrom(...JUNK)), {
      minLength: 1,
      maxLength: 3,
    }),
  )
  .map(([schema, faults]) => {
    const copy = JSON.parse(JSON.stringify(schema));
    const { nodes } = new SchemaIndex(copy);
    for (const [n, keyword, value] of faults)
      Object.defineProperty(nodes[n % nodes.length].schema, keyword, {
        value,
        enumerable: true,
        configurable: true,
      });
    return JSON.parse(JSON.stringify(copy));
  });

/** One way through a schema's unions and conditions, so that a value is not valid only because a branch says nothing about it. */
export function oneCase(schema, pick) {
  const {
    anyOf,
    oneOf,
    if: test,
    then,
    else: otherwise,
    ...rest
  } = mapSubschemas(schema, 'json-schema', (child) =>
    typeof child === 'object' ? oneCase(child, pick) : child,
  );
  const chosen = [anyOf, oneOf, test && [{ allOf: [test, then] }, otherwise ?? {}]].filter(Boolean).map(pick);
  // Behind a double negation the choices still count, but `sample` does not see them.
  const asWritten = defined({
    oneOf: schema.oneOf,
    not: schema.not,
    if: schema.if,
    then: schema.then,
    else: schema.else,
  });
  return { ...rest, not: { not: asWritten }, allOf: [...(rest.allOf ?? [{}]), ...chosen] };
}

/** A value that is likely, though not certain, to fit a schema. `pick` chooses one of a list. */
export function sample(schema, root, pick, depth = 0) {
  const parts = [schema];
  for (const part of parts) {
    if (typeof part !== 'object' || parts.length > 20) continue;
    if (part.$ref)
      parts.push(
        part.$ref
          .split('/')
          .slice(1)
          .reduce((at, key) => at[key], root),
      );
    parts.push(...(part.allOf ?? []), ...[part.anyOf, part.oneOf].filter(Boolean).map(pick));
  }
  const all = (keyword) => parts.map((part) => part[keyword]).filter((value) => value !== undefined);
  const next = (schemas) => sample({ allOf: schemas }, root, pick, depth + 1);
  if (all('const').length > 0) return all('const')[0];
  if (all('enum').length > 0) return pick(all('enum')[0]);
  const types = all('type').length > 0 ? [all('type').at(-1)].flat() : ['string', 'number', 'null'];
  const type = depth > 5 && types.includes('null') ? 'null' : pick(types);
  if (type === 'array' && depth < 8) {
    const [prefix = []] = all('prefixItems');
    const lengths = all('items').length > 0 ? [0, 1, 2, 2, 3] : [prefix.length];
    return Array.from({ length: pick(lengths) }, (_, i) => next(i in prefix ? [prefix[i]] : all('items')));
  }
  if (type === 'object' && depth < 8) {
    const required = all('required').flat();
    const names = [...new Set(all('properties').flatMap(Object.keys))];
    const sent = names.filter((name) => required.includes(name) || (depth < 4 && pick([true, false])));
    return Object.fromEntries(
      sent.map((name) => [name, next(all('properties').flatMap((each) => each[name] ?? []))]),
    );
  }
  const values = {
    string: STRINGS,
    number: NUMBERS,
    integer: NUMBERS.filter(Number.isInteger),
    boolean: [true, false],
  };
  return pick(values[type] ?? [null]);
}
