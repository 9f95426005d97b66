import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { toolsOf } from '../../src/core/model/tool-set.js';
import { severityOf } from '../../src/core/findings/severity.js';
import { loadToolSet } from '../../src/workspace/load.js';
import { parsed } from '../support/core.js';

const JSON_TOOL = '{"name": "a", "inputSchema": {"type": "object"}}';
const YAML_TOOL = 'name: a\ninputSchema:\n  type: object\n';

async function discover(name: string, content: string | Buffer) {
  const source = await loadToolSet(name, Buffer.from(content), { foundBy: 'discovered' });
  return (
    source && {
      tools: toolsOf(source).length,
      others: source.lists.flatMap(({ others }) => others.map(({ kind }) => kind)),
      problems: source.diagnostics.map((each) =>
        `${severityOf(each)}: ${each.message} ${each.help ?? ''}`.trim(),
      ),
    }
  );
}

describe('YAML that is indented less than the standard requires, as most loaders allow', () => {
  const pasted = 'z: {\n  "a": [\n    1\n  ]\n}\n';

  test.each([
    [
      'a closing bracket under its key',
      'x:\n  a: [ # one ]\n    b, # two\n    "c ] #"\n  ] # three\n',
      { x: { a: ['b', 'c ] #'] } },
    ],
    [
      'items under their key',
      "- a: &n [\n  it's,\n  two\n  words\n  ]\n  b: *n",
      [{ a: ["it's", 'two words'], b: ["it's", 'two words'] }],
    ],
    [
      'quoted text under its key',
      `x:\n  a: "one\n  two\n\n  three"\n  b: 'it''s\n  so'`,
      { x: { a: 'one two\nthree', b: "it's so" } },
    ],
    ['an item under its dash', '-\n  a: [\n  ]\n', [{ a: [] }]],
    ['CRLF', 'a: {\r\n  b: 1\r\n}\r\nc: 2\r\n', { a: { b: 1 }, c: 2 }],
  ])('%s', async (_title, text, value) => {
    expect(parsed(text, 'a.yaml').document.values).toEqual([value]);
  });

  test.each([
    'a: |\n  b: [\n\n  "\nc: x ]\n',
    'a:\n- >\n  {\n- b: text\n    [more\n  c: "]"\n',
    'a:\n  some text\n  [more\nb: x]\n',
    '# a: [\n---\n"k: [": 1 # {\nsome key: [1]\n',
  ])('brackets in text stay text: %j', async (text) => {
    expect(parsed(text + pasted, 'a.yaml').document.values).toEqual([{ ...parse(text), z: { a: [1] } }]);
  });

  test.each(['a: [1\nb: 2\n', 'a: "one\nb: "two"\n'])('%j is still an error', async (text) => {
    const { diagnostics: problems } = parsed(pasted + text, 'a.yaml');
    expect(problems).toMatchObject([
      {
        help: expect.stringContaining('may not be closed'),
        span: { start: pasted.length + text.indexOf('b') },
      },
    ]);
  });
});

describe('a discovered file', () => {
  test.each([
    ['joined JSON Lines files', 'a.jsonl', `${JSON_TOOL}\n\ufeff${JSON_TOOL}\n`, 2, []],
    [
      'JSON Lines with a line separator in a string',
      'a.json',
      `${JSON_TOOL}\n`.replace('"a"', '"a\u2028b"').repeat(2),
      2,
      [],
    ],
    ['a header document', 'a.yaml', `version: 1\n---\n${YAML_TOOL}---\n`, 1, ['document that is not a tool']],
    [
      'a built-in tool inside a wrapper',
      'a.json',
      '[{"functionDeclarations": [{"name": "a"}], "googleSearch": {}}]',
      1,
      ['built-in "googleSearch"'],
    ],
    [
      'a Chat tool with its schema under another key',
      'a.yaml',
      'type: function\nfunction: {name: a, description: b, input_schema: {}}',
      1,
      [],
    ],
  ])('is read in full: %s', async (_title, name, content, tools, others) => {
    expect(await discover(name, content)).toEqual({ tools, others, problems: [] });
  });

  test.each([
    ['a.json', Buffer.from(JSON_TOOL, 'utf16le'), 'UTF-16 without a byte-order mark'],
    ['a.json', JSON_TOOL.replace(' ', '\u00a0'), 'invisible character U+00A0'],
    ['a.jsonl', `${JSON_TOOL}\n${JSON_TOOL}\n\u00a0${JSON_TOOL}`, 'invisible character U+00A0'],
    ['a.yaml', YAML_TOOL.replace('  ', '\u00a0\u00a0'), 'no-break space'],
    ['a.yaml', `${YAML_TOOL}---\n\ufeff${YAML_TOOL}`, 'byte-order mark'],
    ['a.yaml', `${YAML_TOOL}  pattern: "\\d"`, 'use single quotes'],
    ['a.yaml', `${YAML_TOOL}  title: Note: this`, 'in quotes'],
  ])('that cannot be read names the cause (%#)', async (name, content, cause) => {
    expect((await discover(name, content))?.problems).toEqual([expect.stringContaining(cause)]);
  });

  test.each([`${YAML_TOOL}key: !ENV KEY\n`, `${YAML_TOOL}run: !!python/name:os.getcwd\n`])(
    "with an application's own YAML tag is a warning that it was not checked: %j",
    async (text) =>
      expect((await discover('a.yaml', text))?.problems).toEqual([
        expect.stringMatching(/^warning: .* was not checked, because .* custom YAML tags/),
      ]),
  );

  test("null is only a warning in a dump of the MCP Python SDK's objects", async () => {
    const problemsWith = async (fields: string) => (await discover('a.yaml', YAML_TOOL + fields))?.problems;
    expect(await problemsWith('title: null\nmeta: null')).toEqual([
      expect.stringMatching(/^warning: "title"/),
    ]);
    expect(await problemsWith('title: null')).toEqual([expect.stringMatching(/^error: "title"/)]);
  });
});

test('a value is found at the end of a long chain of merge keys', async () => {
  const links = Array.from({ length: 20_000 }, (_, i) => `- &a${i + 1} {<<: *a${i}}\n`);
  const { document } = parsed(`- &a0 {x: 1}\n${links.join('')}`, 'a.yaml');
  expect(document.locate([[0, 20_000, 'x']]).map(({ span }) => span)).toEqual([{ start: 7, end: 11 }]);
});
