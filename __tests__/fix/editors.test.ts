import { describe, expect, test } from '@jest/globals';
import type { Edit } from '../../src/core/model/edit.js';
import { ExactNumber } from '../../src/core/model/json/value.js';
import { append, fixText, hoist, move, remove, rename, set, wrap } from './edits.js';

type Case = [title: string, before: string, edits: Edit[], after: string];

// prettier-ignore
const JSON_CASES: Case[] = [
  ['sets a scalar', '{ "type" : "int" , "n": 1.0 }', [set('type', 'integer')], '{ "type" : "integer" , "n": 1.0 }'],
  ['sets an item', '{"type":["int","null"]}', [set('type.0', 'integer')], '{"type":["integer","null"]}'],
  ['keeps a comment in an empty list', '{"p": [ /* none */ ]}', [set('p', {})], '{"p": { /* none */ }}'],
  ['adds a member', '{\n\t"a": 1\n}', [set('b', 2)], '{\n\t"a": 1,\n\t"b": 2\n}'],
  ['removes the first of a line', '{ "a": 1, "b": 2 }', [remove('a')], '{ "b": 2 }'],
  ['removes the last two of a line', '{ "a": 1, "b": 2, "c": 3 }', [remove('b'), remove('c')], '{ "a": 1 }'],
  ['removes a middle line', '{\n  "a": 1,\n\n  "b": 2,\n  "c": 3\n}\n', [remove('b')], '{\n  "a": 1,\n\n  "c": 3\n}\n'],
  ['removes the last line', '{\n  "a": 1, // one\n  "b": 2\n}', [remove('b')], '{\n  "a": 1 // one\n}'],
  ['keeps a trailing comma', '{\n  "a": 1,\n  "b": 2,\n}', [remove('b')], '{\n  "a": 1,\n}'],
  ['removes the only member', '{"x": {\n  "a": null\n}}', [remove('x.a')], '{"x": {}}'],
  ['keeps the comments of a removed member', '{\n  "a": /* in */ 1, // after\n  "b": 2\n}', [remove('a')], '{\n  /* in */\n  // after\n  "b": 2\n}'],
  ['appends to a line', '{"r": ["a","b"], "x": 1}', [append('r', 'c')], '{"r": ["a","b","c"], "x": 1}'],
  ['appends to an empty list', '{"r": []}', [append('r', 'a'), append('r', 'b')], '{"r": ["a", "b"]}'],
  ['appends after a comment', '{"r": [\n  "a" // first\n]}', [append('r', 'b')], '{"r": [\n  "a", // first\n  "b"\n]}'],
  ['starts a list in a minified file', '{"properties":{"a":{"required":true}}}', hoist('a'), '{"properties":{"a":{}},"required":["a"]}'],
  ['starts a list like the others', '{\n  "enum": [1, 2]\n}', [append('required', 'a')], '{\n  "enum": [1, 2],\n  "required": ["a"]\n}'],
  ['starts a stacked list', '{\n\t"p": {\n\t\t"a": 1,\n\t},\n}', [append('r', 'a')], '{\n\t"p": {\n\t\t"a": 1,\n\t},\n\t"r": [\n\t\t"a",\n\t],\n}'],
  ['moves a member in', '{\n  "s": {\n    "a": 1\n  },\n  "r": [\n    "a"\n  ] // why\n}', [move('r', 's')], '{\n  "s": {\n    "a": 1,\n    "r": [\n      "a"\n    ] // why\n  }\n}'],
  ['moves a member out', '{"p": {"a": {}, "r": ["a"]}}', [move('p.r', '')], '{"p": {"a": {}}, "r": ["a"]}'],
  ['renames in a chain', '{"items": [], "additionalItems": false}', [rename('items', 'prefixItems'), rename('additionalItems', 'items')], '{"prefixItems": [], "items": false}'],
  ['keeps every digit of a bound', '{"minimum": 9007199254740993, "exclusiveMinimum": true}', [set('exclusiveMinimum', new ExactNumber('9007199254740993')), remove('minimum')], '{"exclusiveMinimum": 9007199254740993}'],
  ['wraps a line', '{"s": { "a": {}, "required": ["a"] }}', [wrap('s', 'required')], '{"s": { "type": "object", "properties": { "a": {} }, "required": ["a"] }}'],
  ['wraps lines with their comments', '{\n  // about a\n  "a": {\n    "x": 1\n  },\n  "required": ["a"],\n\n  "b": {} // about b\n}', [wrap('', 'required')], '{\n  "type": "object",\n  "properties": {\n    // about a\n    "a": {\n      "x": 1\n    },\n\n    "b": {} // about b\n  },\n  "required": ["a"]\n}'],
  ["wraps next to a type", '{"type": "object", "a": {}}', [wrap('', 'type')], '{"type": "object", "properties": {"a": {}}}'],
  ['wraps a parameter named type', '{"type": {}}', [wrap('')], '{"type": "object", "properties": {"type": {}}}'],
  ['edits JSON Lines', '{"a": 1}\n\n{"a": 2, "b": null}\n', [remove('1:b'), append('0:r', 'x')], '{"a": 1, "r": ["x"]}\n\n{"a": 2}\n'],
  ['takes __proto__ for a name', '{"properties": {"__proto__": {"required": true}}}', hoist('__proto__'), '{"properties": {"__proto__": {}}, "required": ["__proto__"]}'],
];

// prettier-ignore
const YAML_CASES: Case[] = [
  ['keeps quotes', `a: int # c\nb: 'int'\nc: "int"\n`, ['a', 'b', 'c'].map((key) => set(key, 'integer')), `a: integer # c\nb: 'integer'\nc: "integer"\n`],
  ['quotes what would not be text', 'type: [str, None]', [set('type.1', 'null')], 'type: [str, "null"]'],
  ['keeps a tag and an anchor', 'a: !!str &t int\n', [set('a', 'integer')], 'a: !!str &t integer\n'],
  ['fills an empty value', 'a: # c\nb:\n', [set('a', {}), set('b', 1)], 'a: {} # c\nb: 1\n'],
  ['sets a folded scalar', 'a: >-\n  int\nb: 1\n', [set('a', 'integer')], 'a: >-\n  integer\nb: 1\n'],
  ['removes empty values', 'a:\nb: 1\nc:', [remove('a'), remove('c')], 'b: 1'],
  ['removes after a dash', '- a: ~\n  b: 1\n', [remove('0.a')], '- b: 1\n'],
  ['removes a block', 'a: 1\nb:\n  # in\n  c: |\n    # text\n\nd: 1\n', [remove('b')], 'a: 1\n# in\n\nd: 1\n'],
  ['keeps the comment of a removed line', 'a: 1\nb: false  # why\nc: 1\n', [remove('b')], 'a: 1\n# why\nc: 1\n'],
  ['leaves braces for the only member', 'a:\n  b: false\nc:\n- d: 1\n', [remove('a.b'), remove('c.0.d')], 'a: {}\nc:\n- {}\n'],
  ['leaves braces under a comment', 'a: # c\n  b: false\n', [remove('a.b')], 'a: # c\n  {}\n'],
  ['removes in flow style', 'a: { b: 1, c: , d: 2 }\n', [remove('a.c')], 'a: { b: 1, d: 2 }\n'],
  ['appends to a block', `r:\n-   'a' # c\nx: 1\n`, [append('r', "it's")], `r:\n-   'a' # c\n-   'it''s'\nx: 1\n`],
  ['quotes names that YAML 1.1 misreads', 'r: [a]', ['on', '10', 'a, b', 'größe'].map((name) => append('r', name)), 'r: [a, "on", "10", "a, b", größe]'],
  ['starts a block list', 'properties:\n    a:\n        type: string\n        required: true', hoist('a'), 'properties:\n    a:\n        type: string\nrequired:\n    - a'],
  ['starts a list like the others', 'enum:\n- "x"\n', [append('r', 'a')], 'enum:\n- "x"\nr:\n- "a"\n'],
  ['starts a flow list like the others', 'a:\n  enum: [x]\n  # about a\n# end\n', [append('r', 'a')], 'a:\n  enum: [x]\n  # about a\nr: [a]\n# end\n'],
  ['adds to blocks that end together', 'e: [x]\na:\n  b: |\n    text\n', [append('r', 'outer'), append('a.r', 'inner')], 'e: [x]\na:\n  b: |\n    text\n  r: [inner]\nr: [outer]\n'],
  ['moves a block with its comments', 's:\n  a: 1\nr: # one\n  - a # two\nz: 1\n', [move('r', 's')], 's:\n  a: 1\n  r: # one\n    - a # two\nz: 1\n'],
  ['moves the last member out', 'p:\n  a: {}\n  r: [a]\n', [move('p.r', '')], 'p:\n  a: {}\nr: [a]\n'],
  ['moves a block into braces', 's: {a: 1}\nr:\n  - a\n', [move('r', 's')], 's: {a: 1, r: [a]}\n'],
  ['renames a quoted key', '"items": []\n', [rename('items', 'prefixItems')], '"prefixItems": []\n'],
  ['wraps a block', 's:\n  # about a\n  a:\n    d: |\n      x\n\n      y\n  required: [a]\n', [wrap('s', 'required')], 's:\n  type: object\n  properties:\n    # about a\n    a:\n      d: |\n        x\n\n        y\n  required: [a]\n'],
  ['quotes new keys like their neighbours', 's: {"a": {}, "10": {}}', [wrap('s')], 's: {"type": "object", "properties": {"a": {}, "10": {}}}'],
  ['wraps after a dash', '- a: {}\n  b: {}\n', [wrap('0')], '- type: object\n  properties:\n    a: {}\n    b: {}\n'],
  ['edits several documents', '---\na: int\n...\n---\n---\na: int\nb:\n', [set('2:a', 'integer'), remove('2:b')], '---\na: int\n...\n---\n---\na: integer\n'],
];

describe.each([
  ['a.jsonc', JSON_CASES],
  ['a.yaml', YAML_CASES],
])('%s', (name, cases) => {
  test.each(cases)('%s', async (_title, before, edits, after) => {
    expect(await fixText(name, before, [edits])).toEqual({ text: after, applied: [0], refused: [] });
  });

  test.each(cases.filter(([, before]) => before.includes('\n')))(
    '%s, with CRLF',
    async (_title, before, edits, after) => {
      const { text } = await fixText(name, before.replaceAll('\n', '\r\n'), [edits]);
      expect(text).toBe(after.replaceAll('\n', '\r\n'));
    },
  );
});
