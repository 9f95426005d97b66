import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { licencesOf } from '../scripts/bundle/licences.js';
import { ROOT } from './support/project.js';
import { tempFolder } from './support/temp-folder.js';

const read = (...path: string[]) => readFileSync(join(ROOT, 'dist', ...path), 'utf8');

test.each(readdirSync(join(ROOT, 'dist')))(
  'dist/%s has a notice for each package that it names',
  (bundle) => {
    const scripts = readdirSync(join(ROOT, 'dist', bundle)).filter((name) => name.endsWith('.js'));
    const named = scripts.flatMap(
      (name) => read(bundle, name).match(/(?<=MODULE: \.\/node_modules\/)(@[\w.-]+\/)?[\w.-]+/g) ?? [],
    );
    const noticed = read(bundle, 'licenses.txt').split('\n');
    expect(named.filter((name) => !noticed.includes(name))).toEqual([]);
  },
);

test.each([
  ['action', ['@actions/core', '@actions/github', '@octokit/core', 'undici', 'yaml']],
  ['cli', ['@cfworker/json-schema', 'fast-glob', 'yaml']],
])('dist/%s has the notices of both ES and CommonJS packages', (bundle, packages) => {
  expect(read(bundle, 'licenses.txt').split('\n')).toEqual(expect.arrayContaining(packages));
});

test('a nested package has its own notice, and a package without one stops the build', () => {
  const folder = tempFolder({
    'node_modules/bare/package.json': '{ "name": "bare", "license": "MIT" }',
    'node_modules/bare/node_modules/@a/b/package.json': '{ "name": "@a/b", "license": "Apache-2.0" }',
    'node_modules/bare/node_modules/@a/b/LICENSE': 'Terms\r\n',
    'node_modules/bare/node_modules/@a/b/NOTICE': 'Credit',
  });
  const nested = join(folder, 'node_modules/bare/node_modules/@a/b/lib/index.js');
  expect(licencesOf([join(folder, 'src/own.ts'), nested])).toBe('@a/b\nApache-2.0\nTerms\nCredit\n');
  expect(() => licencesOf([join(folder, 'node_modules/bare/index.js')])).toThrow(
    'bare comes without its licence',
  );
});
