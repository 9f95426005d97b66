import { expect, test } from '@jest/globals';
import { SNAPSHOT, withSource } from '../support/sources.js';

/** A program that prints one tool with this parameter, given as code, and any other tools. */
const program = (parameter, names = ['a'], required = ['x', 'y']) => ({
  'tools.cjs': `console.log(JSON.stringify(${JSON.stringify(names)}.map((name) => ({
    name, description: 'A tool.',
    inputSchema: { type: 'object', properties: { x: ${parameter}, y: {} }, required: ${JSON.stringify(required)} },
  }))));`,
});

async function synced(files, generate = SNAPSHOT) {
  const made = withSource({ command: 'node tools.cjs' }, { generate }, files);
  expect((await made.run('sync', '--run')).status).toBe(0);
  return made;
}

const KEPT = { status: 0, findings: [{ rule: 'source-varies', severity: 'notice' }] };
const STALE = { status: 1, findings: [{ rule: 'generated-stale' }] };

test('another order keeps the snapshot, unless it is forced', async () => {
  const { json, write, read } = await synced(program('{ enum: [1, 2], title: "X" }', ['a', 'b']));
  const before = read('snapshot.json');
  write(program('{ title: "X", enum: [2, 1] }', ['b', 'a'], ['y', 'x']));
  expect(await json('sync', '--run')).toMatchObject(KEPT);
  expect(read('snapshot.json')).toBe(before);
  await json('sync', '--run', '--force');
  expect(JSON.parse(read('snapshot.json'))[0].name).toBe('b');
});

test.each([
  ['the current time', '{ default: new Date().toISOString() }'],
  [
    'a random id and a time in a text',
    '{ default: crypto.randomUUID(), description: `Now is ${Date.now()}.` }',
  ],
])('%s keeps the snapshot', async (_, parameter) => {
  expect(await (await synced(program(parameter))).json('check', '--run')).toMatchObject(KEPT);
});

test.each([
  ['a fixed default', '{ default: 1 }', '{ default: 2 }'],
  [
    'a bound next to a varying default',
    '{ default: Date.now(), maximum: 1 }',
    '{ default: Date.now(), maximum: 2 }',
  ],
  ['the order of a tuple', '{ prefixItems: [{}, true] }', '{ prefixItems: [true, {}] }'],
])('a change of %s is drift', async (_, before, after) => {
  const { json, write } = await synced(program(before));
  write(program(after));
  expect(await json('check', '--run')).toMatchObject(STALE);
});

test('a reference in a document is kept too, until something else changes', async () => {
  const generate = [{ source: ['source:shop'], outputs: [{ as: 'reference', path: 'TOOLS.md' }] }];
  const { json, write } = await synced(program('{ default: Date.now() }', ['a', 'b']), generate);
  write(program('{ default: Date.now() }', ['b', 'a']));
  expect(await json('check', '--run')).toMatchObject(KEPT);
  write(program('{ default: Date.now(), description: "New." }', ['a', 'b']));
  expect(await json('check', '--run')).toMatchObject(STALE);
});
