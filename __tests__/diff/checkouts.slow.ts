import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { History } from '../../src/workspace/diff/history.js';
import { commitAll, git } from '../support/git.js';
import { tooldef } from '../support/project.js';
import { tempFolder, writeFiles } from '../support/temp-folder.js';

const tools = (...names: string[]) =>
  names
    .map((name) => `- { name: ${name}, description: About ${name}., inputSchema: { type: object } }\n`)
    .join('');

function clone(origin: string, ...flags: string[]) {
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  git(origin, 'config', 'uploadpack.allowAnySHA1InWant', 'true');
  const folder = tempFolder();
  git(folder, 'clone', ...flags, pathToFileURL(origin).href, '.');
  return folder;
}

async function diff(folder: string, ...args: string[]) {
  const { status, stdout } = await tooldef(folder, ['diff', '--fail-on-breaking', '--format=json', ...args]);
  return { status, ...JSON.parse(stdout) };
}

describe('a shallow checkout', () => {
  // After "change" forked, main merged a branch that had forked earlier.
  const origin = tempFolder({ 'tools.yaml': tools('a') });
  const first = commitAll(origin);
  const commit = (message: string) => git(origin, 'commit', '--allow-empty', '-m', message);
  git(origin, 'tag', '--annotate', '--message=Release', 'release');
  git(origin, 'switch', '--create', 'slow');
  commit('slow');
  git(origin, 'switch', 'main');
  const fork = commitAll(origin);
  git(origin, 'branch', 'release');
  git(origin, 'switch', '--create', 'change');
  commit('change');
  git(origin, 'switch', 'main');
  for (let i = 0; i < 22; i++) commit(`main ${i}`);
  git(origin, 'merge', '--no-ff', '--no-edit', 'slow');
  const shallow = () => clone(origin, '--depth=1', '--no-tags', '--branch=change');

  test.each([
    ['HEAD~1', fork],
    ['HEAD^^', first],
    ['release', first],
    ['refs/heads/release', fork],
    ['origin/release', fork],
    ['main^2~1', first],
    [first.slice(0, 8), first],
    ['nothing', undefined],
    ['--all', undefined],
  ])('resolves a base as a full one does: %#', (base, expected) => {
    expect(new History(shallow(), true).commitOf(base)).toBe(expected);
  });

  test('is deepened until no newer common commit can be hidden', () => {
    const history = new History(shallow(), true);
    expect(history.mergeBase(history.commitOf('main') ?? '')).toBe(fork);
  });

  test('is refused by the command, which does not deepen it, if the common commit is uncertain', async () => {
    const folder = clone(origin, '--depth=4', '--no-single-branch', '--branch=change');
    const { status, stderr } = await tooldef(folder, ['diff', '--base=main']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('--unshallow')]);
  });
});

describe('a partial or sparse checkout', () => {
  function history() {
    const origin = tempFolder({
      'a/t.yaml': tools('a'),
      'b/t.yaml': tools('b', 'gone'),
      'c/t.yaml': tools('c'),
    });
    commitAll(origin);
    commitAll(writeFiles(origin, { 'b/t.yaml': tools('b'), 'b/other.json': '{}' }));
    return origin;
  }
  function sparse(origin: string, ...flags: string[]) {
    const folder = clone(origin, '--sparse', ...flags);
    git(folder, 'sparse-checkout', 'set', 'a');
    return folder;
  }
  const origin = history();

  test('is compared as a full one is', async () => {
    const full = await diff(origin, '--base=HEAD~1');
    expect(full).toMatchObject({ status: 1, changes: [{ tool: 'gone' }] });
    for (const folder of [
      clone(origin, '--filter=blob:none'),
      clone(origin, '--filter=tree:0'),
      sparse(origin),
      sparse(origin, '--filter=blob:none'),
    ])
      expect(await diff(folder, '--base=HEAD~1')).toEqual(full);
  });

  test('fails when the old content cannot be fetched', async () => {
    const lost = history();
    const folder = clone(lost, '--filter=blob:none');
    rmSync(join(lost, '.git'), { recursive: true });
    expect(await diff(folder, '--base=HEAD~1')).toMatchObject({
      status: 1,
      notCompared: [{ file: 'b/t.yaml', unavailable: true }],
    });
  });

  test.each([
    [[], ['b/t.yaml', 'c/t.yaml']],
    [['--filter=blob:none'], ['b/other.json']],
  ])('has a check report the files that it excludes: %j', async (flags, files) => {
    const { stdout } = await tooldef(sparse(origin, ...flags), ['check', '--format=json']);
    const warnings = files.map((file) => ({ file, rule: 'not-checked', severity: 'warning' }));
    expect(JSON.parse(stdout).findings).toMatchObject(warnings);
  });
});

describe('--fail-on-breaking fails', () => {
  const SOURCE = 'sources: [{ name: s, command: list }]\n';
  const incomplete = (file: string) => ({ status: 1, notCompared: [{ file, unavailable: true }] });

  function changed(before: Record<string, string>, after: Record<string, string>) {
    const folder = tempFolder(before);
    commitAll(folder);
    return diff(writeFiles(folder, after), '--base=HEAD');
  }

  test('when a file of tools can no longer be read', async () => {
    expect(await changed({ 't.yaml': tools('a') }, { 't.yaml': `${tools('a')}[` })).toMatchObject(
      incomplete('t.yaml'),
    );
  });

  test('when the old version is in Git LFS', async () => {
    const pointer = 'version https://git-lfs.github.com/spec/v1\n';
    expect(await changed({ 't.yaml': pointer }, { 't.yaml': tools('a') })).toMatchObject(
      incomplete('t.yaml'),
    );
  });

  test('when a source has no snapshot, unless it is new', async () => {
    expect(await changed({ 'tooldef.config.yaml': SOURCE }, {})).toMatchObject(incomplete('source:s'));
    expect((await changed({ 'tooldef.config.yaml': '{}' }, { 'tooldef.config.yaml': SOURCE })).status).toBe(
      0,
    );
  });

  test('when a source is removed with its tools', async () => {
    const before = {
      'tooldef.config.yaml': `${SOURCE}generate: [{ source: ['source:s'], outputs: [{ target: mcp, path: s.snap }] }]`,
      's.snap': tools('a'),
    };
    expect(await changed(before, { 'tooldef.config.yaml': '{}' })).toMatchObject({
      status: 1,
      changes: [{ tool: 'a', kind: 'tool-removed' }],
    });
  });

  test('when a submodule that is not checked out has changed', async () => {
    const folder = tempFolder({ 't.yaml': tools('a') });
    commitAll(folder);
    const pin = (digit: string) =>
      git(folder, 'update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},sub`);
    pin('1');
    git(folder, 'commit', '-m', 'Add');
    expect((await diff(folder, '--base=HEAD')).status).toBe(0);
    pin('2');
    expect(await diff(folder, '--base=HEAD')).toMatchObject(incomplete('sub'));
  });
});
