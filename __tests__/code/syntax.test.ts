import { describe, expect, test } from '@jest/globals';
import { parseJavaScript } from '../../src/core/documents/code/syntax/javascript/parse.js';
import { parsePython } from '../../src/core/documents/code/syntax/python/parse.js';
import { chainOf, definitionOf, importOf, propertyOf } from '../../src/core/documents/code/syntax/query.js';

const parse = (file, text) => (file.endsWith('.py') ? parsePython(text) : parseJavaScript(text, file));
const shown = (program, span) => span && program.text.slice(span.start, span.end);
const lastUse = (program, name) =>
  program.nodes.findLast((node) => node.kind === 'name' && node.name === name);

function faultOf(file, text) {
  try {
    parse(file, text);
  } catch ({ diagnostic }) {
    return `${text.slice(0, diagnostic.span.start).split('\n').length}: ${diagnostic.message}`;
  }
}

describe('names', () => {
  test.each([
    ['a.ts', 'const x = 1 as const; use(x)', '1'],
    ['a.ts', 'function f() { use(x) }; export const y = 2; const x = 1; f(() => x)', '1'],
    ['a.ts', 'const x = 1; { const x = 2; } use(x)', '1'],
    ['a.ts', '{ var x = 1; } use(x)', '1'],
    ['a.tsx', 'const x = 1; <A b={x} />', '1'],
    ['a.ts', 'const x = 1; class A { x = 2; f() { return x } }', '1'],
    ['a.ts', 'const x = 1; function f(x) { use(x) }', undefined],
    ['a.ts', 'const x = 1; function f({ a: [x = 2] }) { use(x) }', undefined],
    ['a.ts', 'const x = 1; for (const x of y) use(x)', 'y'],
    ['a.ts', 'const x = 1; try {} catch (x: any) { use(x) }', undefined],
    ['a.ts', 'let x = 1; function f() { x += 1 } use(x)', undefined],
    ['a.ts', 'const { x } = y; use(x)', undefined],
    ['a.py', 'x: int = 1\ndef f():\n  x = 2\nuse(x)', '1'],
    ['a.py', 'x = 1\nclass A:\n  x = 2\n  def f(self): return x', '1'],
    ['a.py', 'class A:\n  x = 2\n  y = x', '2'],
    ['a.py', 'x = 1\n[x for x in y]\nuse(x)', '1'],
    ['a.py', 'x = 1\ndef f():\n  global x\n  x = 2\nuse(x)', undefined],
    ['a.py', 'x = 1\nif a:\n  x = 2\nuse(x)', undefined],
    ['a.py', 'x = 1\nwith a() as (x, y):\n  use(x)', undefined],
    ['a.py', 'x = 1\nfor x in y: use(x)', undefined],
    ['a.py', 'x = 1\nuse(lambda x: x)', undefined],
  ])('%s: %j', (file, text, expected) => {
    const program = parse(file, text);
    expect(shown(program, definitionOf(lastUse(program, 'x')))).toBe(expected);
  });

  test.each([
    ['a.ts', 'import { a as x } from "./m.js"; x.b()', './m.js', 'a'],
    ['a.js', 'import * as x from "m"; x', 'm', '*'],
    ['a.py', 'from ..m import a as x\nx', '..m', 'a'],
    ['a.py', 'import x.y\nx', 'x.y', '*'],
  ])('%s: %j', (file, text, module, imported) => {
    expect(importOf(lastUse(parse(file, text), 'x'))).toMatchObject({ module, imported });
  });
});

test('a Python function has its decorators and its parameters, each in its place', () => {
  const program = parse(
    'a.py',
    '@mcp.tool(name="é😀", title="T")\r\nasync def find(a, é: int = 2, *, b=3):\r\n  yield # c',
  );
  const [{ name, decorators, parameters }] = program.root.body;
  expect(shown(program, name)).toBe('find');
  expect(chainOf(decorators[0])).toEqual(['mcp', 'tool']);
  expect(shown(program, propertyOf(decorators[0], 'title').key)).toBe('title');
  expect(
    parameters.map((one) => [one.target, one.annotation, one.default].map((part) => shown(program, part))),
  ).toEqual([
    ['a', undefined, undefined],
    ['é', 'int', '2'],
    ['b', undefined, '3'],
  ]);
  expect(program.comments().map((span) => shown(program, span))).toEqual(['# c']);
});

test.each([
  ['a.ts', 'const a = {\n  b: 1\n  c: 2 }', '3: Invalid TypeScript: unexpected token, expected ",".'],
  ['a.js', 'a\nb c', '2: Invalid JavaScript: missing semicolon.'],
  ['a.py', 'a = 1\nb = "c\n', '2: Invalid Python: unterminated string literal.'],
  ['a.py', 'a = {\n"b": 1\n"c": 2}', expect.stringMatching(/^3: Invalid Python: /)],
  ['a.js', '['.repeat(50_000), expect.stringContaining('nested too deeply')],
  ['a.py', '['.repeat(50_000), expect.stringContaining('nested too deeply')],
])('a fault in %s is placed and named (%#)', (file, text, expected) => {
  expect(faultOf(file, text)).toEqual(expected);
});
