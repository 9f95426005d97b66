import { describe, expect, test } from '@jest/globals';
import { defineTarget } from '../../src/core/targets/target.js';
import { TARGET_IDS, targetNamed } from '../../src/core/targets/registry.js';
import {
  adapt,
  adaptList,
  adaptParameter,
  closed,
  convertAdapted,
  integer,
  object,
  string,
} from '../support/adapting.js';

const NULL = { type: 'null' };
const ref = (name) => ({ $ref: `#/$defs/${name}` });
const list = (items, rest = {}) => ({ type: 'array', items, ...rest });

/** Each row is a name, a parameter, what becomes of it, and whether that is lossy. */
function rewrites(target, rows, rest = {}) {
  test.each(rows.map(([name, before, after, lossy = 'exact']) => [name, lossy, before, after]))(
    '%s (%s)',
    async (_, lossy, before, after) => {
      const { p, isLossy, fallback } = await adaptParameter(before, target, rest);
      expect(fallback).toBeUndefined();
      expect(p).toEqual(after);
      expect(isLossy).toBe(lossy === 'lossy');
    },
  );
}

describe('every target', () => {
  // These refuse or drop references.
  test.each(TARGET_IDS.filter((id) => !/:openapi|ollama|opencode|claude-desktop/.test(id)))(
    '%s does not change a tool that it accepts',
    async (target) => {
      const schema = closed(
        { a: { ...string, enum: ['x'] }, b: list(ref('b')) },
        { $defs: { b: integer, unused: string } },
      );
      expect((await adapt(schema, target)).isUntouched).toBe(true);
    },
  );

  rewrites('mcp', [
    ['upper-case type', { type: 'STRING' }, string],
    ["a language's type name", { type: ['int', null] }, { type: ['integer', 'null'] }],
    ['type any', { type: 'any' }, {}],
    ["YAML's null as a type", { anyOf: [string, { type: null }] }, { anyOf: [string, NULL] }],
    ['null for a keyword', { ...string, enum: null, default: null }, { ...string, default: null }],
    ['an empty list as properties', { type: 'object', properties: [] }, { type: 'object', properties: {} }],
    [
      'required flags',
      { properties: { a: { required: true }, b: { required: false } } },
      { properties: { a: {}, b: {} }, required: ['a'] },
    ],
    ['a repeated required name', object({ a: string }, { required: ['a', 'a'] }), object({ a: string })],
    ['an older tuple', list([string], { additionalItems: false }), list(false, { prefixItems: [string] })],
    [
      'older bounds',
      { minimum: 0, exclusiveMinimum: true, maximum: 9, exclusiveMaximum: false },
      { exclusiveMinimum: 0, maximum: 9 },
    ],
    ['a boolean parameter', true, {}],
    ['a header on a number', { type: 'number', 'x-mcp-header': 'N' }, { type: 'number' }, 'lossy'],
  ]);

  test.each([
    [{}, { type: 'object' }],
    [
      { type: ['object', 'null'], properties: {} },
      { type: 'object', properties: {} },
    ],
    [{ city: string, required: ['city'] }, object({ city: string })],
  ])('the root %j becomes an object', async (before, after) => {
    expect((await adapt(before, 'anthropic')).schema).toEqual(after);
  });

  test('a change to a parameter of a bare map points at that parameter', async () => {
    const { changes } = await adapt({ tags: { type: 'array' } }, 'openai-chat');
    expect(changes[1]).toMatchObject({ pointer: '/tags', message: expect.stringContaining('to "tags"') });
  });

  test('each use of a YAML anchor is listed in its own place', async () => {
    const yaml = '- {name: a, inputSchema: {type: object, properties: {a: &list {type: array}, b: *list}}}';
    const { changes } = await adaptList(yaml, 'openai-chat', [], 'tools.yaml');
    expect(changes.map(({ at }) => at.at(-1))).toEqual(['a', 'b']);
    expect((await adaptList(yaml, 'mcp', [], 'tools.yaml')).changes).toEqual([]);
  });

  test('a root that is not an object cannot be repaired', async () => {
    expect((await adapt(string, 'anthropic')).isUntouched).toBe(true);
    expect((await adapt(string, 'anthropic:strict')).fallback.problem).toMatch(/does not describe an object/);
  });

  test('merging does not hide a mistake', async () => {
    const schema = {
      type: 'object',
      allOf: [object({ a: string }), object({ b: string }, { required: 'b' })],
    };
    expect((await adapt(schema, 'anthropic')).isUntouched).toBe(true);
    expect((await adapt(schema, 'anthropic:strict')).fallback.pointer).toBe('/allOf/1/required');
  });

  test('declared older syntax is upgraded, with its declaration, only where the target needs it', async () => {
    const $schema = 'http://json-schema.org/draft-07/schema#';
    const schema = object(
      { a: list([string]), b: { $ref: '#/properties/a/items/0' } },
      { $schema, dependencies: { a: ['b'] } },
    );
    expect((await adapt(schema, 'mcp')).isUntouched).toBe(true);
    expect((await adapt(schema, 'anthropic')).schema).toEqual(
      object(
        { a: { type: 'array', prefixItems: [string] }, b: ref('0') },
        {
          $schema: 'https://json-schema.org/draft/2020-12/schema',
          dependentRequired: { a: ['b'] },
          $defs: { 0: string },
        },
      ),
    );
  });

  test('an output schema is only made readable', async () => {
    const outputSchema = {
      $schema: 'http://json-schema.org/draft-07/schema#',
      properties: { a: { type: 'array' } },
    };
    const { tools } = await adaptList([{ name: 'a', inputSchema: { type: 'object' }, outputSchema }], 'mcp');
    expect(tools[0].outputSchema.root).toEqual({
      ...outputSchema,
      type: 'object',
      $schema: 'https://json-schema.org/draft/2020-12/schema',
    });
  });

  test('an empty description is omitted for Bedrock', async () => {
    const { tools } = await adaptList(
      [{ name: 'a', description: '', inputSchema: { type: 'object' } }],
      'bedrock',
    );
    expect(tools[0].description).toBeUndefined();
  });

  test('a changed fact changes the rewrite', async () => {
    const strict = targetNamed('anthropic:strict');
    const keywords = [{ ...strict.limits.keywords[0], keywords: ['pattern'] }];
    const changed = defineTarget({
      ...strict.plain,
      variants: { strict: { strict: true, limits: { ...strict.limits, keywords } } },
    });
    const { p } = await adaptParameter(
      { type: ['string', 'integer'], pattern: 'a', minimum: 1 },
      changed.variants[0],
    );
    expect(p).toEqual({ type: ['string', 'integer'], minimum: 1, description: '(pattern: /a/)' });
  });

  test('a finding in a rewritten schema points to its cause in the source', async () => {
    const schema = {
      type: 'object',
      allOf: [ref('a')],
      $defs: { a: object({ 'n[]': integer }) },
    };
    const { outputProblems, changes } = await convertAdapted(schema, 'anthropic:strict');
    expect(outputProblems.map(({ pointer }) => pointer)).toEqual(['/0/inputSchema/$defs/a/properties/n[]']);
    expect(changes.map(({ pointer }) => pointer)).toContain('/0/inputSchema/allOf');
  });
});

describe('a root that the target requires to be one object', () => {
  const circle = object({ kind: { const: 'circle' }, radius: integer });
  const square = object({ kind: { const: 'square' }, side: integer });

  test('allOf and references merge without loss', async () => {
    const schema = { allOf: [ref('a'), object({ b: string })], $defs: { a: object({ a: integer }) } };
    const { schema: merged, isLossy } = await adapt(schema, 'anthropic');
    expect(merged).toEqual(object({ b: string, a: integer }));
    expect(isLossy).toBe(false);
  });

  test('a union keeps every parameter, and the description says which go together', async () => {
    const { schema, changes } = await adapt({ type: 'object', oneOf: [circle, square] }, 'anthropic');
    expect(schema).toEqual({
      type: 'object',
      properties: { kind: { type: 'string', enum: ['circle', 'square'] }, radius: integer, side: integer },
      required: ['kind'],
      description:
        '(oneOf: [{"properties": {"kind": {"const": "circle"}}, "required": ["kind", "radius"]}, {"properties": {"kind": {"const": "square"}}, "required": ["kind", "side"]}])',
    });
    expect(changes).toMatchObject([{ pointer: '/oneOf', lossy: true }]);
  });

  test('a parameter that the branches define differently accepts both definitions', async () => {
    const { schema } = await adapt(
      { anyOf: [object({ id: string }), object({ id: integer })] },
      'openai-chat',
    );
    expect(schema.properties.id).toEqual({ anyOf: [string, integer] });
  });

  test('properties that a branch adds to a nested object stay allowed after closing', async () => {
    const branches = [object({ options: object({ a: string }) }), object({ options: object({ b: string }) })];
    const { schema } = await adapt(
      object({ options: object({ shared: string }) }, { anyOf: branches }),
      'anthropic:strict',
    );
    expect(Object.keys(schema.properties.options.properties)).toEqual(['shared', 'a', 'b']);
  });

  test('a union with a map among its branches is not closed', async () => {
    const { fallback } = await adapt(
      { anyOf: [circle, { type: 'object', additionalProperties: string }] },
      'openai-chat:strict',
    );
    expect(fallback.problem).toMatch(/is a map/);
  });

  test.each(['mcp', 'gemini', 'gemini-declarations'])('%s keeps the union', async (target) => {
    const { jsonSchema, isLossy } = await adapt({ type: 'object', oneOf: [circle, square] }, target);
    expect(jsonSchema.oneOf).toHaveLength(2);
    expect(isLossy).toBe(false);
  });
});

describe('openai-chat', () => {
  const letters = '^\\p{L}+$';
  rewrites('openai-chat', [
    ['an array without items', { type: 'array' }, list({})],
    [
      'a Unicode property',
      { ...string, pattern: letters },
      { ...string, description: '(pattern: /^\\p{L}+$/)' },
      'lossy',
    ],
    ['a named group', { ...string, pattern: '(?<a>x)[(?<b>]' }, { ...string, pattern: '(x)[(?<b>]' }],
    [
      'a refused pattern under not',
      { not: { pattern: letters } },
      { description: '(not: {"pattern": "^\\\\p{L}+$"})' },
      'lossy',
    ],
    [
      'a refused pattern for keys',
      { patternProperties: { '\\p{L}': {} }, additionalProperties: false },
      { description: '(patternProperties: {"\\\\p{L}": {}}, additionalProperties: false)' },
      'lossy',
    ],
    ['an $id that is a title', { ...string, $id: 'A title' }, string],
  ]);
});

describe('openai-chat:strict', () => {
  const target = 'openai-chat:strict';
  const $defs = { a: object({ a: string }) };
  rewrites(
    target,
    [
      ['oneOf of different types', { oneOf: [string, integer] }, { anyOf: [string, integer] }],
      [
        'oneOf that may overlap',
        { oneOf: [integer, { type: 'number' }] },
        { anyOf: [integer, { type: 'number' }], description: '(exactly one of the alternatives must match)' },
        'lossy',
      ],
      [
        'oneOf with a discriminator',
        { oneOf: [object({ k: { enum: [1] } }), object({ k: { enum: [2] } })] },
        { anyOf: [closed({ k: { ...integer, enum: [1] } }), closed({ k: { ...integer, enum: [2] } })] },
      ],
      ['allOf of objects', { allOf: [ref('a'), object({ b: string })] }, closed({ b: string, a: string })],
      [
        'allOf of closed objects',
        { allOf: [closed({ a: string }), closed({ b: string })] },
        closed({ a: string, b: string }),
        'lossy',
      ],
      [
        'allOf of patterns',
        { ...string, allOf: [{ pattern: 'a' }, { pattern: 'b' }] },
        { ...string, pattern: 'a', description: '(allOf: [{"pattern": "b"}])' },
        'lossy',
      ],
      [
        'a described reference',
        { allOf: [ref('a')], description: 'A.' },
        { anyOf: [ref('a')], description: 'A.' },
      ],
      ['a reference that repeats its type', { ...ref('a'), type: 'object' }, ref('a')],
      [
        'properties next to anyOf',
        object({ a: string }, { anyOf: [object({ b: string }), object({ c: string })] }),
        { anyOf: [closed({ a: string, b: string }), closed({ a: string, c: string })] },
      ],
      ['const next to enum', { ...string, const: 'a', enum: ['a', 1] }, { ...string, const: 'a' }],
      ['a lone const', { const: 1 }, { type: 'integer', const: 1 }],
      [
        'a format that it lacks',
        { ...string, format: 'uri', description: 'Link.' },
        { ...string, description: 'Link. (format: "uri")' },
        'lossy',
      ],
      ['uniqueItems that is off', list(string, { uniqueItems: false }), list(string)],
      ['a uniform tuple', list(false, { prefixItems: [integer, integer] }), list(integer, { maxItems: 2 })],
      ['the nullable flag', { ...string, nullable: true }, { type: ['string', 'null'] }],
      [
        'an enum on the null branch',
        { anyOf: [string, { ...NULL, enum: ['a'] }] },
        { anyOf: [string, NULL] },
        'lossy',
      ],
      [
        'a remark on a reference',
        { ...string, not: ref('a') },
        {
          ...string,
          description:
            '(not: {"type": "object", "properties": {"a": {"type": "string"}}, "required": ["a"]})',
        },
        'lossy',
      ],
    ],
    { $defs },
  );

  test.each([
    [
      { ...string, enum: ['a'] },
      { type: ['string', 'null'], enum: ['a', null] },
    ],
    [
      { type: ['string', 'null'], enum: ['a'] },
      { type: ['string', 'null'], enum: ['a', null] },
    ],
    [
      { ...string, const: 'a', title: 'A' },
      { title: 'A', anyOf: [{ ...string, const: 'a' }, NULL] },
    ],
    [{ anyOf: [string, integer] }, { anyOf: [string, integer, NULL] }],
    [{ anyOf: [string, NULL], default: null }, { anyOf: [string, NULL] }],
    [
      { $ref: '#', description: 'Next.' },
      { description: 'Next.', anyOf: [{ $ref: '#' }, NULL] },
    ],
  ])('the optional %j', async (before, after) => {
    expect((await adaptParameter(before, target, { required: [] })).schema).toEqual(closed({ p: after }));
  });

  test('a reference to an optional property does not become nullable with it', async () => {
    const { schema } = await adapt(
      object({ a: string, b: { $ref: '#/properties/a' } }, { required: ['b'] }),
      target,
    );
    expect(schema).toEqual(
      closed({ a: { type: ['string', 'null'] }, b: ref('a') }, { $defs: { a: string } }),
    );
  });

  test('references into an OpenAPI document are followed', async () => {
    const components = { a: object({ b: { $ref: '#/components/b' } }), b: string };
    const { schema, changes } = await adaptParameter({ $ref: '#/components/a' }, target, { components });
    expect(changes.map(({ pointer }) => pointer)).toContain('/components/a/properties/b/$ref');
    expect(schema.$defs).toEqual({ a: closed({ b: ref('b') }), b: string });
  });

  test('a parameter that only a condition declares is kept', async () => {
    const condition = { if: { properties: { a: { const: 'x' } } }, then: object({ b: integer }) };
    const { schema } = await adapt(object({ a: string }, condition), target);
    expect(schema.properties).toEqual({ a: string, b: { type: ['integer', 'null'] } });
    expect(schema.description).toMatch(/^\(if: .*, then: .*\)$/);
  });

  test('a map that nothing refers to does not stop the tool', async () => {
    const { schema } = await adapt(object({ a: string }, { $defs: { map: { type: 'object' } } }), target);
    expect(schema).toEqual(closed({ a: string }));
  });

  test('the root never becomes nullable', async () => {
    expect((await adapt(closed({ a: string }, { nullable: true }), target)).schema).toEqual(
      closed({ a: string }),
    );
  });

  test('a tool without parameters', async () => {
    expect((await adapt({ type: 'object' }, target)).schema).toEqual(closed({}));
  });

  test.each([
    ['has "city" outside "properties"', { type: 'object', city: { description: 'A city.' } }],
    ['"p" allows items of any type', object({ p: { type: 'array' } })],
    ['"p" allows a value of any type', object({ p: true })],
    ['the parts of "p" contradict each other', object({ p: { allOf: [string, integer] } })],
    ['has 1,001 enum values (at most 1,000)', object({ p: { ...integer, enum: [...Array(1001).keys()] } })],
    ['level 11 (at most 10 levels)', [...Array(11)].reduce((p) => object({ p }), string)],
  ])('falls back: %s', async (reason, schema) => {
    const { fallback, tool } = await adapt(schema, target);
    expect(fallback.problem).toContain(reason);
    expect(tool.strict).toBe(false);
    expect(tool.schema.root.additionalProperties).toBeUndefined();
  });
});

describe.each(['anthropic:strict', 'bedrock:strict'])('%s', (target) => {
  rewrites(target, [
    [
      'an optional property',
      object({ a: string }, { required: [] }),
      closed({ a: string }, { required: [] }),
    ],
    [
      'bounds',
      { ...integer, description: 'Size.', minimum: 1, maximum: 9 },
      { ...integer, description: 'Size. (minimum: 1, maximum: 9)' },
      'lossy',
    ],
    [
      'minItems',
      list(string, { minItems: 3 }),
      list(string, { minItems: 1, description: '(minItems: 3)' }),
      'lossy',
    ],
    ['a nullable enum', { type: ['string', 'null'], enum: ['a', null] }, { enum: ['a', null] }],
    ["OpenAI's nullable enum", { type: ['string', 'null'], enum: ['a'] }, { enum: ['a', null] }, 'lossy'],
    [
      'a type next to anyOf',
      { ...string, anyOf: [{ format: 'uri' }, { format: 'uuid' }] },
      {
        anyOf: [
          { ...string, format: 'uri' },
          { ...string, format: 'uuid' },
        ],
      },
    ],
    [
      'allOf that it takes',
      {
        allOf: [
          { ...string, pattern: 'a' },
          { ...string, pattern: 'b' },
        ],
      },
      {
        allOf: [
          { ...string, pattern: 'a' },
          { ...string, pattern: 'b' },
        ],
      },
    ],
    [
      'allOf of objects',
      { allOf: [object({ a: string }), object({ b: string })] },
      closed({ a: string, b: string }),
    ],
  ]);

  test('a recursive tool stays non-strict', async () => {
    const schema = object({ next: { $ref: '#' } }, { required: [] });
    expect(await adapt(schema, target)).toMatchObject({
      schema,
      fallback: { pointer: '/properties/next/$ref' },
    });
  });
});

describe('gemini-declarations', () => {
  test('a required name is declared in the branch that requires it', async () => {
    const { schema, isLossy } = await adapt(
      object({ a: string }, { required: [], anyOf: [{ required: ['a'] }] }),
      'gemini-declarations',
    );
    expect(schema.anyOf).toEqual([{ required: ['a'], properties: { a: {} } }]);
    expect(isLossy).toBe(false);
  });

  test('a loop of required properties is opened, and only on the loop', async () => {
    const $defs = {
      term: { anyOf: [integer, ref('sum')] },
      sum: object({ sign: string, left: ref('term') }),
    };
    const { schema, isLossy } = await adaptParameter(ref('term'), 'gemini-declarations', { $defs });
    expect(schema.required).toEqual(['p']);
    expect(schema.$defs.sum).toMatchObject({ required: ['sign'], description: '(required: ["left"])' });
    expect(isLossy).toBe(true);
  });
});

describe('gemini-declarations:openapi', () => {
  const STRING = { type: 'STRING' };
  rewrites(
    'gemini-declarations:openapi',
    [
      ['const', { const: 'a' }, { ...STRING, enum: ['a'] }],
      [
        'a null branch',
        { anyOf: [ref('a'), NULL], description: 'P.', default: null },
        { ...STRING, description: 'P.\n\nA.', nullable: true },
      ],
      [
        'nullable next to a reference',
        { ...ref('a'), nullable: true },
        { ...STRING, description: 'A.', nullable: true },
        'lossy',
      ],
      [
        "an integer's exclusive bounds",
        { ...integer, exclusiveMinimum: 0, exclusiveMaximum: 9.5 },
        { type: 'INTEGER', minimum: 1, maximum: 9 },
      ],
      [
        "a number's exclusive bound",
        { type: 'number', exclusiveMinimum: 0 },
        { type: 'NUMBER', minimum: 0, description: '(exclusiveMinimum: 0)' },
        'lossy',
      ],
      [
        "Pydantic 1's wrapped reference",
        { allOf: [ref('a')], default: 'x' },
        { ...STRING, description: 'A.', default: 'x' },
      ],
      ['both booleans listed', { type: 'boolean', enum: [true, false] }, { type: 'BOOLEAN' }],
      ['a free-form object', { type: 'object' }, { type: 'OBJECT' }],
      [
        'an open object',
        object({ a: string }, { additionalProperties: true }),
        object({ a: STRING }, { type: 'OBJECT' }),
      ],
      [
        'a closed object',
        closed({ a: string }),
        object({ a: STRING }, { type: 'OBJECT', description: '(additionalProperties: false)' }),
        'lossy',
      ],
      ['an extension', { ...string, 'x-order': 1, $comment: 'Old.' }, STRING, 'lossy'],
    ],
    { $defs: { a: { ...string, description: 'A.' } } },
  );
});
