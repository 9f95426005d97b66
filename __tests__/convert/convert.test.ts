import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { FORMAT_IDS } from '../../src/core/formats/registry.js';
import { TARGET_IDS } from '../../src/core/targets/registry.js';
import { convert } from '../support/core.js';
import { project, tooldef } from '../support/project.js';
import { anthropic, closed, mcp, named, object, text } from '../support/tools.js';

const about = { name: 'get_weather', description: 'Get the weather.' };
const schema = object({ city: text }, { required: ['city'] });
const chat = (fields = {}) => ({ type: 'function', function: { ...about, parameters: schema, ...fields } });
const pointers = (notes) => notes.map(({ pointer }) => pointer);

const SHAPES = {
  'openai-chat': chat(),
  'openai-responses': { type: 'function', ...about, parameters: schema, strict: false },
  'openai-functions': { ...about, parameters: schema },
  anthropic: { ...about, input_schema: schema },
  gemini: { type: 'function', ...about, parameters: schema },
  'gemini-declarations': { functionDeclarations: [{ ...about, parametersJsonSchema: schema }] },
  mcp: { ...about, inputSchema: schema },
  bedrock: { toolSpec: { ...about, inputSchema: { json: schema } } },
};

describe('every pair of formats', () => {
  test.each(FORMAT_IDS.flatMap((from) => FORMAT_IDS.map((to) => [from, to])))(
    '%s to %s',
    async (from, to) => {
      const result = await convert(SHAPES[from], to, { from: from === 'gemini' ? from : '' });
      expect(result).toMatchObject({ from, to, inputProblems: [], outputProblems: [] });
      // An explicit "strict": false is carried wherever it has a place.
      const withoutStrict = (value) => JSON.stringify(value).replace(',"strict":false', '');
      // A wrapper is a list, even around one tool.
      const isList = from === 'gemini-declarations' && to !== from;
      expect(withoutStrict(result.output)).toBe(withoutStrict(isList ? [SHAPES[to]] : SHAPES[to]));
    },
  );
});

// A format whose `markerKeys` lack its key would be skipped silently.
test.each(FORMAT_IDS)('a file of %s tools is discovered without being named', async (format) => {
  const { summary } = await project({ 'a.json': SHAPES[format] }).json('check');
  expect(summary.tools).toBe(1);
});

test('a strict Chat tool becomes MCP with the same schema, and "strict" is listed', async () => {
  const parameters = closed({ city: text });
  expect(await convert(chat({ parameters, strict: true }), 'mcp')).toMatchObject({
    output: { ...about, inputSchema: parameters },
    notConverted: [
      { tool: 'get_weather', pointer: '/function/strict', message: '"strict" is not supported in mcp.' },
    ],
    changes: [],
  });
});

describe('containers', () => {
  const tools = [mcp()];
  const out = [SHAPES.anthropic].map((tool) => ({ ...tool, input_schema: object({ city: text }) }));
  test.each([
    ['an array', tools, out, []],
    ['"tools"', { tools, nextCursor: 'a' }, { tools: out }, ['/nextCursor']],
    ['"functions"', { functions: tools }, out, []],
    ['a JSON-RPC result', { jsonrpc: '2.0', result: { tools } }, out, ['/jsonrpc']],
    ['"toolConfig"', { toolConfig: { tools, toolChoice: {} } }, out, ['/toolConfig/toolChoice']],
  ])('%s', async (_, input, output, lost) => {
    const result = await convert(input, 'anthropic');
    expect(result.output).toEqual(output);
    expect(pointers(result.notConverted)).toEqual(lost);
  });

  test.each([
    ['tools.jsonl', '\n'],
    ['tools.yaml', '\n---\n'],
  ])('%s with several documents', async (name, between) => {
    const { output } = await convert(
      [named('a'), named('b')].map((tool) => JSON.stringify(tool)).join(between),
      'mcp',
      { name },
    );
    expect(output).toEqual([named('a'), named('b')]);
  });

  const declarations = SHAPES['gemini-declarations'].functionDeclarations;
  test.each([
    [{ function_declarations: declarations }],
    [[{ functionDeclarations: declarations }]],
    [{ tools: [{ functionDeclarations: declarations }] }],
    [{ tools: { function_declarations: declarations } }],
  ])('Gemini declarations in %j', async (input) => {
    const { from, output } = await convert(input, 'mcp');
    expect(from).toBe('gemini-declarations');
    expect(JSON.stringify(output)).toContain(JSON.stringify(SHAPES.mcp));
    expect(JSON.stringify((await convert(input, 'gemini-declarations')).output)).toMatch(
      /function_?declarations/i,
    );
  });

  test.each([
    ['mcp', 'array', [SHAPES.mcp]],
    ['mcp', 'tools', { tools: [SHAPES.mcp] }],
    ['gemini-declarations', 'array', [SHAPES['gemini-declarations']]],
    ['gemini-declarations', 'tools', { tools: [SHAPES['gemini-declarations']] }],
  ])('--to %s --container %s', async (to, container, output) => {
    const result = await project({ 'a.json': chat() }).json(
      'convert',
      'a.json',
      '--to',
      to,
      '--container',
      container,
    );
    expect(result.output).toEqual(output);
  });
});

describe('nothing is lost silently', () => {
  const rich = mcp(schema, {
    title: 'T',
    outputSchema: object({}),
    annotations: { readOnlyHint: true },
    _meta: {},
    handler: 'h',
  });

  test("MCP's own fields and unknown ones are listed", async () => {
    expect(pointers((await convert(rich, 'anthropic')).notConverted)).toEqual([
      '/title',
      '/outputSchema',
      '/annotations',
      '/_meta',
      '/handler',
    ]);
  });

  test('an output schema maps to and from responseJsonSchema', async () => {
    const { output } = await convert(rich, 'gemini-declarations');
    expect(output).toMatchObject({ functionDeclarations: [{ responseJsonSchema: object({}) }] });
    expect((await convert(output, 'mcp')).output).toMatchObject([{ outputSchema: object({}) }]);
  });

  const namespace = {
    type: 'namespace',
    name: 'crm',
    description: 'CRM.',
    tools: [{ ...SHAPES['openai-responses'], name: 'find' }],
  };
  const LISTS = {
    anthropic: [
      { type: 'web_search_20250305', name: 'web_search' },
      anthropic(schema, { input_examples: [{ city: 'Oslo' }] }),
    ],
    'openai-responses': [{ type: 'custom', name: 'sql' }, namespace, SHAPES['openai-responses']],
    bedrock: [SHAPES.bedrock, { cachePoint: { type: 'default' } }],
    'gemini-declarations': [{ googleSearch: {} }, { ...SHAPES['gemini-declarations'], urlContext: {} }],
    mcp: [rich],
  };

  test.each([
    ['anthropic', ['/1/input_examples', '/0']],
    ['openai-responses', ['/1/tools/0/strict', '/2/strict', '/0', '/1']],
    ['bedrock', ['/1']],
    ['gemini-declarations', ['/0', '/1/urlContext']],
  ])('the built-in tools of %s are listed', async (format, lost) => {
    const result = await convert(LISTS[format], 'mcp');
    expect(pointers(result.notConverted)).toEqual(lost);
    expect(result.inputProblems).toEqual([]);
  });

  test.each(Object.keys(LISTS))('%s to itself keeps everything', async (format) => {
    const request = { model: 'm', tools: LISTS[format] };
    const result = await convert(request, format);
    expect(JSON.stringify(result.output)).toBe(JSON.stringify(request));
    expect([...result.notConverted, ...result.changes]).toEqual([]);
  });

  test.each(Object.keys(LISTS))(
    '%s to itself keeps its built-in tools in another container too',
    async (format) => {
      const { output, notConverted } = await convert({ toolConfig: { tools: LISTS[format] } }, format);
      const regrouped = [SHAPES['gemini-declarations'], { googleSearch: {} }, { urlContext: {} }];
      expect(output).toEqual(format === 'gemini-declarations' ? regrouped : LISTS[format]);
      expect(notConverted).toEqual([]);
    },
  );
});

describe('required fields of a target', () => {
  test.each(TARGET_IDS)('a tool without parameters is accepted by %s', async (target) => {
    const tool = { type: 'function', function: about };
    const plain = await convert(tool, target);
    // A warning means a refusal that is not certain, so only adapting adds a schema for it.
    expect(plain.outputProblems.filter(({ severity }) => severity === 'error')).toEqual([]);
    const adapted = await convert(tool, target, { adapt: true });
    expect(adapted.outputProblems.filter(({ severity }) => severity !== 'notice')).toEqual([]);
  });

  test('Responses gets an explicit strict and an empty schema', async () => {
    const { output } = await convert({ type: 'function', function: about }, 'openai-responses');
    expect(output).toEqual({ type: 'function', ...about, parameters: object({}), strict: false });
  });

  test("Gemini's OpenAPI dialect is translated both ways", async () => {
    const json = object({ tags: { type: ['array', 'null'], items: text, maxItems: 3 } });
    const parameters = {
      type: 'OBJECT',
      properties: { tags: { type: 'ARRAY', items: { type: 'STRING' }, maxItems: '3', nullable: true } },
    };
    const { output } = await convert(mcp(json), 'gemini-declarations:openapi');
    expect(output).toEqual({ functionDeclarations: [{ ...about, parameters }] });
    expect((await convert([{ ...about, parameters }], 'mcp')).output).toEqual([mcp(json)]);
  });
});

test('a tool that falls back is not listed as made strict', async () => {
  const parameters = object({ labels: { type: 'object', additionalProperties: text } });
  expect(
    await convert(chat({ parameters, strict: false }), 'openai-chat:strict', { adapt: true }),
  ).toMatchObject({
    changes: [],
    outputProblems: [{ rule: 'adapt-fallback' }],
  });
});

describe('the command', () => {
  test('reads standard input, and keeps the lists off standard output', async () => {
    const { status, stdout, stderr } = await tooldef(
      project().folder,
      ['convert', '-', '--to', 'anthropic'],
      JSON.stringify(mcp(schema, { title: 'T' })),
    );
    expect(status).toBe(0);
    expect(stdout).toBe(`${JSON.stringify(SHAPES.anthropic, null, 2)}\n`);
    expect(stderr).toBe(
      'Not converted:\n  - get_weather (/title): "title" is not supported in anthropic.\n\n',
    );
  });

  test('still prints the document when only the output has errors', async () => {
    const { status, stdout, stderr } = await project({ 'a.json': named('a.b') }).run(
      'convert',
      'a.json',
      '--to',
      'anthropic',
    );
    expect([status, JSON.parse(stdout).name]).toEqual([1, 'a.b']);
    expect(stderr).toMatch(/^Problems in the output, for anthropic:\na\.json:2:3: error: Name "a\.b"/);
  });

  test('prints no document, and writes no file, when no tool can be read', async () => {
    const { run, read } = project({ 'a.json': { ...about, inputSchema: 'none' }, 'b.json': 'kept' });
    expect(
      await run('convert', 'a.json', '--to', 'anthropic', '--from', 'mcp', '--output', 'b.json'),
    ).toMatchObject({
      status: 1,
      stdout: '',
    });
    expect(read('b.json')).toBe('kept');
  });

  test.each([
    ['open-object', chat({ strict: true })],
    ['unknown-type', mcp(object({ a: { type: 'str' } }))],
    ['field-type', { ...SHAPES.mcp, description: 5 }],
    ['duplicate-name', [SHAPES.mcp, SHAPES.mcp]],
    ['mixed-formats', [SHAPES.mcp, chat()]],
    ['unresolved-ref', mcp(object({ a: { $ref: 'missing.json' } }))],
  ])('prints the document with the error %s, and sync does not write it', async (rule, input) => {
    const { json, run } = project({ 'a.json': input });
    const { status, output, inputProblems } = await json('convert', 'a.json', '--to', 'anthropic');
    expect(status).toBe(1);
    expect([output].flat()[0].input_schema.type).toBe('object');
    expect(inputProblems).toContainEqual(expect.objectContaining({ rule, severity: 'error' }));
    expect((await run('sync', 'a.json', '--target', 'anthropic', '--out-dir', 'out')).status).toBe(1);
    expect((await run('check', 'out/anthropic/a.json')).status).toBe(2);
  });

  test("names the output's target too when both providers refuse a schema", async () => {
    const result = await project({ 'a.json': chat({ strict: true }) }).json(
      'convert',
      'a.json',
      '--to',
      'anthropic',
    );
    expect(result).toMatchObject({
      inputProblems: [{ message: expect.stringContaining('openai-chat:strict refuses') }],
      outputProblems: [{ message: expect.stringContaining('anthropic:strict refuses'), adaptable: true }],
    });
  });

  test.each(['anthropic', 'mcp'])('omits and lists the tools that it cannot read: %s', async (to) => {
    const tools = [{ name: 'a', inputSchema: 'none' }, SHAPES.mcp, { inputSchema: schema }];
    const result = await project({ 'a.json': tools }).json('convert', 'a.json', '--to', to);
    expect(result).toMatchObject({ status: 1, output: [SHAPES[to]], outputProblems: [] });
    expect(pointers(result.notConverted)).toEqual(['/0', '/2']);
  });

  test("prints the document when only the source's own provider would refuse it", async () => {
    const result = await project({ 'a.json': chat({ strict: true }) }).json(
      'convert',
      'a.json',
      '--to',
      'mcp',
    );
    expect(result).toMatchObject({
      status: 0,
      output: SHAPES.mcp,
      inputProblems: [
        { rule: 'open-object', severity: 'warning', message: expect.stringMatching(/:strict refuses/) },
      ],
    });
  });

  test('writes YAML that versions 1.1 and 1.2 read alike', async () => {
    const tool = mcp(
      object({
        on: {
          enum: [
            'on',
            'no',
            '1:30',
            '010',
            '1e3',
            '2026-01-01',
            'a\nb ',
            '~',
            '<<',
            'a\x7f\x85\u2028\nb',
            1e21,
            1e-7,
          ],
        },
      }),
    );
    const { run, read } = project({ 'a.json': tool });
    await run('convert', 'a.json', '--to', 'mcp', '--output', 'out/a.yml');
    expect(read('out/a.yml')).toMatch(/^name: get_weather\n/);
    for (const version of ['1.1', '1.2'] as const)
      expect(parse(read('out/a.yml'), { version })).toEqual(tool);
  });

  test('never overwrites its input', async () => {
    const { status, stderr } = await project({ 'a.json': mcp() }).run(
      'convert',
      'a.json',
      '--to',
      'anthropic',
      '--output',
      './a.json',
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining('is the input itself')]);
  });
});
