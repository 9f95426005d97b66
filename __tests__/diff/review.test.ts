import { describe, expect, test } from '@jest/globals';
import { diff } from '../../src/index.js';
import { commitAll } from '../support/git.js';
import { project } from '../support/project.js';

const TEXT = { type: 'string' };
const tool = (name: string, description = 'Do it.', properties = {}, more = {}) => ({
  name,
  description,
  inputSchema: { type: 'object', properties },
  ...more,
});
const hinted = (annotations: object) => [tool('a', 'Do it.', {}, { annotations })];
const shown = async (before: unknown, after: unknown, ...args: string[]) =>
  (await project({ 'old.json': before, 'new.json': after }).run('diff', 'old.json', 'new.json', ...args))
    .stdout;

test.each([
  [true, 'minor'],
  [{}, 'minor'],
  [TEXT, 'major'],
])('a new optional parameter beside "additionalProperties": %j is %s', (additionalProperties, semver) => {
  const open = (properties) => [
    tool('a', 'Do it.', {}, { inputSchema: { type: 'object', properties, additionalProperties } }),
  ];
  expect(diff(open({ a: TEXT }), open({ a: TEXT, b: { type: 'integer' } })).summary.semver).toBe(semver);
});

test('a tool with conditional versions is counted once', async () => {
  const made = project({
    'server.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
const server = new McpServer({ name: 'shop', version: '1' });
server.tool('find', 'Find.', process.env.SLIM ? { a: z.string() } : { a: z.number(), b: z.number() }, () => ({}));`,
  });
  commitAll(made.folder);
  expect(await made.json('diff', '--base', 'HEAD')).toMatchObject({
    summary: { toolsAfter: 1 },
    largest: [{ tool: 'find' }],
  });
});

describe('review', () => {
  test('a hint that many tools gain is one entry for people, which names them all', async () => {
    const names = Array.from({ length: 20 }, (_, i) => `get_${i}`);
    const [before, after] = [{}, { readOnlyHint: true }].map((annotations) =>
      names.map((name) => tool(name, 'Do it.', {}, { annotations })),
    );
    expect(diff(before, after).changes).toHaveLength(20);
    for (const format of ['text', 'markdown']) {
      const output = await shown(before, after, '--format', format);
      expect(output.match(/is now true; it was false by default/g)).toHaveLength(1);
      expect(names.filter((name) => !output.includes(name))).toEqual([]);
      expect(output).toContain('20 changes need a review');
    }
  });

  test.each([
    [{}, { readOnlyHint: true }, 1],
    [{ destructiveHint: true }, { destructiveHint: false }, 1],
    [{}, { openWorldHint: false }, 1],
    [{}, { readOnlyHint: true, destructiveHint: false, openWorldHint: false }, 1],
    [{ readOnlyHint: true }, { readOnlyHint: true, destructiveHint: false }, 0],
    [{ readOnlyHint: true }, { destructiveHint: false }, 0],
    [{ destructiveHint: false }, {}, 0],
    [{}, { idempotentHint: true }, 0],
  ])('hints from %j to %j: %i', (before, after, review) => {
    expect(diff(hinted(before), hinted(after)).summary).toMatchObject({
      review,
      breaking: 0,
      semver: 'patch',
    });
  });

  test.each([
    [{ destructiveHint: true }, true],
    [{}, true],
    [{ destructiveHint: false }, undefined],
    [{ readOnlyHint: true }, undefined],
  ])('a new tool with %j: %s', (annotations, review) => {
    const { changes } = diff([tool('old')], [tool('old'), ...hinted(annotations)]);
    expect(changes.map((change) => change.review)).toEqual([review]);
  });

  test('a format without hints has nothing to review', () => {
    const tools = ['a', 'b'].map((name) => ({ name, description: name, input_schema: { type: 'object' } }));
    expect(diff(tools.slice(0, 1), tools).summary).toMatchObject({ compatible: 1, review: 0 });
  });

  test('it comes first, and is annotated without failing', async () => {
    const [before, after] = [
      [tool('z', 'Z.', { id: TEXT }), ...hinted({})],
      [tool('z', 'Z.'), ...hinted({ readOnlyHint: true })],
    ];
    expect(await shown(before, after, '--format', 'markdown')).toMatch(/;review[^]*<\/table>[^]*;breaking/);
    expect(
      await shown(hinted({}), hinted({ readOnlyHint: true }), '--format', 'github', '--fail-on-breaking'),
    ).toMatch(/^::notice .*needs-review/);
  });
});

test.each([
  ['none', tool('a')],
  ['patch', tool('a', 'Do it now.')],
  ['minor', tool('a', 'Do it.', { id: TEXT })],
  ['major', tool('b')],
])('semver is %s', (semver, after) => {
  expect(diff([tool('a')], [after]).summary.semver).toBe(semver);
});

test('a keyword that JSON Schema lacks is compared', () => {
  const { changes } = diff(
    [tool('a', 'A.', { id: { ...TEXT, optional: true } })],
    [tool('a', 'A.', { id: TEXT })],
  );
  expect(changes).toMatchObject([
    { kind: 'keyword-changed', breaking: false, message: expect.stringContaining('"optional"') },
  ]);
});

test('one edit of a shared definition is one entry, under any parameter name', async () => {
  const common = (values: string[]) => ({ 'common.json': { $defs: { Currency: { enum: values } } } });
  const currency = { $ref: 'common.json#/$defs/Currency' };
  const { folder, write, json, run } = project({
    ...common(['EUR', 'GBP']),
    'tools.json': [
      tool('a', 'A.', { from: currency, to: currency }),
      tool('b', 'B.', { from: currency }),
      tool('c'),
    ],
  });
  commitAll(folder);
  write(common(['EUR']));
  expect(await json('diff', '--base', 'HEAD')).toMatchObject({
    changes: [
      {
        kind: 'enum-value-removed',
        file: 'common.json',
        tool: 'a',
        tools: ['a', 'b'],
        parameters: ['from', 'to'],
      },
    ],
    summary: { breaking: 1 },
  });
  expect((await run('diff', '--base', 'HEAD')).stdout).toContain('also in: "b"');
});

describe('a removed tool', () => {
  const READS = { annotations: { readOnlyHint: true } };
  const repo = { owner: TEXT, repo: TEXT, number: TEXT };
  const before = [
    tool('ping', 'Check the connection.'),
    tool('get_issue_comments', 'Fetch the comments on an issue.', repo),
    tool('list_issue_labels', 'Show which labels are attached.', repo),
  ];
  const merged = tool(
    'issue_read',
    'Read information about one issue.',
    { method: { enum: ['get_comments', 'list_labels'] }, page: TEXT, size: TEXT, ...repo },
    READS,
  );
  const after = [tool('search_code', 'Search source code.', { query: TEXT }, READS), merged];

  test('is shown with its old line and the line of the tool that it was merged into', async () => {
    const related = diff(before, after).changes.map(({ tool, related = [], replaces }) => [
      tool,
      replaces ?? related.map((each) => `${each.kind} ${each.tool}`),
    ]);
    expect(Object.fromEntries(related)).toEqual({
      ping: ['old-definition ping'],
      get_issue_comments: ['replacement issue_read'],
      list_issue_labels: ['replacement issue_read'],
      issue_read: ['get_issue_comments', 'list_issue_labels'],
      search_code: [],
    });
    const order = [...(await shown(before, after)).matchAll(/(\w+): The tool was/g)].map(([, name]) => name);
    expect(order).toEqual(['get_issue_comments', 'list_issue_labels', 'issue_read', 'ping', 'search_code']);
  });

  test('is not renamed to a tool that others were merged into too', () => {
    const reads = ['comments', 'labels'].map((part) =>
      tool(`get_issue_${part}`, `Get the ${part} of an issue.`, repo),
    );
    const all = tool('get_issue', 'Get the comments of an issue.', {
      part: { enum: ['comments', 'labels'] },
      ...repo,
    });
    const { changes } = diff(reads, [all]);
    expect(changes.map(({ kind }) => kind).sort()).toEqual(['tool-added', 'tool-removed', 'tool-removed']);
    expect(new Set(changes.filter(({ inBase }) => inBase).map(({ pointer }) => pointer)).size).toBe(2);
  });

  test('is replaced by an unchanged tool that has its name as a value', () => {
    const runs = tool('runs', 'Act.', { method: { enum: ['cancel_run'] } });
    expect(diff([runs, tool('cancel_run')], [runs]).changes).toMatchObject([
      { related: [{ kind: 'replacement', tool: 'runs' }] },
    ]);
  });

  test.each([
    ['removed', []],
    ['renamed', [tool('find_orders', 'List the orders.')]],
  ])('is shown with each description that still names it: %s', async (_, more) => {
    const refund = tool('refund', 'Refund. Not list_orders_v2.', {
      id: { description: 'From list_orders.' },
    });
    const versions = [
      [refund, tool('list_orders', 'List the orders.')],
      [refund, ...more],
    ] as const;
    expect((await shown(...versions)).match(/still named by.*/g)).toEqual([
      'still named by: a description of "refund" at new.json:9:32',
    ]);
    expect(await shown(...versions, '--format', 'github')).toMatch(
      /::notice .*line=9.*still names "list_orders"/,
    );
  });
});

test.each([
  ['renamed', "'find'", { 'a.ts': 'process.env.NAME' }],
  ['renamed back', 'process.env.NAME', { 'a.ts': "'find'" }],
  ['moved', "'find'", { 'a.ts': undefined, 'b.ts': 'process.env.NAME' }],
])('no breaking change depends on a name that is only known at run time: %s', async (_, before, after) => {
  const code = (
    name?: string,
    description = 'Find.',
  ) => `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
    const server = new McpServer({ name: 'shop', version: '1' });
    ${name ? `server.registerTool(${name}, { description: '${description}' }, () => {});` : ''}`;
  const { folder, write, json } = project({ 'a.ts': code(before) });
  commitAll(folder);
  for (const [file, name] of Object.entries(after))
    write({ [file]: code(name, file === 'b.ts' ? 'Look up.' : undefined) });
  const { summary } = await json('diff', '--base', 'HEAD');
  expect([summary.breaking, summary.unsure > 0]).toEqual([0, true]);
});

test('tools that a wrapper registers are each on their own line', async () => {
  const code = (...names: string[]) => `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
    const server = new McpServer({ name: 'shop', version: '1' });
    const tool = (name, description) => server.registerTool(name, { description, inputSchema: {} }, () => {});
    ${names.map((name) => `tool('${name}', 'Do ${name}.');`).join('\n')}`;
  const { folder, write, json } = project({ 'a.ts': code('a') });
  commitAll(folder);
  write({ 'a.ts': code('a', 'b', 'c') });
  expect((await json('diff', '--base', 'HEAD')).changes).toMatchObject([
    { tool: 'b', line: 5 },
    { tool: 'c', line: 6 },
  ]);
});
