import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { project } from '../support/project.js';
import { objectOf } from './support.js';

const $schema = 'http://json-schema.org/draft-07/schema#';
const listed = (name: string) => ({
  name,
  description: `Runs ${name} on the orders.`,
  inputSchema: objectOf({ tags: { type: 'array' } }, { required: ['tags'], $schema }),
});
const written = (name: string, comment = '') =>
  `server.registerTool('${name}', {\n  description: 'Runs ${name} on the orders.',\n  inputSchema: {\n    tags: z.array(z.any()),${comment}\n  },\n});\n`;
const PRINT = `console.log(${JSON.stringify(JSON.stringify([listed('find'), listed('list')]))});\n`;
const CODE = written('find') + written('list');

async function check(files: Record<string, string>, source: object, targets = ['openai-chat']) {
  const repository = project({
    ...files,
    'tooldef.config.json': { sources: [{ name: 'shop', ...source }], targets },
  });
  const report = await repository.json('check', '--run', '--fix');
  const places = report.findings.map(({ file, line }: { file: string; line: number }) => `${file}:${line}`);
  for (const [path, text] of Object.entries(files)) expect(repository.read(path)).toBe(text);
  return { ...report, places };
}

/** A program that lists the tools, and has their code without running it. */
const BUILT = `function register(server, z) {\n${CODE}}\n${PRINT}`;

test("a finding is in the author's source, in the author's terms", async () => {
  const { places, findings } = await check(
    { 'dist/index.js': BUILT, 'src/index.ts': CODE, 'src/index.test.ts': CODE, 'examples/a.ts': CODE },
    { command: 'node dist/index.js' },
  );
  expect(places).toEqual(['src/index.ts:4', 'src/index.ts:10']);
  expect(findings[0]).toMatchObject({
    tool: 'find',
    fixable: false,
    help: expect.stringContaining('z.array(z.string())'),
  });
});

test.each(['dist/index.js', 'node_modules/shop/lib/index.js'])(
  '%s is used when it is all there is',
  async (path) => {
    const { places } = await check({ [path]: BUILT, '.gitignore': 'dist\n' }, { command: `node ${path}` });
    expect(places).toEqual([`${path}:5`, `${path}:11`]);
  },
);

test('"code" says where to look, and a test is no such place', async () => {
  const files = { 'print.js': PRINT, 'a/tools.ts': CODE, 'b/tools.ts': CODE, 'b/tools.spec.ts': CODE };
  const inFolder = await check(files, { command: 'node print.js', code: ['b/**'] });
  expect(inFolder.places).toEqual(['b/tools.ts:4', 'b/tools.ts:10']);
  const anywhere = await check(files, { command: 'node print.js' });
  expect(anywhere.places).toEqual([
    expect.stringMatching(/^tooldef.config/),
    expect.stringMatching(/^tooldef.config/),
  ]);
});

test('no code is read through a link that leaves the project', async () => {
  const outside = project({ 'tools.ts': CODE });
  const source = { name: 'shop', command: 'node print.js', code: ['*.ts'] };
  const repository = project({
    'print.js': PRINT,
    'tooldef.config.json': { sources: [source], targets: ['openai-chat'] },
  });
  symlinkSync(join(outside.folder, 'tools.ts'), join(repository.folder, 'tools.ts'));
  expect((await repository.json('check', '--run')).findings[0].file).toBe('tooldef.config.json');
});

test('an ignore comment works on the line of code', async () => {
  const code = written('find', ' // tooldef-ignore: array-needs-items') + written('list');
  const { places, summary } = await check(
    { 'print.js': PRINT, 'tools.ts': code },
    { command: 'node print.js' },
  );
  expect(places).toEqual(['tools.ts:10']);
  expect(summary.suppressed).toBe(1);
});

test('what Zod adds to every tool is said once, for the source', async () => {
  const { findings } = await check({ 'print.js': PRINT, 'tools.ts': CODE }, { command: 'node print.js' }, [
    'gemini-declarations:openapi',
  ]);
  expect(findings.filter(({ rule }: { rule: string }) => rule === 'unsupported-keyword')).toMatchObject([
    {
      file: 'tooldef.config.json',
      source: 'shop',
      message: expect.stringMatching(/^Zod gives the tools "\$schema", which/),
    },
  ]);
});

test.each([
  ['openai-chat:strict', {}, 'no "additionalProperties"'],
  ['gemini-declarations:openapi', { additionalProperties: false }, '"additionalProperties"'],
])('what %s minds in the schema of every Python function is said once', async (target, added, said) => {
  const tools = Object.entries({ find: { id: { type: 'string' } }, ping: {} }).map(([name, properties]) => ({
    name,
    description: 'Runs it.',
    inputSchema: objectOf(properties, { required: Object.keys(properties), ...added }),
  }));
  const files = {
    'listed.txt': JSON.stringify(tools),
    'tools.py':
      'from mcp.server.fastmcp import FastMCP\nmcp = FastMCP()\n@mcp.tool()\ndef find(id: str): ...\n@mcp.tool()\ndef ping(): ...\n',
  };
  const { findings } = await check(files, { command: 'cat listed.txt' }, [target]);
  expect(findings.filter(({ rule }: { rule: string }) => rule !== 'empty-object')).toMatchObject([
    { message: expect.stringContaining(`The framework gives the tools ${said}, which`) },
  ]);
});

test('a tool that is both read and listed gets each finding once', async () => {
  const code = `const tools = ${JSON.stringify([listed('find')], null, 2)};\nconsole.log(JSON.stringify(tools));\n`;
  const { places } = await check({ 'tools.js': code }, { command: 'node tools.js' });
  expect(places).toEqual(['tools.js:8']);
});
