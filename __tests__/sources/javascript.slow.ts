import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { project, ROOT } from '../support/project.js';
import { fixture } from '../support/sources.js';

// The script that imports a module is next to the bundle, so these run that.
function withPackages(files = {}) {
  const made = project(files);
  symlinkSync(join(ROOT, 'node_modules'), made.path('node_modules'));
  return made;
}

function toolsOf(module: string, files = {}) {
  const { stdout, stderr } = withPackages(files).spawn([
    'convert',
    '--module',
    module,
    '--to',
    'mcp',
    '--container',
    'array',
  ]);
  if (stdout === '') throw new Error(stderr);
  return JSON.parse(stdout);
}
const namesOf = (module: string, files = {}) => toolsOf(module, files).map(({ name }) => name);
const literal = (name: string) =>
  JSON.stringify({ name, description: 'A tool.', inputSchema: { type: 'object' } });

test('the AI SDK, LangChain and OpenAI Agents give their own schemas, with tsconfig paths', () => {
  const tools = Object.fromEntries(
    toolsOf(fixture('typescript/libraries.ts')).map((tool) => [tool.name, tool]),
  );
  expect(Object.keys(tools).sort()).toEqual(['get_alerts', 'get_forecast', 'get_time', 'get_weather']);
  for (const name of ['get_alerts', 'get_forecast', 'get_weather'])
    expect(tools[name].inputSchema).toMatchObject({
      type: 'object',
      properties: { city: { type: 'string' } },
    });
});

test('a server object lists what it lists on stdio, even when it has connected itself', () => {
  const server = fixture('servers/sdk-v1.mjs');
  const { stdout } = project().spawn(['convert', '--server', `node ${server}`, '--to', 'mcp']);
  expect(toolsOf(server)).toEqual(JSON.parse(stdout).tools);
});

test('a function is called only when the source says so', () => {
  expect(() => toolsOf(fixture('servers/sdk-v2.mjs'))).toThrow('lists no tools');
  expect(namesOf(`${fixture('servers/sdk-v2.mjs')}#makeServer()`)).toEqual(['cancel_order']);
});

test('the parts of a server are neither listed again nor reported as skipped', () => {
  const code = `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
export const find = { name: 'find', description: 'Find.', inputSchema: { query: z.string() } };
export const server = new McpServer({ name: 'a', version: '1' });
server.registerTool(find.name, find, () => ({ content: [] }));`;
  const { stdout } = withPackages({ 'a.ts': code }).spawn(['check', '--module', 'a.ts']);
  expect(stdout).toBe('Checked 1 tool in 1 source against mcp-clients: no problems.\n');
});

test.each([
  [
    'a.ts',
    `export const one: object = ${literal('a')}; export default { more: new Map([['b', ${literal('b')}]]) }; export const all = [one];`,
    ['a', 'b'],
  ],
  ['a.cjs', `module.exports = [${literal('a')}, ${literal('b')}];`, ['a', 'b']],
  ['a.mjs#second', `await 0; export const first = ${literal('a')}, second = ${literal('b')};`, ['b']],
])('plain definitions are found in %s', (module, code, names) => {
  expect(namesOf(module, { [module.split('#')[0]]: code }).sort()).toEqual(names);
});

test.each([
  ['a.ts', 'throw new Error("No key");', 'cannot be imported: No key'],
  ['a.ts', 'import "not-installed";', 'not-installed'],
  ['a.ts', 'process.exit(0);', 'exited while it was being imported'],
  ['a.ts#tools', 'export const a = 1;', 'has no export "tools"'],
  ['b.ts', '', 'there is no file "b.ts"'],
])('%s with %s fails with the reason', (module, code, message) => {
  expect(project({ 'a.ts': code }).spawn(['check', '--module', module])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('a framework that cannot be loaded is named, with the way around it', () => {
  const { spawn } = project({
    'node_modules/genkit/index.js': 'exports.genkit = () => ({});',
    'a.ts': 'import { genkit } from "genkit";\nexport const ai = genkit();',
  });
  expect(spawn(['check', '--module', 'a.ts']).stderr).toMatch(/uses Genkit[^]*Check requests in a test/);
});

test('a tool for which its library throws an error is a finding, and the others are checked', () => {
  const code = `import { tool } from 'ai';
import { z } from 'zod';
const make = (day) => tool({ description: 'Book a day.', inputSchema: z.object({ day: day.describe('Which.') }) });
export const tools = { dated: make(z.date()), plain: make(z.string()) };`;
  const { stdout } = withPackages({ 'a.ts': code }).spawn(['check', '--module', 'a.ts', '--format', 'json']);
  expect(JSON.parse(stdout)).toMatchObject({
    summary: { tools: 1, errors: 1 },
    findings: [{ rule: 'conversion-error', message: expect.stringContaining('"dated"') }],
  });
});

test('agents may share a tool or a name, and are followed through their handoffs', () => {
  const code = `import { Agent, handoff, tool } from '@openai/agents-core';
import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
const make = (name, description) => tool({ name, description, parameters: z.object({}), execute() {} });
const shared = make('find', 'Find.');
const last = new Agent({ name: 'Last', tools: [shared, make('end', 'End the call.')] });
export default [new Agent({ name: 'First', tools: [shared, make('end', 'End the chat.')], handoffs: [handoff(last)] })];
export const withoutTools = new McpServer({ name: 'a', version: '1' });`;
  const { stdout } = withPackages({ 'a.ts': code }).spawn(['check', '--module', 'a.ts', '--format', 'json']);
  expect(JSON.parse(stdout).summary).toMatchObject({ tools: 3, errors: 0 });
});
