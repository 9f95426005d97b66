import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { TARGET_IDS } from '../../src/core/targets/registry.js';
import { FIRST_EXAMPLE } from '../../src/web/state/examples.js';
import { LINK_LIMITS, readLink, writeLink } from '../../src/web/state/share-link.js';
import { ROOT } from '../support/project.js';

const STORED = JSON.parse(readFileSync(join(ROOT, 'fixtures/web/links.json'), 'utf8'));
const linkTo = (content: string | Buffer) => `v=1&to=mcp&tools=${deflateSync(content).toString('base64url')}`;

test.each(STORED)('a stored link still opens: $inputs.to', async ({ fragment, inputs }) => {
  expect(await readLink(fragment)).toEqual(inputs);
});

test('a link restores whatever it was made from', async () => {
  const target = fc.constantFrom(...TARGET_IDS);
  const text = fc.string({ unit: 'binary', minLength: 1 });
  const inputs = fc.record(
    { text, name: text, from: target, to: target, adapt: fc.boolean() },
    { requiredKeys: ['text', 'to', 'adapt'] },
  );
  await fc.assert(
    fc.asyncProperty(inputs, async (each) => {
      const { fragment } = await writeLink(each);
      expect(await readLink(new URL(`file:///#${fragment}`).hash.slice(1))).toEqual(each);
    }),
    { seed: 17, numRuns: 50 },
  );
});

test.each([
  ['do not pack small enough', Array.from({ length: 9000 }, (_, i) => Math.sin(i)).join()],
  ['would unpack past the limit', ' '.repeat(LINK_LIMITS.bytes + 1)],
])('definitions that %s are omitted, with their name', async (_, text) => {
  expect(await writeLink({ text, name: 'secret.json', to: 'mcp', adapt: true })).toEqual({
    fragment: 'v=1&to=mcp&adapt=1',
    hasDefinitions: false,
  });
});

test('a link that is cut anywhere in its definitions is damaged', async () => {
  const { fragment } = await writeLink(FIRST_EXAMPLE);
  for (let end = fragment.indexOf('tools=') + 'tools='.length; end < fragment.length; end++)
    await expect(readLink(fragment.slice(0, end))).rejects.toThrow('damaged');
});

test.each([
  ['to=mcp', 'damaged'],
  ['v=1&tools=%%%', 'damaged'],
  [linkTo(Buffer.from([0xff])), 'damaged'],
  ['v=2&to=mcp', 'newer version'],
  ['v=1&to=nobody', 'the target "nobody"'],
  ['v=1&from=__proto__', 'the target "__proto__"'],
  [linkTo(' '.repeat(LINK_LIMITS.bytes + 1)), 'larger than a share link may'],
  [`v=1&tools=${'A'.repeat(LINK_LIMITS.characters)}`, 'larger than a share link may'],
])('bad link %# is refused with its reason', async (fragment, reason) => {
  await expect(readLink(fragment)).rejects.toThrow(reason);
});
