import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { toolsInOutput } from '../../src/core/read/read-output.js';
import { fromOpenApi } from '../../src/core/schema/openapi.js';
import { TARGETS } from '../../src/core/targets/registry.js';
import { prepare } from '../../src/index.js';
import { validator } from '../support/argument-oracle.js';
import { REAL_TOOLS } from '../support/real-tools.js';
import { brokenSchemas, inputSchemas, sample } from '../support/schema-arbitraries.js';

const TARGET_IDS = TARGETS.filter(({ kind }) => kind !== 'directory').map(({ id }) => id);

const runs = { seed: Number(process.env.SEED ?? 16), numRuns: Number(process.env.RUNS ?? 8) };
const pickers = fc
  .noShrink(fc.infiniteStream(fc.noBias(fc.nat(1000))))
  .map((stream) => (values) => values[stream.next().value % values.length]);

// Most targets leave most schemas as they are, and compiling is what takes time.
const validators = new Map();
function acceptor(schema) {
  const text = JSON.stringify(schema);
  if (!validators.has(text)) validators.set(text, validator(schema));
  return validators.get(text);
}

function sent(tool, target) {
  const prepared = prepare([tool], target);
  const [{ name, schema }] = toolsInOutput(prepared.tools);
  return { ...prepared, name, schema: (schema.dialect === 'openapi' ? fromOpenApi(schema) : schema).root };
}

const leavesOf = (value) =>
  typeof value === 'object' ? Object.values(value ?? {}).flatMap(leavesOf) : [value];

const withoutNulls = (value) =>
  JSON.parse(
    JSON.stringify(value, function (_, member) {
      return member === null && !Array.isArray(this) ? undefined : member;
    }),
  );

/** Returns how many calls were restored. */
function expectRoundTrip(tool, target, pick) {
  const { name, schema, restore, changes } = sent(tool, target);
  const [sourceAccepts, adaptedAccepts] = [acceptor(tool.inputSchema), acceptor(schema)];
  const calls = Array.from({ length: 12 }, () => sample(schema, schema, pick)).filter((each) =>
    adaptedAccepts(each),
  );
  const addsNulls = changes.some(({ message }) => message.includes('means that it is omitted'));
  return calls.filter((call) => {
    const result = restore({ name, arguments: JSON.stringify(call) });
    if (result.ok) {
      expect({ call, ...result, isValid: sourceAccepts(result.arguments) }).toMatchObject({
        name: tool.name,
        isValid: true,
      });
      expect(leavesOf(result.arguments)).toEqual(leavesOf(call));
    } else {
      const isValid = sourceAccepts(addsNulls ? withoutNulls(call) : call);
      const isListed = changes.some(({ lossy }) => lossy);
      expect({ call, ...result, isListed, isValid }).toMatchObject({ isListed: true, isValid: false });
    }
    return result.ok;
  }).length;
}

describe.each(TARGET_IDS)('%s', (target) => {
  test('a call that fits the adapted schema is restored to a valid one, or refused for a listed loss', () => {
    let restored = 0;
    const property = fc.property(inputSchemas, pickers, (inputSchema, pick) => {
      restored += expectRoundTrip({ name: 'a tool', inputSchema }, target, pick);
    });
    // Strict variants are where calls change, so they get most of the runs.
    fc.assert(property, { ...runs, numRuns: runs.numRuns * (target.includes(':') ? 4 : 1) });
    expect(restored).toBeGreaterThan(5);
  });

  test('so is a call of a real tool', () => {
    const [pick] = fc.sample(pickers, { ...runs, numRuns: 1 });
    const restored = REAL_TOOLS.map((tool) => expectRoundTrip(tool, target, pick));
    expect(restored.filter((calls) => calls > 0).length).toBeGreaterThan(5);
  });
});

test('no schema and no call makes it throw', () => {
  const calls = fc.dictionary(fc.constantFrom('a', 'b', 'type'), fc.jsonValue());
  const property = fc.property(
    brokenSchemas,
    calls,
    fc.constantFrom(...TARGET_IDS),
    (inputSchema, call, target) => {
      const { restore } = prepare([{ name: 'tool', inputSchema }], target);
      expect(typeof restore({ name: 'tool', arguments: call }).ok).toBe('boolean');
    },
  );
  fc.assert(property, { ...runs, numRuns: runs.numRuns * 15 });
});
