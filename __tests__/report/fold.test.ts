import { describe, expect, test } from '@jest/globals';
import { markdownSummary } from '../../src/report/markdown/summary.js';
import { run } from '../../src/workspace/run.js';
import { targetsNamed } from '../../src/core/targets/registry.js';
import { project } from '../support/project.js';
import { mcp, object, text } from '../support/tools.js';

const bare = { type: 'array' };
const tools = (amount, properties) =>
  Array.from({ length: amount }, (_, i) => mcp(object(properties(i)), { name: `tool_${i}` }));
const headlines = (stdout) => stdout.match(/^\S+: (error|warning|notice): /gm) ?? [];

describe('findings with the same cause and help', () => {
  const files = { 'a.json': tools(6, (i) => (i < 4 ? { tags: bare } : { [`list_${i}`]: bare })) };
  const check = (...args) => project(files).run('check', '--target', 'openai-chat', ...args);

  test('are one entry, with a count and their places', async () => {
    expect((await check()).stdout).toMatchInlineSnapshot(`
     "a.json:8:9: error: "tags" is an array without "items", which openai-chat refuses. [array-needs-items]
      8 |         "tags": {
        |         ^^^^^^
          help: Add "items" with the schema of an item, such as {"type": "string"}.
          note: It is valid in mcp.
          note: --adapt (adapt: true in the config) rewrites it for you.
          also: 5 more in 5 tools:
            - a.json:20:9, a.json:32:9 and a.json:44:9: "tags" is an array without "items".
            - a.json:56:9: "list_4" is an array without "items".
            - a.json:68:9: "list_5" is an array without "items".

     Checked 6 tools in 1 file against openai-chat: 6 errors.
     6 findings can be resolved with --adapt (adapt: true in the config).
     To see every finding in full, add --verbose.
     For a rule's reasons and evidence, run "tooldef explain array-needs-items".
     "
    `);
  });

  test('are each shown with --verbose, and in JSON, SARIF and annotations even with --quiet', async () => {
    expect(headlines((await check('--verbose')).stdout)).toHaveLength(6);
    expect(JSON.parse((await check('--format', 'json', '--quiet')).stdout).findings).toHaveLength(6);
    expect(JSON.parse((await check('--format', 'sarif')).stdout).runs[0].results).toHaveLength(6);
    expect((await check('--format', 'github')).stdout.match(/^::error /gm)).toHaveLength(6);
  });

  test('are one row of the summary', async () => {
    const options = { command: 'check', cwd: project(files).folder, paths: [], details: true };
    const summary = markdownSummary(await run({ ...options, targets: targetsNamed(['openai-chat']) }));
    expect(summary.match(/array-needs-items/g)).toHaveLength(1);
    expect(summary).toContain('<summary>5 more in 5 tools</summary>');
  });
});

test('over a thousand findings for strict targets fit in 150 lines, which end with what to do', async () => {
  const faults = [
    bare,
    text,
    {},
    { type: 'int' },
    { type: 'object' },
    { ...text, format: 'json' },
    { ...text, maxLength: 3 },
    { ...text, pattern: '(?=a)' },
    { ...text, default: 1 },
    { type: 'integer', minimum: 1 },
    { oneOf: [text, bare] },
    { ...bare, items: text, minItems: 3 },
  ];
  const properties = (i) => Object.fromEntries(faults.map((fault, n) => [`p${n}_${i % 7}`, fault]));
  const { stdout } = await project({ 'a.json': tools(60, properties) }).run(
    'check',
    '--target=openai-chat:strict,anthropic:strict',
  );
  expect(stdout).toMatch(/: 1,\d{3} errors/);
  expect(stdout.split('\n').length).toBeLessThanOrEqual(150);
  expect(stdout.split('\n').slice(-6).join('\n')).toMatch(
    /--fix[^]*--adapt[^]*--write-baseline[^]*--verbose/,
  );
});

test('--quiet prints errors only, and still counts the rest', async () => {
  const tool = mcp(object({ a: { type: 'int' } }), { description: undefined });
  const { stdout } = await project({ 'a.json': tool }).run('check', '--quiet');
  expect(headlines(stdout)).toEqual([expect.stringContaining('error')]);
  expect(stdout).toContain('1 error and 1 warning');
});

test('with several targets, a row for each says how many tools it accepts', async () => {
  const { run, json } = project({
    'a.json': [...tools(3, (i) => (i ? {} : { tags: bare })), mcp(object({}), { name: 'python' })],
  });
  expect((await run('check', '--target=openai-chat,anthropic')).stdout).toContain(
    'Tools        accepted  warned  refused\nopenai-chat         0       0        4\nanthropic           4       0        0\nRefused only because another tool fails the request or server: 3 for openai-chat.\n',
  );
  expect((await json('check', '--target=anthropic')).byTarget).toEqual([
    { target: 'anthropic', accepted: 4, warned: 0, refused: 0, lost: 0 },
  ]);
});

test('a failing sync hook ends with the changed files, and says little else', async () => {
  const outputs = [{ target: 'openai-chat:strict', adapt: true, path: 'out.json' }];
  const { status, stdout } = await project({
    'tooldef.config.yaml': { generate: [{ source: 'a.json', outputs }] },
    'a.json': mcp(object({ a: text }), { description: undefined, title: 'A' }),
  }).run('sync', '--fail-on-change');
  expect(status).toBe(1);
  expect(stdout).toMatchInlineSnapshot(`
   "Checked 1 tool in 1 file against openai-chat:strict: 1 warning. 1 generated file is up to date.
   They omit or loosen 1 part of the sources; --format json lists them.
   Files have changed: review them and add them to your commit.
   Created out.json
   Created tooldef.generated.json
   "
  `);
});

test('the advice to fix uses the same paths and targets', async () => {
  const { run } = project({ 'a.json': mcp(object({ limit: { type: 'int' } })) });
  expect((await run('check')).stdout).toContain('with "tooldef check --fix".');
  expect((await run('check', '--target', 'anthropic')).stdout).toContain('and the same paths and targets.');
});
