import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { project } from '../support/project.js';
import { named, object } from '../support/tools.js';

const NAMES = ['get_order', 'get_user', 'delete_user', 'files/read', 'a[0]'];

function shop(tools, files = {}, output = {}) {
  const outputs = [{ target: 'mcp', path: 'out.json', tools, ...output }];
  return project({
    'tools/shop.json': NAMES.map((name) => named(name)),
    'tooldef.config.json': { generate: [{ source: 'tools/*.json', outputs }] },
    ...files,
  });
}

test.each([
  [
    ['get_user', 'get_order'],
    ['get_order', 'get_user'],
  ],
  ['get_user', ['get_user']],
  [['*_user', '!delete_*'], ['get_user']],
  [['!*_*'], ['files/read', 'a[0]']],
  [
    ['f*d', 'a[0]'],
    ['files/read', 'a[0]'],
  ],
  [['{get,delete}_user'], ['get_user', 'delete_user']],
])('%j chooses %j, and lists nothing as lost', async (patterns, names) => {
  const folder = shop(patterns);
  expect(await folder.json('sync')).toMatchObject({ status: 0, notConverted: [] });
  expect(JSON.parse(folder.read('out.json')).map(({ name }) => name)).toEqual(names);
  expect((await folder.run('check')).status).toBe(0);
});

test('uses the name in the source, and is not blocked by a tool that it excludes', async () => {
  const refused = named('tags', object({ tags: { type: 'array' } }));
  const folder = shop(
    ['files/read'],
    { 'tools/more.json': [refused] },
    { target: 'openai-chat', adapt: true },
  );
  expect((await folder.run('sync')).status).toBe(0);
  expect(JSON.parse(folder.read('out.json'))).toMatchObject([{ function: { name: 'files_read_acbcbf' } }]);
});

test.each([
  ['get_usr', 'Unknown tool "get_usr". Did you mean "get_user"?'],
  ['"!delete_usr"', 'Unknown tool "delete_usr". Did you mean "delete_user"?'],
  ['list_*', 'No tool of the sources matches "list_*".'],
])('%s is an error on its line, and nothing is written', async (pattern, message) => {
  const config = `generate:\n  - source: tools.json\n    outputs:\n      - target: mcp\n        path: out.json\n        tools:\n          - get_order\n          - ${pattern}\n`;
  const folder = project({ 'tools.json': NAMES.map((name) => named(name)), 'tooldef.config.yaml': config });
  for (const command of ['sync', 'check'])
    expect(await folder.run(command)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`tooldef.config.yaml:8:13: ${message}`),
    });
  expect(existsSync(folder.path('out.json'))).toBe(false);
});

test('a source that cannot be read is the one cause reported', async () => {
  const { findings } = await shop(['in_broken'], { 'tools/broken.json': '[{"name": "in_broken", ' }).json(
    'sync',
  );
  expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([{ rule: 'syntax-error' }]);
});

test('with a file for each source, a name need only be in one, and each file is a list', async () => {
  const folder = shop(['ping'], { 'tools/one.json': named('ping') }, { path: 'out/{name}.json' });
  expect((await folder.run('sync')).status).toBe(0);
  expect(['one', 'shop'].map((name) => JSON.parse(folder.read(`out/${name}.json`)))).toEqual([
    [named('ping')],
    [],
  ]);
  expect((await folder.run('sync', 'tools/shop.json')).status).toBe(0);
});

test('chooses among built-in tools, and inside namespaces', async () => {
  const tool = (name) => ({
    type: 'function',
    name,
    description: 'Do.',
    parameters: object({}),
    strict: false,
  });
  const namespace = (name, ...tools) => ({
    type: 'namespace',
    name,
    description: 'Some.',
    tools: tools.map(tool),
  });
  const all = [
    { type: 'web_search' },
    { type: 'image_generation' },
    namespace('x', 'a'),
    namespace('y', 'b', 'c'),
  ];
  const folder = shop(['c', 'web_search'], { 'tools/shop.json': all }, { target: 'openai-responses' });
  expect((await folder.run('sync')).status).toBe(0);
  expect(JSON.parse(folder.read('out.json'))).toEqual([{ type: 'web_search' }, namespace('y', 'c')]);
});
