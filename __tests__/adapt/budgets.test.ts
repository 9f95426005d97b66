import { describe, expect, test } from '@jest/globals';
import { toJsonText } from '../../src/core/model/json/text.js';
import { adaptList, object, string } from '../support/adapting.js';

const many = (amount, schema) =>
  Object.fromEntries(Array.from({ length: amount }, (_, i) => [`p${i}`, schema]));
const optional = (amount) => object(many(amount, string), { required: [] });
const unions = (amount) => object(many(amount, { type: ['string', 'null'] }));
const toolsWith = (schemas) => schemas.map((inputSchema, i) => ({ name: `tool${i}`, inputSchema }));

async function strictness(schemas, target) {
  return (await adaptList(toolsWith(schemas), target)).tools.map(({ strict }) => strict);
}

describe.each(['anthropic:strict', 'bedrock:strict'])('the budgets of %s', (target) => {
  test('the first 20 tools are strict, and the rest are left as they were', async () => {
    const { input, tools, diagnostics } = await adaptList(toolsWith(Array(22).fill(optional(1))), target);
    expect(tools.map(({ strict }) => strict)).toEqual([...Array(20).fill(true), false, false]);
    expect(tools[21].schema).toBe(input[21].schema);
    expect(diagnostics).toMatchObject(
      [20, 21].map((i) => ({
        rule: 'adapt-fallback',
        target,
        tool: input[i].origin,
        at: [0, i, 'name'],
        message: 'The tool stays non-strict, because one request may have only 20 strict tools.',
      })),
    );
  });

  test('optional parameters and unions are summed over the list', async () => {
    expect(await strictness([optional(20), optional(5), optional(4)], target)).toEqual([true, false, true]);
    expect(await strictness([unions(8), unions(8), unions(1)], target)).toEqual([true, true, false]);
  });

  test('an earlier tool keeps its share, however many later ones would fit in it', async () => {
    expect(await strictness([optional(24), optional(2), optional(2)], target)).toEqual([true, false, false]);
  });

  test('a tool that falls back for another reason uses none of the budget', async () => {
    const withMap = object({ ...many(24, string), map: { type: 'object' } }, { required: [] });
    expect(await strictness([withMap, optional(24)], target)).toEqual([false, true]);
  });

  test('adapting the output again makes the same choice', async () => {
    const schemas = Array.from({ length: 30 }, (_, i) =>
      i % 3 ? optional((i * 7) % 5) : unions((i * 5) % 7),
    );
    const { tools } = await adaptList(toolsWith(schemas), target);
    const again = await strictness(
      tools.map(({ schema }) => JSON.parse(toJsonText(schema.root))),
      target,
    );
    expect(again).toEqual(tools.map(({ strict }) => strict));
    expect(again).toContain(false);
  });
});

test('OpenAI has no budget across tools', async () => {
  expect(await strictness(Array(30).fill(optional(30)), 'openai-chat:strict')).toEqual(Array(30).fill(true));
});
