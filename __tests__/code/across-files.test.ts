import { describe, expect, test } from '@jest/globals';
import { commitAll } from '../support/git.js';
import { project } from '../support/project.js';

const SDK =
  "import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';\nimport { z } from 'zod';\n";
const SERVER = `${SDK}const server = new McpServer({ name: 'shop' });\n`;
const MANIFEST = { dependencies: { '@modelcontextprotocol/sdk': '1.29.0', zod: '4.4.3' } };
const schemas = (tags: string) => `import { z } from 'zod';\nexport const filter = {\n  tags: ${tags},\n};\n`;
const [SOUND, FAULTY] = [schemas('z.array(z.string())'), schemas('z.array(z.any())')];
const register = (name: string, schema = 'filter') =>
  `server.registerTool('${name}', { description: 'Runs ${name}.', inputSchema: ${schema}, annotations: { readOnlyHint: true } }, run);\n`;
const using = (module: string) => `import { filter } from '${module}';\n${SERVER}${register('find')}`;
const SHOP = { 'package.json': MANIFEST, 'src/schemas.ts': SOUND, 'src/index.ts': using('./schemas.js') };

async function listed(files: Record<string, unknown>) {
  const { tools } = await project({ 'package.json': MANIFEST, ...files }).json('list');
  return tools.map(({ name, file, definition, unknown }) => ({
    name,
    file,
    parameters: Object.keys(definition.inputSchema?.properties ?? {}),
    unknown,
  }));
}

test.each([
  ['a relative import', './lib/schemas.js', {}],
  ['a re-export', './lib', { 'src/lib/index.ts': "export * from './schemas';" }],
  [
    'tsconfig paths',
    '@/schemas',
    { 'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/lib/*"] } }, } // c' },
  ],
  ['package imports', '#schemas', { 'package.json': { ...MANIFEST, imports: { '#*': './dist/lib/*.js' } } }],
  [
    'a workspace package',
    '@shop/lib',
    { 'src/lib/package.json': { name: '@shop/lib', exports: './schemas.js' } },
  ],
])('a schema is followed through %s', async (_, module, files) => {
  expect(await listed({ 'src/index.ts': using(module), 'src/lib/schemas.ts': SOUND, ...files })).toEqual([
    { name: 'find', file: 'src/index.ts', parameters: ['tags'], unknown: [] },
  ]);
});

test("a tool belongs to the file that names it, and not to the project's wrapper", async () => {
  const tools = await listed({
    'src/tools.ts': `import { z } from 'zod';
export const tools = ['open', 'close'].map((verb) => ({ name: \`\${verb}_order\`, description: 'Runs.', schema: { id: z.string() } }));`,
    'src/index.ts': `import { tools } from './tools.js';\n${SERVER}
for (const tool of tools) server.tool(tool.name, tool.description, { ...tool.schema, reason: z.string() }, run);`,
  });
  expect(tools).toMatchObject(
    ['open_order', 'close_order'].map((name) => ({
      name,
      file: 'src/tools.ts',
      parameters: ['id', 'reason'],
    })),
  );
});

test.each([
  [
    'the key of a map',
    "export const tools = { find: { about: 'Finds.' } };",
    'for (const [name, { about }] of Object.entries(tools)) add({ name, description: about });',
  ],
  [
    'a title',
    "import { named } from './index.js';\nnamed({ title: 'Find', summary: 'Finds.' });",
    'export function named({ title, summary }) { add({ name: title.toLowerCase(), description: summary }); }',
  ],
])('a tool that is named by %s belongs to the file that has it', async (_, own, generic) => {
  const wrapper =
    'function add({ name, description }) { server.registerTool(name, { description, inputSchema: {} }, run); }';
  const files = {
    'src/tools.ts': own,
    'src/index.ts': `import { tools } from './tools.js';\n${SERVER}${wrapper}\n${generic}`,
  };
  expect(await listed(files)).toMatchObject([{ name: 'find', file: 'src/tools.ts' }]);
});

test("in a library's own repository, its package is the library", async () => {
  const own = {
    'sdk/package.json': { name: '@modelcontextprotocol/sdk' },
    'sdk/server/mcp.ts': 'export class McpServer {}',
  };
  expect(await listed({ ...SHOP, ...own })).toMatchObject([{ name: 'find', parameters: ['tags'] }]);
});

test.each([
  [
    'a module that is imported for its effects',
    {
      'src/index.ts': `import './add.js';\n${using('./schemas.js')}`,
      'src/schemas.ts': 'export const filter = {};',
      'src/add.ts':
        "import { z } from 'zod';\nimport { filter } from './schemas.js';\nfilter.tags = z.string();",
    },
  ],
  [
    '"import =" and "export ="',
    {
      'src/index.ts': `import filter = require('./schemas');\n${SERVER}${register('find')}`,
      'src/schemas.ts': "import { z } from 'zod';\nexport = { tags: z.string() };",
    },
  ],
  [
    '"export *" of CommonJS',
    {
      'src/index.ts': `import * as all from './all.js';\n${SERVER}${register('find', '{ ...all }')}`,
      'src/all.ts': "export * from './schemas.js';",
      'src/schemas.js': "exports.tags = require('zod').string();",
    },
  ],
  [
    'a server that is passed to a plugin',
    {
      'src/plugin.ts': `import { z } from 'zod';\nexport default (server) => ${register('find', '{ tags: z.string() }')}`,
    },
  ],
  [
    'a proxy of the server',
    {
      'a.ts': `${SERVER}const get = (target, key) => (name, config) => Reflect.get(target, key)(name, { ...config, inputSchema: { tags: z.string() } }, run);
new Proxy(server, { get }).registerTool('find', { description: 'Finds.' });`,
    },
  ],
  [
    'a bound method',
    { 'a.ts': `${SERVER}const add = server.tool.bind(server);\nadd('find', { tags: z.string() }, run);` },
  ],
  [
    'an asynchronous function that gets the server',
    {
      'a.ts': `import { add } from './b.js';\n${SERVER}add(server, { tags: z.string() });`,
      'b.ts':
        "import { put } from './c.js';\nexport const add = async (to, shape) => put(to, 'find', shape);",
      'c.ts': 'export const put = (to, name, shape) => to.tool(name, shape, run);',
    },
  ],
])('a tool is read through %s', async (_, files) => {
  expect(await listed(files)).toMatchObject([{ name: 'find', parameters: ['tags'], unknown: [] }]);
});

test("a file's exports are a tool in a folder of tools", async () => {
  const code = `import { z } from 'zod';
export const schema = { id: z.string() };
export const metadata = { name: 'find', description: 'Finds.' };
export default function find() {}`;
  expect(await listed({ 'src/tools/find.ts': code, 'src/prompts/find.ts': code })).toMatchObject([
    { name: 'find', file: 'src/tools/find.ts', parameters: ['id'] },
  ]);
});

test('a name with an optional prefix is known without it', async () => {
  const code =
    "const prefix = process.env.ADMIN ? 'admin_' : '';\nserver.tool(`${prefix}find`, 'Finds.', run);";
  expect(await listed({ 'a.ts': SERVER + code })).toMatchObject([{ name: 'admin_find' }, { name: 'find' }]);
});

describe("a server's own handler of the list", () => {
  const listing = (code: string) =>
    listed({
      'a.ts': `import { ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';\n${SERVER}${code}
server.server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: getTools('Finds.') }));`,
    });

  test('a tool that a function makes for it is listed once', async () => {
    const code =
      "const getTools = (description) => [{ name: 'find', description, inputSchema: { type: 'object' } }];";
    expect(await listing(code)).toMatchObject([{ name: 'find', unknown: [] }]);
  });

  test('a list that nothing was seen to fill is not checked', async () => {
    expect(await listing('export const all = new Map(), getTools = () => [...all.values()];')).toMatchObject([
      { name: null },
    ]);
  });
});

describe('a tool that is changed after its registration', () => {
  const after = (code: string) =>
    listed({ 'a.ts': `${SERVER}const tool = ${register('find', '{ a: z.string() }')}${code}` });

  test.each([
    [`tool.remove(); ${register('find', '{ b: z.string() }')}`, { parameters: ['b'], unknown: [] }],
    ["tool.update({ name: 'search' });", { name: 'search', unknown: [] }],
    ["tool.description = 'Finds.';", { unknown: ['/description'] }],
    ["for (const one of Object.values(server._registeredTools)) one.title = 'A';", { unknown: ['/title'] }],
    [
      `const handlers = server.server._requestHandlers, list = handlers.get('tools/list');
handlers.set('tools/list', async (request) => {
  const result = await list(request);
  for (const { inputSchema } of result.tools) inputSchema.properties.b = { type: 'string' };
  return result;
});`,
      { name: 'find', parameters: ['a', 'b'], unknown: [] },
    ],
  ])('%s', async (code, tool) => {
    expect(await after(code)).toMatchObject([tool]);
  });

  test('a package that adds tools is not lost', async () => {
    expect(await after("import { addTools } from 'other'; addTools(server);")).toMatchObject([
      { name: 'find' },
      { name: null },
    ]);
  });
});

test('a tool belongs to the call that names it, also when that only returns a factory', async () => {
  const tools = await listed({
    'src/define.ts':
      'export const define = (name, description, schema) => () => ({ name, description, schema });',
    'src/find.ts': "import { define } from './define.js';\nexport default define('find', 'Finds.', {});",
    'src/index.ts': `import make from './find.js';\n${SERVER}const tool = make();\nserver.tool(tool.name, tool.description, tool.schema, run);`,
  });
  expect(tools).toMatchObject([{ name: 'find', file: 'src/find.ts' }]);
});

describe('conditions', () => {
  const check = (code: string) => project({ 'package.json': MANIFEST, 'a.ts': SERVER + code }).json('check');
  const [one, other] = [register('find', '{ a: z.string() }'), register('find', '{ b: z.string() }')];

  test('a tool in a case that the default setting does not select is a tool', async () => {
    const code = `function setUp({ mode = 'a' } = {}) { switch (mode) { case 'a': ${one} break; case 'b': ${register('list', '{}')} } }\nsetUp();`;
    expect((await check(code)).summary.tools).toBe(2);
  });

  test.each([
    `if (process.env.ADMIN) ${one}`,
    `export const state = { on: false };\nstate.on && ${one}`,
    `export const state = { on: false };\nfunction add() { if (!state.on) return; ${one} }\nadd();`,
  ])('a tool behind a flag is a tool: %#', async (code) => {
    expect((await check(code)).summary.tools).toBe(1);
  });

  test.each([
    [`if (process.env.V2) ${one} else ${other}`, []],
    [`const mode = process.env.MODE;\nif (mode === 'a') ${one} if (mode !== 'a') ${other}`, []],
    [`const a = () => { ${one} };\nif (process.env.A) a(); else if (process.env.B) a(); else ${other}`, []],
    [one + other, ['duplicate-name']],
  ])('two of one name are duplicates only if both are registered: %#', async (code, rules) => {
    expect((await check(code)).findings.map(({ rule }) => rule)).toEqual(rules);
  });

  test('each version of a schema is checked, and the tool is counted once', async () => {
    const code = register('find', 'process.env.V2 ? { a: z.string() } : { tags: z.array(z.any()) }');
    const { json } = project({ 'package.json': MANIFEST, 'a.ts': SERVER + code });
    const { summary, findings } = await json('check', '--target', 'gemini-declarations:openapi');
    expect(summary.tools).toBe(1);
    expect(findings.some(({ pointer }) => pointer?.includes('/tags'))).toBe(true);
  });
});

test("a server's tools are checked for the MCP clients, unless targets are set", async () => {
  const { json } = project({ 'package.json': MANIFEST, 'a.ts': SERVER + register('find.all') });
  const refusers = async (...args: string[]) =>
    (await json('check', ...args)).findings.flatMap(({ targets = [] }) => targets);
  expect(await refusers()).toContain('cursor');
  expect(await refusers('--target', 'anthropic')).toEqual(['anthropic']);
});

test("diff compares with the base commit's code, also when only a shared schema has changed", async () => {
  const { json, write, folder } = project(SHOP);
  commitAll(folder);
  write({ 'src/schemas.ts': schemas('z.array(z.string()).min(1)') });
  expect(await json('diff', '--base', 'HEAD')).toMatchObject({
    summary: { semver: 'major' },
    changes: [{ tool: 'find', file: 'src/schemas.ts', line: 3 }],
  });
  write({ 'src/schemas.ts': `import { tags } from 'tags';${schemas('tags')}` });
  expect((await json('diff', '--base', 'HEAD')).summary.breaking).toBe(0);
});

test('the hook, given only the shared schemas, checks the tools that use them', async () => {
  const { json } = project({
    ...SHOP,
    'src/schemas.ts': FAULTY,
    'src/other.ts': SERVER + register('other', '{}'),
  });
  const { summary, findings } = await json(
    'check',
    '--ignore-unknown',
    '--target',
    'openai-chat:strict',
    'src/schemas.ts',
  );
  expect(summary.tools).toBe(1);
  expect(findings).toContainEqual(expect.objectContaining({ file: 'src/schemas.ts', line: 3, tool: 'find' }));
});

test('a data file that repeats the tools of the code is skipped, unless it is named', async () => {
  const copy = {
    tools: [{ name: 'find', inputSchema: { type: 'object', properties: { a: { type: 'str' } } } }],
  };
  const { json } = project({ ...SHOP, 'site/tools.json': copy, 'site/v2.json': copy });
  expect(await json('check')).toMatchObject({
    status: 0,
    summary: { tools: 1 },
    findings: [
      { rule: 'not-checked', file: 'site/tools.json', message: expect.stringContaining('site/v2.json') },
    ],
  });
  expect((await json('check', 'site/tools.json')).status).toBe(1);
});

test('list shows each unknown part, with its line and its reason', async () => {
  const { run, json } = project({
    ...SHOP,
    'src/schemas.ts': `import { TAGS } from 'tags';${schemas('z.enum(TAGS)')}`,
  });
  expect((await json('list')).tools[0].unknown).toEqual(['/inputSchema/properties/tags/enum']);
  expect((await run('list', '--verbose')).stdout).toMatch(
    /find +src\/index\.ts:5 +tags[^]*the package "tags" \(src\/schemas\.ts:\d\)/,
  );
  expect((await json('check')).summary).toMatchObject({ tools: 1, partial: 1, unread: 0 });
});

test('convert reads a file with its imports, and says where the tools of another file are', async () => {
  const { run } = project({ ...SHOP, 'tooldef.config.json': '{ broken' });
  const { stdout } = await run('convert', 'src/index.ts', '--to', 'anthropic');
  expect(JSON.parse(stdout)).toMatchObject([{ name: 'find', input_schema: { required: ['tags'] } }]);
  expect((await run('convert', 'src/schemas.ts', '--to', 'anthropic')).stderr).toContain(
    'They are in src/index.ts.',
  );
});
