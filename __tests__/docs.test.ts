import { execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parseConfig } from '../src/core/config/parse-config.js';
import { FORMAT_IDS } from '../src/core/formats/registry.js';
import { TARGET_IDS } from '../src/core/targets/registry.js';
import { loadDocument } from '../src/workspace/load.js';
import { project, ROOT } from './support/project.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page: string) => readFileSync(join(ROOT, page), 'utf8');

// A block under <!-- file: NAME --> is saved in a copy of the example project, where console blocks then run.
const BLOCK = /(?:<!-- file: (\S+) -->\n\n)?^```(\w+)\n([^]*?)^```$/gm;

async function withRealOutput(text: string): Promise<string> {
  const example = project();
  cpSync(join(ROOT, 'fixtures/example'), example.folder, { recursive: true });
  let result = text;
  for (const [block, file, language, body] of text.matchAll(BLOCK)) {
    if (file) example.write({ [file]: body });
    if (language !== 'console') continue;
    let transcript = '';
    for (const [line, program, args] of body.matchAll(/^\$ (\S+) (.*)$/gm)) {
      const { stdout, stderr } =
        program === 'cat'
          ? { stdout: example.read(args), stderr: '' }
          : await example.run(...args.split(' '));
      transcript += `${line}\n${(stdout + stderr).trimEnd()}\n`;
    }
    result = result.replace(block, () => `\`\`\`console\n${transcript}\`\`\``);
  }
  return result;
}

const anchorsOf = (text: string) =>
  Array.from(text.matchAll(/^#+ (.*)$/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe.each(PAGES)('%s', (page) => {
  test('shows what the commands really print', async () => {
    const real = await withRealOutput(read(page));
    if (process.env.UPDATE_DOCS) writeFileSync(join(ROOT, page), real);
    expect(read(page)).toBe(real);
  });

  test('has no broken link', () => {
    const links = Array.from(
      read(page)
        .replace(BLOCK, '')
        .matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g),
    );
    const broken = links.filter(([, path, anchor]) => {
      const target = path === '' ? page : join(dirname(page), path);
      return (
        !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(read(target)).includes(anchor))
      );
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

test('every config in the docs is valid', async () => {
  const bodies = PAGES.flatMap((page) => Array.from(read(page).matchAll(BLOCK), ([, , , body]) => body));
  const configs = bodies.filter((body) => body.startsWith('# tooldef.config.yaml'));
  expect(configs).not.toEqual([]);
  for (const text of configs)
    expect(parseConfig(await loadDocument('tooldef.config.yaml', { text }))).toBeDefined();
});

test('the formats page lists every format with its variant', () => {
  const rows = Array.from(
    read('docs/formats.md').matchAll(/^\| `([a-z-]+)` +\| `\{.*\| (?:`(:\w+)`)? *\|$/gm),
  );
  expect(
    rows.flatMap(([, format, variant]) => (variant ? [format, format + variant] : [format])).sort(),
  ).toEqual(TARGET_IDS.filter((id) => FORMAT_IDS.includes(id.split(':')[0])));
});

test("the README's first command passes, with the example's generated files up to date", () => {
  const [command] = /^node dist\/.*/m.exec(read('README.md'));
  expect(execSync(command, { cwd: ROOT, encoding: 'utf8' })).toMatch(
    /no problems\. 6 generated files are up to date\./,
  );
});
