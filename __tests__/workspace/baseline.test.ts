import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { commitAll, git } from '../support/git.js';
import { project, ROOT, tooldef } from '../support/project.js';
import { many, mcp, object, text } from '../support/tools.js';

const BASELINE = 'tooldef.baseline.json';
const CONFIG = 'tooldef.config.yaml';
const bare = { type: 'array' };
const tool = (name, properties = { tags: bare }, rest = {}) => mcp(object(properties, rest), { name });

async function adopted(files = {}) {
  const made = project({
    [CONFIG]: { targets: ['openai-chat'] },
    'a.json': [tool('a'), tool('b')],
    ...files,
  });
  expect(await made.run('check', '--write-baseline')).toMatchObject({ status: 0 });
  return made;
}

const entriesOf = ({ read }) =>
  JSON.parse(read(BASELINE))
    .findings.slice(0, -1)
    .map(({ file, tool }) => `${file} ${tool}`);

test('one command accepts the findings, and later runs count them', async () => {
  const { json, run } = await adopted();
  expect(await json('check')).toMatchObject({
    status: 0,
    findings: [],
    summary: { errors: 0, baselined: 2 },
  });
  expect((await run('check')).stdout).toContain('no new problems. 2 in the baseline.');
  expect(await json('check', '--ignore-baseline')).toMatchObject({ status: 1, summary: { errors: 2 } });
});

describe('an entry survives', () => {
  test('moved lines and reordered tools, and the file stays the same', async () => {
    const { json, write, read, run } = await adopted();
    const before = read(BASELINE);
    write({
      'a.json': `\n\n${JSON.stringify([tool('c', {}), tool('b', { x: text, tags: bare }), tool('a')])}`,
    });
    expect(await json('check')).toMatchObject({ status: 0, unusedBaselineEntries: [] });
    await run('check', '--write-baseline');
    expect(read(BASELINE)).toBe(before);
  });

  test('a run from another folder', async () => {
    const { path } = await adopted({ '.git/HEAD': '', 'sub/c.json': tool('c') });
    expect(await tooldef(path('sub'), ['check', 'c.json'])).toMatchObject({ status: 0 });
  });

  test('another tool becoming the first above the limit', async () => {
    const { json, write } = await adopted({ 'a.json': many(130) });
    write({ 'a.json': many(130).reverse() });
    expect(await json('check')).toMatchObject({ status: 0, summary: { baselined: 1 } });
  });

  test('another tool becoming the first whose keyword is dropped', async () => {
    const tools = ['a', 'b'].map((name) => tool(name, { limit: { type: 'integer', maximum: 50 } }));
    const { json, write } = await adopted({ [CONFIG]: { targets: ['ollama'] }, 'a.json': tools });
    write({ 'a.json': tools.toReversed() });
    expect(await json('check')).toMatchObject({ findings: [], summary: { baselined: 1 } });
  });

  test('a name being put before it in a list, but does not cover another name in its place', async () => {
    const requiring = (...required) => ({ 'a.json': tool('a', { x: text }, { required }) });
    const { json, write } = await adopted(requiring('gone'));
    write(requiring('x', 'gone'));
    expect(await json('check')).toMatchObject({ status: 0 });
    write(requiring('lost'));
    expect(await json('check')).toMatchObject({ status: 1, unusedBaselineEntries: [{ tool: 'a' }] });
  });

  test('a new order of the tools that share its YAML anchor', async () => {
    const sharing = (...names) => ({
      'a.json': [],
      't.yaml': names
        .map((name, i) => {
          const schema = i ? '*s' : '&s { type: object, properties: { tags: { type: array } } }';
          return `- { name: ${name}, description: D., inputSchema: ${schema} }\n`;
        })
        .join(''),
    });
    const { json, write } = await adopted(sharing('a', 'b'));
    write(sharing('b', 'a'));
    expect(await json('check')).toMatchObject({ status: 0, summary: { baselined: 1 } });
  });
});

describe('a finding is new', () => {
  test('when it is a second one of the same rule in the same tool', async () => {
    const { json, write } = await adopted();
    write({ 'a.json': [tool('a', { more: bare, tags: bare }), tool('b')] });
    expect(await json('check')).toMatchObject({
      status: 1,
      findings: [{ pointer: '/0/inputSchema/properties/more' }],
      summary: { baselined: 2 },
    });
  });

  test('when it has become more severe', async () => {
    const { json, write } = await adopted({ 'a.json': mcp(undefined, { description: undefined }) });
    write({ [CONFIG]: { rules: { 'missing-description': 'error' } } });
    expect(await json('check')).toMatchObject({ status: 1, summary: { errors: 1, baselined: 0 } });
  });
});

describe('entries that are no longer needed', () => {
  test('are reported, fail nothing, and are removed by the next write', async () => {
    const made = await adopted({ 'c.json': tool('c') });
    made.write({ 'a.json': [tool('a')] });
    rmSync(made.path('c.json'));
    expect(await made.run('check')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`2 entries of ${BASELINE} are no longer needed.`),
    });
    expect((await made.run('check', '--verbose')).stdout).toContain('  - c.json: c [array-needs-items]\n');
    await made.run('check', '--write-baseline');
    expect(entriesOf(made)).toEqual(['a.json a']);
  });

  test.each([[['c.json']], [['--target', 'anthropic']]])('are not guessed at by "check %s"', async (args) => {
    const made = await adopted({ 'c.json': tool('c') });
    expect((await made.json('check', ...args)).unusedBaselineEntries).toEqual([]);
    expect((await made.run('check', ...args, '--write-baseline')).stdout).toContain('accepts 3 findings');
    expect(entriesOf(made)).toEqual(['a.json a', 'a.json b', 'c.json c']);
  });

  test('are those of a file that contains no tools any more', async () => {
    const { json, write } = await adopted({ 'c.json': tool('c') });
    write({ 'c.json': { port: 80 } });
    expect((await json('check')).unusedBaselineEntries).toMatchObject([{ file: 'c.json' }]);
  });

  test('are not those outside the folder that the run starts in', async () => {
    const made = await adopted({ '.git/HEAD': '', 'sub/c.json': tool('c') });
    await tooldef(made.path('sub'), ['check', '--write-baseline']);
    expect(entriesOf(made)).toEqual(['a.json a', 'a.json b', 'sub/c.json c']);
  });

  test('are not those of files that are not checked out', async () => {
    const [made, library] = [await adopted({ 'far/c.json': tool('c') }), project({ 'd.json': tool('d') })];
    commitAll(library.folder);
    commitAll(made.folder);
    git(made.folder, '-c', 'protocol.file.allow=always', 'submodule', 'add', library.folder, 'library');
    await made.run('check', '--write-baseline');
    commitAll(made.folder);
    git(made.folder, 'submodule', 'deinit', 'library');
    git(made.folder, 'sparse-checkout', 'set', 'near');
    expect(await made.json('check')).toMatchObject({ summary: { baselined: 2 }, unusedBaselineEntries: [] });
  });

  test('are not those that a target which the run skips may need', async () => {
    const { json, run, write } = project({ 'a.json': mcp(undefined, { name: 'a.b' }) });
    await run('check', '--target', 'anthropic,openai-chat', '--write-baseline');
    write({ 'a.json': mcp() });
    expect((await json('check', '--target', 'anthropic')).unusedBaselineEntries).toEqual([]);
    expect((await json('check', '--target', 'anthropic,openai-chat')).unusedBaselineEntries).toHaveLength(1);
  });

  test('are not those of a source that was not run', async () => {
    const command = [process.execPath, '-p', 'fs.readFileSync("tools.txt", "utf8")'];
    const config = { targets: ['openai-chat'], sources: [{ name: 'shop', command }] };
    const made = project({ [CONFIG]: config, 'tools.txt': tool('a') });
    await made.run('check', '--run', '--write-baseline');
    await made.run('check', '--command', command.map((word) => `'${word}'`).join(' '), '--write-baseline');
    await made.run('check', '--write-baseline');
    expect(entriesOf(made)).toEqual(['<command> a', 'source:shop a']);
  });

  test('are not those that only the merging of sources shows, in a run that is given files', async () => {
    const generate = [{ source: '*.json', outputs: [{ target: 'mcp', path: 'out/all.json' }] }];
    const made = project({ [CONFIG]: { targets: ['mcp'], generate }, 'a.json': mcp(), 'b.json': mcp() });
    await made.run('check', '--write-baseline');
    await made.run('check', 'a.json', 'b.json', '--write-baseline');
    expect(await made.json('check')).toMatchObject({ findings: [], summary: { baselined: 1 } });
  });

  test('are not those of a shared definition while the source that refers to it cannot be parsed', async () => {
    const generate = [{ source: 'a.json', outputs: [{ target: 'openai-chat', path: 'out.json' }] }];
    const source = tool('a', { tags: { $ref: 'common.json#/$defs/Tags' } });
    const made = project({
      [CONFIG]: { generate },
      'a.json': source,
      'common.json': { $defs: { Tags: bare } },
    });
    await made.run('check', '--write-baseline');
    made.write({ 'a.json': made.read('a.json').slice(0, -9) });
    expect((await made.json('check')).unusedBaselineEntries).toEqual([]);
    made.write({ 'a.json': source, 'common.json': { $defs: { Tags: text } } });
    expect((await made.json('check')).unusedBaselineEntries).toMatchObject([{ file: 'common.json' }]);
  });

  test('are not those of a file that cannot be parsed', async () => {
    const { json, write, read } = await adopted();
    write({ 'a.json': read('a.json').slice(0, -9) });
    expect(await json('check')).toMatchObject({ status: 1, unusedBaselineEntries: [] });
  });
});

test('an accepted error still blocks the file that its target would refuse', async () => {
  const outputs = ['openai-chat', 'anthropic'].map((target) => ({ target, path: `${target}.json` }));
  const { run, path } = project({
    [CONFIG]: { generate: [{ source: 'a.json', outputs }] },
    'a.json': tool('a'),
  });
  await run('check', '--write-baseline');
  const { status, stdout } = await run('sync');
  expect([status, existsSync(path('openai-chat.json')), existsSync(path('anthropic.json'))]).toEqual([
    1,
    false,
    true,
  ]);
  expect(stdout).toMatch(
    /Not written because of errors: openai-chat.json\n[^]*\n {2}- a.json:\d+: "tags" is an array/,
  );
});

test('a syntax error is never accepted, since it hides every tool of its file', async () => {
  const made = project({ 'a.json': '{ "name": "a", "inputSchema": {' });
  expect(await made.json('check', '--write-baseline')).toMatchObject({
    findings: [{ rule: 'syntax-error' }],
  });
  expect(await made.run('check')).toMatchObject({ status: 1 });
});

test('a generated file that is out of date is never accepted', async () => {
  const generate = [{ source: 'a.json', outputs: [{ target: 'anthropic', path: 'out.json' }] }];
  const made = project({ [CONFIG]: { generate }, 'a.json': mcp() });
  expect(await made.json('check', '--write-baseline')).toMatchObject({
    findings: [{ rule: 'generated-missing' }],
  });
  expect(entriesOf(made)).toEqual([]);
});

test('two branches that accept and fix different findings merge', async () => {
  const files = Object.fromEntries([...'bdfh'].map((name) => [`${name}.json`, tool(name)]));
  const { folder, write, run, json } = await adopted(files);
  const commit = async (changes) => {
    write(changes);
    await run('check', '--write-baseline');
    git(folder, 'add', '.');
    git(folder, 'commit', '-m', 'Change');
  };
  git(folder, 'init', '-b', 'main');
  await commit({});
  git(folder, 'checkout', '-b', 'other');
  await commit({ 'c.json': tool('c'), 'a.json': [tool('b')] });
  git(folder, 'checkout', 'main');
  await commit({ 'f.json': tool('f', {}) });
  git(folder, 'merge', 'other', '-m', 'Merge');
  expect(await json('check')).toMatchObject({ status: 0, unusedBaselineEntries: [] });
});

test.each([
  ['{ "version": 3, "findings": [] }', '1:3: A newer version of tooldef'],
  ['{ "version": 1,\n"findings": [{ "file": 3 }] }', '2:16: "file" is missing or not valid.'],
  ['{\n<<<<<<< HEAD\n}', '2:1: The file contains merge-conflict markers'],
])('a damaged file stops the run and is left as it is: %j', async (content, message) => {
  const { run, read } = project({ [BASELINE]: content, 'a.json': mcp() });
  expect(await run('check', '--write-baseline')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${BASELINE}:${message}`),
  });
  expect(read(BASELINE)).toBe(content);
});

test('a stored baseline of version 1 accepts all that it did', async () => {
  const { folder, json } = project();
  cpSync(join(ROOT, 'fixtures/baseline-v1'), folder, { recursive: true });
  expect(await json('check')).toMatchObject({
    findings: [],
    unusedBaselineEntries: [],
    summary: { baselined: 5 },
  });
});

describe('a baseline that 0.2.0 wrote, with findings that affect several tools', () => {
  function stored() {
    const made = project();
    cpSync(join(ROOT, 'fixtures/baseline-0.2.0'), made.folder, { recursive: true });
    return made;
  }
  const ACCEPTED = { findings: [], unusedBaselineEntries: [], summary: { baselined: 3 } };

  test('accepts all that it did, also after a rename and after it is written again', async () => {
    const { json, run, path, read } = stored();
    expect(await json('check')).toMatchObject(ACCEPTED);
    renameSync(path('tools.yaml'), path('moved.yaml'));
    expect(await json('check')).toMatchObject(ACCEPTED);
    expect((await run('check', '--write-baseline')).stdout).toContain('accepts 3 findings');
    expect(read(BASELINE)).not.toMatch(/tools\.yaml|anyTool/);
    expect(await json('check')).toMatchObject(ACCEPTED);
  });

  test('keeps the meaning of entries that a write did not check', async () => {
    const { json, run, write } = stored();
    write({ 'other.json': tool('other', {}) });
    await run('check', 'other.json', '--write-baseline');
    expect(await json('check')).toMatchObject(ACCEPTED);
  });

  test('hides no new tool once it is written again', async () => {
    const { json, run, write, read } = stored();
    await run('check', '--write-baseline');
    write({
      'tools.yaml': `${read('tools.yaml')}  - { name: delta, description: D., inputSchema: *shared }\n`,
    });
    const { status, findings } = await json('check');
    expect(status).toBe(1);
    expect(findings.map(({ rule, tools, notes }) => [rule, tools, notes[0]])).toEqual([
      ['array-needs-items', ['alpha', 'bravo', 'delta'], 'Not in the baseline: "delta".'],
      ['dropped-keyword', ['alpha', 'bravo', 'notes.list', 'delta'], 'Not in the baseline: "delta".'],
    ]);
  });
});

describe('a renamed file', () => {
  test.each([[[]], [['sub/b.json']]])('keeps its entries in "check %s"', async (paths) => {
    const { json, write, read, path } = await adopted();
    write({ 'sub/b.json': read('a.json') });
    rmSync(path('a.json'));
    expect(await json('check', ...paths)).toMatchObject({
      status: 0,
      unusedBaselineEntries: [],
      summary: { baselined: 2 },
    });
  });

  test('does not share them with a copy', async () => {
    const { json, write, read, path } = await adopted();
    write({ 'b.json': read('a.json') });
    expect((await json('check')).summary).toMatchObject({ baselined: 2, errors: 2 });
    renameSync(path('a.json'), path('c.json'));
    expect((await json('check')).summary).toMatchObject({ baselined: 2, errors: 2 });
  });
});

test.each([
  ['a', 'b'],
  ['b', 'c'],
  ['ac', 'b'],
])('a branch that removes the entries %s merges with one that removes %s', async (...removals) => {
  const names = ['a', 'b', 'c'];
  const made = await adopted(Object.fromEntries(names.map((name) => [`${name}.json`, tool(name)])));
  commitAll(made.folder);
  for (const fixed of removals) {
    git(made.folder, 'checkout', '-b', fixed, 'main');
    for (const name of fixed) made.write({ [`${name}.json`]: tool(name, {}) });
    await made.run('check', '--write-baseline');
    commitAll(made.folder);
  }
  git(made.folder, 'merge', '--no-edit', removals[0]);
  const left = names.filter((name) => !removals.join().includes(name));
  expect(entriesOf(made)).toEqual(left.map((name) => `${name}.json ${name}`));
  const merged = made.read(BASELINE);
  await made.run('check', '--write-baseline');
  expect(made.read(BASELINE)).toBe(merged);
});

test('a stored baseline of version 2 accepts all that it did', async () => {
  const { folder, json } = project();
  cpSync(join(ROOT, 'fixtures/baseline-v2'), folder, { recursive: true });
  expect(await json('check')).toMatchObject({
    findings: [],
    unusedBaselineEntries: [],
    summary: { baselined: 3 },
  });
});
