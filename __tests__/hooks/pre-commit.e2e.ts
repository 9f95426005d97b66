// Needs pre-commit on PATH, so `npm test` leaves this file to `npm run test:hooks`.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { yamlTool } from '../support/action.js';
import { commitAll, git, GIT_ENV } from '../support/git.js';
import { ROOT } from '../support/project.js';
import { tempFolder, writeFiles } from '../support/temp-folder.js';

const CONFIG = `generate:
  - source: [tools/*.yaml]
    outputs: [{ target: anthropic, path: "generated/{name}.json" }]
`;

// pre-commit installs from a commit, so the working tree's files are committed to a repository of their own.
const hookRepository = tempFolder();
for (const path of ['.pre-commit-hooks.yaml', 'package.json', 'package-lock.json', '.npmrc', 'dist/cli']) {
  cpSync(join(ROOT, path), join(hookRepository, path), {
    recursive: true,
  });
}
const rev = commitAll(hookRepository);
const env = { ...GIT_ENV, PRE_COMMIT_HOME: tempFolder(), PRE_COMMIT_COLOR: 'never' };

/** A repository with the hooks installed. */
function repository(files = {}, hooks: object[] = [{ id: 'tooldef-check' }]) {
  // Otherwise pre-commit may download a Node of its own.
  const config = {
    default_language_version: { node: 'system' },
    repos: [{ repo: hookRepository, rev, hooks }],
  };
  const cwd = tempFolder({ '.pre-commit-config.yaml': stringify(config), ...files });
  commitAll(cwd);
  execFileSync('pre-commit', ['install', '--install-hooks'], { cwd, env, stdio: 'pipe' });

  const commitStaged = () => {
    const { status, stdout, stderr } = spawnSync('git', ['commit', '--quiet', '--message=Change'], {
      cwd,
      env,
    });
    return { committed: status === 0, output: `${stdout}${stderr}` };
  };
  const commit = (changes = {}) => {
    git(writeFiles(cwd, changes), 'add', '--all');
    return commitStaged();
  };
  return { cwd, commit, commitStaged };
}

// The first install takes the longest, and the others find it in pre-commit's cache.
beforeAll(() => void repository(), 300_000);

describe('tooldef-check', () => {
  test('stops a commit with a broken tool file until it is fixed', () => {
    const { commit } = repository();
    expect(commit({ 'tools.yaml': yamlTool('a', true) })).toEqual({
      committed: false,
      output: expect.stringMatching(/tooldef check\.+Failed.*tools\.yaml:3:/s),
    });
    expect(commit({ 'tools.yaml': yamlTool('a') }).committed).toBe(true);
  });

  test('passes unrelated files silently, and leaves files that are not staged alone', () => {
    const { committed, output } = repository({ 'old.yaml': yamlTool('a', true) }).commit({
      'package.json': '{ "name": "app" }',
      'tsconfig.json': '{ /* comment */ "compilerOptions": {}, }',
      'chart.yaml': 'name: {{ .Values.name }\n  : [',
      'empty.json': '',
    });
    expect(output).toMatch(/^tooldef check\.+Passed\n$/);
    expect(committed).toBe(true);
  });

  test('takes every file name literally, in one report', () => {
    const names = [
      '--fix.yaml',
      '-h.yml',
      'TOOLS.YAML',
      'a (1) [é].yaml',
      '!b.yaml',
      '{c,d}.yaml',
      '.hidden/e.yaml',
    ];
    // Another typo in each, because the report lists only the first places of equal findings.
    const broken = (index) => yamlTool('a', true).replace('strin', `typo${index}`);
    const { output } = repository().commit(Object.fromEntries(names.map((name, i) => [name, broken(i)])));
    for (const name of names) expect(output).toContain(`${name}:3:`);
    expect(output).toContain(`${names.length} errors`);
  });

  test("respects the config's excludes", () => {
    const { commit } = repository({ 'tooldef.config.yaml': 'exclude: [samples/**]\n' });
    expect(commit({ 'samples/bad.yaml': yamlTool('a', true) }).committed).toBe(true);
  });

  test("takes a user's args and still ignores unrelated files", () => {
    const { commit } = repository({}, [{ id: 'tooldef-check', args: ['--target', 'anthropic', '--'] }]);
    expect(commit({ 'package.json': '{}' }).committed).toBe(true);
    expect(commit({ '-tools.yaml': yamlTool('city.find') })).toEqual({
      committed: false,
      output: expect.stringContaining('-tools.yaml:1:'),
    });
  });
});

describe('tooldef-sync', () => {
  const STOPPED = { committed: false, output: expect.stringMatching(/tooldef sync\.+Failed/) };

  test('stops the commit after a new, an edited and a deleted source, until the outputs are staged', () => {
    const { cwd, commit, commitStaged } = repository({ 'tooldef.config.yaml': CONFIG }, [
      { id: 'tooldef-check' },
      { id: 'tooldef-sync' },
    ]);
    const output = join(cwd, 'generated/a.json');

    expect(commit({ 'tools/a.yaml': yamlTool('a'), 'tools/b.yaml': yamlTool('b') })).toEqual(STOPPED);
    expect(commit().committed).toBe(true);
    expect(git(cwd, 'ls-files', 'generated')).toBe('generated/a.json\ngenerated/b.json');

    expect(commit({ 'tools/a.yaml': yamlTool('renamed') })).toEqual(STOPPED);
    expect(readFileSync(output, 'utf8')).toContain('renamed');
    expect(commitStaged()).toEqual(STOPPED);
    expect(commit().committed).toBe(true);

    expect(commit({ 'tools/c.yaml': yamlTool('c') })).toEqual(STOPPED);
    expect(commitStaged()).toEqual(STOPPED);
    expect(commit().committed).toBe(true);

    rmSync(join(cwd, 'tools/a.yaml'));
    expect(commit()).toEqual(STOPPED);
    expect(existsSync(output)).toBe(false);
    expect(commit().committed).toBe(true);
    expect(git(cwd, 'status', '--porcelain')).toBe('');

    expect(commit({ 'notes.txt': 'Unrelated.' }).output).toMatch(/Skipped\ntooldef sync\.+Passed\n$/);
  });
});

test('with --run the hooks import a module, and keep its snapshot up to date', () => {
  const config = `sources: [{ name: shop, module: tools.ts }]
generate: [{ source: "source:shop", outputs: [{ target: mcp, path: snapshot.json }] }]
`;
  const code = (type: string) =>
    `export const find = { name: 'find', description: 'Find.', inputSchema: { type: ['${type}'][0] } };\n`;
  const { cwd, commit } = repository({ 'tooldef.config.yaml': config }, [
    { id: 'tooldef-check', args: ['--run', '--'] },
    { id: 'tooldef-sync', args: ['--run'] },
  ]);
  expect(commit({ 'tools.ts': code('array') }).output).toMatch(/tooldef check\.+Failed.*root-type/s);
  expect(commit({ 'tools.ts': code('object') }).output).toMatch(/Passed\ntooldef sync\.+Failed/);
  expect(commit().committed).toBe(true);
  expect(readFileSync(join(cwd, 'snapshot.json'), 'utf8')).toContain('"find"');
});

test.each([
  ['commit', true],
  ['manual', true],
  ['post-checkout', false],
  ['post-commit', false],
  ['post-merge', false],
])('at the %s stage the hooks run: %s', (stage, runs) => {
  const { cwd } = repository({}, [{ id: 'tooldef-check' }, { id: 'tooldef-sync' }]);
  const { stdout } = spawnSync('pre-commit', ['run', '--hook-stage', stage], { cwd, env, encoding: 'utf8' });
  expect(stdout.match(/^tooldef \w+/gm) ?? []).toEqual(runs ? ['tooldef check', 'tooldef sync'] : []);
});
