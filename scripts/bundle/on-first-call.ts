import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'rolldown';

const STUB = '?stub';
const EXPORTED_FUNCTION = /^export function (\w+)/gm;
/** How rolldown writes the `import()` of a stub in CommonJS. */
const DEFERRED_REQUIRE = /requireNow\(Promise\.resolve\(\)\.then\(\(\) => (require\("[^"]+"\))\)\)/g;

/**
 * Moves modules into chunks that are required when one of their functions is first called. The core is synchronous,
 * so it cannot `await import()` what most runs never need. Importing anything but a function from one fails the build.
 */
export function loadedOnFirstCall(files: readonly string[]): Plugin {
  const paths = files.map((file) => resolve(file));
  return {
    name: 'loaded-on-first-call',
    resolveId(id, importer = '') {
      const path = resolve(importer, '..', id.replace(/\.js$/, '.ts'));
      return paths.includes(path) && importer !== path + STUB ? path + STUB : undefined;
    },
    load(id) {
      if (!id.endsWith(STUB)) return undefined;
      const path = id.slice(0, -STUB.length);
      const functions = Array.from(
        readFileSync(path, 'utf8').matchAll(EXPORTED_FUNCTION),
        ([, name]) => `export const ${name} = (...args) => load().${name}(...args);`,
      );
      const load = `let loaded; const load = () => (loaded ??= requireNow(import(${JSON.stringify(path)})));`;
      return { code: [load, ...functions].join('\n'), moduleType: 'js' };
    },
    renderChunk(code) {
      const rewritten = code.replace(DEFERRED_REQUIRE, '$1');
      if (rewritten.includes('requireNow(')) this.error('A stub was not rewritten. See DEFERRED_REQUIRE.');
      return rewritten;
    },
  };
}
