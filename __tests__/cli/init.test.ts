import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { project, ROOT, tooldef } from '../support/project.js';

const CONFIG = 'tooldef.config.yaml';
const schema = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] };
const mcpTool = { name: 'get_weather', description: 'Get the weather.', inputSchema: schema };
const anthropicTool = { name: 'get_weather', description: 'Get the weather.', input_schema: schema };

async function initialised(files: Record<string, unknown>) {
  const repository = project(files);
  const result = await repository.run('init');
  expect(result).toMatchObject({ status: 0, stderr: '' });
  const checkedPaths = async () =>
    (await repository.json('check')).files.map(({ path }: { path: string }) => path);
  // Sentences start with a capital or a quote, and settings do not.
  const uncomment = () =>
    repository.write({ [CONFIG]: repository.read(CONFIG).replace(/^# (?=[a-z]+:| )/gm, '') });
  return {
    ...repository,
    stdout: result.stdout,
    config: parse(repository.read(CONFIG)),
    checkedPaths,
    uncomment,
  };
}

describe('the config', () => {
  test('fits what was found', async () => {
    const { config, stdout, read, checkedPaths } = await initialised({
      'tools.json': [anthropicTool],
      'server/tools/a.json': mcpTool,
      'server/tools/more/b.json': {
        ...mcpTool,
        inputSchema: { type: 'dict', properties: schema.properties },
      },
      'server/__tests__/fixtures/c.json': mcpTool,
      'package.json': { name: 'app' },
    });
    expect(config).toEqual({
      include: ['tools.json', 'server/__tests__/fixtures/**', 'server/tools/**'],
      targets: ['openai-chat', 'anthropic', 'gemini-declarations', 'gemini'],
    });
    expect(read(CONFIG)).toContain('# exclude:\n#   - "server/__tests__/**"\n');
    expect(await checkedPaths()).toHaveLength(4);
    expect(stdout).toContain('Found 4 tools in 4 files.');
    expect(stdout).toContain(
      'Next: run "tooldef check" to see 1 error and 0 warnings.\n  "tooldef check --fix" fixes 1 finding.',
    );
  });

  test("sets no targets for tools in a provider's own format", async () => {
    expect((await initialised({ 'tools/a.json': [anthropicTool] })).config).toEqual({
      include: ['tools/**'],
    });
  });

  test('hides nothing that is added later, when nothing was found', async () => {
    const { stdout, write, checkedPaths } = await initialised({ 'README.md': '' });
    expect(stdout).toContain('Found no tool definitions.');
    write({ 'anywhere/a.json': mcpTool });
    expect(await checkedPaths()).toEqual(['anywhere/a.json']);
  });

  test.each([
    ['tools.json', JSON.stringify([mcpTool]), 'tools.json'],
    ['src/tools/a.ts', `export const tools = [${JSON.stringify(mcpTool)}];`, 'src/tools/**/*.ts'],
  ])('proposes to list the tools of %s in the README and the manifest', async (file, text, source) => {
    const { stdout, uncomment, run, read } = await initialised({
      [file]: text,
      'README.md': '<!-- tooldef:start -->\n<!-- tooldef:end -->\n',
      'manifest.json': { manifest_version: '0.3', server: { type: 'node' } },
    });
    expect(stdout).toContain('README.md and manifest.json');
    uncomment();
    expect(parse(read(CONFIG)).generate.at(-1).source).toEqual([source]);
    expect((await run('sync')).status).toBe(0);
    expect(read('README.md')).toContain('`get_weather`');
    expect(JSON.parse(read('manifest.json')).tools).toHaveLength(1);
  });

  test("does not mistake a web app's manifest for a bundle's", async () => {
    const { read } = await initialised({ 'tools.json': [mcpTool], 'manifest.json': { manifest_version: 3 } });
    expect(read(CONFIG)).not.toContain('as:');
  });

  test('covers a tool file that does not parse', async () => {
    const { json } = await initialised({
      'a/a.json': mcpTool,
      'b/b.json': JSON.stringify(mcpTool).slice(0, -1),
    });
    expect((await json('check')).findings).toMatchObject([{ file: 'b/b.json', rule: 'syntax-error' }]);
  });

  test('does not claim a template that lies next to the tools', async () => {
    const { config, json } = await initialised({
      'app/a.json': mcpTool,
      'app/chart.yaml': 'a: {{ .Values.a }}',
    });
    expect(config.include).toBeUndefined();
    expect((await json('check')).findings).toEqual([]);
  });

  test('stays short for tools in many folders', async () => {
    const files = Array.from({ length: 20 }, (_, i) => [`packages/p${i}/tools/a.json`, mcpTool]);
    expect((await initialised(Object.fromEntries(files))).config.include).toEqual(['packages/**']);
  });

  test.each([
    'tools/a.json',
    'app/[id]/(group)/a {1,2}.json',
    '!a+(b)@é.json',
    "# it's: $1/*?.json",
    'say "hi"|x/a.json',
  ])('works with every suggestion enabled, for %s', async (path) => {
    const { config, uncomment, run, read, checkedPaths } = await initialised({
      [path]: [mcpTool],
      'test/a.json': mcpTool,
      'generated/openai.json': {},
    });
    expect(config.include).toHaveLength(2);
    uncomment();
    expect(await run('sync')).toMatchObject({ status: 0, stderr: '' });
    expect(JSON.parse(read('generated/tooldef/anthropic.json'))).toEqual([anthropicTool]);
    expect(await checkedPaths()).toEqual([path]);
  });

  test('names its schema only where an editor will find it', async () => {
    const path = 'node_modules/tooldef/docs/config.schema.json';
    expect((await initialised({ [path]: {} })).read(CONFIG)).toContain(
      `# yaml-language-server: $schema=./${path}\n`,
    );
    expect((await initialised({})).read(CONFIG)).not.toContain('$schema');
  });
});

describe('an existing config', () => {
  test.each([CONFIG, 'tooldef.config.yml', 'tooldef.config.json'])('%s is left as it is', async (name) => {
    const { run, read, path } = project({ [name]: 'not even valid: [' });
    expect(await run('init')).toMatchObject({
      status: 2,
      stderr: `tooldef: ${name} already exists, and was not changed.\n`,
    });
    expect(read(name)).toBe('not even valid: [');
    expect(existsSync(path(CONFIG))).toBe(name === CONFIG);
  });

  test('is not shadowed from a folder below it', async () => {
    const { path } = project({ [CONFIG]: '', '.git/HEAD': '', 'app/a.json': mcpTool });
    expect((await tooldef(path('app'), ['init'])).stderr).toContain(`../${CONFIG} already exists`);
  });

  test('that is a broken link is not written through', async () => {
    const { run, path } = project();
    symlinkSync('other.yaml', path(CONFIG));
    expect((await run('init')).status).toBe(2);
    expect(existsSync(path('other.yaml'))).toBe(false);
  });
});

describe('the snippets', () => {
  const snippet = (text: string, start: string) =>
    parse(text.slice(text.indexOf(start)).split(/\n\n(?=\S)(?!jobs)|```/)[0] ?? '');
  const page = (name: string) => readFileSync(join(ROOT, 'docs', name), 'utf8');

  test('agree with the docs', async () => {
    const { stdout } = await initialised({});
    expect(snippet(stdout, 'name: Tool')).toMatchObject(snippet(page('action.md'), 'permissions:'));
    expect(snippet(stdout.replace('# - id', '- id'), 'repos:')).toEqual(snippet(page('hooks.md'), 'repos:'));
  });

  test('point to a config below the root of the repository', async () => {
    const { path } = project({ '.git/HEAD': '', 'app/a.json': mcpTool });
    const { stdout } = await tooldef(path('app'), ['init']);
    expect(snippet(stdout, 'name: Tool').jobs.tools.steps[1].with).toEqual({ 'working-directory': 'app' });
    expect(snippet(stdout, 'repos:').repos[0].hooks[0].args).toEqual(['--config', `app/${CONFIG}`, '--']);
  });
});
