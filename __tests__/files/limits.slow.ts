import { describe, expect, test } from '@jest/globals';
import { OVER_LIMIT, times } from '../../scripts/bench/inputs.js';
import { LIMITS } from '../../src/core/model/input-limits.js';
import { project } from '../support/project.js';
import { pathsOf, tool } from './samples.js';

function withSmallHeap(files: Record<string, unknown>) {
  const { spawn } = project(files);
  return (...args: string[]) => {
    const { status, stdout, stderr } = spawn([...args, '--format', 'json'], {
      nodeArgs: ['--max-old-space-size=256'],
    });
    expect(stderr).toBe('');
    return { status, ...JSON.parse(stdout) };
  };
}

const LIMIT_IN_WORDS = {
  large: '16 MiB',
  tools: '20,000',
  values: '00,000 values',
  deep: '200 levels',
  aliases: 'aliases',
};

test.each(Object.entries(OVER_LIMIT))(
  '%s is refused with a 256 MB heap, and other files are checked',
  (name, text) => {
    const run = withSmallHeap({ [name]: text(), 'z.json': tool() });
    const limit = Object.entries(LIMIT_IN_WORDS).find(([word]) => name.includes(word))?.[1];
    const refusal = { file: name, rule: 'limit-exceeded', message: expect.stringMatching(`${limit}`) };
    const files = [{ path: 'z.json' }];
    expect(run('check')).toMatchObject({ status: 1, files, findings: [{ ...refusal, severity: 'error' }] });
    expect(run('check', name, 'z.json')).toMatchObject({
      status: 1,
      files,
      findings: [{ ...refusal, severity: 'error' }],
    });
  },
);

describe.each(['a.json', 'a.yaml'])('in %s, a limit is exact', (name) => {
  const rulesFor = async (value: unknown) => {
    const { findings } = await project({ [name]: JSON.stringify(value) }).json('check', name);
    return findings.map(({ rule }: { rule: string }) => rule);
  };

  test('for nesting', async () => {
    const nested = (depth: number) => ({
      ...tool(),
      _meta: JSON.parse(`${'{"a":'.repeat(depth - 1)}1${'}'.repeat(depth - 1)}`),
    });
    expect(await rulesFor(nested(LIMITS.nesting))).not.toContain('limit-exceeded');
    expect(await rulesFor(nested(LIMITS.nesting + 1))).toEqual(['limit-exceeded']);
  });

  test('for tools', async () => {
    const tools = (length: number) => times(length, (i) => tool(`t${i}`, {}));
    expect(await rulesFor(tools(LIMITS.toolsPerFile))).not.toContain('limit-exceeded');
    expect(await rulesFor(tools(LIMITS.toolsPerFile + 1))).toEqual(['limit-exceeded']);
  });
});

test.each([
  [
    "100,000 values, which is tooldef's limit for one tool",
    'a.json',
    () => ({ ...tool(), _meta: { a: Array(LIMITS.valuesPerTool).fill(0) } }),
  ],
  ['500,000 values', 'a.jsonl', () => '{}\n'.repeat(LIMITS.jsonValues + 1)],
  ['400,000 values', 'a.yaml', () => '---\n'.repeat(LIMITS.yamlValues + 1)],
  ['1,000,000 lines', 'a.yaml', () => '#\n'.repeat(LIMITS.yamlLines + 1)],
  [
    '50,000 findings',
    'a.json',
    () => tool('a', Object.fromEntries(times(LIMITS.findingsPerFile + 1, (i) => [`p${i}`, 1]))),
  ],
])('more than %s in %s are refused by that limit', async (limit, name, content) => {
  expect(await project({ [name]: content() }).json('check', name)).toMatchObject({
    status: 1,
    findings: [{ rule: 'limit-exceeded', message: expect.stringContaining(`More than ${limit}`) }],
  });
});

test('a file above a limit is skipped silently when it does not appear to define tools', async () => {
  const data = { 'large.json': `["${'x'.repeat(LIMITS.fileBytes)}"]`, 'deep.json': '['.repeat(1000) };
  expect((await project(data).json('check')).findings).toEqual([]);
});

test.each(['gemini-declarations:openapi', 'openai-chat:strict', 'anthropic:strict'])(
  'references that double at each step are not expanded without bound for %s',
  (target) => {
    const step = (i: number) => ({ $ref: `#/$defs/d${i + 1}` });
    const $defs = Object.fromEntries([
      ...times(40, (i) => [`d${i}`, { type: 'object', properties: { left: step(i), right: step(i) } }]),
      ['d40', { type: 'string' }],
    ]);
    const inputSchema = { type: 'object', properties: { tree: step(-1) }, $defs };
    const run = withSmallHeap({ 'a.json': { ...tool(), inputSchema }, 'z.json': tool() });
    expect(pathsOf(run('check', '--target', target))).toEqual(['a.json', 'z.json']);
    expect(JSON.stringify(run('convert', 'a.json', '--to', target, '--adapt').output).length).toBeLessThan(
      2 ** 20,
    );
  },
);

test.each([
  { properties: { code: { type: 'string', pattern: '^(a+)+$', default: `${'a'.repeat(60)}!` } } },
  {
    properties: {},
    patternProperties: { '^(a+)+$': {} },
    additionalProperties: false,
    required: [`${'a'.repeat(60)}!`],
  },
])('a pattern that backtracks without end cannot hang the run (%#)', (schema) => {
  const hard = `${'a'.repeat(60)}!`;
  const entry = {
    name: 'a',
    description: 'A.',
    input_schema: { type: 'object', ...schema },
    input_examples: [{ code: hard, [hard]: 1 }],
  };
  expect(pathsOf(withSmallHeap({ 'a.json': entry, 'z.json': tool() })('check'))).toEqual([
    'a.json',
    'z.json',
  ]);
});

const withParameters = (tools: number, type: string) =>
  times(tools, (i) =>
    tool(`t${i}`, Object.fromEntries(times(100, (j) => [`p${j}`, { type: j ? 'string' : type }]))),
  );

test('a list that needs too many changes is not adapted, and nothing is written', async () => {
  const report = await project({ 'a.json': withParameters(600, 'string') }).json(
    ...['sync', '--target', 'openai-responses:strict', '--adapt', '--out-dir', 'out'],
  );
  expect(report).toMatchObject({ status: 1, generated: [{ status: 'held' }] });
  expect(report.findings.map(({ message }) => message).join()).toContain('More than 50,000 changes');
});

test('a file with too many values is not fixed, and each fix says so', async () => {
  const { json, read } = project({ 'a.json': withParameters(500, 'int') });
  const before = read('a.json');
  const { findings } = await json('check', '--fix');
  expect(findings.find(({ rule }) => rule === 'fix-skipped').message).toContain('more than 100,000 values');
  expect(read('a.json')).toBe(before);
});
