import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { convertLists } from '../../src/core/transform/convert/convert-list.js';
import { FORMAT_IDS } from '../../src/core/formats/registry.js';
import { toPointer } from '../../src/core/model/json/path.js';
import { targetNamed } from '../../src/core/targets/registry.js';
import { writeTool } from '../../src/core/write/write-document.js';
import { inputOf } from '../support/core.js';

const key = fc.constantFrom('a', 'type', 'properties', 'required', '$ref', 'a/b', 'é', 'constructor');

const { schema } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 3 },
    fc.record(
      {
        type: fc.constantFrom('string', 'number', ['boolean', 'null']),
        description: fc.string(),
        default: fc.jsonValue({ maxDepth: 1 }),
      },
      { requiredKeys: [] },
    ),
    fc.record({ type: fc.constant('array'), items: tie('schema') }),
    fc.record({ anyOf: fc.array(tie('schema'), { minLength: 1, maxLength: 2 }) }),
    fc.record({ type: fc.constant('object'), properties: fc.dictionary(key, tie('schema'), { maxKeys: 3 }) }),
  ),
}));
const root = fc.record({
  type: fc.constant('object'),
  properties: fc.dictionary(key, schema, { maxKeys: 3 }),
});

const parts = fc.record(
  {
    name: fc.stringMatching(/^[a-z]{1,8}$/),
    dialect: fc.constant('json-schema' as const),
    schema: root,
    description: fc.string(),
    strict: fc.boolean(),
    title: fc.string(),
    outputSchema: root,
    annotations: fc.record({ readOnlyHint: fc.boolean() }),
  },
  { requiredKeys: ['name', 'dialect', 'schema'] },
);
const extras = fc.dictionary(fc.constantFrom('x-team', 'handler'), fc.jsonValue({ maxDepth: 1 }), {
  maxKeys: 2,
});

/** Converts without checking, so that a schema need not suit the provider to be carried. */
async function carry(entry, from: string, to: string) {
  const { toolSet } = inputOf([entry], { from });
  const { list, notConverted } = convertLists([toolSet], targetNamed(to), {
    adapt: false,
    withNotes: true,
  });
  const written = JSON.parse(JSON.stringify(writeTool(list.tools[0], list.format)));
  return { written, lost: notConverted.map(({ at }) => toPointer(at.slice(2))) };
}

function leaves(value, path = []): [string, string][] {
  const members = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  if (members.length === 0) return [[toPointer(path), JSON.stringify(value)]];
  return members.flatMap(([name, member]) => leaves(member, [...path, name]));
}

test('A to B to A keeps everything that was not listed as lost, in its order', async () => {
  const format = fc.constantFrom(...FORMAT_IDS);
  await fc.assert(
    fc.asyncProperty(format, format, parts, extras, async (a, b, tool, unknown) => {
      const original = JSON.parse(
        JSON.stringify({ ...targetNamed(a).format.write(tool as never), ...unknown }),
      );
      const there = await carry(original, a, b);
      const back = await carry(there.written, b, a);
      // What Bedrock must not be sent gets to B, and is listed on the way back.
      const omitted = a === 'bedrock' ? back.lost.map((lost) => `/toolSpec/${lost.split('/').at(-1)}`) : [];
      const listed = [...there.lost, ...omitted];
      const isListed = (pointer: string) => listed.some((lost) => `${pointer}/`.startsWith(`${lost}/`));
      const kept = leaves(original).filter(([pointer]) => !isListed(pointer));
      // Responses writes "strict": false for a tool that says nothing, and that may come back.
      const isAdded = ([pointer, value]) =>
        /^(\/function)?\/strict$/.test(pointer) &&
        value === 'false' &&
        !kept.some(([own]) => own === pointer);
      expect(leaves(back.written).filter((leaf) => !isAdded(leaf))).toEqual(kept);
      if (a === b) expect(there.lost).toEqual([]);
    }),
    { seed: 20261225, numRuns: 600 },
  );
});
