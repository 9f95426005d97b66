import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from '@jest/globals';
import { git } from '../support/git.js';
import { CLI, NODE, project } from '../support/project.js';
import { faultyTool, pathsOf, tool } from './samples.js';

describe('nested .gitignore files', () => {
  // prettier-ignore
  const PATHS = [
    'a.json', 'a.tmp.json', 'top.json', 'build/a.json', '.hidden/a.json', 'odd [1].json',
    'app/top.json', 'app/a.tmp.json', 'app/keep.tmp.json', 'app/build/a.json', 'app/local/a.json',
    'app/deep/local/a.json', 'lib/build/a.json', 'lib/local/a.json', 'lib/BUILD.json',
  ];
  const files = {
    ...Object.fromEntries(PATHS.map((path) => [path, tool()])),
    '.gitignore':
      '# Output.\r\nbuild/\r\n*.tmp.json\r\n/top.json\r\n!build/a.json\r\nodd \\[1\\].json\r\nbuild.json\r\n',
    'lib/.gitignore': '!build/\n',
    'app/.gitignore': '!keep.tmp.json\n/local\n',
  };

  test('exclude what git excludes, with or without a repository', async () => {
    const { json, folder } = project(files);
    const withoutGit = pathsOf(await json('check'));
    git(folder, 'init');
    const listed = git(
      folder,
      '-c',
      'core.ignoreCase=false',
      'ls-files',
      '--others',
      '--exclude-standard',
      '*.json',
    ).split('\n');
    expect(withoutGit).toEqual(listed);
    expect(pathsOf(await json('check'))).toEqual(listed);
    expect(pathsOf(await json('check', '**/*.json'))).toEqual(listed);
  });
});

test('looping and broken links are skipped, and a linked file is checked once', async () => {
  const { json, path } = project({ 'tools/a.json': tool() });
  symlinkSync('..', path('tools/loop'));
  symlinkSync('self.json', path('self.json'));
  symlinkSync('missing.json', path('broken.json'));
  symlinkSync('tools/a.json', path('again.json'));
  for (const paths of [[], ['**/*.json']])
    expect(await json('check', ...paths)).toMatchObject({
      status: 0,
      files: [{ path: 'tools/a.json' }],
      findings: [],
    });
});

test('what cannot be read is reported, and the rest is checked', () => {
  const { folder, path } = project({ 'a.json': tool(), 'locked.json': tool(), 'vault/a.json': tool() });
  // Root can read anything, so the command gives that up, and needs a copy of itself that anyone can read.
  const asAnyone = ['--import', 'data:text/javascript,if (process.getuid() === 0) process.setuid(65534)'];
  cpSync(dirname(CLI), path('node_modules/cli'), { recursive: true });
  for (const open of [dirname(folder), folder]) chmodSync(open, 0o755);
  for (const name of ['locked.json', 'vault']) chmodSync(path(name), 0);
  const [found, named] = ['.', 'locked.json'].map((given) => {
    const args = [...asAnyone, 'node_modules/cli/index.js', 'check', given, '--format=json'];
    return spawnSync(NODE, args, { cwd: folder, encoding: 'utf8' }).stdout;
  });
  chmodSync(path('vault'), 0o700);

  const denied = { severity: 'warning', message: expect.stringContaining('permission denied') };
  expect(JSON.parse(found ?? '')).toMatchObject({
    files: [{ path: 'a.json' }],
    findings: [
      { file: 'locked.json', ...denied },
      { file: 'vault', ...denied },
    ],
  });
  expect(JSON.parse(named ?? '').findings).toMatchObject([{ ...denied, severity: 'error' }]);
});

describe('output to a pipe', () => {
  const LENGTH = 3000;
  const listOf = (make: (name: string) => object) => Array.from({ length: LENGTH }, (_, i) => make(`t${i}`));
  const start = (...args: string[]) =>
    spawn(NODE, [CLI, ...args], {
      cwd: project({ 'a.json': listOf(tool), 'b.json': listOf(faultyTool) }).folder,
    });

  test.each([
    [['check', '--format', 'json'], (output: string) => JSON.parse(output).findings],
    [['convert', 'a.json', '--to', 'mcp'], JSON.parse],
  ])('is never cut short: %j', async (args, listIn) => {
    const child = start(...args);
    const [output] = await Promise.all([text(child.stdout), text(child.stderr)]);
    expect(listIn(output)).toHaveLength(LENGTH);
  });

  test('may be closed early, which changes neither the status nor stderr', async () => {
    const child = start('check');
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  });
});
