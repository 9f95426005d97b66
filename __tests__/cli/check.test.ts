import { spawnSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { main } from '../../src/cli/main.js';
import { progressOn } from '../../src/cli/progress.js';
import { RULE_IDS } from '../../src/core/model/rule-id.js';
import { CLI, NODE, project } from '../support/project.js';
import { mcp, named, object } from '../support/tools.js';

const YAML =
  '- name: search\n  description: Search.\n  inputSchema:\n    type: object\n    properties:\n      tags: { type: array }\n';
const paths = ({ files }) => files.map(({ path }) => path);

describe('the bundle', () => {
  test('prints findings as a compiler does, without colour in a pipe', () => {
    const { status, stdout, stderr } = project({ 'a.yaml': YAML }).spawn(
      ['check', '--target', 'openai-chat'],
      { env: { FORCE_COLOR: '1', CI: '1' } },
    );
    expect([status, stderr]).toEqual([1, '']);
    expect(stdout).toMatchInlineSnapshot(`
     "a.yaml:6:7: error: "tags" is an array without "items", which openai-chat refuses. [array-needs-items]
      6 |       tags: { type: array }
        |       ^^^^
          help: Add "items" with the schema of an item, such as {"type": "string"}.
          note: It is valid in mcp.
          note: --adapt (adapt: true in the config) rewrites it for you.

     Checked 1 tool in 1 file against openai-chat: 1 error.
     For a rule's reasons and evidence, run "tooldef explain array-needs-items".
     "
    `);
  });

  test('underlines by the columns that characters take on a terminal', async () => {
    const tool = '{"description":"日本e\u0301","name":5,"inputSchema":{"type":"object"}}';
    const { stdout } = await project({ 'a.json': tool }).run('check', 'a.json');
    expect(stdout).toContain(`\n   | ${' '.repeat('{"description":"1234e",'.length)}^`);
  });

  test('prints the JSON of the contract', () => {
    const { stdout } = project({ 'a.yaml': YAML }).spawn([
      'check',
      '--target',
      'openai-chat',
      '--format',
      'json',
    ]);
    expect(JSON.parse(stdout)).toMatchObject({
      version: 1,
      files: [{ path: 'a.yaml', format: 'mcp', tools: 1 }],
      findings: [
        {
          rule: 'array-needs-items',
          severity: 'error',
          file: 'a.yaml',
          line: 6,
          column: 7,
          endLine: 6,
          endColumn: 11,
          pointer: '/0/inputSchema/properties/tags',
          tool: 'search',
          targets: ['openai-chat'],
        },
      ],
      summary: { files: 1, tools: 1, errors: 1, warnings: 0, notices: 0 },
    });
  });

  test('converts standard input', () => {
    const { status, stdout } = project().spawn(['convert', '-', '--to', 'openai-chat:strict', '--adapt'], {
      input: YAML.replace('array', 'string'),
    });
    expect([status, JSON.parse(stdout)[0].function.parameters.required]).toEqual([0, ['tags']]);
  });

  test('loads each of its lazy parts', () => {
    const config = 'generate:\n  - source: ["*.jsonc"]\n    outputs: [{ target: mcp, path: out.yaml }]\n';
    const tool =
      '// A comment.\n{"name": "a", "description": "A.", "input_examples": [{}], "input_schema": {"type": "dict"}}';
    const { spawn, read, write } = project({
      'tooldef.config.yaml': config,
      'a.jsonc': tool,
      '.gitignore': 'x\n',
    });
    expect(spawn(['check', '--fix', '--format', 'sarif']).stderr).toBe('');
    expect(spawn(['sync']).status).toBe(0);
    expect(read('out.yaml')).toContain('type: object');
    write({ 'out.yaml': '[]' });
    expect(spawn(['sync', '--check', '--format', 'github']).stdout).toMatch(/^::error file=out\.yaml/);
    expect(spawn(['explain', 'tool-name']).stdout).toContain('documented, ');
  });
});

describe('exit status', () => {
  const warns = { 'a.json': mcp(undefined, { description: undefined }) };
  test.each([
    [0, {}, []],
    [0, warns, []],
    [1, warns, ['--fail-on', 'warning']],
    [1, { 'a.json': mcp({}) }, []],
    [0, { 'a.json': mcp({}) }, ['--fail-on', 'never']],
    [1, { 'a.json': { port: 80 } }, ['a.json']],
    [0, { 'a.json': { port: 80 } }, ['a.json', '--ignore-unknown']],
  ])('is %i for %j with %j', async (status, files, args) => {
    expect((await project(files).run('check', ...args)).status).toBe(status);
  });

  test.each([
    [['chek'], 'Unknown command "chek". Did you mean "check"?'],
    [['check', '--targt', 'mcp'], 'Unknown option "--targt". Did you mean "--target"?'],
    [['check', '--target'], 'argument missing'],
    [['check', '--target', 'opnai'], 'Unknown target "opnai". Did you mean "openai-'],
    [['check', '--from', 'mcp:strict'], 'Unknown target "mcp:strict".'],
    [['check', '--format', 'xml'], '--format must be text, json, sarif or github, not "xml".'],
    [['check', 'gone.json'], '"gone.json" does not exist.'],
    [['check', 'gone/*.json'], 'No file matches "gone/*.json".'],
    [['check', '--config', 'gone.yaml'], 'gone.yaml: Cannot be read: no such file or directory.'],
    [['convert', 'a.json'], 'convert needs --to'],
    [['convert', 'gone.json', '--to', 'mcp'], '"gone.json" cannot be read'],
    [['sync'], 'Nothing to generate.'],
    [['sync', '--out-dir', 'out'], 'needs at least one target'],
    [['explain', 'tool-nam'], 'Did you mean "tool-name"?'],
  ])('is 2 for %j', async (args, message) => {
    expect(await project().run(...args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('paths', () => {
  const files = {
    'a.json': mcp(),
    '.hidden/b.YML': mcp(),
    'c[1].json': mcp(),
    'd.txt': mcp(),
    'node_modules/p/e.json': mcp(),
    'other.json': { port: 80 },
  };

  test.each([
    [[], ['.hidden/b.YML', 'a.json', 'c[1].json']],
    [['.hidden'], ['.hidden/b.YML']],
    [['**/*'], ['.hidden/b.YML', 'a.json', 'c[1].json']],
    [['*.json', '!a.json'], ['c[1].json']],
    [['*.txt'], ['d.txt']],
    [
      ['c[1].json', 'd.txt', './d.txt'],
      ['c[1].json', 'd.txt'],
    ],
  ])('%j', async (args, expected) => {
    expect(paths(await project(files).json('check', ...args))).toEqual(expected);
  });

  test('says clearly when nothing is found', async () => {
    expect((await project().run('check')).stdout).toMatch(/^No tool definitions found\./);
  });
});

test("a file's text cannot become a terminal escape or a workflow command", async () => {
  const hostile = 'a\u001b[2J\n::error::x ##[group]\u202e';
  const { run } = project({ '::x.json': named(hostile, object({ [hostile]: { type: hostile } })) });
  for (const args of [
    ['check'],
    ['check', '--format', 'json'],
    ['convert', '::x.json', '--to', 'anthropic'],
  ]) {
    const { stdout, stderr } = await run(...args);
    expect(stdout + stderr).toContain('error::x');
    expect(stdout + stderr).not.toMatch(/^\s*::|##\[|\u202e|[^\P{Cc}\n]/mu);
  }
});

describe('on a terminal', () => {
  const terminal = (written: string[]) => ({
    write: (text: string) => void written.push(text),
    isTerminal: true,
    colour: true,
  });

  test('findings have colour', async () => {
    const written: string[] = [];
    const cwd = project({ 'a.json': mcp({}) }).folder;
    await main(['check'], { cwd, out: terminal(written), err: terminal([]), stdin: async function* () {} });
    expect(written.join('')).toContain('\u001b[31merror:');
  });

  test('progress shows once a run is long, and is erased', () => {
    const written: string[] = [];
    let now = 0;
    const progress = progressOn(terminal(written), () => now);
    progress.show(0, 2000);
    now = 600;
    progress.show(1000, 2000);
    progress.clear();
    expect(written).toEqual(['\r\u001b[KChecking file 1,001 of 2,000', '\r\u001b[K']);
    expect(progressOn({ ...terminal([]), isTerminal: false })).toBeUndefined();
  });
});

test('--help shows examples, --version the version, and explain every rule', async () => {
  const { run } = project();
  for (const args of [['--help'], ['check', '--help'], ['convert', '-h'], ['help', 'sync']]) {
    expect((await run(...args)).stdout).toMatch(/Usage: tooldef [^]*Examples:\n {2}tooldef /);
  }
  expect((await run('--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  const { stdout } = await run('explain');
  expect(RULE_IDS.filter((id) => !stdout.includes(`  ${id} `))).toEqual([]);
});

test("reads a pipe that the shell's <(…) names", () => {
  const { folder } = project({ 'a.yaml': YAML });
  const { stdout } = spawnSync('bash', ['-c', '"$0" "$1" check <(cat a.yaml) --format json', NODE, CLI], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(JSON.parse(stdout).summary).toMatchObject({ files: 1 });
});
