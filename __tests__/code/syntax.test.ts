import { expect, test } from '@jest/globals';
import { projectOf } from '../../src/core/code/project/module-systems.js';
import { languageOf } from '../../src/core/code/syntax/language.js';
import { loadLanguage } from '../../src/workspace/code/load-language.js';

async function faultOf(file, text) {
  const { language } = await loadLanguage(languageOf(file));
  const project = projectOf(language.id, { files: [file], has: () => true, read: () => text, show: String });
  project.programAt(file, language);
  const { diagnostic } = project.failures.get(file);
  return `${text.slice(0, diagnostic.span?.start).split('\n').length}: ${diagnostic.message}`;
}

test.each([
  ['a.ts', 'const a = {\n  b: 1\n  c: 2 }', '3: Invalid TypeScript: unexpected token, expected ",".'],
  ['a.js', 'a\nb c', '2: Invalid JavaScript: missing semicolon.'],
  ['a.py', 'a = 1\nb = "c\n', '2: Invalid Python: unterminated string literal.'],
  ['a.py', 'a = {\n"b": 1\n"c": 2}', expect.stringMatching(/^3: Invalid Python: /)],
  ['a.js', '['.repeat(50_000), expect.stringContaining('nested too deeply')],
  ['a.py', '['.repeat(50_000), expect.stringContaining('nested too deeply')],
])('a fault in %s is placed and named (%#)', async (file, text, expected) => {
  expect(await faultOf(file, text)).toEqual(expected);
});
