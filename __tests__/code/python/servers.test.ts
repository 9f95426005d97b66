import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { findingsIn, readPython } from './support.js';

const SERVER = `from typing import *
from pydantic import BaseModel, ConfigDict, Field
from mcp.server.fastmcp import FastMCP
mcp = FastMCP()
`;
const withParameter = (parameter: string, before = '') =>
  `${SERVER}${before}\n@mcp.tool()\ndef find(\n    ${parameter}\n): "Finds an order by its number."`;
const fixture = (name: string) => readPython(readFileSync(`fixtures/code/python/${name}.py`, 'utf8'));
const parametersOf = (tools: ReturnType<typeof readPython>) =>
  Object.fromEntries(
    tools.map(({ name, definition }) => [name, Object.keys(definition.inputSchema.properties).join()]),
  );

test("the SDK's server hides its context, and what a decorator passes", () => {
  expect(fixture('sdk_server').flatMap(({ unknown }) => unknown)).toEqual([]);
  expect(parametersOf(fixture('sdk_server'))).toEqual({
    find_orders: 'category,untyped,schema',
    ship: 'order',
    relabel: 'labels',
    stock_count: 'item',
    lock: 'door',
    unlock: 'door',
  });
});

test('fastmcp adds the prefix of a mount, and hides what it injects', () => {
  expect(parametersOf(fixture('fastmcp_server'))).toEqual({
    post_ship: 'to,note',
    track: 'number,carrier',
    close: '',
    refund: 'amount',
    count_items: 'item',
    reserve: 'item',
  });
});

test('a marked method that no server was seen to get has no parameter "self"', () => {
  const text = readFileSync('fixtures/code/python/fastmcp_server.py', 'utf8').replace(
    'mcp.add_tool(Stock().hold)',
    '',
  );
  expect(parametersOf(readPython(text)).reserve).toBe('item');
});

test.each([
  'from mcp.server import MCPServer\nmcp = MCPServer()\n@mcp.tool()\ndef find(text: str): ...',
  `from mcp.server import Server
from mcp_types import ListToolsResult, Tool
async def on_list(ctx, params):
    return ListToolsResult(tools=[Tool(name="find", input_schema={"type": "object", "properties": {"text": {}}})])
server = Server("a", on_list_tools=on_list)`,
])('version 2 of the SDK is read: %#', (text) => {
  expect(parametersOf(readPython({ 'requirements.txt': 'mcp==2.0.0', 'server.py': text }))).toEqual({
    find: 'text',
  });
});

describe('a parameter', () => {
  test.each([
    ['a: int | None = None', { anyOf: [{ type: 'integer' }, { type: 'null' }], default: null }],
    [
      'a: Annotated[list[str], Field(min_length=1)]',
      { type: 'array', items: { type: 'string' }, minItems: 1 },
    ],
    [
      'a: "Literal[1, 2]" = Field(1, description="One.")',
      { type: 'integer', enum: [1, 2], default: 1, description: 'One.' },
    ],
    ['a: dict[str, float]', { type: 'object', additionalProperties: { type: 'number' } }],
    ['a: datetime.date', { type: 'string', format: 'date' }],
    ['b: str = fastapi.Header("x", alias="a")', { type: 'string' }],
  ])('%s', (parameter, schema) => {
    const [{ definition }] = readPython(withParameter(parameter, 'import datetime, fastapi'));
    expect(definition.inputSchema.properties).toEqual({ a: { ...schema, title: 'A' } });
  });

  test('of a type from another package is unknown, and the others are still checked', () => {
    const text = withParameter('frame: DataFrame, pair: tuple[int, int]', 'from pandas import DataFrame');
    expect(readPython(text)[0].unknown).toEqual(['/inputSchema/properties/frame']);
    expect(findingsIn(text).filter(({ severity }) => severity === 'error')).toMatchObject([
      { rule: 'array-needs-items' },
    ]);
  });

  test('that Pydantic refuses is an error', () => {
    expect(findingsIn(withParameter('a: Plain', 'class Plain: ...'))).toContainEqual(
      expect.objectContaining({ rule: 'conversion-error', line: 8 }),
    );
  });
});

test('a finding is on the line that causes it, also in another file', () => {
  const findings = findingsIn({
    'models.py':
      'from pydantic import BaseModel\nclass Area(BaseModel):\n    name: str\n    corner: tuple[int, int]',
    'server.py': withParameter('area: Area', 'from models import Area'),
  });
  expect(findings.find(({ rule }) => rule === 'array-needs-items')).toMatchObject({
    file: 'models.py',
    line: 4,
  });
});

test.each([
  ['a: tuple[int, int]', 'a list of one type', 'a: list[int]'],
  ['a: Any', 'other than Any', 'a: str | int'],
  ['a: int = None', '"| None"', 'a: int | None = None'],
  ['a: list[str] | None = None', 'list[str] = []', 'a: list[str] = []'],
  ['a: Unit', 'Use Literal', 'a: Literal["km", "mi"]'],
  ['a: Literal["km"]', 'json_schema_extra', 'a: Annotated[str, Field(json_schema_extra={"enum": ["km"]})]'],
])('following the help for "%s" leaves no finding', (faulty, help, mended) => {
  const findingsFor = (parameter: string) =>
    findingsIn(
      withParameter(parameter, 'import enum\nUnit = enum.Enum("Unit", {"KM": "km", "MI": "mi"})'),
    ).filter(({ rule }) => rule !== 'missing-hints');
  expect(findingsFor(faulty).map((finding) => finding.help)).toContainEqual(expect.stringContaining(help));
  expect(findingsFor(mended)).toEqual([]);
});

test('a function without a description is asked for a docstring', () => {
  const findings = findingsIn(`${SERVER}@mcp.tool()\ndef find(): ...`);
  expect(findings.find(({ rule }) => rule === 'missing-description')?.help).toContain('docstring');
});

test.each([
  ['mcp.server.fastmcp', '', '', ['warning']],
  ['fastmcp', '', '', ['warning']],
  ['fastmcp', ', version="1"', ', version="2"', []],
])(
  '%s lists one of two tools with the same name, so that is no error%s',
  (module, first, second, severities) => {
    const text = `from ${module} import FastMCP\nmcp = FastMCP()\n@mcp.tool(name="a"${first})\ndef f(): ...\n@mcp.tool(name="a"${second})\ndef g(): ...`;
    const duplicates = findingsIn(text).filter(({ rule }) => rule === 'duplicate-name');
    expect(duplicates.map(({ severity }) => severity)).toEqual(severities);
  },
);
