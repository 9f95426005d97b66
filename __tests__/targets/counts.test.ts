import { describe, expect, test } from '@jest/globals';
import { project } from '../support/project.js';
import { printing, SNAPSHOT, withSource } from '../support/sources.js';
import { mcp, object, text } from '../support/tools.js';

const tool = (name, properties = {}) => mcp(object(properties), { name });
const untyped = tool('untyped', { tags: { type: 'array' } });

async function countsFor(target, tools, config = {}) {
  const { byTarget } = await project({ 'a.json': tools, 'tooldef.config.yaml': config }).json(
    'check',
    '--target',
    target,
  );
  const { accepted, warned, refused, lost } = byTarget[0];
  return [accepted, warned, refused, lost];
}

describe('the counts of accepted, warned, refused and lost tools', () => {
  test.each([
    ['a lost server', 'cursor', mcp({ type: 'string' }, { name: 'c' }), [0, 0, 3, 2]],
    ['a request that a client fails', 'vscode', untyped, [0, 0, 3, 2]],
    ['a request that a provider refuses', 'openai-chat', untyped, [0, 0, 3, 2]],
    ['a dropped tool', 'codex', tool('c', { id: { ...text, required: true } }), [2, 0, 1, 0]],
  ])('with %s', async (_, target, faulty, counts) => {
    expect(await countsFor(target, [tool('a'), tool('b'), faulty])).toEqual(counts);
  });

  test('omit the tools of another file', async () => {
    const { json } = project({ 'a.json': [tool('a'), untyped], 'b.json': [tool('b')] });
    expect((await json('check', '--target=openai-chat')).byTarget).toMatchObject([
      { accepted: 1, refused: 2 },
    ]);
  });

  test('include those of another file in the same output', async () => {
    const generate = [{ source: ['?.json'], outputs: [{ target: 'openai-chat', path: 'out/all.json' }] }];
    const { json } = project({
      'a.json': [untyped],
      'b.json': [tool('b')],
      'tooldef.config.yaml': { generate },
    });
    expect((await json('sync')).byTarget).toMatchObject([{ accepted: 0, refused: 2, lost: 1 }]);
  });

  test('count a finding for each of its tools, and not as a refusal when only the config makes it an error', async () => {
    const bounded = ['a', 'b'].map((name) => tool(name, { limit: { type: 'integer', maximum: 5 } }));
    const rules = { 'dropped-keyword': 'error' };
    expect(await countsFor('ollama', [...bounded, tool('c')], { rules })).toEqual([1, 2, 0, 0]);
  });
});

describe('adapt', () => {
  const code = `export const tools = ${JSON.stringify([untyped])};\n`;

  test('passes a data file', async () => {
    expect((await project({ 'a.json': [untyped] }).run('check', '--target=vscode', '--adapt')).status).toBe(
      0,
    );
  });

  test.each([[[]], [['--adapt']]])('neither passes code nor is offered for it, with %j', async (flags) => {
    const { status, stdout } = await project({ 'a.ts': code }).run('check', '--target=openai-chat', ...flags);
    expect(status).toBe(1);
    expect(stdout).toContain('array-needs-items');
    expect(stdout).not.toContain('--adapt');
    expect(stdout.includes('It was not adapted')).toBe(flags.length > 0);
  });

  test('does not pass a server for its clients', async () => {
    const config = { targets: ['vscode'], adapt: true, generate: SNAPSHOT };
    const { run, json } = withSource({ command: printing([untyped]) }, config);
    await run('sync', '--run');
    expect(await json('check', '--run')).toMatchObject({ status: 1, byTarget: [{ refused: 1 }, {}] });
  });

  test('passes code for a target that gets an adapted output, and for no other', async () => {
    const generate = [{ source: ['a.ts'], outputs: [{ target: 'openai-chat', path: 'out.json' }] }];
    const config = { targets: ['openai-chat', 'openai-responses'], adapt: true, generate };
    const { run, json } = project({ 'a.ts': code, 'tooldef.config.yaml': config });
    expect((await run('sync')).status).toBe(0);
    for (const paths of [[], ['a.ts']])
      expect((await json('check', ...paths)).findings).toMatchObject([{ targets: ['openai-responses'] }]);
  });
});

test.each([
  ['gpt-realtime', []],
  ['gpt-5', ['implicit-strict']],
])('"strict" is asked for only where the API has it: %s', async (model, rules) => {
  const tools = [
    {
      type: 'function',
      name: 'a',
      description: 'A tool.',
      parameters: { type: 'object', properties: { q: text } },
    },
  ];
  const { findings } = await project({ 'a.json': { model, tools } }).json('check');
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});

test('a rule that is off for the first tool of a finding still reports the others', async () => {
  const tools = ['a', 'b', 'c'].map((name) => tool(name, { limit: { type: 'integer', maximum: 5 } }));
  const overrides = [{ tools: ['a'], rules: { 'dropped-keyword': 'off' } }];
  const { json } = project({ 'a.json': tools, 'tooldef.config.yaml': { overrides, targets: ['ollama'] } });
  expect((await json('check')).findings).toMatchObject([
    { tool: 'b', tools: ['b', 'c'], message: expect.stringContaining('Tool "b" and 1 other use') },
  ]);
});
