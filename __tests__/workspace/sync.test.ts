import { existsSync, readdirSync, rmSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { project } from '../support/project.js';
import { anthropic, many, mcp, named, object } from '../support/tools.js';

const CONFIG = 'tooldef.config.json';
const RECORD = 'tooldef.generated.json';
const MERGED = { target: 'openai-chat', path: 'gen/openai.json' };
const EACH = { target: 'anthropic', path: 'gen/anthropic/{name}.json' };

const configOf = (outputs: object[], source = ['tools/*']) => ({
  [CONFIG]: { generate: [{ source, outputs }] },
});
const fresh = (files = {}, outputs: object[] = [MERGED, EACH]) =>
  project({ ...configOf(outputs), 'tools/a.json': [named('a')], 'tools/b.yaml': [named('b')], ...files });
async function synced(files = {}, outputs?: object[]) {
  const made = fresh(files, outputs);
  expect(await made.json('sync')).toMatchObject({ status: 0 });
  return made;
}
const statuses = ({ generated }) =>
  Object.fromEntries(
    generated.filter(({ status }) => status !== 'unchanged').map(({ path, status }) => [path, status]),
  );
const rules = ({ findings }) => findings.map(({ rule, file }) => `${rule} ${file}`);

describe('sync', () => {
  test('writes merged and per-source outputs, and records them', async () => {
    const { read, json } = await synced();
    expect(JSON.parse(read('gen/openai.json')).map((tool) => tool.function.name)).toEqual(['a', 'b']);
    expect(JSON.parse(read('gen/anthropic/b.json'))).toEqual([anthropic(undefined, { name: 'b' })]);
    expect(JSON.parse(read(RECORD))).toEqual({
      version: 1,
      files: ['gen/anthropic/a.json', 'gen/anthropic/b.json', 'gen/openai.json'],
    });
    expect(await json('check')).toMatchObject({ status: 0, findings: [], summary: { files: 2 } });
  });

  test('fails on a change only when asked, and touches no unchanged file', async () => {
    const { run, path } = fresh();
    expect((await run('sync', '--fail-on-change')).status).toBe(1);
    for (const name of ['gen/openai.json', RECORD]) utimesSync(path(name), 1, 1);
    expect((await run('sync', '--fail-on-change')).status).toBe(0);
    expect(['gen/openai.json', RECORD].map((name) => statSync(path(name)).mtimeMs)).toEqual([1000, 1000]);
  });

  test('lets the hook pass in a project that generates nothing', async () => {
    expect(await project().run('sync', '--fail-on-change')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('Nothing to generate'),
    });
  });

  test('lists what was not converted, and writes the map of names', async () => {
    const output = { ...MERGED, adapt: true, names: 'gen/names.json' };
    const { run, read } = fresh({ 'tools/a.json': mcp(undefined, { name: 'a.x', title: 'T' }) }, [output]);
    expect((await run('sync')).stdout).toContain(
      'Not converted for openai-chat:\n  - a.x: "title" is not supported in openai-chat.',
    );
    expect(JSON.parse(read('gen/names.json'))).toEqual({
      [JSON.parse(read('gen/openai.json'))[0].function.name]: 'a.x',
    });
  });

  test('never treats a generated file as a source', async () => {
    const { json } = await synced({}, [{ target: 'anthropic', path: 'tools/{name}.anthropic.json' }]);
    const again = await json('sync');
    expect([again.summary.files, statuses(again)]).toEqual([2, {}]);
  });

  test('checks names and limits across the sources of a merged output', async () => {
    const twins = await fresh({ 'tools/b.yaml': [named('a')] }).json('sync');
    expect(twins.findings).toMatchObject([
      { rule: 'duplicate-name', file: 'tools/b.yaml', related: [{ file: 'tools/a.json', line: 3 }] },
    ]);
    expect(statuses(twins)).toMatchObject({ 'gen/openai.json': 'held', 'gen/anthropic/b.json': 'created' });
    expect(rules(await fresh({ 'tools/a.json': many(128) }).json('sync'))).toEqual([
      'tool-count tools/b.yaml',
    ]);
  });

  test('reports a finding once, on the source, for all its outputs', async () => {
    const { findings } = await fresh({ 'tools/a.json': named('a b') }).json('check');
    expect(findings.filter(({ rule }) => rule === 'tool-name')).toMatchObject([
      { file: 'tools/a.json', targets: ['openai-chat', 'anthropic'] },
    ]);
  });

  test('skips a file without tools that a glob matches, and says so', async () => {
    const report = await fresh({ 'tools/settings.yaml': 'port: 80\n' }).json('sync');
    expect(report).toMatchObject({ status: 0, findings: [{ rule: 'no-tools', severity: 'warning' }] });
  });
});

describe.each([['check'], ['sync', '--check']])('drift, with %s', (...command) => {
  test('a missing file is reported on its source, and nothing is written', async () => {
    const { json, path } = fresh({}, [MERGED]);
    const report = await json(...command, '--fail-on', 'never');
    expect([report.status, rules(report), existsSync(path('gen'))]).toEqual([
      1,
      ['generated-missing tools/a.json'],
      false,
    ]);
  });

  test('a stale file names its tools, and shows a diff and the command', async () => {
    const { run, write } = await synced({}, [MERGED]);
    write({
      'tools/a.json': [
        mcp(undefined, { name: 'a', description: 'New.' }),
        mcp(object({}), { name: 'c', description: 'C.' }),
      ],
    });
    const { status, stdout } = await run(...command);
    expect(status).toBe(1);
    expect(stdout).toContain(
      'gen/openai.json:6:7: error: This generated file is out of date: "a" changed; "c" added. [generated-stale]',
    );
    expect(stdout).toContain('help: Run "tooldef sync".');
    expect(stdout).toContain(
      ' | -      "description": "Get the weather.",\n | +      "description": "New.",',
    );
  });

  test('an orphan is reported and kept', async () => {
    const { json, path } = await synced({}, [EACH]);
    rmSync(path('tools/b.yaml'));
    expect(rules(await json(...command))).toEqual(['generated-orphan gen/anthropic/b.json']);
    expect(existsSync(path('gen/anthropic/b.json'))).toBe(true);
  });

  test('reformatting and CRLF do not count', async () => {
    const { json, read, write } = await synced({}, [MERGED, { target: 'mcp', path: 'gen/mcp.yaml' }]);
    write({
      'gen/openai.json': JSON.stringify(JSON.parse(read('gen/openai.json'))),
      'gen/mcp.yaml': read('gen/mcp.yaml').replaceAll('\n', '\r\n'),
      [RECORD]: read(RECORD).replaceAll('\n', '\r\n'),
    });
    expect(await json(...command)).toMatchObject({ status: 0, findings: [] });
  });
});

describe('nothing is lost', () => {
  test.each([
    ['has an error', [named('a', object({ n: { type: 'int' } }))]],
    ['no longer parses', '[{"nam'],
    ['is empty', ''],
    ['is merely a comment', '// gone'],
  ])('a source that %s leaves its outputs as they were', async (_, content) => {
    const { json, read, write } = await synced();
    const before = [read('gen/openai.json'), read('gen/anthropic/a.json'), read(RECORD)];
    write({ 'tools/a.json': content, 'tools/b.yaml': [named('c')] });
    const report = await json('sync', '--force');
    expect(report.status).toBe(1);
    expect(statuses(report)).toEqual({
      'gen/openai.json': 'held',
      'gen/anthropic/a.json': 'held',
      'gen/anthropic/b.json': 'updated',
    });
    expect([read('gen/openai.json'), read('gen/anthropic/a.json'), read(RECORD)]).toEqual(before);
  });

  test('a differing file that tooldef did not write needs --force, and an equal one is adopted', async () => {
    const { json, read, path } = fresh({ 'gen/openai.json': 'mine' }, [MERGED]);
    expect(rules(await json('sync'))).toEqual(['generated-conflict gen/openai.json']);
    expect([read('gen/openai.json'), existsSync(path(RECORD))]).toEqual(['mine', false]);
    expect(await json('sync', '--force')).toMatchObject({ status: 0 });
    rmSync(path(RECORD));
    expect(statuses(await json('sync'))).toEqual({ [RECORD]: 'created' });
  });

  test.each([
    ['a source', [{ target: 'mcp', path: 'tools/a.json' }], 'already a source'],
    ['each source', [{ target: 'mcp', path: 'tools/{name}.json' }], 'already a source'],
    ['the config', [{ target: 'mcp', path: CONFIG }], 'already the config'],
    [
      'another output',
      [MERGED, { target: 'mcp', path: './gen/../gen/openai.json' }],
      'already the openai-chat output',
    ],
    ["git's folder", [{ target: 'mcp', path: '.git/hooks/x' }], "git's own folder"],
  ])('an output over %s is refused, even with --force', async (_, outputs, message) => {
    const { run, path } = fresh({}, outputs);
    expect(await run('sync', '--force')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(readdirSync(path('.')).sort()).toEqual([CONFIG, 'tools']);
  });

  test('an orphan is deleted only if it is recorded and still of the kind that tooldef writes', async () => {
    const { json, write, path, read } = await synced(
      { 'tools/c.json': [named('c')], 'gen/anthropic/mine.json': [anthropic()] },
      [EACH],
    );
    for (const name of ['tools/b.yaml', 'tools/c.json']) rmSync(path(name));
    write({ 'gen/anthropic/c.json': { name: 'demo', version: '1.0.0' } });
    write({ [RECORD]: { version: 1, files: [...JSON.parse(read(RECORD)).files, 'tools/a.json', CONFIG] } });
    await json('sync');
    expect(readdirSync(path('gen/anthropic'))).toEqual(['a.json', 'c.json', 'mine.json']);
    expect([existsSync(path('tools/a.json')), existsSync(path(CONFIG))]).toEqual([true, true]);
  });

  test('nothing outside the project is written or deleted, through a link or the record', async () => {
    const outside = project({ 'x.json': [anthropic()] });
    const linked = fresh();
    symlinkSync(outside.folder, linked.path('gen'));
    expect(await linked.run('sync', '--force')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('outside the project'),
    });

    const recorded = fresh({
      [RECORD]: { version: 1, files: [outside.path('x.json'), 'link/x.json', 'old.json'] },
    });
    symlinkSync(outside.folder, recorded.path('link'));
    symlinkSync(outside.path('x.json'), recorded.path('old.json'));
    expect((await recorded.run('sync')).status).toBe(0);
    expect(readdirSync(outside.folder)).toEqual(['x.json']);
  });

  test('syncing some paths or targets orphans no others', async () => {
    const { json, write } = await synced();
    write({ 'tools/a.json': [named('a2')], 'tools/b.yaml': [named('b2')] });
    expect(statuses(await json('sync', 'tools/a.json'))).toEqual({
      'gen/openai.json': 'updated',
      'gen/anthropic/a.json': 'updated',
    });
    expect(statuses(await json('sync', '--target', 'openai-chat'))).toEqual({});
  });

  test('a damaged record stops the run', async () => {
    const { status, stderr } = await fresh({ [RECORD]: '{\n<<<<<<< ours\n' }).run('sync');
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining(`${RECORD}:2:1: The file contains merge-conflict markers`),
    ]);
  });
});

describe('what looks like an orphan is kept', () => {
  test.each(['tools:\n  - name: b\n', 'tools:\n', 'garbage', 'port: 80\n'])(
    'when its source has become %j',
    async (text) => {
      const { json, write } = await synced({}, [EACH]);
      write({ 'tools/b.yaml': text });
      expect(statuses(await json('sync'))).toEqual({ 'gen/anthropic/b.json': 'held' });
    },
  );

  test('while its replacement is blocked', async () => {
    const { json, write } = await synced({}, [MERGED]);
    write({ ...configOf([{ ...MERGED, path: 'new.json' }]), 'tools/a.json': '{' });
    expect(statuses(await json('sync'))).toEqual({ 'new.json': 'held' });
  });

  test('when it was generated by the config and the run uses --out-dir, or the reverse', async () => {
    const { json } = await synced();
    const first = await json('sync', '--target', 'anthropic', '--out-dir', 'gen');
    expect(Object.values(statuses(first))).not.toContain('deleted');
    expect(statuses(await json('sync'))).toEqual({});
  });

  test('when it is a hand-written file with a name and a description', async () => {
    const { json, write, path } = await synced({}, [EACH]);
    rmSync(path('tools/b.yaml'));
    write({ 'gen/anthropic/b.json': { name: 'notes', description: 'Mine.' } });
    expect(rules(await json('sync'))).toEqual(['generated-leftover gen/anthropic/b.json']);
    expect(existsSync(path('gen/anthropic/b.json'))).toBe(true);
  });
});

describe('a generated file among the sources', () => {
  const inside = { target: 'mcp', path: 'tools/all.json' };

  test('is an orphan, not a source, once its output has left the config', async () => {
    const { json, write } = await synced({}, [MERGED, inside]);
    write(configOf([MERGED]));
    expect(statuses(await json('sync'))).toEqual({ 'tools/all.json': 'deleted', [RECORD]: 'updated' });
  });

  test('is adopted again after the record is lost', async () => {
    const { json, path } = await synced({}, [inside]);
    rmSync(path(RECORD));
    expect(statuses(await json('sync'))).toEqual({ [RECORD]: 'created' });
  });
});

test("a nested project's generated files are neither checked nor fixed", async () => {
  const broken = named('a', object({ n: { type: 'int' } }));
  const { json } = project({
    [`app/${RECORD}`]: { version: 1, files: ['gen/a.json'] },
    'app/gen/a.json': broken,
  });
  expect(await json('check', '--fix')).toMatchObject({ files: [], findings: [] });
  expect(await json('check', '--fix', 'app/gen/a.json')).toMatchObject({ summary: { errors: 1, fixed: 0 } });
});

describe('--out-dir', () => {
  const flags = ['--target', 'anthropic', '--target', 'openai-chat:strict', '--adapt', '--out-dir', 'out'];
  async function generated() {
    const made = project({ 'tools/a.yaml': [named('a')], 'b.json': named('b'), 'other.json': { port: 80 } });
    const report = await made.json('sync', ...flags);
    return { ...made, report };
  }

  test('needs no config, and is stable', async () => {
    const { report, json } = await generated();
    expect(Object.keys(statuses(report))).toEqual([
      'out/anthropic/b.json',
      'out/anthropic/tools/a.json',
      'out/openai-chat-strict/b.json',
      'out/openai-chat-strict/tools/a.json',
      RECORD,
    ]);
    expect(await json('sync', '--check', ...flags)).toMatchObject({ status: 0, summary: { files: 2 } });
  });

  test.each(['{', { name: 'b', inputschema: {} }])(
    'blocks the outputs of a source that has become %j',
    async (content) => {
      const { json, write } = await generated();
      write({ 'b.json': content });
      expect(statuses(await json('sync', '--target', 'anthropic', '--out-dir', 'out'))).toEqual({
        'out/anthropic/b.json': 'held',
      });
    },
  );

  test.each([[[]], [['.']], [['*.json']]])(
    'deletes the output of a source that is gone, with paths %j',
    async (paths) => {
      const { json, path } = await generated();
      rmSync(path('tools/a.yaml'));
      expect(statuses(await json('sync', ...paths, '--target', 'anthropic', '--out-dir', 'out'))).toEqual({
        'out/anthropic/tools/a.json': 'deleted',
        [RECORD]: 'updated',
      });
    },
  );

  test('takes hand-written files in a folder that is named after a target', async () => {
    const report = await project({ 'defs/mcp/a.json': named('a') }).json(
      'sync',
      '--target',
      'gemini',
      '--out-dir',
      'defs',
    );
    expect(statuses(report)).toMatchObject({ 'defs/gemini/defs/mcp/a.json': 'created' });
  });

  test('gives the whole command that fixes drift', async () => {
    const { run, write } = await generated();
    write({ 'b.json': named('c') });
    expect((await run('sync', '--check', ...flags)).stdout).toContain(
      'Run "tooldef sync --target anthropic --target openai-chat:strict --out-dir out --adapt".',
    );
  });
});
