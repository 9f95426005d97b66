import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { commitAll, git } from '../support/git.js';
import { CLI, NODE, project } from '../support/project.js';
import { named } from '../support/tools.js';

type Made = ReturnType<typeof project>;

const MANIFEST = 'tooldef.generated.json';
const OUTPUTS = [
  { target: 'anthropic', path: 'gen/all.json' },
  { target: 'anthropic', path: 'gen/each/{name}.json' },
];
const OUT_DIR = ['--target', 'anthropic', '--out-dir', 'out'];
const SOURCES = { 'tools/a.json': named('a'), 'tools/sub/b.json': named('b') };
const generating = (source: string[], outputs: object[] = OUTPUTS) => ({ generate: [{ source, outputs }] });
const generatedIn = ({ read }: Made) => [MANIFEST, ...JSON.parse(read(MANIFEST)).files].map(read);
const briefly = ({ findings }) => findings.map(({ severity, rule, file }) => `${severity} ${rule} ${file}`);

function emptySubmodule({ folder, path }: Made) {
  rmSync(path('tools/sub'), { recursive: true, force: true });
  mkdirSync(path('tools/sub'));
  git(folder, 'update-index', '--add', '--cacheinfo', `160000,${commitAll(folder)},tools/sub`);
}
function linkInstead({ path }: Made, name: string, target: string) {
  rmSync(path(name), { recursive: true });
  symlinkSync(target, path(name));
}

const WAYS: [string, string, (made: Made) => void][] = [
  ['a broken link', 'tools/sub/b.json', (made) => linkInstead(made, 'tools/sub/b.json', 'absent.json')],
  ['a broken link to a folder', 'tools/sub', (made) => linkInstead(made, 'tools/sub', 'absent')],
  ['a link to a folder outside', 'tools/sub', (made) => linkInstead(made, 'tools/sub', project().folder)],
  ['a submodule that is not checked out', 'tools/sub', emptySubmodule],
  [
    'a submodule in an archive',
    'tools/sub',
    ({ path, write }) => {
      rmSync(path('tools/sub/b.json'));
      write({ '.gitmodules': '[submodule "sub"]\n\tpath = tools/sub\n' });
    },
  ],
  [
    'a sparse checkout',
    'tools/sub/b.json',
    ({ folder }) => {
      commitAll(folder);
      git(folder, 'sparse-checkout', 'set', '--no-cone', '/*', '!/tools/sub/');
    },
  ],
];

describe.each([
  ['generate', { 'tooldef.config.json': generating(['tools']) }, []],
  ['--out-dir', {}, OUT_DIR],
])('with %s', (_, config, flags) => {
  async function synced() {
    const made = project({ ...config, ...SOURCES });
    expect((await made.json('sync', ...flags)).status).toBe(0);
    return made;
  }

  test.each(WAYS)('%s is reported, and blocks its outputs', async (_, file, hide) => {
    const made = await synced();
    const before = generatedIn(made);
    hide(made);
    const report = await made.json('sync', '--force', ...flags);
    expect([report.status, briefly(report)]).toEqual([1, [`error unreadable-file ${file}`]]);
    expect(generatedIn(made)).toEqual(before);
  });

  test('so does a tracked folder that cannot be read', async () => {
    const made = await synced();
    const { folder, path } = made;
    const before = generatedIn(made);
    commitAll(folder);
    // Root can read anything, so the command gives that up, and needs a copy of itself that anyone can read.
    cpSync(dirname(CLI), path('node_modules/cli'), { recursive: true });
    const script = `chmod 755 ..; [ $(id -u) != 0 ] || chown -R 65534 .; chmod 0 tools/sub; "$@"; chmod 755 tools/sub`;
    const asAnyone = ['--import', 'data:text/javascript,if (process.getuid() === 0) process.setuid(65534)'];
    const command = [NODE, ...asAnyone, 'node_modules/cli/index.js', 'sync', ...flags, '--format=json'];
    const { stdout } = spawnSync('sh', ['-c', script, 'sh', ...command], { cwd: folder, encoding: 'utf8' });
    expect(briefly(JSON.parse(stdout))).toEqual(['error unreadable-file tools/sub']);
    expect(generatedIn(made)).toEqual(before);
  });

  test('deleting a tracked source deletes its output', async () => {
    const { folder, path, json, read } = await synced();
    commitAll(folder);
    rmSync(path('tools/sub'), { recursive: true });
    expect((await json('sync', ...flags)).status).toBe(0);
    expect(read(MANIFEST)).not.toContain('b.json');
  });
});

describe('a submodule that is not checked out', () => {
  test.each(['tools/sub/b.json', 'tools/sub/*.json', '*/*/b.json'])(
    'blocks the outputs of %s',
    async (pattern) => {
      const made = project({ 'tooldef.config.json': generating(['tools/a.json', pattern]), ...SOURCES });
      await made.run('sync');
      emptySubmodule(made);
      expect(briefly(await made.json('sync'))).toEqual(['error unreadable-file tools/sub']);
    },
  );

  test.each([
    [['tools'], ['warning unreadable-file tools/sub']],
    [['tools/*.json'], []],
    [['tools', '!tools/sub/**'], []],
  ])('blocks nothing if it does not affect the outputs of %j', async (source, findings) => {
    const made = project({ 'tooldef.config.json': generating(source), 'tools/a.json': named('a') });
    await made.run('sync');
    emptySubmodule(made);
    made.write({ 'tools/c.json': named('c') });
    const report = await made.json('sync');
    expect([report.status, briefly(report)]).toEqual([0, findings]);
    expect(made.read('gen/all.json')).toContain('"c"');
  });
});

test('a link to a folder in the project counts only while it hides sources', async () => {
  const { json, path, write } = project({
    'tooldef.config.json': generating(['tools']),
    ...SOURCES,
    'docs/a.md': '',
  });
  symlinkSync('../docs', path('tools/docs'));
  expect(await json('sync')).toMatchObject({ status: 0, findings: [] });
  renameSync(path('tools/sub'), path('moved'));
  symlinkSync('../moved', path('tools/sub'));
  expect(briefly(await json('sync'))).toEqual(['error unreadable-file tools/sub']);
  write({ 'tooldef.config.json': generating(['tools', 'tools/sub']) });
  expect(await json('sync')).toMatchObject({ status: 0, findings: [] });
});

describe('two configs in one folder', () => {
  async function both(outputs = [OUTPUTS[1] ?? {}]) {
    const made = project({
      'a.json': generating(['a/*'], outputs),
      'b.json': generating(['b/*'], outputs),
      'a/one.json': named('one'),
      'b/two.json': named('two'),
      'b/three.json': named('three'),
    });
    await made.run('sync', '--config', 'a.json');
    return { ...made, syncB: () => made.json('sync', '--config', 'b.json') };
  }

  test('share the manifest, and each deletes only its own orphans', async () => {
    const { json, path, read, syncB } = await both();
    await syncB();
    rmSync(path('b/three.json'));
    await syncB();
    expect(JSON.parse(read(MANIFEST))).toEqual({
      version: 1,
      files: ['gen/each/one.json', 'gen/each/two.json'],
    });
    expect(await json('sync', '--check', '--config', 'a.json')).toMatchObject({ status: 0, findings: [] });
  });

  test("do not overwrite each other's output", async () => {
    const { read, syncB } = await both([OUTPUTS[0] ?? {}]);
    expect(briefly(await syncB())).toEqual(['error generated-conflict gen/all.json']);
    expect(read('gen/all.json')).toContain('"one"');
  });

  test('keep the outputs of one that no longer parses, and say so', async () => {
    const { path, read, write, syncB } = await both();
    write({ 'a.json': read('a.json').slice(0, -3) });
    expect(briefly(await syncB())).toEqual(['warning unreadable-file a.json']);
    expect(existsSync(path('gen/each/one.json'))).toBe(true);
  });
});
