import { convert, lint } from '../../src/index.js';
import { TARGET_IDS } from '../../src/core/targets/registry.js';
import { project } from '../support/project.js';

const SDK_1 = '@modelcontextprotocol/sdk';
const SDK_2 = '@modelcontextprotocol/server';
const IMPORTS = {
  [SDK_1]: `import { McpServer } from '${SDK_1}/server/mcp.js'; const server = new McpServer();`,
  [SDK_2]: `import { McpServer } from '${SDK_2}'; const server = new McpServer();`,
  fastmcp: "import { FastMCP } from 'fastmcp'; const server = new FastMCP();",
};
const FIELDS = "description: 'Find the notes.', annotations: { readOnlyHint: true }";
const register = (schema: string, name = 'find') =>
  `server.registerTool('${name}', { ${FIELDS}, inputSchema: ${schema} }, run);`;
const add = (schema: string) => `server.addTool({ name: 'find', ${FIELDS}, parameters: ${schema} });`;

/** The library is the first dependency. The code starts on line 2. */
function server(dependencies, code: string, files = {}) {
  const text = `import { z } from 'zod'; ${IMPORTS[Object.keys(dependencies)[0]]}\n${code}\n`;
  return project({ 'package.json': { dependencies }, 'server.ts': text, ...files });
}
const sdk = (version = '1.32.3', zod = '4.6.7') => ({ [SDK_1]: version, zod });
const toolOf = async (dependencies, code) => (await server(dependencies, code).json('list')).tools[0];

test('a finding lands on the call that causes it, in the file that has it', async () => {
  const { json } = server(sdk(), `import { depth } from './schemas.js';\n${register('{ depth }')}`, {
    'schemas.ts':
      "import { z } from 'zod';\nexport const depth = z\n  .number()\n  .nullish()\n  .describe('How deep.');\n",
  });
  expect((await json('check', '--target', 'gemini-openai')).findings).toMatchObject([
    {
      rule: 'type-list',
      file: 'schemas.ts',
      line: 4,
      column: 4,
      help: expect.stringContaining('.nullish()'),
    },
  ]);
});

describe("help in Zod's words leads to no other finding", () => {
  const STRING = 'z.string().refine(isValid)';
  const branches = "[z.strictObject({ t: z.enum(['a']) }), z.strictObject({ t: z.enum(['b']) })]";
  test.each([
    ['z.number().nullish()', 'Remove .nullish()', 'z.number().optional()'],
    ['z.array(z.string()).nullable()', 'Remove .nullable()', 'z.array(z.string())'],
    ['z.union([z.string(), z.number()])', 'one type', 'z.string()'],
    ['z.tuple([z.number(), z.number()])', 'Replace z.tuple()', 'z.array(z.number())'],
    ['z.literal(1)', 'z.enum() with strings', "z.enum(['1'])"],
    ['z.any()', 'such as z.string()', 'z.string()'],
    ['z.url()', 'instead of url()', STRING],
    ['z.iso.datetime()', 'instead of datetime()', STRING],
    ["z.string().startsWith('a').endsWith('b')", 'instead of .endsWith()', STRING],
    ['z.string().readonly()', 'Remove .readonly()', 'z.string()'],
    ['z.number().positive()', '.refine()', 'z.number().refine(isPositive)'],
    [`z.discriminatedUnion('t', ${branches})`, 'Use z.union()', `z.union(${branches})`],
  ])('%s', (before, help, after) => {
    const findingsOf = (schema, target) =>
      lint(
        `import { z } from 'zod'; ${IMPORTS[SDK_1]} ${register(`z.strictObject({ p: ${schema}.describe('It.') })`)}`,
        {
          targets: [target],
        },
      ).findings.filter(({ severity }) => severity !== 'notice');
    const helped = TARGET_IDS.map((target) => ({ target, findings: findingsOf(before, target) })).filter(
      ({ findings }) => findings.some((finding) => finding.help?.includes(help)),
    );
    const next = helped.flatMap(({ target, findings }) => {
      const others = findings.filter((finding) => !finding.help?.includes(help)).map(({ help }) => help);
      return findingsOf(after, target).filter(({ help }) => !others.includes(help));
    });
    expect(helped.length).toBeGreaterThan(0);
    expect(next).toEqual([]);
  });
});

describe('what Zod adds to every tool', () => {
  const tools = ['a', 'b', 'c'].map((name) =>
    register("z.strictObject({ n: z.number().int().describe('A number.') })", name),
  );

  test.each(['4.6.7', '3.25.76'])('gives no finding for the clients in Zod %s', async (zod) => {
    expect((await server(sdk('1.32.3', zod), tools.join('\n')).json('check')).findings).toEqual([]);
  });

  test('gives one finding where a target refuses it', async () => {
    const { findings } = await server(sdk(), tools.join('\n')).json('check', '--target', 'anthropic:strict');
    expect(findings).toMatchObject([
      { rule: 'unsupported-keyword', help: expect.stringContaining('.int()') },
    ]);
  });
});

describe('a schema that its library cannot convert', () => {
  const OBJECT = "z.object({ q: z.string().describe('The text.') })";
  test.each([
    [sdk(), register('{ at: z.date() }'), 'z.date', /lists none of its tools/],
    [sdk('1.32.3', '4.3.6'), register('{ map: z.record(z.string()) }'), 'z.record', /needs two arguments/],
    [sdk(), register("{ type: 'object', properties: {} }"), '{ type', /does not accept JSON Schema/],
    [
      sdk(),
      `server.tool('find', 'Find the notes.', ${OBJECT}, run);`,
      'z.object',
      /does not accept a complete Zod schema/,
    ],
    [sdk('1.17.5', '3.25.76'), register(OBJECT), 'z.object', /Before 1.22/],
    [sdk('1.17.5'), register('{ q: z.string() }'), '{ q', /does not support Zod 4/],
    [{ [SDK_2]: '2.6.0', zod: '3.25.76' }, register(OBJECT), 'z.object', /Zod 3/],
    [{ [SDK_2]: '2.0.0', zod: '4.1.12' }, register('{ q: z.string() }'), '{ q', /before 4.2/],
    [
      { fastmcp: '3.26.9', zod: '4.3.6' },
      add('z.object({ q: z.string().transform(trim) })'),
      'transform',
      /cannot be represented/,
    ],
  ])('is an error with %j in %s', async (dependencies, code, call, message) => {
    const { findings } = await server(dependencies, code).json('check');
    expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([
      { rule: 'conversion-error', line: 2, message: expect.stringMatching(message) },
    ]);
    expect(findings.find(({ severity }) => severity === 'error').column).toBe(code.indexOf(call) + 1);
  });

  test.each([
    [sdk('1.32.3', '3.25.76'), register('{ at: z.date() }')],
    [sdk('^1.17.5'), register(OBJECT)],
    [sdk('1.32.3', '^3.25.0 || ^4.0.0'), register('{ at: z.date() }')],
  ])('is no error with %j, of which some release converts %s', async (dependencies, code) => {
    expect((await server(dependencies, code).json('check')).summary.errors).toBe(0);
  });

  test('is a warning where the tool is listed without its parameters', async () => {
    const code = register(`${OBJECT}.refine(isValid)`);
    expect((await server(sdk('1.32.3', '3.25.76'), code).json('check')).findings).toMatchObject([
      { rule: 'conversion-error', severity: 'warning', column: code.indexOf('refine') + 1 },
    ]);
  });
});

describe('one text without imports', () => {
  const text = register('z.object({ at: z.tuple([z.number(), z.number()]) })');

  test('is checked against the MCP clients, unless targets are given', () => {
    expect(lint(text).findings).toContainEqual(
      expect.objectContaining({
        rule: 'older-draft-syntax',
        column: text.indexOf('z.tuple') + 1,
        targets: expect.arrayContaining(['codex']),
      }),
    );
    expect(lint(text, { targets: ['mcp'] }).summary.errors).toBe(0);
  });

  test('is converted', () => {
    expect(
      convert(add("z.object({ q: z.string().describe('The text.') })"), { to: 'anthropic' }).output,
    ).toMatchObject([
      {
        name: 'find',
        input_schema: { properties: { q: { type: 'string', description: 'The text.' } }, required: ['q'] },
      },
    ]);
  });
});

describe("the library's release", () => {
  test('decides which fields the MCP SDK lists', async () => {
    const { definition } = await toolOf(
      sdk('1.12.0', '3.25.76'),
      "server.registerTool('a', { title: 'A', _meta: {} }, run);",
    );
    expect(definition).toEqual({ name: 'a', inputSchema: { type: 'object' } });
  });

  test.each([
    ['3.26.9', { required: ['n'], additionalProperties: false }],
    ['4.0.0', { required: undefined, additionalProperties: undefined }],
    ['4.20.16', { required: undefined, additionalProperties: false }],
  ])('decides how fastmcp %s converts', async (fastmcp, expected) => {
    const { definition } = await toolOf(
      { fastmcp, zod: '4.6.7' },
      add('z.object({ n: z.number().default(1) })'),
    );
    const { required, additionalProperties } = definition.inputSchema;
    expect({ required, additionalProperties }).toEqual(expected);
  });

  test.each([
    [sdk('1.32.3', '^4.0.0'), register('{ to: z.email() }'), 'pattern'],
    [
      { fastmcp: '4.3.2', zod: '4.1.11' },
      add("z.object({ to: z.string().describe('Who.') })"),
      'description',
    ],
  ])('leaves unknown what %j does not settle', async (dependencies, code, keyword) => {
    expect((await toolOf(dependencies, code)).unknown).toEqual([`/inputSchema/properties/to/${keyword}`]);
  });
});

describe('what is not followed is unknown', () => {
  const SCHEMA = 'const schema = z.object({ a: z.string(), b: z.string() });';
  test.each([
    ['schema.shape.c = z.number();', 'schema', '/inputSchema'],
    ['const { shape } = schema; delete shape.a;', 'schema', '/inputSchema'],
    ['', '{ a: z.email({ pattern: z.regexes.html5Email }) }', '/inputSchema/properties/a/pattern'],
    ['', '{ a: z.number().default(Date.now) }', '/inputSchema/properties/a/default'],
  ])('%s %s', async (code, schema, pointer) => {
    expect((await toolOf(sdk(), SCHEMA + code + register(schema))).unknown).toContain(pointer);
  });
});

describe.each(['4.6.7', '3.25.76'])('hostile input in Zod %s', (zod) => {
  const doubling = (step: (inner: string) => string) =>
    `const s0 = z.string();\n${Array.from({ length: 60 }, (_, i) => `const s${i + 1} = ${step(`s${i}`)};`).join('\n')}\n`;
  const members = Array.from({ length: 51_000 }, (_, i) => `'${i}'`);
  test.each([
    ['objects that double', doubling((s) => `z.object({ a: ${s}, b: ${s} })`), 's60'],
    [
      'unions that double',
      doubling((s) => `z.union([${s}, ${s}])`),
      's60.isOptional() ? s60.nullable() : s60',
    ],
    ['lazy schemas that double', doubling((s) => `z.tuple([z.lazy(() => ${s}), z.lazy(() => ${s})])`), 's60'],
    [
      'endless recursion',
      'const make = () => z.object({ a: z.lazy(() => make()), b: z.lazy(() => make()) });',
      'make()',
    ],
    ['a huge enum', '', `z.enum([${members}])`],
  ])('%s: the schema is unknown, and the next tool is read', async (_, code, schema) => {
    const both = `${code}${register(`{ p: ${schema} }`)}${register('{ p: z.string() }', 'next')}`;
    const { tools } = await server(sdk('1.32.3', zod), both).json('list');
    expect(tools).toMatchObject([
      { name: 'find', unknown: expect.arrayContaining(['/inputSchema']) },
      { name: 'next', unknown: [] },
    ]);
  });

  test.each([
    `z.string().regex(/^(a+)+$/).default('${'a'.repeat(80)}!')`,
    `z.string().emoji().default('${'🦰'.repeat(80)}!')`,
    'z.string().refine(() => { while (true); }).default("a")',
  ])('a default is not checked for ever: %#', async (schema) => {
    const { definition } = await toolOf(sdk('1.32.3', zod), register(`{ p: ${schema} }`));
    expect(definition.inputSchema.properties.p).toMatchObject({
      type: 'string',
      default: expect.any(String),
    });
  });
});
