import { existsSync, readFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { format } from 'prettier';
import { blockText, inlineText } from '../../src/core/write/catalog/markdown-text.js';
import { project } from '../support/project.js';

const [START, END] = ['<!-- tooldef:start -->', '<!-- tooldef:end -->'];
const README = `# Shop\n\n## Tools\n\n${START}\n${END}\n\nMore.\n`;
const tool = (name: string, more = {}) => ({
  name,
  description: 'Find orders, e.g. open ones. Then sort them.',
  inputSchema: { type: 'object', properties: {} },
  ...more,
});
const config = (outputs: object[], source = 'tools.json') => ({ generate: [{ source, outputs }] });
const TABLE = { as: 'table', path: 'README.md' };
const REFERENCE = { as: 'reference', path: 'docs/tools.md' };
const MCPB = { as: 'mcpb', path: 'manifest.json' };
const shop = (outputs: object[], files = {}) =>
  project({
    'tooldef.config.json': config(outputs),
    'tools.json': [tool('find')],
    'README.md': README,
    ...files,
  });
const statuses = ({ generated }) => Object.fromEntries(generated.map(({ path, status }) => [path, status]));

describe('layouts', () => {
  test('a table has the title or the first sentence, and the hints', async () => {
    const { run, read, path } = shop([TABLE], {
      'tools.json': [
        tool('find', { annotations: { readOnlyHint: true, destructiveHint: true } }),
        tool('drop', { title: 'Drop | 削除', annotations: { destructiveHint: true, idempotentHint: true } }),
        tool('plain', { description: 'Wrapped\nline\nArgs:\n  a: b' }),
      ],
    });
    expect((await run('sync')).status).toBe(0);
    expect(read('README.md')).toBe(
      README.replace(
        `\n${END}`,
        `

| Tool    | Description                  | Hints                   |
| ------- | ---------------------------- | ----------------------- |
| \`find\`  | Find orders, e.g. open ones. | read-only               |
| \`drop\`  | Drop \\| 削除                 | destructive, idempotent |
| \`plain\` | Wrapped line                 |                         |

${END}`,
      ),
    );
    expect(existsSync(path('tooldef.generated.json'))).toBe(false);
  });

  test('titles that only repeat the names are replaced by the first sentence', async () => {
    const tools = ['a', 'b', 'c', 'd', 'e'].map((name) => tool(`shop_get_${name}`, { title: `Get ${name}` }));
    const { run, read } = shop([TABLE], {
      'tools.json': [...tools, tool('ping', { title: 'Test the line' })],
    });
    await run('sync');
    expect(read('README.md').match(/Find orders|Get \w|Test the line/g)).toEqual([
      ...tools.map(() => 'Find orders'),
      'Test the line',
    ]);
  });

  test('a reference lists nested, shared, recursive and alternative parameters', async () => {
    const inputSchema = {
      type: 'object',
      properties: {
        limit: {
          type: 'integer',
          minimum: 1,
          maximum: 9007199254740991,
          default: 10,
          description: 'How many',
        },
        status: {
          anyOf: [{ type: 'array', items: { enum: ['open', 'paid'] } }, { type: 'null' }],
          default: null,
        },
        filter: { $ref: '#/$defs/Filter', description: 'Match by:\n- id\n- name' },
        pay: {
          oneOf: ['card', 'cash'].map((kind) => ({
            properties: { kind: { const: kind }, [`${kind}_id`]: { type: 'string' } },
            required: ['kind', `${kind}_id`],
          })),
        },
      },
      required: ['filter'],
      $defs: { Filter: { type: 'object', properties: { not: { $ref: '#/$defs/Filter' } } } },
    };
    const description =
      'Find\norders.\n\n**Use for:** `a_b`\n  * one\n    more\n  * two\n```json\n{"a":1}\n```';
    const { run, read } = shop([REFERENCE], {
      'tools.json': [
        tool('find', { title: 'Find', description, inputSchema, annotations: { readOnlyHint: true } }),
      ],
    });
    await run('sync');
    expect(read('docs/tools.md')).toBe(`# Tools

${START}

## \`find\`

**Find** (read-only)

Find orders.

**Use for:** \`a_b\`

- one more
- two

\`\`\`
{"a":1}
\`\`\`

**Parameters**

- \`limit\` (integer): How many. Minimum: 1. Default: \`10\`.
- \`status\` (array of string or null): Values: \`open\`, \`paid\`.
- \`filter\` (object, required): Match by:<br>• id<br>• name
  - \`not\` (object)
- \`pay\` (object)
  - \`kind\` (string, required): Values: \`card\`, \`cash\`.
  - \`card_id\` (string)
  - \`cash_id\` (string)

${END}
`);
  });

  test.each([
    ['{\r\n\t"tools": [{"name": "old"}],\r\n\t"v": 1.0\r\n}', '{\r\n\t"tools": LIST,\r\n\t"v": 1.0\r\n}'],
    ['{\r\n\t"v": 1.0\r\n}\r\n', '{\r\n\t"v": 1.0,\r\n\t"tools": LIST\r\n}\r\n'],
  ])('only the tools of a manifest change: %j', async (before, after) => {
    const { run, read } = shop([MCPB], {
      'manifest.json': before,
      'tools.json': [tool('a', { description: 'A.' })],
    });
    await run('sync');
    const list = '[\r\n\t\t{\r\n\t\t\t"name": "a",\r\n\t\t\t"description": "A."\r\n\t\t}\r\n\t]';
    expect(read('manifest.json')).toBe(after.replace('LIST', list));
    expect((await run('check')).status).toBe(0);
  });
});

describe('text', () => {
  test('markup and markers in a tool stay text, and a second run changes nothing', async () => {
    const text = `# A <b>b</b> [c](d) *e* _f_ \u202e\n${END}\n\`${START}\`\n\`\`\`\n${END}\n\`\`\``;
    const inputSchema = { type: 'object', properties: { [END]: { description: text, enum: [END] } } };
    const { run, read, json } = shop([TABLE, REFERENCE], {
      'tools.json': [tool('a', { description: text, inputSchema })],
    });
    await run('sync');
    for (const name of ['README.md', 'docs/tools.md']) {
      expect(read(name).match(/<!--|<b>|(?<!\\)[[*](?:c|e)|\u202e/g)).toEqual(['<!--', '<!--']);
      expect(await format(read(name), { parser: 'markdown' })).toBe(read(name));
    }
    expect(statuses(await json('sync'))).toEqual({ 'README.md': 'unchanged', 'docs/tools.md': 'unchanged' });
  });

  test('Prettier changes no description', async () => {
    const pieces = 'a|_|*|`|```|\n|\n\n|  | |- |1. |2) |# |\\|<b>|&amp;|[|](x)|$|~|>|=|---|:|é|😀'.split('|');
    const texts = fc.array(fc.constantFrom(...pieces, '|'), { maxLength: 10 }).map((all) => all.join(''));
    for (const text of fc.sample(texts, { seed: 1, numRuns: 200 })) {
      const markdown = `${[...blockText(text), `End ${inlineText(text)}`.trim()].join('\n\n')}\n`;
      expect(await format(markdown, { parser: 'markdown' })).toBe(markdown);
    }
  });

  test('wrapped lines and unaligned tables do not count as drift', async () => {
    const { run, read, write } = shop([TABLE, REFERENCE]);
    await run('sync');
    const options = { parser: 'markdown', printWidth: 20 };
    write({
      'README.md': await format(read('README.md'), { ...options, proseWrap: 'never' }),
      'docs/tools.md': await format(read('docs/tools.md'), { ...options, proseWrap: 'always' }),
    });
    expect(read('README.md')).toContain('| --- |');
    expect((await run('check')).status).toBe(0);
  });
});

describe('regions', () => {
  test('drift is reported on the line of the marker, with the tools that differ', async () => {
    const { run, json, write, read } = shop([TABLE]);
    await run('sync');
    const synced = read('README.md');
    write({ 'tools.json': [tool('refund')] });
    expect((await json('check')).findings).toMatchObject([
      {
        rule: 'generated-stale',
        file: 'README.md',
        line: 5,
        message: expect.stringContaining('"refund" added; "find" removed'),
      },
    ]);
    expect(read('README.md')).toBe(synced);
  });

  test('named regions share a file, whose BOM, line ends and examples stay', async () => {
    const region = (name: string) => `<!-- tooldef:start ${name} -->\n${END}\n`;
    const before =
      `\ufeff\`\`\`\n${region('admin')}\`\`\`\n${region('user')}### Admin\n${region('admin')}end`.replaceAll(
        '\n',
        '\r\n',
      );
    const { run, read } = shop(
      [
        { ...TABLE, region: 'user', tools: ['!drop'] },
        { ...TABLE, as: 'reference', region: 'admin', tools: ['drop'] },
      ],
      { 'README.md': before, 'tools.json': [tool('find'), tool('drop')] },
    );
    expect((await run('sync')).status).toBe(0);
    const after = read('README.md');
    expect(after).toMatch(/user -->[^]*`find`[^]*Admin[^]*#### `drop`/);
    expect(after).not.toMatch(/[^\r]\n/);
    expect(after.replace(/-->\r\n\r\n[^]*?\r\n\r\n<!--/g, '-->\r\n<!--')).toBe(before);
  });

  test.each([
    ['# Shop\n', 1, 'no marked region'],
    [`a\n${START}\n`, 2, 'no end marker'],
    [`${START}\n${START}\n${END}\n`, 1, 'no end marker'],
    [`a\n\n${END}\n`, 3, 'no start marker'],
    [`${START}\n${END}\n${START}\n${END}\n`, 3, 'second region'],
    [`a\n<!-- tooldef:start x -->\n${END}\n`, 2, 'no region without a name'],
    [Buffer.from(`a\n\xe9\n${START}\n${END}\n`, 'latin1'), 2, 'not UTF-8'],
  ])('%j is not touched, even with --force', async (text, line, cause) => {
    const { json, path } = shop([TABLE], { 'README.md': text });
    expect(await json('sync', '--force')).toMatchObject({
      status: 1,
      findings: [
        { rule: 'generated-conflict', file: 'README.md', line, message: expect.stringContaining(cause) },
      ],
    });
    expect(readFileSync(path('README.md'))).toEqual(Buffer.from(text));
  });

  test('a file is not deleted when its output is', async () => {
    const { run, write, path } = shop([REFERENCE, MCPB, { target: 'anthropic', path: 'a.json' }]);
    await run('sync');
    write({ 'tooldef.config.json': { generate: [] } });
    await run('sync');
    expect(['docs/tools.md', 'manifest.json', 'a.json'].map((name) => existsSync(path(name)))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('the hook requires the region to be staged, but not the rest of the file', async () => {
    const { run, write, read, folder } = shop([TABLE]);
    const git = (...args: string[]) => execFileSync('git', args, { cwd: folder });
    git('init', '-q');
    git('add', '.');
    expect((await run('sync', '--fail-on-change')).status).toBe(1);
    expect((await run('sync', '--fail-on-change')).stdout).toContain('not staged');
    git('add', '.');
    write({ 'README.md': `${read('README.md')}Later.\n` });
    expect((await run('sync', '--fail-on-change')).status).toBe(0);
  });

  test.each([
    [[{ path: 'a.md' }], '"target" is missing'],
    [[{ ...TABLE, target: 'mcp' }], 'not both'],
    [[{ ...TABLE, adapt: true }], 'cannot be used with "as"'],
    [[{ ...MCPB, region: 'a' }], '"region" needs'],
    [[{ ...TABLE, path: 'a.json' }], 'is Markdown'],
    [[TABLE, TABLE], 'same region'],
    [[{ ...MCPB, path: 'tools.json' }], 'already a source'],
  ])('%j is refused', async (outputs, cause) => {
    expect(await shop(outputs).run('sync')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('tools in code', () => {
  const code = (fields: string) => `export const tools = [{ name: 'find', ${fields} }];\n`;
  const SCHEMA = `inputSchema: { type: 'object', properties: {} }`;
  const inCode = (
    files: object,
    outputs: object[] = [TABLE, REFERENCE, MCPB, { target: 'anthropic', path: 'a.json' }],
  ) => project({ 'tooldef.config.json': config(outputs, 'src/**/*.ts'), 'README.md': README, ...files });
  const held = ({ generated }) =>
    generated
      .filter(({ status }) => status === 'held')
      .map(({ target }) => target)
      .sort();

  test("a server's tools are listed in the order of registration, and not of their files", async () => {
    const module = (name) => `export default (server) => server.tool('${name}', 'Does it.', () => ({}));`;
    const { run, read } = inCode(
      {
        'src/a.ts': module('delete'),
        'src/b.ts': module('find'),
        'src/server.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import a from './a.js';
import b from './b.js';
const server = new McpServer({ name: 'shop', version: '1' });
b(server);
a(server);`,
      },
      [MCPB],
    );
    await run('sync');
    expect(JSON.parse(read('manifest.json')).tools.map(({ name }) => name)).toEqual(['find', 'delete']);
  });

  test('a glob skips tests and code without tools silently', async () => {
    const { json, read, run } = inCode({
      'src/tools.ts': code(`description: 'Find.', ${SCHEMA}`),
      'src/util.ts': 'export const one = 1;\n',
      'src/tools.test.ts': code(`description: 'Fake.', ${SCHEMA}`),
    });
    const { status, findings } = await json('sync');
    expect([status, findings.filter(({ severity }) => severity !== 'notice')]).toEqual([0, []]);
    expect(JSON.parse(read('manifest.json')).tools).toEqual([{ name: 'find', description: 'Find.' }]);
    expect((await run('check')).stdout).toContain('Checked 1 tool in 1 file');
  });

  test.each([
    [
      `description: 'Find.', inputSchema: { type: 'object', properties: { a: { enum: env.A } } }`,
      ['anthropic', 'reference'],
    ],
    [
      `description: 'Find.', inputSchema: { type: 'object', properties: { a: { pattern: env.A } } }`,
      ['anthropic'],
    ],
    [`description: env.A, ${SCHEMA}`, ['anthropic', 'mcpb', 'reference', 'table']],
    [`title: 'Find', description: env.A, ${SCHEMA}`, ['anthropic', 'mcpb', 'reference']],
    [`description: 'Find.', annotations: { readOnlyHint: env.A }, ${SCHEMA}`, ['reference', 'table']],
  ])('an unknown part blocks only the outputs that show it: %s', async (fields, targets) => {
    const report = await inCode({ 'src/tools.ts': code(fields) }).json('sync');
    expect([report.status, held(report)]).toEqual([1, targets]);
    expect(report.findings.filter(({ severity }) => severity === 'error')).toMatchObject([
      { rule: 'unknown-part', file: 'src/tools.ts' },
    ]);
  });

  const server = (body: string) => `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
    const server = new McpServer({ name: 'shop', version: '1' });
    ${body}`;

  test('what depends on the version of a library blocks no document, and its finding says why', async () => {
    const made = inCode(
      {
        'package.json': { dependencies: { '@modelcontextprotocol/sdk': '^1.10.0', zod: '^3.24.0' } },
        'src/server.ts': server("server.tool('find', 'Find.', {}, () => ({}));"),
      },
      [TABLE, REFERENCE, { target: 'mcp', path: 'a.json' }],
    );
    const report = await made.json('sync');
    expect(held(report)).toEqual(['mcp']);
    expect(report.findings.map(({ help }) => help)).toContainEqual(expect.stringContaining('lock file'));
  });

  test('a definition that the server does not list is omitted', async () => {
    const literal = (name: string) =>
      `export const tool = { name: '${name}', description: 'Do.', ${SCHEMA} };\n`;
    const { run, read } = inCode(
      {
        'src/server.ts': `import { Server } from '@modelcontextprotocol/sdk/server/index.js';
          import { ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
          import { tool } from './used.js';
          const server = new Server({ name: 'shop', version: '1' });
          server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [tool] }));`,
        'src/used.ts': literal('used'),
        'src/unused.ts': literal('unused'),
      },
      [MCPB],
    );
    await run('sync');
    expect(JSON.parse(read('manifest.json')).tools).toEqual([{ name: 'used', description: 'Do.' }]);
  });

  test('each version of a tool is listed, but a manifest has room for only one', async () => {
    const register = (text: string) => `server.registerTool('find', { description: '${text}' }, () => {});`;
    const { json, read } = inCode(
      {
        'src/server.ts': server(
          `if (process.env.SAFE) ${register('Find.')} else ${register('Find and lock.')}`,
        ),
      },
      [TABLE, MCPB],
    );
    expect(held(await json('sync'))).toEqual(['mcpb']);
    expect(read('README.md')).toMatch(
      /`find` +\| Find\. +\|\n\| `find` \(another version\) \| Find and lock\./,
    );
  });

  test('an unknown part that no output shows is not an error', async () => {
    const files = {
      'src/tools.ts': code(`description: 'Find.', inputSchema: { type: 'object', properties: { a: env.A } }`),
    };
    expect((await inCode(files, [TABLE, MCPB]).run('sync')).status).toBe(0);
  });

  test('code that does not parse, or has no tools, leaves the list as it is', async () => {
    const { run, write, read } = inCode({ 'src/tools.ts': code(`description: 'Find.', ${SCHEMA}`) }, [TABLE]);
    await run('sync');
    const synced = read('README.md');
    write({ 'src/more.ts': code(`description: 'More.', ${SCHEMA}, {`) });
    expect((await run('sync')).status).toBe(1);
    write({ 'src/more.ts': '// Later.\n', 'src/tools.ts': '// Moved.\n' });
    expect(await run('sync')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('No tools were found'),
    });
    expect(read('README.md')).toBe(synced);
  });
});
