import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { toStrictJsonSchema } from 'openai/lib/transform';
import { SchemaIndex } from '../../src/core/schema/schema-index.js';
import { TARGET_IDS } from '../../src/core/targets/registry.js';
import { adapt, convertAdapted } from '../support/adapting.js';
import { canSend, validator, withNullsDropped } from '../support/argument-oracle.js';
import { brokenSchemas, inputSchemas, oneCase, sample } from '../support/schema-arbitraries.js';
import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';

const runs = { seed: Number(process.env.SEED ?? 4), numRuns: Number(process.env.RUNS ?? 20) };
const pickers = fc
  .noShrink(fc.infiniteStream(fc.noBias(fc.nat(1000))))
  .map((stream) => (values) => values[stream.next().value % values.length]);

const samples = (schema, pick) => Array.from({ length: 30 }, () => sample(schema, schema, pick));

describe.each(TARGET_IDS)('%s', (target) => {
  const sendsNulls = /(openai|deepseek|groq).*strict/.test(target);

  test('adapting twice changes nothing more', async () => {
    const property = fc.asyncProperty(inputSchemas, async (schema) => {
      const once = await adapt(schema, target);
      const twice = await adapt(once.jsonSchema, target);
      expect(twice.changes).toEqual([]);
      expect(twice.schema).toEqual(once.schema);
      expect(twice.tool.strict).toBe(once.tool.strict);
    });
    await fc.assert(property, runs);
  });

  test("the output passes the target's rules, or a warning says why it is not in the variant", async () => {
    const property = fc.asyncProperty(inputSchemas, async (schema) => {
      const { output, outputProblems } = await convertAdapted(schema, target);
      const { tool, fallback } = await adapt(schema, target);
      expect(outputProblems.filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(output).not.toBeNull();
      const isInVariant = tool.strict === true || tool.schema.dialect === 'openapi';
      expect(isInVariant || fallback !== undefined).toBe(target.includes(':'));
    });
    await fc.assert(property, runs);
  });

  test('a broken schema never causes a crash, and is never changed silently', async () => {
    const property = fc.asyncProperty(brokenSchemas, async (schema) => {
      const { jsonSchema, changes, tool } = await adapt(schema, target);
      if (changes.length === 0 && tool.schema.dialect !== 'openapi') expect(jsonSchema).toEqual(schema);
    });
    await fc.assert(property, runs);
  });

  test('without a lossy change, what the output allows the source allows', async () => {
    const property = fc.asyncProperty(inputSchemas, pickers, async (schema, pick) => {
      const { jsonSchema, isLossy, isUntouched } = await adapt(schema, target);
      if (isLossy || isUntouched) return;
      const [before, after] = [validator(schema), validator(jsonSchema)];
      for (const value of samples(jsonSchema, pick).filter((each) => after(each))) {
        const readings = sendsNulls ? withNullsDropped(value) : [value];
        expect({ value, valid: readings.length === 0 || readings.some((each) => before(each)) }).toEqual({
          value,
          valid: true,
        });
      }
    });
    await fc.assert(property, runs);
  });

  test('what the source allows can still be sent', async () => {
    const property = fc.asyncProperty(inputSchemas, pickers, async (schema, pick) => {
      const { jsonSchema, isUntouched, fallback } = await adapt(schema, target);
      if (isUntouched) return;
      const chosen = oneCase(schema, pick);
      const [before, inCase, after] = [
        validator(schema),
        validator(chosen),
        canSend(jsonSchema, sendsNulls && !fallback),
      ];
      for (const value of samples(chosen, pick).filter((each) => before(each) && inCase(each)))
        expect({ value, sendable: after(value) }).toEqual({ value, sendable: true });
    });
    await fc.assert(property, runs);
  });
});

test("OpenAI strict output comes back unchanged from the SDK's transform", async () => {
  const property = fc.asyncProperty(inputSchemas, async (source) => {
    const { schema, fallback } = await adapt(source, 'openai-responses:strict');
    if (!fallback) expect(toStrictJsonSchema(schema)).toEqual(schema);
  });
  await fc.assert(property, { ...runs, numRuns: runs.numRuns * 15 });
});

test("Anthropic strict output comes back unchanged from the SDK's transform, where that keeps what the API takes", async () => {
  const isRewrittenBySdk = ({ schema }) =>
    ['pattern', 'default', 'allOf'].some((keyword) => keyword in schema) ||
    (Array.isArray(schema.type) && 'items' in schema) ||
    ('type' in schema && ('enum' in schema || 'const' in schema));
  let compared = 0;
  const property = fc.asyncProperty(inputSchemas, async (source) => {
    const { schema, fallback } = await adapt(source, 'anthropic:strict');
    if (fallback || new SchemaIndex(schema).nodes.some(isRewrittenBySdk)) return;
    expect(transformJSONSchema(schema)).toEqual(schema);
    compared++;
  });
  await fc.assert(property, { ...runs, numRuns: runs.numRuns * 15 });
  expect(compared).toBeGreaterThan(20);
});
