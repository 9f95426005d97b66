import { describe, expect, test } from '@jest/globals';
import { applyFixes } from '../../src/core/fix/apply-fixes.js';
import { append, fixText, hoist, move, remove, set, wrap } from './edits.js';

const SHARED = 'the value comes from a YAML alias that other places share';

describe('batches', () => {
  test('thousands of properties join one new list in one call', async () => {
    const names = Array.from({ length: 3000 }, (_, i) => `p${i}`);
    const properties = (schema: object) => Object.fromEntries(names.map((name) => [name, schema]));
    const before = JSON.stringify({ properties: properties({ type: 'int', required: true }) });
    const fixes = names.flatMap((name) => [hoist(name), [set(`properties.${name}.type`, 'integer')]]);
    const { text, applied } = await fixText('a.json', before, fixes);
    expect(applied).toHaveLength(6000);
    expect(text).toBe(JSON.stringify({ properties: properties({ type: 'integer' }), required: names }));
  });

  test('a fix that overlaps an earlier one waits', async () => {
    const fixes = [[wrap('s')], [set('s.a.type', 'integer')], [remove('d')], [remove('d')]];
    expect(await fixText('a.yaml', 's: {a: {type: int}}\nd:\n', fixes)).toEqual({
      text: 's: {type: object, properties: {a: {type: int}}}\n',
      applied: [0, 2],
      refused: [],
    });
  });

  test('a fix waits for another that makes it possible', async () => {
    const before = 'properties: {a: {required: true, properties: {b: {required: true}}}}';
    const outcome = await fixText('a.yaml', before, [hoist('b', 'properties.a'), hoist('a')]);
    expect(outcome).toMatchObject({ applied: [1], refused: [] });
  });

  test('an impossible fix is skipped completely, and the others are still made', async () => {
    const before = 'a: int\nb: [1, # kept\n  2]\nc: int\nr: true\nd: 1\n';
    const fixes = [[set('a', 'x')], [set('b', 1)], [set('c', 'x')], [remove('d'), append('r', 'd')]];
    expect(await fixText('a.yaml', before, fixes)).toEqual({
      text: before.replaceAll('int', 'x'),
      applied: [0, 2],
      refused: [
        { index: 1, reason: 'editing the text would change another value or lose a comment' },
        { index: 3, reason: 'the place to edit is missing or holds another kind of value' },
      ],
    });
  });

  test('a move never replaces a member', async () => {
    const { refused } = await fixText('a.json', '{"s": {"r": []}, "r": ["a"]}', [[move('r', 's')]]);
    expect(refused).toEqual([{ index: 0, reason: 'the key "r" is already taken' }]);
  });
});

describe('YAML aliases', () => {
  const twice = 'a: &x {type: int}\nb: *x\n';

  test('a fix that every use asks for is made once', async () => {
    const outcome = await fixText('a.yaml', twice, [[set('a.type', 'integer')], [set('b.type', 'integer')]]);
    expect(outcome).toEqual({ text: 'a: &x {type: integer}\nb: *x\n', applied: [0, 1], refused: [] });
  });

  test.each([
    ['only the anchor', twice, [set('a.type', 'integer')]],
    ['only the alias', twice, [set('b.type', 'integer')]],
    ['one of two merges', '- &x {type: int}\n- <<: *x\n', [set('1.type', 'integer')]],
    ['a mapping that is merged elsewhere', '- &x {a: 1}\n- <<: *x\n', [append('0.required', 'a')]],
    ['a member that contains an anchor', 'a: &x false\nb: *x\n', [remove('a')]],
    [
      'a value that is used after the tools',
      'tools: [&x {type: int}]\nother: *x\n',
      [set('tools.0.type', 'integer')],
    ],
  ])('a fix for %s is refused', async (_title, text, fix) => {
    expect(await fixText('a.yaml', text, [fix])).toEqual({
      text,
      applied: [],
      refused: [{ index: 0, reason: SHARED }],
    });
  });

  test('anchors that are defined before the tools are fixed for them', async () => {
    const before = 'common: &c\n  id: {required: true}\ntools:\n- properties: *c\n- properties: {<<: *c}\n';
    const { text } = await fixText('a.yaml', before, [hoist('id', 'tools.0'), hoist('id', 'tools.1')]);
    expect(text).toBe(
      'common: &c\n  id: {}\ntools:\n- properties: *c\n  required:\n  - id\n- properties: {<<: *c}\n  required:\n  - id\n',
    );
  });

  test('a scalar that is defined before the tools is fixed for them', async () => {
    const { text } = await fixText('a.yaml', 't: &t int\ntools: [{type: *t}]', [
      [set('tools.0.type', 'integer')],
    ]);
    expect(text).toBe('t: &t integer\ntools: [{type: *t}]');
  });

  test('removing a member must not expose a merged one', async () => {
    const text = '- &x {d: text}\n- {<<: *x, d: null}\n';
    expect(await fixText('a.yaml', text, [[remove('1.d')]])).toMatchObject({ text, applied: [] });
  });
});

describe('bytes', () => {
  const fix = [[set('type', 'integer')]];
  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

  test.each([
    ['UTF-8 with a byte-order mark', (text: string) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', utf16],
    ['UTF-16BE', (text: string) => utf16(text).swap16()],
  ])('%s stays so', async (_title, encode) => {
    const { bytes } = await applyFixes('a.json', encode('{"d": "é😀", "type": "int"}\r\n'), fix);
    expect(Buffer.from(bytes)).toEqual(encode('{"d": "é😀", "type": "integer"}\r\n'));
  });

  test.each([
    ['a.json', Buffer.from('{"d": "é", "type": "int"}', 'latin1'), 'the file is not valid in its encoding'],
    ['a.json', utf16('{"d": "\ud800", "type": "int"}'), 'the file is not valid in its encoding'],
    ['a.json', Buffer.from('{"d": 1, "d": 2, "type": "int"}'), 'the file has a duplicate key'],
    ['a.yaml', Buffer.from('d: 1\nd: 2\ntype: int'), 'the file has a duplicate key'],
    ['a.json', Buffer.from('{"type": "int"'), 'the file does not parse'],
  ])('%s is not changed (%#)', async (name, bytes, reason) => {
    expect(await applyFixes(name, bytes, fix)).toEqual({
      bytes,
      applied: [],
      refused: [{ index: 0, reason }],
    });
  });
});
