import { describe, expect, test } from '@jest/globals';
import { annotationsAsCode } from '../../src/core/rules/hints.js';
import { lint } from '../../src/index.js';
import { project } from '../support/project.js';
import { briefly as brieflyInFile, mcp, object, text } from '../support/tools.js';

const READS = { readOnlyHint: true };

const tool = (name, description = 'Does it.', rest = {}) =>
  mcp(object({}), { name, description, annotations: READS, ...rest });
const found = (rule, tools, targets = []) =>
  lint(tools, { targets }).findings.filter((each) => each.rule === rule);
const briefly = (tools, targets = []) =>
  lint(tools, { targets }).findings.map(({ severity, rule, pointer }) => `${severity} ${rule} ${pointer}`);

async function underlined(name, content, rule) {
  const { findings } = await project({ [name]: content }).json('check', name);
  return findings
    .filter((each) => each.rule === rule)
    .map(
      ({ line, column, endColumn }) =>
        `${line}:${content.split(/\r?\n/)[line - 1].slice(column - 1, endColumn - 1)}`,
    );
}

describe('unknown-tool-reference', () => {
  const shop = (description) => [
    tool('shop_list_orders', 'List orders.', {
      inputSchema: object({ get_all: { ...text, enum: ['list_items'] } }),
    }),
    tool('shop_get_order'),
    tool('shop_refund', description),
  ];
  const references = (description) => found('unknown-tool-reference', shop(description));

  test.each([
    ['Use the list_orders tool first.', 'shop_list_orders'],
    ['The id comes from `get_order`.', 'shop_get_order'],
    ['Call shop_list_order first.', 'shop_list_orders'],
    ["Use 'shop-get-order' first.", 'shop_get_order'],
    ['Use listOrders first.', 'shop_list_orders'],
    ['See shop_get_order/get_orders.', 'shop_get_order'],
  ])('%s means %s', (description, meant) => {
    expect(references(description)).toMatchObject([
      { severity: 'warning', help: `Did you mean "${meant}"?` },
    ]);
  });

  test.each([
    'Use shop_list_orders first.',
    'Use get_all or list_items.',
    'Sort using create_time.',
    'Returns order_id and list_price.',
    'A read-only tool. Use the command-line tool or the GitHub tool.',
    'Calls the listOrders API.',
    'Use the read_file tool, if available.',
    'Replaces list_orders.',
    'Pass list_orders=true.',
    "Mode 'get_order': fetch one. A miss in 'get_order' is an error.",
    'Use the shop_list_* tools.',
    'See https://example.com/docs/list_orders or src/list_orders.py.',
    'Uses LIST_ORDERS from the environment.',
  ])('%s is not reported', (description) => expect(references(description)).toEqual([]));

  test('a shared prefix alone makes no name similar', () => {
    expect(references('Use the shop_find_customer tool.')).toMatchObject([
      { help: expect.not.stringContaining('similar') },
    ]);
  });

  test('a first word that only one tool has is no prefix', () => {
    const tools = [tool('unlock_merge_request'), tool('topics', 'The topics are: merge_requests, issues.')];
    expect(found('unknown-tool-reference', tools)).toEqual([]);
  });

  test('a name that resembles no other is a notice in a data file, with the most similar name', () => {
    expect(references('Use the find_order_by_email tool.')).toMatchObject([
      { severity: 'notice', help: expect.stringContaining('The most similar name is "shop_get_order"') },
    ]);
  });

  test('knows the tools of the other sources of an output', async () => {
    const { findings } = await project({
      'a.json': shop('Use the find_customer tool.'),
      'b.json': [tool('find_customer')],
      'tooldef.config.yaml':
        'generate: [{source: [a.json, b.json], outputs: [{target: anthropic, path: out.json}]}]',
    }).json('sync');
    expect(findings).toEqual([]);
  });

  test('points at the name inside a folded string, with any line ending', async () => {
    const yaml = `- { name: shop_list_orders, description: List., inputSchema: { type: object } }
- name: shop_refund
  description: >
    Refund an order. It's final.
    Use list_orders first.
  inputSchema: { type: object }
`;
    for (const content of [yaml, yaml.replaceAll('\n', '\r\n')])
      expect(await underlined('t.yaml', content, 'unknown-tool-reference')).toEqual(['5:list_orders']);
  });
});

describe('contradictory-hints', () => {
  const choice = (name, values) => ({ inputSchema: object({ [name]: { ...text, enum: values } }) });
  const kept = { annotations: { destructiveHint: false } };

  test.each([
    [tool('delete_note', 'Deletes a note. It cannot be restored.'), 'readOnlyHint'],
    [tool('jira_create_issue', 'Create an issue.'), 'readOnlyHint'],
    [
      tool('kube_context', 'List, get or set the context.', choice('operation', ['list', 'set'])),
      'readOnlyHint',
    ],
    [tool('dropTable', 'Permanently drop a table.', kept), 'destructiveHint'],
    [tool('search', 'Search.', { annotations: { ...READS, destructiveHint: true } }), 'destructiveHint'],
  ])('%j', (each, hint) =>
    expect(briefly(each)).toEqual([`warning contradictory-hints /annotations/${hint}`]),
  );

  test.each([
    tool('list_deleted_notes', 'List deleted notes.'),
    tool('preview_delete', 'Delete nothing, but show what would go.'),
    tool('delete_help', 'Explains how to delete a note.'),
    tool('create_chart', 'Create a chart.'),
    tool('delete_rows', 'Delete rows in a dry run.'),
    tool('audit_events', 'Events of the last week.', choice('action', ['create', 'delete'])),
    tool('delete_note', 'Delete a note by moving it to the trash.', kept),
    tool('update_note', 'Update a note.', kept),
  ])('$name: $description is not reported', (each) => expect(briefly(each)).toEqual([]));

  test('respects stored settings for the rule that used to report two opposite hints', async () => {
    const yaml = (comment) =>
      `name: a\ndescription: A.\ninputSchema: {type: object}\nannotations: {readOnlyHint: true, destructiveHint: true} ${comment}`;
    const check = (files) => project(files).json('check');
    expect((await check({ 't.yaml': yaml('') })).findings).toMatchObject([
      { fingerprint: '9595f35f6f18680a' },
    ]);
    expect((await check({ 't.yaml': yaml('# tooldef-ignore: mcp-annotation') })).findings).toEqual([]);
    const config = 'rules: {mcp-annotation: off}';
    expect((await check({ 't.yaml': yaml(''), 'tooldef.config.yaml': config })).findings).toEqual([]);
  });
});

describe('missing-hints', () => {
  const bare = (name) => mcp(object({}), { name });
  const tools = [tool('search'), bare('list_notes'), bare('add_note')];

  test.each([
    [{ tools }, []],
    [tools, ['mcp-clients']],
  ])('is one notice for a server', (list, targets) => {
    expect(found('missing-hints', list, targets)).toMatchObject([
      { severity: 'notice', tool: 'list_notes', message: expect.stringMatching(/^2 tools have no hints/) },
    ]);
  });

  test('is not reported for a plain list that may be no server, nor for a single tool', () => {
    expect(found('missing-hints', tools, ['anthropic'])).toEqual([]);
    expect(found('missing-hints', bare('search'), ['mcp-clients'])).toEqual([]);
  });

  test("counts a tool that reads and has a library's defaults", () => {
    const annotations = {
      readOnlyHint: false,
      destructiveHint: true,
      idempotentHint: false,
      openWorldHint: true,
    };
    const list = ['get_note', 'delete_note'].map((name) => tool(name, 'A note.', { annotations }));
    expect(found('missing-hints', { tools: list })).toMatchObject([
      { message: expect.stringContaining('"get_note" has only the default hints') },
    ]);
  });
});

describe('hidden-characters', () => {
  test.each([
    ['a\u200bb', 'has an invisible character: \\u200b'],
    ['a\u200db', '\\u200d'],
    ['a\u202eb', 'a bidirectional control character'],
    ['שלום \u202e', '\\u202e'],
    ['\x1b[8mhidden\x1b[0m', 'has 2 hidden characters: \\u001b\\u001b'],
    ['Add.\u{e0068}\u{e0069}', 'hides the text "hi"'],
    ['😀\ufe00\u{e0101}\u{e0102}', '\\udb40\\udd01'],
  ])('%j', (description, message) => {
    expect(found('hidden-characters', tool('a', description))).toMatchObject([
      { severity: 'warning', message: expect.stringContaining(message) },
    ]);
  });

  test.each([
    '⚠️ Careful\twith\r\nthis: é, 日本語, \u00a0',
    '👩🏽\u200d💻 🏳️\u200d🌈 1️⃣',
    '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
    'می\u200cخواهم \u200eAPI',
    'क्\u200dष',
    'ค้นหา\u200bข้อมูล',
  ])('%j is not reported', (description) => expect(briefly(tool('a', description))).toEqual([]));

  test('reads names, titles and values, but lets a value be a separator', () => {
    const hidden = 'a\u200b';
    const schema = object({ [hidden]: { ...text, title: hidden, enum: ['\x1f', hidden], default: hidden } });
    const all = tool('a', 'A.', { inputSchema: schema, annotations: { title: hidden } });
    expect(
      found('hidden-characters', all)
        .map(({ pointer }) => pointer.split('/').at(-1))
        .sort(),
    ).toEqual(['1', hidden, 'default', 'title', 'title']);
  });

  test('points at the character or its escape, and prints it escaped', async () => {
    const json = (character) =>
      `{"name": "a", "inputSchema": {"type": "object"},\n"description": "One\\ntwo${character}."}`;
    expect(await underlined('t.json', json('\\u200b'), 'hidden-characters')).toEqual(['2:\\u200b']);
    const { stdout } = await project({ 't.json': json('\u{e0041}') }).run('check', 't.json');
    expect(stdout).toContain('two\\udb40\\udc41.');
  });
});

test.each([
  [{ ui: { resourceUri: 'ui://a', visibility: ['app'] }, 'ui/resourceUri': 'ui://a' }, []],
  [{ ui: { resourceUri: 'https://a' } }, ['error /ui/resourceUri']],
  [{ ui: 'ui://a' }, ['error /ui']],
  [{ ui: { visibility: 'app' } }, ['error /ui/visibility']],
  [{ ui: { visibility: ['app', 'user'] } }, ['error /ui/visibility/1']],
  [{ ui: { resource_uri: 'ui://a', csp: {} } }, ['warning /ui/resource_uri', 'warning /ui/csp']],
  [{ 'ui/resourceUri': 'ui://a' }, ['notice /ui~1resourceUri']],
  [{ ui: { resourceUri: 'ui://a' }, 'ui/resourceUri': 'ui://b' }, ['warning /ui~1resourceUri']],
])('mcp-app-meta for %j', (_meta, expected) => {
  expect(briefly(tool('a', 'A.', { _meta })).map((each) => each.replace('mcp-app-meta /_meta', ''))).toEqual(
    expected,
  );
});

describe('unknown-keyword', () => {
  test.each([
    [{ optional: true }, [], 'Remove it.', true],
    [{ optional: true }, ['a'], 'Remove it, and delete "a" from', false],
    [{ is_required: true }, [], 'list "a" in', false],
    [{ choices: ['x'] }, [], '"enum"', false],
    [{ max: 3 }, [], '"maxLength"', false],
  ])('%j, with %j required', async (keys, required, help, fixable) => {
    const { findings } = await project({
      't.json': mcp(object({ a: { ...text, ...keys } }, { required })),
    }).json('check');
    expect(findings).toMatchObject([
      { rule: 'unknown-keyword', help: expect.stringContaining(help), fixable },
    ]);
  });

  test('ignores extensions, parameters of such a name, and data next to the real keyword', () => {
    const a = { ...text, 'x-optional': true, enumNames: ['X'], enum: ['x'], options: ['X'] };
    expect(briefly(mcp(object({ a, optional: text, min: text })))).toEqual([]);
  });
});

test.each([
  [
    object(object({ a: text }, { required: ['a'], additionalProperties: false })),
    'wrapped-schema /inputSchema/properties',
  ],
  [{ inputSchema: object({ a: text }) }, 'wrapped-schema /inputSchema'],
  [{ name: 'a', description: 'A.', parameters: object({ a: text }) }, 'wrapped-schema /inputSchema'],
  [{ city: 'Paris', days: 3, type: 'daily', where: { country: 'FR' } }, 'not-a-schema /inputSchema'],
  [{ city: 'string' }, 'not-a-schema /inputSchema'],
  [object({ city: 'Paris', days: 3 }), 'not-a-schema /inputSchema/properties'],
  [
    { _def: { typeName: 'ZodObject', catchall: {} }, '~standard': { vendor: 'zod' } },
    'not-a-schema /inputSchema',
  ],
  [{ schema: object({ a: text }), table: text }, 'bare-property-map /inputSchema'],
])('%j has one cause, and so one finding', async (schema, finding) => {
  const errors = (await brieflyInFile(mcp(schema), 'mcp-clients', 'anthropic')).filter((each) =>
    each.startsWith('error'),
  );
  expect(errors).toEqual([`error ${finding}`]);
});

test('parameters named "type" and "properties" are no second wrapping', () => {
  expect(briefly(mcp(object({ type: text, properties: object({ a: text }) })))).toEqual([]);
});

describe('tools in code', () => {
  const server = (body) => `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
const server = new McpServer({ name: 'shop', version: '1' });
const run = async () => ({ content: [] });
const annotations = { title: 'T', readOnlyHint: true };
server.registerTool('shop_list_orders', { description: 'List orders.', annotations }, run);
${body}
`;
  const check = async (body, ...flags) => {
    const { findings } = await project({ 'server.ts': server(body) }).json('check', ...flags);
    return findings.filter(({ rule }) => rule !== 'not-checked');
  };
  const refund = `server.registerTool('shop_refund', { annotations, description: 'Refund an order. ' +
  'Use the find_customer tool.' }, run);`;

  test('a missing tool is a warning on the line of its name, when every name is known', async () => {
    expect(await check(refund)).toMatchObject([
      { rule: 'unknown-tool-reference', severity: 'warning', line: 7, column: 12 },
    ]);
    expect(
      await check(
        `${refund}\nserver.registerTool(process.env.NAME, { description: 'A.', annotations }, run);`,
      ),
    ).toEqual([]);
  });

  test.each([
    'annotations: JSON.parse(process.env.HINTS)',
    "title: 'T', annotations: { ...JSON.parse(process.env.HINTS) }",
    "annotations: { title: process.env.TITLE, readOnlyHint: process.env.MODE === 'read' }",
  ])('nothing is reported as missing with %s', async (fields) => {
    const body = `server.registerTool('shop_refund', { description: 'Refund.', ${fields} }, run);`;
    expect(await check(body)).toEqual([]);
    expect(await check(body, '--target', 'claude-directory')).toEqual([]);
  });

  test('a name is found in the constant that a description is built from', async () => {
    const body = `const TIP = 'Use the find_customer tool.';
server.registerTool('shop_refund', { annotations, description: \`Refund an order. \${TIP}\` }, run);`;
    expect(await check(body)).toMatchObject([{ rule: 'unknown-tool-reference', line: 6, column: 22 }]);
  });

  describe('in several files', () => {
    const module = (name, fields) => `import { z } from 'zod';
import { shared } from './shared.js';
export default (server) => server.registerTool('${name}', { ${fields} }, async () => ({}));`;
    const spread = (a, b) =>
      project({
        'package.json': { dependencies: { '@modelcontextprotocol/sdk': '1.29.0', zod: '3.25.76' } },
        'server.ts': `import a from './a.js';\nimport b from './b.js';\n${server('a(server);\nb(server);')}`,
        'shared.ts': "import { z } from 'zod';\nexport const shared = z.string().describe('An\\u200b id.');",
        'a.ts': module('shop_pay', a),
        'b.ts': module('shop_refund', b),
      }).json('check');

    test('the tools of a server are one list', async () => {
      const { findings } = await spread(
        "description: 'Use shop_refund to undo.'",
        "description: 'Use the shop_undo tool.'",
      );
      expect(findings).toMatchObject([
        { rule: 'missing-hints', tools: ['shop_pay', 'shop_refund'] },
        { rule: 'unknown-tool-reference', file: 'b.ts' },
      ]);
    });

    test('what the library adds to each tool is one finding, with a way out', async () => {
      const fields =
        "description: 'A.', annotations: { readOnlyHint: true }, outputSchema: { id: z.string() }";
      expect((await spread(fields, fields)).findings).toMatchObject([
        {
          rule: 'mcp-output-schema',
          help: expect.stringContaining('version 2'),
          tools: ['shop_pay', 'shop_refund'],
        },
      ]);
    });

    test('a mistake in a schema that they share is one finding', async () => {
      const fields = "description: 'A.', annotations: { readOnlyHint: true }, inputSchema: { id: shared }";
      expect(await spread(fields, fields)).toMatchObject({
        summary: { warnings: 1 },
        findings: [{ rule: 'hidden-characters', file: 'shared.ts', tools: ['shop_pay', 'shop_refund'] }],
      });
    });
  });

  test('help shows the annotation as code', async () => {
    expect(await check("server.registerTool('get_order', { description: 'Get it.' }, run);")).toMatchObject([
      { rule: 'missing-hints', help: expect.stringContaining('annotations: { readOnlyHint: true') },
    ]);
  });
});

describe('directories', () => {
  const annotated = (annotations, rest = {}) =>
    mcp(object({}), { annotations, outputSchema: object({}), ...rest });
  const verdicts = (each, target) =>
    lint(each, { targets: [target] }).findings.map(({ severity, rule }) => `${severity} ${rule}`);
  const ALL = { readOnlyHint: true, destructiveHint: false, openWorldHint: false };

  test.each([
    [{ title: 'T', readOnlyHint: true }, undefined],
    [{ title: 'T', readOnlyHint: false, destructiveHint: true }, undefined],
    [undefined, 'error'],
    [{ title: ' ', readOnlyHint: true }, 'error'],
    [{ title: 'T', readOnlyHint: false }, 'error'],
    [{ title: 'T', destructiveHint: true }, 'warning'],
    [{ title: 'T', readOnlyHint: false, destructiveHint: false }, 'warning'],
  ])('claude-directory with %j', (annotations, severity) => {
    expect(verdicts(annotated(annotations), 'claude-directory')).toEqual(
      severity ? [`${severity} required-annotation`] : [],
    );
  });

  test('chatgpt-directory names the hints that are missing', () => {
    expect(verdicts(annotated(ALL), 'chatgpt-directory')).toEqual([]);
    expect(found('required-annotation', annotated(READS), ['chatgpt-directory'])).toMatchObject([
      { severity: 'error', message: expect.stringContaining('"destructiveHint" or "openWorldHint"') },
    ]);
  });

  test.each([
    ['api_request', ['GET', 'POST'], ['error mixed-http-methods']],
    ['add_monitor', ['GET', 'POST'], ['warning mixed-http-methods']],
    ['api_request', ['GET', 'HEAD'], []],
    ['label', ['get', 'create', 'delete'], []],
  ])('%s with the methods %j', (name, methods, expected) => {
    const inputSchema = object(
      { method: { $ref: '#/$defs/M' } },
      { $defs: { M: { ...text, enum: methods } } },
    );
    const annotations = { title: 'T', readOnlyHint: false, destructiveHint: true };
    expect(verdicts(annotated(annotations, { name, inputSchema }), 'claude-directory')).toEqual(expected);
  });

  const file = (required) =>
    object({ download_url: text, file_id: text, mime_type: text, file_name: text }, { required });
  test.each([
    [{ doc: { type: 'array', items: file(['download_url', 'file_id']) } }, undefined],
    [{ doc: file(['file_id']) }, 'does not require "download_url"'],
    [{ doc: file(['download_url', 'file_id', 'file_name']) }, 'also requires "file_name"'],
    [{ doc: text }, 'does not declare'],
    [{}, 'no such parameter'],
  ])('a file parameter in %j', (properties, problem) => {
    const each = annotated(ALL, { inputSchema: object(properties), _meta: { 'openai/fileParams': ['doc'] } });
    const messages = found('file-parameter', each, ['chatgpt-directory']).map(({ message }) => message);
    expect(messages).toEqual(problem ? [expect.stringContaining(problem)] : []);
  });

  test('are not adapted, and adapting is not offered', async () => {
    const long = annotated({ title: 'T', ...ALL }, { name: 'a'.repeat(65) });
    for (const flags of [[], ['--adapt']]) {
      const { findings } = await project({ 't.json': long }).json(
        'check',
        '--target',
        'claude-directory',
        ...flags,
      );
      expect(findings).toMatchObject([{ rule: 'tool-name', severity: 'error' }]);
      expect(findings[0].adaptable).toBeUndefined();
    }
  });

  test('are not part of mcp-clients', () =>
    expect(found('required-annotation', mcp(), ['mcp-clients'])).toEqual([]));
});

test.each([
  ['t.json', '', '"annotations": {"title": "Go", "destructiveHint": false}'],
  ['t.mts', '', 'annotations: { title: "Go", destructiveHint: false }'],
  ['t.py', '', 'annotations=ToolAnnotations(title="Go", destructiveHint=False)'],
  [
    't.go',
    'import "github.com/mark3labs/mcp-go/mcp"',
    'mcp.WithTitleAnnotation("Go"), mcp.WithDestructiveHintAnnotation(false)',
  ],
  [
    't.go',
    'import "github.com/modelcontextprotocol/go-sdk/mcp"',
    'Annotations: &mcp.ToolAnnotations{Title: "Go", DestructiveHint: jsonschema.Ptr(false)}',
  ],
])('annotations in %s %s', (name, source, code) => {
  expect(annotationsAsCode({ title: 'Go', destructiveHint: false }, { name, text: source })).toBe(code);
});

test('help says from which release go-sdk sends a false readOnlyHint', () => {
  const file = { name: 't.go', text: 'import "github.com/modelcontextprotocol/go-sdk/mcp"' };
  expect(annotationsAsCode({ readOnlyHint: false }, file)).toContain('v1.7.0');
});
