import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { TARGET_IDS } from '../../src/core/targets/registry.js';
import { object, string } from '../support/adapting.js';
import { convert } from '../support/core.js';
import { inputSchemas } from '../support/schema-arbitraries.js';

/** These two get the same stem and the same hash. */
const COLLIDING = ['a亊丑b', 'a丛下b'];

const costly = fc
  .tuple(fc.nat(22), fc.constantFrom(string, { type: ['string', 'null'] }))
  .map(([length, schema]) =>
    object(Object.fromEntries(Array.from({ length }, (_, i) => [`p${i}`, schema])), { required: [] }),
  );
const lists = fc.uniqueArray(
  fc.record({
    name: fc.constantFrom(...COLLIDING, 'a/b', 'a.b', 'a_b', 'c', 'd', 'e'),
    inputSchema: fc.oneof({ arbitrary: costly, weight: 4 }, inputSchemas),
  }),
  { selector: ({ name }) => name, minLength: 2 },
);

async function written(tools, target) {
  const { output } = await convert(tools, target, { adapt: true });
  return output.functionDeclarations ?? output;
}

test.each(TARGET_IDS)('for %s, appending tools changes nothing for those before them', async (target) => {
  const property = fc.asyncProperty(lists, fc.nat(), async (tools, cut) => {
    const length = 1 + (cut % (tools.length - 1));
    const whole = await written(tools, target);
    expect(await written(tools.slice(0, length), target)).toEqual(whole.slice(0, length));
  });
  const sized = (amount, i) => ({
    name: `t${i}`,
    inputSchema: object(Object.fromEntries([...Array(amount).keys()].map((n) => [`p${n}`, string])), {
      required: [],
    }),
  });
  const examples = [
    [COLLIDING.map((name) => ({ name, inputSchema: object({}) })), 0],
    [[20, 4, 21, 4, 4].map(sized), 2],
  ];
  await fc.assert(property, { seed: 10, numRuns: 15, examples });
});
