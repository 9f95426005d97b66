import { describe, expect, test } from '@jest/globals';
import { toJsonText } from '../../src/core/model/json/text.js';
import { TARGET_IDS, TARGETS } from '../../src/core/targets/registry.js';
import { adapt, adaptList, adaptParameter, closed, integer, object, string } from '../support/adapting.js';

const OPENAI = 'openai-chat:strict';
const OPENAPI = 'gemini-declarations:openapi';
/** Those that require every node to have a type. */
const VARIANTS = TARGETS.filter(
  (target) => target.limits !== target.plain.limits && target.limits.missingType,
).map(({ id }) => id);

/** Mistakes that other converters have made. Those about names are in names.test.ts. */
describe.each(TARGET_IDS)('%s', (target) => {
  test('parameters named like keywords stay, and stay required', async () => {
    const names = 'title pattern properties definitions type required const oneOf default format items'.split(
      ' ',
    );
    const properties = Object.fromEntries(names.map((name) => [name, string]));
    const { jsonSchema, fallback } = await adapt(
      object({ ...properties, inner: object(properties) }),
      target,
    );
    expect(fallback).toBeUndefined();
    expect(jsonSchema.required).toEqual([...names, 'inner']);
    const { inner, ...outer } = jsonSchema.properties;
    expect(outer).toEqual(properties);
    expect(inner.properties).toEqual(properties);
  });

  test('the contents of default are data', async () => {
    const data = { type: ['OBJECT'], properties: { a: { const: 1 } }, oneOf: [], $ref: '#/nowhere' };
    const { p, fallback } = await adaptParameter(object({ a: string }, { default: data }), target);
    expect(fallback).toBeUndefined();
    expect(p.default).toEqual(data);
  });

  test('the source keeps every keyword, for whatever validates against it', async () => {
    const schema = {
      properties: { n: { type: 'INTEGER', minimum: 1, $ref: '#/$defs/n' } },
      $defs: { n: { const: 1 } },
    };
    const { input } = await adaptList([{ name: 'a.b c', inputSchema: schema }], target);
    expect(toJsonText(input[0].schema.root, '')).toBe(toJsonText(schema, ''));
    expect(input[0].name).toBe('a.b c');
  });

  test('an unresolvable reference is not dropped', async () => {
    const { p } = await adaptParameter({ $ref: 'https://example.com/a.json' }, target);
    expect(p).toEqual({ $ref: 'https://example.com/a.json' });
  });

  test('key order, large numbers and awkward keys survive a rewrite', async () => {
    const properties =
      '{"b": {"type": "string"}, "10": {"type": "string"}, "__proto__": {"type": "integer", "default": 9007199254740993}}';
    const text = `[{"name": "a", "inputSchema": {"properties": ${properties}, "required": ["b", "10", "__proto__"]}}]`;
    const { tools } = await adaptList(text, target);
    expect(toJsonText(tools[0].schema.root.properties, '').toLowerCase()).toBe(properties);
  });
});

describe.each(VARIANTS)('%s', (target) => {
  test('definitions named like keywords are names', async () => {
    const schema = object(
      { a: { $ref: '#/$defs/oneOf' } },
      { $defs: { oneOf: { $ref: '#/$defs/not' }, not: string } },
    );
    const { jsonSchema } = await adapt(schema, target);
    if (target === OPENAPI) expect(jsonSchema.properties.a).toEqual(string);
    else expect(jsonSchema.$defs).toEqual(schema.$defs);
  });

  test.each([
    ['a map', { type: 'object', additionalProperties: string }],
    ['a map with some known keys', object({ a: string }, { additionalProperties: string })],
    ['a map with patterned keys', { type: 'object', patternProperties: { format: string } }],
    ['a value of any type', { description: 'Anything.' }],
  ])('%s is never closed or narrowed', async (_, parameter) => {
    const { p, fallback, tool } = await adaptParameter(parameter, target);
    expect(p).toEqual(parameter);
    expect(fallback.pointer).toMatch(/^\/properties\/p/);
    expect(tool.strict).not.toBe(true);
    expect(tool.schema.dialect).toBe('json-schema');
  });

  test('keywords next to a reference add to its target instead of replacing it', async () => {
    const $defs = { a: object({ x: string }) };
    const { jsonSchema } = await adapt(
      object({ p: { $ref: '#/$defs/a', ...object({ y: integer }) } }, { $defs }),
      target,
    );
    expect(jsonSchema.properties.p).toMatchObject({
      properties: { x: string, y: integer },
      required: ['y', 'x'],
    });
  });

  test('a tuple keeps the types of its positions', async () => {
    const { jsonSchema, isLossy } = await adapt(
      object({ p: { type: 'array', items: [string, integer] } }),
      target,
    );
    expect(jsonSchema.properties.p.items).toEqual({ anyOf: [string, integer] });
    expect(jsonSchema.properties.p.description).toBe(
      '(prefixItems: [{"type": "string"}, {"type": "integer"}])',
    );
    expect(isLossy).toBe(true);
  });
});

test('the tighter of two bounds survives next to a reference', async () => {
  const $defs = { n: { type: 'integer', minimum: 5, maximum: 100 } };
  const { p, isLossy } = await adaptParameter({ $ref: '#/$defs/n', minimum: 1, maximum: 10 }, OPENAI, {
    $defs,
  });
  expect(p).toEqual({ type: 'integer', minimum: 5, maximum: 10 });
  expect(isLossy).toBe(false);
});

test.each([OPENAI, 'anthropic:strict'])('%s does not close a free-form object', async (target) => {
  for (const parameter of [{ type: 'object' }, { type: 'object', properties: {} }]) {
    const { p, fallback } = await adaptParameter(parameter, target);
    expect(p).toEqual(parameter);
    expect(fallback.problem).toBe(
      'The tool stays non-strict, because "p" is a free-form object, and closing it would allow only {}.',
    );
  }
});

test('an optional parameter that becomes required can be null, and the change says what null means', async () => {
  const { schema, changes } = await adapt(closed({ a: string }, { required: [] }), OPENAI);
  expect(schema).toEqual(closed({ a: { type: ['string', 'null'] } }));
  expect(changes).toEqual([
    {
      pointer: '/properties/a',
      lossy: false,
      message: 'Made "a" required and nullable: null means that it is omitted.',
    },
  ]);
});

test('it is a loss when null already meant something else than leaving the parameter out', async () => {
  const nullable = { type: ['string', 'null'] };
  expect((await adaptParameter(nullable, OPENAI, { required: [] })).isLossy).toBe(true);
  expect((await adaptParameter({ ...nullable, default: null }, OPENAI, { required: [] })).isLossy).toBe(
    false,
  );
});

test('a null branch gets no copy of the enum', async () => {
  const parameter = { enum: ['a', null], anyOf: [string, { type: 'null' }] };
  const { p } = await adaptParameter(parameter, OPENAI);
  expect(p.anyOf).toEqual([
    { type: 'string', enum: ['a'] },
    { type: 'null', enum: [null] },
  ]);
  const split = await adaptParameter({ type: ['string', 'integer', 'null'], enum: ['a', 1, null] }, OPENAPI);
  expect(split.p.anyOf.at(-1)).toEqual({ type: 'NULL' });
});

test('a type list leaves nothing but annotations next to its anyOf', async () => {
  const parameter = { description: 'Size.', type: ['string', 'integer'], minimum: 1, pattern: '^a' };
  const { p, isLossy } = await adaptParameter(parameter, OPENAPI);
  expect(p).toEqual({
    description: 'Size.',
    anyOf: [
      { type: 'STRING', pattern: '^a' },
      { type: 'INTEGER', minimum: 1 },
    ],
  });
  expect(isLossy).toBe(false);
});

test('enum members are never turned into strings', async () => {
  expect((await adaptParameter({ enum: ['a', null] }, OPENAPI)).p).toEqual({
    type: 'STRING',
    enum: ['a'],
    nullable: true,
  });
  expect((await adaptParameter({ enum: [1, 2] }, OPENAPI)).p).toEqual({
    type: 'INTEGER',
    description: '(enum: [1, 2])',
  });
  expect((await adaptParameter({ ...string, enum: ['', 'a'] }, OPENAPI)).p).toEqual({
    type: 'STRING',
    description: '(enum: ["", "a"])',
  });
});

test('a cycle of references ends in a fallback', async () => {
  const schema = object({ child: { $ref: '#' } }, { required: [] });
  const { fallback, jsonSchema } = await adapt(schema, OPENAPI);
  expect(fallback).toEqual({
    pointer: '/properties/child/$ref',
    problem:
      'The tool gets "parametersJsonSchema" instead of "parameters", because "child" is recursive, through "#".',
  });
  expect(jsonSchema).toEqual(schema);
});

test('a tool that falls back says so with "strict": false, which Responses does not assume', async () => {
  const { tool } = await adaptParameter({ type: 'object' }, 'openai-responses:strict');
  expect(tool.strict).toBe(false);
});

test('an unknown keyword is removed if the target has an allow-list', async () => {
  const { p } = await adaptParameter({ ...string, widget: 'textarea' }, OPENAPI);
  expect(p).toEqual({ type: 'STRING', description: '(widget: "textarea")' });
});

test.each([OPENAI, 'anthropic:strict', OPENAPI])('%s keeps what it no longer refuses', async (target) => {
  // Anthropic still documents length limits as refused.
  const lengths = target === 'anthropic:strict' ? {} : { minLength: 1, maxLength: 9 };
  const parameter = { type: 'string', pattern: '^a', ...lengths, default: 'a', title: 'P' };
  expect((await adapt(object({ p: parameter }), target)).jsonSchema.properties.p).toEqual(parameter);
});

test('parametersJsonSchema needs none of the lossy rewriting', async () => {
  const parameter = {
    oneOf: [{ const: 1 }, { type: ['string', 'null'] }, closed({ a: { $ref: '#/$defs/a' } })],
  };
  const { jsonSchema, isLossy } = await adaptParameter(parameter, 'gemini-declarations', {
    $defs: { a: string },
  });
  expect(jsonSchema.properties.p).toEqual({ oneOf: [{ enum: [1] }, ...parameter.oneOf.slice(1)] });
  expect(isLossy).toBe(false);
});
