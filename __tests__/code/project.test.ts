import { existsSync } from 'node:fs';
import { project } from '../support/project.js';

const tool = (type: string) =>
  `{"name": "search", "description": "Search the notes.", "inputSchema": {"type": "object", "properties": {"q": {"type": "${type}"}}}}`;
const [SOUND, FAULTY] = [`tools = [${tool('string')}]\n`, `tools = [${tool('str')}]\n`];
const DECORATED = '@other_tool\ndef add(a: int): ...\n';
const CONFIG = 'tooldef.config.json';
const generating = (source: string) => ({
  generate: [{ source: [source], outputs: [{ target: 'anthropic', path: 'out/{name}.json' }] }],
});

describe('discovery', () => {
  test.each([['tests/a.py'], ['tests']])('reads them when %s is named', async (path) => {
    expect((await project({ 'tests/a.py': FAULTY }).json('check', path)).summary.errors).toBe(1);
  });

  test('"code: false" turns it off, in the hook too, but not for a named file', async () => {
    const { json } = project({ [CONFIG]: { code: false }, 'a.py': FAULTY + DECORATED });
    expect((await json('check')).summary).toMatchObject({ tools: 0, unread: 0 });
    expect((await json('check', '--ignore-unknown', 'a.py')).summary.tools).toBe(0);
    expect((await json('check', 'a.py')).summary.errors).toBe(1);
  });

  test('constants that double one another end, and the tool is reported as not checked', async () => {
    const doubling = Array.from({ length: 60 }, (_, i) => `s${i + 1} = {"anyOf": [s${i}, s${i}]}\n`).join('');
    const { json } = project({ 'a.py': `s0 = {}\n${doubling}${SOUND.replace('{"type": "string"}', 's60')}` });
    expect((await json('check', 'a.py')).findings).toMatchObject([{ rule: 'not-checked' }]);
  });

  test.each(['a.py', 'a.txt'])('--fix leaves the code in %s as it is', async (name) => {
    const { json, read } = project({ [name]: FAULTY });
    expect((await json('check', '--fix', name)).summary).toMatchObject({ errors: 1, fixed: 0 });
    expect(read(name)).toBe(FAULTY);
  });
});

describe('unread tools', () => {
  test('are listed, and neither counted nor a failure', async () => {
    const { json, run } = project({ 'server.py': `\n${DECORATED}` });
    for (const args of [[], ['server.py']]) {
      expect(await json('check', ...args)).toMatchObject({
        status: 0,
        files: [],
        summary: { tools: 0, unread: 1 },
        unread: [{ file: 'server.py', line: 2, tool: 'add' }],
      });
    }
    for (const format of ['text', 'github'])
      expect((await run('check', '--format', format)).stdout).toMatch(
        /server\.py.*1 tool was not checked[^]*--module server\.py/,
      );
  });

  test.each([
    ['a.rs', '#[tool(description = "Search.")]', null],
    ['A.java', '@Tool(name = "search", description = "Search.")', 'search'],
    ['A.kt', 'server.addTool(name = "search", description = "Search.") {}', 'search'],
    ['A.cs', '[McpServerTool(Name = "search"), Description("Search.")]', 'search'],
    ['A.php', '#[McpTool]', null],
    ['a.rb', 'class Search < MCP::Tool', null],
  ])('are found by text in %s: %j', async (name, line, tool) => {
    const { json, run } = project({
      [name]: `// ${line.split('\n')[0]}\n${line}\n`,
      [`tests/${name}`]: line,
    });
    expect(await json('check', '--fix')).toMatchObject({
      status: 0,
      unread: [{ file: name, line: 2, tool }],
    });
    expect((await run('check')).stdout).toMatch(/Run "tooldef check --server COMMAND"/);
  });

  test('are not the results and adapters of such code', async () => {
    const { json } = project({
      'A.cs': '[McpServerToolType]',
      'A.java': '@ToolParam(description = "A query.")',
      'a.rs': '#[tool_router]',
    });
    expect((await json('check')).unread).toEqual([]);
  });

  test('show that "include" leads to tools', async () => {
    const { json } = project({
      [CONFIG]: { include: ['src/**'], targets: ['anthropic'] },
      'src/a.py': DECORATED,
    });
    expect(await json('check')).toMatchObject({
      findings: [{ rule: 'not-checked' }],
      summary: { unread: 1 },
    });
  });
});

describe('sync', () => {
  test('takes no code from a folder', async () => {
    const files = { 'tools/a.json': `[${tool('string')}]`, 'tools/b.py': SOUND };
    const byFlags = await project(files).json('sync', '--target', 'anthropic', '--out-dir', 'out');
    const byConfig = await project({ ...files, [CONFIG]: generating('tools/*') }).json('sync');
    for (const report of [byFlags, byConfig]) expect(report.files).toMatchObject([{ path: 'tools/a.json' }]);
  });

  test('takes code that is named', async () => {
    const { json } = project({ 'b.py': SOUND });
    expect(await json('sync', 'b.py', '--target', 'anthropic', '--out-dir', 'out')).toMatchObject({
      status: 0,
      generated: [{ path: 'out/anthropic/b.json' }, {}],
    });
  });

  describe.each(['tools/b.py', 'tools/*.py'])('takes the source %s', (source) => {
    test.each([
      [`${SOUND}def (:`, 'syntax-error'],
      ['tools = [', 'syntax-error'],
      [SOUND.replace('"string"', 'TYPE'), 'unknown-part'],
      [SOUND + DECORATED, 'unknown-part'],
    ])('%#: and keeps its output once it cannot be converted', async (text, rule) => {
      const { json, read, write } = project({ [CONFIG]: generating(source), 'tools/b.py': SOUND });
      await json('sync');
      const output = read('out/b.json');
      expect(JSON.parse(output)).toMatchObject([{ name: 'search', input_schema: { type: 'object' } }]);
      write({ 'tools/b.py': text });
      const { status, findings } = await json('sync');
      expect([status, findings.filter(({ severity }) => severity === 'error')]).toMatchObject([
        1,
        [{ rule }],
      ]);
      expect(read('out/b.json')).toBe(output);
    });
  });

  test('skips code without tools that a glob matches', async () => {
    const { json, path } = project({
      [CONFIG]: generating('tools/*.py'),
      'tools/b.py': SOUND,
      'tools/__init__.py': '',
      'tools/names.py': 'NAMES = ["a"]',
    });
    expect(await json('sync')).toMatchObject({ status: 0, summary: { warnings: 0 } });
    expect(existsSync(path('out/names.json'))).toBe(false);
  });

  test('and a check with "generate" still looks at other code', async () => {
    const { json } = project({
      [CONFIG]: generating('tools/*'),
      'tools/a.json': `[${tool('string')}]`,
      'b.py': FAULTY,
    });
    expect((await json('sync')).status).toBe(0);
    expect((await json('check')).findings).toMatchObject([{ file: 'b.py' }]);
  });
});

test('a recording with "!!binary" is no syntax error', async () => {
  const { json } = project({
    'cassettes/a.yaml': `request:\n  sent: [${tool('string')}]\nbody: !!binary |\n  aGk=\n`,
  });
  expect(await json('check')).toMatchObject({ status: 0, findings: [] });
});
