import { describe, expect, test } from '@jest/globals';
import { project } from '../support/project.js';
import { mcp, object, text } from '../support/tools.js';

const schema = object({ city: text });
const about = { name: 'get_weather', description: 'Get the weather.' };
const chat = { type: 'function', function: { ...about, parameters: schema } };
const discover = (content: unknown, name = 'a.json') => project({ [name]: content }).json('check');

describe('files that only resemble tool files are skipped silently', () => {
  test.each(
    [
      ['a contract ABI', [{ type: 'function', name: 'transfer', inputs: [], outputs: [] }]],
      ['a tool call', [{ id: 'c1', type: 'function', function: { name: 'a.b', arguments: '{}' } }]],
      [
        'a call whose arguments have "properties"',
        [{ name: 'create page', parameters: { properties: { Name: 'x' } } }],
      ],
      ['API documentation', [{ name: 'math.abs', type: 'function', description: 'Absolute value.' }]],
      [
        'a list of symbols',
        { functions: [{ name: 'Foo::bar', type: 'function', parameters: { a: 'first' } }] },
      ],
      ['a workflow', { name: 'Process Data', description: 'D.', input_schema: schema, steps: [] }],
      ['an agent', { name: 'My Agent', model: 'm', parameters: schema, tools: ['search'] }],
      ['parameters in a list', { tools: [{ ...about, parameters: [{ name: 'city', type: 'string' }] }] }],
    ].map(([name, content]) => ({ name, content })),
  )('$name', async ({ content }) => {
    expect(await discover(content)).toMatchObject({ files: [], findings: [] });
  });
});

describe('tools are found', () => {
  test.each([
    [
      'flat, as OpenAI Responses',
      [{ type: 'function', ...about, parameters: schema, strict: false }],
      'openai-responses',
    ],
    [
      'flat and without parameters, under "tools"',
      { tools: [{ type: 'function', ...about }] },
      'openai-responses',
    ],
    ['bare, with upper-case types', [{ ...about, parameters: { type: 'OBJECT' } }], 'gemini-declarations'],
    [
      "beside a host's built-in tool",
      [chat, { type: 'builtin_function', function: { name: '$web_search' } }],
      'openai-chat',
    ],
    ['beside a reference', [mcp(), { $ref: './other.yaml' }], 'mcp'],
    [
      'beside an empty Gemini entry',
      { tools: [{}, { functionDeclarations: [about] }] },
      'gemini-declarations',
    ],
  ])('%s', async (_, content, format) => {
    expect(await discover(content)).toMatchObject({ files: [{ format, tools: 1 }], findings: [] });
  });

  test.each([
    ['its name', [{ type: 'function', function: { description: 'D.', parameters: schema } }], '/0/function'],
    ['its marker, which it takes from its neighbours', [chat, { function: { ...about, name: 'b' } }], '/1'],
  ])('and a missing %s is reported', async (_, content, pointer) => {
    expect((await discover(content)).findings).toMatchObject([{ rule: 'missing-field', pointer }]);
  });
});
