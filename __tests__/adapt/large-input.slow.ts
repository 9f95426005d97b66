import { describe, expect, test } from '@jest/globals';
import { TARGET_IDS } from '../../src/core/targets/registry.js';
import { adapt, adaptList, object, string } from '../support/adapting.js';

const range = (length) => Array.from({ length }, (_, i) => i);
const ref = (i) => ({ $ref: `#/$defs/d${i}` });

/** Definitions `d0` to `dN`, each made from a reference to the next. */
function chain(length, link) {
  const $defs = Object.fromEntries(range(length).map((i) => [`d${i}`, link(ref(i + 1), i)]));
  return object({ p: ref(0) }, { $defs: { ...$defs, [`d${length}`]: object({ end: string }) } });
}

const SHAPES = {
  'references that double at each level': chain(40, (next) => object({ a: next, b: next })),
  'merges that double at each level': chain(40, (next) =>
    object({ a: { ...next, minProperties: 1 }, b: { allOf: [next, next] } }),
  ),
  'unions that multiply': object({
    p: {
      allOf: range(30).map((i) => ({
        anyOf: [object({ [`a${i}`]: string }), object({ [`b${i}`]: string })],
      })),
    },
  }),
  'a chain of 5,000 aliases': chain(5000, (next) => next),
  'a chain of 2,000 objects': chain(2000, (next) => object({ next })),
  'arrays 190 levels deep': object({
    p: range(190).reduce((items) => ({ type: 'array', items, maxItems: 1 }), string),
  }),
  'a root union of 2,000 branches': {
    type: 'object',
    oneOf: range(2000).map((i) => object({ kind: { const: i }, [`p${i}`]: string })),
  },
  'a reference to itself': object({ p: { $ref: '#/properties/p' } }),
  'a merge with itself': object({ p: { allOf: [{ $ref: '#' }, object({ q: string })] } }),
};

describe.each(['openai-chat:strict', 'anthropic:strict', 'gemini-declarations:openapi'])('%s', (target) => {
  test.each(Object.entries(SHAPES))('the output for %s is proportional to the input', async (_, schema) => {
    const { schema: adapted } = await adapt(schema, target);
    expect(JSON.stringify(adapted).length).toBeLessThan(30 * JSON.stringify(schema).length);
  });
});

test('references that would grow too large are left to parametersJsonSchema', async () => {
  const schema = SHAPES['references that double at each level'];
  const { fallback, jsonSchema } = await adapt(schema, 'gemini-declarations:openapi');
  expect(fallback.problem).toMatch(/inlining its references and unions would make the schema too large/);
  expect(jsonSchema).toEqual(schema);
});

test('10,000 long names that start alike get 10,000 new ones', async () => {
  const entries = range(10_000).map((i) => ({
    name: `${'x'.repeat(64)}${i}`,
    inputSchema: object({ a: string }),
  }));
  const { tools } = await adaptList(entries, 'bedrock:strict');
  expect(new Set(tools.map(({ name }) => name)).size).toBe(10_000);
});

test.each(TARGET_IDS)('%s takes an empty list', async (target) => {
  expect(await adaptList({ tools: [] }, target)).toMatchObject({ tools: [], changes: [], diagnostics: [] });
});
