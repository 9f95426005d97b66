import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { project, ROOT, tooldef } from '../support/project.js';
import { mcp, named, object } from '../support/tools.js';

const CONFIG = 'tooldef.config.yaml';
const noItems = (name = 'a') => named(name, object({ tags: { type: 'array' } }));
const paths = ({ files }) => files.map(({ path }) => path);
const brief = ({ findings }) =>
  findings.map(({ file, tool, severity, rule }) => `${file} ${tool} ${severity} ${rule}`);

describe('an invalid config stops the run, with its line and the fix', () => {
  const output = (fields: string) => `generate:\n  - source: a.json\n    outputs:\n      - { ${fields} }\n`;
  test.each([
    ['include: [a]\ntargts: []\n', '2:1: Unknown key "targts". Did you mean "targets"?'],
    [
      'rules:\n  missing-descripton: off\n',
      '2:3: Unknown rule "missing-descripton". Did you mean "missing-description"?',
    ],
    ['rules:\n  tool-name: warn\n', '2:3: Unknown severity "warn".'],
    ['targets:\n  - mcp\n  - antropic\n', '3:5: Unknown target "antropic". Did you mean "anthropic"?'],
    ['targets: mcp\n', '1:1: Expected a list, not "mcp".'],
    ['overrides:\n  - from: gemni\n', '2:5: Unknown target "gemni". Did you mean "gemini"?'],
    ['overrides:\n  - { tools: [a], from: gemini }\n', '2:5: "from" applies to whole files'],
    ['rules: [tool-name]\n', '1:9: Expected a mapping'],
    ['- a\n', '1:3: Expected a mapping'],
    ['targets: [\n', '1:10: Invalid YAML'],
    [output('target: mcp'), '4:9: "path" is missing.'],
    [output('target: mcp, path: "{nam}.json"'), '4:9: The only placeholder'],
    [output('target: mcp, path: ../x.json'), '4:24: "../x.json" is outside the project'],
    ['generate:\n  - source: [b.json]\n    outputs: []\n', '2:14: Source "b.json" does not exist.'],
    ['generate:\n  - source: [b/*.json]\n    outputs: []\n', '2:14: No file matches "b/*.json".'],
  ])('%j', async (config, message) => {
    expect(await project({ [CONFIG]: config, 'a.json': mcp() }).run('check')).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(`tooldef: ${CONFIG}:${message}`),
    });
  });
});

test.each(['', '# nothing yet\n', 'rules:\ninclude:\n'])('the config %j is valid', async (config) => {
  expect(await project({ [CONFIG]: config, 'a.json': mcp() }).json('check')).toMatchObject({
    status: 0,
    summary: { tools: 1 },
  });
});

test('a JSON config works, and flags win over it', async () => {
  const { json } = project({
    'tooldef.config.json': { targets: ['openai-chat'], failOn: 'never' },
    'a.json': noItems(),
  });
  expect(await json('check')).toMatchObject({ status: 0, summary: { errors: 1 } });
  expect(await json('check', '--fail-on', 'error')).toMatchObject({ status: 1 });
  expect(await json('check', '--target', 'anthropic')).toMatchObject({ findings: [] });
});

test('paths are relative to the config, and reports to the working directory', async () => {
  const made = project({
    '.git/HEAD': '',
    [`app/${CONFIG}`]: 'exclude: [tools/old]\n',
    'app/tools/a.json': mcp(),
    'app/tools/old/b.json': mcp(),
  });
  expect(paths(await made.json('check', '--config', `app/${CONFIG}`))).toEqual(['app/tools/a.json']);
  const { stdout } = await tooldef(made.path('app/tools'), ['check', '--format', 'json']);
  expect(paths(JSON.parse(stdout))).toEqual(['a.json']);
});

test("a config in another folder does not add that folder's files", async () => {
  const elsewhere = project({ 'rules.yaml': 'rules: {}\n', 'b.json': mcp() });
  expect(
    paths(await project({ 'a.json': mcp() }).json('check', '--config', elsewhere.path('rules.yaml'))),
  ).toEqual(['a.json']);
});

describe('include and exclude', () => {
  const files = { 'tools/a.json': mcp(), 'tools/b.snap': mcp(), 'tools/old/c.json': mcp(), 'd.json': mcp() };
  const made = () =>
    project({ ...files, [CONFIG]: 'include: ["tools/**", "**/*.snap"]\nexclude: ["**/old/**"]\n' });

  test('narrow discovery, and can add an extension', async () => {
    expect(paths(await made().json('check'))).toEqual(['tools/a.json', 'tools/b.snap']);
  });

  test('apply to named files only with --ignore-unknown', async () => {
    expect(paths(await made().json('check', ...Object.keys(files)))).toHaveLength(4);
    expect(paths(await made().json('check', '--ignore-unknown', ...Object.keys(files)))).toEqual([
      'tools/a.json',
      'tools/b.snap',
    ]);
  });

  test('claim a file, so that its syntax error is reported', async () => {
    expect(
      brief(await project({ [CONFIG]: 'include: [tools]\n', 'tools/a.json': '{"nam' }).json('check')),
    ).toEqual(['tools/a.json null error syntax-error']);
    expect(brief(await project({ 'tools/a.json': '{"nam' }).json('check'))).toEqual([]);
  });
});

describe('overrides', () => {
  test('set rules by file and by tool, later ones winning, and are counted', async () => {
    const config = {
      targets: ['openai-chat'],
      rules: { 'array-needs-items': 'warning' },
      overrides: [
        { files: ['old/**'], rules: { 'array-needs-items': 'off' } },
        { tools: ['b'], rules: { 'array-needs-items': 'notice' } },
      ],
    };
    const tools = [noItems('a'), noItems('b')];
    const report = await project({
      'tooldef.config.json': config,
      'new.json': tools,
      'old/x.json': tools,
    }).json('check');
    expect(brief(report)).toEqual([
      'new.json a warning array-needs-items',
      'new.json b notice array-needs-items',
      'old/x.json b notice array-needs-items',
    ]);
    expect(report).toMatchObject({ status: 0, summary: { suppressed: 1 } });
  });

  test('select a format', async () => {
    const flat = { type: 'function', name: 'a.b', description: 'D.', parameters: object({}) };
    const report = await project({
      [CONFIG]: 'overrides:\n  - { files: [g/**], from: gemini }\n',
      'g/a.json': flat,
      'o.json': flat,
    }).json('check');
    expect(report.files.map(({ format }) => format)).toEqual(['gemini', 'openai-responses']);
    expect(brief(report)).toEqual(['o.json a.b error tool-name']);
  });

  test('turning off a cause does not hide the error that it supersedes', async () => {
    const config = 'targets: [openai-chat]\nrules: { misspelt-keyword: off }\n';
    const tool = named('a', object({ tags: { type: 'array', item: {} } }));
    expect(brief(await project({ [CONFIG]: config, 'a.json': tool }).json('check'))).toEqual([
      'a.json a error array-needs-items',
    ]);
  });
});

describe('tooldef-ignore comments', () => {
  const yaml = (above: string, beside: string, description = 'D.') =>
    `- name: a\n  description: ${description}\n  inputSchema:\n    type: object\n    properties:\n${above}      x:${beside}\n        type: int\n      y: { type: int }\n`;
  const check = async (text: string) => {
    const { findings, summary } = await project({ 'a.yaml': text }).json('check');
    return { lines: findings.map(({ rule, line }) => `${line} ${rule}`), suppressed: summary.suppressed };
  };

  test.each([
    ['beside a key, with its block', yaml('', ' # tooldef-ignore: unknown-type'), ['8 unknown-type'], 1],
    [
      'above it, with a reason',
      yaml('      # tooldef-ignore: unknown-type -- ours\n', ''),
      ['9 unknown-type'],
      1,
    ],
    ['above a tool', `# tooldef-ignore: unknown-type\n${yaml('', '')}`, [], 2],
    [
      'with CRLF',
      yaml('', ' # tooldef-ignore: unknown-type').replaceAll('\n', '\r\n'),
      ['8 unknown-type'],
      1,
    ],
    [
      'with a second rule that matches nothing',
      yaml('', ' # tooldef-ignore: unknown-type, tool-name'),
      ['6 unused-suppression', '8 unknown-type'],
      1,
    ],
    [
      'with an unknown rule',
      yaml('', ' # tooldef-ignore: unknown-typ'),
      ['6 unused-suppression', '7 unknown-type', '8 unknown-type'],
      0,
    ],
    [
      'inside a string',
      yaml('', '', '"# tooldef-ignore: unknown-type"'),
      ['7 unknown-type', '8 unknown-type'],
      0,
    ],
  ])('%s', async (_, text, lines, suppressed) => {
    expect(await check(text)).toEqual({ lines, suppressed });
  });

  test.each([
    'tags:\n  type: array # tooldef-ignore: array-needs-items',
    'tags:\n  # tooldef-ignore: array-needs-items\n  type: array',
    'tags: # Any kind. # tooldef-ignore: array-needs-items\n  type: array',
  ])('reach a finding about the enclosing object: %j', async (property) => {
    const text = `name: a\ndescription: D.\ninputSchema:\n  type: object\n  properties:\n${property.replace(/^/gm, '    ')}\n`;
    expect(await project({ 'a.yaml': text }).json('check', '--target', 'openai-chat')).toMatchObject({
      findings: [],
      summary: { suppressed: 1 },
    });
  });

  test('disable --fix', async () => {
    const text = `# tooldef-ignore: unknown-type\n${yaml('', '')}`;
    const { run, read } = project({ 'a.yaml': text });
    await run('check', '--fix');
    expect(read('a.yaml')).toBe(text);
  });
});

test('the JSON Schema for editors accepts the example and rejects a typo', () => {
  const validate = new Ajv({ strict: false }).compile(
    JSON.parse(readFileSync(`${ROOT}/docs/config.schema.json`, 'utf8')),
  );
  expect(validate(parse(readFileSync(`${ROOT}/fixtures/example/${CONFIG}`, 'utf8')))).toBe(true);
  for (const config of [
    { targts: [] },
    { targets: ['x'] },
    { rules: { x: 'off' } },
    { generate: [{ source: 'a' }] },
  ]) {
    expect(validate(config)).toBe(false);
  }
});
