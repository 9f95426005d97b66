import { mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { commitAll, git } from '../support/git.js';
import { project, tooldef } from '../support/project.js';

const tool = (name, rest = {}, description = `Does ${name}.`) => ({
  name,
  description,
  inputSchema: { type: 'object', properties: { [`${name}_id`]: { type: 'string' } }, ...rest },
});
const strict = (name) => tool(name, { required: [`${name}_id`] });

function repository(files) {
  const made = project(files);
  commitAll(made.folder);
  const changes = async (...args) =>
    (await made.json('diff', ...args)).changes.map(
      ({ file, tool, kind, breaking }) => `${file} ${tool} ${kind} ${breaking}`,
    );
  return { ...made, changes };
}

describe('against a revision', () => {
  test('uses the merge base, counts uncommitted files, and does not change the index', async () => {
    const { folder, write, path, changes } = repository({
      'a.json': [tool('a')],
      'same.json': [tool('same')],
    });
    git(folder, 'branch', 'feature');
    write({ 'later.json': [tool('later')] });
    commitAll(folder);
    git(folder, 'switch', 'feature');
    write({ 'a.json': [strict('a')], 'b.json': [tool('b')] });
    utimesSync(path('same.json'), 1, 1);
    const index = readFileSync(path('.git/index'));
    expect(await changes()).toEqual(['a.json a parameter-required true', 'b.json b tool-added false']);
    expect(readFileSync(path('.git/index'))).toEqual(index);
  });

  test('follows a file and a tool that moved, also into the paths that are named', async () => {
    const { write, path, json, changes } = repository({
      'a.json': [tool('a'), tool('b'), tool('c')],
      'd.json': [tool('d')],
    });
    rmSync(path('a.json'));
    write({ 'new/a.json': [strict('a'), tool('b')], 'd.json': [tool('d'), tool('c')] });
    expect(await changes()).toEqual(['new/a.json a parameter-required true']);
    expect((await json('diff')).moved).toEqual([
      { from: 'a.json', to: 'new/a.json' },
      { tool: 'c', from: 'a.json', to: 'd.json' },
    ]);
    expect(await changes('new')).toContain('new/a.json a parameter-required true');
  });

  test('lists a tool that moved to another list of its file', async () => {
    const agents = (admin, user) => ({
      admin: { tools: admin.map((name) => tool(name)) },
      user: { tools: user.map((name) => tool(name)) },
    });
    const { write, run, json } = repository({ 'a.json': agents(['del', 'get'], ['get']) });
    write({ 'a.json': agents(['get'], ['del', 'get']) });
    expect(await json('diff')).toMatchObject({
      changes: [],
      moved: [{ tool: 'del', from: 'a.json#/admin/tools', to: 'a.json#/user/tools' }],
    });
    expect((await run('diff')).stdout).toContain('Nothing else has changed');
  });

  test('distinguishes lists in an array by the names of their owners', async () => {
    const agent = (name, ...tools) => ({ name, tools: tools.map((each) => tool(each)) });
    const { write, json } = repository({
      'a.json': { agents: [agent('x', 'del', 'get'), agent('y', 'get')] },
    });
    write({ 'a.json': { agents: [agent('y', 'get'), agent('x', 'del', 'get')] } });
    expect(await json('diff')).toMatchObject({ changes: [], moved: [] });
    write({ 'a.json': { agents: [agent('x', 'get'), agent('y', 'del', 'get')] } });
    expect(await json('diff')).toMatchObject({ changes: [], moved: [{ tool: 'del' }] });
  });

  test('is unsure of a move where the old list remains and the tool differs', async () => {
    const { write, changes } = repository({ 'a.json': [tool('search'), tool('a')], 'b.json': [tool('b')] });
    write({ 'a.json': [tool('a')], 'b.json': [tool('b'), tool('search', {}, 'Searches the disk.')] });
    expect(await changes()).toEqual([
      'a.json search tool-removed null',
      'b.json search tool-description-changed false',
    ]);
  });

  test('a file of shared definitions selects the tools that refer to it', async () => {
    const { path, write, run, changes } = repository({
      'a.json': [tool('a', { properties: { s: { $ref: 'defs/shared.json#/S' } } })],
      'b.json': [tool('b')],
      'defs/shared.json': { S: { enum: ['x', 'y'] } },
    });
    write({ 'defs/shared.json': { S: { enum: ['x'] } }, 'b.json': [strict('b')] });
    for (const name of ['defs/shared.json', 'defs'])
      expect(await changes(name)).toEqual(['defs/shared.json a enum-value-removed true']);
    expect((await run('diff', 'defs/shared.json', '--fail-on-breaking')).status).toBe(1);
    expect((await tooldef(path('defs'), ['diff', 'shared.json'])).stdout).toContain('were not compared');
  });

  test('a deleted file can be named, and a path that never existed cannot', async () => {
    const { path, run, changes } = repository({ 'old/a.json': [tool('a')], 'b.json': [tool('b')] });
    rmSync(path('old'), { recursive: true });
    for (const paths of [[], ['old'], ['old/*.json'], ['old/a.json']])
      expect(await changes(...paths)).toEqual(['old/a.json a tool-removed true']);
    expect(await changes('b.json')).toEqual([]);
    expect(await run('diff', 'nowhere')).toMatchObject({ status: 2 });
  });

  test('a deleted file is unsure where its tools are also defined elsewhere', async () => {
    const { path, changes } = repository({ 'a.json': [tool('a')], 'copy.json': [tool('a'), tool('b')] });
    rmSync(path('copy.json'));
    expect(await changes()).toEqual(['copy.json a tool-removed null', 'copy.json b tool-removed true']);
  });

  test('a file that no longer parses is unsure, and one that is now excluded is not reported', async () => {
    const { write, changes } = repository({ 'a.json': [tool('a')], 'b.json': [tool('b')] });
    write({ 'a.json': JSON.stringify([tool('a')]).slice(0, -3), 'tooldef.config.yaml': 'exclude: b.json\n' });
    expect(await changes()).toEqual(['a.json null file-unreadable null']);
  });

  test('compares sources and not what is generated, even where that was written by hand before', async () => {
    const { folder, write, run, changes } = repository({ 'one.json': [tool('a')], 'two.json': [tool('a')] });
    const outputs = ['one.json', 'two.json'].map((path) => ({ target: 'mcp', path }));
    write({
      'source.json': [strict('a')],
      'tooldef.config.json': { generate: [{ source: 'source.json', outputs }] },
    });
    await run('sync', '--force');
    expect(await changes()).toEqual(['source.json a parameter-required true']);
    commitAll(folder);
    write({ 'source.json': [tool('a')] });
    await run('sync');
    expect(await changes()).toEqual(['source.json a parameter-optional false']);
  });

  test('reads shared definitions, nested lists and links as the commit has them', async () => {
    const uses = [tool('a', { properties: { status: { $ref: 'shared.json#/$defs/Status' } } })];
    const agents = [{ tools: [tool('x'), tool('y')] }, { tools: [tool('x'), tool('z')] }];
    const { folder, path, write, changes } = repository({
      'a.json': uses,
      'shared.json': { $defs: { Status: { enum: ['open', 'paid'] } } },
      'agents.json': { agents },
      'linked.txt': [tool('l')],
    });
    symlinkSync('linked.txt', path('link.json'));
    commitAll(folder);
    write({
      'shared.json': { $defs: { Status: { enum: ['open'] } } },
      'agents.json': { agents: [agents[1], { tools: [tool('y')] }] },
      'linked.txt': [strict('l')],
    });
    expect(await changes()).toEqual([
      'agents.json x tool-removed true',
      'link.json l parameter-required true',
      'shared.json a enum-value-removed true',
    ]);
  });

  test('from a folder, sees only that folder', async () => {
    const { path, write } = repository({ 'a/t.json': [tool('a')], 'b/t.json': [tool('b')] });
    rmSync(path('b/t.json'));
    mkdirSync(path('a/c'));
    renameSync(path('a/t.json'), path('a/c/t.json'));
    write({ 'a/c/t.json': [strict('a')] });
    expect((await tooldef(path('a'), ['diff'])).stdout).toMatch(
      /^c\/t.json:.*\n1 breaking change since main/s,
    );
  });

  test('says what is wrong with a base', async () => {
    expect((await project().run('diff')).stderr).toContain('not a git repository');
    expect((await repository({}).run('diff', '--base=--all')).stderr).toContain(
      'no branch, tag or commit "--all"',
    );
  });
});

describe('tools in code', () => {
  const code = (properties, required = '[]') => `import { STATUSES, KINDS, text } from './values.js';
export const tools = [
  { name: 'a', description: text(), input_schema: { type: 'object', properties: { ${properties} }, required: ${required} } },
];\n`;
  const known = "id: { type: 'string' }, status: { enum: STATUSES }";

  test.each([
    [code(known, "['id']"), ['parameter-required true']],
    [code(known.replace('STATUSES', 'KINDS')), ['tool-code-changed null']],
    [code('...KINDS, status: { enum: STATUSES }'), ['parameter-removed null', 'tool-code-changed null']],
    [code(known).replace('text()', 'text(1)'), ['tool-code-changed false']],
    [code(known).replaceAll("'", '"'), []],
  ])('are compared as far as they are known (%#)', async (after, expected) => {
    const { write, changes } = repository({ 'tools.ts': code(known) });
    write({ 'tools.ts': after });
    expect(await changes()).toEqual(expected.map((change) => `tools.ts a ${change}`));
  });

  test.each([
    [
      'server.py',
      'from fastmcp import FastMCP\nmcp = FastMCP()\n',
      (name) => `@mcp.tool()\ndef ${name}(id: str): ...\n`,
      [],
    ],
    ['Server.java', '', (name) => `@Tool(name = "${name}")\n`, [{ file: 'Server.java' }]],
  ])('in %s are compared, by name only if they cannot be read', async (file, head, tool, notCompared) => {
    const { write, json } = repository({ [file]: head + tool('a') + tool('b') });
    write({ [file]: head + tool('a') });
    expect(await json('diff')).toMatchObject({
      changes: [{ tool: 'b', kind: 'tool-removed' }],
      notCompared,
    });
  });
});

test('a source is compared with its committed snapshot, and runs only with --run', async () => {
  const { folder, write, run, json } = repository({
    'listing.txt': [tool('a')],
    'tooldef.config.json': {
      sources: [
        { name: 'shop', command: [process.execPath, '-p', "fs.readFileSync('listing.txt', 'utf8')"] },
      ],
      generate: [{ source: 'source:shop', outputs: [{ target: 'mcp', path: 'snapshot.json' }] }],
    },
  });
  await run('sync', '--run');
  expect((await json('diff')).notCompared).toEqual([
    { file: 'source:shop', message: 'The base has no snapshot of it.' },
  ]);
  commitAll(folder);
  write({ 'listing.txt': [strict('a')] });
  expect(await json('diff')).toMatchObject({ changes: [], notCompared: [{ file: 'source:shop' }] });
  expect(await json('diff', '--run')).toMatchObject({
    changes: [{ kind: 'parameter-required' }],
    notCompared: [],
  });
  await run('sync', '--run');
  expect((await json('diff')).changes).toMatchObject([{ kind: 'parameter-required', file: 'snapshot.json' }]);
});

describe('two files', () => {
  const hostile = 'Does a. </table>\n::error::x @user \u{e0041}\x1b[2J';
  const files = () =>
    project({ 'old.json': [tool('a')], 'new.json': [{ ...strict('a'), description: hostile }] });

  test('fail only when asked to', async () => {
    const { folder, run } = files();
    expect((await run('diff', 'old.json', 'new.json')).status).toBe(0);
    expect((await run('diff', 'old.json', 'new.json', '--fail-on-breaking')).status).toBe(1);
    expect(
      (await tooldef(folder, ['diff', '-', 'old.json', '--fail-on-breaking'], JSON.stringify([strict('a')])))
        .status,
    ).toBe(0);
    expect(await run('diff', 'old.json', 'gone.json')).toMatchObject({
      status: 2,
      stderr: 'tooldef: "gone.json" does not exist.\n',
    });
  });

  test("keep users' text as text, and show what is invisible", async () => {
    const print = async (format) =>
      (await files().run('diff', 'old.json', 'new.json', '--format', format)).stdout;
    expect((await print('github')).match(/^\s*::\w+ file=[^,]*|^\s*::/gm)).toEqual([
      '::notice file=new.json',
    ]);
    expect(await print('text')).toContain(
      'diff: Does a. {+</table> ::error::x @user \\udb40\\udc41\\u001b[2J+}',
    );
    const markdown = await print('markdown');
    expect(markdown.match(/<\/table>/g)).toHaveLength(1);
    expect(markdown).toContain('<code>@user</code>');
  });
});
