import { describe, expect, test } from '@jest/globals';
import { project } from '../support/project.js';
import { anthropic, briefly, closed, findingsIn, many, mcp, named, object, text } from '../support/tools.js';

const one = (schema: unknown, rest = {}) => mcp(object({ a: schema }, rest));
const A = '/inputSchema/properties/a';

describe('a rule applies at any depth', () => {
  const bare = { type: 'array' };
  test.each([
    ['items', one({ type: 'array', items: bare }), `${A}/items`],
    ['a union', one({ anyOf: [text, bare] }), `${A}/anyOf/1`],
    ['a definition', one({ $ref: '#/$defs/B' }, { $defs: { B: bare } }), '/inputSchema/$defs/B'],
    ['a type list', one({ type: ['null', 'array'] }), A],
    ['a map', one({ type: 'object', additionalProperties: bare }), `${A}/additionalProperties`],
  ])('%s', async (_, tool, pointer) => {
    expect(await briefly(tool, 'openai-chat')).toEqual([`error array-needs-items ${pointer}`]);
  });
});

describe('names and data are not keywords', () => {
  const keywords = [
    'type',
    'required',
    'properties',
    'items',
    'oneOf',
    '$defs',
    'enum',
    'item',
    'pattern',
    '__proto__',
  ];
  test.each(keywords)('a parameter named %s', async (name) => {
    const schema = closed({ outer: closed(Object.fromEntries([[name, text]])) });
    expect(
      await briefly(mcp(schema), 'openai-chat:strict', 'anthropic:strict', 'gemini-declarations'),
    ).toEqual([]);
  });

  test.each(['default', 'const', 'examples', 'enum', 'x-extra'])('the contents of %s', async (keyword) => {
    const data = { type: 'array', $ref: '#/gone', required: true, item: text };
    const value = keyword === 'enum' || keyword === 'examples' ? [data] : data;
    expect(await briefly(one({ [keyword]: value }), 'openai-chat', 'anthropic')).toEqual([]);
  });
});

describe('one mistake gives one finding', () => {
  const targets = ['openai-chat', 'anthropic', 'gemini-declarations', 'gemini-declarations:openapi'];
  test.each([
    ['an unknown type', one({ type: 'strin' }), `error unknown-type ${A}/type`],
    ['an unknown type in a list', one({ type: ['int', 'null'] }), `error unknown-type ${A}/type/0`],
    [
      'a root of type dict',
      mcp({ type: 'dict', properties: { a: text } }),
      'error unknown-type /inputSchema/type',
    ],
    ['"item" for "items"', one({ type: 'array', item: text }), `error misspelt-keyword ${A}/item`],
    [
      'a tuple',
      one({ type: 'array', items: [text, text], additionalItems: false }),
      `error older-draft-syntax ${A}/items`,
    ],
    [
      'a boolean bound',
      one({ type: 'number', minimum: 0, exclusiveMinimum: true }),
      `error older-draft-syntax ${A}/exclusiveMinimum`,
    ],
    [
      'a bare property map',
      mcp({ description: text, title: text, required: ['title'] }),
      'error bare-property-map /inputSchema',
    ],
    [
      'an undeclared name',
      one(text, { required: ['b'] }),
      'error undeclared-required /inputSchema/required/0',
    ],
    ['a root without a type', mcp({ properties: { a: text } }), 'error root-type /inputSchema'],
    ['a parameter that is a word', one('string'), `error invalid-keyword ${A}`],
    ['a null description', mcp(undefined, { description: null }), 'error field-type /description'],
    [
      'a misspelt "properties"',
      mcp({ type: 'object', propertes: { a: text }, required: ['a'] }),
      'error misspelt-keyword /inputSchema/propertes',
    ],
  ])('%s', async (_, tool, finding) => {
    expect(await briefly(tool, ...targets)).toEqual([finding]);
  });

  test.each([
    [
      'a condition',
      { ...text, then: { minLength: 2 }, if: { minLength: 1 }, else: {} },
      'error unsupported-keyword /inputSchema/properties/a/if',
    ],
    [
      'a tuple',
      { type: 'array', prefixItems: [text, text] },
      'error unsupported-keyword /inputSchema/properties/a/prefixItems',
    ],
    ['a schema that nothing fits', { not: {} }, 'error unsupported-keyword /inputSchema/properties/a/not'],
  ])('%s, in strict mode', async (_, a, finding) => {
    expect(await briefly(mcp(closed({ a })), 'openai-chat:strict')).toEqual([finding]);
  });

  test('which names every target, and says that the source itself is valid', async () => {
    expect(await findingsIn([one({ type: 'array' })], ...targets)).toMatchObject([
      {
        tool: 'get_weather',
        pointer: `/0${A}`,
        line: 8,
        column: 9,
        endColumn: 12,
        targets: ['openai-chat', 'gemini-declarations:openapi'],
        message: '"a" is an array without "items", which openai-chat and gemini-declarations:openapi refuse.',
        notes: expect.arrayContaining(['It is valid in mcp.']),
      },
    ]);
  });

  test('also under a YAML anchor that several tools share', async () => {
    const tool = (name: string, schema: string) =>
      `- name: ${name}\n  description: D.\n  inputSchema: ${schema}\n`;
    const yaml = tool('a', '&s { type: object, properties: { n: { type: int } } }') + tool('b', '*s');
    expect(await findingsIn(yaml)).toMatchObject([{ rule: 'unknown-type', line: 3 }]);
  });
});

describe('a required name is in scope', () => {
  const required = ['a'];
  test.each([
    ['from a branch', object({ a: text }, { anyOf: [{ required }] })],
    ['from an allOf member', { type: 'object', required, allOf: [object({ a: text })] }],
    [
      'through a reference',
      { type: 'object', required, $ref: '#/$defs/B', $defs: { B: object({ a: text }) } },
    ],
    ['in a condition', object({ a: text }, { if: { required: ['z'] }, then: { required } })],
    [
      'through propertyNames',
      { type: 'object', required, propertyNames: { enum: required }, additionalProperties: {} },
    ],
    ['in a free-form object', { type: 'object', required, additionalProperties: true }],
    ['through patternProperties', { type: 'object', required, patternProperties: { '^a': text } }],
    [
      'in a refinement of a nested object',
      object({ o: object({ a: text }) }, { allOf: [{ properties: { o: { required } } }] }),
    ],
  ])('%s', async (_, schema) => {
    expect(await briefly(mcp(schema))).toEqual([]);
  });

  test('but not from a sibling branch', async () => {
    const schema = one({ anyOf: [object({ x: text }), object({ y: text }, { required: ['x'] })] });
    expect(await briefly(schema)).toEqual([`error undeclared-required ${A}/anyOf/1/required/0`]);
  });
});

describe('severity follows the evidence', () => {
  test.each([
    [
      'a dangling reference',
      one({ $ref: '#/$defs/B' }),
      { anthropic: 'warning', 'gemini-declarations': 'error' },
    ],
    [
      'an array without items',
      one({ type: 'array' }),
      { 'openai-responses': 'warning', 'openai-chat': 'error' },
    ],
    ['a name of 65 characters', named('a'.repeat(65)), { 'openai-chat': 'warning', bedrock: 'error' }],
    ['a name with a slash', named('a/b'), { mcp: 'warning', gemini: 'error' }],
    ['129 tools', many(129), { 'openai-responses': 'warning', 'openai-functions': 'error' }],
  ])('%s', async (_, document, expected) => {
    for (const [target, severity] of Object.entries(expected)) {
      expect(await findingsIn(document, target)).toMatchObject([{ severity }]);
    }
  });

  test.each([
    ['openai-chat', one({ ...text, pattern: '^[\\w-.]+$' }), 'unsupported-pattern'],
    ['mcp', one({ ...text, pattern: '^https\\://' }), 'unsupported-pattern'],
    [
      'anthropic',
      one({ type: 'integer', minimum: -(2 ** 63), maximum: Number.MAX_SAFE_INTEGER }),
      'huge-number',
    ],
    ['openai-responses', named('python'), 'tool-name'],
  ])('what is reported for only some models or clients of %s is a warning', async (target, tool, rule) => {
    expect(await findingsIn(tool, target)).toMatchObject([{ rule, severity: 'warning' }]);
  });

  test('a Vertex-only rule says so', async () => {
    expect(await findingsIn(one({ description: 'Any value.' }), 'gemini-declarations:openapi')).toMatchObject(
      [{ severity: 'warning', notes: expect.arrayContaining([expect.stringContaining('Vertex AI only')]) }],
    );
  });

  test("another language's regular expression is a warning, and a broken one an error", async () => {
    expect(await briefly(one({ ...text, pattern: '(?i)^(?P<a>x)$' }))).toEqual([
      `warning invalid-pattern ${A}/pattern`,
    ]);
    expect(await briefly(one({ ...text, pattern: '(' }))).toEqual([`error invalid-pattern ${A}/pattern`]);
  });
});

test('an empty root is fixed into an object without parameters', async () => {
  const { run, read } = project({ 'a.json': mcp({}) });
  await run('check', '--fix');
  expect(JSON.parse(read('a.json'))).toEqual(mcp(object({})));
});

describe('strict rules', () => {
  test('apply to exactly the tools that end up strict', async () => {
    const tools = [anthropic(), anthropic(undefined, { name: 'b', strict: true })];
    expect(await briefly(tools)).toEqual(['error open-object /1/input_schema']);
    expect(await briefly(tools, 'openai-chat')).toEqual([
      'error open-object /1/input_schema',
      'error optional-property /1/input_schema/properties/city',
    ]);
  });

  test('sum budgets over the list, through nested objects and items', async () => {
    const optional = closed({ x: text, y: text }, { required: [] });
    const tools = many(7, closed({ o: optional, l: { type: 'array', items: optional } }));
    expect(await briefly(tools, 'anthropic:strict')).toEqual([
      'error strict-budget /6/inputSchema/properties/o/properties/x',
    ]);
    const unions = many(17, closed({ u: { type: ['string', 'null'] } }));
    expect(await briefly(unions, 'anthropic:strict')).toEqual([
      'error strict-budget /16/inputSchema/properties/u',
    ]);
  });
});

describe('x-mcp-header', () => {
  const header = (name: unknown, type: unknown = 'string') => ({ type, 'x-mcp-header': name });
  test.each([
    ['a number', one(header('A', 'number'))],
    ['an empty name', one(header(''))],
    ['a place under items', one({ type: 'array', items: header('A') })],
    ['two names that differ in case', mcp(object({ a: header('Region'), b: header('REGION') }))],
  ])('refuses %s', async (_, tool) => {
    expect(await findingsIn(tool)).toMatchObject([{ rule: 'mcp-header', severity: 'error' }]);
  });

  test('may be nested in properties', async () => {
    expect(await briefly(one(object({ b: header('B', 'integer') })))).toEqual([]);
  });
});

describe('messages name the value, the constraint and the fix', () => {
  test('a missing inputSchema', async () => {
    expect(await findingsIn([mcp(), { name: 'ping', description: 'Ping.' }])).toMatchObject([
      {
        message: '"inputSchema" is missing, and mcp requires it.',
        help: 'For a tool without arguments, write {"type": "object", "properties": {}}.',
      },
    ]);
  });

  test('a bad name', async () => {
    expect(await findingsIn(anthropic(undefined, { name: 'get weather' }))).toMatchObject([
      {
        message: 'Name "get weather" contains " ", which anthropic refuses.',
        help: 'Rename the tool.',
        notes: ['anthropic: names must match ^[a-zA-Z0-9_-]{1,128}$.'],
      },
    ]);
  });

  test('a duplicate', async () => {
    expect(await findingsIn([mcp(), mcp()])).toMatchObject([
      {
        message: 'Name "get_weather" is already taken by another tool.',
        help: 'Rename or remove one of them.',
        related: [{ line: 3 }],
      },
    ]);
  });

  test('mixed formats', async () => {
    expect(await findingsIn([mcp(), anthropic(undefined, { name: 'b' })])).toMatchObject([
      {
        message: expect.stringContaining('written for anthropic, but its list is mcp'),
        related: [{ line: 2, message: 'The first mcp tool is here.' }],
      },
    ]);
  });

  test('an example that does not fit', async () => {
    const tool = anthropic(closed({ unit: { enum: ['C', 'F'] } }), {
      input_examples: [{ unit: 'C' }, { unit: 'K' }],
    });
    expect(await findingsIn(tool)).toMatchObject([
      { pointer: '/input_examples/1/unit', message: expect.stringContaining('"unit" must be "C" or "F"') },
    ]);
  });
});
