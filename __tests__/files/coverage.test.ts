import { symlinkSync } from 'node:fs';
import { LIMITS } from '../../src/core/model/input-limits.js';
import { project } from '../support/project.js';
import { tempFolder } from '../support/temp-folder.js';

const TOOL = '{"name": "bad name", "description": "Search.", "input_schema": {"type": "object"}}';
const CODE = `tools = [${TOOL}]\n`;
const SOUND = TOOL.replace('bad name', 'search');
const CONFIG = 'tooldef.config.json';
const CHECKED = { status: 1, findings: [{ rule: 'tool-name' }] };
const SILENT = { status: 0, findings: [] };
const SKIPPED = { status: 0, findings: [{ rule: 'not-checked', severity: 'warning' }] };
const TOO_LARGE = { status: 1, findings: [{ rule: 'limit-exceeded', severity: 'error' }] };

/** A search and the hook must agree. */
async function expectResult(name: string, text: string, result: object, config?: object) {
  const { json } = project({ [name]: text, ...(config && { [CONFIG]: config }) });
  expect(await json('check')).toMatchObject(result);
  expect(await json('check', '--ignore-unknown', name)).toMatchObject(result);
}

describe('file names', () => {
  test.each([
    'tests/a.py',
    'src/a.test.ts',
    'src/tools/a.spec.ts',
    'src/tools/__tests__/a.js',
    'test/a.ts',
    'test-utils/a.ts',
    'src/mocks.ts',
    'dist/a.js',
    'build/a.js',
    'build/lib/a.py',
    'vendor/a.py',
    '.venv/a.py',
    'a.min.js',
    'a.d.ts',
  ])('%s is skipped without a finding', (name) => expectResult(name, CODE, SILENT));

  test.each([
    'src/run-test.ts',
    'src/api-spec.ts',
    'test_runner.py',
    'run_test.py',
    'src/tools/test/index.ts',
    'src/tools/mock.ts',
    'src/tools/build/index.js',
    'src/coverage/a.js',
    'build/a.py',
    'test-runner/a.ts',
    'specs/a.ts',
  ])('%s is checked', (name) => expectResult(name, CODE, CHECKED));

  test.each([
    ['run-test.ts', `${CODE}test('a', () => {});`],
    ['test_a.py', `${CODE}def test_a(): ...`],
    ['a_test.py', `import pytest\n${CODE}`],
  ])('%s is skipped when its content is a test', (name, text) => expectResult(name, text, SILENT));

  test.each([
    ['tests/agent/**', 'tests/agent/a.py', CHECKED],
    ['dist', 'dist/a.js', CHECKED],
    ['**/*.spec.ts', 'src/a.spec.ts', CHECKED],
    ['src/a.test.ts', 'src/a.test.ts', CHECKED],
    ['src/**', 'src/a.test.ts', { summary: { tools: 0, errors: 0 } }],
  ])('"include" of %s decides on %s', (pattern, name, result) =>
    expectResult(name, CODE, result, { include: [pattern] }),
  );
});

test.each(['out/tools.json', 'out/*.json', 'out'])(
  '"include" of %s checks a git-ignored file',
  async (pattern) => {
    const { json } = project({
      '.gitignore': 'out/',
      'out/tools.json': TOOL,
      [CONFIG]: { include: [pattern] },
    });
    expect(await json('check')).toMatchObject(CHECKED);
  },
);

test('a glob that names tests checks them', async () => {
  expect(await project({ 'src/a.spec.ts': CODE }).json('check', '**/*.spec.ts')).toMatchObject(CHECKED);
});

describe('a file that appears to define tools', () => {
  const BUNDLE = `${'a("b");'.repeat(5000)}${CODE}`;

  test.each([
    ['invalid.py', `${CODE}def (:`, SKIPPED],
    ['invalid.ts', `${CODE}const = ;`, SKIPPED],
    ['bundle.js', BUNDLE, SKIPPED],
    ['compiled.js', `${CODE}//# sourceMappingURL=a.map\n`, SKIPPED],
    ['one-line.js', `${'a();'.repeat(2000)}${CODE}`, CHECKED],
    ['image.js', `icon = "${'A'.repeat(50_000)}";\n${CODE}`, CHECKED],
    ['large.py', CODE + '# padding\n'.repeat(LIMITS.codeBytes / 10), TOO_LARGE],
    ['deep.js', `${CODE}x = ${'[\n'.repeat(50_000)}`, TOO_LARGE],
    ['template.json', '{"name": "a", "description": "A.",\n"inputSchema": ${schema}\n}', SKIPPED],
    ['template.yaml', 'name: a\ndescription: {{ text }}\ninputSchema: { type: object }\n', SKIPPED],
    ['tags.yaml', 'name: a\ndescription: A.\ninputSchema: !include a.json\n', SKIPPED],
    ['fixtures/template.yaml', 'name: a\ndescription: {{ text }}\ninputSchema: {}\n', SILENT],
  ])('is checked or reported: %s', (name, text, result) => expectResult(name, text, result));

  test.each([
    ['a.json', `[${TOOL.replace('Search.', 'Fill greeting: {{name}}.')} ${TOOL}]`],
    ['a.yaml', 'name: a\ndescription: |\n  Such as\n\n  {{ .Name }}\ninputSchema: { type: object\n'],
    ['a.json', `[${TOOL.replace('Search.', `${'ab '.repeat(3e6)}: {{name}}`)} ${TOOL}]`],
    ['a.yaml', "name: a\ndescription: 'Say: !help me'\ninputSchema: { type: object\n"],
  ])('is not treated as a template because of its descriptions: %#', (name, text) =>
    expectResult(name, text, { status: 1, findings: [{ rule: 'syntax-error' }] }),
  );

  test('is read when "include" asks for it, however it looks', () =>
    expectResult('public/a.js', BUNDLE, CHECKED, { include: ['public'] }));

  test.each([
    ['a.py', `${CODE}def (:`, 'syntax-error'],
    ['a.py', 'print(1)\n', 'no-tools'],
  ])('is an error when it is named and cannot be read: %#', async (name, text, rule) => {
    expect(await project({ [name]: text }).json('check', name)).toMatchObject({
      status: 1,
      findings: [{ rule }],
    });
  });
});

describe('a link to a folder', () => {
  test('is followed inside the project, and each file is checked once', async () => {
    const { json, path, write } = project({ 'shared/a.json': TOOL, 'tools/b.json': SOUND });
    symlinkSync('../shared', path('tools/shared'));
    symlinkSync('../tools', path('shared/loop'));
    expect(await json('check')).toMatchObject({
      findings: [{ file: 'shared/a.json' }],
      summary: { tools: 2 },
    });
    const throughLink = { findings: [{ file: 'tools/shared/a.json' }], summary: { tools: 2 } };
    expect(await json('check', 'tools')).toMatchObject(throughLink);
    expect(await json('check', 'tools/**/*.json')).toMatchObject(throughLink);
    write({ [CONFIG]: { include: ['tools/**'] } });
    expect(await json('check')).toMatchObject(throughLink);
  });

  test('is reported when it points outside', async () => {
    const { json, path } = project({ 'b.json': SOUND });
    symlinkSync(tempFolder({ 'a.json': TOOL }), path('shared'));
    expect((await json('check')).findings).toMatchObject([{ file: 'shared', rule: 'unreadable-file' }]);
  });
});

describe('tools that are not read', () => {
  const UNREAD = { 'A.java': '@Tool(name = "a")\n@Tool(name = "b")\n', 'B.java': '@Tool(name = "c")\n' };

  test.each([
    ['warning', UNREAD],
    ['notice', { ...UNREAD, 'a.json': SOUND }],
  ])('are counted in one %s', async (severity, files) => {
    const message = expect.stringMatching(/^3 tools were not checked/);
    const notes = [expect.stringContaining('in 2 files')];
    expect(await project(files).json('check')).toMatchObject({
      status: 0,
      findings: [{ rule: 'not-checked', severity, file: 'A.java', line: 1, message, notes }],
    });
  });

  test('are still counted when the rule is off', async () => {
    const { json } = project({ ...UNREAD, [CONFIG]: { rules: { 'not-checked': 'off' } } });
    expect(await json('check')).toMatchObject({ findings: [], summary: { unread: 3 } });
  });
});
