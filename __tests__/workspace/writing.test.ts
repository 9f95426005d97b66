import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { writeAtomically } from '../../src/workspace/files/write-file.js';
import { CLI, NODE, project } from '../support/project.js';
import { many, named, object } from '../support/tools.js';

const generating = (rest = {}) => ({
  'tooldef.config.json': {
    generate: [{ source: 'a.json', outputs: [{ target: 'mcp', path: 'out.json' }] }],
    ...rest,
  },
});

describe('under a file-size limit', () => {
  const limited = (cwd: string, command: string, blocks = 1) =>
    spawnSync('sh', ['-c', `ulimit -f ${blocks}; exec "$0" "$1" ${command}`, NODE, CLI], {
      cwd,
      encoding: 'utf8',
    });

  test.each([
    ['check a.json --fix --fail-on never', 1],
    ['sync --force --fail-on never', 1],
    ['convert out.json --to anthropic --output a.json', 2],
  ])('"%s" fails and leaves every file as it was', (command, status) => {
    const isFix = command.includes('--fix');
    const { folder, read } = project({
      ...generating({ rules: { 'generated-conflict': 'off', 'fix-skipped': 'off' } }),
      'a.json': many(30, object({ n: { type: isFix ? 'int' : 'integer' } })),
      'out.json': many(20),
    });
    const state = () => readdirSync(folder).map((name) => [name, read(name)]);
    const before = state();
    expect(limited(folder, command).status).toBe(status);
    expect(state()).toEqual(before);
  });

  test('init leaves no part of a config', () => {
    const { folder } = project();
    expect(limited(folder, 'init', 0)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('too large'),
    });
    expect(readdirSync(folder)).toEqual([]);
  });

  test('output that is redirected to a file is not cut short silently', () => {
    const { folder } = project({ 'a.json': many(30) });
    expect(limited(folder, 'convert a.json --to mcp > out.json')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Cannot write the output'),
    });
  });
});

describe('a write', () => {
  test.each([0o600, 0o444, 0o777])('keeps the mode %d', async (mode) => {
    const { path, read } = project({ 'a.json': 'old' });
    chmodSync(path('a.json'), mode);
    await writeAtomically(path('a.json'), 'new');
    expect([read('a.json'), statSync(path('a.json')).mode & 0o777]).toEqual(['new', mode]);
  });

  test.each(['real/old.json', 'real/absent.json'])('goes through a link to %s', async (target) => {
    const { path, read } = project({ 'real/old.json': 'old' });
    symlinkSync(target, path('link.json'));
    await writeAtomically(path('link.json'), 'new');
    expect([read(target), lstatSync(path('link.json')).isSymbolicLink()]).toEqual(['new', true]);
  });

  test('refuses a link that loops', async () => {
    const { path } = project();
    symlinkSync('self', path('self'));
    await expect(writeAtomically(path('self'), 'new')).rejects.toMatchObject({ code: 'ELOOP' });
  });

  test('takes the longest name that the system allows', async () => {
    const { path, read } = project();
    await writeAtomically(path('n'.repeat(255)), 'new');
    expect(read('n'.repeat(255))).toBe('new');
  });
});

test("sync deletes a killed run's temporary file, and no other", async () => {
  const killed = [`.tooldef-${spawnSync('true').pid}-x.tmp`];
  const kept = [`.tooldef-${process.ppid}-x.tmp`, 'out.json.tmp'];
  const names = [...killed, ...kept];
  const { run, path } = project({
    ...generating(),
    'a.json': named('a'),
    ...Object.fromEntries(names.map((name) => [name, '['])),
  });
  await run('sync', '--check');
  expect(names.filter((name) => existsSync(path(name)))).toEqual(names);
  await run('sync');
  expect(names.filter((name) => existsSync(path(name)))).toEqual(kept);
});
