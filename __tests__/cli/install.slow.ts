import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { project, ROOT } from '../support/project.js';
import { tempFolder } from '../support/temp-folder.js';
import { mcp } from '../support/tools.js';

// `npm test` passes its own settings down in npm_ variables, which must not steer these installs.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|GIT_)/i.test(name)));
const exec = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

function installAndCheck(source: string) {
  const prefix = tempFolder();
  exec(
    prefix,
    'npm',
    'install',
    '--global',
    '--prefix',
    prefix,
    '--offline',
    '--no-audit',
    '--allow-git=all',
    '--cache',
    tempFolder(),
    source,
  );
  const dependant = join(prefix, 'lib');
  const use = "console.log(lint('{').passed, prepare([], 'mcp').tools.length)";
  expect([
    exec(dependant, 'node', '--input-type=module', '-e', `import { lint, prepare } from 'tooldef'; ${use}`),
    exec(dependant, 'node', '-e', `const { lint, prepare } = require('tooldef'); ${use}`),
  ]).toEqual(['false 0', 'false 0']);
  return exec(project({ 'a.yaml': mcp() }).folder, join(prefix, 'bin/tooldef'), 'check');
}

test('installs from a packed tarball', () => {
  const folder = tempFolder();
  exec(ROOT, 'npm', 'pack', '--pack-destination', folder);
  expect(installAndCheck(join(folder, readdirSync(folder)[0]))).toBe(
    'Checked 1 tool in 1 file: no problems.',
  );
});

test('installs from a git URL', () => {
  const repository = tempFolder();
  for (const path of ['package.json', 'dist/cli', 'dist/lib'])
    cpSync(join(ROOT, path), join(repository, path), { recursive: true });
  exec(repository, 'git', 'init');
  exec(repository, 'git', 'add', '.');
  exec(
    repository,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgSign=false',
    'commit',
    '-m',
    'Add',
  );
  expect(installAndCheck(`git+${pathToFileURL(repository)}`)).toBe('Checked 1 tool in 1 file: no problems.');
});

test('the bundles lack no module, and hold no path of the machine that built them', () => {
  for (const name of readdirSync(join(ROOT, 'dist'), { recursive: true })
    .map(String)
    .filter((each) => each.endsWith('.js'))) {
    const code = readFileSync(join(ROOT, 'dist', name), 'utf8');
    expect([name, code.includes('webpackMissingModule'), code.includes(`${ROOT}src`)]).toEqual([
      name,
      false,
      false,
    ]);
  }
});
