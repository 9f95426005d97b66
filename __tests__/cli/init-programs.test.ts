import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { project } from '../support/project.js';

const serverWith = (schema: string) => `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { load } from 'elsewhere';
const server = new McpServer({});
server.registerTool('find', { description: 'Finds it.', inputSchema: ${schema} }, handle);
server.connect(new StdioServerTransport());`;
const SERVER = serverWith('load()');
const dependencies = { '@modelcontextprotocol/sdk': '1' };
const manifest = { name: '@acme/shop-mcp', bin: './dist/cli.js', scripts: { build: 'tsc' }, dependencies };
const NODE = { 'package.json': manifest, 'src/cli.ts': SERVER };
const PYTHON = {
  'pyproject.toml':
    '[project]\nname = "shop"\ndependencies = ["mcp[cli]>=1"]\n[project.scripts]\nseed = "a:b"\nshop-mcp = "shop:main"\n',
  'shop/__init__.py': 'mcp = FastMCP("shop")\n',
};

async function init(files: Record<string, unknown>) {
  const repository = project(files);
  const { stdout, status } = await repository.run('init');
  expect(status).toBe(0);
  const { steps } = parse(/^name: Tool[^]*?\n\n/m.exec(stdout)![0]).jobs.tools;
  const commands = steps.flatMap(({ run }: { run?: string }) => run ?? []);
  return { ...repository, stdout, steps, commands, config: parse(repository.read('tooldef.config.yaml')) };
}

test.each(['{ id: z.string() }', '{ id: z.enum(load()) }'])(
  'a server with the schema %s needs no source',
  async (schema) => {
    const { config, steps } = await init({ ...NODE, 'src/cli.ts': serverWith(schema) });
    expect(config).toEqual({ targets: ['mcp-clients'] });
    expect(steps.map(({ uses }: { uses: string }) => uses.split('@')[0])).toEqual([
      'actions/checkout',
      'OWNER/tooldef',
    ]);
  },
);

test('an MCP server with an unknown schema gets its source, the clients, a snapshot and a workflow, and is not run', async () => {
  const { config, steps, folder, stdout } = await init({
    ...NODE,
    'dist/cli.js': "require('fs').writeFileSync('ran', '');",
  });
  expect(config).toEqual({
    sources: [{ name: 'shop', server: 'node dist/cli.js' }],
    targets: ['mcp-clients'],
    generate: [{ source: ['source:shop'], outputs: [{ target: 'mcp', path: 'tools.snapshot.json' }] }],
  });
  expect(steps.at(-1).with).toEqual({ run: true });
  expect(parse(stdout.slice(stdout.indexOf('repos:'))).repos[0].hooks).toEqual([{ id: 'tooldef-check' }]);
  expect(existsSync(join(folder, 'ran'))).toBe(false);
});

test.each([
  ['node dist/cli.js', ['npm ci', 'npm run build'], { ...NODE, 'package-lock.json': {} }],
  [
    'node dist/cli.js',
    ['pnpm install --frozen-lockfile', 'pnpm run build'],
    { ...NODE, 'pnpm-lock.yaml': '' },
  ],
  [
    'node dist/cli.js',
    ['yarn install --immutable', 'yarn run build'],
    { ...NODE, 'yarn.lock': '__metadata:\n' },
  ],
  [
    'bun main.ts',
    ['bun install --frozen-lockfile'],
    { 'package.json': { dependencies }, 'main.ts': SERVER, 'bun.lock': '' },
  ],
  ['npx tsx main.ts', ['npm install'], { 'package.json': { dependencies }, 'main.ts': SERVER }],
  ['uv run shop-mcp', ['uv sync'], { ...PYTHON, 'uv.lock': '' }],
  ['poetry run shop-mcp', ['pipx install poetry', 'poetry install'], { ...PYTHON, 'poetry.lock': '' }],
  ['shop-mcp', ['pip install -e .'], PYTHON],
  [
    'go run ./cmd/shop',
    ['go build ./...'],
    {
      'go.mod': 'module example.com/shop\nrequire github.com/mark3labs/mcp-go v0.1.0\n',
      'cmd/lint/main.go': 'package main\n',
      'cmd/shop/main.go': 'package main\nvar s = server.NewMCPServer("shop")\n',
    },
  ],
])('proposes %s after %j', async (server, expected, files) => {
  const { config, commands } = await init(files);
  expect(config.sources).toMatchObject([{ server }]);
  expect(commands).toEqual(expected);
});

test('server.json gives the arguments and variables that are required', async () => {
  const packageArguments = [{ type: 'named', name: '--root', isRequired: true, default: 'my files' }];
  const environmentVariables = [{ name: 'SHOP_TOKEN', isRequired: true }, { name: 'SHOP_DEBUG' }];
  const { config } = await init({
    ...NODE,
    'server.json': { name: 'com.acme/store', packages: [{ packageArguments, environmentVariables }] },
  });
  expect(config.sources).toEqual([
    { name: 'store', server: ['node', 'dist/cli.js', '--root', 'my files'], env: { SHOP_TOKEN: 'dummy' } },
  ]);
});

test('a workspace is installed once, and each server runs in its own folder', async () => {
  const inFolder = (folder: string) =>
    Object.entries(NODE).map(([path, text]) => [`${folder}/${path}`, text]);
  const root = { 'package.json': { scripts: { build: 'turbo build' } }, 'package-lock.json': {} };
  const { config, commands } = await init({ ...root, ...Object.fromEntries(['a', 'b'].flatMap(inFolder)) });
  expect(config.sources).toMatchObject([
    { name: 'shop', cwd: 'a' },
    { name: 'shop-2', cwd: 'b' },
  ]);
  expect(commands).toEqual(['npm ci', 'npm run build']);
});

test('an agent gets the modules that make tools when they are imported', async () => {
  const tool = "tool({ description: 'Gets it.', inputSchema: load() });";
  const { config, stdout } = await init({
    'package.json': { dependencies: { ai: '6' } },
    'lib/weather.ts': `import { tool } from 'ai';\nexport const weather = ${tool}`,
    'lib/later.ts': `import { tool } from 'ai';\nexport const later = (session) => ${tool}`,
  });
  expect(config.sources).toEqual([{ name: 'weather', module: 'lib/weather.ts' }]);
  expect(config.targets).toBeUndefined();
  expect(stdout).toMatch(/Found 1 module[^]*Set "targets"/);
});

test.each([
  ['ai', '@ai-sdk/anthropic', ['anthropic']],
  ['ai', '@ai-sdk/openai', ['openai-responses']],
  ['ai', '@ai-sdk/google', ['gemini-declarations']],
  ['@langchain/core/tools', '@langchain/openai', ['openai-chat']],
  ['@openai/agents', '@openai/agents', undefined],
])('tools of %s next to %s get the targets %j, and no source', async (library, other, targets) => {
  const call = library.includes('langchain') ? 'run, ' : '';
  const { config } = await init({
    'app/package.json': { dependencies: { [other]: '1' } },
    'app/tools.ts': `import { tool } from '${library}';
import { z } from 'zod';
const schema = z.object({ id: z.string() });
export const get = tool(${call}{ name: 'get', description: 'Gets it.', parameters: schema, inputSchema: schema, schema });`,
  });
  expect(config ?? undefined).toEqual(targets && { targets });
});

test('a server is started from the package that connects it, and not from the one with its tools', async () => {
  const { config } = await init({
    'cli/package.json': manifest,
    'cli/src/cli.ts': 'buildServer().connect(new StdioServerTransport());',
    'core/package.json': { dependencies: { ai: '6' } },
    'core/get.ts':
      "export default defineTool({ name: 'get', description: 'Gets it.', inputSchema: load() });",
  });
  expect(config.sources).toEqual([{ name: 'shop', cwd: 'cli', server: 'node dist/cli.js' }]);
});

test('an MCP client is not a server', async () => {
  const { config, commands } = await init({
    ...NODE,
    'src/cli.ts': 'new Client({});',
    'test/server.ts': SERVER,
  });
  expect(config?.sources).toBeUndefined();
  expect(commands).toEqual([]);
});
