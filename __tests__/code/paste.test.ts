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
  [`const tools = [${OBJECT},\n...more];`, 6, 'more'],
  [`const tools = [${OBJECT},\nother];`, 6, 'other'],
  [`const t = {\nname: 'a', description: 'A.', inputSchema: z.object({}) };`, 2, '"a"'],
])('%#: an unknown part is an error on its line, and nothing is printed', async (text, line, shown) => {
  const { status, stdout, stderr } = await paste(text);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.split('\n').find((one) => one.includes('[unknown-part]'))).toContain(shown);
  expect(stderr).toContain(`<stdin>:${line}:`);
});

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
    stderr: expect.stringContaining('the schema of "add"'),
  });
});
