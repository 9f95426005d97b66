import { existsSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { project } from '../support/project.js';
import { mcp, object } from '../support/tools.js';

const tool = mcp(object({ on: { type: 'boolean', default: false } }), {
  name: 'a',
  description: 'It\'s "#1": true',
});

const generating = (output) =>
  project({
    'a.json': tool,
    'tooldef.config.yaml': {
      generate: [{ source: ['a.json'], outputs: [{ target: 'anthropic', ...output }] }],
    },
  });

describe('a Python output', () => {
  test('is a module with TOOLS, and is then up to date', async () => {
    const { run, read, json } = generating({ path: 'tools.py' });
    await run('sync');
    expect(read('tools.py')).toContain('TOOLS: list[Any] = [\n    {\n        "name": "a",\n');
    expect(read('tools.py')).toContain('"description": "It\'s \\"#1\\": true",\n');
    expect(read('tools.py')).toContain('"default": False,\n');
    expect(await json('check')).toMatchObject({ status: 0, findings: [], summary: { tools: 1 } });
  });

  test.each([
    [
      'other quotes',
      (text) => text.replace('"name": "a"', "'name': 'a'").replace(/"It's.*"/, `'It\\'s "#1": true'`),
      0,
    ],
    ['another layout', (text) => text.replace(/,\n\s*\}/g, '}').replaceAll('\n', '\r\n'), 0],
    ['a changed value', (text) => text.replace('False', 'True'), 1],
    ['a constant of JSON', (text) => text.replace('False', 'false'), 1],
    ['more code', (text) => `${text}print(TOOLS)\n`, 1],
  ])('with %s', async (_, edit, status) => {
    const { run, read, write } = generating({ path: 'tools.py' });
    await run('sync');
    write({ 'tools.py': edit(read('tools.py')) });
    expect((await run('sync', '--check')).status).toBe(status);
  });

  test('replaces the JSON that an earlier release wrote there', async () => {
    const { run, read, write } = generating({ path: 'tools.py' });
    write({ 'tools.py': [tool], 'tooldef.generated.json': { version: 1, files: ['tools.py'] } });
    expect((await run('sync')).status).toBe(0);
    expect(read('tools.py')).toContain('TOOLS');
  });
});

test.each(['tools.js', 'tools.go', 'tools.d.ts'])('%s is refused by sync and by convert', async (name) => {
  const { run, path } = generating({ path: name });
  const refusal = { status: 2, stderr: expect.stringContaining('tooldef cannot write') };
  expect(await run('sync')).toMatchObject(refusal);
  expect(await run('convert', 'a.json', '--to=anthropic', '--output', name)).toMatchObject(refusal);
  expect(existsSync(path(name))).toBe(false);
});

test.each(['names.py', 'names.js'])('a map of names cannot be %s', async (names) => {
  expect((await generating({ path: 'tools.json', adapt: true, names }).run('sync')).status).toBe(2);
});
