import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { format } from 'prettier';
import ts from 'typescript';
import { project } from '../support/project.js';
import { mcp, named, object } from '../support/tools.js';

const config = (path = 'tools.ts', rest = {}) => ({
  generate: [{ source: 'tools.json', outputs: [{ target: 'anthropic', path, ...rest }] }],
});

async function synced(tools: unknown = [mcp()]) {
  const folder = project({ 'tools.json': tools, 'tooldef.config.json': config() });
  expect((await folder.run('sync')).status).toBe(0);
  return folder;
}

function exportsOf(text: string) {
  const exports = {};
  new Function(
    'exports',
    ts.transpile(text, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 }),
  )(exports);
  return JSON.parse(JSON.stringify(exports));
}

test("contains what the JSON output contains, and users' text stays text", async () => {
  const text = '*/ throw 1; /* `${x}` "\\ \u2028 \n"__proto__": @ts-nocheck </script>';
  const schema = JSON.parse(`{"type":"object","properties":{"__proto__":{"enum":[-1,1e21]},"10":{}}}`);
  schema.properties.p = object({ [text]: { description: text, const: text } });
  const folder = project({ 'tools.json': mcp(schema, { description: text }) });
  expect((await folder.run('convert', 'tools.json', '--to', 'mcp', '--output', 'tools.ts')).status).toBe(0);
  const module = folder.read('tools.ts');
  expect(JSON.stringify(exportsOf(module))).toBe(
    JSON.stringify({ tools: [JSON.parse(folder.read('tools.json'))] }),
  );
  expect(module).not.toMatch(/^import |\/\*\*.* @ts-nocheck|\u2028/m);
});

test('is up to date after a formatter, and is not checked as a source', async () => {
  const choice = { enum: Array.from({ length: 20 }, (_, i) => `value ${i}`) };
  const folder = await synced([
    mcp(object({ 'a-b': choice, list: { type: 'array', items: choice }, n: { const: -1.5 } })),
  ]);
  folder.write({
    'tools.ts': await format(folder.read('tools.ts'), {
      parser: 'typescript',
      singleQuote: true,
      semi: false,
    }),
  });
  expect(await folder.json('check')).toMatchObject({ status: 0, summary: { tools: 1 } });
});

test.each([
  ['the source changes', () => ({ 'tools.json': [mcp(), named('ping')] }), '"ping" added'],
  ['a type is edited', (text) => ({ 'tools.ts': text.replace('city?:', 'city:') }), 'it is not the module'],
  ['it no longer parses', (text) => ({ 'tools.ts': `${text}}` }), 'it is not the module'],
  ['it contains raw JSON', (text) => ({ 'tools.ts': exportsOf(text).tools }), 'it is not the module'],
])('is out of date when %s', async (_, change, difference) => {
  const folder = await synced();
  folder.write(change(folder.read('tools.ts')));
  expect((await folder.json('check')).findings).toMatchObject([
    { rule: 'generated-stale', file: 'tools.ts', message: expect.stringContaining(difference) },
  ]);
  expect((await folder.json('sync')).generated).toMatchObject([{ path: 'tools.ts', status: 'updated' }]);
  expect((await folder.run('check')).status).toBe(0);
});

test('is deleted as an orphan, unless someone has since added to it', async () => {
  for (const addition of ['', 'export const mine = 1;\n']) {
    const folder = await synced();
    folder.write({
      'tooldef.config.json': config('other.mts'),
      'tools.ts': folder.read('tools.ts') + addition,
    });
    await folder.run('sync');
    expect(existsSync(folder.path('tools.ts'))).toBe(addition !== '');
  }
});

test('never replaces code that tooldef did not write', async () => {
  const folder = project({
    'tools.json': [mcp()],
    'tooldef.config.json': config(),
    'tools.ts': 'export {};\n',
  });
  expect((await folder.json('sync')).findings).toMatchObject([{ rule: 'generated-conflict' }]);
  expect(folder.read('tools.ts')).toBe('export {};\n');
});

test.each([
  [{ container: 'tools' }, 'is always a list'],
  [{ names: 'names.ts' }, '"names" must be a JSON or YAML file'],
])('refuses %j', async (rest, message) => {
  const folder = project({ 'tools.json': [mcp()], 'tooldef.config.json': config('tools.ts', rest) });
  expect(await folder.run('sync')).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
