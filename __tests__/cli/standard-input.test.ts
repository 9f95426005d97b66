import { describe, expect, test } from '@jest/globals';
import { project, tooldef } from '../support/project.js';

const JSON_TOOL =
  '{\n  "name": "find",\n  "description": "Finds.",\n  "inputSchema": { "type": "dict" }\n}\n';
const YAML_TOOL = 'name: find\ndescription: |\n  ```\n  find()\n  ```\ninputSchema: { type: dict }\n';

const pipe = (text, line, files = {}) => tooldef(project(files).folder, line.split(' '), text);
async function check(text, more = '', files = {}) {
  const { status, stdout } = await pipe(text, `check - --format json${more}`, files);
  return { status, ...JSON.parse(stdout) };
}

describe('check -', () => {
  test('checks standard input next to other paths, and offers no fix for it', async () => {
    expect(await check(JSON_TOOL, ' a.json -', { 'a.json': JSON_TOOL })).toMatchObject({
      status: 1,
      findings: [
        { file: '<stdin>', rule: 'unknown-type', line: 4, fixable: false },
        { file: 'a.json', fixable: true },
      ],
    });
  });

  test('applies the config, and looks at nothing else', async () => {
    const config = 'include: [tools/**]\nrules: { unknown-type: warning }';
    expect(await check(JSON_TOOL, '', { 'tooldef.config.yaml': config, 'tools/a.json': '{' })).toMatchObject({
      status: 0,
      findings: [{ file: '<stdin>', severity: 'warning' }],
    });
  });

  test('fails on empty input, unless unknown files are ignored', async () => {
    expect((await check('')).status).toBe(1);
    expect((await check('', ' --ignore-unknown')).status).toBe(0);
  });

  test.each(['check - --fix', 'sync - --target mcp --out-dir out'])('%s is refused', async (line) => {
    expect(await pipe(JSON_TOOL, line)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('standard input'),
    });
  });
});

describe('Markdown on standard input', () => {
  const lead = (prefix, text) => text.replace(/^(?=.)/gm, prefix);
  const fenced = `\`\`\`json\n${JSON_TOOL}\`\`\`\n`;

  test.each([
    ['a fence', fenced],
    ['prose around it', `Here: it's "ready".\n\n${fenced}\nAnything else?`],
    ['CRLF', `Here:\n${fenced}`.replaceAll('\n', '\r\n')],
    ['backticks on the lines of the code', `\`\`\`${JSON_TOOL.trim()}\`\`\``],
    ['one line', `\`\`\`json ${JSON_TOOL.replaceAll('\n', '')}\`\`\`\n`],
    ['tildes', `~~~\n${JSON_TOOL}~~~`],
    ['no closing fence', `\`\`\`json title="a"\n${JSON_TOOL}`],
    ['other blocks', `\`\`\`sh\nnpm i\n\`\`\`\n${fenced}\`\`\`json\n{"a": 1}\n\`\`\``],
    ['a list item', `1. Save:\n\n${lead('   ', fenced)}`],
    ['a quotation', lead('> ', fenced)],
    ['YAML with a fence of its own', `\`\`\`yaml\n${YAML_TOOL}\`\`\``],
    ['no Markdown, but a fence in a description', YAML_TOOL],
  ])('with %s, the finding is where the text has it', async (_, text) => {
    const lines = text.split('\n');
    const line = lines.findIndex((each) => each.includes('dict'));
    const column = lines[line].search(/"?type/) + 1;
    expect((await check(text)).findings).toMatchObject([{ rule: 'unknown-type', line: line + 1, column }]);
  });

  test('converts as the bare text does', async () => {
    const convert = (text) => pipe(text.replace('dict', 'object'), 'convert - --to anthropic');
    expect(await convert(`Sure:\n${fenced}`)).toEqual({ ...(await convert(JSON_TOOL)), status: 0 });
  });

  test('two blocks of tools are refused, so that neither is lost', async () => {
    const { status, stderr } = await pipe(`${fenced}or\n${fenced}`, 'convert - --to anthropic');
    expect([status, stderr]).toEqual([2, expect.stringContaining('lines 1 and 9')]);
  });
});
