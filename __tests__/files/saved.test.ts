import { describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { project } from '../support/project.js';
import { faultyTool, pathsOf, tool } from './samples.js';

const TOOLS = [tool('a'), faultyTool('b')];
const FIXED = [tool('a'), tool('b', { days: { type: 'integer' } })];
const JSON_TEXT = `${JSON.stringify(TOOLS, null, 2)}\n`;
const YAML_TEXT = stringify(TOOLS);
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

async function fixedAndConverted({ run, json }: ReturnType<typeof project>, name: string) {
  await run('check', '--fix');
  return (await json('convert', name, '--to', 'mcp', '--container', 'array')).output;
}

describe('a file with a BOM, CRLF or similar gives the same result as a clean one', () => {
  const ENCODINGS: [string, (text: string) => string | Buffer][] = [
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['no last line break', (text) => text.trimEnd()],
    ['trailing spaces', (text) => text.replaceAll('\n', ' \n')],
    ['UTF-16LE from a PowerShell redirect', (text) => utf16(text.replaceAll('\n', '\r\n'))],
    ['UTF-16BE', (text) => utf16(text).swap16()],
  ];

  describe.each([
    ['tools.json', JSON_TEXT],
    ['tools.yaml', YAML_TEXT],
  ])('%s', (name, text) => {
    test.each(ENCODINGS)('with %s', async (_title, save) => {
      const [clean, saved] = [project({ [name]: text }), project({ [name]: save(text) })];
      const report = await saved.json('check');
      expect(report.summary).toMatchObject({ tools: 2, errors: 1 });
      expect(report).toEqual(await clean.json('check'));
      expect(await fixedAndConverted(saved, name)).toEqual(FIXED);
    });
  });

  const anchored = `
common: &common { description: "${TOOLS[0]?.description}" }
object: &object { type: object }
tools:
  - { name: a, <<: *common, inputSchema: { <<: *object, properties: { city: { type: string } } } }
  - { <<: [*common, { name: overridden }], name: b, inputSchema: { <<: *object, properties: { days: { type: int } } } }
`;

  test.each([
    ['tools.jsonc', `// Tools.\n${JSON_TEXT.replace(/(["}])\n/g, '$1, /* more */\n')}`],
    ['tabs.json', JSON.stringify(TOOLS, null, '\t')],
    ['tools.jsonl', TOOLS.map((each) => `${JSON.stringify(each)}\n\n`).join('')],
    ['lines.json', TOOLS.map((each) => JSON.stringify(each)).join('\r\n')],
    ['documents.yml', `${TOOLS.map((each) => `---\n${stringify(each)}`).join('')}---\n`],
    ['anchors.yaml', anchored],
    ['pasted.yaml', `tools: ${JSON_TEXT}`],
    ['TOOLS.JSON', JSON_TEXT],
    ['Tools.YML', YAML_TEXT],
    ['my tools (1) [new] {é}.json', JSON_TEXT],
  ])('%s', async (name, text) => {
    const saved = project({ [name]: text });
    for (const args of [[], [name], ['--ignore-unknown', name]]) {
      expect(await saved.json('check', ...args)).toMatchObject({
        files: [{ path: name, format: 'mcp', tools: 2 }],
        findings: [{ rule: 'unknown-type', tool: 'b' }],
      });
    }
    expect(await fixedAndConverted(saved, name)).toEqual(FIXED);
  });

  test('with one warning for comments in a .json file', async () => {
    const { findings } = await project({ 'a.json': `// One.\n// Two.\n${JSON.stringify(tool())}` }).json(
      'check',
    );
    expect(findings).toMatchObject([{ rule: 'non-standard-json', severity: 'warning', line: 1 }]);
  });
});

describe('otherwise a finding names the cause', () => {
  const clean = stringify(tool());

  test.each([
    ['a.yaml', Buffer.from(clean.replace('☀️', ''), 'latin1'), 'file-encoding', 2, 'not UTF-8'],
    ['a.json', Buffer.from(JSON.stringify(tool()), 'utf16le'), 'file-encoding', 1, 'byte-order mark'],
    ['a.json', JSON.stringify(tool()).replace(',', ',\n"name": "b",'), 'duplicate-key', 2, 'on line 1'],
    ['a.yaml', clean.replace('\n', '\nname: b\n'), 'duplicate-key', 2, 'on line 1'],
    [
      'a.yaml',
      clean.replace('\n', '\n<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> b\n'),
      'syntax-error',
      2,
      'merge-conflict',
    ],
    ['a.json', JSON_TEXT.split('\n').slice(0, 8).join('\n'), 'syntax-error', 8, 'the text ends'],
  ])('%s (%#)', async (name, content, rule, line, cause) => {
    const report = await project({ [name]: content, 'other.json': tool() }).json('check');
    expect(report.findings).toMatchObject([
      { file: name, rule, line, message: expect.stringContaining(cause) },
    ]);
    expect(pathsOf(report)).toContain('other.json');
  });

  test('an empty file, once it is named', async () => {
    const { json } = project({ 'a.json': '\n' });
    expect((await json('check')).findings).toEqual([]);
    expect((await json('check', 'a.json')).findings).toMatchObject([{ message: 'The file is empty.' }]);
  });
});

describe('conversion changes no number and no key order', () => {
  const NUMBERS = ['9007199254740993', '1.0', '1.50e+2', '-0', '0.1000000000000000055', '1.0e-400'];
  const KEYS = ['b', '10', '__proto__', '2', 'constructor', 'a'];
  const properties = KEYS.map((key, i) => `"${key}": {"type": "number", "maximum": ${NUMBERS[i]}}`).join(
    ', ',
  );
  const text = `{"name": "a", "description": "A.", "inputSchema": {"type": "object", "properties": {${properties}}}}`;

  test.each([
    ...NUMBERS.map((number) => [`[${number}]`, `[${number}]`]),
    ['{"b":1,"2":1}', '{"b":1,"2":1}'],
    ['{"b":1,"\\u0032":1}', '{"b":1,"2":1}'],
  ])('where %s is all that JSON.parse would change', async (written, expected) => {
    const { run } = project({
      'in.json': `{"name": "a", "inputSchema": {"type": "object", "default": ${written}}}`,
    });
    expect((await run('convert', 'in.json', '--to', 'anthropic')).stdout.replace(/\s/g, '')).toContain(
      expected,
    );
  });

  describe.each(['in.json', 'in.yaml'])('from %s', (input) => {
    test.each([
      ['anthropic', 'out.json', []],
      ['bedrock', 'out.yaml', []],
      ['openai-chat:strict', 'out.json', ['--adapt']],
      ['gemini-declarations:openapi', 'out.yaml', ['--adapt']],
    ])('to %s in %s', async (target, output, flags) => {
      const { run, read } = project({ [input]: text });
      await run('convert', input, '--to', target, '--output', output, ...flags);
      const written = [
        ...read(output).matchAll(/(\w+)"?:[\s{]+"?type"?: (?:(?!type)[^}])*?maximum"?: ([^\s,]+)/g),
      ];
      expect(written.map(([, key, number]) => [key, number])).toEqual(
        KEYS.map((key, i) => [key, NUMBERS[i]]),
      );
    });
  });
});
