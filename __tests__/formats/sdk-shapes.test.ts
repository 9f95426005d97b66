import { describe, expect, test } from '@jest/globals';
import { convert } from '../support/core.js';
import { anthropic, briefly, closed, findingsIn, mcp, object, text } from '../support/tools.js';

const about = { name: 'get_weather', description: 'Get the weather.' };
const flat = (rest = {}) => ({ type: 'function', ...about, parameters: closed({ city: text }), ...rest });

describe("a dump from version 2 of MCP's Python SDK", () => {
  const unset = {
    title: null,
    execution: null,
    output_schema: null,
    icons: null,
    annotations: null,
    meta: null,
  };
  const hints = { annotations: { read_only_hint: true } };

  test.each([
    ['with every field', [anthropic(undefined, unset)]],
    [
      'without nulls, where one tool shows it',
      [anthropic(undefined, { name: 'first' }), anthropic(undefined, hints)],
    ],
    [
      'without nulls, where the result shows it',
      { tools: [anthropic(undefined, { title: 'Weather' })], result_type: 'complete' },
    ],
  ])('is MCP %s', async (_, document) => {
    expect(await briefly(document, 'anthropic')).toEqual([]);
    expect((await convert(document, 'anthropic')).from).toBe('mcp');
  });

  test("is written with the protocol's keys, and that is listed", async () => {
    const icons = [{ src: 'https://example.com/a.png', mime_type: 'image/png', sizes: null }];
    const { output, changes } = await convert(
      anthropic(undefined, { ...unset, ...hints, icons, meta: { a_b: null } }),
      'mcp',
    );
    expect(output).toEqual(
      mcp(undefined, {
        icons: [{ src: icons[0]?.src, mimeType: 'image/png' }],
        annotations: { readOnlyHint: true },
        _meta: { a_b: null },
      }),
    );
    expect(changes).toHaveLength(1);
  });

  test('has its problems reported under its own keys', async () => {
    expect(await briefly(anthropic(object({ a: { type: 'text' } }), unset))).toEqual([
      'error unknown-type /input_schema/properties/a/type',
    ]);
  });

  test("causes only warnings with the protocol's keys", async () => {
    const dump = mcp(undefined, { title: 'Weather', outputSchema: null, annotations: null, _meta: {} });
    expect(await briefly(dump)).toEqual([
      'warning field-type /outputSchema',
      'warning field-type /annotations',
    ]);
  });
});

test('"nextCursor" may be null', async () => {
  expect(await briefly({ tools: [mcp()], nextCursor: null }, 'anthropic')).toEqual([]);
});

describe('"strict" in an MCP source', () => {
  const tool = (strict: unknown) => mcp(closed({ city: text }), { strict });

  test.each(['anthropic', 'openai-responses', 'mcp'])('reaches %s', async (target) => {
    expect(await convert(tool(true), target)).toMatchObject({ output: { strict: true }, notConverted: [] });
  });

  test("enables the target's strict rules", async () => {
    expect(await briefly(mcp(undefined, { strict: true }), 'anthropic')).toEqual([
      'error open-object /inputSchema',
    ]);
  });

  test('may mean something else', async () => {
    expect(await briefly(tool('always'))).toEqual([]);
    expect((await convert(tool('always'), 'anthropic')).notConverted).toMatchObject([{ pointer: '/strict' }]);
  });
});

describe("Bedrock's schema as a string", () => {
  const tools = (json = JSON.stringify(object({ city: text }))) => [
    { toolSpec: { ...about, inputSchema: { json } } },
  ];
  const at = '/0/toolSpec/inputSchema/json';

  test.each([
    ['right for Nova Sonic', { event: { promptStart: { toolConfiguration: { tools: tools() } } } }, []],
    ['wrong for Converse', { toolConfig: { tools: tools() } }, [`error field-type /toolConfig/tools${at}`]],
    ['in doubt in a bare list', tools(), [`warning field-type ${at}`]],
    ['wrong unless it is JSON', tools('{"type": '), [`error field-type ${at}`]],
    [
      'checked',
      { toolConfiguration: { tools: tools('{"type": "array"}') } },
      [`error root-type /toolConfiguration/tools${at}`],
    ],
  ])('is %s', async (_, document, findings) => {
    expect(await briefly(document)).toEqual(findings);
  });

  test('is converted to an object, and that is listed', async () => {
    expect(await convert(tools(), 'bedrock')).toMatchObject({
      output: [{ toolSpec: { inputSchema: { json: object({ city: text }) } } }],
      changes: [{ pointer: at }],
    });
  });
});

describe('a namespace', () => {
  const namespace = (rest = {}) => ({
    type: 'namespace',
    name: 'crm',
    description: 'Customers.',
    tools: [flat()],
    ...rest,
  });
  const beside = (...tools: unknown[]) => ({ tools: [flat(), ...tools] });

  test.each([
    ['without a description', { description: undefined }, 'error missing-field /1'],
    ['with an empty name', { name: '' }, 'error field-type /1/name'],
    ['without tools', { tools: [] }, 'error field-type /1/tools'],
    ['with a map of tools', { tools: {} }, 'error field-type /1/tools'],
    ['with an unknown field', { strict: true }, 'warning unknown-field /1/strict'],
    ['with a built-in tool', beside({ type: 'web_search' }), 'warning field-type /1/tools/1'],
    [
      "with a function in Chat's shape",
      { tools: [{ type: 'function', function: about }] },
      'error mixed-formats /1/tools/0',
    ],
    [
      'with a function that lacks its type',
      { tools: [flat({ type: undefined })] },
      'error missing-field /1/tools/0',
    ],
    ['with one name twice', beside(flat()), 'error duplicate-name /1/tools/1/name'],
  ])('is reported %s', async (_, rest, finding) => {
    expect(await briefly([namespace({ name: 'first' }), namespace(rest)])).toEqual([finding]);
  });

  test('is checked when it is the whole file', async () => {
    expect(await briefly(namespace({ name: 7 }))).toEqual(['error field-type /name']);
  });
});

test("null at the root of Anthropic's schema is an error only for others", async () => {
  const tool = anthropic(object({ city: text }, { required: null }));
  expect(await briefly(tool)).toEqual(['warning invalid-keyword /input_schema/required']);
  expect(await briefly(tool, 'mcp')).toEqual(['error invalid-keyword /input_schema/required']);
});

describe('Gemini', () => {
  const declared = (value: object) => ({
    functionDeclarations: [{ ...about, parameters: object({ value }) }],
  });
  const at = '/functionDeclarations/0/parameters/properties/value';

  test.each([
    [{ format: 'date', type: 'STRING', anyOf: [text] }, [`error any-of-siblings ${at}/anyOf`]],
    [{ type: 'null' }, [`error null-type ${at}/type`]],
    [{ anyOf: [text, { type: 'null' }] }, []],
  ])('refuses %j only if its SDK throws', async (value, findings) => {
    expect(await briefly(declared(value))).toEqual(findings);
  });

  test('keeps a list of MCP servers that stands next to the declarations', async () => {
    const mcpServers = [{ name: 'shop' }];
    const { output } = await convert({ function_declarations: [about], mcpServers }, 'gemini-declarations');
    expect(output).toContainEqual({ mcpServers });
  });

  test('is named when a flat tool has one of its fields', async () => {
    expect(JSON.stringify(await findingsIn(flat({ short_description: 'Weather.' })))).toContain(
      '--from gemini',
    );
  });
});
