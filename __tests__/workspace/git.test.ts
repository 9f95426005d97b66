import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { pathsOf } from '../files/samples.js';
import { commitAll, git, GIT_ENV } from '../support/git.js';
import { project } from '../support/project.js';
import { named } from '../support/tools.js';

const originalEnv = process.env;
beforeEach(() => void (process.env = { ...GIT_ENV }));
afterEach(() => void (process.env = originalEnv));

const toolsAt = (...paths: string[]) => Object.fromEntries(paths.map((path, i) => [path, named(`t${i}`)]));
function repository(files: Record<string, unknown>) {
  const made = project(files);
  commitAll(made.folder);
  return { ...made, found: async (...args: string[]) => pathsOf(await made.json('check', ...args)) };
}

describe("git's list", () => {
  test('has a tracked file whatever .gitignore says, for every kind of path argument', async () => {
    const { write, found } = repository(toolsAt('build/a.json'));
    write({ '.gitignore': 'build/\n', ...toolsAt('build/untracked.json') });
    const hook = ['--ignore-unknown', 'build/a.json', 'build/untracked.json'];
    for (const args of [[], ['build'], ['**/*.json'], hook])
      expect(await found(...args)).toEqual(['build/a.json']);
  });

  test('has odd names, and lacks deleted files, global excludes and node_modules', async () => {
    const odd = ['-a.json', ':(top)b/ü "c".json', 'line\nbreak.json'];
    const { write, path, found } = repository(toolsAt(...odd, 'gone.json', 'node_modules/a.json'));
    rmSync(path('gone.json'));
    const home = project({ 'git/ignore': 'mine.json\n' });
    process.env.XDG_CONFIG_HOME = home.folder;
    write(toolsAt('mine.json', 'new.json'));
    expect(await found()).toEqual([...odd, 'new.json']);
    expect(await found(':(top)b')).toEqual([odd[1]]);
  });

  test('lacks a worktree, even a staged one, and another repository unless that is named', async () => {
    const { folder, path, write, found } = repository(toolsAt('a.json'));
    git(folder, 'worktree', 'add', 'other');
    git(folder, 'add', 'other');
    write(toolsAt('clone/b.json'));
    git(path('clone'), 'init');
    expect([await found(), await found('**/*.json'), await found('clone')]).toEqual([
      ['a.json'],
      ['a.json'],
      ['clone/b.json'],
    ]);
  });

  test("has a submodule's files, under a hook's variables too", async () => {
    const { folder, path, write, found } = repository(toolsAt('a.json', 'sub/b.json'));
    git(folder, 'rm', '-r', '--cached', 'sub');
    commitAll(path('sub'));
    commitAll(folder);
    write({ 'sub/.gitignore': '*.json\n' });
    Object.assign(process.env, { GIT_DIR: path('.git'), GIT_INDEX_FILE: path('.git/index') });
    expect(await found()).toEqual(['a.json', 'sub/b.json']);
  });

  test('comes from the index of the commit that is being made', async () => {
    const { folder, path, write, found } = repository({ '.gitignore': '*.json\n' });
    write(toolsAt('a.json'));
    git(folder, 'add', '--force', 'a.json');
    renameSync(path('.git/index'), path('.git/next-index'));
    process.env.GIT_INDEX_FILE = path('.git/next-index');
    expect(await found()).toEqual(['a.json']);
  });

  test('does not lead through a link that has replaced a tracked folder', async () => {
    const { path, found } = repository(toolsAt('tools/a.json'));
    rmSync(path('tools'), { recursive: true });
    symlinkSync(project(toolsAt('a.json')).folder, path('tools'));
    expect(await found()).toEqual([]);
  });

  test.each([
    ['is missing', { PATH: '' }],
    ['refuses the repository', { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' }],
  ])('falls back to a directory walk when git %s', async (_, env) => {
    const { folder, write, found } = repository(toolsAt('a.json', 'ignored.json'));
    git(folder, 'worktree', 'add', 'other');
    write({ '.gitignore': 'ignored.json\n' });
    Object.assign(process.env, env);
    expect(await found()).toEqual(['a.json']);
  });

  test('is unavailable when git refuses the repository: a source that may be tracked blocks its outputs', async () => {
    const generate = [{ source: 'tools', outputs: [{ target: 'mcp', path: 'all.json' }] }];
    const made = repository({
      'tooldef.config.json': { generate },
      ...toolsAt('tools/a.json', 'tools/b.json'),
    });
    await made.run('sync');
    made.write({ '.gitignore': 'b.json\n' });
    process.env.GIT_TEST_ASSUME_DIFFERENT_OWNER = '1';
    expect(await made.json('sync')).toMatchObject({
      status: 1,
      findings: [{ rule: 'unreadable-file', file: 'tools/b.json' }],
      generated: [{ status: 'held' }],
    });
  });

  test('is not taken from further up when .git is no repository', async () => {
    const { path, write, found } = repository({ '.gitignore': '*.json\n' });
    write(toolsAt('app/a.json'));
    mkdirSync(path('app/.git'));
    expect(await found('app')).toEqual(['app/a.json']);
  });
});

describe('the sync hook', () => {
  const config = { generate: [{ source: 'a.json', outputs: [{ target: 'mcp', path: 'gen/a.json' }] }] };
  function hooked(files = {}) {
    const made = repository({ 'tooldef.config.json': config, 'a.json': named('a'), ...files });
    const hook = async () => {
      const { status, findings } = await made.json('sync', '--fail-on-change');
      return [status, ...findings.map(({ rule, file }) => `${rule} ${file}`)];
    };
    return { ...made, hook, stage: (...paths: string[]) => git(made.folder, 'add', ...paths) };
  }

  test('fails every time until the generated files are staged', async () => {
    const { hook, stage } = hooked();
    expect(await hook()).toEqual([1]);
    expect(await hook()).toEqual([
      1,
      'generated-missing gen/a.json',
      'generated-missing tooldef.generated.json',
    ]);
    stage('.');
    expect(await hook()).toEqual([0]);
  });

  test('does not ask for files that git ignores', async () => {
    const { hook } = hooked({ '.gitignore': 'gen/\ntooldef.generated.json\n' });
    expect([await hook(), await hook()]).toEqual([[1], [0]]);
  });

  test("asks for an output's changes once those of its source are staged", async () => {
    const { hook, stage, write } = hooked();
    await hook();
    stage('.');
    write({ 'a.json': named('b') });
    expect([await hook(), await hook()]).toEqual([[1], [0]]);
    stage('a.json');
    expect(await hook()).toEqual([1, 'generated-stale gen/a.json']);
  });
});
