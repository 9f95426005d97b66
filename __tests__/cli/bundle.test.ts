import { basename } from 'node:path';
import { expect, test } from '@jest/globals';
import { project } from '../support/project.js';

const TOOL = { name: 'search', description: 'Search.', inputSchema: { type: 'object', properties: {} } };
const LIST_LOADED = "process.on('exit', () => console.error(JSON.stringify(Object.keys(require.cache))));";

test('a check of valid JSON loads only the entry and the main file of the bundle', () => {
  const { spawn, path } = project({ 'tools.json': [TOOL], 'list.cjs': LIST_LOADED });
  const { status, stderr } = spawn(['check', '--ignore-unknown', 'tools.json', '--target', 'anthropic'], {
    nodeArgs: ['--require', path('list.cjs')],
  });
  expect(status).toBe(0);
  expect(JSON.parse(stderr).map((file: string) => basename(file))).toEqual([
    'list.cjs',
    'index.js',
    'main.js',
  ]);
});

test.each([
  'check --target openai-chat:strict,gemini-declarations:openapi --format json',
  'check none.json',
  'convert tools.json --to gemini-declarations:openapi --adapt',
  'convert agent.json --at /agent/tools --to anthropic',
])('the bundle gives the same result as the sources: %s', async (line) => {
  const { name, description, inputSchema } = TOOL;
  const { spawn, run } = project({
    'tools.json': `// A comment.\n${JSON.stringify([{ ...TOOL, name: 'notes.search' }])}`,
    'examples.json': [{ name, description, input_schema: inputSchema, input_examples: [1] }],
    'agent.json': { agent: { tools: [TOOL] } },
    'none.json': { port: 80 },
  });
  const { status, stdout, stderr } = spawn(line.split(' '));
  expect({ status, stdout, stderr }).toEqual(await run(...line.split(' ')));
});
