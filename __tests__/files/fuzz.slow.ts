import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { TARGET_IDS } from '../../src/core/targets/registry.js';
import { project } from '../support/project.js';

const schema = {
  type: 'object',
  properties: {
    text: { type: ['string', 'null'], pattern: '^a', enum: ['a', null], default: 'a' },
    size: { type: 'int', minimum: 0, exclusiveMinimum: true, required: true },
    list: { type: 'array', items: { $ref: '#/$defs/node' } },
    choice: {
      oneOf: [{ const: 1 }, { allOf: [{ type: 'object', additionalProperties: { type: 'string' } }] }],
    },
  },
  required: ['text'],
  $defs: { node: { type: 'object', properties: { next: { $ref: '#/$defs/node' } } } },
};
const bare = { name: 'a', description: 'A.', parameters: schema };
const SEEDS = [
  {
    tools: [
      {
        name: 'a',
        title: 'A',
        inputSchema: schema,
        outputSchema: schema,
        annotations: { readOnlyHint: true },
        icons: [{ src: 'a' }],
      },
    ],
  },
  [
    { name: 'a', input_schema: schema, strict: true, input_examples: [{ text: 'a' }] },
    { type: 'bash_20250124', name: 'bash' },
  ],
  [{ type: 'function', function: { ...bare, strict: true } }],
  [{ type: 'namespace', name: 'n', tools: [{ type: 'function', ...bare }] }],
  { tools: [{ functionDeclarations: [bare], googleSearch: {} }] },
  { toolConfig: { tools: [{ toolSpec: { name: 'a', inputSchema: { json: schema } } }] } },
];

// prettier-ignore
const KEYS = ['type', 'name', 'properties', 'required', 'items', '$ref', '$defs', '$id', 'anyOf', 'allOf', 'not', 'enum', 'const', 'default', 'pattern', 'format', 'nullable', 'function', 'parameters', '__proto__', 'constructor', '', '10'];
// prettier-ignore
const VALUES = [null, true, false, 0, -1.5, '', '#', '%', '(', 'object', 'OBJECT', '\ud800', [], [null], [[]], ['a', 'a'], [{}], {}, { $ref: '#' }, { type: 'array' }, { a: null }, undefined];
// prettier-ignore
const SNIPPETS = ['', '"', "'", ':', ',', '{', '}', '[', ']', '\n', '\r', '\t', '- ', '? ', '&a ', '*a', '<<: ', '#', '//', '|', '\n---\n', '!!str ', '\\', '\0', '😀', '1e999'];

const valueMutation = fc.tuple(
  fc.nat(),
  fc.nat(),
  fc.option(fc.constantFrom(...KEYS)),
  fc.constantFrom(...VALUES),
);
const textMutation = fc.tuple(fc.nat(), fc.nat(8), fc.constantFrom(...SNIPPETS));

function collectionsIn(value: unknown): object[] {
  return typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(collectionsIn)] : [];
}

const mutatedFile = fc
  .record({
    seed: fc.constantFrom(...SEEDS),
    name: fc.constantFrom('a.json', 'a.yaml'),
    values: fc.array(valueMutation, { maxLength: 4 }),
    texts: fc.oneof(fc.constant([]), fc.array(textMutation, { maxLength: 2 })),
  })
  .map(({ seed, name, values, texts }) => {
    const root = JSON.parse(JSON.stringify(seed));
    for (const [place, member, newKey, value] of values) {
      const collections = collectionsIn(root);
      const holder = collections[place % collections.length] ?? root;
      const keys = Object.keys(holder);
      const key = (Array.isArray(holder) ? null : newKey) ?? keys[member % keys.length] ?? '0';
      const copy = value && JSON.parse(JSON.stringify(value));
      Object.defineProperty(holder, key, {
        value: copy,
        enumerable: true,
        configurable: true,
        writable: true,
      });
    }
    let text = name === 'a.json' ? JSON.stringify(root, null, 1) : stringify(root);
    for (const [at, length, snippet] of texts)
      text = text.slice(0, at % text.length) + snippet + text.slice((at % text.length) + length);
    return { name, text };
  });

test('no mutated tool file makes a command crash', async () => {
  const { run, write } = project();
  const property = fc.asyncProperty(
    mutatedFile,
    fc.constantFrom(...TARGET_IDS),
    async ({ name, text }, target) => {
      write({ [name]: text });
      for (const args of [
        ['check', name, '--target', target],
        ['convert', name, '--to', target, '--adapt', '--format', 'json'],
        ['check', name, '--fix'],
      ]) {
        const { status, stderr } = await run(...args);
        expect({ args, stderr }).toEqual({ args, stderr: '' });
        expect(status).toBeLessThan(2);
      }
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 150 });
});
