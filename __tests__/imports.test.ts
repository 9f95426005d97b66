import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from '@jest/globals';
import fastGlob from 'fast-glob';

const RELATIVE_IMPORT = /(?:from |import\()'(\.[^']*)\.js'/g;

// ESLint orders the folders. This test also covers the files within each.
test('no module imports itself through others, types included', () => {
  const imports = new Map(
    fastGlob.sync('src/**/*.{ts,tsx}').map((file) => {
      const paths = Array.from(readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT), ([, path = '']) => path);
      return [file.replace(/\.tsx?$/, ''), paths.map((path) => posix.join(file, '..', path))];
    }),
  );
  const cycles: string[] = [];
  const done = new Set<string>();
  function visit(module: string, route: string[]): void {
    if (route.includes(module)) cycles.push([...route.slice(route.indexOf(module)), module].join(' > '));
    else if (!done.has(module)) {
      for (const imported of imports.get(module) ?? []) visit(imported, [...route, module]);
      done.add(module);
    }
  }
  for (const module of imports.keys()) visit(module, []);
  expect(imports.size).toBeGreaterThan(100);
  expect(cycles).toEqual([]);
});
