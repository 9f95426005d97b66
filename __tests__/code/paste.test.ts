import { detectLanguage } from '../../src/core/read/paste/detect-language.js';
import { project, tooldef } from '../support/project.js';

const EXPECTED = {
  name: 'search',
  description: 'Search the notes.',
  input_schema: {
    type: 'object',
    properties: { q: { default: null } },
    additionalProperties: false,
  },
};
const DICT = `{
    'name': 'search',  # the tool
    'description': 'Search ' "the notes.",
    'inputSchema': {'type': 'object', 'properties': {'q': {'default': None}}, 'additionalProperties': False,},
}`;
const OBJECT = `{
  name: 'search', // the tool
  description: \`Search \` + "the notes.",
  inputSchema: { type: 'object', properties: { q: { default: null } }, additionalProperties: false, },
}`;
const { folder } = project();
const paste = (text: string, ...flags: string[]) =>
  tooldef(folder, ['convert', '-', '--to', 'anthropic', ...flags], text);

test.each([
  DICT,
  DICT.replace(`'Search ' "the notes."`, '"Search the notes."').replace(/ +#.*/, '').replaceAll("'", '"'),
  `# From the docs\n${DICT}`,
  `${DICT},`,
  `tool = ${DICT}`,
  `    tool: dict[str, Any] = ${DICT}`,
  `from x import y\ntool = ${DICT}\nprint(tool)`,
  `\`\`\`python\ntool = ${DICT}\n\`\`\`\n`,
  OBJECT,
  `${OBJECT},`,
  `const tool = ${OBJECT};`,
  `export const tool: Tool = ${OBJECT} as const;`,
  `export default ${OBJECT} satisfies Tool`,
  `module.exports = ${OBJECT};`,
  `Here it is:\n\n\`\`\`ts\nconst tool = ${OBJECT};\n\`\`\`\n`,
])('%#: one pasted tool is converted', async (text) => {
  const { status, stdout, stderr } = await paste(text);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout)).toEqual(EXPECTED);
});

test.each([
  `[${DICT}]`,
  `tools=[${DICT}],`,
  `const tools = [${OBJECT}]`,
  `  tools: [${OBJECT}],`,
  `    tools = [${DICT.replaceAll('\n', '\n    ')}]\n    ask(tools)`,
  `create(model=m, messages=ms, tools=[${DICT}])`,
])('%#: a pasted list stays a list', async (text) =>
  expect(JSON.parse((await paste(text)).stdout)).toEqual([EXPECTED]),
);

test.each([
  ['tools.py', DICT],
  ['tools.txt', `tool = ${DICT}`],
  ['tools.js', OBJECT],
  ['tools.ts', `export const tool = ${OBJECT};`],
])('%s is converted', async (name, text) => {
  const { stdout } = await project({ [name]: text }).run('convert', name, '--to', 'anthropic');
  expect(JSON.parse(stdout)).toEqual(EXPECTED);
});

test('long integers, key order and "__proto__" survive', async () => {
  const { stdout } = await paste(
    `{'name': 'a', 'inputSchema': {'type': 'object', 'properties': {'b': {'const': 9007199254740993}, '10': {'const': True}, '__proto__': {}}}}`,
  );
  expect(stdout).toMatch(/"b"[^]*9007199254740993[^]*"10"[^]*true[^]*"__proto__"/);
});

test.each([
  [`tool = ${DICT.replace('None', 'DEFAULT')}`, 4, 'DEFAULT'],
  [DICT.replace('None', 'default()'), 4, 'default()'],
  [`{"name": "a",\n"description": ABOUT, "strict": True, "inputSchema": {"type": "object"}}`, 2, 'ABOUT'],
  [`{name: 'a',\ndescription: ABOUT, inputSchema: {type: 'object'}}`, 2, 'ABOUT'],
  [OBJECT.replace('type: ', '...base, type: '), 4, 'base'],
  [`const t = {\nname: 'a', description: 'A.', inputSchema: z.object({}) };`, 2, 'z.object'],
])('%#: an unknown part is an error on its line, and nothing is printed', async (text, line, shown) => {
  const { status, stdout, stderr } = await paste(text);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.split('\n').find((one) => one.includes('[unknown-part]'))).toContain(shown);
  expect(stderr).toContain(`<stdin>:${line}:`);
});

test.each(['...more', 'other', OBJECT.replace("'search'", "'find'").replace('null', 'other')])(
  'the known tools of a list are converted beside the error for %s',
  async (item) => {
    for (const to of ['anthropic', 'mcp']) {
      const { status, stdout, stderr } = await tooldef(
        folder,
        ['convert', '-', '--to', to],
        `const tools = [${OBJECT},\n${item}];`,
      );
      expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('[unknown-part]') });
      expect(JSON.parse(stdout)).toMatchObject([{ name: 'search' }]);
    }
  },
);

test('a handler is said to be left out', async () => {
  const { stdout, stderr } = await paste(`const t = ${OBJECT.replace(/}$/, 'async handler() {} }')};`);
  expect(JSON.parse(stdout)).toEqual(EXPECTED);
  expect(stderr).toContain('"handler"');
});

test.each([
  [`tool = ${DICT.replace("'search',", "'search' 1,")}`, /:2:\d+: error: Invalid Python/],
  [`const tool = ${OBJECT.replace("'search',", "'search'")}`, /:[23]:\d+: error: Invalid JavaScript/],
  ['{"name": "a" "inputSchema": {}}', /Invalid JSON/],
])('%#: a broken paste gets the error of its own language', async (text, message) => {
  expect((await paste(text)).stderr).toMatch(message);
});

test('a tool with a bare map of parameters is not left out in silence', async () => {
  const other = `const other = { name: 'add', description: 'Add.', parameters: { a: { type: 'number' } } };`;
  expect(await paste(`const tool = ${OBJECT};\n${other}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The definition of "add"'),
  });
});

describe('a paste is never changed', () => {
  const json = (property: string, more = '') =>
    `{"name": "a", "description": "A.", "inputSchema": {"type": "object", "properties": {"p": ${property}}${more}}}`;
  const dict = (property: string, more = '') => json(property, more).replaceAll('"', "'");
  const object = (property: string) => json(property).replace(/"(\w+)":/g, '$1:');
  const LOST_COMMA = '{"enum": ["a" "b"]}';
  const BACKSLASH = String.raw`{"pattern": "^\d+$"}`;
  const ZERO = '{"maximum": 010}';

  test.each([
    [json(LOST_COMMA), 'Invalid JSON'],
    [`[${json(LOST_COMMA)}]`, 'Invalid JSON'],
    [`// tools\n${json(LOST_COMMA)}`, 'Invalid JSON'],
    [`Here:\n\`\`\`json\n${json(LOST_COMMA)}\n\`\`\``, 'Invalid JSON'],
    [json(BACKSLASH), 'Invalid JSON'],
    [json(ZERO), 'Invalid JSON'],
    [json('{"maximum": 0x10}'), 'Invalid JSON'],
    [json('{"maximum": 1_000}'), 'Invalid JSON'],
    [json('{"default": undefined}'), 'Invalid JSON'],
    [json('{"enum": ["a",, "b"]}'), 'Invalid JSON'],
    [json(`{type: 'string'}`), 'Invalid JSON'],
    [json('{"default": True}', ', "additionalProperties": false'), 'Invalid JSON'],
    [`${json(LOST_COMMA)},`, 'Invalid JavaScript'],
    [`${json(BACKSLASH)},`, 'backslash is dropped'],
    [`"tools": [${json(ZERO)}]`, 'starts with a zero'],
    [`# tools\n${json(LOST_COMMA)}`, 'no comma'],
    [json(LOST_COMMA, ', "additionalProperties": False'), 'no comma'],
    [`tools = [${dict('{"enum": ["a"  # first\n "b"]}')}]`, 'no comma'],
    [dict(BACKSLASH), 'could be either'],
    [dict(ZERO), 'starts with a zero'],
    [`tools = [${dict(String.raw`{"pattern": "(a)\1"}`)}]`, 'octal'],
    [`tools = [${dict(String.raw`{"title": "\N{BULLET}"}`)}]`, 'by its name'],
    [json('{"title": "pass "None" or "#1""}'), 'Invalid JSON'],
    [object('{"enum": ["a",, "b"]}'), 'no value before this comma'],
    [object('{"type": "string", "type": "number"}'), 'Key "type" is already set on line 1'],
    [`${json('{"type": "string", "type": "number"}')},`, 'Key "type" is already set'],
    [`${json('{}')},\n${json(BACKSLASH)}`, 'backslash is dropped'],
    [object(BACKSLASH), 'backslash is dropped'],
    [`const tool = ${object(ZERO)}`, 'starts with a zero'],
    [`tools: [${object('{"description": ABOUT}')}]`, 'ABOUT'],
  ])('%s is refused', async (text, cause) => {
    expect(await paste(text)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
  });

  test.each([
    [`tools = [${dict(BACKSLASH)}]`, { pattern: String.raw`^\d+$` }],
    [json(BACKSLASH, ', "additionalProperties": False'), { pattern: String.raw`^\d+$` }],
    [dict(String.raw`{"pattern": r"^\d+$"}`), { pattern: String.raw`^\d+$` }],
    [json('{"enum": [("a" "b"), "", "c"]}'), { enum: ['ab', '', 'c'] }],
    [json('{"description": """a "b" c"""}'), { description: 'a "b" c' }],
    [dict('{"enum": ["", "a"], "default": ""}'), { enum: ['', 'a'], default: '' }],
    [dict('{"minimum": 1e-05, "maximum": 1.05}'), { minimum: 1e-5, maximum: 1.05 }],
    [`${json(String.raw`{"description": "a\/b"}`)},`, { description: 'a/b' }],
    [`  "tools": [${json('{"default": null}')}],`, { default: null }],
    [`tools: [${dict('{"default": None}')}]`, { default: null }],
    [`tools: [${object(String.raw`{"description": 'a\nb'}`)}]`, { description: 'a\nb' }],
    [`tools: [${object('{ // any\n  "type": "string"}')}]`, { type: 'string' }],
    [
      String.raw`tools: [{name: a, description: A, inputSchema: {type: object, properties: {p: {pattern: '\d'}}}}]`,
      { pattern: '\\d' },
    ],
  ])('%s keeps its values', async (text, property) => {
    const { status, stdout, stderr } = await paste(text);
    expect({ status, stderr }).toEqual({ status: 0, stderr: expect.not.stringContaining('syntax-error') });
    const output = JSON.parse(stdout);
    expect([output.tools ?? output].flat()[0].input_schema.properties.p).toEqual(property);
  });

  test('items that were cut out of a list are that list', async () => {
    const { stdout, stderr } = await paste(`${json('{"default": true}')},\n{"type": "web_search"},\n`);
    expect(JSON.parse(stdout)).toMatchObject([{ name: 'a' }]);
    expect(stderr).toContain('web_search');
  });

  test('a string with millions of escapes does not overflow the stack', () => {
    expect(detectLanguage(`["${'\\n'.repeat(4e6)}"]`)).toEqual({ language: 'json' });
  });

  test('a program is read as its language runs it, with a warning', async () => {
    const { status, stdout, stderr } = await paste(`const tool = ${object(BACKSLASH)};`);
    expect({ status, stderr }).toEqual({
      status: 0,
      stderr: expect.stringMatching(/warning: .*backslash is dropped/),
    });
    expect(stdout).toContain('"^d+$"');
  });
});
