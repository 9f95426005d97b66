import { createContext, runInContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { RULES } from '../../src/core/rules/registry.js';
import { TARGETS } from '../../src/core/targets/registry.js';
import * as sources from '../../src/index.js';
import { projectWithLibrary } from '../support/library.js';
import { REAL_TOOLS } from '../support/real-tools.js';
import { brokenSchemas } from '../support/schema-arbitraries.js';
import { named, object, text } from '../support/tools.js';

const TARGET_IDS = TARGETS.filter(({ kind }) => kind !== 'directory').map(({ id }) => id);

/** What a user's bundler makes of some of the exports, for a browser. esbuild's result is larger than rolldown's. */
function bundleOf(names: string) {
  const { path } = projectWithLibrary({ 'entry.js': `export { ${names} } from 'tooldef';` });
  const options = { bundle: true, minify: true, globalName: 'tooldef', write: false };
  return buildSync({ entryPoints: [path('entry.js')], ...options }).outputFiles[0].text;
}

test('a bundle of prepare alone is at most 120 kB gzipped', () => {
  expect(gzipSync(bundleOf('prepare')).length).toBeLessThanOrEqual(120_000);
});

test('the bundles give the same results as the sources, with no Node API and no eval', () => {
  const context = createContext(
    { TextDecoder, TextEncoder, URL },
    { codeGeneration: { strings: false, wasm: false } },
  );
  const bundled = runInContext(`${bundleOf('lint, convert, diff, prepare')}; tooldef`, context);
  const tools = [
    ...REAL_TOOLS,
    named('bare', { a: text }),
    named('header', object({ a: { ...text, 'x-mcp-header': 'not valid' } })),
    ...fc.sample(brokenSchemas, { seed: 16, numRuns: 12 }).map((schema, i) => named(`broken_${i}`, schema)),
  ];
  const examples = RULES.flatMap((rule) => rule.example().bad['tools.json'] ?? []);
  const answers = ({ lint, convert, diff, prepare }) => [
    lint(tools, { targets: TARGET_IDS }),
    lint("tool = {'name': 'a', 'input_schema': {'type': 'dict'}}"),
    convert('name: a\ninputSchema: { type: object }', { to: 'anthropic' }),
    diff(REAL_TOOLS, REAL_TOOLS.slice(1)),
    ...TARGET_IDS.map((target) => {
      const { restore, ...lists } = prepare(tools, target);
      return [
        lists,
        examples.map((example) => prepare(example, target)),
        tools.map(({ name }) => restore({ name, arguments: '{"a":null,"shapes":[{"kind":"box"}]}' })),
      ];
    }),
  ];
  const plain = (value) => JSON.parse(JSON.stringify(value));
  expect(plain(answers(bundled))).toEqual(plain(answers(sources)));
});
