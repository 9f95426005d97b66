import { chmodSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { project } from '../support/project.js';

const BROKEN = `# Our tools.
- name: search
  description: Search.
  title: null
  inputSchema:
    type: dict
    properties:
      query:
        type: 'str' # Free text.
        required: true
      limit: { type: [int, "null"], minimum: 9007199254740993, exclusiveMinimum: true, required: false }
      point:
        type: array
        items: [{ type: float }, { type: float }]
        additionalItems: false

- name: ping
  description: Ping.
  inputSchema:
    # Where to.
    host:
      type: str
      required: true

- name: wait
  description: Wait.
  inputSchema:
    type: object
    properties:
      seconds: { type: number }
      options: { type: object, properties: [] }
  required: [seconds] # Always.
`;

const FIXED = `# Our tools.
- name: search
  description: Search.
  inputSchema:
    type: object
    properties:
      query:
        type: 'string' # Free text.
      limit: { type: [integer, "null"], exclusiveMinimum: 9007199254740993 }
      point:
        type: array
        prefixItems: [{ type: number }, { type: number }]
        items: false
    required: [query]

- name: ping
  description: Ping.
  inputSchema:
    type: object
    properties:
      # Where to.
      host:
        type: string
    required: [host]

- name: wait
  description: Wait.
  inputSchema:
    type: object
    properties:
      seconds: { type: number }
      options: { type: object, properties: {} }
    required: [seconds] # Always.
`;

const tool = (type: string) => ({
  name: 'a',
  description: 'A tool.',
  inputSchema: { type: 'object', properties: { n: { type } } },
});

test('every kind of fix is made, and a second run changes nothing', async () => {
  const { json, read, path } = project({ 'tools.yaml': BROKEN });
  expect(await json('check')).toMatchObject({ status: 1, summary: { fixable: 13, fixed: 0 } });
  expect(read('tools.yaml')).toBe(BROKEN);

  // Wrapping the parameters of "ping" brings two more mistakes into view.
  expect(await json('check', '--fix')).toMatchObject({ status: 0, summary: { fixable: 0, fixed: 15 } });
  expect(read('tools.yaml')).toBe(FIXED);

  const written = statSync(path('tools.yaml'));
  expect(await json('check', '--fix')).toMatchObject({ status: 0, summary: { fixed: 0 } });
  expect(statSync(path('tools.yaml'))).toMatchObject({ ino: written.ino, mtimeMs: written.mtimeMs });
});

test('a mistake under an anchor is fixed and counted once', async () => {
  const text =
    '- {name: a, description: A., inputSchema: &s {type: object, properties: {n: {type: int}}}}\n- {name: b, description: B., inputSchema: *s}\n';
  const { json, read } = project({ 'tools.yaml': text });
  expect((await json('check', '--fix')).summary).toMatchObject({ errors: 0, fixed: 1 });
  expect(read('tools.yaml')).toBe(text.replace('int', 'integer'));
});

test('a suppressed finding is not fixed', async () => {
  const { json, read, write } = project({ 'a.json': tool('int') });
  const [{ rule }] = (await json('check')).findings;
  write({ 'tooldef.config.yaml': `rules: { ${rule}: off }` });
  await json('check', '--fix');
  expect(JSON.parse(read('a.json'))).toEqual(tool('int'));
});

test('a generated file is never fixed, even when it is named', async () => {
  const { run, json, read, write } = project({
    'a.json': tool('integer'),
    'tooldef.config.yaml': 'generate: [{ source: a.json, outputs: [{ target: mcp, path: out.json }] }]',
  });
  await run('sync');
  write({ 'out.json': [tool('int')] });
  for (const paths of [[], ['out.json']]) {
    expect(await json('check', '--fix', ...paths)).toMatchObject({
      status: 1,
      summary: { fixable: 0, fixed: 0 },
    });
  }
  expect(JSON.parse(read('out.json'))).toEqual([tool('int')]);
});

test.each([
  ['a.json', JSON.stringify(tool('int')).replace('{', '{"name":"b",'), 'the file has a duplicate key'],
  [
    'a.yaml',
    'name: a\ninputSchema: {type: object, properties: {n: &n {type: int}}, default: {n: *n}}',
    'other places share',
  ],
])('%s is not changed when it cannot be edited safely, and says so', async (name, text, reason) => {
  const { run, read } = project({ [name]: text });
  expect(await run('check', '--fix')).toMatchObject({ status: 1, stdout: expect.stringContaining(reason) });
  expect(read(name)).toBe(text);
});

test('a file keeps its mode, and a link stays a link', async () => {
  const { run, read, path } = project({ 'real.txt': tool('int') });
  chmodSync(path('real.txt'), 0o640);
  symlinkSync('real.txt', path('a.json'));
  await run('check', '--fix', 'a.json');
  expect(JSON.parse(read('real.txt'))).toEqual(tool('integer'));
  expect(statSync(path('real.txt')).mode & 0o777).toBe(0o640);
  expect(lstatSync(path('a.json')).isSymbolicLink()).toBe(true);
});
