import { symlinkSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { convert } from '../../src/library/convert.js';
import { commitAll } from '../support/git.js';
import { project } from '../support/project.js';
import { closed, mcp, named, object, text } from '../support/tools.js';

const ref = ($ref: string) => ({ $ref });
const address = closed({ street: text });
const common = { $defs: { Address: address, Unused: text } };
const referring = (to: string, name = 'ship') => named(name, closed({ to: ref(to) }));
const placed = (findings: Record<string, unknown>[]) =>
  findings.map(({ rule, file, pointer }) => `${rule} ${file}#${pointer}`);

async function bundled(inputSchema: object, files: Record<string, unknown>) {
  const result = await project({ 'tools/a.json': mcp(inputSchema), ...files }).json(
    'convert',
    'tools/a.json',
    '--to',
    'mcp',
  );
  expect([...result.inputProblems, ...result.outputProblems]).toEqual([]);
  return result.output.inputSchema;
}

describe('a tool gets a copy of', () => {
  test('just what it uses, once, and that is listed', async () => {
    const to = ref('./common.yaml#/$defs/Address');
    const files = project({ 'a.json': mcp(closed({ to, from: to })), 'common.yaml': common });
    const { output, changes } = await files.json('convert', 'a.json', '--to', 'anthropic');
    const local = ref('#/$defs/Address');
    expect(output.input_schema).toEqual(closed({ to: local, from: local }, { $defs: { Address: address } }));
    expect(changes).toMatchObject([{ pointer: '/inputSchema/properties/to/$ref', lossy: false }]);
  });

  test('a chain and a cycle, each path from its own file', async () => {
    const schema = await bundled(object({ a: ref('../shared/a.json') }), {
      'shared/a.json': {
        $schema: 'https://json-schema.org/draft/2020-12/schema',
        $id: 'https://example.com/a',
        ...object({ b: ref('deep/b.json#/B') }),
      },
      'shared/deep/b.json': {
        B: object({ a: ref('../a.json#'), c: ref('#/Alias') }),
        Alias: ref('#/C'),
        C: text,
      },
    });
    expect(schema.$defs).toEqual({
      a: object({ b: ref('#/$defs/B') }),
      B: object({ a: ref('#/$defs/a'), c: ref('#/$defs/C') }),
      C: text,
    });
  });

  test('definitions whose names clash', async () => {
    const properties = { a: ref('#/$defs/Id'), b: ref('b.json#/$defs/Id'), c: ref('c.json#/$defs/Id') };
    const schema = await bundled(object(properties, { $defs: { Id: text } }), {
      'tools/b.json': { $defs: { Id: { type: 'integer' } } },
      'tools/c.json': { $defs: { Id: { type: 'number' } } },
    });
    expect(schema).toEqual(
      object(
        { a: ref('#/$defs/Id'), b: ref('#/$defs/Id_2'), c: ref('#/$defs/Id_3') },
        { $defs: { Id: text, Id_2: { type: 'integer' }, Id_3: { type: 'number' } } },
      ),
    );
  });

  test.each([
    ['my%20types.json#/$defs/a~1b', 'a_b'],
    ['my types.json#street', 'a_b'],
    ['my types.json#/list/0', 'list'],
  ])('what %s names', async (to, name) => {
    const types = { $defs: { 'a/b': { $anchor: 'street', ...text } }, list: [text] };
    expect((await bundled(object({ to: ref(to) }), { 'tools/my types.json': types })).$defs).toEqual({
      [name]: text,
    });
  });

  test('a whole schema, instead of its root', async () => {
    const whole = object({ to: ref('#/$defs/Address') }, common);
    expect(await bundled({ ...ref('in.json'), description: 'Where.' }, { 'tools/in.json': whole })).toEqual(
      object({ to: ref('#/$defs/Address') }, { description: 'Where.', $defs: { Address: address } }),
    );
  });

  test('a whole schema, with what its root requires', async () => {
    const whole = object({ to: address });
    expect(await bundled({ ...ref('in.json'), required: ['to'] }, { 'tools/in.json': whole })).toEqual({
      ...whole,
      required: ['to'],
    });
  });

  test('the type of a whole schema that cannot be merged with its root', async () => {
    const whole = object({ to: address });
    const closed = { unevaluatedProperties: false };
    expect(await bundled({ ...ref('in.json'), ...closed }, { 'tools/in.json': whole })).toEqual({
      ...ref('#/$defs/in'),
      ...closed,
      type: 'object',
      $defs: { in: whole },
    });
  });

  test('nothing that only looks like a reference', async () => {
    const schema = object({ $ref: { type: 'object', default: ref('gone.json') } });
    expect(await bundled(schema, {})).toEqual(schema);
  });

  test.each([
    ['a list', { ...common, tools: [referring('#/$defs/Address')] }, (tool: object) => ({ tools: [tool] })],
    ['one tool', { ...common, ...referring('#/$defs/Address') }, (tool: object) => tool],
  ])('the definitions at the top of %s, also without files', (_, document, around) => {
    const { output, notConverted } = convert(document, { to: 'mcp' });
    expect(output).toEqual(
      around(named('ship', closed({ to: ref('#/$defs/Address') }, { $defs: { Address: address } }))),
    );
    expect(notConverted.filter(({ lossy }) => lossy)).toEqual([]);
  });
});

const config = (...targets: string[]) => ({
  'tooldef.config.json': {
    generate: [
      {
        source: 'tools/*',
        outputs: targets.map((target) => ({ target, path: `out/${target.replace(':', '-')}.json` })),
      },
    ],
  },
});

describe('a reference is an error on its line, and blocks the outputs, if it', () => {
  test.each([
    ['gone.json', 'does not exist'],
    ['../common.json#/$defs/Adress', 'cannot be resolved in "common.json"'],
    ['#/$defs/Gone', 'cannot be resolved in "tools/a.json"'],
    ['../common.json#/$defs/Unused/type', 'not a schema'],
    ['#/$defs/Loop', 'is circular'],
    ['../../outside.json', 'outside the project'],
    ['../link.json', 'outside the project'],
    ['/common.json', 'absolute path'],
    ['../.env', 'not a JSON or YAML file'],
    ['../env.json', 'not a JSON or YAML file'],
  ])('is %s', async (to, message) => {
    const source = { $defs: { Loop: ref('#/$defs/Loop') }, tools: [referring(to)] };
    const files = project({
      ...config('openai-chat:strict'),
      'tools/a.json': source,
      'common.json': common,
      '.env': 'A: b',
    });
    symlinkSync(project({ 'a.json': address }).path('a.json'), files.path('link.json'));
    symlinkSync('.env', files.path('env.json'));
    const { status, findings } = await files.json('sync');
    expect([status, placed(findings)]).toEqual([
      1,
      ['unresolved-ref tools/a.json#/tools/0/inputSchema/properties/to/$ref'],
    ]);
    expect(findings[0].message).toContain(message);
    expect(() => files.read('out/openai-chat-strict.json')).toThrow();
  });

  test('is the root, with no follow-up finding', async () => {
    const files = project({ 'a.json': mcp(ref('gone.json'), { outputSchema: ref('gone.json') }) });
    const { findings } = await files.json(
      'sync',
      '--target',
      'openai-chat:strict',
      '--adapt',
      '--out-dir',
      'out',
    );
    expect(placed(findings)).toEqual([
      'unresolved-ref a.json#/inputSchema/$ref',
      'unresolved-ref a.json#/outputSchema/$ref',
    ]);
  });

  test('adds too much content', async () => {
    const tools = Array.from({ length: 20 }, (_, i) => referring('../big.json', `tool_${i}`));
    const files = project({
      ...config('mcp'),
      'tools/a.json': tools,
      'big.json': { ...text, description: 'a'.repeat(2 ** 20) },
    });
    expect((await files.json('sync')).findings).toMatchObject([
      { rule: 'limit-exceeded', severity: 'error' },
    ]);
  });
});

describe('a shared file', () => {
  const sources = (at = '') => ({
    'tools/a.json': [
      referring(`${at}common.yaml#/$defs/Address`, 'a'),
      referring(`${at}common.yaml#/$defs/Address`, 'b'),
    ],
    'tools/c.json': referring(`${at}common.yaml#/$defs/Address`, 'c'),
  });
  const yaml = (street: string) =>
    `$defs:\n  Address:\n    description: Where.\n    type: object\n    properties:\n      street: ${street}\n`;

  test.each([
    ['sync', '../', []],
    ['sync', '', []],
    ['check', '../', ['--ignore-unknown', 'tools/a.json', 'tools/c.json']],
  ])('has a problem reported once by %s, at its own location', async (command, at, args) => {
    const file = at ? 'common.yaml' : 'tools/common.yaml';
    const files = project({ ...config('mcp', 'anthropic'), ...sources(at), [file]: yaml('{ type: text }') });
    const { findings } = await files.json(command, ...args);
    expect(findings).toMatchObject([
      {
        rule: 'unknown-type',
        file,
        line: 6,
        pointer: '/$defs/Address/properties/street/type',
        fixable: false,
      },
    ]);
    expect(() => files.read('out/mcp.json')).toThrow();
  });

  test('blocks only the outputs whose target refuses it', async () => {
    const files = project({
      ...config('mcp', 'openai-chat'),
      ...sources('../'),
      'common.yaml': yaml('{ type: array }'),
    });
    expect((await files.json('sync')).findings).toMatchObject([
      { rule: 'array-needs-items', file: 'common.yaml', targets: ['openai-chat'] },
    ]);
    expect(JSON.parse(files.read('out/mcp.json'))).toHaveLength(3);
    expect(() => files.read('out/openai-chat.json')).toThrow();
  });

  test('may suppress a finding with a comment', async () => {
    const street = '{ type: array } # tooldef-ignore: array-needs-items';
    const files = project({ ...config('openai-chat'), ...sources(), 'tools/common.yaml': yaml(street) });
    expect(await files.json('sync')).toMatchObject({ status: 0, findings: [] });
    expect(await files.json('check')).toMatchObject({ status: 0, findings: [] });
  });

  test('has a syntax error reported once', async () => {
    const { findings } = await project({ ...config('mcp'), ...sources(), 'tools/common.yaml': 'a: [' }).json(
      'sync',
    );
    expect(findings.filter(({ rule }) => rule !== 'unresolved-ref')).toMatchObject([
      { rule: 'syntax-error', file: 'tools/common.yaml' },
    ]);
  });

  test('makes the outputs stale when it alone changes', async () => {
    const files = project({ ...config('mcp'), ...sources(), 'tools/common.yaml': yaml('{ type: string }') });
    expect(await files.json('sync')).toMatchObject({ status: 0, findings: [] });
    files.write({ 'tools/common.yaml': yaml('{ type: integer }') });
    expect((await files.json('check')).findings).toMatchObject([{ rule: 'generated-stale' }]);
    expect((await files.run('sync', '--fail-on-change')).status).toBe(1);
    expect(files.read('out/mcp.json')).toContain('integer');
  });

  test('selects the sources that use it, when only it is staged or named', async () => {
    const files = project({
      ...config('mcp'),
      ...sources('../'),
      'common.yaml': yaml('{ type: str }'),
      'other.yaml': 'a: 1',
    });
    for (const flags of [['--ignore-unknown'], []])
      expect((await files.json('check', ...flags, 'common.yaml')).findings).toMatchObject([
        { rule: 'unknown-type', file: 'common.yaml' },
      ]);
    expect(await files.json('check', '--ignore-unknown', 'other.yaml')).toMatchObject({
      files: [],
      findings: [],
    });
    files.write({ 'common.yaml': yaml('{ type: integer }') });
    expect((await files.run('sync', 'common.yaml')).status).toBe(0);
    expect(files.read('out/mcp.json')).toContain('integer');
  });

  test('is compared with its own old version', async () => {
    const files = project({ ...sources('../'), 'common.yaml': yaml('{ type: string }') });
    commitAll(files.folder);
    files.write({ 'common.yaml': yaml('{ type: integer }') });
    const { changes } = await files.json('diff');
    expect(changes).toMatchObject([{ tools: ['a', 'b', 'c'], breaking: true, file: 'common.yaml', line: 6 }]);
  });

  test('is not a tool file when a shell names it with the sources', async () => {
    const files = project({ ...sources(), 'tools/common.yaml': yaml('{ type: string }') });
    const paths = ['tools/a.json', 'tools/common.yaml'];
    expect(await files.json('sync', ...paths, '--target', 'mcp', '--out-dir', 'out')).toMatchObject({
      status: 0,
      findings: [],
    });
  });
});

test('a file that is sent as it is keeps the finding about its reference', async () => {
  const files = project({ 'a.json': referring('common.json#/$defs/Address'), 'common.json': common });
  const { findings } = await files.json('check', '--target', 'openai-chat:strict');
  expect(placed(findings)).toEqual(['external-ref a.json#/inputSchema/properties/to/$ref']);
});

test('--fix corrects a definition at the top of a source, and does not change a root that is a reference', async () => {
  const source = (type: string) => ({
    $defs: { Count: { type } },
    tools: [referring('#/$defs/Count', 'a'), referring('#/$defs/Count', 'b'), named('c', ref('../in.json'))],
  });
  const files = project({ ...config('mcp'), 'tools/a.json': source('int'), 'in.json': address });
  expect((await files.json('check', '--fix', 'tools/a.json')).summary).toMatchObject({ fixed: 1, errors: 0 });
  expect(JSON.parse(files.read('tools/a.json'))).toEqual(source('integer'));
});

test('adapting works on the copies, and lists its changes at their place in the source', async () => {
  const files = project({
    'a.json': referring('common.json#/Address'),
    'common.json': { Address: object({ street: text }) },
  });
  const { status, changes } = await files.json('convert', 'a.json', '--to', 'openai-chat:strict', '--adapt');
  expect(status).toBe(0);
  expect(changes).toContainEqual(
    expect.objectContaining({ file: 'common.json', pointer: '/Address/properties/street' }),
  );
});
