import { expect, test } from '@jest/globals';
import { adapt, integer, string } from '../support/adapting.js';
import { project } from '../support/project.js';

const withParameter = (p, rest = {}) => ({ type: 'object', properties: { p }, ...rest });

async function fixed(inputSchema) {
  const { run, read } = project({ 't.json': { name: 't', description: 'A tool.', inputSchema } });
  await run('check', '--fix', 't.json');
  return JSON.parse(read('t.json')).inputSchema;
}

test.each([
  ['a foreign type', withParameter({ type: ['int', 'INTEGER', null] })],
  ['the type "any"', withParameter({ type: 'any' })],
  ['a null keyword', withParameter({ ...string, title: null })],
  ['an empty list for an object', withParameter({ type: 'array', items: [] }, { $defs: [] })],
  ['a flag next to repeated names', withParameter({ ...string, required: true }, { required: ['q', 'q'] })],
  ['nested flags', withParameter(withParameter({ ...string, required: true }, { required: true }))],
  ['a tuple', withParameter({ type: 'array', items: [string, integer], additionalItems: string })],
  ['a boolean bound', withParameter({ ...integer, minimum: 1, exclusiveMinimum: true })],
])('--fix and adapting make the same lossless repair of %s', async (_, schema) => {
  const adapted = await adapt(schema, 'anthropic');
  expect(adapted.schema).not.toEqual(schema);
  expect(adapted.schema).toEqual(await fixed(schema));
  expect(adapted.isLossy).toBe(false);
});

test.each([
  ['a flag that contradicts the list', withParameter({ ...string, required: false }, { required: ['p'] })],
  ['an exclusive flag without a bound', withParameter({ ...integer, exclusiveMinimum: true })],
  ['a null type', withParameter({ type: null })],
])('neither repairs %s', async (_, schema) => {
  expect(await fixed(schema)).toEqual(schema);
  expect((await adapt(schema, 'anthropic')).schema).toEqual(schema);
});

test('a single schema in brackets is not fixed, and adapting lists its assumption as lossy', async () => {
  const schema = withParameter({ type: 'array', items: [string] });
  expect(await fixed(schema)).toEqual(schema);
  expect((await adapt(schema, 'anthropic')).changes).toEqual([
    {
      pointer: '/properties/p/items',
      lossy: true,
      message:
        'Renamed "items" to "prefixItems" in "p". Only the first item is constrained. If every item is meant, remove the brackets.',
    },
  ]);
});
