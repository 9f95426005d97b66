import { describe, expect, test } from '@jest/globals';
import { z } from 'zod';
import { z as z3 } from 'zod/v3';
import { convert, lint, prepare } from '../../src/index.js';
import { REAL_TOOLS } from '../support/real-tools.js';
import { closed, many, mcp, named, object, text } from '../support/tools.js';

const STRICT = 'openai-chat:strict';
const nullable = { type: ['string', 'null'] };

/** The restored arguments, or the message. */
function restored(schema, args, target = STRICT) {
  const result = prepare([named('t', schema)], target).restore({ name: 't', arguments: args });
  return result.ok ? result.arguments : result.message;
}

describe('nulls', () => {
  const node = object({ name: text, children: { type: 'array', items: { $ref: '#/$defs/Node' } } });
  const branch = (kind, properties, required = []) =>
    object({ kind: { const: kind }, ...properties }, { required: ['kind', ...required] });
  const union = { anyOf: [branch('a', { x: text }), branch('b', { x: nullable }, ['x'])] };

  test.each([
    ['an added one is dropped', object({ a: text, b: text }), { a: null, b: 'x' }, { b: 'x' }],
    [
      'one that the source allows is kept',
      object({ a: nullable, b: text }),
      { a: null, b: null },
      { a: null },
    ],
    ['an item is kept', object({ a: { type: 'array', items: nullable } }), { a: [null] }, { a: [null] }],
    [
      'through recursion',
      object({ tree: { $ref: '#/$defs/Node' } }, { $defs: { Node: node } }),
      { tree: { name: null, children: [{ name: 'x', children: null }] } },
      { tree: { children: [{ name: 'x' }] } },
    ],
    [
      'by the branch of each item',
      object({ all: { type: 'array', items: union } }),
      {
        all: [
          { kind: 'a', x: null },
          { kind: 'b', x: null },
        ],
      },
      { all: [{ kind: 'a' }, { kind: 'b', x: null }] },
    ],
    ['by the branch of a merged root', union, { kind: 'a', x: null }, { kind: 'a' }],
    ['by its other branch', union, { kind: 'b', x: null }, { kind: 'b', x: null }],
    [
      'where only one may be present',
      object(
        { a: nullable, b: nullable, c: nullable },
        { oneOf: [{ required: ['a'] }, { required: ['b'] }] },
      ),
      { a: 'x', b: null, c: null },
      { a: 'x', c: null },
    ],
    [
      'in a tuple',
      object({ a: { type: 'array', prefixItems: [text, object({ b: text })] } }),
      { a: ['x', { b: null }] },
      { a: ['x', {}] },
    ],
  ])('%s', (_, schema, sent, expected) => {
    expect(restored(schema, JSON.stringify(sent))).toEqual(expected);
  });

  test('none is dropped for a target that adds none', () => {
    expect(restored(object({ a: text }), { a: null }, 'anthropic:strict')).toBe(
      'Invalid call of "t": "a" must be a string.',
    );
  });

  test('the error names the real problem, and not a null', () => {
    const schema = object({
      u: { anyOf: [branch('a', { x: text, n: { type: 'integer' } }), branch('b', { x: nullable, n: text })] },
    });
    expect(restored(schema, { u: { kind: 'a', x: null, n: 'one' } })).toBe(
      'Invalid call of "t": "u.n" must be an integer.',
    );
  });

  test('unions that share a definition take time in proportion to the call', () => {
    const next = { $ref: '#/$defs/N' };
    const schema = object(
      { next },
      { $defs: { N: { anyOf: [branch('a', { next }), branch('b', { next })] } } },
    );
    const chain = (depth, end) => (depth === 0 ? end : { kind: 'b', next: chain(depth - 1, end) });
    expect(restored(schema, { next: chain(60, { kind: 'b', next: null }) })).toEqual({
      next: chain(60, { kind: 'b' }),
    });
  });
});

test('restores the names of tools and parameters', () => {
  const schema = closed({ $filter: text, 'page[size]': text, filter: text });
  const { tools, restore, problems, changes } = prepare([named('files/read', schema)], 'anthropic:strict');
  expect([problems, lint(tools).summary.errors, changes.length]).toEqual([[], 0, 3]);
  const input = Object.fromEntries(tools[0].input_schema.required.map((name, i) => [name, `${i}`]));
  expect(restore({ name: tools[0].name, input })).toEqual({
    ok: true,
    name: 'files/read',
    arguments: { $filter: '0', 'page[size]': '1', filter: '2' },
  });
  expect(restore({ name: 'files/read' }).message).toBe(
    'There is no tool named "files/read". Did you mean "files_read_acbcbf"?',
  );
});

test.each([
  [{}, 'it must have "_filter_ba689f"'],
  [{ _filter_ba689f: { by: 1 } }, '"_filter_ba689f.by" must be a string'],
])('a message has the names that the model knows (%#)', (args, reason) => {
  expect(restored(closed({ $filter: object({ by: text }) }), args, 'anthropic')).toBe(
    `Invalid call of "t": ${reason}.`,
  );
});

test("a regular expression need not be JavaScript's", () => {
  expect(restored(closed({ a: { ...text, format: 'regex' } }), { a: '(?i)a' })).toEqual({ a: '(?i)a' });
});

test.each([
  [{ type: 'integer', maximum: 3 }, 4, 'must be at most 3'],
  [{ type: 'string', format: 'json-pointer' }, 'x', 'must have the format "json-pointer"'],
  [
    { type: 'string', format: 'date-time' },
    '2025-01-31T09:30:00',
    'must have the format "date-time", such as "2025-01-31T09:30:00Z"',
  ],
  [{ type: 'string', pattern: '^(?!x)' }, 'x', 'must match "^(?!x)"'],
  [{ type: 'string', pattern: '^(.)\\1$' }, 'xy', 'must match "^(.)\\\\1$"'],
  [{ type: 'string', pattern: '^(a+)+$' }, `${'a'.repeat(80)}!`, 'must match "^(a+)+$"'],
  [{ type: 'string', pattern: '(?P<a>x)', maxLength: 1 }, 'xx', 'must have at most 1 character'],
  [{ type: 'array', items: text, uniqueItems: true }, ['a', 'a'], 'must not have an item twice'],
])('enforces %j, which the provider cannot', (a, value, reason) => {
  expect(restored(closed({ a }), { a: value }, 'anthropic:strict')).toBe(
    `Invalid call of "t": "a" ${reason}.`,
  );
});

test.each([
  ['a bare map of parameters', { name: 't', inputSchema: { a: { type: 'integer' } } }],
  ['a "required" flag', named('t', object({ a: { type: 'int' }, b: { type: 'string', required: false } }))],
  ["Gemini's dialect", { name: 't', parameters: { type: 'OBJECT', properties: { a: { type: 'INTEGER' } } } }],
])('validates against what is meant by %s', (_, tool) => {
  const { restore } = prepare([tool], STRICT);
  expect([1, 'x'].map((a) => restore({ name: 't', args: { a } }).ok)).toEqual([true, false]);
});

describe('a bad call', () => {
  const { restore } = prepare([named('t', object({ a: {} })), named('other')], STRICT);
  const circular = {};
  circular.self = circular;

  test.each([
    [{ name: 't', arguments: '{"a": ' }, /^Invalid call of "t": the arguments are not valid JSON \(/],
    [{ name: 't', arguments: '[]' }, /must be a JSON object/],
    [{ name: 't', arguments: circular }, /not valid JSON/],
    [{ name: 't', arguments: () => 1 }, /not valid JSON/],
    [{ name: 't', arguments: '{"a": 1e999}' }, /too large/],
    [{ name: 't', arguments: `{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}` }, /more than 200 levels/],
    [{ name: 'constructor' }, /^There is no tool named "constructor". Call "t" or "other".$/],
    [{ name: 'x'.repeat(10_000) }, /^.{0,200}$/],
    [{}, /names no tool/],
    [null, /names no tool/],
  ])('gets a message (%#)', (call, message) => {
    expect(restore(call)).toEqual({ ok: false, message: expect.stringMatching(message) });
  });

  test.each(['', undefined, 'null', '{}'])('%j is a call without arguments', (args) => {
    expect(restore({ name: 't', arguments: args })).toEqual({ ok: true, name: 't', arguments: {} });
  });
});

test('__proto__ stays data', () => {
  const schema = JSON.parse(
    '{"type":"object","properties":{"__proto__":{"type":"object","properties":{"x":{"type":"integer"},"toString":{"type":"string"}}}}}',
  );
  const args = restored(schema, '{"__proto__":{"x":1,"toString":null}}');
  expect([JSON.stringify(args), args.x, {}.x]).toEqual(['{"__proto__":{"x":1}}', undefined, undefined]);
});

test('changes no input, and shares nothing with one', () => {
  const tools = [named('t', object({ a: object({ b: text }), c: text }))];
  const call = { name: 't', arguments: { a: { b: 'x' }, c: null } };
  const before = JSON.stringify([tools, call]);
  const prepared = prepare(tools, STRICT);
  prepared.restore(call).arguments.a.b = 'changed';
  prepared.tools[0].function.parameters.properties.a.properties.b.type = 'number';
  expect(JSON.stringify([tools, call])).toBe(before);
  tools[0].inputSchema.properties.a.properties.b = { type: 'number' };
  expect(prepared.restore(call).ok).toBe(true);
});

test.each([STRICT, 'gemini-declarations:openapi', 'bedrock:strict'])(
  'gives %s the list that convert does',
  (to) => {
    const { output } = convert(REAL_TOOLS, { to, adapt: true, container: 'array' });
    for (const input of [
      REAL_TOOLS,
      { tools: REAL_TOOLS },
      JSON.stringify(REAL_TOOLS),
      Buffer.from(JSON.stringify(REAL_TOOLS)),
    ])
      expect(prepare(input, to).tools).toEqual(output);
  },
);

describe('reports', () => {
  const briefly = ({ problems }) => problems.map(({ severity, rule, tool }) => `${severity} ${rule} ${tool}`);

  test('each tool that cannot be adapted, and sends the others', () => {
    const map = object({ a: { type: 'object', additionalProperties: text } });
    const prepared = prepare(
      [named('map', map), named('list', { type: 'array', items: text }), named('text', '{}'), mcp()],
      STRICT,
    );
    expect(prepared.tools.map((tool) => `${tool.function.name} ${tool.function.strict}`)).toEqual([
      'map false',
      'list false',
      'get_weather true',
    ]);
    expect(briefly(prepared)).toEqual(
      expect.arrayContaining(['warning adapt-fallback map', 'error root-type list', 'error field-type text']),
    );
    expect(prepared.notConverted).toMatchObject([{ tool: 'text', lossy: true }]);
  });

  test.each([
    [[mcp(), mcp()], 'error duplicate-name get_weather'],
    [many(129), 'error tool-count tool_128'],
    ['name: yaml', 'error syntax-error null'],
    [{ agent: { tools: [mcp()] } }, 'error no-tools null'],
    [`${'['.repeat(300)}${']'.repeat(300)}`, 'error limit-exceeded null'],
  ])('what is wrong with the whole (%#)', (input, problem) => {
    expect(briefly(prepare(input, STRICT))).toEqual([problem]);
  });

  test('definitions at the top, which are not copied in', () => {
    const tools = [named('t', object({ a: { $ref: '#/$defs/A' } }))];
    const prepared = prepare({ $defs: { A: text }, tools }, 'anthropic');
    expect(briefly(prepared)).toEqual(['warning dangling-ref t']);
    expect(prepared.notConverted).toMatchObject([{ pointer: '/$defs', lossy: true }]);
  });

  test('a field that is refused, in a tool that stays in its format', () => {
    const tools = [{ name: 't', input_schema: object({ a: text }), required: ['a'] }];
    expect(briefly(prepare(tools, 'anthropic'))).toContain('error misplaced-required t');
    expect(briefly(prepare(tools, 'openai-chat'))).toEqual([]);
  });

  test.each([[[]], [{ tools: [] }]])('nothing for the empty list %j', (input) => {
    expect(prepare(input, 'gemini-declarations')).toMatchObject({ tools: [], problems: [] });
  });

  test("nothing for Zod's JSON Schema", () => {
    expect(briefly(prepare([named('t', z.toJSONSchema(z.object({ a: z.string() })))], STRICT))).toEqual([]);
  });
});

describe('several bad arguments', () => {
  const number = { type: 'number', maximum: 9 };

  test('are all named, at any depth and next to those that are missing', () => {
    const schema = object({ a: text, b: object({ c: number, d: number }), e: text }, { required: ['e'] });
    expect(restored(schema, { a: 1, b: { c: 10, d: 'x' } })).toBe(
      'Invalid call of "t": "a" must be a string; "b.c" must be at most 9; "b.d" must be a number; it must have "e".',
    );
  });

  test('are named in the one branch of a union that is meant', () => {
    const schema = object({ a: { anyOf: [object({ b: number, c: number }), { type: 'null' }] } });
    expect(restored(schema, { a: { b: 10, c: 10 } })).toMatch(/"a.b" must .*; "a.c" must/);
  });

  test('are limited to five', () => {
    const message = restored(object({ a: { type: 'array', items: text } }), { a: Array(9).fill(1) });
    expect(message).toMatch(/"a.4" must be a string; there are more errors\.$/);
  });

  test('cause no false reason', () => {
    const schema = object({ a: text, b: text }, { unevaluatedProperties: false });
    expect(restored(schema, { a: 1, b: '' }, 'mcp')).toBe('Invalid call of "t": "a" must be a string.');
  });
});

describe('schema objects', () => {
  const search = z.object({ query: z.string(), limit: z.number().max(9).default(5) });
  const asJson = object(
    { query: text, limit: { default: 5, type: 'number', maximum: 9 } },
    { required: ['query'] },
  );

  test.each([
    (inputSchema) => named('t', inputSchema),
    (parameters) => ({ type: 'function', function: { name: 't', parameters } }),
    (json) => ({ toolSpec: { name: 't', inputSchema: { json } } }),
  ])('a Zod schema is read as its JSON Schema (%#)', (toolWith) => {
    const { tools, problems, restore } = prepare([toolWith(search)], STRICT);
    expect({ tools, problems }).toEqual({ tools: prepare([toolWith(asJson)], STRICT).tools, problems: [] });
    expect(restore({ name: 't', arguments: { query: 'a', limit: null } })).toMatchObject({ ok: true });
    expect(restore({ name: 't', arguments: { query: 'a', limit: 10 } })).toMatchObject({ ok: false });
  });

  test('an output schema describes the value after its defaults', () => {
    const [tool] = prepare([{ ...named('t', search), outputSchema: search }], 'mcp').tools;
    expect([tool.inputSchema.required, tool.outputSchema.required]).toEqual([['query'], ['query', 'limit']]);
  });

  test('any Standard JSON Schema is read, also by lint and convert', () => {
    // ArkType's are functions with a `toJSON` of their own.
    const standard = { version: 1, vendor: 'other', jsonSchema: { input: () => asJson } };
    const tools = [
      named(
        't',
        Object.assign(() => {}, { '~standard': standard, toJSON: () => 'other' }),
      ),
    ];
    expect(prepare(tools, 'mcp').tools[0].inputSchema).toEqual(asJson);
    expect(convert(tools, { to: 'mcp' }).output[0].inputSchema).toEqual(asJson);
    expect(lint(tools).passed).toBe(true);
  });

  test.each([
    [z.object({ at: z.date() }), 'cannot be converted to JSON Schema: Date'],
    [z3.object({ a: z3.string() }), 'does not implement Standard JSON Schema'],
    [{ a: z.string() }, 'is not the whole schema'],
    [object({ a: z.string() }), 'is not the whole schema'],
  ])('one without a JSON Schema omits only its tool (%#)', (schema, cause) => {
    const input = [named('bad', schema), named('good', search)];
    expect(prepare(input, 'mcp')).toMatchObject({
      tools: [{ name: 'good' }],
      problems: [{ severity: 'error', tool: 'bad', message: expect.stringContaining(cause) }],
      notConverted: [{ tool: 'bad' }],
    });
    expect(lint(input).findings).toMatchObject([{ message: expect.stringContaining(cause) }]);
  });
});
