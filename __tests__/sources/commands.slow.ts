import { existsSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { main } from '../../src/cli/main.js';
import { project } from '../support/project.js';
import { configOf, faulty, pidsIn, printing, SNAPSHOT, withSource } from '../support/sources.js';

const tool = (name: string, inputSchema: object = { type: 'object' }) => ({
  name,
  description: 'A tool.',
  inputSchema,
});
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

describe('without --run', () => {
  test.each(['check', 'sync'])('%s starts nothing, says so once and keeps the outputs', async (command) => {
    const shop = withSource({ command: printing(tool('a')) }, { generate: SNAPSHOT });
    await shop.run('sync', '--run');
    const before = ['snapshot.json', 'tooldef.generated.json'].map(shop.read);
    shop.write(configOf({ server: faulty('fine') }, { generate: SNAPSHOT }));
    expect(await shop.json(command)).toMatchObject({
      status: 0,
      findings: [{ rule: 'source-not-run', severity: 'warning', line: 2 }],
    });
    expect(pidsIn(shop.folder)).toEqual([]);
    expect(['snapshot.json', 'tooldef.generated.json'].map(shop.read)).toEqual(before);
  });

  test('the sync hook says so too, and no other way to check the code is advised', async () => {
    const code = `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
      import { shape } from 'unknown-package';
      const server = new McpServer({ name: 'shop', version: '1' });
      server.registerTool('a', { description: 'A tool.', inputSchema: shape }, () => {});`;
    const shop = withSource({ server: 'node index.js' }, { generate: SNAPSHOT }, { 'index.js': code });
    expect((await shop.run('sync', '--fail-on-change')).stdout).toContain('[source-not-run]');
    expect((await shop.run('check')).stdout).toContain("Pass --run: the config's sources may list");
  });

  test("a source on the command line is run, and the config's sources and the files are skipped", async () => {
    const shop = withSource(
      { server: faulty('fine') },
      {},
      { 'bad.json': tool('a', []), 'out.txt': tool('b') },
    );
    const { stdout } = await shop.run('check', '--command', 'cat out.txt');
    expect(stdout).toBe('Checked 1 tool in 1 source: no problems.\n');
    expect(pidsIn(shop.folder)).toEqual([]);
  });
});

describe('a snapshot', () => {
  test('is reported when it is out of date, with the command that renews it', async () => {
    const shop = withSource({ command: printing([tool('a')]) }, { generate: SNAPSHOT });
    await shop.run('sync', '--run');
    shop.write(configOf({ command: printing([tool('b')]) }, { generate: SNAPSHOT }));
    expect((await shop.json('check', '--run')).findings).toMatchObject([
      { rule: 'generated-stale', file: 'snapshot.json', help: 'Run "tooldef sync --run".' },
    ]);
  });

  test('that also has tools from a file is kept when the source fails, even with that rule off', async () => {
    const generate = [{ ...SNAPSHOT[0], source: ['source:shop', 'b.json'] }];
    const shop = withSource({ command: printing([tool('a')]) }, { generate }, { 'b.json': [tool('b')] });
    await shop.run('sync', '--run');
    const before = shop.read('snapshot.json');
    expect(JSON.parse(before)).toEqual([tool('a'), tool('b')]);
    shop.write(configOf({ command: 'node -e 0' }, { generate, rules: { 'source-failed': 'off' } }));
    await shop.run('sync', '--run');
    expect(shop.read('snapshot.json')).toBe(before);
  });

  test('is named after its source by {name}', async () => {
    const generate = [{ source: 'source:shop', outputs: [{ target: 'anthropic', path: 'out/{name}.json' }] }];
    const shop = withSource({ command: printing([tool('a')]) }, { generate });
    await shop.run('sync', '--run');
    expect(JSON.parse(shop.read('out/shop.json'))).toMatchObject([{ name: 'a', input_schema: {} }]);
  });

  test('in an output folder outlives a run that fails or does not start the source', async () => {
    const shop = withSource({ command: printing([tool('a')]) });
    const args = ['sync', '--target', 'anthropic', '--out-dir', 'out'];
    await shop.run(...args, '--run');
    shop.write(configOf({ command: 'node -e 0' }));
    await shop.run(...args);
    await shop.run(...args, '--run');
    expect(existsSync(shop.path('out/anthropic/source-shop.json'))).toBe(true);
  });
});

test('sources start concurrently, and one that fails hides no other', async () => {
  const meet = (own: string, other: string) => [
    'node',
    '-e',
    `fs.writeFileSync('${own}', ''); const wait = () => fs.existsSync('${other}') ? console.log(${JSON.stringify(JSON.stringify(tool(own)))}) : setTimeout(wait, 10); wait()`,
  ];
  const sources = [
    { name: 'a', command: meet('a', 'b') },
    { name: 'broken', command: 'no-such-program' },
    { name: 'b', command: meet('b', 'a') },
  ];
  const report = await project({ 'tooldef.config.json': { sources } }).json('check', '--run');
  expect(report).toMatchObject({ summary: { tools: 2 }, findings: [{ source: 'broken' }] });
});

test("clients put the source's name before its tools", async () => {
  const check = (name: string) =>
    withSource({ name, command: printing(tool('t'.repeat(40))) }).json(
      'check',
      '--run',
      '--target',
      'cursor',
    );
  expect(rulesOf(await check('shop'))).toEqual([]);
  expect((await check('s'.repeat(40))).findings).toMatchObject([{ targets: ['cursor'] }]);
});

test('overrides reach a source as "source:NAME"', async () => {
  const source = { command: printing({ name: 'a', inputSchema: { type: 'object' } }) };
  const overrides = [{ files: ['source:shop'], rules: { 'missing-description': 'error' } }];
  expect((await withSource(source, { overrides }).json('check', '--run')).status).toBe(1);
});

test('a tool that is both in the code and listed is counted and reported once', async () => {
  const code = `const tools = [${JSON.stringify(tool('a', { type: 'object', required: ['x'], properties: { y: {} } }))}];
if (process.argv[3]) server.registerTool('a', { inputSchema: { x: z.string() } }, run);
console.log(JSON.stringify(tools));`;
  const shop = withSource({ command: 'node index.js' }, {}, { 'index.js': code });
  const [read, listed] = [await shop.json('check', 'index.js'), await shop.json('check', '--run')];
  expect(rulesOf(read)).toContain('undeclared-required');
  expect(rulesOf(listed)).toEqual(['undeclared-required']);
  expect(listed.summary).toMatchObject({ tools: 1, unread: 0 });
});

describe('on the command line', () => {
  test('convert takes a source', async () => {
    const { stdout } = await project().run(
      'convert',
      '--server',
      faulty('fine').join(' '),
      '--to',
      'anthropic',
    );
    expect(JSON.parse(stdout)).toMatchObject({ tools: [{ name: 'fine', input_schema: { type: 'object' } }] });
  });

  test('a failure exits with 2 and shows the end of stderr', async () => {
    expect(await project().run('check', '--server', faulty('crashes').join(' '))).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/exited with code 3[^]*stderr: .*Bad token/),
    });
  });

  test('a terminal shows which sources are running', async () => {
    const { folder } = withSource({ server: faulty('hangs'), timeout: 1.5 });
    let shown = '';
    const channel = { write: (text: string) => void (shown += text), isTerminal: true, colour: false };
    await main(['check', '--run'], { cwd: folder, out: channel, err: channel, stdin: async function* () {} });
    expect(shown).toMatch(/Waiting for shop \(\d+ s\)(\r.\[KChecking file 1 of 1|\r.\[K)+tooldef\.config/);
  });
});

describe('secrets', () => {
  const SECRET = 'hunter2-9f8e7d';

  test.each(['text', 'json', 'sarif', 'github'])('stay out of the %s report', async (format) => {
    const sources = [{ name: 'shop', env: { SHOP_TOKEN: SECRET }, server: faulty('crashes') }];
    // On one line, so that a finding's excerpt would show it.
    const shop = project({ 'tooldef.config.json': JSON.stringify({ sources }) });
    const { stdout, stderr } = await shop.run('check', '--run', '--format', format);
    expect(stdout).toContain('Bad token ***');
    expect(stdout + stderr).not.toMatch(/hunter2|9f8e7d/);
  });

  test.each([`env: [${SECRET}]`, `env: ${SECRET}`, `env: { A: [${SECRET}] }`, `env: { A: ${SECRET}: x }`])(
    'stay out of the error for %s',
    async (line) => {
      const shop = project({ 'tooldef.config.yaml': `sources:\n  - name: a\n    server: x\n    ${line}\n` });
      const { status, stderr } = await shop.run('check');
      expect([status, stderr.includes(SECRET)]).toEqual([2, false]);
    },
  );
});

test.each([
  [{}, {}, 'exactly one of'],
  [{ server: 'a', module: 'b.ts' }, {}, 'exactly one of'],
  [{ server: 'a', headers: {} }, {}, '"headers" needs "url"'],
  [{ server: 'a', timeout: 0 }, {}, 'a number of seconds'],
  [{ name: 'shpo', server: 'a' }, { generate: SNAPSHOT }, 'Did you mean "shpo"?'],
])('the config %j %j is refused with its line', async (source, rest, message) => {
  const { status, stderr } = await withSource(source, rest).run('check');
  expect(status).toBe(2);
  expect(stderr).toMatch(/tooldef\.config\.yaml:\d+/);
  expect(stderr).toContain(message);
});

test('a run without a source loads nothing that runs one', () => {
  const list = 'process.on("exit", () => console.error(Object.keys(require.cache).join()))';
  const { stderr } = project({ 'a.json': tool('a'), '.list.cjs': list }).spawn(['check', 'a.json'], {
    nodeArgs: ['--require', './.list.cjs'],
  });
  expect(stderr).toContain('index.js');
  expect(stderr).not.toMatch(/(load-sources|run-source|list-tools)\.js/);
});
