import { describe, expect, test } from '@jest/globals';
import { convert } from '../support/core.js';
import { project } from '../support/project.js';
import { anthropic, briefly, mcp, named, object, text } from '../support/tools.js';

const parameters = object({ city: text });
const broken = object({ city: text }, { required: ['town'] });
const bare = (name = 'get_weather', rest = {}) => ({ name, description: 'Weather.', parameters, ...rest });
const chat = (name?: string, rest = {}) => ({ type: 'function', function: bare(name, rest) });
const unnamed = { description: 'Weather.', parameters };

async function discovered(document: unknown, name = 'file.json') {
  const { files, findings } = await project({ [name]: document }).json('check');
  return [...files.map(({ tools, format }) => `${tools} ${format}`), ...findings.map(({ rule }) => rule)];
}

describe('discovery', () => {
  test.each([
    ['an evaluation config', { providers: [{ config: { tools: [anthropic()] } }] }, '1 anthropic'],
    [
      'a log, request by request',
      [{ body: { tools: [chat()] } }, { body: { tools: [chat()] } }],
      '2 openai-chat',
    ],
    ['a log in JSON Lines', `${JSON.stringify({ body: { tools: [chat()] } })}\n`.repeat(3), '3 openai-chat'],
    ['an envelope under any key', { a: { b: [chat()] } }, '1 openai-chat'],
    ['a marker under any key', { gateway: { payload: [mcp()] } }, '1 mcp'],
    [
      'bare functions under a key that names them',
      { case: { availableFunctions: [bare()] } },
      '1 openai-functions',
    ],
    ['declarations', { setup: { tools: { function_declarations: [bare()] } } }, '1 gemini-declarations'],
    ['a map by name', { agent: { tools: { a: unnamed, b: unnamed } } }, '2 openai-functions'],
    ['a map at the root', { a: named('a'), b: { ...mcp(), name: undefined } }, '2 mcp'],
    ['definitions next to settings', { tools: [{ class_name: 'A', tool_schema: chat() }] }, '1 openai-chat'],
    ['a list next to the usual one', { tools: [chat()], agents: [{ tools: [chat()] }] }, '2 openai-chat'],
    [
      'an export with fields and tools of its platform',
      { model: { tools: [{ ...chat(), async: true, server: {} }, { type: 'endCall' }, { id: 'abc' }] } },
      '1 openai-chat',
    ],
  ])('finds tools in %s', async (_, document, found) => {
    expect(await discovered(document)).toEqual([found]);
  });

  test.each([
    ['bare functions under another key', { agent: { skills: [bare()] } }],
    ['steps', { flow: { steps: [anthropic()] } }],
    ['plug-ins with fields of their own', { plugins: [mcp(undefined, { entry: 'a.js' })] }],
    ['a lone member with a schema', { name: 'server', config: unnamed }],
    [
      'calls',
      {
        messages: [{ tool_calls: [{ id: '1', type: 'function', function: { name: 'a', arguments: '{}' } }] }],
      },
    ],
    ['an example in OpenAPI', { openapi: '3.1.0', paths: { '/chat': { example: { tools: [chat()] } } } }],
    ['an example in a schema', object({ tools: { type: 'array', default: [chat()] } })],
    [
      'a dialect with its own types',
      { function: [bare('a', { parameters: { ...parameters, type: 'dict' } })] },
    ],
  ])('skips %s', async (_, document) => {
    expect(await discovered(document)).toEqual([]);
  });

  test('skips recorded traffic, unless it is named', async () => {
    const recording = { interactions: [{ request: { tools: [chat()] } }] };
    expect(await discovered(recording, 'tests/cassettes/a.json')).toEqual([]);
    const named = await project({ 'cassettes/a.json': recording }).json('check', 'cassettes/a.json');
    expect(named.summary.tools).toBe(1);
  });

  test('counts a tool under a YAML anchor where it is used', async () => {
    const yaml = `weather: &w ${JSON.stringify(chat())}\nagent:\n  tools: [*w]\n`;
    expect(await discovered(yaml, 'agent.yaml')).toEqual(['1 openai-chat']);
  });
});

describe('findings', () => {
  const under = (...tools: unknown[]) => ({ agent: { tools } });
  const required = 'parameters/required/0';

  test.each([
    [
      'in a schema',
      under(chat('a', { parameters: broken })),
      `error undeclared-required /agent/tools/0/function/${required}`,
    ],
    ['in one list', under(chat(), chat()), 'error duplicate-name /agent/tools/1/function/name'],
    ['on the key that is a name', { tools: { 'a b': unnamed } }, 'error tool-name /tools/a b'],
    [
      'for a field of another format',
      under(anthropic(undefined, { annotations: {} })),
      'error unknown-field /agent/tools/0/annotations',
    ],
    [
      'for a missing marker',
      under(mcp(), { name: 'b', description: 'B.' }),
      'error missing-field /agent/tools/1',
    ],
    [
      "as a warning in a platform's dialect",
      under(bare('a', { url: '/a', parameters: broken })),
      `warning undeclared-required /agent/tools/0/${required}`,
    ],
    [
      'as a warning next to a placeholder',
      under(chat('{{name}}')),
      'warning tool-name /agent/tools/0/function/name',
    ],
  ])('are reported %s', async (_, document, finding) => {
    expect(await briefly(document)).toEqual([finding]);
  });

  test.each([
    [{ id: 'openai:gpt-5' }, 'error'],
    [{ model: 'gpt-5' }, 'error'],
    [{ id: 'cerebras:llama' }, 'warning'],
    [{ provider: 'groq' }, 'warning'],
    [{ model: { provider: 'ollama' } }, 'warning'],
  ])("for OpenAI's limits next to %j are of severity %s", async (around, severity) => {
    expect(await briefly({ ...around, ...under(chat('a b')) })).toEqual([
      `${severity} tool-name /agent/tools/0/function/name`,
    ]);
  });

  test.each([
    [{ provider: 'groq' }, 'warning'],
    [{ id: 'shop/tools' }, 'error'],
  ])("for OpenAI's limits in a top-level list next to %j are of severity %s", async (around, severity) => {
    expect(await briefly({ ...around, tools: [chat('a b')] })).toEqual([
      `${severity} tool-name /tools/0/function/name`,
    ]);
  });

  test("are warnings for one name under two of the host's servers", async () => {
    expect(await briefly(under({ ...mcp(), server: 'a' }, { ...mcp(), server: 'b' }))).toEqual([
      'warning duplicate-name /agent/tools/1/name',
    ]);
  });

  test("are warnings for a function with a type of the host's", async () => {
    expect(await briefly(under({ ...bare('a b'), type: 'client' }))).toEqual([
      'warning tool-name /agent/tools/0/name',
    ]);
  });

  test('are fixed in place', async () => {
    const yaml = (type: string) =>
      `# Agents\nagents:\n  - tools:\n      search:\n        description: Search.\n        parameters:\n          type: object\n          properties: { limit: { type: ${type} } }\n`;
    const files = project({ 'agents.yaml': yaml('int') });
    expect((await files.run('check', '--fix')).status).toBe(0);
    expect(files.read('agents.yaml')).toBe(yaml('integer'));
  });
});

describe('"at"', () => {
  const config = (at: unknown) => ({ 'tooldef.config.json': { overrides: [{ files: 'agents.json', at }] } });
  const check = (at: unknown, document: unknown) =>
    project({ ...config(at), 'agents.json': document }).json('check');

  test.each([
    ['lists', '/agents/*/skills', { agents: [{ skills: [bare()] }, { skills: [bare()] }] }, []],
    ['a map', '/can~1do', { 'can/do': { a: unnamed, b: unnamed } }, []],
    ['the members of a map', '/skills/*', { skills: { a: unnamed, b: unnamed } }, []],
    ['a tool of each agent', '/agents/*/skill', { agents: [{ skill: bare() }, { skill: bare() }] }, []],
    ['the members of a list', '/skills/*', { skills: [bare(), bare()] }, ['duplicate-name']],
    [
      'several places, and no others',
      ['/a', '/b', '/*/0'],
      { a: [bare()], b: [bare()], c: { tools: [chat()] } },
      [],
    ],
  ])('names %s', async (_, at, document, rules) => {
    const { summary, findings } = await check(at, document);
    expect([summary.tools, findings.map(({ rule }) => rule)]).toEqual([2, rules]);
  });

  test('warns when it matches nothing', async () => {
    const { findings } = await check('/skils', { skills: [bare()] });
    expect(findings).toMatchObject([{ rule: 'no-tools', severity: 'warning' }]);
  });

  test('must be a pointer', async () => {
    await expect(check('agents.skills', {})).rejects.toThrow('Expected a JSON Pointer');
  });

  test('is a flag of convert', async () => {
    const files = project({ 'a.json': { agents: [{ skills: [bare('a')] }, { skills: [bare('b')] }] } });
    const { output } = await files.json('convert', 'a.json', '--to', 'mcp', '--at', '/agents/1/skills');
    expect(output).toMatchObject([{ name: 'b' }]);
  });
});

describe('conversion', () => {
  test("omits the platform's fields, even within one format", async () => {
    const { output, notConverted } = await convert(
      { model: { tools: [{ ...chat(), server: {} }] } },
      'openai-chat',
    );
    expect([output, notConverted.map(({ pointer }) => pointer)]).toEqual([
      [chat()],
      ['/model/tools/0/server'],
    ]);
  });

  test('writes the key of a map as the name', async () => {
    expect((await convert({ tools: { a: unnamed } }, 'openai-functions')).output).toEqual([
      { name: 'a', ...unnamed },
    ]);
  });

  test('includes a tool that several requests have once, and refuses two that differ', async () => {
    const log = (second: object) => [{ tools: [chat('a')] }, { tools: [second, chat('b')] }];
    const same = await convert(log(chat('a')), 'openai-chat');
    expect(same.output).toEqual([chat('a'), chat('b')]);
    expect(same.notConverted).toMatchObject([{ pointer: '/1/tools/0', lossy: false }]);
    const different = await convert(log(chat('a', { description: 'Other.' })), 'openai-chat');
    expect(different.outputProblems).toMatchObject([{ rule: 'duplicate-name' }]);
  });

  test('uses only the top-level tools, if there are any', async () => {
    const { output, notConverted } = await convert(
      { tools: [chat('a')], helper: { tools: [chat('b')] } },
      'mcp',
    );
    expect([output, notConverted]).toMatchObject([{ tools: [{ name: 'a' }] }, [{ pointer: '/helper' }]]);
  });

  test('into a folder takes nested tools only from the paths that are given', async () => {
    const files = project({ 'agents/a.json': { agent: { tools: [chat()] } } });
    const sync = (...paths: string[]) => files.json('sync', ...paths, '--target', 'mcp', '--out-dir', 'out');
    await sync();
    expect(() => files.read('out/mcp/agents/a.json')).toThrow();
    await sync('agents');
    expect(JSON.parse(files.read('out/mcp/agents/a.json'))).toMatchObject([{ name: 'get_weather' }]);
  });
});
