import { rmSync, writeFileSync } from 'node:fs';
import { commitAll } from '../support/git.js';
import { project } from '../support/project.js';

const SERVER = `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
const server = new McpServer({ name: 's', version: '1' });\n`;
const register = (name, schema, imports = '') => `import { z } from 'zod'; ${imports}
export function register(server) {
  server.registerTool(${name}, { description: 'Find it.', inputSchema: ${schema} }, () => log());
}\n`;
const shared = (schema) => `import { z } from 'zod';\nexport const query = ${schema};\n`;
const FILES = {
  'package.json': { dependencies: { '@modelcontextprotocol/sdk': '1.25.0', zod: '4.1.0' } },
  'tooldef.config.json': { rules: { 'missing-hints': 'off' } },
  'index.ts': `${SERVER}import * as notes from './notes.js'; import * as users from './users.js';
notes.register(server);\nusers.register(server);\n`,
  'notes.ts': register(
    '`${PREFIX}_note`',
    'query',
    "import { query } from './barrel.js'; import { PREFIX } from './prefix.js'; import { log } from './log.js';",
  ),
  'users.ts': register("'find_user'", '{ id: z.string() }'),
  'barrel.ts': "export * from './shared.js';\n",
  'shared.ts': shared('{ q: z.string() }'),
  'prefix.ts': "export const PREFIX = 'find';\n",
  'log.ts': 'export const log = () => 1;\n',
};
const BROKEN = 'const = (\n';

function repository(files = {}, base: object = FILES) {
  const made = project({ ...base, ...files });
  commitAll(made.folder);
  const found = async (...args) =>
    (await made.json('check', ...args)).findings.map(({ file, rule }) => `${file} ${rule}`);
  return {
    ...made,
    found,
    hook: (...paths) => found('--ignore-unknown', ...paths),
    async diff(more) {
      made.write(more);
      const { status, changes, notCompared } = await made.json('diff', '--base=HEAD', '--fail-on-breaking');
      return {
        status,
        changes: changes.map(({ tool, kind, breaking }) => `${tool} ${kind} ${breaking}`),
        notCompared: notCompared.map(({ file }) => file),
      };
    },
  };
}

describe('the hook', () => {
  test.each([
    ['prefix.ts', 1],
    ['barrel.ts', 1],
    ['shared.ts', 1],
    ['log.ts', 0],
  ])('given %s checks %d tool', async (path, tools) => {
    expect((await repository().json('check', '--ignore-unknown', path)).summary.tools).toBe(tools);
  });

  test('checks the tool that imports a JSON schema', async () => {
    const { hook } = repository({
      'schema.json': { type: 'object', properties: { q: { type: 'strng' } } },
      'a.ts': `import s from './schema.json'; export const tools = [{ name: 'a', description: 'A.', input_schema: s }];`,
    });
    expect(await hook('schema.json')).toEqual(['schema.json unknown-type']);
  });

  test.each(['notes.ts', 'users.ts', 'prefix.ts'])('finds a duplicate name from %s', async (path) => {
    const { hook } = repository({ 'users.ts': register("'find_note'", '{}') });
    expect(await hook(path)).toEqual(['users.ts duplicate-name']);
  });

  test('checks the included tools that use a file outside "include", and no others', async () => {
    const { json } = repository({ 'tooldef.config.json': { include: ['notes.ts'] } });
    const toolsIn = async (path) => (await json('check', '--ignore-unknown', path)).summary.tools;
    expect([await toolsIn('shared.ts'), await toolsIn('users.ts')]).toEqual([1, 0]);
  });

  test('skips a file that the commit deletes, but not a typo', async () => {
    const { path, run } = repository();
    rmSync(path('log.ts'));
    expect((await run('check', '--ignore-unknown', 'log.ts')).status).toBe(0);
    expect((await run('check', '--ignore-unknown', 'lug.ts')).status).toBe(2);
  });

  test.each([['shared.ts'], ['notes.ts'], ['.']])(
    'given %s names an import that does not parse',
    async (path) => {
      const { hook } = repository({
        'shared.ts': BROKEN,
        'barrel.ts': "export { query } from './shared.js';",
      });
      expect(await hook(path)).toContain('shared.ts not-checked');
    },
  );

  test("a comment that another file's tool needs is not unused", async () => {
    const { found, hook } = repository({
      'users.ts': `${FILES['users.ts']}export const query = { 'a b': z.string() }; // tooldef-ignore: parameter-name\n`,
      'barrel.ts': "export * from './users.js';",
    });
    expect([...(await found()), ...(await hook('users.ts'))]).toEqual([]);
  });
});

describe('diff', () => {
  test.each(['shared.ts', 'prefix.ts', 'index.ts'])('is incomplete if %s no longer parses', async (path) => {
    const { status, notCompared } = await repository().diff({ [path]: FILES[path] + BROKEN });
    expect(notCompared).toContain(path);
    expect(status).toBe(1);
  });

  test('is unsure of a tool that is still defined, and no longer registered', async () => {
    const { changes } = await repository().diff({
      'index.ts': FILES['index.ts'].replace('users.register(server);', ''),
    });
    expect(changes).toEqual(['find_user tool-removed null']);
  });

  test('a tool that can no longer be read is neither removed nor added', async () => {
    const { changes } = await repository().diff({
      'users.ts': register('NAME', 'schema', "import { NAME, schema } from 'other';"),
    });
    expect(changes).toEqual(['find_user tool-unread null']);
  });

  test('a tool may have moved to a package that gets the server', async () => {
    const index = FILES['index.ts'].replace('./users.js', 'users');
    const { changes } = await repository().diff({ 'index.ts': index, 'users.ts': '' });
    expect(changes).toContain('find_user tool-removed null');
  });

  test('a parameter that becomes unknown has not lost its properties', async () => {
    const { diff } = repository({ 'shared.ts': shared('{ q: z.object({ a: z.string() }) }') });
    const { changes } = await diff({ 'shared.ts': `import { q } from 'other';\n${shared('{ q }')}` });
    expect(changes.join()).toContain('tool-code-changed null');
    expect(changes.join()).not.toContain('removed');
  });

  test('names unknown parts if the code behind them has changed', async () => {
    const schema = (type) =>
      `import * as v from 'other'; const q = v.${type}(); export const query = v.object({ q });`;
    const { diff } = repository({ 'shared.ts': schema('string') });
    expect(await diff({ 'log.ts': '' })).toMatchObject({ changes: [], notCompared: [] });
    expect(await diff({ 'shared.ts': schema('number') })).toMatchObject({ notCompared: ['notes.ts'] });
  });
});

test("a file with a test's name is checked and compared while the server serves its tools", async () => {
  const index = FILES['index.ts'].replace('users.js', 'fixtures.js');
  const { json, diff } = repository({ 'index.ts': index, 'users.ts': '', 'fixtures.ts': FILES['users.ts'] });
  expect((await json('check')).summary.tools).toBe(2);
  expect((await diff({})).changes).toEqual([]);
  const { changes } = await diff({
    'index.ts': `${SERVER}import { register } from './notes.js'; register(server);`,
  });
  expect(changes).toEqual(['find_user tool-removed true']);
});

test('an import that is too large is named', async () => {
  const { found } = repository({ 'prefix.ts': `${FILES['prefix.ts']}// ${'a'.repeat(2 ** 21)}` });
  expect(await found()).toContain('prefix.ts not-checked');
});

describe('sync', () => {
  const config = {
    rules: { 'missing-hints': 'off' },
    generate: [{ source: ['*.ts'], outputs: [{ target: 'anthropic', path: 'out.json' }] }],
  };
  const held = async ({ json }) => {
    const { findings, generated } = await json('sync');
    expect(generated).toMatchObject([{ status: 'held' }]);
    return findings.map(({ file, rule }) => `${file} ${rule}`);
  };

  test.each([
    ['users.ts', (text) => register("'a'", `{ q: z.string().describe('${text}') }`), 'users.ts'],
    ['shared.ts', (text) => shared(`{ q: z.string().describe('${text}') }`), 'notes.ts'],
  ])('writes no text of %s that is not UTF-8', async (path, code, reported) => {
    const made = project({ ...FILES, 'tooldef.config.json': config });
    writeFileSync(made.path(path), code('Café'), 'latin1');
    expect(await held(made)).toEqual([`${reported} file-encoding`]);
    writeFileSync(made.path(path), `${code('Cafe')}// Café`, 'latin1');
    expect((await made.json('sync')).findings).toEqual([]);
  });

  test('the versions of a conditional schema are no duplicates', async () => {
    const users = register("'a'", 'process.env.A ? { a: z.string() } : { b: z.string() }');
    const made = project({ ...FILES, 'tooldef.config.json': config, 'users.ts': users });
    expect(await held(made)).toEqual(['users.ts unknown-part']);
  });
});

describe('a data file with the names of tools in code', () => {
  const data = [{ name: 'find_user', description: 'A.', inputSchema: { type: 'object', required: 'id' } }];
  const errorsIn = async (made, ...args) =>
    (await made.json('check', ...args)).findings.flatMap(({ file, severity }) =>
      severity === 'error' ? file : [],
    );

  test('is no copy if it has other parameters, for a provider', async () => {
    const input_schema = { type: 'object', properties: { other: { type: 'strng' } } };
    expect(await errorsIn(repository({ 'a.json': [{ name: 'find_user', input_schema }] }))).toEqual([
      'a.json',
    ]);
  });

  test('that was not updated hides no removal, and one that was is not compared', async () => {
    const { diff, json, write } = repository({ 'site/tools.json': data });
    const { changes } = await diff({ 'users.ts': 'export function register() {}' });
    expect(changes).toEqual(['find_user tool-removed true']);
    write({ 'users.ts': FILES['users.ts'], 'site/tools.json': [{ ...data[0], description: 'B.' }] });
    expect((await json('diff', '--base=HEAD', '.')).changes).toEqual([]);
  });

  test('is a copy, also if a script writes it', async () => {
    const made = repository({
      'site/tools.json': data,
      'scripts/docs.ts': "write('site/tools.json');",
      'index.ts': `${FILES['index.ts']}show('site/tools.json');`,
    });
    expect(await made.found()).toEqual(['site/tools.json not-checked']);
  });

  test.each([
    [
      'imports it',
      `import { ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'; import tools from './defs/tools.json';
      server.server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));`,
    ],
    ['reads it', "server.registerTool('find_user', load('defs/tools.json'), run);"],
    ['reads its directory', "server.registerTool('find_user', loadAll('./defs').find_user, run);"],
  ])('is checked if the code %s', async (_, code) => {
    const made = repository({ 'defs/tools.json': data, 'index.ts': SERVER + code }, { 'package.json': {} });
    expect(await errorsIn(made)).toEqual(['defs/tools.json']);
    expect(await errorsIn(made, '--ignore-unknown', 'defs/tools.json')).toEqual(['defs/tools.json']);
  });
});

describe('coverage', () => {
  test.each([
    ['a.ts', `${SERVER}import { addTools, trace } from 'other';\ntrace(server);\naddTools(server);`],
    [
      'a.py',
      'from mcp.server.fastmcp import FastMCP\nfrom other import add_tools, trace\nmcp = FastMCP("a")\ntrace(mcp)\nadd_tools(mcp)',
    ],
  ])('names the tools that a package registers in %s', async (file, text) => {
    expect((await project({ [file]: text }).json('check', file)).unread).toMatchObject([{ file, line: 5 }]);
  });

  const notebook = (...source) => JSON.stringify({ cells: [{ cell_type: 'code', source }] }, null, 1);

  test.each([
    ['a.vue', `<script>\n${FILES['users.ts']}</script>`],
    ['a.svelte', "<script>const a = tool({ description: 'A.', inputSchema });</script>"],
    ['a.astro', "const a = { name: 'a', description: 'A.', input_schema: { type: 'object' } };"],
    ['a.ipynb', notebook('@mcp.tool()\n', 'def find(q: str): ...')],
    ['b.ipynb', notebook('{"name": "a",\n', ' "description": "A.",\n', ' "input_schema": {}}')],
  ])('names the tool in %s', async (file, text) => {
    const { json } = project({ [file]: text });
    for (const paths of [[], [file]])
      expect((await json('check', ...paths)).unread).toMatchObject([{ file }]);
  });

  test.each([
    [
      'scripts/a.ts',
      `import { tool } from 'ai'; import { z } from 'zod';
      export const tools = { a: tool({ inputSchema: z.object({}), description: 'A.' }) };`,
    ],
    [
      'evals/a.py',
      'from agents import Agent, function_tool\ndef a(q: str): ...\nAgent(tools=[function_tool(a)])',
    ],
  ])('checks the tool that %s defines', async (file, text) => {
    expect((await project({ [file]: text }).json('check')).summary.tools).toBe(1);
  });
});
