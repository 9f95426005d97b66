import { expect, test } from '@jest/globals';
import { project } from '../support/project.js';

const findingsIn = async (name, text) => (await project({ [name]: text }).json('check', name)).findings;

const YAML = `tools:
  - name: find
    description: |
      Finds it.
    inputSchema:
      type: object
      properties:
        kind:
          type: string
        size: { type: string, enum: [s, m] }
        sort:
          enum:
            - up
      required:
        - kind
`;

test.each([
  ['\u00a0', 'no-break space (U+00A0)'],
  ['\u202f', 'U+202F'],
  ['\u200b', 'U+200B'],
])('%j instead of a space after any key or dash is reported at its position', async (space, name) => {
  for (const { index, 0: mark } of YAML.matchAll(/[-:] |:(?=\n)/g)) {
    const before = YAML.slice(0, index + 1);
    const text = before + space + YAML.slice(index + mark.length);
    const lines = before.split('\n');
    const place = { line: lines.length, column: lines.at(-1).length + 1 };
    expect([text, await findingsIn('a.yaml', text)]).toMatchObject([
      text,
      [{ rule: 'syntax-error', ...place, message: expect.stringContaining(name) }],
    ]);
  }
});

test.each([
  ['name\u00a0: find', 2],
  ['name: \u00a0find', 2],
  ['name:\u00a0find\n    title: a: b', 2],
])('it is also reported in %j', async (member, line) => {
  expect(await findingsIn('a.yaml', YAML.replace('name: find', member))).toMatchObject([
    { line, message: expect.stringContaining('U+00A0') },
  ]);
});

test.each([
  '|\n      note:\u00a0un\n      -\u00a0deux',
  'Exemple\u00a0:\u00a0un # note:\u00a0deux',
  '\n      note:\u00a0un',
  '"\u00a0un"',
  '\u3000探す',
])('inside the text %j it is accepted, and not blamed for another error', async (description) => {
  const text = YAML.replace('|\n      Finds it.', description);
  expect(await findingsIn('a.yaml', text)).toEqual([]);
  expect(await findingsIn('a.yaml', `${text}a: b: c\n`)).toMatchObject([
    { message: expect.not.stringContaining('U+') },
  ]);
});

test.each([
  ['tools.rs', 'use tools::Tool;\n\nlet tool = Tool {\n\tname: "a",\n\ttitle: "b",\n};\n', 'source code'],
  ['Tools.java', '// Tools.\nclass Tools {}\n', 'source code'],
  ['tools.txt', 'package main\nimport "fmt"\nname: a\n', 'source code'],
  ['tools.json', 'export default {}', 'Invalid JSON'],
  ['tools.json', '```json\n{}\n```\n', 'Markdown fence'],
])('%s with %j is reported as %s', async (name, text, cause) => {
  expect(await findingsIn(name, text)).toMatchObject([
    { rule: 'syntax-error', line: 1, message: expect.stringContaining(cause) },
  ]);
});
