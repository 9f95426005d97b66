import { runInNewContext } from 'node:vm';
import { describe, expect, test } from '@jest/globals';
import { decode } from '../../src/core/documents/decode.js';
import { inventoryOf } from '../../src/core/pipeline/inventory.js';
import { readAnyText } from '../../src/core/read/read-any-text.js';

/** What is read of a value that a program puts into a tool, and the pointers into it that are unknown. */
function read(program: string, expression: string) {
  const text = `import * as other from 'other';\nimport { change } from 'other';\n${program}
export const tools = [{ name: 'a', description: 'A.', inputSchema: { type: 'object', properties: { a: { const: ${expression} } } } }];`;
  const [tool] = inventoryOf(readAnyText('a.ts', decode(Buffer.from(text)), { foundBy: 'discovered' }));
  const unknown = tool.unknown.map(({ pointer }) => pointer.replace('/inputSchema/properties/a/const', ''));
  return { value: tool.definition.inputSchema?.properties.a.const, unknown };
}

describe('reading gives what running gives', () => {
  test.each([
    ['const x = 1; { const x = 2; }', 'x'],
    ['{ var x = 1; }', 'x'],
    ['let x = 1; function f() { x += 1 } f(); f();', 'x'],
    ['const { a: [b = 2, ...c], ...d } = { a: [undefined, 3, 4], e: 5 };', '[b, c, d]'],
    ['const f = (a, { b = 2 } = {}, ...c) => ({ a, b, c });', '[f(1), f(1, { b: 3 }, 4, 5)]'],
    ['const make = (n) => () => ++n; const next = make(1); next();', 'next()'],
    ['const a = { x: 1 }, b = a; b.x = 2; delete b.y;', 'a'],
    ['const a = { x: 1, y: 2 }; delete a.x; a[`z${a.y}`] = 3;', '{ w: 0, ...a, y: 4 }'],
    ['', "`${['a', 'b'].map((s) => s.toUpperCase()).join(', ')} ${1 + 2}`"],
    ['', '[3, 1, 2].filter((n) => n > 1).flatMap((n) => [n, n * 2]).reduce((a, b) => a + b, 0)'],
    ['', 'Object.fromEntries(Object.entries({ a: 1, b: 2 }).map(([k, v]) => [k + v, v]))'],
    ['', "[...new Set(['a', 'b', 'a'])].concat([...new Map([['c', 1]]).keys()]).sort().reverse()"],
    [
      'const all = []; for (let i = 0; i < 5; i++) { if (i === 1) continue; if (i > 3) break; all.push(i); }',
      'all',
    ],
    ['const all = []; for (const key in { a: 1, b: 2 }) all.unshift(key);', 'all'],
    [
      "function f(k) { switch (k) { case 'a': case 'b': return 1; default: return 2; } }",
      "[f('a'), f('b'), f('c')]",
    ],
    ['function* g() { yield 1; yield* [2, 3]; }', '[...g()]'],
    ['const sum = ([a, ...b]) => (a === undefined ? 0 : a + sum(b));', 'sum([1, 2, 3])'],
    ['const o = { a: null };', "[o.a?.b ?? 'none', o.c || 0, !o.a && 'yes', typeof o, 'a' in o]"],
    [
      'class A { static n = 1; x = 2; constructor(y) { this.y = y; } get z() { return this.x + this.y; } f() { return [this.z]; } }\nclass B extends A { constructor() { super(3); } f() { return [...super.f(), B.n]; } }',
      '[new B().f(), new B() instanceof A]',
    ],
    ['', `JSON.parse(JSON.stringify({ a: [1, undefined], b: undefined }))`],
    ['', "' a-b '.trim().replace(/-(\\w)/g, '_$1').split('_')"],
    [
      'const r = []; a: for (const x of [1, 2]) { for (const y of [1, 2]) { if (y > x) continue a; if (y > 1) break a; r.push([x, y]); } r.push(0); }',
      'r',
    ],
    ['const r = []; a: { r.push(1); if (r.length) break a; r.push(2); }', 'r'],
    ['const r = []; let i = 0; do { if (++i === 1) continue; r.push(i); } while (i < 3);', 'r'],
    ['const f = []; for (let i = 0; i < 2; i++) f.push(() => i);', 'f.map((g) => g())'],
    ['const o = { b: 1, 2: 1 }; o[1] = 1;', 'Object.keys(o)'],
    [
      'const o = { n: 1, get a() { return this.n; }, set a(v) { this.n = v * 2; } }; o.a = 2;',
      '[o, { ...o }]',
    ],
    [
      'class A { #a = 1; b = { "#c": 2 }; } class B { a = 1; toJSON() { return [this.a]; } }',
      '[new A(), new B()]',
    ],
    [
      'const o = Object.defineProperties({ a: 1 }, { a: {}, b: { value: 2 }, c: { value: 3, enumerable: true } });',
      '[o, o.b]',
    ],
    [
      'class A { constructor() { this.n = this.constructor.name; } } A.prototype.x = 1;',
      '[new A().n, new A().x]',
    ],
    ['const f = Object.assign(function () { return [...arguments]; }, { a: 1 });', 'f(f.a, 2)'],
    ['function f() { try { return 1; } finally { return 2; } }', 'f()'],
    ['', "[1 == '1', null == 0, 'a' < 'b', [1][-1] ?? 0, String.raw({ raw: ['a', 'b'] }, 1)]"],
    [
      'class A { get name() { return this.constructor.name; } constructor() {} } class B extends A {}',
      'new B().name',
    ],
    ['const q = [1]; for (const n of q) if (n < 3) q.push(n + 1);', 'q'],
    [
      'function walk(c, v) { v.n = c.n; for (const k of Object.keys(v)) if (k !== "n") walk(c, v[k]); } const p = { a: { b: { c: {} } } }; walk({ n: 1 }, p);',
      'p',
    ],
    ['', "[Object.keys(['a']), Object.entries(['a'])]"],
    [
      'const s = Symbol(); const o = { ...{ a: 1, [s]: 2 } };',
      '[o, o[s], typeof s, Symbol.for("a") === Symbol.for("a")]',
    ],
    ["const o = { a: 1 }; Reflect.set(o, 'b', 2); Reflect.deleteProperty(o, 'a');", 'o'],
    ['const tag = (texts) => texts.raw[0];', 'tag`a\\n`'],
    ['var E; (function (E) { E.A = "a"; })(E || (E = {}));', 'Object.values(E)'],
  ])('%s %s', (program, expression) => {
    const value = JSON.parse(runInNewContext(`${program}\nJSON.stringify(${expression})`));
    expect(read(program, expression)).toEqual({ value, unknown: [] });
  });

  test.each([
    ['enum E { A, B = 5, C } enum S { X = "x" }', '[E.A, E.C, Object.values(S)]', [0, 6, ['x']]],
    [
      'class A { constructor(private readonly x: number) {} f<T>() { return this.x as T; } }',
      'new A(1).f()!',
      1,
    ],
    [
      'const r = []; const d = (n) => (_, key) => { r.push([n, key]); }; class A { @d(1) f() {} }',
      'r',
      [[1, 'f']],
    ],
    ["import dedent from 'dedent';", 'dedent`\n  a ${1}\n    b`', 'a 1\n  b'],
  ])('in TypeScript: %s', (program, expression, value) => {
    expect(read(program, expression)).toEqual({ value, unknown: [] });
  });
});

describe('what only running could tell is unknown, and the rest is not', () => {
  test.each([
    ['', '{ a: 1, b: process.env.B }', ['/b']],
    ['', '{ a: 1, b: `x${other.b}` }', ['/b']],
    ['', '{ a: 1, b: other.on ? 1 : 2 }', ['/b']],
    ['', '{ a: other.on ? 1 : 1, b: Math.random() }', ['/b']],
    ['const o = { a: 1, b: 1 }; if (other.on) o.b = 2;', 'o', ['/b']],
    ['const o = { a: 1, b: 1 }; try { other.run(); o.b = 2; } catch { o.b = 3; }', 'o', ['/b']],
    ['const b = { c: 1 }; change(b);', '{ a: 1, b }', ['/b']],
    ['const b = []; for (const item of other.items) b.push(item);', '{ a: 1, b }', ['/b']],
    ['let b = 0; while (other.more()) b++;', '{ a: 1, b }', ['/b']],
    ['const b = []; other.items.forEach((item) => b.push(item));', '{ a: 1, b }', ['/b']],
    ['const o = { a: 1, b: 1 }; other.on(() => { o.b = 2; });', 'o', ['/b']],
    ['const o = { a: 1, b: 1 }; async function f(p) { p.b = 2; } f(o);', 'o', ['/b']],
    ['class A { a = 1; b = 1; async load() { this.b = 2; } } const o = new A(); o.load();', 'o', ['/b']],
    ['const b = { c: 1 }; const d = other.default.merge(b, { c: 2 });', '{ a: 1, b }', ['/b']],
    ['const o = { a: 1, b: 1 }; [o][other.i].b = 2;', 'o', ['/b']],
    ["const f = () => { throw 'x'; }; let b = 1; try { f(); } catch { b = 2; }", '{ a: 1, b }', ['/b']],
    ['const b = [1, 2]; if (other.on) b.reverse();', '{ a: 1, b }', ['/b']],
    ['const first = (a) => a;', '{ a: 1, b: first(...other.items, 1) }', ['/b']],
    ['function F() { this.c = 1; }', '{ a: 1, b: new F() }', ['/b']],
    ['', '{ a: 1, b: JSON.parse(JSON.stringify({ c: 1 }, other.replacer)) }', ['/b']],
    ['let b = []; async function load() { b = await other.get(); } load();', '{ a: 1, b }', ['/b']],
    [
      'class A { a = 1; b = []; add(x) { this.b.push(x); } async load() { this.add(await other.get()); } } const o = new A(); o.load();',
      'o',
      ['/b'],
    ],
    ['const b = {}; b[other.key] = 1;', '{ a: 1, b }', ['/b']],
  ])('%s %s', (program, expression, unknown) => {
    expect(read(program, expression)).toMatchObject({ value: { a: 1 }, unknown });
  });
});

describe('reading ends, and has no effects', () => {
  test.each([
    ['function f() { let n = 0; while (n >= 0) n++; return n; }', 'f()'],
    ['const f = (n) => f(n + 1) + f(n + 2);', 'f(0)'],
    ["const f = () => { let s = 'x'; for (let i = 0; i < 99; i++) s += s; return s; };", 'f()'],
    ['', "'x'.repeat(2 ** 29)"],
    ['', 'Array.from({ length: 2 ** 31 }, () => 1)'],
    ['', "require('node:child_process').execSync('exit 1')"],
    ['', "eval('globalThis.wasRun = true')"],
    ['', "(() => 1).constructor('globalThis.wasRun = true')()"],
    ['const o = {}; o.self = o;', 'o.self.self'],
  ])('%s %s', (program, expression) => {
    expect(read(program, expression).unknown).not.toEqual([]);
    expect('wasRun' in globalThis).toBe(false);
  });
});
