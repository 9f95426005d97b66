import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { findingsIn, readPython } from './support.js';

const SERVER = 'from mcp.server.fastmcp import FastMCP\nmcp = FastMCP()\n';
const namesIn = (files: Parameters<typeof readPython>[0]) => readPython(files).map(({ name }) => name);

/** The description that an expression comes to. Undefined if it is unknown. */
function textOf(expression: string, before = '') {
  const [{ definition }] = readPython(
    `${SERVER}${before}\n@mcp.tool(description=${expression})\ndef f(): ...`,
  );
  return definition.description;
}

describe('an expression', () => {
  test.each([
    ['a\tA \\n', String.raw`"a\t\x41" r" \n"`],
    ["1,000 'a' [1, None] 0.5 n=1000", `f"{n:,} {'a'!r} {[1, None]} {1 / 2} {n=}"`, 'n = 1_000'],
    ['a 2 b', '"%s %d {x}".format(x="b") % ("a", 2)'],
    ['A, C', '", ".join(x.upper() for x in "abc" if x != "b")'],
    ['b', 'E("b").name.lower()', 'from enum import Enum\nclass E(Enum):\n    B = "b"'],
    [
      'B!',
      'E.B.label',
      'from enum import Enum\nclass E(Enum):\n    B = 1\n    @property\n    def label(self): return self.name + "!"',
    ],
    ['text', '{str: "text", list[str]: "list"}.get(str, "other")'],
    ['list', '{str: "text", list[str]: "list"}.get(list[str], "other")'],
    [
      'B',
      'A.all[0].__name__',
      'class A:\n    all = []\n    def __init_subclass__(cls): A.all.append(cls)\nclass B(A): ...',
    ],
  ])('comes to %j', (text, expression, before = '') => expect(textOf(expression, before)).toBe(text));

  test.each([
    [String.raw`"a \N{EM DASH} b"`],
    ['os.environ.get("ABOUT", "x")', 'import os'],
    ['", ".join({"a", "b"})'],
    ['about["text"]', 'from other import fill\nabout = {"text": "x"}\nfill(about)'],
  ])('is unknown: %s', (expression, before = '') => expect(textOf(expression, before)).toBeUndefined());
});

test('a docstring that names a character is unknown, not missing', () => {
  const text = `${SERVER}@mcp.tool()\ndef f():\n    "Turns by 90\\N{DEGREE SIGN}."`;
  expect(readPython(text)[0].unknown).toEqual(['/description']);
  expect(findingsIn(text).map(({ rule }) => rule)).not.toContain('missing-description');
});

test('common idioms are followed', () => {
  const tools = readPython(readFileSync('fixtures/code/python/idioms.py', 'utf8'));
  expect(tools.filter(({ unknown }) => unknown.length > 0).map(({ name }) => name)).toEqual(['not_followed']);
  expect(tools.find(({ name }) => name === 'repeat')?.definition).toEqual({
    name: 'repeat',
    description: 'Repeats a text.',
    inputSchema: {
      type: 'object',
      properties: { text: { type: 'string' }, times: { type: 'integer' } },
      required: ['text'],
    },
  });
});

describe('a tool is found through', () => {
  const TOOL = '@mcp.tool()\ndef find(kind: Kind): "Finds."';
  const KIND = 'from typing import Literal\nKind = Literal["a", "b"]';
  test.each([
    [
      'relative imports',
      'shop/tools/find.py',
      'from ..app import mcp\nfrom .. import kinds\nKind = kinds.Kind',
      'shop',
    ],
    ['a src layout', 'src/shop/find.py', 'from shop.app import mcp\nfrom shop.kinds import *', 'src/shop'],
    [
      'a dotted import',
      'main.py',
      'import shop.app, shop.kinds as k\nmcp, Kind = shop.app.mcp, k.Kind',
      'shop',
    ],
    [
      'another package of the workspace',
      'apps/a/find.py',
      'from shop.app import mcp\nfrom shop.kinds import Kind',
      'libs/shop/src/shop',
    ],
  ])('%s', (_, path, imports, folder) => {
    const files = {
      'libs/shop/pyproject.toml': '',
      [`${folder}/__init__.py`]: '',
      [`${folder}/app.py`]: SERVER,
      [`${folder}/kinds.py`]: KIND,
      [path]: `${imports}\n${TOOL}`,
    };
    expect(readPython(files)).toMatchObject([
      { unknown: [], definition: { inputSchema: { properties: { kind: { enum: ['a', 'b'] } } } } },
    ]);
  });
});

describe('a decorator', () => {
  const decorated = (before: string) =>
    readPython(`${SERVER}${before}\n@mcp.tool()\n@wrap\ndef find(text: str): "Finds."`)[0];
  const wrap = (line: string) =>
    `import functools\ndef wrap(f):\n    ${line}\n    def inner(query: int): return f(query)\n    return inner`;

  test('with functools.wraps keeps the function as it is', () => {
    expect(decorated(wrap('@functools.wraps(f)')).definition).toMatchObject({
      name: 'find',
      description: 'Finds.',
      inputSchema: { required: ['text'] },
    });
  });

  test('without it puts its own function there', () => {
    expect(decorated(wrap('pass')).definition).toMatchObject({
      name: 'inner',
      inputSchema: { required: ['query'] },
    });
  });

  test('from another package makes unknown what it may change', () => {
    expect(decorated('from other import wrap')).toMatchObject({ name: 'find', unknown: [''] });
  });
});

describe('a file is read with', () => {
  test.each([
    'match x:\n    case {"a": 1}, 2:\n        pass',
    'match a, b:\n    case 1,: pass\n    case None | "a" "b": pass',
    'try: pass\nexcept KeyError, ValueError: pass',
    'async def g():\n    print(x async for x in y)',
    'type Pair[T] = tuple[T, T]\n\f\nx = t"{a}"',
    'import time\nwhile True:\n    time.sleep(1)\n    if done(): break',
  ])('%j', (code) => expect(namesIn(`${SERVER}${code}\n@mcp.tool()\ndef find(): ...`)).toEqual(['find']));

  test('Windows line ends, as without them', () => {
    const text = `${SERVER}@mcp.tool()\ndef find(größe: int):\n    """Finds\n    it."""\n`;
    expect(readPython(text.replaceAll('\n', '\r\n'))).toEqual(readPython(text));
  });
});

test('a file that does not parse is reported on its line', () => {
  expect(findingsIn(`${SERVER}@mcp.tool()\ndef find(:`)).toMatchObject([{ line: 4 }]);
});
